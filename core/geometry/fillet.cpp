#include "core/geometry/fillet.h"

namespace carom {
namespace {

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
