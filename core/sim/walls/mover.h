#pragma once

#include "core/geometry/affine.h"
#include "core/sim/walls/collider.h"

namespace carom {

/// Which of the player's keys are held.
class Controls {
public:
    bool isHeld(Control control) const { return held_[static_cast<std::size_t>(control)]; }
    void set(Control control, bool down) { held_[static_cast<std::size_t>(control)] = down; }

private:
    std::array<bool, controlNames.size()> held_{};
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

/// A wall with a motion, which is a chain of phases: each a steady turn, a steady shift, or a halt. A conveyor is
/// one too, and counts as moving even where it stays in place.
class Mover {
public:
    Mover(const Scene& scene, const Wall& wall, float unit = 1);

    static bool isNeededFor(const Wall& wall) { return wall.motion || wall.surfaceSpeed != 0; }
    /// Holds a wall wherever it goes.
    static Box rangeOf(const Wall& wall);

    Id wall() const { return shape_->wall; }
    /// Where the wall stands while it is idle, and else where it was drawn.
    const ColliderSet& pieces() const { return halted_ ? *halted_ : shape_->pieces; }
    const ColliderSet& drawnPieces() const { return shape_->pieces; }
    const Box& range() const { return shape_->range; }
    /// The wall never comes nearer to the point than this.
    double clearanceAt(Vec2 point) const;
    /// From the point to the wall's surface, or `within` if that is less.
    double distanceTo(Vec2 point, double within, double time) const;
    /// False for an open wall.
    bool encloses(Vec2 point, double time) const;

    bool followsKeys() const;
    bool hasMotion() const { return shape_->hasMotion; }
    Decks decks() const { return shape_->decks; }
    double surfaceSpeed() const { return shape_->surfaceSpeed; }
    /// One that is not present is neither, though its motion goes on.
    bool isMoving() const { return isPresent_ && state_ == State::Moving; }
    bool isIdle() const { return isPresent_ && state_ == State::Idle; }
    bool isPresent() const { return isPresent_; }
    /// No part of it is faster in this phase.
    double topSpeed() const { return std::abs(rate_) * (shape_->turns ? radiansPerDegree * shape_->arm : 1); }
    /// When it last set off or halted.
    double switchTime() const { return switchTime_; }
    double phaseEnd() const { return until_; }
    /// At time + later, if the phase at `time` went on that long. A small `later` is not lost in rounding.
    Pose poseAt(double time, double later = 0) const;
    /// Only how it moves in this phase, which is far quicker to tell than where it is.
    Pose poseWithoutPlacement() const;

    /// Starts the phase that the controls ask for. Returns whether the motion changed.
    bool steer(double time, const Controls& controls);
    /// Before it is first steered, takes up where the wall was before an edit.
    void carryOn(const Mover& old, double time);
    void setPresent(bool isPresent, double time);

private:
    enum class State : std::uint8_t { New, Moving, Idle };

    struct Shape {
        Id wall = 0;
        Motion motion;
        bool hasMotion = false;
        bool turns = false;
        double surfaceSpeed = 0;
        Decks decks;
        /// How far it can go, in degrees or units.
        double span = 0;
        Outline outline;
        ColliderSet pieces;
        Box range;
        /// No part of it is further from the pivot.
        double arm = 0;
    };

    double travelAt(double time, double later) const;
    double wantedRate(double travel, const Controls& controls) const;
    void enterState(double time);

    std::shared_ptr<const Shape> shape_;
    /// Null unless it is idle away from where it was drawn.
    std::shared_ptr<const ColliderSet> halted_;
    State state_ = State::New;
    bool isPresent_ = true;
    double switchTime_ = -infinity;
    /// The phase: from `travel_` at `since_`, at `rate_`, up to `until_`.
    double since_ = 0;
    double travel_ = 0;
    double rate_ = 0;
    double until_ = infinity;
};

}  // namespace carom
