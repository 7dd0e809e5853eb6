#pragma once

#include <stop_token>

#include "core/analysis/check/deck_views.h"
#include "core/geometry/bvh.h"
#include "core/geometry/piece.h"
#include "core/sim/walls/collider.h"

namespace carom::check {

/// One piece of a wall. A circle is two, so that each has ends and shares.
struct Stretch : Collider {
    Piece line{};
    double length = 0;
    /// The length of the wall before it.
    double start = 0;
    /// The place of its wall in Survey::walls.
    std::size_t owner = 0;
    bool moves = false;
    /// Of its wall, even if that is a loop.
    bool isFirst = false;
    bool isLast = false;
    /// Its wall is on only at times.
    bool isSwitched = false;

    Vec2 closestPoint(Vec2 point) const;
    /// Whether a short straight way leads from one side of the centre line to the other.
    bool isCrossedBy(Vec2 wayFrom, Vec2 wayTo, double skin) const;
};

struct SurveyedWall {
    const Wall* wall = nullptr;
    /// Its first and last stretch.
    std::size_t first = 0;
    std::size_t last = 0;
    double length = 0;
    /// A circle, a closed outline, or one that ends where it began.
    bool isLoop = false;
    /// Two earlier walls have its very shape. It is left out of the tree, so a stack of copies costs no more than two.
    bool isBuried = false;
};

/// The simulated part of a scene, laid out for the checks. It points into the scene.
struct Survey {
    Survey(const Scene& checked, std::stop_token token);
    Survey(const DeckView& deck, std::stop_token token);

    bool isStopped() const { return stop.stop_requested(); }
    /// How far from a centre line a ball's centre stays.
    double reachOf(const Stretch& stretch, double radius = 0) const {
        return std::max(radius + stretch.halfThickness, skin);
    }

    const Scene& scene;
    /// Null for a survey of barriers, which is all that the search for leaks makes of its own.
    const DeckView* view = nullptr;
    std::stop_token stop;
    /// The diagonal of all walls, zones and starts.
    double size = 0;
    /// Shares of that size, so that no answer depends on the unit: centre lines within `skin` are joined, surfaces
    /// within `touch` touch, and positions within `rounding` are the same.
    double skin = 0;
    double touch = 0;
    double rounding = 0;
    /// In file order, and moving ones where they are drawn.
    std::vector<SurveyedWall> walls;
    std::vector<Stretch> stretches;
    /// Of the stretches, with their thickness.
    Bvh tree;
    std::vector<Start> starts;
    /// Those of the starts and of visitors, rising and each once. A level without balls has that of a point.
    std::vector<double> radii;
};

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
