#include "app/widgets/value_slider.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QKeyEvent>
#include <QStyleOptionSlider>

namespace carom {
namespace {

/// Dividing by this gives the double that typing the same two decimals gives.
constexpr double sliderStepsPerUnit = 100;

/// Not Home and End: whoever presses those means the timeline.
bool movesASlider(int key) {
    return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down ||
           key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

bool leavesASlider(int key) {
    return key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
}

}  // namespace

ValueSlider::ValueSlider(const NumberRange& range, QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setRange(qRound(range.low * sliderStepsPerUnit), qRound(range.high * sliderStepsPerUnit));
    setFocusPolicy(Qt::StrongFocus);
}

void ValueSlider::display(double number) {
    setValue(qRound(std::clamp<double>(number * sliderStepsPerUnit, minimum(), maximum())));
}

void ValueSlider::cancelGesture() {
    setSliderDown(false);
    if (std::exchange(changed_, false)) {
        Q_EMIT cancelled();
    }
}

bool ValueSlider::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && (movesASlider(key->key()) || leavesASlider(key->key()))) {
        event->accept();
        return true;
    }
    return QSlider::event(event);
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QRect handle = handleRect();
    lastX_ = event->pos().x();
    setSliderDown(true);
    // A mere click on the handle must not round a typed value.
    const bool onHandle = handle.left() <= lastX_ && lastX_ <= handle.right();
    grip_ = onHandle ? lastX_ - handle.center().x() : 0;
    if (!onHandle) {
        previewValue(valueAt(lastX_));
    }
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown() && std::exchange(lastX_, event->pos().x()) != event->pos().x()) {
        previewValue(valueAt(lastX_ - grip_));
    }
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        commitGesture();
    }
}

void ValueSlider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && (changed_ || isSliderDown())) {
        cancelGesture();
    } else if (leavesASlider(event->key())) {
        Q_EMIT finished();
    } else if (movesASlider(event->key())) {
        const int before = value();
        QSlider::keyPressEvent(event);
        const int after = value();
        setValue(before);
        previewValue(after);
    } else {
        event->ignore();
    }
}

void ValueSlider::keyReleaseEvent(QKeyEvent* event) {
    if (!movesASlider(event->key())) {
        event->ignore();
    } else if (!event->isAutoRepeat() && !isSliderDown()) {
        commitGesture();
    }
}

void ValueSlider::focusOutEvent(QFocusEvent* event) {
    commitGesture();
    QSlider::focusOutEvent(event);
}

void ValueSlider::wheelEvent(QWheelEvent* event) {
    // Scrolling a panel must not edit whatever passes under the mouse.
    event->ignore();
}

QRect ValueSlider::handleRect() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

int ValueSlider::valueAt(int x) const {
    const int handleWidth = handleRect().width();
    return QStyle::sliderValueFromPosition(minimum(), maximum(), x - handleWidth / 2, width() - handleWidth,
                                           isRightToLeft());
}

void ValueSlider::previewValue(int steps) {
    if (steps == value()) {
        return;
    }
    changed_ = true;
    setValue(steps);
    Q_EMIT previewed(steps / sliderStepsPerUnit);
}

void ValueSlider::commitGesture() {
    setSliderDown(false);
    if (std::exchange(changed_, false)) {
        Q_EMIT committed(value() / sliderStepsPerUnit);
    }
}

}  // namespace carom

#include "moc_value_slider.cpp"
