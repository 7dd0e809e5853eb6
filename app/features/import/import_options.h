#pragma once

#include <array>

#include <QTableWidget>

#include "app/exchange/import.h"

class QLineEdit;

namespace carom {

/// The layers of a file, with ticks for those to import and for solid tiles.
class ImportLayers : public QTableWidget {
    Q_OBJECT

public:
    using WallCounts = std::map<std::string, int>;

    explicit ImportLayers(QWidget* parent = nullptr);

    /// The layers and tiles as they are ticked.
    const ImportOptions& options() const { return options_; }
    /// Shows what a read with options() gave. A layer that was left out keeps its last count.
    void display(const std::vector<SourceLayer>& layers, const WallCounts& walls);
    void includeAll(bool included);

Q_SIGNALS:
    void edited();

private:
    enum Column { Name, Note, Solid, Walls, ColumnCount };

    void fillRow(int row, const SourceLayer& layer);
    void follow(const QTableWidgetItem* changed);

    std::vector<std::string> names_;
    ImportOptions options_;
    /// The table is being written, not ticked.
    bool writing_ = false;
};

/// The scale of an import and the width and height that it gives. Typing in one sets the others.
class ImportSize : public QWidget {
    Q_OBJECT

public:
    explicit ImportSize(QWidget* parent = nullptr);

    double scale() const { return scale_; }
    /// Why the text that was typed last gives no scale, or empty.
    const QString& refusal() const { return refusal_; }
    /// Whether the scale comes from a typed width or height.
    bool followsTypedSize() const { return typedIn_ && typedIn_ != fields_.data(); }
    /// The size of what comes in, at a scale of 1.
    void setPlainSize(Vec2 size);

Q_SIGNALS:
    void edited();

private:
    struct Field {
        QLineEdit* edit = nullptr;
        QString title{};
        /// Its number at a scale of 1.
        double plain = 0;
    };

    void read(const Field& field);
    void showValues();

    std::array<Field, 3> fields_;
    const Field* typedIn_ = nullptr;
    double scale_ = 1;
    QString refusal_;
};

}  // namespace carom
