#include "core/analysis/expectations.h"

namespace carom {
namespace {

constexpr std::uint64_t mostEventsOfPinnedShot = 20'000'000;
constexpr double overtimeSeconds = 10;

Verdict::Kind judged(const Scene& scene, const Expectation& entry, const ShotEnd& end) {
    if (std::ranges::count(shotZones(scene), entry.zone.id, &Zone::id) == 0) {
        return Verdict::Kind::NoZone;
    }
    if (!isWithinRanges(scene, entry)) {
        return Verdict::Kind::OutOfRange;
    }
    if (end.zone != entry.zone) {
        return Verdict::Kind::Missed;
    }
    return end.time <= entry.within ? Verdict::Kind::Met : Verdict::Kind::Late;
}

bool findsItsBallMoving(const Simulation& run, const Input& putt) {
    const std::vector<BallSample> balls = run.balls();
    return putt.time > 0 && std::ranges::any_of(balls, [&](const BallSample& ball) {
               const Input own = ball.putt(0, {});
               return own.ball.id == putt.ball.id && own.launcher.id == putt.launcher.id && own.shot == putt.shot &&
                      !ball.liesStill();
           });
}

Verdict verdictOfGame(Scene level, const Expectation& pin, const std::stop_token& stop) {
    constexpr std::uint64_t eventsBetweenStops = 2000;
    level.inputs = pin.inputs;
    std::ranges::stable_sort(level.inputs, {}, &Input::time);
    Simulation run(level);
    ShotEnd end;
    const EventListener listener = [&, byGoal = !anyRuleDoes(level, Action::Kind::Win)](const ZoneEntry& entry) {
        if (byGoal && entry.kind == Zone::Kind::Goal && end.zone == 0) {
            end = {ShotEnd::Kind::Goal, entry.zone, entry.time};
        }
    };
    const auto playsOnAt = [&](double time) {
        while (end.zone == 0 && !end.cutShort && !run.advanceTo(time, listener, eventsBetweenStops)) {
            end.cutShort = end.zone == 0 && (run.eventCount() >= mostEventsOfPinnedShot || stop.stop_requested());
        }
        return end.zone == 0 && !end.cutShort && run.outcome() == Outcome::Playing;
    };
    for (const Input& input : level.inputs) {
        if (input.isPutt() && playsOnAt(std::nextafter(input.time, -1)) && findsItsBallMoving(run, input)) {
            return {Verdict::Kind::OutOfRange, {.time = input.time}};
        }
    }
    playsOnAt(pin.within + overtimeSeconds);
    if (const GameState game = run.game(); end.zone == 0) {
        constexpr std::array kinds{ShotEnd::Kind::Moving, ShotEnd::Kind::Won, ShotEnd::Kind::Lost,
                                   ShotEnd::Kind::Runaway};
        end.kind = kinds.at(static_cast<std::size_t>(game.outcome));
        end.time = std::min(game.endTime, run.time());
        end.rule = game.runaway.rule;
    }
    const bool isWon = end.kind == ShotEnd::Kind::Goal || end.kind == ShotEnd::Kind::Won;
    return {!isWon ? Verdict::Kind::Missed : end.time <= pin.within ? Verdict::Kind::Met : Verdict::Kind::Late, end};
}

}  // namespace

std::vector<Verdict> runExpectations(const Scene& scene, const std::vector<Expectation>& entries,
                                     const std::stop_token& stop) {
    std::vector<Verdict> verdicts;
    // Building one is dear in a large level, and most entries share their source.
    std::optional<ShotRunner> runner;
    for (const Expectation& entry : entries) {
        if (entry.wins) {
            const Verdict verdict = verdictOfGame(scene, entry, stop);
            if (stop.stop_requested()) {
                break;
            }
            verdicts.push_back(verdict);
            continue;
        }
        if (!hasSource(scene, entry)) {
            verdicts.push_back({Verdict::Kind::NoSource});
            continue;
        }
        if (const Id source = shotOf(entry).source; !runner || runner->source() != source) {
            runner.emplace(scene, source);
        }
        const auto end = runner->follow(entry, entry.within + overtimeSeconds, mostEventsOfPinnedShot, stop);
        if (!end) {
            break;
        }
        verdicts.push_back({judged(scene, entry, *end), *end});
    }
    return verdicts;
}

double allowanceFor(double time) {
    constexpr double margin = 0.25;
    return std::floor(time * (1 + margin)) + 1;
}

Expectation pinOfGame(std::string name, std::vector<Input> inputs, double time) {
    return {.name = std::move(name), .wins = true, .within = allowanceFor(time), .inputs = std::move(inputs)};
}

}  // namespace carom
