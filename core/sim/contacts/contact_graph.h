#pragma once

#include "core/sim/contacts/ball_broad_phase.h"
#include "core/sim/contacts/island.h"

namespace carom {

/// What the piled balls touch or may touch within a tick, split into islands. Neighbours and their impulses are kept
/// from tick to tick, and a ball looks for new ones only when it has left its box.
class ContactGraph {
public:
    /// Finds the contacts of the coming tick, and returns its length. It wakes the sleeping balls that others reach.
    double gather(WorldState& world, BallBroadPhase& pairs);
    /// Those of the last tick, in order.
    const std::vector<BallIndex>& balls() const { return balls_; }

    std::size_t islandCount() const { return work_.ballStarts.size() - 1; }
    void load(const WorldState& world, std::size_t index, Island& island);
    /// Keeps the island's impulses.
    void store(std::size_t index, const Island& island);
    /// Takes out the contacts of one of the island's balls with a wall that has crushed it.
    static void dropWall(Island& island, std::uint32_t ball, MoverIndex mover);

    std::size_t byteSize() const;

private:
    /// Of two balls, the lower first, or of a ball and a collider.
    struct Edge {
        std::uint64_t key = 0;
        WarmStart warm{};
    };
    struct Node {
        Vec2 position{};
        Vec2 velocity{};
        double radius = 0;
        double lookout = 0;
        /// Its place in its island, and its run of `walls`.
        std::uint32_t place = 0;
        std::uint32_t firstWall = 0;
        std::uint32_t wallCount = 0;
    };
    struct Pair {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        std::uint32_t edge = 0;
    };
    struct Work {
        /// One for each of `balls_`, and the way back.
        std::vector<Node> nodes;
        std::vector<std::uint32_t> nodeOf;
        std::vector<Pair> pairs;
        std::vector<WallContact> walls;
        /// The nodes and pairs in order of island, and where each island starts.
        std::vector<std::uint32_t> islandOf;
        std::vector<std::uint32_t> nodeOrder;
        std::vector<std::uint32_t> pairOrder;
        std::vector<std::uint32_t> ballStarts{0};
        std::vector<std::uint32_t> pairStarts;
        std::vector<Edge> found;
        std::vector<Edge> merged;
        std::vector<Edge> oldWalls;
        std::vector<BallIndex> near;
    };

    double listBalls(const WorldState& world);
    void findNeighbours(const WorldState& world, BallBroadPhase& pairs);
    bool findPairs(WorldState& world);
    double findWalls(const WorldState& world, double duration);
    void findIslands();

    std::vector<BallIndex> balls_;
    /// In order of key.
    std::vector<Edge> neighbours_;
    std::vector<Edge> wallEdges_;
    /// The boxes that have moved since parted neighbours were last dropped.
    std::size_t unpruned_ = 0;
    double lastDuration_ = 0;
    /// What the last tick's impulses are multiplied by.
    double warmShare_ = 1;
    Scratch<Work> work_;
};

}  // namespace carom
