#include "core/sim/parts/mover.h"

#include "core/sim/tolerances.h"

namespace carom {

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
        const Vec2 offCenter = drawn.center() - motion.pivot;
        const Vec2 farCorner = Vec2{std::abs(offCenter.x), std::abs(offCenter.y)} + 0.5 * drawn.size();
        shape.range = Box::around(motion.pivot, length(farCorner));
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

Pose Mover::poseAt(double time, double later) const {
    const Motion& motion = shape_->motion;
    const double travel = travelAt(time, later);
    if (!shape_->turns) {
        const Vec2 direction = normalized(motion.offset);
        return {Affine::translation(travel * direction), {}, rate_ * direction};
    }
    const double sense = motion.kind == Motion::Kind::Flipper && motion.angle < 0 ? -1 : 1;
    return {Affine::rotation(sense * travel, motion.pivot), motion.pivot, {}, sense * rate_ * radiansPerDegree};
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
