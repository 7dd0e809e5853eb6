#pragma once

#include <functional>
#include <map>
#include <vector>

#include <QFrame>

#include "core/geometry/vec2.h"

class QLabel;

namespace carom {

class CanvasView;
class NumberField;
struct NumberRange;

/// A row of number fields that floats at the foot of the canvas, or at its head where it would hide what it edits.
class GeometryBar : public QFrame {
    Q_OBJECT

public:
    enum class Quantity { X, Y, Length, Angle, Sweep, Width, Height, Radius };

    struct Field {
        Quantity quantity = Quantity::X;
        double value = 0;
        std::function<void(double)> set;
    };

    explicit GeometryBar(CanvasView& canvas);

    /// Shows these fields alone, and hides the bar for none. `subject` holds the scene points to keep in sight.
    void present(const QString& title, const std::vector<Field>& fields, std::vector<Vec2> subject = {});
    /// Focuses the first field, and types `text` over its value.
    void startTyping(const QString& text = {});

Q_SIGNALS:
    /// Enter, after the field's value was set.
    void accepted();
    /// Esc, or the focus went elsewhere.
    void dismissed();
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Cell {
        QLabel* label = nullptr;
        NumberField* field = nullptr;
        std::function<void(double)> set{};
    };

    void addCell(Quantity quantity, const char* name, const QString& text, const NumberRange& range);
    void dock();

    const CanvasView& canvas_;
    std::vector<Vec2> subject_;
    QLabel* title_;
    std::map<Quantity, Cell> cells_;
    std::vector<NumberField*> shown_;
    bool escaped_ = false;
};

}  // namespace carom
