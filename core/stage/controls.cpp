#include "core/stage/controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::stage {
namespace {

/// Degrees a second.
constexpr double fastestCannonTurn = 100;
constexpr double fastestCueTurn = 150;
/// A paddle that is this near to the pointer stays, which keeps a trembling hand out of the recording.
constexpr double paddleSlackPixels = 2;

/// How far the first paddle in play has to go along its way to be level with a point, and its speed.
struct PaddleGap {
    double length = 0;
    double speed = 0;
};

std::optional<PaddleGap> paddleGapAmong(const Take& take, const auto& objects, const std::vector<WallPose>& poses,
                                        Vec2 point) {
    for (const WallPose& pose : poses) {
        const auto* object = objects.find(pose.wall);
        if (object && object->motion && object->motion->kind == Motion::Kind::Paddle && object->motion->speed != 0 &&
            take.simulation().isEnabled(pose.wall)) {
            const Motion& motion = *object->motion;
            const Vec2 way = normalized(motion.offset);
            const double wanted = dot(point - object->outline.bounds().center(), way);
            return PaddleGap{std::clamp(wanted, 0.0, length(motion.offset)) - dot(pose.placement.origin, way),
                             std::abs(motion.speed)};
        }
    }
    return std::nullopt;
}

}  // namespace

PlayerControls::PlayerControls(Take& take, const LevelParts& parts, double reach)
    : take_(take),
      parts_(parts),
      cannons_(take),
      putter_(take, parts, reach),
      turning_(parts.aims ? fastestCannonTurn : fastestCueTurn) {}

void PlayerControls::setKey(Control control, bool down) {
    if (std::exchange(keys_.at(static_cast<std::size_t>(control)), down) == down) {
        return;
    }
    if (control <= Control::Right) {
        if (std::exchange(paddleGoal_, {})) {
            follow(control == Control::Left ? Control::Right : Control::Left);
        }
        const auto turns = [this](Control side) {
            return isKeyDown(side) && std::ranges::count(take_.game().disabledControls, side) == 0 ? 1 : 0;
        };
        turn(turning_.setWay(turns(Control::Right) - turns(Control::Left)));
    } else if (control == parts_.puttControl() && down) {
        putter_.startSwing();
    } else if (control == parts_.puttControl() && putter_.isSwinging()) {
        putter_.release();
    } else if (control == Control::Action && down && !parts_.hears(control)) {
        putter_.takeNextBall();
    }
    // A key that only aims is no part of the game.
    const bool isHeard = control == Control::Launch ? parts_.launches() : parts_.hears(control);
    if (isHeard || !(parts_.isPutted() || (parts_.aims && control <= Control::Right))) {
        follow(control);
    }
}

void PlayerControls::turn(double degrees) {
    putter_.isReady() ? putter_.turn(degrees) : cannons_.turn(degrees);
}

void PlayerControls::follow(Control control) {
    send(control, isKeyDown(control) || std::ranges::count(grips_, std::optional(control), &Grip::control) > 0);
}

void PlayerControls::send(Control control, bool down) {
    if (control == Control::Launch && down != take_.isHeld(control) && (down || parts_.plungers)) {
        cannons_.record();
    }
    take_.setKey(control, down);
}

void PlayerControls::point(const Pointer& pointer, const look::View& view, std::optional<Control> pad) {
    const bool moves = pointer.phase == Pointer::Phase::Move;
    const auto grip = std::ranges::find_if(grips_, [&](const Grip& each) {
        return each.pointer.id == pointer.id && each.pointer.isTouch == pointer.isTouch &&
               (moves || each.pointer.isSecondary == pointer.isSecondary);
    });
    if (grip == grips_.end()) {
        if (pointer.phase == Pointer::Phase::Down) {
            press(pointer, view, pad);
        } else if (moves && !pointer.isTouch && lastPixel_ != pointer.position) {
            steer(pointer.position, view);
        }
        return;
    }
    if (grip->job == Grip::Job::Putts) {
        putter_.drag(pointer.position, view);
    } else if (grip->job == Grip::Job::Steers && pointer.phase != Pointer::Phase::Cancel) {
        steer(pointer.position, view);
    }
    if (pointer.phase == Pointer::Phase::Up || pointer.phase == Pointer::Phase::Cancel) {
        const Grip lifted = *grip;
        grips_.erase(grip);
        lift(lifted, pointer.phase == Pointer::Phase::Up);
    }
}

void PlayerControls::press(const Pointer& pointer, const look::View& view, std::optional<Control> pad) {
    Grip grip{pointer};
    if (pointer.isSecondary) {
        if (putter_.drop() || !parts_.hasHalves()) {
            return;
        }
        hasTwoButtons_ = true;
        grip.control = Control::Right;
    } else if (pad) {
        grip.control = pad;
    } else if (std::ranges::count(grips_, Grip::Job::Putts, &Grip::job) == 0 && putter_.grab(pointer.position, view)) {
        grip.job = Grip::Job::Putts;
    } else {
        grip.job = Grip::Job::Steers;
        steer(pointer.position, view);
        if (parts_.hasHalves()) {
            const bool isLeft = (hasTwoButtons_ && !pointer.isTouch) || pointer.position.x < view.size.x / 2;
            grip.control = isLeft ? Control::Left : Control::Right;
        } else if (parts_.launchesAnywhere() &&
                   (!pointer.isTouch || parts_.plungers || !(parts_.aims || parts_.paddles))) {
            grip.control = Control::Launch;
        }
    }
    grips_.push_back(grip);
    if (grip.control) {
        follow(*grip.control);
    }
}

void PlayerControls::lift(const Grip& grip, bool isMeant) {
    if (grip.control) {
        follow(*grip.control);
    } else if (grip.job == Grip::Job::Putts && isMeant) {
        putter_.release();
    } else if (grip.job == Grip::Job::Putts) {
        putter_.drop();
    } else if (isMeant && parts_.launchesAnywhere()) {
        // A finger cannot aim before it is down, so it launches when it is lifted.
        send(Control::Launch, true);
        follow(Control::Launch);
    }
}

void PlayerControls::steer(Vec2 pixel, const look::View& view) {
    lastPixel_ = pixel;
    cannons_.pointAt(view.placement.inverse().map(pixel));
    if (parts_.paddles && !isKeyDown(Control::Left) && !isKeyDown(Control::Right)) {
        paddleGoal_ = pixel;
    }
}

void PlayerControls::letGo() {
    keys_ = {};
    grips_.clear();
    paddleGoal_.reset();
    putter_.drop();
    turning_.setWay(0);
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        follow(static_cast<Control>(i));
    }
}

void PlayerControls::movePaddle(double seconds, const look::View& view) {
    if (!paddleGoal_) {
        return;
    }
    const Vec2 point = view.placement.inverse().map(*paddleGoal_);
    std::optional<PaddleGap> found = paddleGapAmong(take_, take_.level().walls, take_.game().movingWalls, point);
    found = found ? found : paddleGapAmong(take_, take_.level().zones, take_.game().movingZones, point);
    const PaddleGap gap = found.value_or(PaddleGap{});
    const Control towards = gap.length > 0 ? Control::Right : Control::Left;
    const bool moves = std::abs(gap.length) * view.placement.meanScale() > paddleSlackPixels;
    take_.setKey(gap.length > 0 ? Control::Left : Control::Right, false);
    take_.setKey(towards, moves);
    // It lets go within the frame, so that the paddle stops on the spot and does not tremble round it.
    if (moves && std::abs(gap.length) < gap.speed * seconds) {
        take_.setKey(towards, false, std::abs(gap.length) / gap.speed);
    }
}

void PlayerControls::advance(double seconds, const look::View& view) {
    if (const double degrees = turning_.advance(seconds); degrees != 0) {
        turn(degrees);
    }
    putter_.advance(seconds);
    cannons_.advance();
    movePaddle(seconds, view);
}

void PlayerControls::drawAim(Sketch& sketch, const Palette& palette, const Affine& placement) const {
    drawPreview(sketch, palette, placement, cannons_.preview());
    putter_.draw(sketch, palette, placement);
}

}  // namespace carom::stage
