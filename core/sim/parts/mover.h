#pragma once

#include "core/geometry/affine.h"
#include "core/sim/level.h"

namespace carom {

/// Which of the player's keys are held.
struct Controls {
    bool left = false;
    bool right = false;
};

/// Where a moving wall is at one instant, and how it moves.
struct Pose {
    Affine placement{};
    Vec2 pivot{};
    Vec2 velocity{};
    /// Radians a second.
    double spin = 0;

    Vec2 velocityAt(Vec2 point) const { return velocity - spin * leftNormal(point - pivot); }
    Vec2 vectorToWall(Vec2 vector) const { return {dot(vector, placement.xAxis), dot(vector, placement.yAxis)}; }
    /// Into the coordinates in which the wall was drawn.
    Vec2 toWall(Vec2 point) const { return vectorToWall(point - placement.origin); }
};

/// A moving wall. Its motion is a chain of phases, each a steady turn or a steady shift.
class Mover {
public:
    Mover(const Scene& scene, const Wall& wall);

    Id wall() const { return shape_->wall; }
    const std::vector<Collider>& colliders() const { return shape_->colliders; }
    /// Holds the wall wherever it goes.
    const Box& range() const { return shape_->range; }
    /// The wall never comes nearer to the point than this.
    double clearanceAt(Vec2 point) const;

    bool isMoving() const { return rate_ != 0; }
    double phaseEnd() const { return until_; }
    /// At time + later, if the phase at `time` went on that long. A small `later` is not lost in rounding.
    Pose poseAt(double time, double later = 0) const;
    /// Only how it moves in this phase, which is far quicker to tell than where it is.
    Pose poseWithoutPlacement() const;

    /// Starts the phase that the controls ask for. Returns whether the motion changed.
    bool steer(double time, const Controls& controls);
    /// Takes up where the wall was before an edit.
    void carryOn(const Mover& old, double time);

    /// Whether the wall is passing over a ball that it has crushed.
    bool passesOver(Id ball) const { return std::ranges::count(crushed_, ball) > 0; }
    void passOver(Id ball) { crushed_.push_back(ball); }
    /// Makes the wall solid again to a crushed ball that is clear of it.
    void noticeClearance(Id ball, Vec2 center, double radius, double time);

private:
    struct Shape {
        Id wall = 0;
        Motion motion;
        bool turns = false;
        /// How far it can go, in degrees or units.
        double span = 0;
        std::vector<Collider> colliders;
        Box range;
        /// No part of it is further from the pivot.
        double arm = 0;
    };

    double travelAt(double time, double later) const;
    double wantedRate(double travel, const Controls& controls) const;

    std::shared_ptr<const Shape> shape_;
    /// The phase: from `travel_` at `since_`, at `rate_`, up to `until_`.
    double since_ = 0;
    double travel_ = 0;
    double rate_ = 0;
    double until_ = infinity;
    std::vector<Id> crushed_;
};

}  // namespace carom
