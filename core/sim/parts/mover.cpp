#include "core/sim/parts/mover.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

double toFarCorner(const Box& box, Vec2 point) {
    const Vec2 offCenter = box.center() - point;
    return length(Vec2{std::abs(offCenter.x), std::abs(offCenter.y)} + 0.5 * box.size());
}

double senseOf(const Motion& motion) {
    return motion.kind == Motion::Kind::Flipper && motion.angle < 0 ? -1 : 1;
}

}  // namespace

Mover::Mover(const Scene& scene, const Wall& wall) {
    Shape shape;
    shape.wall = wall.id;
    shape.motion = wall.motion.value_or(Motion{});
    const Motion& motion = shape.motion;
    shape.turns = motion.kind == Motion::Kind::Spin || motion.kind == Motion::Kind::Flipper;
    shape.span = motion.kind == Motion::Kind::Spin ? infinity
                 : shape.turns                     ? std::abs(motion.angle)
                                                   : length(motion.offset);
    appendColliders(scene, wall, shape.colliders);
    const Box drawn = wall.outline.bounds().widened(wall.thickness / 2 + tolerance::skin);
    if (shape.turns) {
        shape.range = Box::around(motion.pivot, toFarCorner(drawn, motion.pivot));
        for (const Collider& piece : shape.colliders) {
            shape.arm = std::max(shape.arm, toFarCorner(piece.bounds, motion.pivot) + piece.halfThickness);
        }
    } else {
        shape.range = drawn.with(Box{drawn.low + motion.offset, drawn.high + motion.offset});
    }
    shape_ = std::make_shared<const Shape>(std::move(shape));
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
            if (motion.control == Control::Left ? controls.left : controls.right) {
                return out;
            }
            return travel > 0 ? -std::abs(motion.returnSpeed.value_or(motion.speed)) : 0;
        case Motion::Kind::Paddle:
            return controls.left == controls.right ? 0 : controls.right ? out : back;
    }
    return 0;
}

bool Mover::steer(double time, const Controls& controls) {
    const double travel = travelAt(time, 0);
    const double rate = wantedRate(travel, controls);
    if (rate == rate_ && time < until_) {
        return false;
    }
    since_ = time;
    travel_ = travel;
    rate_ = rate;
    until_ = infinity;
    if (rate != 0 && shape_->span < infinity) {
        // A phase too short to show in the time would never let the clock go on.
        until_ = std::max(time + ((rate > 0 ? shape_->span : 0) - travel) / rate, std::nextafter(time, infinity));
    }
    return true;
}

void Mover::carryOn(const Mover& old, double time) {
    const auto shape = shape_;
    if (shape->motion == old.shape_->motion) {
        *this = old;
        shape_ = shape;
    } else if (shape->motion.kind == old.shape_->motion.kind) {
        since_ = time;
        travel_ = std::min(old.travelAt(time, 0), shape->span);
    }
}

void Mover::noticeClearance(Id ball, Vec2 center, double radius, double time) {
    const Vec2 local = poseAt(time).toWall(center);
    const auto isClearOf = [&](const Collider& piece) {
        return piece.nearest(local).distance > piece.reach(radius) + tolerance::crushGap;
    };
    if (std::ranges::all_of(colliders(), isClearOf)) {
        std::erase(crushed_, ball);
    }
}

}  // namespace carom
