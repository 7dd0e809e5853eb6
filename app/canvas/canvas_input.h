#pragma once

#include <Qt>

#include "core/geometry/vec2.h"

class QKeyEvent;
class QPainter;

namespace carom {

/// The mouse, in scene coordinates.
struct Pointer {
    Vec2 position;
    Qt::KeyboardModifiers modifiers{};
    /// The button that went down or up.
    Qt::MouseButton button = Qt::NoButton;

    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// Receives the input that the view does not use for panning and zooming.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void press(const Pointer& pointer) = 0;
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) = 0;
    /// Also when the modifiers change, or the view moves under the mouse.
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void leave() = 0;
    /// True when the key was used.
    virtual bool keyPress(const QKeyEvent& event) = 0;
    virtual Qt::CursorShape cursor() const = 0;
    /// Over all layers, in viewport pixels.
    virtual void paint(QPainter& painter) const = 0;
};

}  // namespace carom
