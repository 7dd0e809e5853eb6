#include <utility>

#include "core/scene/rule_references.h"
#include "core/sim/engine.h"
#include "core/text/number_text.h"

namespace carom {
namespace {

using When = Rule::When;

constexpr int mostFirings = 1000;
constexpr std::size_t mostDeferred = 100'000;

/// Whether it can cause an event that the engine, and not the chain of rules, carries out.
bool stirs(const Action& action) {
    return action.kind == Action::Kind::Reset || action.kind == Action::Kind::Launch || action.actsOnBalls();
}

}  // namespace

void Engine::setNarrating(bool narrates) {
    if (!narrates) {
        hasStarted_ = true;
        opening_.clear();
        world_.cues.clear();
    }
    if (world_.narrates != narrates) {
        world_.setNarrating(narrates);
    }
    scheduleGame();
}

void Engine::scheduleGame() {
    const double begins = hasStarted_ && opening_.empty() ? infinity : 0;
    gameDue_ =
        std::min({begins, zones_.nextPhase(), clearances_.nextTime(), rules_.nextDelayed(), rules_.nextPeriod()});
}

void Engine::start() {
    if (!std::exchange(hasStarted_, true) && world_.narrates) {
        world_.cues.push_back({world_.time, When::Start});
        runChain(0);
    }
}

void Engine::takeEarlyEvent() {
    const double now = world_.time;
    if (!hasStarted_) {
        start();
    } else if (zones_.nextPhase() <= now) {
        steerZones(false);
    } else if (clearances_.nextTime() <= now) {
        admitWalls();
    } else if (inputs_.nextTime() <= now) {
        takeInput(inputs_.take());
    } else if (rules_.nextDelayed() <= now) {
        runDeferred(rules_.takeDelayed());
    } else if (rules_.nextPeriod() <= now) {
        world_.cues.push_back({now, When::Every, 0, rules_.takePeriod(*world_.scene)});
    } else {
        world_.cues = std::exchange(opening_, {});
    }
    scheduleGame();
}

void Engine::takeOwedEvent() {
    const bool rests = std::exchange(world_.owesRest, false);
    if (rests && world_.counted == 0) {
        return;
    }
    world_.owesEmpty = world_.owesEmpty && rests;
    const RuleEvent event{world_.time, rests ? When::Rest : When::Empty, rests ? world_.lastMoved : 0};
    const std::uint64_t serial = rules_.nextSerial();
    while (const auto deferred = rules_.takeAwaiting(rests ? Delay::Until::Rest : Delay::Until::Empty, serial)) {
        runDeferred(*deferred);
    }
    world_.cues.push_back(event);
}

void Engine::runRules() {
    for (RuleEvent& event : std::exchange(world_.cues, {})) {
        world_.cues.push_back(std::move(event));
        runChain(0);
    }
    scheduleGame();
}

void Engine::runDeferred(const Rulebook::Deferred& deferred) {
    const Action& action = deferred.rule->actions[deferred.action];
    const Id ball = action.target.isSet() ? action.target.id : deferred.cause.ball;
    if (!world_.isOver() && (deferred.comebacks < 0 || deferred.comebacks == world_.comebacksOf(ball))) {
        act(action, deferred.cause);
        runChain(deferred.firings);
    }
}

void Engine::runChain(int firings) {
    // For each event, the rule that caused it and the event of that rule.
    std::vector<std::pair<const Rule*, std::size_t>> causes(world_.cues.size());
    for (std::size_t next = 0; next < world_.cues.size() && !world_.isOver(); ++next) {
        const RuleEvent event = world_.cues[next];
        world_.events.emplace_back(event);
        for (const std::uint32_t place : rules_.rulesOf(world_, event)) {
            const std::shared_ptr<const Rule>& rule = world_.scene->rules.shared()[place];
            if (world_.isOver() || world_.isDisabled(rule->id) || !passes(*rule, event)) {
                continue;
            }
            if (++firings > mostFirings || keepsStirring(*rule, event) || rules_.deferredCount() > mostDeferred) {
                // One that only answers to the loop is not to blame.
                std::set<const Rule*> seen;
                std::size_t at = next;
                while (causes[at].first && seen.insert(causes[at].first).second) {
                    at = causes[at].second;
                }
                stopRunaway(causes[at].first ? *causes[at].first : *rule);
            } else {
                fire(rule, event, firings);
                causes.resize(world_.cues.size(), {rule.get(), next});
            }
        }
    }
    world_.cues.clear();
}

bool Engine::passes(const Rule& rule, const RuleEvent& event) {
    const auto against = [&](const Condition& each) { return each.other.empty() ? each.number : counter(each.other); };
    const auto failed = std::ranges::find_if_not(
        rule.conditions, [&](const Condition& each) { return each.holdsFor(counter(each.counter), against(each)); });
    if (failed != rule.conditions.end()) {
        const auto index = static_cast<std::size_t>(failed - rule.conditions.begin());
        world_.events.emplace_back(
            HeldBack{{event.time, event.ball, rule.id, event}, index, counter(failed->counter), against(*failed)});
    }
    return failed == rule.conditions.end();
}

bool Engine::keepsStirring(const Rule& rule, const RuleEvent& event) {
    if (std::ranges::none_of(rule.actions, stirs)) {
        return false;
    }
    if (world_.time - stirrings_.since > tolerance::instant) {
        stirrings_ = {world_.time, nextBallId()};
    }
    // Many balls may rightly fire a rule at once, but not as each other's offspring.
    const bool isOffspring = event.ball >= stirrings_.firstNewBall &&
                             std::ranges::count(rule.actions, Action::Kind::Launch, &Action::kind) > 0;
    return ++stirrings_.counts[{rule.id, isOffspring ? 0 : event.ball}] > mostFirings;
}

void Engine::stopRunaway(const Rule& rule) {
    const Message message =
        rules_.deferredCount() > mostDeferred
            ? translate("Files", "at %1 s more than 100,000 actions were waiting; the run was stopped at the rule %2")
            : translate("Files",
                        "at %1 s rules fired more than 1,000 times in one instant; the run was stopped at the rule %2");
    world_.scorecard.runaway = {
        rule.id, message.arg(numberText(world_.time), rule.name.empty() ? std::to_string(rule.id) : rule.name)};
    endGame(Outcome::Stopped);
}

void Engine::fire(const std::shared_ptr<const Rule>& rule, const RuleEvent& event, int firings) {
    world_.events.emplace_back(Firing{event.time, event.ball, rule->id, event});
    if (rule->once) {
        world_.scorecard.disabled.insert(rule->id);
        rules_.setClock(world_, rule->id, false);
    }
    for (std::size_t i = 0; i < rule->actions.size() && !world_.isOver(); ++i) {
        const Action& action = rule->actions[i];
        if (action.after == Delay{}) {
            act(action, event);
            continue;
        }
        const Id ball = !action.actsOnBalls() ? 0 : action.target.isSet() ? action.target.id : event.ball;
        // The event's own ball, once it has left play, is not the one that comes back.
        const bool isTied = world_.findInPlay(ball) || (ball != 0 && !action.target.isSet());
        const bool isSameInstant =
            action.after.until == Delay::Until::Time && action.after.seconds < tolerance::instant;
        rules_.defer({rule, i, event, isTied ? world_.comebacksOf(ball) : -1, isSameInstant ? firings : 0},
                     world_.time);
    }
}

double Engine::counter(std::string_view name) const {
    if (name == Counter::balls) {
        return static_cast<double>(world_.counted);
    }
    return name == Counter::ballsLeft ? static_cast<double>(launchers_.ballsLeft()) : world_.scorecard.counter(name);
}

void Engine::endGame(Outcome outcome) {
    if (!world_.isOver()) {
        world_.scorecard.outcome = outcome;
        world_.scorecard.endTime = world_.time;
    }
    for (BallIndex ball = 0; ball < world_.bodies.size(); ++ball) {
        if (Body& body = world_.bodies[ball]; body.role != Body::Role::Gone) {
            world_.noteWaypoint(ball);
            body.role = Body::Role::Held;
            world_.setFlight(ball, Flight::resting(world_.time, body.flight.positionAt(world_.time)));
            world_.noteWaypoint(ball);
            world_.holds[ball] = {0, body.flight.path.start, world_.holds[ball].locks};
        }
    }
}

GameState Engine::game() const {
    const Scorecard& scorecard = world_.scorecard;
    const double time = std::min(world_.time, scorecard.endTime);
    GameState game{.score = scorecard.counter(Counter::score),
                   .ballsLeft = launchers_.ballsLeft(),
                   .brokenWalls = scorecard.broken,
                   .blockedLaunchers = launchers_.blocked(time),
                   .movingZones = zones_.posesAt(time),
                   .readyLaunchers = launchers_.readiness(time),
                   .outcome = scorecard.outcome,
                   .endTime = scorecard.endTime,
                   .runaway = scorecard.runaway};
    for (const Mover& mover : world_.wallSet.movers()) {
        if (mover.hasMotion() && !scorecard.isBroken(mover.wall())) {
            game.movingWalls.push_back({mover.wall(), mover.poseAt(time).placement});
        }
    }
    for (std::string& name : counterNames(*world_.scene)) {
        const double value = name == Counter::ballsLeft ? static_cast<double>(game.ballsLeft) : counter(name);
        game.counters.push_back({std::move(name), value});
    }
    std::ranges::set_union(scorecard.disabled, clearances_.waitingWalls(), std::back_inserter(game.disabled));
    for (const auto& [wall, damage] : scorecard.damage) {
        if (!damage.isBroken) {
            game.damagedWalls.push_back({wall, damage.hits});
        }
    }
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        if (barred_.isHeld(static_cast<Control>(i))) {
            game.disabledControls.push_back(static_cast<Control>(i));
        }
    }
    return game;
}

}  // namespace carom
