#include "core/sim/walls/collider.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Tells the one-way pieces where they meet end to end.
void joinOneWayPieces(std::span<Collider> colliders) {
    std::map<std::pair<double, double>, Collider*> starts;
    const auto joins = [](const Collider& piece) { return piece.oneWay && piece.intoFrom != Vec2{}; };
    for (Collider& piece : colliders) {
        if (joins(piece)) {
            starts.try_emplace({piece.from.x, piece.from.y}, &piece);
        }
    }
    for (Collider& piece : colliders) {
        const auto next = joins(piece) ? starts.find({piece.to.x, piece.to.y}) : starts.end();
        if (next == starts.end()) {
            continue;
        }
        // Each covers the other's end, unless it is thinner or may be gone.
        Collider& other = *next->second;
        if (other.wall == piece.wall || (other.halfThickness == piece.halfThickness && other.decks == piece.decks &&
                                         !other.mayGo && !piece.mayGo)) {
            piece.joints[1] = static_cast<float>(portable::degreesOf(other.intoFrom));
            other.joints[0] = static_cast<float>(portable::degreesOf(piece.intoTo));
        }
    }
}

}  // namespace

Collider Collider::of(const Piece& piece, float unit) {
    Collider collider{.unit = unit, .from = piece.from, .to = piece.to, .bounds = piece.bounds()};
    const Vec2 chord = piece.to - piece.from;
    if (length(chord) < tolerance::rounding * unit) {
        collider.to = piece.from;
        return collider;
    }
    const double bulge = piece.isArc() ? piece.bulge : 0;
    const Vec2 halfSweep = Vec2{1 - square(bulge), 2 * bulge} / (1 + square(bulge));
    collider.intoFrom = turned(normalized(chord), {halfSweep.x, -halfSweep.y});
    collider.intoTo = -turned(normalized(chord), halfSweep);
    if (bulge == 0) {
        collider.shape = Shape::Segment;
        collider.face = {piece.from, leftNormal(collider.intoFrom), 0};
    } else {
        collider.shape = std::abs(bulge) > 1 ? Shape::MajorArc : Shape::MinorArc;
        collider.face = {piece.from, std::copysign(1.0, bulge) * leftNormal(collider.intoFrom), 1 / piece.radius()};
    }
    return collider;
}

Collider Collider::of(const Circle& circle, float unit) {
    Collider collider{
        .unit = unit, .from = circle.center, .to = circle.center, .bounds = Box::around(circle.center, circle.radius)};
    if (circle.radius >= tolerance::rounding * unit) {
        collider.shape = Shape::Ring;
        collider.face = {circle.center + Vec2{circle.radius, 0}, {1, 0}, 1 / circle.radius};
    }
    return collider;
}

Collider Collider::placed(const Affine& placement) const {
    Collider moved = *this;
    moved.face = {placement.map(face.anchor), placement.mapVector(face.normal), face.curvature};
    moved.from = placement.map(from);
    moved.to = placement.map(to);
    moved.intoFrom = placement.mapVector(intoFrom);
    moved.intoTo = placement.mapVector(intoTo);
    moved.bounds = Box::spanning(placement.map(bounds.low), placement.map(bounds.high));
    if (shape == Shape::Ring) {
        moved.bounds = Box::around(moved.from, bounds.size().x / 2);
    } else {
        moved.bounds = moved.bounds.with(placement.map({bounds.low.x, bounds.high.y}))
                           .with(placement.map({bounds.high.x, bounds.low.y}));
    }
    return moved;
}

double Collider::reach(double ballRadius) const {
    return std::max(ballRadius + halfThickness, tolerance::skin * unit);
}

bool Collider::faces(Vec2 point, Vec2 step, double margin) const {
    if (shape == Shape::Ring || shape == Shape::Dot) {
        return shape == Shape::Ring;
    }
    const bool pastFrom = dot(point - from + step, intoFrom) >= -margin;
    const bool beforeTo = dot(point - to + step, intoTo) >= -margin;
    return shape == Shape::MajorArc ? pastFrom || beforeTo : pastFrom && beforeTo;
}

Proximity Collider::toFace(Vec2 point) const {
    const Vec2 offset = point - face.anchor;
    const double value = face.valueAt(offset);
    const double side = value < 0 ? -1 : 1;
    if (shape == Shape::Segment) {
        return {std::abs(value), side * face.normal, 0};
    }
    const Vec2 gradient = face.gradientAt(offset);
    const double radii = length(gradient);
    if (radii == 0) {
        return {1 / face.curvature, -face.normal, infinity};
    }
    return {2 * std::abs(value) / (1 + radii), side * gradient / radii, -side * face.curvature / radii};
}

Proximity Collider::toEnd(Vec2 end, Vec2 point) {
    const double away = distance(point, end);
    return away == 0 ? Proximity{0, {0, -1}, -infinity} : Proximity{away, (point - end) / away, -1 / away};
}

Proximity Collider::nearest(Vec2 point, Vec2 heading) const {
    if (faces(point, 2 * tolerance::rounding * unit * heading)) {
        return toFace(point);
    }
    return toEnd(lengthSquared(point - from) <= lengthSquared(point - to) ? from : to, point);
}

std::array<Proximity, 3> Collider::toCupSides(Vec2 point) const {
    const Vec2 middle = face.anchor + (normalized(intoFrom + intoTo) - face.normal) / face.curvature;
    return {toEnd(from, point), toEnd(middle, point), toEnd(to, point)};
}

Vec2 Collider::leftNormalAt(Vec2 point) const {
    if (shape == Shape::Dot) {
        return {0, -1};
    }
    return leftSide() * normalized(face.gradientAt(point - face.anchor));
}

bool Collider::holds(Vec2 center, const Proximity& part, double gap) const {
    if (!oneWay || gap < -tolerance::touch * unit) {
        return !oneWay;
    }
    return faces(center, {}, tolerance::touch * unit) ? dot(part.normal, leftNormalAt(center)) > 0
                                                      : endHolds(std::abs(distance(center, from) - part.distance) <=
                                                                     std::abs(distance(center, to) - part.distance),
                                                                 part.normal);
}

bool Collider::endHolds(bool isFrom, Vec2 normal) const {
    // A ball that touches an end from over this piece, or over the one that joins it, is on its way through that piece.
    const std::optional<float>& joint = joints[isFrom ? 0 : 1];
    return dot(normal, leftNormalAt(isFrom ? from : to)) > 0 &&
           dot(normal, isFrom ? intoFrom : intoTo) <= tolerance::seamAngle &&
           (!joint || dot(normal, portable::direction(*joint)) <= tolerance::seamAngle);
}

void appendColliders(const Scene& scene, const Wall& wall, float unit, std::vector<Collider>& colliders) {
    const Outline& outline = wall.outline;
    const Coefficients plain = scene.coefficients(wall.surface);
    const std::size_t before = colliders.size();
    const std::size_t count = outline.circle ? 1 : outline.pieceCount();
    for (std::uint32_t i = 0; i < count; ++i) {
        Collider collider = outline.circle ? Collider::of(*outline.circle, unit) : Collider::of(outline.piece(i), unit);
        // A repeated point adds nothing, unless the wall is nothing else.
        if (collider.shape == Collider::Shape::Dot && (i + 1 < count || colliders.size() > before)) {
            continue;
        }
        collider.halfThickness = wall.thickness / 2;
        collider.coefficients = wall.pieces.contains(i) ? scene.coefficients(surfaceOfPiece(wall, i)) : plain;
        collider.oneWay = wall.oneWay;
        collider.mayGo = wall.hits || !wall.enabled || !scene.rules.empty();
        collider.decks = wall.decks;
        collider.wall = wall.id;
        collider.piece = i;
        colliders.push_back(collider);
    }
}

ColliderSet::ColliderSet(std::vector<Collider> pieces) : colliders(std::move(pieces)) {
    joinOneWayPieces(colliders);
    std::vector<Box> boxes;
    boxes.reserve(colliders.size());
    std::vector<double> radii;
    radii.reserve(colliders.size());
    for (const Collider& collider : colliders) {
        boxes.push_back(collider.bounds.widened(collider.halfThickness));
        const Vec2 size = collider.bounds.size();
        radii.push_back((collider.shape == Collider::Shape::Ring ? size.x : length(size)) / 2 + collider.halfThickness);
    }
    tree = PathTree(std::move(boxes), radii);
}

}  // namespace carom
