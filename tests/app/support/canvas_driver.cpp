#include "tests/app/support/canvas_driver.h"

#include <QApplication>
#include <QTest>

#include "app/canvas/canvas_view.h"

namespace carom::test {

bool CanvasDriver::activate() {
    view_.window()->show();
    view_.window()->activateWindow();
    view_.setFocus();
    return QTest::qWaitForWindowActive(view_.window());
}

// QTest's own mouse events are in whole pixels, and its moves carry no modifiers.
void CanvasDriver::send(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const QPointF pixel = view_.toViewport(at);
    QMouseEvent event(type, pixel, view_.viewport()->mapToGlobal(pixel), button, held_, modifiers);
    QApplication::sendEvent(view_.viewport(), &event);
}

void CanvasDriver::move(Vec2 to, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseMove, to, Qt::NoButton, modifiers);
}

void CanvasDriver::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    move(at, modifiers);
    held_.setFlag(button);
    send(QEvent::MouseButtonPress, at, button, modifiers);
}

void CanvasDriver::release(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    held_.setFlag(button, false);
    send(QEvent::MouseButtonRelease, at, button, modifiers);
}

void CanvasDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(at, modifiers, button);
    release(at, modifiers, button);
}

void CanvasDriver::clickEach(std::initializer_list<Vec2> points) {
    for (const Vec2 point : points) {
        click(point);
    }
}

void CanvasDriver::doubleClick(Vec2 at) {
    click(at);
    held_.setFlag(Qt::LeftButton);
    send(QEvent::MouseButtonDblClick, at, Qt::LeftButton, {});
    release(at);
}

void CanvasDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    // Fixed in pixels beforehand, because a pan moves the scene under the mouse.
    const QPointF middle = view_.toViewport(mix(from, to, 0.5));
    const QPointF end = view_.toViewport(to);
    press(from, modifiers, button);
    move(view_.toScene(middle), modifiers);
    move(view_.toScene(end), modifiers);
    release(view_.toScene(end), modifiers, button);
}

void CanvasDriver::wheel(Vec2 at, int notches) {
    const QPointF pixel = view_.toViewport(at);
    QWheelEvent event(pixel, view_.viewport()->mapToGlobal(pixel), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      held_, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(view_.viewport(), &event);
}

void CanvasDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&view_, key, modifiers);
}

}  // namespace carom::test
