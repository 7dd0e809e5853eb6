#include "tests/core/sim/surveyor.h"

#include <numbers>

namespace carom::test {
namespace {

constexpr long double fullTurn = 2 * std::numbers::pi_v<long double>;

Surveyor::Point pointOf(Vec2 point) {
    return {point.x, point.y};
}

long double sizeOf(Surveyor::Point point) {
    return std::sqrt(point.real() * point.real() + point.imag() * point.imag());
}

}  // namespace

Surveyor::Surveyor(const Outline& outline) : closed_(outline.closed || outline.circle) {
    if (outline.circle) {
        const Point center = pointOf(outline.circle->center);
        const Point spoke(outline.circle->radius, 0);
        sides_ = {{center + spoke, center - spoke, center, fullTurn / 2},
                  {center - spoke, center + spoke, center, fullTurn / 2}};
    }
    const std::size_t count = outline.nodes.size();
    for (std::size_t i = 0; i + (outline.closed ? 0 : 1) < count; ++i) {
        const Point from = pointOf(outline.nodes[i].point);
        const Point to = pointOf(outline.nodes[(i + 1) % count].point);
        const long double sweep = 4 * std::atan(static_cast<long double>(outline.nodes[i].bulge));
        const Point center =
            sweep == 0 ? from : (from + to) / 2.0L + (to - from) * Point(0, 0.5L / std::tan(sweep / 2));
        sides_.push_back({from, to, center, sweep});
    }
}

std::vector<Surveyor::Foot> Surveyor::feetWithin(Vec2 point, double reach) const {
    const Point at = pointOf(point);
    std::vector<Foot> feet;
    const auto consider = [&](Point foot) {
        if (const long double away = sizeOf(at - foot); away <= reach) {
            feet.push_back({away, (at - foot) / away});
        }
    };
    for (const Side& side : sides_) {
        if (side.sweep == 0) {
            const Point chord = side.to - side.from;
            const long double share = ((at - side.from) * std::conj(chord)).real() / std::norm(chord);
            consider(side.from + chord * std::clamp(share, 0.0L, 1.0L));
            continue;
        }
        const long double radius = sizeOf(side.from - side.center);
        if (std::abs(sizeOf(at - side.center) - radius) > reach) {
            continue;
        }
        const long double angle = std::arg((at - side.center) / (side.from - side.center)) * (side.sweep > 0 ? 1 : -1);
        // From the very centre, the ends are as near as any other point.
        if (at != side.center && (angle < 0 ? angle + fullTurn : angle) <= std::abs(side.sweep)) {
            consider(side.center + (at - side.center) * (radius / sizeOf(at - side.center)));
        } else {
            consider(side.from);
            consider(side.to);
        }
    }
    return feet;
}

int Surveyor::winding(Vec2 point) const {
    const Point at = pointOf(point);
    long double total = 0;
    for (const Side& side : sides_) {
        long double seen = std::arg((side.to - at) * std::conj(side.from - at));
        // From inside its circle, an arc is seen to turn the way that it sweeps.
        if (side.sweep * seen < 0 && std::norm(at - side.center) < std::norm(side.from - side.center)) {
            seen += std::copysign(fullTurn, side.sweep);
        }
        total += seen;
    }
    return closed_ ? static_cast<int>(std::lround(total / fullTurn)) : 0;
}

}  // namespace carom::test
