#pragma once

#include <map>

#include "core/scene/objects.h"

namespace carom {

class WallSet;

/// How far Wilson's 95% interval reaches from a share, on its longer side. Unlike the usual formula's, it is not zero
/// for an outcome that no trial had.
double marginOfError(double share, double trials);

struct Place {
    Vec2 position{};
    std::int64_t count = 0;
    /// The number of the first shot or game that came there, and when it did.
    std::int64_t example = 0;
    double time = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

/// Gathers where balls ended, in a fixed grid over the level. Places with a wall between them stay apart.
class PlaceTally {
public:
    /// The walls must outlive it.
    PlaceTally(const WallSet& walls, const Box& bounds);

    void add(Vec2 position, int deck, std::int64_t example, double time);
    /// The commonest few. Each takes in the cells round it, so that no pocket is split by the grid.
    std::vector<Place> commonest() const;

private:
    using Key = std::pair<int, int>;

    bool areTogether(Vec2 a, Vec2 b) const;

    const WallSet& walls_;
    Vec2 corner_;
    double cellSide_;
    /// Those on which any has ended.
    Decks decks_{0};
    std::multimap<Key, Place> places_;
};

}  // namespace carom
