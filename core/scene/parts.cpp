#include "core/scene/parts.h"

#include <utility>

#include "core/scene/limits.h"
#include "core/scene/transform.h"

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

std::optional<Affine> mirrorBetween(const Outline& from, const Outline& to) {
    if (from.nodes.size() < 2 || from.nodes.size() != to.nodes.size() || from.closed != to.closed) {
        return {};
    }
    // Above the rounding of a flip, and far below what a hand moves.
    const double same = 1e-9 * from.bounds().longerSide();
    const auto maps = [&](const Affine& affine) {
        return std::ranges::equal(from.nodes, to.nodes, [&](const Node& a, const Node& b) {
            return distance(affine.map(a.point), b.point) <= same && a.bulge * affine.determinant() == b.bulge;
        });
    };
    const Vec2 first = from.nodes.front().point;
    const Vec2 image = to.nodes.front().point;
    for (const Vec2 factors : {Vec2{-1, 1}, Vec2{1, -1}}) {
        const Affine flip = Affine::scaling(factors, mix(first, image, 0.5));
        if (maps(flip) && !maps(Affine::translation(image - first))) {
            return flip;
        }
    }
    return {};
}

const Wall* findMirrorTwin(const Scene& scene, const Wall& wall) {
    const ObjectList<Wall>& walls = scene.walls;
    const auto mirrorsNext = [&](std::size_t i) {
        return i + 1 < walls.size() && mirrorBetween(walls[i].outline, walls[i + 1].outline);
    };
    // Twins follow each other in the file. In a row of like pairs, every other neighbour is of another pair.
    const std::size_t position = walls.positionOf(wall.id);
    std::size_t first = position;
    while (first > 0 && mirrorsNext(first - 1)) {
        --first;
    }
    if ((position - first) % 2 == 1) {
        return &walls[position - 1];
    }
    return mirrorsNext(position) ? &walls[position + 1] : nullptr;
}

Motion usualMotionOfTwin(const Wall& wall, const Wall& twin, Motion::Kind kind, Control control) {
    const std::optional<Affine> flip = mirrorBetween(twin.outline, wall.outline);
    // A mirrored paddle would go against its keys.
    if (!flip || kind == Motion::Kind::Paddle) {
        return usualMotion(wall.outline, kind, control);
    }
    const bool sideBySide = flip->xAxis.x < 0;
    const Vec2 toTwin = twin.outline.bounds().center() - wall.outline.bounds().center();
    const bool leads = sideBySide ? toTwin.x > 0 : toTwin.y < 0;
    Wall leader = leads ? wall : twin;
    leader.motion = usualMotion(leader.outline, kind, sideBySide ? Control::Left : control);
    if (!leads) {
        transform(leader, *flip);
    }
    return leader.motion.value_or(Motion{});
}

void runBackwards(Wall& wall) {
    if (wall.outline.circle) {
        const Piece half = wall.outline.piece(0);
        wall.outline = {.nodes = {{keptWithinLimits(half.from), half.bulge}, {keptWithinLimits(half.to), half.bulge}},
                        .closed = true};
        wall.pieces.clear();
    }
    wall.surfaceSpeed = 0 - wall.surfaceSpeed;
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
    zone.motion = wall.motion;
    zone.decks = wall.decks;
    zone.enabled = wall.enabled;
    zone.look = wall.look;
    return zone;
}

}  // namespace carom
