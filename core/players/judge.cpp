#include "core/players/judge.h"

#include <bit>
#include <deque>

namespace carom::players {
namespace {

constexpr double squaresAcross = 22;
constexpr std::size_t mostLies = 600;
constexpr std::size_t puttsFromLie = 64;
/// A lie is judged by this many of its best putts, so that one fluke does not make it good.
constexpr std::size_t countedPutts = 5;
constexpr double hopelessPutts = 20;
constexpr std::uint64_t mostEventsOfExploring = 4'000'000;
/// With more balls, no two games come to the same lie.
constexpr std::size_t mostBallsOfCourse = 2;

/// What each is worth, in pieces of the objective.
constexpr double quotasWorth = 20;
constexpr double switchWorth = 0.25;
constexpr double brokenWallWorth = 0.05;
constexpr double lostBallWorth = 2;
constexpr double puttsOfPiece = 3;

}  // namespace

Judge::Judge(const Briefing& briefing, std::uint64_t seed, const Executor& executor, const std::stop_token& stop)
    : briefing_(briefing) {
    if (briefing.countsPutts && briefing.objective.exists && briefing.level.balls.size() <= mostBallsOfCourse) {
        explore(seed, executor, stop);
        workOutPuttsToGo();
    }
}

void Judge::explore(std::uint64_t seed, const Executor& executor, const std::stop_token& stop) {
    std::deque<std::pair<std::uint64_t, Position>> waiting;
    const auto meet = [&](std::uint64_t key, Position position) {
        lies_[key].puttsToGo = hopelessPutts;
        waiting.emplace_back(key, std::move(position));
    };
    Position first = Position::first(Attempt(briefing_, stop));
    const std::uint64_t firstKey = keyOf(first);
    meet(firstKey, std::move(first));
    for (; !waiting.empty() && briefing_.events < mostEventsOfExploring && !stop.stop_requested();
         waiting.pop_front()) {
        const std::uint64_t key = waiting.front().first;
        const Position& from = waiting.front().second;
        std::vector<Move> moves = from.aimedMoves();
        for (Chance chance(seed, key); moves.size() < (from.offersChoice() ? puttsFromLie : 1);) {
            moves.push_back(from.randomMove(chance));
        }
        std::vector<Putt> putts(moves.size());
        executor.forEach(moves.size(), [&](std::size_t i, std::size_t) {
            const Position to = from.after(moves[i]);
            putts[i] = {moves[i], keyOf(to), to.attempt.putts() - from.attempt.putts(), to.attempt.end()};
        });
        for (Putt& putt : putts) {
            if (putt.end == Attempt::End::None && lies_.size() < mostLies && !lies_.contains(putt.to)) {
                meet(putt.to, from.after(putt.move));
            }
            // As a hint it is made at another time.
            putt.move = {.ball = putt.move.ball, .angle = putt.move.angle, .strength = putt.move.strength};
        }
        lies_[key].putts = std::move(putts);
    }
}

void Judge::workOutPuttsToGo() {
    for (int round = 0; round < 2 * hopelessPutts; ++round) {
        for (auto& [key, lie] : lies_) {
            std::vector<std::pair<double, std::size_t>> costs;
            costs.reserve(lie.putts.size());
            for (const Putt& putt : lie.putts) {
                costs.emplace_back(std::max(putt.cost, 0.0) + puttsToGo(putt.to, putt.end), costs.size());
            }
            const std::size_t counted = std::min(countedPutts, costs.size());
            std::partial_sort(costs.begin(), costs.begin() + static_cast<std::ptrdiff_t>(counted), costs.end());
            double sum = 0;
            lie.hints.clear();
            for (std::size_t i = 0; i < counted; ++i) {
                sum += costs[i].first;
                lie.hints.push_back(lie.putts[costs[i].second].move);
            }
            lie.puttsToGo = counted == 0 ? hopelessPutts : std::min(sum / static_cast<double>(counted), hopelessPutts);
        }
    }
}

double Judge::puttsToGo(std::uint64_t key, Attempt::End end) const {
    if (end != Attempt::End::None) {
        return end == Attempt::End::Won ? 0 : 2 * hopelessPutts;
    }
    const auto lie = lies_.find(key);
    return lie != lies_.end() ? lie->second.puttsToGo : hopelessPutts;
}

double Judge::progressOf(const Attempt& attempt) const {
    const Objective& objective = briefing_.objective;
    const GameState game = attempt.run().game();
    const double nearness = 1 - std::min(attempt.nearestToGoal() / briefing_.bounds.longerSide(), 1.0);
    return objective.clearedIn(attempt.run(), game) +
           (objective.quotas.empty() ? 0 : quotasWorth * objective.shareOfQuotas(attempt.run())) +
           switchWorth * static_cast<double>(attempt.switches().size()) +
           brokenWallWorth * static_cast<double>(game.brokenWalls.size()) +
           (objective.pieces.empty() ? switchWorth * nearness : 0);
}

double Judge::meritOf(const Position& position) const {
    const Attempt& attempt = position.attempt;
    const Objective& objective = briefing_.objective;
    const bool hasFailed = attempt.end() != Attempt::End::None && attempt.end() != Attempt::End::Won;
    const double progress = progressOf(attempt) - (hasFailed ? quotasWorth : 0);
    if (!briefing_.countsPutts) {
        const bool mayEnd =
            objective.isAtTheEnd && objective.shareOfQuotas(attempt.run()) == 1 && !objective.quotas.empty();
        return progress + (mayEnd ? lostBallWorth : -lostBallWorth) * attempt.ballsLost();
    }
    if (!knowsTheCourse()) {
        return puttsOfPiece * progress - attempt.putts() + (attempt.end() == Attempt::End::Won ? hopelessPutts : 0);
    }
    // Within a square, and where the course is not known, nearer is better.
    const double way = position.turn.balls.empty() ? 0 : objective.distanceFrom(position.turn.balls[0].position);
    const double toGo = puttsToGo(keyOf(position), attempt.end());
    return (toGo < hopelessPutts ? 0 : progress) - attempt.putts() - toGo -
           (way < infinity ? 0.2 * way / briefing_.bounds.longerSide() : 0);
}

std::uint64_t Judge::keyOf(const Position& position) const {
    std::uint64_t key = 0;
    const auto add = [&](auto value) { key = scrambled(key ^ std::bit_cast<std::uint64_t>(value)); };
    const double side = briefing_.bounds.longerSide() / squaresAcross;
    const Simulation& run = position.attempt.run();
    for (const BallSample& ball : run.balls()) {
        add(std::floor((ball.position.x - briefing_.bounds.low.x) / side));
        add(std::floor((ball.position.y - briefing_.bounds.low.y) / side));
        add(Id{ball.deck});
    }
    for (const Id rule : position.attempt.switches()) {
        add(rule);
    }
    const GameState game = run.game();
    add(game.ballsLeft);
    add(static_cast<Id>(game.brokenWalls.size()));
    for (const Objective::Quota& quota : briefing_.objective.quotas) {
        add(run.counter(quota.condition.counter));
    }
    // What a timer switches says nothing of the lie, but what a key or a ball has switched does.
    for (auto id = game.disabled.begin(); briefing_.period == 0 && id != game.disabled.end(); ++id) {
        add(*id);
    }
    // A game in which there is nothing to do may still be waiting for a rule.
    add(position.turn.isIdle ? std::floor(run.time()) : 0.0);
    return key;
}

std::vector<Move> Judge::hintsFor(const Position& position) const {
    const auto lie = knowsTheCourse() ? lies_.find(keyOf(position)) : lies_.end();
    std::vector<Move> hints = lie == lies_.end() ? std::vector<Move>() : lie->second.hints;
    std::erase_if(hints, [&](const Move& hint) {
        return std::ranges::count(position.turn.balls, hint.ball, &BallSample::id) == 0;
    });
    for (Move& hint : hints) {
        hint.time = position.attempt.time() + pauseSeconds;
    }
    return hints;
}

}  // namespace carom::players
