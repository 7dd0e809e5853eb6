#pragma once

#include <array>

#include <QWidget>

#include "core/geometry/vec2.h"

class QLineEdit;

namespace carom {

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
