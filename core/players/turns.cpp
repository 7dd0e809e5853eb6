#include "core/players/turns.h"

#include "core/geometry/portable_math.h"

namespace carom::players {
namespace {

/// Between looks at the balls: far from any bat, and beside one.
constexpr double longestGlance = 0.125;
constexpr double shortestGlance = 0.004;
/// A player who has nothing in hand acts after so long, while all lies still or while balls move.
constexpr double idleSeconds = 1;
constexpr double busySeconds = 2;
constexpr double patientSeconds = 30;
constexpr double longestWait = 20;
constexpr double tapSeconds = 0.12;
/// A flip may come this long before the ball does.
constexpr double flipLead = 0.2;
constexpr double longestPass = 1.5;

Box reachOf(const Bat& bat, const BallSample& ball) {
    return bat.range.widened(1.5 * ball.radius + 0.05 * distance(bat.heel, bat.tip));
}

bool mayMeet(const Bat& bat, const BallSample& ball) {
    return !ball.held && !ball.resting && bat.decks.meets(Decks::only(ball.deck));
}

/// Watches a game go on by itself until a player is needed.
class Lookout {
public:
    explicit Lookout(Attempt& attempt) : attempt_(attempt), briefing_(attempt.briefing()), begin_(attempt.time()) {}

    Turn await() {
        for (double movedAt = begin_; attempt_.end() == Attempt::End::None;) {
            const std::vector<BallSample> balls = attempt_.run().balls();
            const bool isStill = std::ranges::all_of(balls, [&](const BallSample& ball) {
                return ball.held || ball.liesStill() || !briefing_.bounds.widened(farOut()).contains(ball.position);
            });
            movedAt = isStill ? movedAt : attempt_.time();
            const double patience = briefing_.keepsHandsBusy ? busySeconds : patientSeconds;
            const bool isDue = attempt_.time() >= std::min(movedAt + idleSeconds, begin_ + patience);
            Turn turn = isStill || isDue ? freeTurn(balls, isStill) : Turn();
            attempt_.look(balls, turn.isIdle);
            if (turn.kind == Turn::Kind::Free && (isDue || !turn.isIdle)) {
                return attempt_.end() == Attempt::End::None ? turn : Turn();
            }
            double glance = longestGlance;
            if (const std::optional<Turn> atBat = turnAtBat(balls, glance)) {
                return *atBat;
            }
            attempt_.advanceTo(attempt_.time() + glance);
        }
        return {};
    }

    /// A ball's bounce off what breaks, kicks, moves or is round, or off another ball.
    void notice(const Impact& impact) {
        const Wall* wall = impact.otherIsBall ? nullptr : briefing_.level.walls.find(impact.other);
        if (!wall || wall->hits || wall->outline.circle ||
            length(impact.velocityOut) > 1.1 * length(impact.velocityIn)) {
            surprises_[impact.ball] = {impact.time, impact.position};
        }
    }

private:
    /// A ball that is lobbed less far may come back.
    double farOut() const { return 2 * briefing_.bounds.longerSide(); }

    Turn freeTurn(const std::vector<BallSample>& balls, bool isStill) const {
        Turn turn{.kind = Turn::Kind::Free};
        std::ranges::copy_if(balls, std::back_inserter(turn.balls), [&](const BallSample& ball) {
            return !ball.held && ball.liesStill() && briefing_.hardestPuttOf(ball) > 0;
        });
        if (!briefing_.level.launchers.empty()) {
            for (const LauncherReadiness& ready : attempt_.run().game().readyLaunchers) {
                const Launcher& launcher = *briefing_.level.launchers.find(ready.launcher);
                if (ready.isLoaded && (launcher.isPlayers() || launcher.aim)) {
                    turn.launchers.push_back(launcher.id);
                }
            }
        }
        turn.isIdle = isStill && turn.balls.empty() && turn.launchers.empty();
        return turn;
    }

    /// Else shortens the glance to what lets no ball slip through a bat's reach.
    std::optional<Turn> turnAtBat(const std::vector<BallSample>& balls, double& glance) {
        for (const Bat& bat : briefing_.bats) {
            for (const BallSample& ball : balls) {
                if (!mayMeet(bat, ball) || !attempt_.run().isEnabled(bat.wall)) {
                    continue;
                }
                const Turn::Glimpse now{attempt_.time(), ball.position};
                const Turn::Glimpse surprise = surprises_.try_emplace(ball.id, now).first->second;
                const double gap = distance(ball.position, reachOf(bat, ball).nearestTo(ball.position));
                const Vec2 inwards = bat.isFlipper() ? -bat.up() : bat.range.nearestTo(ball.position) - ball.position;
                if (gap == 0 && dot(ball.velocity, inwards) > (bat.isFlipper() ? -0.5 * length(ball.velocity) : 0)) {
                    Turn turn{.kind = Turn::Kind::Catch, .bat = &bat, .way = {now}, .surprise = surprise};
                    return bat.isFlipper() ? passAmongFlippers(turn, ball) : turn;
                }
                // A bumper may send a slow ball off fast.
                const double speed = std::max(2 * length(ball.velocity), 2 * briefing_.bounds.longerSide());
                glance = std::clamp(gap / speed, shortestGlance, glance);
            }
        }
        return std::nullopt;
    }

    /// Follows the ball out of the flippers' reach, and takes the flipper that it comes nearest to.
    Turn passAmongFlippers(Turn turn, BallSample ball) {
        turn.kind = Turn::Kind::Flip;
        double nearest = infinity;
        for (bool isNear = true; isNear && attempt_.time() < turn.way.front().time + longestPass;) {
            attempt_.advanceTo(attempt_.time() + 2 * shortestGlance);
            const std::optional<BallSample> seen = attempt_.run().ball(ball.id);
            if (!seen || attempt_.end() != Attempt::End::None) {
                break;
            }
            ball = *seen;
            turn.way.push_back({attempt_.time(), ball.position});
            isNear = false;
            for (const Bat& bat : briefing_.bats) {
                if (bat.isFlipper() && mayMeet(bat, ball) && reachOf(bat, ball).contains(ball.position)) {
                    isNear = true;
                    const double gap = distance(ball.position, mix(bat.heel, bat.tip, 0.6));
                    turn.bat = gap < nearest ? &bat : turn.bat;
                    nearest = std::min(nearest, gap);
                }
            }
        }
        return turn;
    }

    Attempt& attempt_;
    const Briefing& briefing_;
    double begin_;
    std::map<Id, Turn::Glimpse> surprises_;
};

Turn awaitTurn(Attempt& attempt) {
    if (attempt.briefing().bats.empty()) {
        return Lookout(attempt).await();
    }
    // A bat must set off before the ball is there, so a copy runs ahead.
    Attempt ahead = attempt.trial();
    Lookout lookout(ahead);
    const EventListener witness = [&](const Impact& impact) { lookout.notice(impact); };
    ahead.setWitness(&witness);
    Turn turn = lookout.await();
    if (turn.bat) {
        attempt.advanceTo(turn.kind == Turn::Kind::Flip ? turn.way.front().time - flipLead : 0);
    } else {
        attempt.advanceTo(ahead.time());
    }
    attempt.takeLooksOf(ahead);
    if (turn.kind == Turn::Kind::Over) {
        attempt.finish(ahead.end());
    }
    return turn;
}

}  // namespace

Position Position::first(Attempt attempt) {
    // By then a ball that starts in the air is falling.
    attempt.advanceTo(shortestGlance);
    const Turn turn = awaitTurn(attempt);
    return {std::move(attempt), turn};
}

void Position::play(const Move& move) {
    const Briefing& briefing = attempt.briefing();
    const std::uint64_t eventsBefore = attempt.run().eventCount();
    double until = std::max({move.until, move.time, attempt.time()});
    if (move.key) {
        attempt.press(*move.key, move.keyTime, move.keySeconds);
    }
    if (move.ball != 0) {
        attempt.putt(move.ball, move.angle, move.strength, move.time);
    } else if (const Launcher* launcher = briefing.level.launchers.find(move.launcher)) {
        const bool isPlunger = launcher->trigger == Launcher::Trigger::Plunger;
        const double seconds = isPlunger ? std::clamp(move.strength, 0.0, 1.0) * launcher->charge : tapSeconds;
        if (launcher->aim) {
            attempt.aim(launcher->id, move.angle, move.time - pauseSeconds / 2);
        }
        if (launcher->isPlayers()) {
            attempt.press(Control::Launch, move.time, seconds);
            until += seconds;
        }
    }
    attempt.advanceTo(until + shortestGlance);
    turn = awaitTurn(attempt);
    ++briefing.tries;
    briefing.events += attempt.run().eventCount() - eventsBefore;
}

Position Position::after(const Move& move) const {
    Position next{attempt.trial()};
    next.play(move);
    return next;
}

Move Position::flipAt(double time) const {
    const double down = std::max(time, attempt.time());
    const double swing = std::abs(turn.bat->motion.angle / turn.bat->motion.speed);
    const double held = std::max(tapSeconds, std::min(swing, longestPass));
    return {
        .key = turn.bat->motion.control, .keyTime = down, .keySeconds = held, .until = down + held + tapSeconds / 2};
}

Move Position::catchWith(double offset, double time) const {
    const Bat& bat = *turn.bat;
    const auto [arrival, place] = turn.way.front();
    const std::vector<WallPose> poses = attempt.run().game().movingWalls;
    const auto pose = std::ranges::find(poses, bat.wall, &WallPose::wall);
    const Vec2 middle = (pose == poses.end() ? Affine{} : pose->placement).map(mix(bat.heel, bat.tip, 0.5));
    const double way = dot(place - middle, normalized(bat.motion.offset)) - offset;
    Move move{.keyTime = time, .until = arrival + tapSeconds / 2};
    move.keySeconds = std::min(std::abs(way / bat.motion.speed), move.until - time);
    if (move.keySeconds > shortestGlance) {
        move.key = way < 0 ? Control::Left : Control::Right;
    }
    return move;
}

bool Position::offersChoice() const {
    return turn.kind != Turn::Kind::Over &&
           (turn.bat || !turn.balls.empty() || !turn.launchers.empty() || !attempt.briefing().keys.empty());
}

Move Position::randomMove(Chance& chance) const {
    const Briefing& briefing = attempt.briefing();
    if (turn.kind == Turn::Kind::Flip) {
        return chance.happens(0.1)
                   ? Move{.until = turn.way.back().time}
                   : flipAt(chance.between(turn.way.front().time - tapSeconds / 2, turn.way.back().time));
    }
    if (turn.kind == Turn::Kind::Catch) {
        return catchWith(chance.between(-0.55, 0.55) * distance(turn.bat->heel, turn.bat->tip), attempt.time());
    }
    Move move{.time = attempt.time()};
    const std::size_t things = turn.balls.size() + turn.launchers.size();
    const bool usesKeys = !briefing.keys.empty() && (turn.isIdle || briefing.keepsHandsBusy);
    if (things > 0 && !(usesKeys && chance.happens(0.1))) {
        // A game is watched, so most launches come soon. A putt is as likely to need any moment.
        const double share = chance.between(0, 1);
        move.time += pauseSeconds + std::min(briefing.period, briefing.bats.empty() ? longestWait : idleSeconds) *
                                        (turn.balls.empty() ? square(square(share)) : share);
        Range angles{-180, 180};
        if (const std::size_t thing = chance.below(things); thing < turn.balls.size()) {
            move.ball = turn.balls[thing].id;
        } else {
            move.launcher = turn.launchers[thing - turn.balls.size()];
            angles = briefing.level.launchers.find(move.launcher)->angle;
        }
        move.angle = chance.between(angles.low, angles.high);
        // The hardest of all is a choice of its own, and the easiest to repeat.
        move.strength = std::min(chance.between(0.02, 1.05), 1.0);
    }
    if (usesKeys && chance.happens(things > 0 ? 0.5 : 0.8)) {
        move.key = briefing.keys[chance.below(briefing.keys.size())];
        move.keyTime = chance.between(attempt.time(), move.time + (turn.isIdle ? idleSeconds : busySeconds));
        move.keySeconds = chance.happens(0.5) ? tapSeconds : chance.between(tapSeconds, busySeconds);
        move.until = move.keyTime;
    }
    return move;
}

std::vector<Move> Position::aimedMoves() const {
    constexpr std::size_t mostMoves = 18;
    const Briefing& briefing = attempt.briefing();
    std::multimap<double, Move> byDifficulty;
    const std::vector<BallSample> balls = turn.balls.empty() ? turn.balls : attempt.run().balls();
    const auto add = [&](const BallSample& ball, Vec2 at, double way, double difficulty) {
        const double needed = std::sqrt(2 * briefing.level.world.resistance * way) / briefing.hardestPuttOf(ball);
        for (const double spare : {1.03, 1.2, 1.8}) {
            byDifficulty.emplace(difficulty,
                                 Move{.ball = ball.id,
                                      .time = attempt.time() + pauseSeconds,
                                      .angle = portable::degreesOf(at - ball.position),
                                      .strength = std::min(needed > 0 ? spare * needed : spare - 0.8, 1.0)});
        }
        while (byDifficulty.size() > mostMoves) {
            byDifficulty.erase(std::prev(byDifficulty.end()));
        }
    };
    for (std::size_t i = 0; i < std::min(turn.balls.size(), mostMoves); ++i) {
        const BallSample& cue = turn.balls[i];
        for (const Vec2 mark : briefing.objective.marks) {
            if (briefing.objective.pieces.empty()) {
                add(cue, mark, distance(cue.position, mark), distance(cue.position, mark));
            }
            for (auto ball = balls.begin(); briefing.level.world.ballsCollide && ball != balls.end(); ++ball) {
                const Vec2 onwards = normalized(mark - ball->position);
                const Vec2 contact = ball->position - (ball->radius + cue.radius) * onwards;
                if (const double cut = dot(normalized(contact - cue.position), onwards);
                    ball->id != cue.id && cut > 0.3) {
                    const double way = distance(cue.position, contact) + distance(ball->position, mark) / square(cut);
                    add(cue, contact, way, way);
                }
            }
        }
    }
    std::vector<Move> moves;
    for (const auto& [difficulty, move] : byDifficulty) {
        moves.push_back(move);
    }
    return moves;
}

}  // namespace carom::players
