#pragma once

#include <optional>

#include "core/geometry/outline.h"

class QPainter;

namespace carom {

struct CanvasState;

/// The axis about which everything new is drawn twice. It is a drawing aid, and no part of the scene.
struct Mirror {
    enum class Axis { None, Vertical, Horizontal };

    bool isOn() const { return axis != Axis::None; }
    /// The nearest point of the axis.
    Vec2 foot(Vec2 point) const;
    /// Within the scene's limits.
    Vec2 image(Vec2 point) const;
    Vec2 imageOfVector(Vec2 vector) const;
    /// Nothing while the mirror is off, or where the outline is its own image.
    std::optional<Outline> twinOf(const Outline& outline) const;

    /// The grip sits where the axis enters the view, so that it never hides a point to be drawn on the axis.
    bool isGripAt(const CanvasState& canvas, Vec2 point) const;
    void paint(QPainter& painter, const CanvasState& canvas) const;

    Axis axis = Axis::None;
    Vec2 through{};
};

}  // namespace carom
