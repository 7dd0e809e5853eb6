#pragma once

#include <optional>

#include "app/canvas/canvas_input.h"
#include "app/document/selection.h"

namespace carom {

struct CanvasState;

/// Pulls the mouse to nodes, midpoints, centres and the grid, and marks where it went.
class Snapper {
public:
    explicit Snapper(const CanvasState& state) : state_(state) {}

    void setEnabled(bool enabled) { enabled_ = enabled; }

    /// Always within the scene's limits. Ctrl inverts snapping, and Shift locks the angle as seen from `anchor`.
    Vec2 snap(const Pointer& pointer, std::optional<Vec2> anchor = {}, const Selection& ignored = {});
    /// Like snap() for an offset from `anchor`, such as an arrow, which lands on whole cells wherever it starts.
    Vec2 snapOffset(const Pointer& pointer, Vec2 anchor);
    /// The distance from `center` in whole cells, within the limits.
    double snapRadius(const Pointer& pointer, Vec2 center);
    /// Marks a point that a tool chose by itself.
    Vec2 snapTo(Vec2 point);

    void clearMarker() { marker_.reset(); }
    void paint(QPainter& painter) const;

private:
    bool isOn(const Pointer& pointer) const { return enabled_ != pointer.holds(Qt::ControlModifier); }
    bool usesGrid(const Pointer& pointer) const;
    double stepFor(const Pointer& pointer) const;
    std::optional<Vec2> featureNear(Vec2 point, const Selection& ignored) const;

    const CanvasState& state_;
    bool enabled_ = true;
    std::optional<Vec2> marker_;
    bool marksFeature_ = false;
};

}  // namespace carom
