#pragma once

#include "core/analysis/check/links.h"

namespace carom::check {

/// Whether one closed wall, which neither breaks nor is switched or one-way, lies round the point. It needs no
/// preparing.
bool isInClosedWall(const Survey& survey, Vec2 point);

/// The regions into which walls part the plane for the centre of a ball of one radius.
///
/// The centre lines, and the links between them that the ball cannot pass, form a graph. Two points are in one region
/// unless a cycle of that graph runs between them. Each cycle of a basis gets a random number, and each edge the XOR of
/// those that run along it. The XOR of the edges that a ray from a point crosses then names the point's region, and is
/// 0 outside. So there is no grid, and a hair's gap is found as surely as a wide one.
class Regions {
public:
    using Name = std::uint64_t;

    /// Where a ball can pass a one-way wall.
    struct Passage {
        Id wall = 0;
        Vec2 beyond{};
        Name from = 0;
    };

    /// Where a point of a wall lies in the graph, as seen from a viewpoint outside.
    struct Bearing {
        /// The same for all walls that hang together.
        std::uint32_t group = 0;
        /// Whether the way there from the group's root crosses the viewpoint's ray an odd number of times.
        bool isOdd = false;
    };

    /// A wall that has the id of one of the scene's zones is that zone's border, which a ball's centre may come up to.
    Regions(const Survey& survey, double radius);

    /// False after a stop, or where walls lie too densely to link them all. A region may then be wrongly open.
    bool isComplete() const { return isComplete_; }

    Name at(Vec2 point) const;
    bool leadsOutside(Name region) const { return region == 0 || exits_.contains(region); }
    /// The last one-way wall on the way out of a region, or null.
    const Passage* exitOf(Name region) const;

    /// Of each stretch's start.
    std::vector<Bearing> bearingsFrom(Vec2 viewpoint) const;

private:
    struct Edge {
        Piece line{};
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Name cycles = 0;
        /// The one-way stretch that it is part of, or is a link to.
        const Stretch* gate = nullptr;
    };

    double reachOf(const Stretch& stretch) const;
    std::vector<Link> findLinks();
    void buildGraph(const std::vector<Link>& links);
    void nameCycles();
    bool letsThrough(const Stretch& gate, Vec2 point, Vec2 heading) const;
    void findExits();

    const Survey& survey_;
    double radius_;
    bool isComplete_ = true;
    /// By wall.
    std::vector<bool> isBorder_;
    /// The first nodes are the starts of the stretches.
    std::uint32_t nodeCount_ = 0;
    std::vector<Edge> edges_;
    /// A spanning forest as pairs of a node and the edge to its parent, children first.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> forest_;
    /// Of the edges that lie on a cycle.
    Bvh tree_;
    std::map<Name, Passage> exits_;
};

/// Links that together would shut in a point which is now outside, the widest last. All have the outside in sight, and
/// some may be needless. None where the search, which is bounded, finds no room round the point.
std::vector<Link> findDoors(const Survey& survey, const Regions& regions, Vec2 viewpoint);

}  // namespace carom::check
