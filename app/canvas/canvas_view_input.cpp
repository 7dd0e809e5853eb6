// The part of CanvasView that takes the mouse and keys, and hands to the tool what is no pan or zoom.

#include <utility>

#include <QKeyEvent>

#include "app/canvas/canvas_input.h"
#include "app/canvas/canvas_view.h"

namespace carom {
namespace {

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
        case Qt::Key_Shift:
            return Qt::ShiftModifier;
        case Qt::Key_Control:
            return Qt::ControlModifier;
        case Qt::Key_Alt:
            return Qt::AltModifier;
        default:
            return Qt::NoModifier;
    }
}

}  // namespace

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && state_->input) {
        mouse_.reset();
        state_->input->leave();
        refresh();
    }
    const auto* pinch = event->type() == QEvent::NativeGesture ? dynamic_cast<QNativeGestureEvent*>(event) : nullptr;
    if (pinch && pinch->gestureType() == Qt::ZoomNativeGesture) {
        setZoom(zoom() * (1 + pinch->value()), pinch->position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

Pointer CanvasView::pointerOf(const QMouseEvent& event) const {
    return {toScene(event.position()), event.modifiers(), event.button()};
}

bool CanvasView::startsPan(const QMouseEvent& event) {
    mouse_ = event.position();
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && space_ != Space::Up)) {
        panButton_ = event.button();
        space_ = space_ == Space::Up ? Space::Up : Space::Panned;
    }
    return panButton_ != Qt::NoButton;
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    if (!startsPan(*event) && state_->input) {
        state_->input->press(pointerOf(*event));
    }
    refresh();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!startsPan(*event) && state_->input) {
        state_->input->doubleClick(pointerOf(*event));
    }
    refresh();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = mouse_.value_or(event->position());
    mouse_ = event->position();
    if (panButton_ == Qt::NoButton) {
        reportPointer(event->modifiers());
        return;
    }
    // In whole pixels of the screen, so that cached pictures can scroll.
    const double ratio = devicePixelRatioF();
    panBy(QPointF((event->position() * ratio).toPoint() - (previous * ratio).toPoint()) / ratio);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (state_->input) {
        state_->input->release(pointerOf(*event));
    }
    refresh();
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    // Four notches of an ordinary wheel.
    constexpr double anglePerDoubling = 480;
    mouse_ = event->position();
    setZoom(zoom() * std::exp2(event->angleDelta().y() / anglePerDoubling), event->position());
    reportPointer(event->modifiers());
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        space_ = space_ == Space::Up && !event->isAutoRepeat() ? Space::Held : space_;
    } else if (const auto modifier = modifierOfKey(event->key()); modifier != Qt::NoModifier) {
        reportPointer(event->modifiers() | modifier);
    } else if (!state_->input || !state_->input->keyPress(*event)) {
        event->ignore();
    }
    refresh();
}

void CanvasView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        if (std::exchange(space_, Space::Up) == Space::Held) {
            Q_EMIT spaceTapped();
        }
    } else if (const auto modifier = modifierOfKey(event->key()); modifier != Qt::NoModifier) {
        reportPointer(event->modifiers().setFlag(modifier, false));
    }
    refresh();
}

void CanvasView::focusOutEvent(QFocusEvent* event) {
    space_ = Space::Up;
    panButton_ = Qt::NoButton;
    refresh();
    QGraphicsView::focusOutEvent(event);
}

void CanvasView::reportPointer(Qt::KeyboardModifiers modifiers) {
    if (!mouse_) {
        return;
    }
    const Vec2 position = toScene(*mouse_);
    if (state_->input) {
        state_->input->move({position, modifiers});
    }
    refresh();
    Q_EMIT cursorMoved(position);
}

void CanvasView::refresh() {
    Qt::CursorShape shape = state_->input ? state_->input->cursor() : Qt::ArrowCursor;
    if (panButton_ != Qt::NoButton) {
        shape = Qt::ClosedHandCursor;
    } else if (space_ != Space::Up) {
        shape = Qt::OpenHandCursor;
    }
    if (viewport()->cursor().shape() != shape) {
        viewport()->setCursor(shape);
    }
    viewport()->update();
}

}  // namespace carom
