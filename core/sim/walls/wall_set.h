#pragma once

#include <span>

#include "core/sim/walls/mover.h"

namespace carom {

using ColliderIndex = std::uint32_t;
inline constexpr ColliderIndex noCollider = ~ColliderIndex{0};
using MoverIndex = std::uint32_t;
inline constexpr MoverIndex noMover = ~MoverIndex{0};

/// A part of a wall that a ball touches.
struct Contact : Proximity {
    ColliderIndex collider = noCollider;
    /// Negative for an overlap.
    double gap = 0;
};

/// The same, for a wall that may be moving.
struct WallContact : Contact {
    /// None while the wall stands still.
    MoverIndex mover = noMover;
    /// What the ball's centre would have if it were fixed to the wall.
    Vec2 velocity{};
    /// That of the place which the ball touches.
    Vec2 surfaceVelocity{};
    /// Radians a second.
    double spin = 0;

    /// None also for a conveyor that stays in place, which can crush nothing.
    MoverIndex pusher() const { return velocity != Vec2{} || spin != 0 ? mover : noMover; }
};

/// The ball that a search is for.
struct Probe {
    double radius = 0;
    /// How deep it may cut any wall unnoticed.
    double slack = 0;
    /// The walls that it sets off along, which rounding must not make it hit at once.
    std::span<const Contact> beside{};
    /// A wall that has crushed this ball is not there for it.
    Id ball = 0;
    Decks decks{};
};

struct Hit {
    /// The path's parameter.
    double at = infinity;
    ColliderIndex collider = noCollider;
    /// Another collider is met at the same instant, give or take rounding.
    bool tied = false;
};

/// What the tolerances are multiplied by: a power of two that follows the size of a small level, and else 1.
float unitOf(const Scene& scene);

/// The walls. Copies share the geometry, and each knows where its moving walls are and which walls it has lost.
/// A wall with a motion comes into play when it is first steered, and is a still wall whenever it is idle.
class WallSet {
public:
    explicit WallSet(const Scene& scene);

    double unit() const { return geometry_->unit; }
    /// Those of the walls without a motion come first. A moving wall's are where it was drawn.
    const Collider& operator[](ColliderIndex index) const {
        const std::vector<Collider>& still = geometry_->still.colliders;
        return index < still.size() ? still[index] : moverCollider(index);
    }
    std::size_t sharedBytes() const { return geometry_->byteSize; }
    const void* sharedKey() const { return geometry_.get(); }

    /// In order of id.
    const std::vector<Mover>& movers() const { return movers_; }
    /// Holds each mover's range.
    const PathTree& ranges() const { return geometry_->ranges; }
    ColliderIndex firstColliderOf(MoverIndex mover) const { return geometry_->firstColliders[mover]; }
    /// None for a wall without a motion.
    MoverIndex moverOf(ColliderIndex index) const;
    MoverIndex findMover(Id wall) const;
    bool hasMovingWalls() const { return movingCount_ > 0; }
    /// Whether it is moving, and there for this ball.
    bool movesFor(MoverIndex mover, const Probe& probe) const {
        return movers_[mover].isMoving() && isThereFor(mover, probe);
    }

    /// Starts the phase that the controls ask for. Returns whether the motion changed.
    bool steer(MoverIndex mover, double time, const Controls& controls);
    /// Takes up where the moving walls were before an edit, and which balls they were passing over.
    void carryOn(const WallSet& old, double time);
    /// A wall that is broken or disabled is not present.
    void setPresent(Id wall, bool isPresent, double time);
    bool isPresent(Id wall) const;
    /// Between a ball and one wall, present or not. Negative for an overlap.
    double gapTo(Id wall, Vec2 center, double radius, double time) const;

    /// Lets a wall pass over a ball that it has crushed.
    void passOver(MoverIndex mover, const Probe& probe, Vec2 center, double time);
    bool isPassedOver(Id ball) const { return passings_.contains(ball); }
    /// A ball with less room than this between closing walls is pinched.
    double pinchRoom(double radius) const { return tolerance::pinchShare * std::max(radius, unit() / 16.0); }
    struct Clearance {
        /// A wall is solid again.
        bool isClear = false;
        /// The ball needs at least this long to get clear of another.
        double wait = tolerance::tick;
    };
    /// Makes each wall solid again that the crushed ball is clear of.
    Clearance noticeClearance(const Probe& probe, const Parabola& path, double time);

    /// The earliest still collider that a Parabola or Track meets up to the parameter `limit`.
    template <class Path>
    Hit firstHit(const Path& path, double limit, const Probe& probe) const;

    /// The still walls that a ball touches, in order of collider. `heading` settles which part counts at the border
    /// between a face and an end.
    std::vector<Contact> contacts(Vec2 center, const Probe& probe, Vec2 heading = {}) const;
    /// Saves working out a wall's pose again for each of many balls at one time.
    struct LastPose {
        MoverIndex mover = noMover;
        Pose pose{};
    };
    /// Appends all walls that it is `within` a gap of, or that may move so near in `window` seconds.
    void addContacts(Vec2 center, const Probe& probe, double time, double within, double window,
                     std::vector<WallContact>& found, LastPose* last = nullptr) const;
    /// With the nearest part of one collider, however far.
    WallContact contactWith(ColliderIndex index, Vec2 center, double radius, double time) const;

    /// Of the pieces whose centre line the point is on.
    std::vector<Vec2> leftNormalsThrough(Vec2 point, Decks decks, double time) const;

    // wall_queries.cpp: all walls that are present, standing still where they are at `time`. Lists are in order of id.
    Hit firstHitAt(const Parabola& line, double limit, const Probe& probe, double time) const;
    std::vector<Id> wallsNear(Vec2 point, double within, Decks decks, double time) const;
    /// The closed ones that the point is inside.
    std::vector<Id> wallsAround(const Scene& scene, Vec2 point, Decks decks, double time) const;

private:
    struct Geometry {
        float unit = 1;
        /// In order of wall id, then piece.
        ColliderSet still{};
        PathTree ranges{};
        std::vector<ColliderIndex> firstColliders{};
        std::size_t byteSize = 0;
    };
    struct Passing {
        MoverIndex mover = 0;
        /// A ball that was outside a closed wall is not clear of it until it is outside again.
        bool wasInside = false;
        /// The gap at which it is clear.
        double room = 0;
    };

    const Collider& moverCollider(ColliderIndex index) const;
    std::span<const Collider> stillPiecesOf(Id wall) const;
    bool isAbsent(ColliderIndex index) const { return index < absent_.size() && absent_[index]; }
    bool isThereFor(MoverIndex mover, const Probe& probe) const;
    double reachOf(const Collider& collider, ColliderIndex index, const Probe& probe) const;
    WallContact movingContact(MoverIndex mover, const Pose& pose, Vec2 center, Contact local) const;
    template <class Visit>
    void forEachStillContact(Vec2 center, const Probe& probe, Vec2 heading, double within, Visit visit) const;
    /// By -1 before a mover changes its state, and by 1 after.
    void count(const Mover& mover, int by);

    std::shared_ptr<const Geometry> geometry_;
    /// Of the walls without a motion. Empty until one goes.
    std::vector<bool> absent_;
    std::vector<Mover> movers_;
    int movingCount_ = 0;
    int idleCount_ = 0;
    std::multimap<Id, Passing> passings_;
};

}  // namespace carom
