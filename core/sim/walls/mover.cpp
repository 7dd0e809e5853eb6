#include "core/sim/walls/mover.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/scene/parts.h"

namespace carom {
namespace {

/// A shuttle is slowed so that a stroke takes this many seconds at least, since each is an event.
constexpr double shortestStroke = 1e-4;

double toFarCorner(const Box& box, Vec2 point) {
    const Vec2 offCenter = box.center() - point;
    return length(Vec2{std::abs(offCenter.x), std::abs(offCenter.y)} + 0.5 * box.size());
}

double senseOf(const Motion& motion) {
    return motion.kind == Motion::Kind::Flipper && motion.angle < 0 ? -1 : 1;
}

}  // namespace

Box Mover::rangeOf(const Wall& wall) {
    const Box drawn = wall.outline.bounds().widened(wall.thickness / 2);
    if (!wall.motion || drawn.isEmpty()) {
        return drawn;
    }
    const Motion& motion = *wall.motion;
    return turnsOnPivot(motion) ? Box::around(motion.pivot, toFarCorner(drawn, motion.pivot))
                                : drawn.with(Box{drawn.low + motion.offset, drawn.high + motion.offset});
}

Mover::Mover(const Scene& scene, const Wall& wall, float unit) {
    Shape shape;
    shape.wall = wall.id;
    shape.motion = wall.motion.value_or(Motion{Motion::Kind::Shuttle});
    shape.hasMotion = wall.motion.has_value();
    shape.surfaceSpeed = wall.surfaceSpeed;
    shape.decks = wall.decks;
    Motion& motion = shape.motion;
    shape.turns = turnsOnPivot(motion);
    shape.span = motion.kind == Motion::Kind::Spin ? infinity
                 : shape.turns                     ? std::abs(motion.angle)
                                                   : length(motion.offset);
    if (motion.kind == Motion::Kind::Shuttle) {
        const bool hasTrack = shape.span > tolerance::slack * unit;
        motion.speed = hasTrack ? std::min(std::abs(motion.speed), shape.span / shortestStroke) : 0;
    }
    shape.outline = wall.outline;
    std::vector<Collider> colliders;
    appendColliders(scene, wall, unit, colliders);
    shape.pieces = ColliderSet(std::move(colliders));
    shape.range = rangeOf(wall).widened(2 * tolerance::skin * unit);
    for (const Collider& piece : shape.pieces.colliders) {
        shape.arm = std::max(shape.arm, toFarCorner(piece.bounds, motion.pivot) + piece.reach(0));
    }
    shape_ = std::make_shared<const Shape>(std::move(shape));
}

bool Mover::followsKeys() const {
    return shape_->motion.kind == Motion::Kind::Flipper || shape_->motion.kind == Motion::Kind::Paddle;
}

double Mover::distanceTo(Vec2 point, double within, double time) const {
    const Vec2 local = poseAt(time).toWall(point);
    double least = within;
    shape_->pieces.tree.bvh().query(Box::around(local, within), [&](std::uint32_t index) {
        const Collider& piece = shape_->pieces.colliders[index];
        least = std::min(least, piece.nearest(local).distance - piece.halfThickness);
    });
    return least;
}

bool Mover::encloses(Vec2 point, double time) const {
    const Outline& outline = shape_->outline;
    return (outline.closed || outline.circle) && outline.encloses(poseAt(time).toWall(point));
}

double Mover::travelAt(double time, double later) const {
    if (time >= until_) {
        return rate_ > 0 ? shape_->span : 0;
    }
    return travel_ + rate_ * (time - since_ + later);
}

double Mover::clearanceAt(Vec2 point) const {
    return shape_->turns ? distance(point, shape_->motion.pivot) - shape_->arm
                         : distance(point, shape_->range.nearestTo(point));
}

Pose Mover::poseAt(double time, double later) const {
    const Motion& motion = shape_->motion;
    const double travel = travelAt(time, later);
    Pose pose = poseWithoutPlacement();
    pose.placement = shape_->turns ? Affine::rotation(senseOf(motion) * travel, motion.pivot)
                                   : Affine::translation(travel * normalized(motion.offset));
    return pose;
}

Pose Mover::poseWithoutPlacement() const {
    const Motion& motion = shape_->motion;
    return shape_->turns ? Pose{.pivot = motion.pivot, .spin = senseOf(motion) * rate_ * radiansPerDegree}
                         : Pose{.velocity = rate_ * normalized(motion.offset)};
}

double Mover::wantedRate(double travel, const Controls& controls) const {
    const Motion& motion = shape_->motion;
    const double out = travel < shape_->span ? std::abs(motion.speed) : 0;
    const double back = travel > 0 ? -std::abs(motion.speed) : 0;
    switch (motion.kind) {
        case Motion::Kind::Spin:
            return motion.speed;
        case Motion::Kind::Shuttle:
            return out == 0 || (rate_ < 0 && back != 0) ? back : out;
        case Motion::Kind::Flipper:
            if (controls.isHeld(motion.control)) {
                return out;
            }
            return travel > 0 ? -std::abs(motion.returnSpeed.value_or(motion.speed)) : 0;
        case Motion::Kind::Paddle:
            if (controls.isHeld(Control::Left) == controls.isHeld(Control::Right)) {
                return 0;
            }
            return controls.isHeld(Control::Right) ? out : back;
    }
    return 0;
}

bool Mover::steer(double time, const Controls& controls) {
    const double travel = travelAt(time, 0);
    const double rate = wantedRate(travel, controls);
    const bool changes = rate != rate_ || time >= until_;
    if (changes) {
        since_ = time;
        travel_ = travel;
        rate_ = rate;
        until_ = infinity;
        if (rate != 0 && shape_->span < infinity) {
            // A phase too short to show in the time would never let the clock go on.
            until_ = std::max(time + ((rate > 0 ? shape_->span : 0) - travel) / rate, std::nextafter(time, infinity));
        }
    }
    enterState(time);
    return changes;
}

void Mover::enterState(double time) {
    const State old = std::exchange(state_, rate_ != 0 || surfaceSpeed() != 0 ? State::Moving : State::Idle);
    if (state_ == old) {
        return;
    }
    switchTime_ = old == State::New || !isPresent_ ? switchTime_ : time;
    halted_.reset();
    if (state_ == State::Idle && travel_ != 0) {
        const Affine placement = poseAt(time).placement;
        const auto placed = [&](const Collider& piece) { return piece.placed(placement); };
        halted_ = std::make_shared<const ColliderSet>(valuesOf(shape_->pieces.colliders, placed));
    }
}

void Mover::carryOn(const Mover& old, double time) {
    if (shape_->motion == old.shape_->motion) {
        since_ = old.since_;
        travel_ = old.travel_;
        rate_ = old.rate_;
        until_ = old.until_;
    } else if (shape_->motion.kind == old.shape_->motion.kind) {
        since_ = time;
        travel_ = std::min(old.travelAt(time, 0), shape_->span);
    }
}

void Mover::setPresent(bool isPresent, double time) {
    isPresent_ = isPresent;
    switchTime_ = isPresent ? time : switchTime_;
}

}  // namespace carom
