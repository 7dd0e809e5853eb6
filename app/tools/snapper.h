#pragma once

#include <optional>

#include "app/canvas/canvas_input.h"
#include "app/document/selection.h"

namespace carom {

struct CanvasState;
struct Mirror;

/// Pulls the mouse to nodes, midpoints, centres, walls, the mirror and the grid, and marks where it went.
class Snapper {
public:
    Snapper(const CanvasState& state, const Mirror& mirror) : state_(state), mirror_(mirror) {}

    void setEnabled(bool enabled) { enabled_ = enabled; }
    bool isOn(const Pointer& pointer) const { return enabled_ != pointer.holds(Qt::ControlModifier); }
    /// A typed point, which takes the place of the mouse until it is unset, with the bend of the piece to it.
    void pin(std::optional<Vec2> point, double bulge = 0) {
        pinned_ = point;
        pinnedBulge_ = bulge;
    }
    double pinnedBulge() const { return pinnedBulge_; }
    std::optional<Vec2> pinned() const { return pinned_; }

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
    enum class Mark { Grid, Point, Midpoint, Line };
    struct Target {
        Vec2 point;
        Mark mark = Mark::Grid;
    };

    bool usesGrid(const Pointer& pointer) const;
    double stepFor(const Pointer& pointer) const;
    std::optional<Target> featureNear(Vec2 point, const Selection& ignored) const;
    /// The place on a wall or the mirror near `point` that is closest to `rounded`.
    std::optional<Target> lineNear(Vec2 point, Vec2 rounded, const Selection& ignored) const;

    const CanvasState& state_;
    const Mirror& mirror_;
    bool enabled_ = true;
    std::optional<Vec2> pinned_;
    double pinnedBulge_ = 0;
    std::optional<Target> marker_;
};

}  // namespace carom
