#include "core/players/player.h"

#include "core/geometry/portable_math.h"

namespace carom::players {

Move slipped(Move move, const Skill& skill, double angle, double strength, double time) {
    move.angle += angle * skill.aim;
    move.strength *= 1 + strength * skill.strength;
    move.time += time * skill.timing;
    return move;
}

Move Player::flip(const Position& position) {
    const Turn& turn = position.turn;
    const Vec2 spot = mix(turn.bat->heel, turn.bat->tip, chance_.between(0.45, 0.85));
    const auto nearest = std::ranges::min(turn.way, {}, [&](Turn::Glimpse at) { return distance(at.position, spot); });
    const double halfSwing = std::abs(turn.bat->motion.angle / turn.bat->motion.speed) / 2;
    const double meant = std::max(nearest.time - halfSwing, turn.surprise.time + skill_.reaction);
    return position.flipAt(meant + error(skill_.timing));
}

Move Player::follow(const Position& position) {
    const Turn& turn = position.turn;
    double offset = chance_.between(-0.25, 0.25) * distance(turn.bat->heel, turn.bat->tip);
    // It misjudges the ball's direction, and the moment to stop. Watching the ball come mends half of each.
    offset += error(skill_.aim * radiansPerDegree * distance(turn.surprise.position, turn.way[0].position) / 2);
    offset += error(skill_.timing * std::abs(turn.bat->motion.speed) / 2);
    return position.catchWith(offset, std::max(position.attempt.time(), turn.surprise.time + skill_.reaction));
}

Move Player::choose(const Position& position) {
    constexpr std::size_t shortList = 4;
    std::vector<Move> ideas = position.aimedMoves();
    std::ranges::copy(judge_.hintsFor(position), std::back_inserter(ideas));
    for (std::size_t i = 0; i < skill_.ideas; ++i) {
        ideas.push_back(position.randomMove(chance_));
    }
    std::multimap<double, Move, std::greater<>> ranked;
    for (const Move& idea : ideas) {
        ranked.emplace(judge_.meritOf(position.after(idea)), idea);
    }
    // The best of them may be a fluke, which a slip shows.
    std::pair<double, Move> best{-infinity, {}};
    auto idea = ranked.begin();
    for (std::size_t i = 0; i < std::max(shortList, skill_.ideas / 4) && idea != ranked.end(); ++i, ++idea) {
        double sum = idea->first;
        for (const double way : {-0.7, 0.7}) {
            sum += judge_.meritOf(position.after(slipped(idea->second, skill_, way, way, way)));
            sum += errs_ ? 0 : judge_.meritOf(position.after(slipped(idea->second, skill_, way, -way, -way)));
        }
        best = sum > best.first ? std::pair{sum, idea->second} : best;
    }
    return best.second;
}

Move Player::moveAt(const Position& position) {
    const Turn& turn = position.turn;
    const Briefing& briefing = position.attempt.briefing();
    idleTurns_ = turn.isIdle ? idleTurns_ + 1 : 0;
    if (turn.bat) {
        return turn.kind == Turn::Kind::Flip ? flip(position) : follow(position);
    }
    if (turn.isIdle && !briefing.keys.empty()) {
        // It tries each key in turn.
        const double time = position.attempt.time() + chance_.between(0, pauseSeconds);
        const double seconds = chance_.between(0.1, 1);
        return {.key = briefing.keys[(idleTurns_ - 1) % briefing.keys.size()],
                .keyTime = time,
                .keySeconds = seconds,
                .until = briefing.level.launchers.empty() || briefing.hearsLaunch ? time : time + seconds};
    }
    const auto isAimed = [&](Id id) { return briefing.level.launchers.find(id)->aim; };
    const bool needsThought = !turn.balls.empty() || std::ranges::any_of(turn.launchers, isAimed) ||
                              (position.offersChoice() && briefing.bats.empty());
    const Move meant = needsThought ? choose(position) : position.randomMove(chance_);
    const double angle = error(1);
    const double strength = error(1);
    Move move = slipped(meant, skill_, angle, strength, error(1));
    move.keyTime += error(skill_.timing);
    return move;
}

void Player::finish(Position& position, const std::function<void(const Move&)>& beforeMove) {
    const Briefing& briefing = position.attempt.briefing();
    const auto pieces = static_cast<double>(briefing.objective.pieces.size());
    const double mostPutts = std::max(15 + 8 * pieces, 3.0 * briefing.level.game.par.value_or(0));
    for (double putts = 0; position.turn.kind != Turn::Kind::Over;) {
        if (putts >= mostPutts) {
            position.attempt.finish(Attempt::End::Unfinished);
            return;
        }
        const Move move = moveAt(position);
        putts += move.ball != 0 ? 1 : 0;
        if (beforeMove) {
            beforeMove(move);
        }
        position.play(move);
    }
}

}  // namespace carom::players
