#include <array>

#include "core/analysis/check/faults.h"
#include "core/analysis/check/prospects.h"
#include "core/geometry/portable_math.h"
#include "core/scene/transform.h"
#include "core/sim/simulation.h"

namespace carom::check {
namespace {

/// A trial run lasts this long, or this much beyond its recorded game, unless its events and firings come to this many.
constexpr int secondsOfTrial = 10;
constexpr std::uint64_t workOfTrial = 100'000;
constexpr std::uint64_t eventsBetweenLooks = 100;

/// It lies where `shown` does, if that has a place.
Problem problemAt(const Scene& scene, Problem::Kind kind, Id first, Id shown) {
    Problem problem{kind, first, shown};
    if (const Box box = boundsOf(scene, std::array{shown}); !box.isEmpty()) {
        problem.position = box.center();
        problem.area = box.widened(2 * box.longerSide());
    }
    return problem;
}

void listUnfixable(Findings& findings, const Problem& problem) {
    findings.add(problem, [] { return Fix{}; });
}

/// A player who presses each key in turn, and putts the first ball that lies still.
void playBlindly(Simulation& simulation, int step) {
    const int controls = static_cast<int>(controlNames.size());
    const int turn = step / 2;
    // The launch comes first, or there would be no ball to play with.
    simulation.apply({.control = static_cast<Control>((turn + static_cast<int>(Control::Launch)) % controls),
                      .down = step % 2 == 0});
    const std::vector<BallSample> balls = simulation.balls();
    if (const auto still = std::ranges::find_if(balls, &BallSample::resting); still != balls.end()) {
        simulation.apply(still->putt(0, 50.0 * (1 + step) * portable::direction(137.5 * step)));
    }
}

/// Returns false where the run may not go on.
bool runTrial(Simulation& simulation, double until, std::uint64_t& firings, const std::stop_token& stop) {
    const EventListener listener{[&](const Firing&) { ++firings; }, [&](const HeldBack&) { ++firings; }};
    const auto mayGoOn = [&] { return simulation.eventCount() + firings < workOfTrial && !stop.stop_requested(); };
    while (mayGoOn() && !simulation.advanceTo(until, listener, eventsBetweenLooks)) {
    }
    return mayGoOn() && simulation.outcome() == Outcome::Playing;
}

}  // namespace

void findDeadRules(const Scene& scene, const Prospects& prospects, Findings& findings) {
    for (std::size_t i = 0; i < scene.rules.size(); ++i) {
        if (const Prospects::Obstacle& obstacle = prospects.obstacles()[i]; obstacle.reason != Problem::Reason::None) {
            Problem problem = problemAt(scene, Problem::Kind::DeadRule, scene.rules[i].id, obstacle.object);
            problem.reason = obstacle.reason;
            problem.size = static_cast<double>(obstacle.number);
            listUnfixable(findings, problem);
        }
    }
}

void findDeadActions(const Scene& scene, Findings& findings) {
    for (const Rule& rule : scene.rules) {
        if (const std::size_t lost = rule.actions.size() - actionsThatRun(rule).size(); lost > 0) {
            listUnfixable(findings,
                          {.kind = Problem::Kind::DeadAction, .first = rule.id, .size = static_cast<double>(lost)});
        }
    }
}

void findEndlessGame(const Scene& scene, const Prospects& prospects, Findings& findings) {
    const auto ends = [](const Rule& rule) { return std::ranges::any_of(rule.actions, endsGame); };
    const auto mayEnd = [&](const Rule* rule) {
        return std::ranges::any_of(actionsThatRun(*rule), [&](const Action* action) {
            return endsGame(*action) && (action->after.until != Delay::Until::Empty || prospects.mayRunEmpty());
        });
    };
    if (std::ranges::any_of(prospects.liveRules(), mayEnd) ||
        (!anyRuleDoes(scene, Action::Kind::Win) && prospects.mayReachAGoal())) {
        return;
    }
    if (const auto rule = std::find_if(scene.rules.begin(), scene.rules.end(), ends); rule != scene.rules.end()) {
        listUnfixable(findings, {Problem::Kind::Endless, rule->id});
    } else if (scene.game != GameInfo{} && !prospects.mayRunEmpty()) {
        // Without such rules, a game is also over once its balls are used up.
        listUnfixable(findings, {Problem::Kind::Endless});
    }
}

void findSlipperyConveyors(const Scene& scene, const Prospects& prospects, Findings& findings) {
    Decks reached{0};
    Decks gripping{0};
    prospects.forEachSource(0, [&](const auto& source) {
        reached.bits |= prospects.decksOf(source).bits;
        gripping.bits |=
            scene.coefficients(patternOf(source).surface).friction < 1 ? prospects.decksOf(source).bits : 0;
    });
    for (const Wall& wall : scene.walls) {
        bool slips = wall.surfaceSpeed != 0 && prospects.mayBeOn(wall) && wall.decks.meets(reached) &&
                     !wall.decks.meets(gripping);
        for (std::size_t i = 0; slips && i < wall.outline.pieceCount(); ++i) {
            slips = scene.coefficients(surfaceOfPiece(wall, i)).friction >= 1;
        }
        if (slips) {
            listUnfixable(findings, problemAt(scene, Problem::Kind::NoGrip, wall.id, wall.id));
        }
    }
}

void findRunaway(const Scene& scene, const std::stop_token& stop, Findings& findings) {
    if (scene.rules.empty() || stop.stop_requested()) {
        return;
    }
    Simulation simulation(scene);
    Simulation played = simulation;
    std::uint64_t firings = 0;
    const double last = scene.inputs.empty() ? 0 : std::ranges::max(scene.inputs, {}, &Input::time).time;
    runTrial(simulation, last + secondsOfTrial, firings, stop);
    if (simulation.outcome() != Outcome::Stopped) {
        simulation = std::move(played);
        Scene script = scene;
        script.inputs.clear();
        simulation.setScript(script);
        firings = 0;
        constexpr int stepsASecond = 2;
        for (int step = 0;
             step < stepsASecond * secondsOfTrial && runTrial(simulation, (step + 1.0) / stepsASecond, firings, stop);
             ++step) {
            playBlindly(simulation, step);
        }
    }
    if (simulation.outcome() == Outcome::Stopped) {
        const GameState game = simulation.game();
        listUnfixable(findings, {.kind = Problem::Kind::Runaway, .first = game.runaway.rule, .size = game.endTime});
    }
}

}  // namespace carom::check
