#pragma once

#include "core/geometry/bvh.h"
#include "core/geometry/piece.h"

namespace carom::check {

/// Looks things up in a tree at a bounded cost. Each look-up has a few visits of its own and then draws on a common
/// reserve, so a long wall sees all its neighbours, and yet thousands of things on one spot take linear time.
///
/// Each calls visit(index) until that returns false, and returns whether it came to the end.
class Search {
public:
    Search(const Bvh& tree, double skin) : tree_(tree), skin_(skin) {}

    template <class Visit>
    bool along(const Piece& piece, double reach, Visit visit) {
        const double height = 0.5 * std::abs(piece.bulge) * distance(piece.from, piece.to);
        // A sweep ends early at a negative share of its way, so the way needs some length.
        const Vec2 to = piece.to == piece.from ? piece.from + Vec2{skin_, 0} : piece.to;
        std::size_t visits = 0;
        bool goesOn = true;
        tree_.cast(piece.from, to, reach + height, 1, [&](std::uint32_t index) {
            goesOn = goesOn && (++visits <= ownVisits || drawOnReserve()) && visit(index);
            return goesOn ? 1.0 : -1.0;
        });
        return goesOn;
    }

    template <class Visit>
    bool around(Vec2 point, double reach, Visit visit) {
        return along({point, point}, reach, visit);
    }

private:
    static constexpr std::size_t ownVisits = 64;

    bool drawOnReserve() {
        if (reserve_ == 0) {
            return false;
        }
        --reserve_;
        return true;
    }

    const Bvh& tree_;
    double skin_;
    std::size_t reserve_ = 2'000'000;
};

}  // namespace carom::check
