#pragma once

#include <initializer_list>

#include <QEvent>

#include "core/geometry/vec2.h"

namespace carom {
class CanvasView;
}

namespace carom::test {

/// Works a canvas as a user does, by mouse and key events, with positions in scene coordinates.
class CanvasDriver {
public:
    explicit CanvasDriver(CanvasView& view) : view_(view) {}

    /// Shows the view's window and gives the view the focus, so that shortcuts work. False when that fails.
    [[nodiscard]] bool activate();

    void move(Vec2 to, Qt::KeyboardModifiers modifiers = {});
    /// Moves there first.
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void clickEach(std::initializer_list<Vec2> points);
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void wheel(Vec2 at, int notches);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

private:
    void send(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    CanvasView& view_;
    Qt::MouseButtons held_{};
};

}  // namespace carom::test
