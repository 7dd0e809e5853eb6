#include "core/geometry/piece.h"

#include <array>

#include "core/geometry/portable_math.h"

namespace carom {
namespace {

/// Below this bulge an arc is within a billionth of its length of its chord.
constexpr double straightBulge = 1e-9;

/// The tangent of half the angle from a to b, or 0 where they are opposed and no arc exists.
double halfAngleTangent(Vec2 a, Vec2 b) {
    const double sum = length(a) * length(b) + dot(a, b);
    return sum > 0 ? cross(a, b) / sum : 0;
}

}  // namespace

Piece Piece::through(Vec2 start, Vec2 via, Vec2 end) {
    return {start, end, halfAngleTangent(via - start, end - via)};
}

Piece Piece::leaving(Vec2 start, Vec2 direction, Vec2 end) {
    return {start, end, halfAngleTangent(direction, end - start)};
}

bool Piece::isArc() const {
    return std::abs(bulge) >= straightBulge && from != to;
}

Vec2 Piece::center() const {
    return mix(from, to, 0.5) - (1 - bulge * bulge) / (4 * bulge) * leftNormal(to - from);
}

double Piece::radius() const {
    return distance(from, to) * (1 + bulge * bulge) / (4 * std::abs(bulge));
}

double Piece::sweepDegrees() const {
    return isArc() ? 4 * portable::degreesOf({1, bulge}) : 0;
}

double Piece::length() const {
    return isArc() ? radius() * std::abs(sweepDegrees()) * radiansPerDegree : distance(from, to);
}

Box Piece::bounds() const {
    Box box = Box::spanning(from, to);
    if (!isArc()) {
        return box;
    }
    const Vec2 outward = (bulge > 0 ? 1 : -1) * leftNormal(normalized(to - from));
    const double height = 0.5 * std::abs(bulge) * distance(from, to);
    for (const Vec2 axis : std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}) {
        // How far the circle reaches past the arc's midpoint, in a form that keeps its digits for a huge radius.
        const double cosine = dot(axis, outward);
        const double reach = radius() * (cosine > 0 ? square(cross(axis, outward)) / (1 + cosine) : 1 - cosine);
        if (reach <= height) {
            box = box.with(midpoint() + reach * axis);
        }
    }
    return box;
}

Vec2 Piece::midpoint() const {
    return mix(from, to, 0.5) + 0.5 * bulge * leftNormal(to - from);
}

Vec2 Piece::pointAt(double share) const {
    if (share == 1) {
        return to;
    }
    if (!isArc()) {
        return mix(from, to, share);
    }
    // By the chord to the point, not by the centre, which is far away for a nearly straight arc.
    const double halfSweep = sweepDegrees() / 2;
    const double scale = portable::direction(share * halfSweep).y / portable::direction(halfSweep).y;
    return from + scale * turned(to - from, portable::direction((share - 1) * halfSweep));
}

Vec2 Piece::directionAt(double share) const {
    return turned(normalized(to - from), portable::direction((share - 0.5) * sweepDegrees()));
}

double Piece::closestShare(Vec2 point) const {
    if (from == to) {
        return 0;
    }
    const Vec2 chord = to - from;
    if (!isArc()) {
        return std::clamp(dot(point - from, chord) / lengthSquared(chord), 0.0, 1.0);
    }
    const Vec2 along = normalized(chord);
    const Vec2 outward = (bulge > 0 ? 1 : -1) * leftNormal(along);
    const Vec2 offset = point - midpoint();
    const double degrees = portable::degreesOf({radius() + dot(offset, outward), dot(offset, along)});
    return std::clamp(0.5 + degrees / std::abs(sweepDegrees()), 0.0, 1.0);
}

bool Piece::crossesRayFrom(Vec2 point) const {
    const Vec2 chord = to - from;
    // A point on the chord counts as just right of it, else just below it, in both tests.
    double turn = cross(chord, point - from);
    if (turn == 0) {
        turn = chord.y != 0 ? -chord.y : chord.x;
    }
    const bool crossesChord = (from.y > point.y) != (to.y > point.y) && (turn > 0) == (chord.y > 0);
    return crossesChord != (isArc() && bulge * turn < 0 && distance(point, center()) < radius());
}

Piece Piece::part(double fromShare, double toShare) const {
    const Vec2 quarter = portable::direction((toShare - fromShare) * sweepDegrees() / 4);
    return {pointAt(fromShare), pointAt(toShare), isArc() ? quarter.y / quarter.x : 0};
}

}  // namespace carom
