#include "core/sim/collider.h"

#include "core/sim/tolerances.h"

namespace carom {

Collider Collider::of(const Piece& piece) {
    Collider collider{.from = piece.from, .to = piece.to, .bounds = piece.bounds()};
    const Vec2 chord = piece.to - piece.from;
    if (length(chord) < tolerance::rounding) {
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

Collider Collider::of(const Circle& circle) {
    Collider collider{.from = circle.center, .to = circle.center, .bounds = Box::around(circle.center, circle.radius)};
    if (circle.radius >= tolerance::rounding) {
        collider.shape = Shape::Ring;
        collider.face = {circle.center + Vec2{circle.radius, 0}, {1, 0}, 1 / circle.radius};
    }
    return collider;
}

double Collider::reach(double ballRadius) const {
    return std::max(ballRadius + halfThickness, tolerance::skin);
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
    if (faces(point, 2 * tolerance::rounding * heading)) {
        return toFace(point);
    }
    return toEnd(lengthSquared(point - from) <= lengthSquared(point - to) ? from : to, point);
}

Vec2 Collider::leftNormalAt(Vec2 point) const {
    if (shape == Shape::Dot) {
        return {0, -1};
    }
    return leftSide() * normalized(face.gradientAt(point - face.anchor));
}

bool Collider::holds(Vec2 center, const Proximity& part, double gap) const {
    return !oneWay || (gap >= -tolerance::touch && dot(part.normal, leftNormalAt(center)) > 0);
}

void appendColliders(const Scene& scene, const Wall& wall, std::vector<Collider>& colliders) {
    const Outline& outline = wall.outline;
    const Coefficients plain = scene.coefficients(wall.surface);
    const std::size_t before = colliders.size();
    const std::size_t count = outline.circle ? 1 : outline.pieceCount();
    for (std::uint32_t i = 0; i < count; ++i) {
        Collider collider = outline.circle ? Collider::of(*outline.circle) : Collider::of(outline.piece(i));
        // A repeated point adds nothing, unless the wall is nothing else.
        if (collider.shape == Collider::Shape::Dot && (i + 1 < count || colliders.size() > before)) {
            continue;
        }
        collider.halfThickness = wall.thickness / 2;
        collider.coefficients = wall.pieces.contains(i) ? scene.coefficients(surfaceOfPiece(wall, i)) : plain;
        collider.oneWay = wall.oneWay;
        collider.wall = wall.id;
        collider.piece = i;
        colliders.push_back(collider);
    }
}

}  // namespace carom
