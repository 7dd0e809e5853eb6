#include "core/sim/engine.h"

namespace carom {

/// It counts as an event, as a recorded input does, unless it is an aim that turns nothing.
void Engine::apply(const Input& input) {
    start();
    if (!world_.isOver()) {
        const double angle = launchers_.angleOf(input.launcher);
        takeInput(input);
        eventCount_ += !input.angle || launchers_.angleOf(input.launcher) != angle ? 1 : 0;
    }
    followUp();
}

void Engine::takeInput(const Input& input) {
    if (input.isKey()) {
        pressed_.set(input.control, input.down);
        followControl(input.control);
        if (input.control == Control::Launch && input.down && controls_.isHeld(Control::Launch)) {
            launchers_.trigger();
        }
    } else if (input.angle) {
        launchers_.aim(input.launcher, *input.angle);
    } else if (const std::optional<BallIndex> ball = input.ball != 0
                                                         ? world_.findInPlay(input.ball)
                                                         : world_.findInPlay(Origin{input.launcher, input.shot})) {
        putt(*ball, input.velocity);
    }
}

void Engine::putt(BallIndex ball, Vec2 velocity) {
    const Body& body = world_.bodies[ball];
    const Ball* pattern = world_.patternOf(body);
    const double hardest = pattern ? pattern->puttSpeed.value_or(infinity) : infinity;
    if (hardest == 0 || body.role == Body::Role::Held) {
        return;
    }
    world_.lastPutts[ball] = world_.stateOf(ball).position;
    send(ball, length(velocity) > hardest ? hardest * normalized(velocity) : velocity);
    world_.note(Rule::When::Putt, body.id, body.id);
    world_.changeCounter(Counter::putts, 1, true);
}

void Engine::followControl(Control control) {
    const bool isDown = pressed_.isHeld(control) && !barred_.isHeld(control);
    if (isDown == controls_.isHeld(control)) {
        return;
    }
    controls_.set(control, isDown);
    std::vector<MoverIndex> keyed;
    for (MoverIndex mover = 0; mover < world_.wallSet.movers().size(); ++mover) {
        if (world_.wallSet.movers()[mover].followsKeys()) {
            keyed.push_back(mover);
        }
    }
    steerMovers(keyed);
    steerZones(true);
    if (control == Control::Launch) {
        launchers_.drawPlungers(isDown, world_.time);
    }
    world_.note(isDown ? Rule::When::Press : Rule::When::Release, 0, 0,
                controlNames.at(static_cast<std::size_t>(control)));
}

void Engine::launch() {
    const Launcher& launcher = launchers_.pickDue(world_.time, isTableEmpty());
    const Origin origin = launchers_.dueOrigin();
    const Ball ball = launchers_.dueBall(world_);
    const bool isLoaded = launchers_.isDueLoaded();
    std::vector<BallIndex> near;
    if (isLoaded) {
        startBroadPhaseFor(ball);
        pairs_.ballsNear(Box::around(ball.position, ball.radius), near);
    } else {
        near = ballsOf({.word = std::string(Subject::allBalls)}, 0);
    }
    const auto blocker = std::ranges::find_if(near, [&](BallIndex other) {
        const Body& body = world_.bodies[other];
        return body.isFree() && body.decks() == Decks::only(ball.deck) &&
               distance(world_.stateOf(other).position, ball.position) < ball.radius + body.radius;
    });
    const auto announce = [&](Id fired) {
        world_.events.emplace_back(Launch{world_.time, fired, origin.launcher});
        world_.note(Rule::When::Launch, fired, origin.launcher);
    };
    if (blocker == near.end() && isLoaded) {
        const bool isCounted = launchers_.noteFired(world_, true);
        announce(nextBallId());
        world_.noteWaypoint(nextBallId(), {ball.position, ball.velocity}, true);
        if (isCounted) {
            world_.noteChange(Counter::ballsLeft);
        }
        enter(ball, origin);
    } else if (blocker != near.end() && launcher.isPlayers() && ball.velocity != Vec2{} &&
               world_.bodies[*blocker].flight.kind == Flight::Kind::Rest) {
        // A plunger shoots the ball that has rolled back onto it.
        launchers_.noteFired(world_, false);
        announce(world_.bodies[*blocker].id);
        send(*blocker, ball.velocity);
    } else if (isLoaded) {
        launchers_.noteBlocked(world_, world_.bodies[*blocker].id);
    } else {
        launchers_.noteDry();
    }
}

}  // namespace carom
