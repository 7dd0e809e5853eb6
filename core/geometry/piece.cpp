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

/// The sine of a turn that is only the rounding error of two tangent pieces.
constexpr double smoothTurn = 1e-7;
/// As a share of the sizes at hand: lets an arc use up a piece exactly, in spite of rounding.
constexpr double filletSlack = 1e-9;

/// Positive where the piece turns from +x towards +y.
double signedCurvature(const Piece& piece) {
    return piece.isArc() ? std::copysign(1 / piece.radius(), piece.bulge) : 0;
}

/// An offset x from the corner lies r beside a piece of normal n and curvature k where n.x - k q = r - k r^2 / 2, with
/// q = |x|^2 / 2. Both pieces together give x = a + q b, which leaves a quadratic in q.
std::optional<Vec2> filletCenter(const Piece& before, const Piece& after, double radius) {
    const Vec2 n1 = -leftNormal(before.directionAt(1));
    const Vec2 n2 = -leftNormal(after.directionAt(0));
    const double turn = cross(n1, n2);
    const double r = std::copysign(radius, turn);
    const double k1 = signedCurvature(before);
    const double k2 = signedCurvature(after);
    if (std::abs(turn) < smoothTurn || k1 * r >= 1 || k2 * r >= 1) {
        return {};
    }
    const auto solve = [&](double c1, double c2) { return (c1 * leftNormal(n2) - c2 * leftNormal(n1)) / turn; };
    const Vec2 a = solve(r - k1 * r * r / 2, r - k2 * r * r / 2);
    const Vec2 b = solve(k1, k2);
    const double half = 1 - dot(a, b);
    const double discriminant = half * half - lengthSquared(a) * lengthSquared(b);
    if (half <= 0 || discriminant < 0) {
        return {};
    }
    return before.to + a + lengthSquared(a) / (half + std::sqrt(discriminant)) * b;
}

/// Nothing where the circle touches the piece's line or circle beyond its ends.
std::optional<double> touchingShare(const Piece& piece, Vec2 center, double radius) {
    const double share = piece.closestShare(center);
    const double slack = filletSlack * (radius + piece.length());
    if (std::abs(dot(center - piece.pointAt(share), piece.directionAt(share))) > slack) {
        return {};
    }
    const double end = std::round(share);
    return std::abs(share - end) * piece.length() <= slack ? end : share;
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

std::optional<Fillet> filletBetween(const Piece& before, const Piece& after, double radius) {
    const auto center = radius > 0 ? filletCenter(before, after, radius) : std::nullopt;
    if (!center) {
        return {};
    }
    const auto leaves = touchingShare(before, *center, radius);
    const auto arrives = touchingShare(after, *center, radius);
    if (!leaves || !arrives || *leaves == 1 || *arrives == 0) {
        return {};
    }
    const Piece head = before.part(0, *leaves);
    const Piece tail = after.part(*arrives, 1);
    return Fillet{head, Piece::leaving(head.to, before.directionAt(*leaves), tail.from), tail};
}

}  // namespace carom
