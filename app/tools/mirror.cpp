#include "app/tools/mirror.h"

#include <QPainter>

#include "app/canvas/canvas_layer.h"
#include "app/tools/edit_commands.h"
#include "core/scene/wall_edits.h"

namespace carom {
namespace {

constexpr double mirrorGripPixels = 9;

Vec2 gripOf(const Mirror& mirror, const Camera& camera) {
    return mirror.foot(camera.toScene(QPointF(2 * mirrorGripPixels, 2 * mirrorGripPixels)));
}

bool haveSamePieces(const Outline& a, const Outline& b) {
    const auto hasPiece = [&](const Piece& piece) {
        for (std::size_t i = 0; i < b.pieceCount(); ++i) {
            const Piece other = b.piece(i);
            if (distance(piece.from + piece.to, other.from + other.to) <= jointGap &&
                distance(piece.midpoint(), other.midpoint()) <= jointGap &&
                std::min(distance(piece.from, other.from), distance(piece.from, other.to)) <= jointGap) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t i = 0; i < a.pieceCount(); ++i) {
        if (!hasPiece(a.piece(i))) {
            return false;
        }
    }
    return true;
}

}  // namespace

Vec2 Mirror::foot(Vec2 point) const {
    return axis == Axis::Vertical ? Vec2{through.x, point.y} : Vec2{point.x, through.y};
}

Vec2 Mirror::image(Vec2 point) const {
    return clampedToLimits(2 * foot(point) - point);
}

Vec2 Mirror::imageOfVector(Vec2 vector) const {
    return axis == Axis::Vertical ? Vec2{0 - vector.x, vector.y} : Vec2{vector.x, 0 - vector.y};
}

std::optional<Outline> Mirror::twinOf(const Outline& outline) const {
    if (!isOn()) {
        return {};
    }
    Outline twin = outline;
    for (Node& node : twin.nodes) {
        node = {image(node.point), 0 - node.bulge};
    }
    if (twin.circle) {
        twin.circle->center = image(twin.circle->center);
    }
    return haveSamePieces(outline, twin) ? std::nullopt : std::optional(twin);
}

bool Mirror::isGripAt(const CanvasState& canvas, Vec2 point) const {
    return isOn() && distance(point, gripOf(*this, canvas.camera)) * canvas.camera.zoom <= mirrorGripPixels + 2;
}

void Mirror::paint(QPainter& painter, const CanvasState& canvas) const {
    const Camera& camera = canvas.camera;
    const Box seen = camera.visible();
    if (!isOn() || !seen.contains(foot(seen.center()))) {
        return;
    }
    painter.setPen(QPen(canvas.theme.snap, 1, Qt::DashDotLine));
    painter.drawLine(camera.toPixel(foot(seen.low)), camera.toPixel(foot(seen.high)));
    const QPointF grip = camera.toPixel(gripOf(*this, camera));
    painter.setPen(QPen(canvas.theme.snap, 1.5));
    painter.setBrush(canvas.theme.background);
    painter.drawEllipse(grip, mirrorGripPixels, mirrorGripPixels);
    const QPointF across = axis == Axis::Vertical ? QPointF(1, 0) : QPointF(0, 1);
    for (const double side : {-1, 1}) {
        for (const double barb : {-3, 3}) {
            painter.drawLine(grip + 5 * side * across, grip + 2 * side * across + barb * across.transposed());
        }
    }
}

}  // namespace carom
