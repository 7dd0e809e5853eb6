#include "core/scene/parts.h"

#include <utility>

#include "core/scene/limits.h"

namespace carom {
namespace {

/// The outermost node on one side, or the centre of the round end that a closed shape has there.
Vec2 hingeOf(const Outline& outline, double side) {
    if (outline.circle) {
        return outline.circle->center + Vec2{side * outline.circle->radius, 0};
    }
    const Vec2 end = std::ranges::max(outline.nodes, {}, [=](const Node& node) { return side * node.point.x; }).point;
    for (std::size_t i = 0; outline.closed && i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        if (piece.isArc() && side * piece.midpoint().x >= side * end.x && outline.encloses(piece.center())) {
            return piece.center();
        }
    }
    return end;
}

Vec2 keptWithinLimits(Vec2 point) {
    return {std::clamp(point.x, -limits::coordinate, limits::coordinate),
            std::clamp(point.y, -limits::coordinate, limits::coordinate)};
}

}  // namespace

Motion usualMotion(const Outline& outline, Motion::Kind kind, Control control) {
    const Box bounds = outline.bounds();
    const double side = control == Control::Right ? 1 : -1;
    const auto track = [&](double widths) {
        return Vec2{std::clamp(std::round(widths * bounds.size().x), 100.0, limits::coordinate), 0};
    };
    switch (kind) {
        case Motion::Kind::Spin:
            return {.kind = kind, .pivot = keptWithinLimits(bounds.center()), .speed = 120};
        case Motion::Kind::Shuttle:
            return {.kind = kind, .offset = track(1), .speed = 100};
        case Motion::Kind::Paddle:
            return {.kind = kind, .offset = track(3), .speed = 500};
        case Motion::Kind::Flipper:
            break;
    }
    return {.kind = kind,
            .pivot = keptWithinLimits(hingeOf(outline, side)),
            .angle = 50 * side,
            .speed = 900,
            .returnSpeed = 450,
            .control = control};
}

void runBackwards(Wall& wall) {
    if (wall.outline.circle) {
        const Piece half = wall.outline.piece(0);
        wall.outline = {.nodes = {{keptWithinLimits(half.from), half.bulge}, {keptWithinLimits(half.to), half.bulge}},
                        .closed = true};
        wall.pieces.clear();
    }
    const Outline old = wall.outline;
    const std::size_t count = old.pieceCount();
    for (std::size_t i = 0; i < count; ++i) {
        const Piece piece = old.piece(count - 1 - i).reversed();
        wall.outline.nodes[i] = {piece.from, piece.bulge};
    }
    if (count < old.nodes.size()) {
        wall.outline.nodes.back() = {old.nodes.front().point};
    }
    for (const auto& [index, surface] : std::exchange(wall.pieces, {})) {
        wall.pieces[index < count ? count - 1 - index : index] = surface;
    }
}

std::optional<Zone> zoneInPlaceOf(const Wall& wall) {
    const Vec2 size = wall.outline.bounds().size();
    if ((!wall.outline.closed && !wall.outline.circle) || size.x == 0 || size.y == 0) {
        return {};
    }
    Zone zone;
    static_cast<Object&>(zone) = wall;
    zone.unknown.clear();
    zone.outline = wall.outline;
    zone.outline.closed = !wall.outline.circle;
    zone.score = wall.score;
    return zone;
}

}  // namespace carom
