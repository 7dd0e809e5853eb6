#pragma once

#include <QSlider>

#include "app/base/typed_number.h"

namespace carom {

/// A slider for a number, in hundredths. A gesture is a drag or a held key: it sends previewed() as it goes and ends
/// with committed() or, on Esc, cancelled(). These match a Document's preview, so that a gesture is one undo step.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    explicit ValueSlider(const NumberRange& range, QWidget* parent = nullptr);

    /// Moves the handle and sends nothing. A number beyond the range shows at its end.
    void display(double number);
    /// Ends any gesture with cancelled(), whose receiver displays the old number again.
    /// Connect Document::previewEnded here: an undo may overtake a drag.
    void cancelGesture();

Q_SIGNALS:
    void previewed(double number);
    void committed(double number);
    void cancelled();
    /// The user is done here, and the keyboard can go back to the canvas.
    void finished();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect handleRect() const;
    int valueAt(int x) const;
    void previewValue(int steps);
    void commitGesture();

    bool changed_ = false;
    /// From the handle's centre to where it was grabbed.
    int grip_ = 0;
    int lastX_ = 0;
};

}  // namespace carom
