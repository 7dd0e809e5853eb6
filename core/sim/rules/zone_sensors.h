#pragma once

#include "core/sim/world_state.h"

namespace carom {

/// Finds when each ball's centre next crosses the border of a zone, and applies the zones that it is in.
///
/// Where the gravity on each side of a border drives a ball back to it, the border is a valley. Once the ball's swings
/// across it are too short to be hops, it lies in the valley: in the zones of both sides, under the mix of their
/// gravities that keeps it there. Where valleys meet in a hollow, it lies at the bottom.
class ZoneSensors {
public:
    ZoneSensors() = default;
    ZoneSensors(const Scene& scene, float unit);

    /// Makes room for the world's balls. After that, different balls may be predicted on different threads.
    void resize(std::size_t balls) { visits_.resize(zones_ ? balls : 0); }
    /// Takes over which zones a ball was in before an edit, so that it does not enter them again.
    void carryOn(BallIndex ball, const ZoneSensors& old, BallIndex oldBall);
    /// Enters and leaves zones for a ball at this place: scores, removes it, or sets its gravity and resistance.
    /// Returns whether those two changed.
    bool locate(WorldState& world, BallIndex ball, Vec2 center);

    /// For a new flight, or one that is `time` into the run when the zones change.
    void predict(const Body& body, BallIndex ball, double time);
    double timeOf(BallIndex ball) const { return visits_.empty() ? infinity : visits_[ball].time; }
    void carryOut(WorldState& world, BallIndex ball);
    std::size_t byteSize() const { return visits_.capacity() * sizeof(Visit); }

private:
    struct Zones {
        /// In the file's order.
        std::vector<Zone> list;
        Bvh tree;
        ColliderSet borders;
        double strongestGravity = 0;
    };
    struct Visit {
        std::vector<Id> inside;
        /// The next event. A crossing also has the parameter of the flight's path, and its piece of border.
        double time = infinity;
        double at = 0;
        ColliderIndex border = noCollider;
        /// The piece that the ball lies on.
        ColliderIndex valley = noCollider;
        /// A flight that starts after this may lead out of the valley.
        double settledAt = 0;
        /// How many zones it has entered without getting a hop away from this place.
        Vec2 place{};
        int entries = 0;
    };
    struct Medium {
        Vec2 gravity{};
        double resistance = 0;
    };

    /// Their places in the list, in order.
    std::vector<std::uint32_t> zonesAt(Vec2 point) const;
    Medium mediumOf(const World& world, const std::vector<std::uint32_t>& zones) const;
    void enter(WorldState& world, BallIndex ball, Vec2 center, const std::vector<std::uint32_t>& zones);
    bool settleInHollow(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece);
    bool settleInValley(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece);
    void findCrossing(const Flight& flight, Visit& visit, double after) const;

    /// Null without zones.
    std::shared_ptr<const Zones> zones_;
    std::vector<Visit> visits_;
};

}  // namespace carom
