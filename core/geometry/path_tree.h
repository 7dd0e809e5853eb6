#pragma once

#include "core/geometry/bvh.h"

namespace carom {

/// Finds the things that lie along a Parabola or a Track, by walking a BVH along chords of the path.
class PathTree {
public:
    PathTree() = default;
    /// `radii` are as for a Bvh.
    explicit PathTree(std::vector<Box> boxes, std::span<const double> radii = {}) {
        const auto count = static_cast<double>(boxes.size());
        bvh_ = Bvh(std::move(boxes), radii);
        bvh_.addShortcuts();
        spacing_ = count > 0 ? length(bvh_.bounds().size()) / std::sqrt(count) : 0;
    }

    const Bvh& bvh() const { return bvh_; }
    /// How far apart the things would be if they were spread evenly.
    double spacing() const { return spacing_; }

    /// Calls visit(index, until) for each thing that a disc of radius `margin` may touch between the parameters `start`
    /// and `limit`, once for each chord that it is near; `until` is where that chord ends. It goes no further than
    /// wanted(), which a visit may lower. announce(index) is as for a Bvh.
    template <class Path, class Wanted, class Visit, class Announce = void (*)(std::uint32_t)>
    void along(
        const Path& path, double start, double limit, double margin, Wanted wanted, Visit visit,
        Announce announce = [](std::uint32_t) {}) const {
        const double end = bvh_.bounds().isEmpty() ? 0 : std::min(limit, path.horizon(bvh_.bounds().widened(margin)));
        const double bend = path.mostBend();
        // The path may stray from a chord by a 32nd of the spacing.
        double step = bend > 0 ? std::sqrt((spacing_ / 4 + margin / 256) / bend) : infinity;
        // Most flights among many walls end within a few short chords. One that does not is in the open.
        const double shortWay = 0.9 * bvh_.shortCast() - 2 * margin;
        int shortChords = shortWay > margin && shortWay < infinity ? 5 : 0;
        for (double low = start; low < end && low <= wanted() && end < infinity; step *= 1.25) {
            const Vec2 rate = path.rate(low);
            const double speed = std::max(std::abs(rate.x), std::abs(rate.y));
            const double high = std::min(low + (shortChords-- > 0 ? std::min(step, shortWay / speed) : step), end);
            const Vec2 from = path.start + path.offset(low);
            const Vec2 to = path.start + path.offset(high);
            const auto wantedShare = [&, pace = 1 / (high - low)] { return (wanted() - low) * pace; };
            bvh_.cast(
                from, to, margin + bend * square(high - low) / 8, wantedShare(),
                [&](std::uint32_t index) {
                    visit(index, high);
                    return wantedShare();
                },
                announce);
            low = high;
        }
    }

private:
    Bvh bvh_;
    double spacing_ = 0;
};

}  // namespace carom
