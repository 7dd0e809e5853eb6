#include "core/players/playtest.h"

#include <bit>
#include <chrono>
#include <numeric>
#include <set>
#include <utility>

#include "core/players/player.h"
#include "core/scene/sensor_roles.h"
#include "core/sim/walls/wall_set.h"
#include "core/stage/level_parts.h"

namespace carom::players {
namespace {

struct Spot {
    Vec2 position{};
    int deck = 0;
    double time = 0;
};

/// All that is kept of one game until it is counted.
struct GameNotes {
    PlayedGame game{};
    std::set<Id> reached{};
    std::vector<Spot> lost{};
    std::vector<Spot> stuck{};
};

/// Takes the notes of a game as it is played.
class Scribe {
public:
    Scribe(const Briefing& briefing, const std::set<Id>& hazards)
        : level_(briefing.level), bats_(briefing.bats), hazards_(hazards) {}

    EventListener listener() {
        return {[this](const Impact& impact) { notice(impact); },
                [this](const WallTouch& touch) { notes_.reached.insert(touch.wall); },
                [this](const Firing& firing) { notes_.reached.insert(firing.rule); },
                [this](const Launch& launch) { launched_.try_emplace(launch.ball, launch.time); },
                [this](const Removal& removal) { endLife(removal.ball, removal.time); },
                [this](const ZoneEntry& entry) { notice(entry); },
                [this](const Waypoint& point) { notice(point); }};
    }

    GameNotes close(const Attempt& attempt, std::size_t skill) {
        using End = PlayedGame::End;
        for (const BallSample& ball : attempt.run().balls()) {
            endLife(ball.id, attempt.endTime());
            if (attempt.end() == Attempt::End::Stuck && !ball.held) {
                const Box& bounds = attempt.briefing().bounds;
                (bounds.contains(ball.position) ? notes_.stuck : notes_.lost)
                    .push_back({bounds.nearestTo(ball.position), ball.deck, attempt.endTime() - leastIdleSeconds});
            }
        }
        constexpr std::array ends{End::Unfinished, End::Won, End::Lost, End::Stuck, End::Unfinished};
        notes_.game = {skill,
                       ends.at(static_cast<std::size_t>(attempt.end())),
                       attempt.endTime(),
                       attempt.run().counter(Counter::score),
                       attempt.putts(),
                       ballSeconds_ / std::max(lives_, 1)};
        return std::move(notes_);
    }

private:
    void endLife(Id ball, double time) {
        ballSeconds_ += time - std::exchange(launched_[ball], time);
        ++lives_;
    }

    /// An outlane leads to the same drain as the middle, so a ball is lost where it first lands below the flippers.
    void notice(const Impact& impact) {
        notes_.reached.insert(impact.other);
        const auto isPassed = [&](const Bat& bat) {
            return bat.isFlipper() && dot(impact.position - bat.heel, level_.world.gravity) > 0;
        };
        if (std::ranges::count(bats_, impact.other, &Bat::wall) == 0 && !bats_.empty() &&
            std::ranges::all_of(bats_, isPassed)) {
            landings_.try_emplace(impact.ball, impact.position);
        } else {
            landings_.erase(impact.ball);
        }
    }

    void notice(const ZoneEntry& entry) {
        notes_.reached.insert(entry.zone);
        if (entry.removesBall()) {
            endLife(entry.ball, entry.time);
        }
        if (entry.kind == Zone::Kind::Drain || hazards_.contains(entry.zone)) {
            const Zone& zone = *level_.zones.find(entry.zone);
            const bool isKnown = last_.ball == entry.ball && last_.time == entry.time;
            notes_.lost.push_back({isKnown ? last_.position : zone.outline.bounds().center(),
                                   std::countr_zero(zone.decks.bits), entry.time});
            unplaced_ = isKnown ? std::nullopt : std::optional(entry);
            if (const auto landing = landings_.extract(entry.ball)) {
                notes_.lost.back().position = landing.mapped();
                unplaced_.reset();
            }
        }
    }

    /// The place of an entry comes just before it, or after.
    void notice(const Waypoint& point) {
        last_ = point;
        if (unplaced_ && unplaced_->ball == point.ball && unplaced_->time == point.time) {
            notes_.lost.back().position = point.position;
            unplaced_.reset();
        }
    }

    const Scene& level_;
    const std::vector<Bat>& bats_;
    std::map<Id, Vec2> landings_;
    const std::set<Id>& hazards_;
    GameNotes notes_;
    std::map<Id, double> launched_;
    double ballSeconds_ = 0;
    int lives_ = 0;
    Waypoint last_;
    std::optional<ZoneEntry> unplaced_;
};

}  // namespace

/// Plays any game of a playtest by its number.
class Playtester {
public:
    Playtester(const Scene& scene, std::uint64_t seed, const Executor& executor, const std::stop_token& stop)
        : briefing_(scene), judge_(briefing_, seed, executor, stop), seed_(seed) {
        const SensorRoles roles(scene);
        for (const Zone& zone : scene.zones) {
            if (zone.kind == Zone::Kind::Sensor && roles.of(zone) == SensorRole::Hazard) {
                hazards_.insert(zone.id);
            }
        }
    }

    const Briefing& briefing() const { return briefing_; }

    GameNotes play(std::int64_t number, const std::stop_token& stop, std::vector<Input>* inputs = nullptr) const {
        const std::size_t skill = static_cast<std::size_t>(number) % skills.size();
        Scribe scribe(briefing_, hazards_);
        const EventListener witness = scribe.listener();
        Attempt attempt(briefing_, stop);
        attempt.setWitness(&witness);
        Position position = Position::first(std::move(attempt));
        // Only one ball's slides are told, so that is the one in hand or else the newest.
        const auto track = [&](const Move& move) {
            const std::vector<BallSample> balls = position.attempt.run().balls();
            position.attempt.trackWallContacts(move.ball != 0 || balls.empty() ? move.ball : balls.back().id);
        };
        Player(judge_, skills.at(skill), Chance(seed_, static_cast<std::uint64_t>(number))).finish(position, track);
        if (inputs) {
            *inputs = position.attempt.inputs();
        }
        return scribe.close(position.attempt, skill);
    }

private:
    Briefing briefing_;
    Judge judge_;
    std::uint64_t seed_;
    std::set<Id> hazards_;
};

namespace {

PlaytestResult blankResult(const PlaytestPlan& plan, const std::shared_ptr<const Playtester>& tester) {
    const Briefing& briefing = tester->briefing();
    const Scene& level = briefing.level;
    PlaytestResult result{.plan = plan, .tester = tester};
    for (const auto& [measure, tells] : {std::pair{Measure::Wins, briefing.objective.exists},
                                         {Measure::Score, stage::LevelParts::of(level).score},
                                         {Measure::Putts, briefing.countsPutts},
                                         {Measure::BallSeconds, !briefing.countsPutts}}) {
        if (tells) {
            result.measures.push_back(measure);
        }
    }
    const auto expect = [&](const auto& objects) {
        for (const Object& object : objects) {
            if (level.isSimulated(object)) {
                result.reached[object.id] = 0;
            }
        }
    };
    expect(level.walls);
    expect(level.zones);
    expect(level.rules);
    return result;
}

/// By how many standard errors two means differ.
double deviationsBetween(const Spread& a, const Spread& b) {
    const double error =
        std::sqrt(a.variance / static_cast<double>(a.games) + b.variance / static_cast<double>(b.games));
    return a.mean == b.mean ? 0 : std::abs(a.mean - b.mean) / error;
}

Spread shareAmong(const PlaytestResult& result, std::int64_t count) {
    const double share = static_cast<double>(count) / static_cast<double>(result.games.size());
    return {std::ssize(result.games), share, share * (1 - share)};
}

}  // namespace

double PlayedGame::valueOf(Measure measure) const {
    return std::array{end == End::Won ? 1.0 : 0.0, score, putts, ballSeconds}.at(static_cast<std::size_t>(measure));
}

Spread PlaytestResult::spreadOf(Measure measure, std::optional<std::size_t> skill) const {
    std::vector<double> values;
    for (const PlayedGame& game : games) {
        if (game.skill == skill.value_or(game.skill)) {
            values.push_back(game.valueOf(measure));
        }
    }
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const std::size_t count = values.size();
    Spread spread{std::ssize(values), 0, 0, values[count / 10], values[count / 2], values[count - 1 - count / 10]};
    spread.mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(count);
    for (const double value : values) {
        spread.variance += square(value - spread.mean) / static_cast<double>(count);
    }
    return spread;
}

std::vector<Id> PlaytestResult::neverReached() const {
    std::vector<Id> ids;
    for (const auto& [id, count] : reached) {
        if (count == 0) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<Input> PlaytestResult::replay(std::int64_t number, const std::stop_token& stop) const {
    std::vector<Input> inputs;
    tester->play(number, stop, &inputs);
    return inputs;
}

PlaytestResult playtest(const Scene& scene, const PlaytestPlan& plan, const Executor& executor,
                        const std::function<void(const PlaytestResult&)>& progress, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds batchTime{200};
    const auto tester = std::make_shared<const Playtester>(scene, plan.seed, executor, stop);
    PlaytestResult result = blankResult(plan, tester);
    const WallSet walls(scene);
    PlaceTally lost(walls, tester->briefing().bounds);
    PlaceTally stuck(walls, tester->briefing().bounds);
    for (std::int64_t batch = std::ssize(skills); std::ssize(result.games) < plan.games;) {
        const Clock::time_point start = Clock::now();
        const std::int64_t first = std::ssize(result.games);
        std::vector<GameNotes> played(static_cast<std::size_t>(std::min(batch, plan.games - first)));
        executor.forEach(played.size(), [&](std::size_t i, std::size_t) {
            played[i] = tester->play(first + static_cast<std::int64_t>(i), stop);
        });
        if (stop.stop_requested()) {
            break;
        }
        for (const GameNotes& notes : played) {
            for (const Id id : notes.reached) {
                if (const auto count = result.reached.find(id); count != result.reached.end()) {
                    ++count->second;
                }
            }
            for (const auto& [spots, tally] : {std::pair{&notes.lost, &lost}, {&notes.stuck, &stuck}}) {
                for (const Spot& spot : *spots) {
                    tally->add(spot.position, spot.deck, std::ssize(result.games), spot.time);
                }
            }
            result.games.push_back(notes.game);
        }
        result.lostAt = lost.commonest();
        result.stuckAt = stuck.commonest();
        if (progress) {
            progress(result);
        }
        batch *= Clock::now() - start < batchTime ? 2 : 1;
    }
    return result;
}

std::vector<Change> changesBetween(const PlaytestResult& before, const PlaytestResult& after) {
    // Chance gives the first once in a hundred times. Objects are many, so theirs is stricter.
    constexpr double ofMeasure = 2.58;
    constexpr double ofObject = 4;
    constexpr std::size_t mostObjects = 6;
    std::vector<Change> changes;
    if (before.games.empty() || after.games.empty()) {
        return changes;
    }
    for (const Measure measure : after.measures) {
        // The putts of a game that was given up only tell the model's patience.
        if (measure == Measure::Putts &&
            std::min(before.spreadOf(Measure::Wins).mean, after.spreadOf(Measure::Wins).mean) < 0.9) {
            continue;
        }
        const Spread was = before.spreadOf(measure);
        if (const Spread is = after.spreadOf(measure); deviationsBetween(was, is) > ofMeasure) {
            changes.push_back({measure, 0, was.mean, is.mean});
        }
    }
    std::multimap<double, Change, std::greater<>> objects;
    for (const auto& [id, count] : after.reached) {
        if (const auto old = before.reached.find(id); old != before.reached.end()) {
            const Spread was = shareAmong(before, old->second);
            if (const Spread is = shareAmong(after, count); deviationsBetween(was, is) > ofObject) {
                objects.emplace(std::abs(is.mean - was.mean), Change{Measure::Wins, id, was.mean, is.mean});
            }
        }
    }
    const std::size_t most = changes.size() + mostObjects;
    for (auto object = objects.begin(); object != objects.end() && changes.size() < most; ++object) {
        changes.push_back(object->second);
    }
    return changes;
}

}  // namespace carom::players
