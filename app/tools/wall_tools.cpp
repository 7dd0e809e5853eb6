#include "app/tools/wall_tools.h"

#include <utility>

#include "app/tools/edit_commands.h"
#include "core/geometry/arc_fitting.h"
#include "core/scene/groups.h"

namespace carom {
namespace {

/// The wall keeps its direction, which decides a one-way wall's side, and each piece keeps its surface.
/// `drawn` starts on the end that grows, and its last bulge is that of a closing piece.
void extendWall(Wall& wall, bool atStart, const std::vector<Node>& drawn) {
    std::vector<Node>& nodes = wall.outline.nodes;
    if (!atStart) {
        nodes.back().bulge = drawn.front().bulge;
        nodes.insert(nodes.end(), drawn.begin() + 1, drawn.end());
        return;
    }
    std::vector<Node> fresh;
    for (std::size_t i = drawn.size() - 1; i > 0; --i) {
        fresh.push_back({drawn[i].point, 0 - drawn[i - 1].bulge});
    }
    nodes.back().bulge = 0 - drawn.back().bulge;
    nodes.insert(nodes.begin(), fresh.begin(), fresh.end());
    for (auto& [index, surface] : std::exchange(wall.pieces, {})) {
        wall.pieces.emplace(index + fresh.size(), std::move(surface));
    }
}

}  // namespace

Outline chainThrough(const std::vector<Vec2>& points, bool closed) {
    Outline outline{.closed = closed};
    for (const Vec2 point : points) {
        outline.nodes.push_back({point});
    }
    return outline;
}

Outline WallTool::outlineThrough(const std::vector<Vec2>& points, bool closed) const {
    Outline outline = chainThrough(points, closed);
    for (std::size_t i = 0; i < bulges_.size() && i + (closed ? 0 : 1) < points.size(); ++i) {
        outline.nodes[i].bulge = bulges_[i];
    }
    return outline;
}

std::optional<Lead> WallTool::lead() const {
    if (!isBusy()) {
        return Lead{Lead::Kind::Point, next_, next_};
    }
    return Lead{extendsWalls() ? Lead::Kind::Piece : Lead::Kind::Line, points_.back(), next_};
}

double WallTool::reach() const {
    return context().snapper.pinned() ? jointGap : reachPixels / context().canvas.camera.zoom;
}

std::optional<NodeRef> WallTool::openEndAt(const Pointer& pointer) const {
    if (pointer.holds(Qt::AltModifier) || !extendsWalls()) {
        return {};
    }
    for (const NodeRef& node : nodesNear(context().canvas, pointer.position, reach())) {
        const Scene& scene = context().document.scene();
        if (scene.walls.find(node.object) && isOpenEnd(scene, node) &&
            groupOf(scene, node.object) == context().document.openGroup()) {
            return node;
        }
    }
    return {};
}

std::optional<Vec2> WallTool::closingPoint() const {
    const bool bends = std::ranges::any_of(bulges_, [](double bulge) { return bulge != 0; });
    if (!extended_) {
        return points_.size() >= (bends ? 2U : 3U) ? std::optional(points_.front()) : std::nullopt;
    }
    const Outline& outline = context().document.committedScene().walls.find(extended_->object)->outline;
    if (outline.nodes.size() + points_.size() <= 3 && !bends && !outline.piece(0).isArc()) {
        return {};
    }
    return (extended_->node == 0 ? outline.nodes.back() : outline.nodes.front()).point;
}

void WallTool::press(const Pointer& pointer) {
    if (isBusy()) {
        place(pointer);
        return;
    }
    extended_ = openEndAt(pointer);
    next_ = extended_ ? extended_->point : context().snapper.snap(pointer);
    points_ = {next_};
    pressedAt_ = pointer.position;
}

void WallTool::move(const Pointer& pointer) {
    Snapper& snapper = context().snapper;
    if (!isBusy()) {
        const auto end = openEndAt(pointer);
        overOpenEnd_ = end.has_value();
        next_ = end ? snapper.snapTo(end->point) : snapper.snap(pointer);
        return;
    }
    next_ = snapper.snap(pointer, points_.back());
    bulges_.resize(points_.size());
    bulges_.back() = snapper.pinnedBulge();
    const auto closing = closingPoint();
    closes_ = closing && (next_ == *closing || distance(pointer.position, *closing) <= reach());
    std::vector<Vec2> points = points_;
    if (closing && closes_) {
        next_ = snapper.snapTo(*closing);
    } else if (next_ != points.back()) {
        points.push_back(next_);
    }
    preview(points, closes_);
}

void WallTool::place(const Pointer& pointer) {
    move(pointer);
    if (closes_) {
        commit(true);
    } else if (isBusy() && !context().isSameSpot(next_, points_.back())) {
        points_.push_back(next_);
    }
}

void WallTool::finish() {
    if (points_.size() >= 2) {
        commit(false);
    }
}

Id WallTool::preview(const std::vector<Vec2>& points, bool closed) {
    if (!extended_ && points.size() >= 2) {
        return context().previewNewWall(outlineThrough(points, closed));
    }
    Scene scene = context().document.committedScene();
    const Id id = extended_ ? extended_->object : 0;
    if (extended_) {
        Wall& wall = scene.walls.edit(id);
        const Outline drawn = outlineThrough(points, closed);
        extendWall(wall, extended_->node == 0, drawn.nodes);
        wall.outline.closed = closed;
        mirrorExtension(scene, drawn);
    }
    context().document.preview(scene);
    return id;
}

void WallTool::mirrorExtension(Scene& scene, const Outline& drawn) const {
    const Mirror& mirror = context().mirror;
    if (!extended_ || drawn.nodes.size() < 2 || !mirror.twinOf({.nodes = drawn.nodes}) || !hasIdsFor(scene, 1)) {
        return;
    }
    const bool closed = drawn.closed;
    std::vector<Node> images;
    std::ranges::transform(drawn.nodes, std::back_inserter(images), [&](const Node& node) {
        return Node{mirror.image(node.point), 0 - node.bulge};
    });
    const Wall& model = *context().document.committedScene().walls.find(extended_->object);
    for (const Wall& wall : context().document.committedScene().walls) {
        const std::vector<Node>& nodes = wall.outline.nodes;
        if (nodes.empty() || wall.outline.closed || !isEditable(scene, wall) || !wall.decks.meets(model.decks)) {
            continue;
        }
        const bool isExtended = wall.id == extended_->object;
        for (const bool atStart : {true, false}) {
            const bool isTaken = isExtended && (closed || atStart == (extended_->node == 0));
            if (!isTaken &&
                distance((atStart ? nodes.front() : nodes.back()).point, images.front().point) <= jointGap) {
                Wall& twin = scene.walls.edit(wall.id);
                extendWall(twin, atStart, images);
                twin.outline.closed = closed;
                return;
            }
        }
    }
    Wall twin;
    twin.outline.nodes = images;
    twin.outline.nodes.back().bulge = 0;
    twin.layer = model.layer;
    twin.surface = model.surface;
    twin.decks = model.decks;
    twin.enabled = model.enabled;
    // The image runs away from the joint, and a wall that grows at its start runs towards it.
    twin.surfaceSpeed = extended_->node == 0 ? 0 - model.surfaceSpeed : model.surfaceSpeed;
    scene.add(std::move(twin));
}

void WallTool::commit(bool closed) {
    const Id wall = preview(std::exchange(points_, {}), closed);
    context().commit(extended_ ? tr("Extend Wall") : tr("Draw Wall"), wall);
}

void WallTool::reset() {
    PointTool::reset();
    extended_.reset();
    bulges_.clear();
    closes_ = false;
    overOpenEnd_ = false;
}

std::function<void()> WallTool::resumption() {
    if (points_.size() < 2) {
        return {};
    }
    return [this, points = points_, bulges = bulges_, extended = extended_] {
        bulges_ = bulges;
        points_ = points;
        extended_ = extended;
    };
}

QString WallTool::hint() const {
    if (!isBusy()) {
        return overOpenEnd_ ? tr("Click to extend this wall. Alt+click starts a new one here.")
                            : tr("Click to start a wall, or type its X and Y. Ctrl inverts snapping.");
    }
    return closes_ ? tr("Click to close the wall.")
                   : tr("Click to add a point, or type its distance. Enter or right-click finishes. Backspace drops a "
                        "point. Shift locks the "
                        "angle.");
}

void WallTool::paint(QPainter& painter) const {
    PointTool::paint(painter);
    if (isBusy() && next_ != points_.back()) {
        context().drawLabel(painter, next_, lengthAndAngle(next_ - points_.back()));
    }
}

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
