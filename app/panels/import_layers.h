#pragma once

#include <QTableWidget>

#include "app/exchange/import.h"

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

}  // namespace carom
