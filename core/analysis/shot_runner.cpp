#include "core/analysis/shot_runner.h"

#include "core/sim/walls/wall_set.h"

namespace carom {
namespace {

/// A shot is looked at this often, at even times. One that stays on the spot for the last few looks is stuck.
constexpr int looksAtShot = 64;
constexpr int looksOnTheSpot = 8;
/// In less time than this, a ball that is under way may not leave its spot either.
constexpr double leastSecondsOnTheSpot = 0.25;
/// The spot is the ball's radius wide, or at least this share of the level.
constexpr double spotShare = 0.002;
constexpr std::uint64_t eventsBetweenStops = 2000;

/// The level of a shot from `source`, without the balls that cannot affect it.
Scene levelForShots(const Scene& scene, Id source) {
    std::optional<Scene> level = sceneOfShot(scene, entryOf(scene, {source}));
    if (!level) {
        throw std::invalid_argument(std::to_string(source) + " is no launcher or ball in play");
    }
    if (ballsAreIndependent(scene, scene.world.ballsCollide)) {
        Scene alone = *level;
        alone.balls.removeIf([&](const Ball& ball) { return ball.id != source; });
        // In a small level they may still set the tolerances.
        if (unitOf(alone) == unitOf(*level)) {
            return alone;
        }
    }
    return std::move(*level);
}

}  // namespace

Box playBounds(const Scene& scene) {
    Box bounds;
    double radius = 0;
    const auto add = [&](const Object& object, const Box& box, double ballRadius = 0) {
        if (scene.isSimulated(object)) {
            bounds = bounds.with(box);
            radius = std::max(radius, ballRadius);
        }
    };
    for (const Wall& wall : scene.walls) {
        add(wall, Mover::rangeOf(wall));
    }
    for (const Zone& zone : scene.zones) {
        add(zone, zone.outline.bounds());
    }
    for (const Ball& ball : scene.balls) {
        add(ball, Box::around(ball.position, ball.radius), ball.radius);
    }
    for (const Launcher& launcher : scene.launchers) {
        add(launcher, Box::around(launcher.position), launcher.ball.radius);
    }
    return bounds.widened(radius + unitOf(scene));
}

/// One shot under way.
class ShotRunner::Run {
public:
    Run(const ShotRunner& runner, const Expectation& shot, std::uint64_t mostEvents, const std::stop_token& stop,
        const ShotWatcher& watcher)
        : runner_(runner),
          simulation_(runner.start_),
          mostEvents_(mostEvents),
          stop_(stop),
          watcher_(watcher),
          nextSample_(watcher.firstSample),
          end_{.position = runner.origin_} {
        simulation_.setScript(scriptOf(runner.scene_, shot));
        if (watcher.hit) {
            simulation_.trackWallContacts(runner.ball_);
        }
    }

    ShotEnd until(double seconds) {
        double radius = 0;
        bool isStill = true;
        for (int look = 1; look <= looksAtShot && !end_.cutShort; ++look) {
            end_.cutShort = !sampleUntil(seconds * look / looksAtShot);
            end_.time = simulation_.time();
            const std::optional<BallSample> ball = simulation_.ball(runner_.ball_);
            if (ball) {
                end_.position = ball->position;
                radius = ball->radius;
                isStill = ball->resting;
            }
            if (ball ? endsInPlay(*ball) : hasMetFate()) {
                end_.cutShort = false;
                return end_;
            }
            visited_ = (look > looksAtShot - looksOnTheSpot ? visited_ : Box{}).with(end_.position);
        }
        const double spot = std::max(radius, spotShare * length(runner_.bounds_.size()));
        const bool isTrapped = !end_.cutShort && seconds * looksOnTheSpot / looksAtShot >= leastSecondsOnTheSpot &&
                               length(visited_.size()) <= spot;
        end_.kind = isStill || isTrapped ? ShotEnd::Kind::Stuck : ShotEnd::Kind::Moving;
        return end_;
    }

private:
    bool advanceTo(double time) {
        while (!simulation_.advanceTo(time, listener_, eventsBetweenStops)) {
            if (simulation_.eventCount() >= mostEvents_ || stop_.stop_requested()) {
                return false;
            }
        }
        return true;
    }

    bool sampleUntil(double time) {
        for (; nextSample_ < time; nextSample_ += watcher_.sampleStep) {
            if (!advanceTo(nextSample_)) {
                return false;
            }
            if (const std::optional<BallSample> ball = simulation_.ball(runner_.ball_); ball && !ball->resting) {
                watcher_.sample(ball->position);
            }
        }
        return advanceTo(time) && simulation_.eventCount() < mostEvents_ && !stop_.stop_requested();
    }

    void notice(const Impact& impact) {
        if (impact.ball == runner_.ball_) {
            visited_ = visited_.with(impact.position);
            if (watcher_.hit && !impact.otherIsBall) {
                watcher_.hit(impact.other);
            }
        }
    }

    void notice(const ZoneEntry& entry) {
        if (entry.ball == runner_.ball_ && entry.removesBall()) {
            fate_ = entry;
        }
    }

    bool endsInPlay(const BallSample& ball) {
        const bool hasEscaped = runner_.hasEscaped(ball);
        end_.kind = hasEscaped ? ShotEnd::Kind::Escaped : ShotEnd::Kind::Stuck;
        return hasEscaped || runner_.restsForGood(simulation_, ball);
    }

    /// A ball that is not in play may also be waiting in a launcher that is blocked.
    bool hasMetFate() {
        if (!fate_) {
            return false;
        }
        end_.kind = fate_->kind == Zone::Kind::Goal ? ShotEnd::Kind::Goal : ShotEnd::Kind::Drain;
        end_.zone = fate_->zone;
        end_.time = fate_->time;
        return true;
    }

    const ShotRunner& runner_;
    Simulation simulation_;
    std::uint64_t mostEvents_;
    const std::stop_token& stop_;
    const ShotWatcher& watcher_;
    EventListener listener_{[this](const Impact& impact) { notice(impact); },
                            [this](const ZoneEntry& entry) { notice(entry); },
                            [this](const WallTouch& touch) { watcher_.hit(touch.wall); }};
    std::optional<ZoneEntry> fate_;
    double nextSample_;
    Box visited_;
    ShotEnd end_;
};

ShotRunner::ShotRunner(const Scene& scene, Id source)
    : scene_(levelForShots(scene, source)),
      start_(scene_),
      source_(source),
      ball_(scene_.launchers.empty() ? source : scene_.nextId()),
      origin_(scene_.launchers.empty() ? scene_.balls.find(source)->position : scene_.launchers[0].position),
      bounds_(playBounds(scene)) {
    for (const Wall& wall : scene_.walls) {
        if (wall.motion && scene_.isSimulated(wall) &&
            (wall.motion->kind == Motion::Kind::Spin || wall.motion->kind == Motion::Kind::Shuttle)) {
            stirrers_.emplace_back(scene_, wall);
        }
    }
}

std::optional<ShotEnd> ShotRunner::follow(const Expectation& shot, double seconds, std::uint64_t mostEvents,
                                          const std::stop_token& stop, const ShotWatcher& watcher) const {
    const ShotEnd end = Run(*this, shot, mostEvents, stop, watcher).until(seconds);
    return stop.stop_requested() ? std::nullopt : std::optional(end);
}

bool ShotRunner::hasEscaped(const BallSample& ball) const {
    const auto leavesAlong = [&](double Vec2::*axis) {
        const double place = ball.position.*axis;
        const double outwards = place > bounds_.high.*axis ? 1 : place < bounds_.low.*axis ? -1 : 0;
        return outwards != 0 && outwards * ball.velocity.*axis >= 0 && outwards * scene_.world.gravity.*axis >= 0;
    };
    return leavesAlong(&Vec2::x) || leavesAlong(&Vec2::y);
}

bool ShotRunner::restsForGood(const Simulation& simulation, const BallSample& ball) const {
    const auto staysPut = [&](const BallSample& each) {
        const auto passesBy = [&](const Mover& mover) {
            return mover.clearanceAt(each.position) > (1 + tolerance::pinchShare) * each.radius;
        };
        return each.resting && std::ranges::all_of(stirrers_, passesBy);
    };
    return staysPut(ball) && std::ranges::all_of(simulation.balls(), staysPut);
}

}  // namespace carom
