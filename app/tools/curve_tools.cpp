#include "app/tools/curve_tools.h"

#include <utility>

#include "app/tools/scene_edits.h"
#include "core/geometry/arc_fitting.h"

namespace carom {

QString EllipseTool::hint() const {
    return isBusy() ? tr("Place the opposite corner. Shift makes a circle. Ctrl inverts snapping. Esc cancels.")
                    : tr("Drag across the box round the ellipse, or click two of its corners.");
}

Outline EllipseTool::outlineIn(const Box& box) const {
    // Of the longer radius: less than a pixel for an ellipse that fills the screen.
    constexpr double ellipseError = 5e-4;
    const Vec2 radii = box.size() / 2;
    return ellipseOutline(box.center(), radii, ellipseError * std::max(radii.x, radii.y));
}

Outline SmoothTool::outlineThrough(const std::vector<Vec2>& points, bool closed) const {
    return smoothOutline(points, closed);
}

void FreehandTool::press(const Pointer& pointer) {
    context().document.cancelPreview();
    stroke_ = {clampedToLimits(pointer.position)};
}

// The stroke is shown as it is, and fitted once at its end.
void FreehandTool::move(const Pointer& pointer) {
    const Vec2 point = clampedToLimits(pointer.position);
    if (isBusy() && !context().isSameSpot(stroke_.back(), point)) {
        stroke_.push_back(point);
        context().previewNewWall(chainThrough(stroke_, false));
    }
}

void FreehandTool::release(const Pointer& pointer) {
    move(pointer);
    commit(std::exchange(stroke_, {}));
}

void FreehandTool::stepBack() {
    reset();
    Tool::stepBack();
}

// The button is no longer down, so the stroke comes back as a finished wall.
std::function<void()> FreehandTool::resumption() {
    if (stroke_.size() < 2) {
        return {};
    }
    return [this, stroke = stroke_] { commit(stroke); };
}

void FreehandTool::commit(const std::vector<Vec2>& stroke) {
    // Evens out a shaky hand, and keeps what it meant.
    constexpr double strayPixels = 3;
    if (stroke.size() >= 2) {
        const Id wall = context().previewNewWall(freehandOutline(stroke, strayPixels / context().canvas.camera.zoom));
        context().commit(tr("Draw Curve"), wall);
    }
}

QString FreehandTool::hint() const {
    return isBusy() ? tr("Let go to finish. Esc cancels.") : tr("Drag to draw a curve. It becomes a few smooth arcs.");
}

}  // namespace carom
