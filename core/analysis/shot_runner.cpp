#include "core/analysis/shot_runner.h"

#include "core/scene/groups.h"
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
        Wall border;
        border.outline = zone.outline;
        border.motion = zone.motion;
        add(zone, Mover::rangeOf(border));
    }
    for (const Rule& rule : scene.rules) {
        for (const Action& action : rule.actions) {
            bounds = action.at.point ? bounds.with(*action.at.point) : bounds;
        }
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
          begin_(shot.time),
          nextSample_(begin_ + watcher.firstSample),
          ball_(runner.ball_),
          end_{.position = runner.origin_} {
        simulation_.setScript(scriptOf(runner.scene_, shot));
        if (ball_ == 0) {
            advanceTo(0);
        }
        track();
    }

    ShotEnd until(double seconds) {
        double radius = 0;
        bool isStill = true;
        for (int look = 1; look <= looksAtShot && !end_.cutShort; ++look) {
            end_.cutShort = !sampleUntil(begin_ + seconds * look / looksAtShot);
            end_.time = simulation_.time();
            const std::optional<BallSample> ball = simulation_.ball(ball_);
            if (ball) {
                radius = ball->radius;
                isStill = ball->resting;
                lookAt(*ball);
            }
            if (hasGameEnded() || (ball ? endsInPlay(*ball) : endsOutOfPlay())) {
                end_.cutShort = false;
                return end_;
            }
            visited_ = (look > looksAtShot - looksOnTheSpot ? visited_ : Box{}).with(end_.position);
        }
        if (takeFate() || end_.kind == ShotEnd::Kind::Escaped) {
            end_.cutShort = false;
            return end_;
        }
        const double spot = std::max(radius, spotShare * length(runner_.bounds_.size()));
        const bool isTrapped = !end_.cutShort && seconds * looksOnTheSpot / looksAtShot >= leastSecondsOnTheSpot &&
                               length(visited_.size()) <= spot;
        if (busyUntil_ > end_.time || (end_.kind != ShotEnd::Kind::Held && !isStill && !isTrapped)) {
            end_.kind = ShotEnd::Kind::Moving;
        } else if (end_.kind != ShotEnd::Kind::Held) {
            end_.kind = ShotEnd::Kind::Stuck;
        }
        return end_;
    }

    /// After until(), tells what became of the other balls.
    void followOthers(double seconds) {
        const auto hasEnded = [&](const BallSample& ball) { return ball.resting || runner_.hasEscaped(ball); };
        std::vector<BallSample> balls = simulation_.balls();
        for (bool goesOn = true; goesOn && !std::ranges::all_of(balls, hasEnded); balls = simulation_.balls()) {
            const double next = std::min(simulation_.time() + seconds / looksAtShot, begin_ + seconds);
            goesOn = simulation_.outcome() == Outcome::Playing && advanceTo(next) && next < begin_ + seconds &&
                     simulation_.eventCount() < mostEvents_;
        }
        for (const BallSample& ball : balls) {
            const Ball* placed = runner_.scene_.balls.find(ball.id);
            if (ball.id != ball_ && (!placed || placed->position != ball.position)) {
                using Kind = ShotEnd::Kind;
                const Kind kind = ball.held                  ? Kind::Held
                                  : runner_.hasEscaped(ball) ? Kind::Escaped
                                  : ball.resting             ? Kind::Stuck
                                                             : Kind::Moving;
                watcher_.otherEnded({.kind = kind, .time = simulation_.time(), .position = ball.position});
            }
        }
    }

private:
    struct Fate {
        ShotEnd::Kind kind = ShotEnd::Kind::Goal;
        Id zone = 0;
        double time = 0;
    };

    void track() {
        if (watcher_.hit && tracked_ != ball_) {
            simulation_.trackWallContacts(tracked_ = ball_);
        }
    }

    bool advanceTo(double time) {
        while (!simulation_.advanceTo(time, listener_, eventsBetweenStops)) {
            if (simulation_.eventCount() >= mostEvents_ || stop_.stop_requested()) {
                return false;
            }
        }
        track();
        return true;
    }

    bool sampleUntil(double time) {
        for (; nextSample_ < time; nextSample_ += watcher_.sampleStep) {
            if (!advanceTo(nextSample_)) {
                return false;
            }
            if (const std::optional<BallSample> ball = simulation_.ball(ball_); ball && !ball->resting) {
                watcher_.sample(ball->position);
            }
        }
        return advanceTo(time) && simulation_.eventCount() < mostEvents_ && !stop_.stop_requested();
    }

    void notice(const Impact& impact) {
        if (impact.ball == ball_) {
            visited_ = visited_.with(impact.position);
            if (watcher_.hit && !impact.otherIsBall) {
                watcher_.hit(impact.other);
            }
        }
    }

    void noteFate(Id ball, const Fate& fate) {
        if (ball == ball_) {
            fate_ = fate;
        } else if (watcher_.otherEnded) {
            watcher_.otherEnded({fate.kind, fate.zone, fate.time});
        }
    }

    void notice(const ZoneEntry& entry) {
        if (entry.removesBall()) {
            const bool isGoal = entry.kind == Zone::Kind::Goal;
            noteFate(entry.ball, {isGoal ? ShotEnd::Kind::Goal : ShotEnd::Kind::Drain, entry.zone, entry.time});
        }
    }

    void notice(const Removal& removal) { noteFate(removal.ball, {ShotEnd::Kind::Removed, 0, removal.time}); }

    void notice(const Launch& launch) {
        ball_ = ball_ == 0 && launch.launcher == runner_.source_ ? launch.ball : ball_;
    }

    void notice(const Firing& firing) {
        const bool isOwn = ball_ != 0 && firing.ball == ball_;
        for (const Action& action : runner_.scene_.rules.find(firing.rule)->actions) {
            const bool isOnBall = action.target.isSet() ? runner_.mayName(action.target) : isOwn;
            if (action.actsOnBalls() && isOnBall) {
                busyUntil_ = std::max(busyUntil_, firing.time + action.after.seconds);
            }
            if (action.kind == Action::Kind::Win && isOwn && firing.cause.when == Rule::When::Enter && !cup_) {
                const bool isDrain = runner_.scene_.zones.find(firing.cause.object)->kind == Zone::Kind::Drain;
                cup_ = {isDrain ? ShotEnd::Kind::Drain : ShotEnd::Kind::Goal, firing.cause.object, firing.time};
                busyUntil_ = std::max(busyUntil_, firing.time + action.after.seconds);
            }
        }
        if (watcher_.fired) {
            watcher_.fired(firing.rule);
        }
    }

    void lookAt(const BallSample& ball) {
        end_.position = ball.position;
        end_.deck = ball.deck;
        // The end of the game stops every ball where it is.
        const bool isOver = simulation_.outcome() != Outcome::Playing;
        const bool isOutside = isOver ? end_.kind == ShotEnd::Kind::Escaped && !runner_.bounds_.contains(ball.position)
                                      : !ball.held && runner_.hasEscaped(ball);
        end_.kind = isOutside ? ShotEnd::Kind::Escaped : ball.held ? ShotEnd::Kind::Held : ShotEnd::Kind::Stuck;
        // A ball that has come back only to wait for the player is still known by where it went.
        if ((!ball.held || isOver) && (!ball.resting || ball.position != runner_.origin_)) {
            fate_.reset();
        }
    }

    bool takeFate() {
        if (fate_) {
            end_.kind = fate_->kind;
            end_.zone = fate_->zone;
            end_.time = fate_->time;
        }
        return fate_.has_value();
    }

    bool hasGameEnded() {
        const Outcome outcome = simulation_.outcome();
        if (outcome == Outcome::Playing) {
            return false;
        }
        const GameState game = simulation_.game();
        end_.rule = game.runaway.rule;
        if (outcome == Outcome::Stopped) {
            fate_ = {ShotEnd::Kind::Runaway, 0, game.endTime};
        } else if (outcome == Outcome::Won && cup_) {
            fate_ = cup_;
        } else if ((!fate_ || fate_->zone == 0) && end_.kind != ShotEnd::Kind::Escaped) {
            fate_ = {outcome == Outcome::Won ? ShotEnd::Kind::Won : ShotEnd::Kind::Lost, 0, game.endTime};
        }
        takeFate();
        return true;
    }

    bool endsInPlay(const BallSample& ball) const {
        return end_.kind == ShotEnd::Kind::Escaped ? !runner_.fetches_ && !cup_
                                                   : !runner_.isRestless_ && runner_.restsForGood(simulation_, ball);
    }

    /// A ball that is not in play may also be waiting in a launcher that is blocked. One that was removed may yet win.
    bool endsOutOfPlay() {
        const bool winsByItself = fate_ && fate_->kind == ShotEnd::Kind::Goal && !runner_.hasWinRule_;
        return fate_ && fate_->zone != 0 && (winsByItself || !runner_.bringsBack_) && takeFate();
    }

    const ShotRunner& runner_;
    Simulation simulation_;
    std::uint64_t mostEvents_;
    const std::stop_token& stop_;
    const ShotWatcher& watcher_;
    EventListener listener_{[this](const Impact& impact) { notice(impact); },
                            [this](const ZoneEntry& entry) { notice(entry); },
                            [this](const Removal& removal) { notice(removal); },
                            [this](const Launch& launch) { notice(launch); },
                            [this](const Firing& firing) { notice(firing); },
                            [this](const WallTouch& touch) { watcher_.hit(touch.wall); }};
    double begin_;
    double nextSample_;
    Id ball_;
    Id tracked_ = 0;
    /// How the ball last left play, and the first zone at which it set off a win.
    std::optional<Fate> fate_;
    std::optional<Fate> cup_;
    /// When the last action on the ball that waits for a time is due.
    double busyUntil_ = 0;
    Box visited_;
    ShotEnd end_;
};

ShotRunner::ShotRunner(const Scene& scene, Id source)
    : scene_(levelForShots(scene, source)),
      start_(scene_),
      source_(source),
      ball_(scene_.balls.find(source) ? source
            : scene_.rules.empty()    ? scene_.nextId()
                                      : 0),
      origin_(ball_ == source ? scene_.balls.find(source)->position : scene_.launchers.find(source)->position),
      bounds_(playBounds(scene)) {
    noteRules();
    for (const Wall& wall : scene_.walls) {
        if (wall.motion && scene_.isSimulated(wall) &&
            (wall.motion->kind == Motion::Kind::Spin || wall.motion->kind == Motion::Kind::Shuttle)) {
            stirrers_.emplace_back(scene_, wall);
        }
    }
}

void ShotRunner::noteRules() {
    const auto moves = [](const Zone& zone) { return zone.motion.has_value(); };
    isRestless_ = !scene_.rules.empty() || std::any_of(scene_.zones.begin(), scene_.zones.end(), moves);
    hasWinRule_ = anyRuleDoes(scene_, Action::Kind::Win);
    for (const Rule& rule : scene_.rules) {
        for (const Action& action : rule.actions) {
            const bool resets = action.kind == Action::Kind::Reset && ball_ == source_ && action.target.id != 0 &&
                                (action.target.id == source_ || isWithin(scene_, source_, action.target.id));
            const bool isFromAfar = action.target.isSet() ? mayName(action.target)
                                                          : action.after != Delay{} || rule.when == Rule::When::Rest;
            bringsBack_ = bringsBack_ || resets;
            fetches_ = fetches_ || resets || (action.actsOnBalls() && isFromAfar);
        }
    }
}

bool ShotRunner::mayName(const Subject& target) const {
    const bool isOther = scene_.balls.find(target.id) || scene_.launchers.find(target.id);
    return target.id == source_ || !isOther;
}

std::optional<ShotEnd> ShotRunner::follow(const Expectation& shot, double seconds, std::uint64_t mostEvents,
                                          const std::stop_token& stop, const ShotWatcher& watcher) const {
    Run run(*this, shot, mostEvents, stop, watcher);
    const ShotEnd end = run.until(seconds);
    if (watcher.otherEnded && !end.cutShort) {
        run.followOthers(seconds);
    }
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
