#include "core/players/briefing.h"

#include "core/analysis/shot_runner.h"
#include "core/stage/level_parts.h"

namespace carom::players {
namespace {

Scene withoutGame(Scene scene) {
    scene.inputs.clear();
    return scene;
}

double periodOf(const std::optional<Motion>& motion) {
    const bool repeats = motion && motion->speed != 0 && motion->kind <= Motion::Kind::Shuttle;
    return repeats ? (motion->kind == Motion::Kind::Spin ? 360 : 2 * length(motion->offset)) / std::abs(motion->speed)
                   : 0;
}

double longestPeriodOf(const Scene& level) {
    double period = 0;
    for (const Wall& wall : level.walls) {
        period = std::max(period, periodOf(wall.motion));
    }
    for (const Zone& zone : level.zones) {
        period = std::max(period, periodOf(zone.motion));
    }
    for (const Launcher& launcher : level.launchers) {
        period = std::max({period, launcher.delay, launcher.isPlayers() ? 0 : launcher.interval});
    }
    for (const Rule& rule : level.rules) {
        // Twice, for a rule that toggles.
        period = std::max(period, rule.when == Rule::When::Every ? 2 * rule.seconds : 0);
        for (const Action& action : rule.actions) {
            period = std::max(period, action.after.seconds);
        }
    }
    return std::min(period, longestGameSeconds);
}

}  // namespace

std::optional<Bat> Bat::of(const Wall& wall) {
    if (!wall.motion || wall.motion->kind < Motion::Kind::Flipper || wall.motion->speed == 0) {
        return std::nullopt;
    }
    Bat bat{wall.id, *wall.motion, wall.decks, Mover::rangeOf(wall), wall.motion->pivot};
    const std::vector<Vec2> points = flattened(wall.outline, wall.outline.bounds().longerSide() / 200);
    if (bat.isFlipper()) {
        bat.tip = std::ranges::max(points, {}, [&](Vec2 point) { return distance(point, bat.heel); });
    } else {
        const auto [first, last] = std::ranges::minmax(points, {}, [&](Vec2 at) { return dot(at, bat.motion.offset); });
        bat.heel = first;
        bat.tip = last;
    }
    return bat;
}

Briefing::Briefing(const Scene& scene)
    : level(withoutGame(scene)),
      start(level),
      bounds(playBounds(level)),
      objective(Objective::of(level)),
      period(longestPeriodOf(level)) {
    const auto parts = stage::LevelParts::of(level);
    // As on the stage, where a ball that lies on a flipper is not meant to be putted.
    mayPutt = parts.mayPutt && (parts.putts || !parts.hasHalves());
    countsPutts = parts.putts || (parts.isPutted() && !level.balls.empty());
    for (const Wall& wall : level.walls) {
        if (const std::optional<Bat> bat = level.isSimulated(wall) ? Bat::of(wall) : std::nullopt) {
            bats.push_back(*bat);
        }
    }
    for (const Control control :
         {Control::Launch, Control::Action, Control::Left, Control::Right, Control::NudgeLeft, Control::NudgeRight}) {
        if (parts.hears(control) || (control == Control::Launch && parts.launches())) {
            keys.push_back(control);
        }
    }
    hearsLaunch = parts.hears(Control::Launch);
    const bool hearsKeys = std::ranges::any_of(keys, [&](Control key) { return parts.hears(key); });
    keepsHandsBusy = (hearsKeys && (bats.empty() || countsPutts)) || (parts.aims && !parts.firesAimed);
}

double Briefing::hardestPuttOf(const BallSample& ball) const {
    const Launcher* launcher = level.launchers.find(ball.origin.launcher);
    const Ball* pattern = launcher ? &launcher->ball : level.balls.find(ball.id);
    // The stage allows twice the size of what it shows.
    return mayPutt && pattern ? std::min(pattern->puttSpeed.value_or(1.5 * bounds.longerSide()), level.world.maxSpeed)
                              : 0;
}

}  // namespace carom::players
