#include "core/sim/wall_shift.h"

#include "core/scene/parts.h"

namespace carom {
namespace {

/// Of a wall's size: above the rounding of a turn, and far below what a hand moves.
constexpr double sameShapeShare = 1e-9;
/// Of a wall's size: covers the error with which a stretched curve is fitted.
constexpr double refittedShare = 2e-3;
/// The pivot of a smaller turn may be too far away to work out, and its chords are as good as its arcs.
constexpr double leastSwingDegrees = 1;

Outline outlineInPlay(const Wall& wall, const Level& level, double time) {
    Outline outline = wall.outline;
    if (const MoverIndex mover = level.findMover(wall.id); mover != noMover) {
        const Affine placement = level.movers()[mover].poseAt(time).placement;
        for (Node& node : outline.nodes) {
            node.point = placement.map(node.point);
        }
        if (outline.circle) {
            outline.circle->center = placement.map(outline.circle->center);
        }
    }
    return outline;
}

double distanceToOutline(const Outline& outline, Vec2 point) {
    double least = infinity;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        least = std::min(least, distance(point, outline.piece(i).closestPoint(point)));
    }
    return least;
}

/// Whether a few places, spread along `sampled`, are all near `other`.
bool liesOn(const Outline& sampled, const Outline& other, double within) {
    const std::size_t stride = sampled.pieceCount() / 8 + 1;
    for (std::size_t i = 0; i < sampled.pieceCount(); i += stride) {
        for (const double share : {0.0, 0.4, 1.0}) {
            if (distanceToOutline(other, sampled.piece(i).pointAt(share)) > within) {
                return false;
            }
        }
    }
    return true;
}

/// Stretching a curve cuts it into other arcs. This gives the old shape in the new one's pieces, if it was stretched.
std::optional<Outline> unstretched(const Outline& was, const Outline& now) {
    const Box from = now.bounds();
    const Box to = was.bounds();
    if (now.circle || from == to || from.size().x == 0 || from.size().y == 0) {
        return {};
    }
    const Affine back = Affine::translation(to.low - from.low) *
                        Affine::scaling({to.size().x / from.size().x, to.size().y / from.size().y}, from.low);
    Outline start = now;
    for (Node& node : start.nodes) {
        node.point = back.map(node.point);
    }
    for (std::size_t i = 0; i < now.pieceCount(); ++i) {
        if (const Piece piece = now.piece(i); piece.isArc()) {
            start.nodes[i].bulge =
                Piece::through(back.map(piece.from), back.map(piece.midpoint()), back.map(piece.to)).bulge;
        }
    }
    return liesOn(start, was, refittedShare * to.longerSide()) ? std::optional(start) : std::nullopt;
}

/// The outline that becomes `now` piece for piece, if there is one.
std::optional<Outline> startOfShift(const Outline& was, const Outline& now) {
    if (was.circle && now.circle) {
        return was;
    }
    if (was.circle || now.circle || was.nodes.size() != now.nodes.size()) {
        return unstretched(was, now);
    }
    // A segment whose end is dragged round the other may come to be its own mirror image.
    const bool keepsAnEnd =
        was.nodes.size() == 2 && (was.nodes[0].point == now.nodes[0].point || was.nodes[1].point == now.nodes[1].point);
    Wall backwards;
    backwards.outline = was;
    runBackwards(backwards);
    const bool isReversed = backwards.outline == now && was != now;
    if (was.closed != now.closed || isReversed || (mirrorBetween(was, now) && !keepsAnEnd)) {
        return {};
    }
    return was;
}

/// The degrees and the pivot of the turn that takes one outline to the other, or 0 degrees.
std::pair<double, Vec2> swingBetween(const Outline& was, const Outline& now) {
    if (was.nodes.size() < 2) {
        return {};
    }
    const Vec2 first = was.nodes.front().point;
    const auto far = std::ranges::max_element(was.nodes, {}, [&](const Node& n) { return distance(n.point, first); });
    const Vec2 arm = far->point - first;
    const Vec2 newArm = now.nodes[far - was.nodes.begin()].point - now.nodes.front().point;
    const Vec2 turn = normalized({dot(arm, newArm), cross(arm, newArm)});
    if (turn == Vec2{} || std::abs(portable::degreesOf(turn)) < leastSwingDegrees) {
        return {};
    }
    const Vec2 shift = now.nodes.front().point - turned(first, turn);
    for (std::size_t i = 0; i < was.nodes.size(); ++i) {
        if (distance(turned(was.nodes[i].point, turn) + shift, now.nodes[i].point) > sameShapeShare * length(arm)) {
            return {};
        }
    }
    // The fixed point, shift / (1 - turn) in complex numbers.
    const Vec2 conjugate{1 - turn.x, turn.y};
    return {portable::degreesOf(turn), turned(shift, conjugate) / lengthSquared(conjugate)};
}

double travelOf(const ShiftedPiece& piece) {
    double longest = 0;
    if (piece.rings) {
        const auto& [was, now] = *piece.rings;
        longest = distance(was.center, now.center) + std::abs(now.radius - was.radius);
    } else if (piece.before != piece.after) {
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Vec2 start = piece.before.pointAt(share);
            longest = std::max({longest, distance(start, piece.after.pointAt(share)),
                                std::abs(piece.degrees) * radiansPerDegree * distance(start, piece.pivot)});
        }
    }
    return longest + std::abs(piece.end.halfThickness - piece.halfThicknessBefore);
}

void appendShifted(const Wall& was, const Wall& now, const Layout& after, std::vector<ShiftedPiece>& pieces) {
    const std::optional<Outline> start = startOfShift(was.outline, now.outline);
    if (!start || (was.outline == now.outline && was.thickness == now.thickness)) {
        return;
    }
    const auto [degrees, pivot] = swingBetween(*start, now.outline);
    std::vector<Collider> ends;
    appendColliders(after.scene, now, static_cast<float>(after.level.unit()), ends);
    for (const Collider& end : ends) {
        ShiftedPiece piece{.end = end, .halfThicknessBefore = was.thickness / 2, .degrees = degrees, .pivot = pivot};
        if (start->circle && now.outline.circle) {
            piece.rings = {*start->circle, *now.outline.circle};
        } else {
            piece.before = start->piece(end.piece);
            piece.after = now.outline.piece(end.piece);
        }
        piece.travel = travelOf(piece);
        pieces.push_back(piece);
    }
}

}  // namespace

Collider ShiftedPiece::at(double share) const {
    if (share >= 1 || travel == 0) {
        return end;
    }
    const auto between = [=](double a, double b) { return a + share * (b - a); };
    Collider now;
    if (rings) {
        const auto& [first, last] = *rings;
        now = Collider::of(Circle{mix(first.center, last.center, share), between(first.radius, last.radius)}, end.unit);
    } else if (degrees != 0 && share > 0) {
        const Affine swing = Affine::rotation(share * degrees, pivot);
        now = Collider::of(Piece{swing.map(before.from), swing.map(before.to), between(before.bulge, after.bulge)},
                           end.unit);
    } else {
        now = Collider::of(Piece{mix(before.from, after.from, share), mix(before.to, after.to, share),
                                 between(before.bulge, after.bulge)},
                           end.unit);
    }
    now.oneWay = end.oneWay;
    now.halfThickness = between(halfThicknessBefore, end.halfThickness);
    return now;
}

Box ShiftedPiece::range() const {
    const bool goesStraight = degrees == 0 && before.bulge == after.bulge;
    return at(0)
        .bounds.with(end.bounds)
        .widened(std::max(halfThicknessBefore, end.halfThickness) + (goesStraight ? 0 : travel / 2));
}

std::vector<ShiftedPiece> shiftedPieces(const Layout& before, const Layout& after, double time) {
    std::vector<ShiftedPiece> pieces;
    for (const Wall& wall : after.scene.walls) {
        const Wall* old = before.scene.walls.find(wall.id);
        if (!old || old == &wall || !before.scene.isSimulated(*old) || !after.scene.isSimulated(wall)) {
            continue;
        }
        Wall was = *old;
        Wall now = wall;
        was.outline = outlineInPlay(was, before.level, time);
        now.outline = outlineInPlay(now, after.level, time);
        appendShifted(was, now, after, pieces);
    }
    std::ranges::stable_sort(pieces, {}, [](const ShiftedPiece& piece) { return piece.end.wall; });
    return pieces;
}

}  // namespace carom
