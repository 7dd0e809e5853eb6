#include "core/stage/camera.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace carom::stage {
namespace {

/// The share of its way that the view makes good in a second, as a rate.
constexpr double followRate = 5;
/// A ball gets no further ahead of the view's centre than this share of the view.
constexpr double longestLead = 0.3;

Box withSomeSize(const Box& level) {
    if (level.isEmpty()) {
        return {{0, 0}, {800, 600}};
    }
    const double least = level.longerSide() > 0 ? level.longerSide() / 16 : 100;
    return level.with(Box::around(level.center(), least));
}

}  // namespace

Camera::Camera(const Box& level, std::optional<double> follow)
    : bounds_(withSomeSize(level)), follow_(follow > 0.0 ? follow : std::nullopt) {}

double Camera::scaleIn(Vec2 field) const {
    field = {std::max(field.x, 1.0), std::max(field.y, 1.0)};
    return follow_ ? std::min(field.x, field.y) / *follow_
                   : std::min(field.x / bounds_.size().x, field.y / bounds_.size().y);
}

std::optional<Vec2> Camera::subjectOf(const Take& take) {
    // The one that is nearest to being lost, where there is a way down. Else it stays with its ball while that moves.
    const Vec2 down = take.level().world.gravity;
    const auto merit = [&](const BallSample& ball) {
        return std::tuple(!ball.held && !ball.resting, dot(ball.position, down), ball.id == ball_);
    };
    if (const auto best = std::ranges::max_element(take.balls(), {}, merit); best != take.balls().end()) {
        ball_ = best->id;
        if (!best->held) {
            return best->position;
        }
    }
    for (const LauncherReadiness& ready : take.game().readyLaunchers) {
        if (const Launcher* launcher = take.level().launchers.find(ready.launcher); launcher && ready.isLoaded) {
            return launcher->position;
        }
    }
    const std::optional<BallSample> held = take.simulation().ball(ball_);
    return held ? std::optional(held->position) : std::nullopt;
}

void Camera::advance(const Take& take, std::optional<Vec2> wanted, double seconds) {
    if (!follow_) {
        return;
    }
    const Id before = ball_;
    const std::optional<Vec2> subject = subjectOf(take);
    const Vec2 target = wanted.value_or(subject.value_or(center_.value_or(bounds_.center())));
    const Vec2 from = center_.value_or(target);
    // It keeps up with any speed, but glides to another ball and after a jump.
    const double lead = longestLead * *follow_;
    const double allowed =
        std::max(lead, distance(from, before == ball_ && distance(target, subject_) < lead ? subject_ : target));
    const Vec2 behind = std::exp(-followRate * seconds) * (from - target);
    center_ = target + std::min(length(behind), allowed) * normalized(behind);
    subject_ = target;
}

Affine Camera::placementIn(const Box& field) const {
    const double scale = scaleIn(field.size());
    // It shows nothing beyond the level while it has the choice.
    const Vec2 spare = 0.5 * (bounds_.size() - field.size() / scale);
    const Vec2 reach{std::max(spare.x, 0.0), std::max(spare.y, 0.0)};
    const Vec2 center =
        Box{bounds_.center() - reach, bounds_.center() + reach}.nearestTo(center_.value_or(bounds_.center()));
    return {{scale, 0}, {0, scale}, field.center() - scale * center};
}

}  // namespace carom::stage
