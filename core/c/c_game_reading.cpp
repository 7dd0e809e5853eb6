#include <array>
#include <limits>
#include <stdexcept>

#include "core/c/handles.h"

using namespace carom::c;
using carom::play::Game;

namespace {

static_assert(static_cast<int>(Game::Outcome::Stopped) == CAROM_STOPPED);
static_assert(static_cast<int>(Game::Event::Kind::Removal) == CAROM_EVENT_REMOVAL);

carom_ball cBall(const carom::play::Ball& ball) {
    return {ball.id, toC(ball.position), toC(ball.velocity), ball.radius, ball.resting};
}

carom_impact cImpact(const carom::play::Impact& impact) {
    return {impact.time,
            impact.ball,
            impact.other,
            toC(impact.position),
            toC(impact.normal),
            toC(impact.velocityIn),
            toC(impact.velocityOut),
            impact.otherIsBall};
}

carom_object cAddedWall(const carom::play::Object& wall) {
    return {wall.id, "", "", "", "", {}, wall.thickness, CAROM_WALL};
}

carom_exit cExit(const carom::play::Exit& exit) {
    return {exit.time, exit.ball, exit.zone, exit.isGoal};
}

carom_event cEvent(const Game::Event& event) {
    return {event.time, event.ball, event.object, event.rule, event.name.c_str(), static_cast<int32_t>(event.kind)};
}

}  // namespace

carom_status carom_game_impacts(const carom_game* game, carom_impact* impacts, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return gameOf(game).impacts();
    };
    return answerList(impacts, capacity, count, list, cImpact);
}

carom_status carom_game_exits(const carom_game* game, carom_exit* exits, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return gameOf(game).exits();
    };
    return answerList(exits, capacity, count, list, cExit);
}

carom_status carom_game_broken_walls(const carom_game* game, carom_id* walls, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return gameOf(game).brokenWalls();
    };
    return answerList(walls, capacity, count, list);
}

carom_status carom_game_events(const carom_game* game, carom_event* events, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return gameOf(game).events();
    };
    return answerList(events, capacity, count, list, cEvent);
}

carom_status carom_game_state(const carom_game* game, carom_state* state) {
    return answer(state, [&] {
        const Game& own = gameOf(game);
        const bool isStopped = own.outcome() == Game::Outcome::Stopped;
        if (isStopped && game->stopReason.empty()) {
            game->stopReason = own.stopReason();
        }
        return carom_state{own.time(),
                           own.score(),
                           own.endTime().value_or(std::numeric_limits<double>::infinity()),
                           toC(own.gravity()),
                           own.ballsLeft(),
                           isStopped ? game->stopReason.c_str() : "",
                           static_cast<int32_t>(own.outcome())};
    });
}

carom_status carom_game_counter(const carom_game* game, const char* name, double* value) {
    return answer(value, [&] { return gameOf(game).counter(givenText(name, "name")); });
}

carom_status carom_game_balls(const carom_game* game, carom_ball* balls, uint32_t capacity, uint32_t* count) {
    const auto list = [&] { return gameOf(game).balls(); };
    return answerList(balls, capacity, count, list, cBall);
}

carom_status carom_game_positions(const carom_game* game, carom_vector* positions, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        const Game& own = gameOf(game);
        own.readPositions(game->positions);
        return game->positions;
    };
    return answerList(positions, capacity, count, list, toC);
}

carom_status carom_game_ball(const carom_game* game, carom_id id, carom_ball* ball) {
    return answer(ball, [&] { return cBall(gameOf(game).ball(id).value_or(carom::play::Ball())); });
}

carom_status carom_game_deck(const carom_game* game, carom_id ball, int32_t* deck) {
    return answer(deck, [&] { return gameOf(game).deck(ball).value_or(-1); });
}

carom_status carom_game_is_held(const carom_game* game, carom_id ball, int32_t* held) {
    return answer(held, [&] { return gameOf(game).isHeld(ball); });
}

carom_status carom_game_launcher_of(const carom_game* game, carom_id ball, carom_id* launcher) {
    return answer(launcher, [&] { return gameOf(game).launcherOf(ball); });
}

carom_status carom_game_is_enabled(const carom_game* game, carom_id object, int32_t* enabled) {
    return answer(enabled, [&] { return gameOf(game).isEnabled(object); });
}

carom_status carom_game_is_control_enabled(const carom_game* game, int32_t control, int32_t* enabled) {
    return answer(enabled, [&] { return gameOf(game).isControlEnabled(static_cast<Game::Control>(control)); });
}

carom_status carom_game_added_walls(const carom_game* game, carom_object* walls, uint32_t capacity, uint32_t* count) {
    const auto list = [&] { return gameOf(game).addedWalls(); };
    return answerList(walls, capacity, count, list, cAddedWall);
}

carom_status carom_game_outline(const carom_game* game, carom_id id, double tolerance, carom_vector* points,
                                uint32_t capacity, uint32_t* count) {
    const auto list = [&] { return gameOf(game).outline(id, tolerance); };
    return answerList(points, capacity, count, list, toC);
}

carom_status carom_game_hits_taken(const carom_game* game, carom_id wall, int32_t* hits) {
    return answer(hits, [&] { return gameOf(game).hitsTaken(wall); });
}

carom_status carom_game_is_broken(const carom_game* game, carom_id wall, int32_t* broken) {
    return answer(broken, [&] { return gameOf(game).isBroken(wall); });
}

carom_status carom_game_placement(const carom_game* game, carom_id wall, carom_placement* placement) {
    return answer(placement, [&] {
        const carom::play::Placement own = gameOf(game).placement(wall);
        return carom_placement{toC(own.xAxis), toC(own.yAxis), toC(own.origin)};
    });
}

carom_status carom_game_readiness(const carom_game* game, carom_id launcher, carom_readiness* readiness) {
    return answer(readiness, [&] {
        const std::optional<Game::Readiness> own = gameOf(game).readiness(launcher);
        return own ? carom_readiness{launcher, own->angle, own->charge, own->isLoaded, own->extras} : carom_readiness{};
    });
}

carom_status carom_game_cast(const carom_game* game, const carom_ray* ray, carom_ray_hit* hit) {
    return answer(hit, [&] {
        const carom_ray& from = given(ray, "ray");
        const Game::Ray own{fromC(from.from), fromC(from.direction), from.length, from.radius,
                            from.deck,        from.meets_balls != 0};
        const Game::RayHit found = gameOf(game).cast(own).value_or(Game::RayHit());
        return carom_ray_hit{found.object, found.distance, toC(found.position), toC(found.normal), found.isBall};
    });
}

carom_status carom_game_look_at(const carom_game* game, double x, double y, double radius, int32_t deck, int32_t list,
                                carom_id* ids, uint32_t capacity, uint32_t* count) {
    return answerList(ids, capacity, count, [&] {
        if (list < CAROM_SPOT_ZONES || list > CAROM_SPOT_BALLS) {
            throw std::invalid_argument(std::string("list: ").append(std::to_string(list)) + " is outside 0 to 3");
        }
        const std::array lists{&Game::Spot::zones, &Game::Spot::walls, &Game::Spot::wallsAround, &Game::Spot::balls};
        return gameOf(game).lookAt({x, y}, radius, deck).*lists.at(static_cast<std::size_t>(list));
    });
}
