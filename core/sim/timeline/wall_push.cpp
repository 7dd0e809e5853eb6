#include "core/sim/timeline/wall_push.h"

#include <functional>
#include <set>

#include "core/geometry/lists.h"
#include "core/scene/parts.h"
#include "core/sim/contacts/course.h"

namespace carom {
namespace {

/// Of a wall's size: above the rounding of a turn, and far below what a hand moves.
constexpr double sameShapeShare = 1e-9;
/// Of a wall's size: covers the error with which a stretched curve is fitted.
constexpr double refittedShare = 2e-3;
/// The pivot of a smaller turn may be too far away to work out, and its chords are as good as its arcs.
constexpr double leastSwingDegrees = 1;

Outline outlineInPlay(const Wall& wall, const WallSet& wallSet, double time) {
    Outline outline = wall.outline;
    if (const MoverIndex mover = wallSet.findMover(wall.id); mover != noMover) {
        const Affine placement = wallSet.movers()[mover].poseAt(time).placement;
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

void appendShifted(const Wall& was, const Wall& now, const WallLayout& after, std::vector<ShiftedPiece>& pieces) {
    const std::optional<Outline> start = startOfShift(was.outline, now.outline);
    if (!start || (was.outline == now.outline && was.thickness == now.thickness)) {
        return;
    }
    const auto [degrees, pivot] = swingBetween(*start, now.outline);
    std::vector<Collider> ends;
    appendColliders(after.scene, now, static_cast<float>(after.wallSet.unit()), ends);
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
    } else {
        Piece line{mix(before.from, after.from, share), mix(before.to, after.to, share),
                   between(before.bulge, after.bulge)};
        if (degrees != 0 && share > 0) {
            const Affine swing = Affine::rotation(share * degrees, pivot);
            line = {swing.map(before.from), swing.map(before.to), line.bulge};
        }
        now = Collider::of(line, end.unit);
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

/// A ball goes straight from one place to another while the walls go from one share of their way to another.
struct PushStep {
    Vec2 from;
    Vec2 to;
    double begin = 0;
    double end = 0;
};

namespace {

/// A step that pushes a ball takes the walls half its radius on, or this share of their way if that is more.
constexpr double finestStride = 1.0 / 256;
/// ... or this many of the level's units, which spares a point the many steps of a short drag.
constexpr double shortestStride = 0.5;
/// A step that fails is halved down to this share of a stride, before the ball counts as having no room.
constexpr double leastStrideShare = 1.0 / 1024;
/// Curved walls are met as their tangents, one more in each round.
constexpr int mostFences = 12;
/// Bounds the work for one ball, which stays where it has got to by then.
constexpr int mostPushSteps = 8192;

/// The place nearest to `wanted` that is beyond all fences: on one of them, or where two meet.
std::optional<Vec2> nearestBeyond(Vec2 wanted, std::span<const HalfPlane> fences, double slack) {
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 place) {
        if ((!best || distance(place, wanted) < distance(*best, wanted)) &&
            std::ranges::all_of(fences, [&](const HalfPlane& fence) { return fence.depthOf(place) <= slack; })) {
            best = place;
        }
    };
    forEachFootAndCorner(wanted, fences, std::identity(), consider);
    return best;
}

bool isLeftOf(const Collider& piece, Vec2 point) {
    return piece.leftSide() * piece.face.valueAt(point - piece.face.anchor) > 0;
}

/// Whether the centre, which has changed sides of the piece's line or circle, has done so between the piece's ends.
/// A straight step along a curved wall cuts a little behind it, and must not get round the next piece that way.
bool crossesFace(const ShiftedPiece& piece, const PushStep& step, bool wasLeft, std::span<const ShiftedPiece> near) {
    double low = 0;
    double high = 1;
    const auto shareAt = [&](double part) { return step.begin + part * (step.end - step.begin); };
    const double way = distance(step.from, step.to) + (step.end - step.begin) * piece.travel;
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = (low + high) / 2;
        const Collider now = piece.at(shareAt(middle));
        const Vec2 center = mix(step.from, step.to, middle);
        // Far from both ends the exact moment does not matter.
        if (now.faces(center, {}, -2 * (high - low) * way)) {
            return true;
        }
        (isLeftOf(now, center) == wasLeft ? low : high) = middle;
    }
    const Vec2 place = mix(step.from, step.to, high);
    const Collider crossed = piece.at(shareAt(high));
    if (crossed.faces(place, {}, tolerance::touch * crossed.unit)) {
        return true;
    }
    const double miss = crossed.nearest(place).distance;
    return std::ranges::any_of(near, [&](const ShiftedPiece& other) {
        const Collider cut = other.at(shareAt(high));
        return &other != &piece && cut.nearest(place).distance <= miss && cut.faces(place, {}, miss) &&
               isLeftOf(cut, place) != isLeftOf(other.at(step.begin), step.from) &&
               isLeftOf(other.at(step.end), step.to) == isLeftOf(other.at(step.begin), step.from);
    });
}

/// What keeps the ball on its side of a piece, where the step would take it into that piece or through it.
std::optional<HalfPlane> fenceAgainst(const ShiftedPiece& piece, const PushStep& step, double radius,
                                      std::span<const ShiftedPiece> near) {
    const Collider first = piece.at(step.begin);
    const Collider last = piece.at(step.end);
    const Proximity start = first.nearest(step.from);
    const double gap = start.distance - first.reach(radius);
    if (!first.holds(step.from, start, gap)) {
        return {};
    }
    // An overlap from before the edit may stay, but not grow.
    const double overlap = gap < -tolerance::touch * last.unit ? -gap : 0;
    const double room = std::max(last.reach(radius) - overlap, tolerance::skin * last.unit);
    const bool wasLeft = isLeftOf(first, step.from);
    if (isLeftOf(last, step.to) != wasLeft && crossesFace(piece, step, wasLeft, near)) {
        const Proximity face = last.toFace(step.to);
        return HalfPlane{-face.normal, room + face.distance - dot(face.normal, step.to)};
    }
    const Proximity part = last.nearest(step.to);
    if (part.distance >= room - 2 * tolerance::slack * last.unit || !last.holds(step.to, part, 0)) {
        return {};
    }
    return HalfPlane{part.normal, room - part.distance + dot(part.normal, step.to)};
}

/// All pieces of the walls that an edit has moved, bent, turned or stretched, in order of wall. A wall that is new,
/// flipped or joined to another has come no way, and is left out.
std::vector<ShiftedPiece> shiftedPieces(const WallLayout& before, const WallLayout& after, double time) {
    std::vector<ShiftedPiece> pieces;
    for (const Wall& wall : after.scene.walls) {
        const Wall* old = before.scene.walls.find(wall.id);
        if (!old || old == &wall || !before.scene.isSimulated(*old) || !after.scene.isSimulated(wall)) {
            continue;
        }
        Wall was = *old;
        Wall now = wall;
        was.outline = outlineInPlay(was, before.wallSet, time);
        now.outline = outlineInPlay(now, after.wallSet, time);
        appendShifted(was, now, after, pieces);
    }
    std::ranges::stable_sort(pieces, {}, [](const ShiftedPiece& piece) { return piece.end.wall; });
    return pieces;
}

std::vector<ShiftedPiece> withoutAbsent(std::vector<ShiftedPiece> pieces, const WallSet& wallSet) {
    std::erase_if(pieces, [&](const ShiftedPiece& piece) { return !wallSet.isPresent(piece.end.wall); });
    return pieces;
}

}  // namespace

/// One ball's way through the edit.
class WallPush::Push {
public:
    Push(const WallPush& owner, Vec2 center, const Probe& ball) : owner_(owner), ball_(ball), center_(center) {}

    Vec2 run() {
        double shrink = 1;
        for (int steps = 0; share_ < 1 && steps < mostPushSteps; ++steps) {
            const Outlook outlook = lookAround();
            if (outlook.travel == 0) {
                break;
            }
            const double stride =
                std::max({ball_.radius / 2, finestStride * outlook.travel, shortestStride * owner_.wallSet_.unit()});
            const double end = std::min(share_ + shrink * std::max(outlook.clearShare, stride / outlook.travel), 1.0);
            // A longer push, as out of a narrow wedge, would outrun the tangents that it was worked out from.
            if (const std::optional<Vec2> place = placeAt(end, 2 * stride)) {
                center_ = *place;
                share_ = end;
                shrink = std::min(2 * shrink, 1.0);
            } else if (shrink > leastStrideShare) {
                shrink /= 2;
            } else {
                passing_.insert(pressing_.begin(), pressing_.end());
                shrink = 1;
            }
        }
        return center_;
    }

private:
    struct Outlook {
        /// The longest of the pieces that may come here.
        double travel = 0;
        /// None of them arrives within this share of its way.
        double clearShare = 1;
    };

    template <class Visit>
    void forEachShifted(const Box& region, Visit visit) const {
        const double berth = ball_.radius + 2 * tolerance::skin * owner_.wallSet_.unit();
        owner_.ranges_.query(region.widened(berth), [&](std::uint32_t index) {
            if (!passing_.contains(index) && owner_.pieces_[index].end.decks.meets(ball_.decks)) {
                visit(index, owner_.pieces_[index]);
            }
        });
    }

    Outlook lookAround() const {
        Outlook outlook;
        forEachShifted(Box::around(center_), [&](std::uint32_t /*index*/, const ShiftedPiece& piece) {
            if (piece.travel > 0) {
                const Collider now = piece.at(share_);
                const double gap = now.nearest(center_).distance - now.reach(ball_.radius);
                outlook = {std::max(outlook.travel, piece.travel), std::min(outlook.clearShare, gap / piece.travel)};
            }
        });
        return outlook;
    }

    /// Appends the pieces of the walls that the edit leaves alone, within a distance of touching the ball.
    void addStanding(double within, std::vector<ShiftedPiece>& standing) const {
        const WallSet& wallSet = owner_.wallSet_;
        std::vector<WallContact> contacts;
        wallSet.addContacts(center_, ball_, owner_.time_, within, 0, contacts);
        for (const WallContact& contact : contacts) {
            const Collider& piece = wallSet[contact.collider];
            if (std::ranges::binary_search(owner_.pieces_, piece.wall, {},
                                           [](const ShiftedPiece& shifted) { return shifted.end.wall; })) {
                continue;
            }
            standing.push_back({contact.mover == noMover
                                    ? piece
                                    : piece.placed(wallSet.movers()[contact.mover].poseAt(owner_.time_).placement)});
        }
    }

    /// The nearest place that the ball can go to while the walls go on to `end`, if that is within `farthest`.
    std::optional<Vec2> placeAt(double end, double farthest) {
        PushStep step{center_, center_, share_, end};
        std::vector<HalfPlane> fences;
        pressing_.clear();
        while (std::ssize(fences) < mostFences) {
            std::vector<ShiftedPiece> near;
            std::vector<std::uint32_t> indices;
            forEachShifted(Box::spanning(step.from, step.to), [&](std::uint32_t index, const ShiftedPiece& piece) {
                near.push_back(piece);
                indices.push_back(index);
            });
            addStanding(distance(step.from, step.to) + tolerance::skin * owner_.wallSet_.unit(), near);
            // One at a time: a piece that lies behind another is no longer in the way once the ball has met that one.
            std::optional<HalfPlane> first;
            for (std::size_t i = 0; i < near.size(); ++i) {
                const bool moves = near[i].travel > 0;
                const auto fence =
                    moves || !fences.empty() ? fenceAgainst(near[i], step, ball_.radius, near) : std::nullopt;
                if (fence && (!first || fence->depthOf(step.to) > first->depthOf(step.to))) {
                    first = fence;
                }
                if (fence && moves) {
                    pressing_.push_back(indices[i]);
                }
            }
            if (!first) {
                return step.to;
            }
            fences.push_back(*first);
            const std::optional<Vec2> place = nearestBeyond(center_, fences, tolerance::slack * owner_.wallSet_.unit());
            if (!place || distance(*place, center_) > farthest) {
                break;
            }
            step.to = *place;
        }
        return {};
    }

    const WallPush& owner_;
    Probe ball_;
    Vec2 center_;
    /// How much of their way the walls have gone.
    double share_ = 0;
    /// The shifted pieces that pushed in the last step, and those that found no room for the ball.
    std::vector<std::uint32_t> pressing_;
    std::set<std::uint32_t> passing_;
};

WallPush::WallPush(const WallLayout& before, const WallLayout& after, double time)
    : wallSet_(after.wallSet),
      time_(time),
      pieces_(withoutAbsent(shiftedPieces(before, after, time), after.wallSet)),
      ranges_(valuesOf(pieces_, &ShiftedPiece::range)) {}

Vec2 WallPush::pushed(Vec2 center, const Probe& ball) const {
    return pieces_.empty() ? center : Push(*this, center, ball).run();
}

}  // namespace carom
