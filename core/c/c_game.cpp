#include <span>

#include "core/c/handles.h"
#include "core/geometry/lists.h"

using namespace carom::c;
using carom::play::Game;

static_assert(static_cast<int>(Game::Control::Action) == CAROM_ACTION);

carom_status carom_game_new(const carom_level* level, carom_game** game) {
    return answerHandle(game, [&] { return Game(levelOf(level)); });
}

carom_status carom_game_replay(const carom_level* level, carom_game** game) {
    return answerHandle(game, [&] { return Game::replay(levelOf(level)); });
}

carom_status carom_game_copy(const carom_game* game, carom_game** copy) {
    return answerHandle(copy, [&] { return gameOf(game); });
}

void carom_game_free(carom_game* game) {
    delete game;
}

carom_status carom_game_save(const carom_game* game, void* bytes, uint32_t capacity, uint32_t* count) {
    return answerList(static_cast<char*>(bytes), capacity, count, [&] { return gameOf(game).save(); });
}

carom_status carom_game_restore(const void* bytes, uint32_t size, carom_game** game) {
    return answerHandle(game, [&] { return Game::restore(givenBytes(bytes, size)); });
}

carom_status carom_game_drop_journal(carom_game* game) {
    return guarded([&] { gameOf(game).dropJournal(); });
}

carom_status carom_game_level(const carom_game* game, carom_level** level) {
    return answerHandle(level, [&] { return gameOf(game).level(); });
}

carom_status carom_game_set_control(carom_game* game, int32_t control, int32_t down) {
    return guarded([&] { gameOf(game).setControl(static_cast<Game::Control>(control), down != 0); });
}

carom_status carom_game_putt(carom_game* game, carom_id ball, double vx, double vy, int32_t* done) {
    return answerIfAsked(done, [&] { return gameOf(game).putt(ball, {vx, vy}); });
}

carom_status carom_game_aim(carom_game* game, carom_id launcher, double angle) {
    return guarded([&] { gameOf(game).aim(launcher, angle); });
}

carom_status carom_game_add_ball(carom_game* game, const carom_new_ball* ball, carom_id* id) {
    return answerIfAsked(id, [&] {
        const carom_new_ball& from = given(ball, "ball");
        return gameOf(game).addBallOnDeck(
            {fromC(from.position), fromC(from.velocity), from.radius, from.mass, from.bounce, from.friction},
            from.deck);
    });
}

carom_status carom_game_remove_ball(carom_game* game, carom_id ball, int32_t* done) {
    return answerIfAsked(done, [&] { return gameOf(game).removeBall(ball); });
}

carom_status carom_game_place_ball(carom_game* game, carom_id ball, double x, double y, double vx, double vy,
                                   int32_t* done) {
    return answerIfAsked(done, [&] { return gameOf(game).placeBall(ball, {x, y}, {vx, vy}); });
}

carom_status carom_game_add_wall(carom_game* game, const carom_new_wall* wall, carom_id* id) {
    return answerIfAsked(id, [&] {
        const carom_new_wall& from = given(wall, "wall");
        Game::NewWall own{{},        {},         from.closed != 0, from.thickness,    from.bounce, from.friction,
                          from.kick, from.score, from.hits,        from.one_way != 0, from.decks};
        own.points = carom::valuesOf(std::span(&given(from.points, "points"), from.point_count), fromC);
        own.bulges.assign(from.bulges, from.bulges + (from.bulges ? from.point_count : 0));
        return gameOf(game).addWall(own);
    });
}

carom_status carom_game_remove_wall(carom_game* game, carom_id wall, int32_t* done) {
    return answerIfAsked(done, [&] { return gameOf(game).removeWall(wall); });
}

carom_status carom_game_set_gravity(carom_game* game, double x, double y) {
    return guarded([&] { gameOf(game).setGravity({x, y}); });
}

carom_status carom_game_set_enabled(carom_game* game, carom_id object, int32_t enabled) {
    return guarded([&] { gameOf(game).setEnabled(object, enabled != 0); });
}

carom_status carom_game_set_control_enabled(carom_game* game, int32_t control, int32_t enabled) {
    return guarded([&] { gameOf(game).setControlEnabled(static_cast<Game::Control>(control), enabled != 0); });
}

carom_status carom_game_reset(carom_game* game, carom_id object) {
    return guarded([&] { gameOf(game).reset(object); });
}

carom_status carom_game_launch(carom_game* game, carom_id launcher) {
    return guarded([&] { gameOf(game).launch(launcher); });
}

carom_status carom_game_set_counter(carom_game* game, const char* name, double value) {
    return guarded([&] { gameOf(game).setCounter(givenText(name, "name"), value); });
}

carom_status carom_game_win(carom_game* game) {
    return guarded([&] { gameOf(game).win(); });
}

carom_status carom_game_lose(carom_game* game) {
    return guarded([&] { gameOf(game).lose(); });
}

carom_status carom_game_advance(carom_game* game, double seconds) {
    return guarded([&] { gameOf(game).advance(seconds); });
}

carom_status carom_game_advance_to(carom_game* game, double time) {
    return guarded([&] { gameOf(game).advanceTo(time); });
}

carom_status carom_game_keep_impacts(carom_game* game, int32_t keeps) {
    return guarded([&] { gameOf(game).keepImpacts(keeps != 0); });
}

carom_status carom_game_keep_events(carom_game* game, int32_t keeps) {
    return guarded([&] { gameOf(game).keepEvents(keeps != 0); });
}
