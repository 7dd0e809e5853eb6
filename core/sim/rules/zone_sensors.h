#pragma once

#include "core/sim/event_queue.h"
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
    /// Moving zones take up where they were in `old`.
    ZoneSensors(const Scene& scene, float unit, const ZoneSensors& old, double time, const Controls& controls);

    /// Makes room for the world's balls. After that, different balls may be predicted on different threads.
    void resize(std::size_t balls) { visits_.resize(zones_ ? balls : 0); }
    /// Takes over which zones a ball was in before an edit, so that it does not enter them again.
    void carryOn(const WorldState& world, BallIndex ball, const ZoneSensors& old, BallIndex oldBall);
    /// Enters and leaves zones for a ball in this state: scores, removes it, or sets its gravity and resistance.
    /// Returns whether those two changed. A ball that has come to the centre of a pull loses its velocity.
    /// `quietZone` is entered without an event or a score.
    bool locate(WorldState& world, BallIndex ball, Kinematics& state, Id quietZone = 0);
    /// Zones have been enabled or disabled.
    void followSwitch(WorldState& world, BallIndex ball);
    void forget(BallIndex ball);
    std::span<const Id> zonesOf(BallIndex ball) const { return zones_ ? visits_[ball].inside : std::span<const Id>(); }
    /// The enabled zones that a point is in, in the file's order.
    std::vector<Id> idsAt(const WorldState& world, Decks decks, Vec2 point, double time) const;
    /// Nothing for a zone that is out of the simulation.
    std::optional<Vec2> centerOf(Id zone, double time) const;

    /// For a new flight, or one that is `time` into the run when the zones change.
    void predict(const WorldState& world, BallIndex ball, double time);
    double timeOf(BallIndex ball) const {
        return visits_.empty() ? infinity : std::min(visits_[ball].time, visits_[ball].look);
    }
    void carryOut(WorldState& world, BallIndex ball);
    std::size_t byteSize() const { return visits_.capacity() * sizeof(Visit) + movers_.capacity() * sizeof(Mover); }

    bool hasMovers() const { return !movers_.empty(); }
    const Mover* findMover(Id zone) const;
    double nextPhase() const { return phases_.firstTime(); }
    /// Starts the phase that is due, or those that the keys ask for. Returns the zones whose motion changed, and
    /// appends the balls whose next event has.
    std::vector<Id> steer(const WorldState& world, const Controls& controls, bool byKeys,
                          std::vector<BallIndex>& rescheduled);
    std::vector<WallPose> posesAt(double time) const;

private:
    struct Zones {
        /// In the file's order.
        std::vector<Zone> list;
        Bvh tree;
        /// Of those that stand still.
        ColliderSet borders;
        double strongestGravity = 0;
        /// For each zone: its place among the movers, and where it was drawn the centre of its pull.
        std::vector<MoverIndex> movers;
        std::vector<Vec2> centers;
        std::map<Id, std::uint32_t> places;
        /// Whether any moves, pulls or has a capture speed.
        bool needLooks = false;
    };
    /// A pull is worked out for one time and place, and does for so many seconds, or for a ball at rest so near to that
    /// place.
    struct Pulling {
        double time = 0;
        Vec2 place{};
        double step = infinity;
        double slack = infinity;
    };
    struct Visit {
        std::vector<Id> inside;
        /// Those that it is too fast to enter, and the highest speed at which it would enter one.
        std::vector<Id> over;
        double captureSpeed = 0;
        double locatedAt = -infinity;
        Pulling pulling{};
        /// When it next needs locating, though it crosses no still border.
        double look = infinity;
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
        Pulling pulling{};
        bool stops = false;
    };

    /// Their places in the list, in order.
    std::vector<std::uint32_t> zonesAt(const WorldState& world, Decks decks, Vec2 point, double time) const;
    std::vector<std::uint32_t> zonesAt(const WorldState& world, const Body& body, Vec2 point) const {
        return zonesAt(world, body.decks(), point, world.time);
    }
    Medium mediumOf(const WorldState& world, const std::vector<std::uint32_t>& zones, const Kinematics& state) const;
    void enter(WorldState& world, BallIndex ball, const Kinematics& state, const std::vector<std::uint32_t>& zones,
               Id quietZone = 0);
    void crossBorder(WorldState& world, BallIndex ball);
    bool locateAtBorder(WorldState& world, BallIndex ball, Kinematics& state);
    bool settleInHollow(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece);
    bool settleInValley(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece);
    void findCrossing(const Flight& flight, Visit& visit, double after) const;

    // zone_looks.cpp: what has no closed form.
    void addPulls(Medium& medium, const std::vector<std::uint32_t>& zones, const Kinematics& state, double time) const;
    void findLook(const WorldState& world, BallIndex ball, double time);

    /// Null without zones.
    std::shared_ptr<const Zones> zones_;
    std::vector<Visit> visits_;
    std::vector<Mover> movers_;
    EventQueue phases_;
};

}  // namespace carom
