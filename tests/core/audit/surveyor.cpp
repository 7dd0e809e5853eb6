#include "tests/core/audit/surveyor.h"

#include <numbers>

namespace carom::test {
namespace {

constexpr long double fullTurn = 2 * std::numbers::pi_v<long double>;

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
    low_ = high_ = sides_.front().from;
    for (const Side& side : sides_) {
        // An arc strays from its chord by no more than its height.
        const long double height = sizeOf(side.to - side.from) / 2 * std::abs(std::tan(side.sweep / 4));
        for (const Point end : {side.from, side.to}) {
            low_ = {std::min(low_.real(), end.real() - height), std::min(low_.imag(), end.imag() - height)};
            high_ = {std::max(high_.real(), end.real() + height), std::max(high_.imag(), end.imag() + height)};
        }
    }
}

Surveyor::Point Surveyor::Side::leftAt(Point at) const {
    const Point left = sweep == 0 ? (to - from) * Point(0, -1) : (at - center) * sweep;
    return left / sizeOf(left);
}

bool Surveyor::boxMeets(Point from, Point to, long double reach) const {
    return std::max(from.real(), to.real()) + reach >= low_.real() &&
           std::min(from.real(), to.real()) - reach <= high_.real() &&
           std::max(from.imag(), to.imag()) + reach >= low_.imag() &&
           std::min(from.imag(), to.imag()) - reach <= high_.imag();
}

bool Surveyor::isLeftOfEnd(std::size_t side, bool last, Point at) const {
    const std::size_t count = sides_.size();
    if (!closed_ && side == (last ? count - 1 : 0)) {
        return false;
    }
    const Point joint = last ? sides_[side].to : sides_[side].from;
    const Point left = sides_[side].leftAt(joint) + sides_[(side + (last ? 1 : count - 1)) % count].leftAt(joint);
    // A wall that doubles back on itself has no left at the turn.
    return sizeOf(left) > 1e-6L && ((at - joint) * std::conj(left)).real() > 0;
}

std::vector<Surveyor::Foot> Surveyor::feetWithin(Point at, double reach) const {
    std::vector<Foot> feet;
    const std::size_t count = boxMeets(at, at, reach) ? sides_.size() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Side& side = sides_[i];
        const auto consider = [&](Point foot) {
            if (const long double away = sizeOf(at - foot); away <= reach) {
                const bool onLeft = foot == side.from || foot == side.to
                                        ? isLeftOfEnd(i, foot == side.to, at)
                                        : ((at - foot) * std::conj(side.leftAt(foot))).real() > 0;
                feet.push_back({away, away > 0 ? (at - foot) / away : side.leftAt(foot), onLeft});
            }
        };
        if (side.sweep == 0) {
            const Point chord = side.to - side.from;
            const long double share = ((at - side.from) * std::conj(chord)).real() / std::norm(chord);
            consider(share <= 0 ? side.from : share >= 1 ? side.to : side.from + chord * share);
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

long double Surveyor::angleSeenFrom(Point at) const {
    long double total = 0;
    for (const Side& side : sides_) {
        long double seen = std::arg((side.to - at) * std::conj(side.from - at));
        // From inside its circle, an arc is seen to turn the way that it sweeps.
        if (side.sweep * seen < 0 && std::norm(at - side.center) < std::norm(side.from - side.center)) {
            seen += std::copysign(fullTurn, side.sweep);
        }
        total += seen;
    }
    return total;
}

int Surveyor::winding(Point at) const {
    return closed_ ? static_cast<int>(std::lround(angleSeenFrom(at) / fullTurn)) : 0;
}

int Surveyor::crossings(Point from, Point to) const {
    if (from == to || !boxMeets(from, to, 0)) {
        return 0;
    }
    // The angle that the wall fills follows the bearings of its ends, but for a whole turn at each crossing.
    const auto swing = [&](Point end) { return std::arg((end - to) * std::conj(end - from)); };
    const long double smooth = closed_ ? 0 : swing(sides_.back().to) - swing(sides_.front().from);
    return static_cast<int>(std::lround((angleSeenFrom(to) - angleSeenFrom(from) - smooth) / fullTurn));
}

bool Surveyor::circlesBackwards(Point center) const {
    constexpr int steps = 32;
    for (const Side& side : sides_) {
        for (int step = 0; step <= steps; ++step) {
            const Point at = side.center + (side.from - side.center) * std::polar(1.0L, side.sweep * step / steps);
            if (side.from == side.to || ((center - at) * std::conj(side.leftAt(at))).real() <= 0) {
                return false;
            }
        }
    }
    return winding(center) == -1;
}

double Surveyor::extent() const {
    long double most = 0;
    for (const Side& a : sides_) {
        for (const Side& b : sides_) {
            most = std::max({most, std::abs((a.from - b.to).real()), std::abs((a.from - b.to).imag())});
        }
    }
    return static_cast<double>(most);
}

}  // namespace carom::test
