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
    const Vec2 outward = normalized(face.gradientAt(point - face.anchor));
    return dot(face.normal, leftNormal(intoFrom)) < 0 ? -outward : outward;
}

}  // namespace carom
