#include <thread>

#include <QTest>

#include <carom/carom.h>
#include <carom/game.h>

#include "core/geometry/box.h"
#include "core/scene/id.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {
namespace {

constexpr std::string_view levelForC = R"({"format": "carom", "version": 2, "odd": 1,
  "game": {"title": "T", "help": "H", "par": 3, "next": "N"}, "world": {"frameRate": 50},
  "materials": {"m": {"color": "#102030", "bounce": 0.5}}, "layers": [{"name": "L"}], "counters": {"lives": 2},
  "walls": [
    {"id": 1, "name": "brick", "group": 6, "layer": "L", "properties": [1], "points": [[112, -50], [112, 50]],
     "thickness": 4, "material": "m", "hits": 1, "score": 7},
    {"id": 2, "points": [[0, 500], [10, 500]], "motion": {"kind": "paddle", "offset": [100, 0], "speed": 20}}],
  "balls": [{"id": 3, "position": [0, 0], "radius": 10, "puttSpeed": 100}],
  "zones": [{"id": 4, "kind": "goal", "center": [-10, 0], "radius": 5}],
  "launchers": [{"id": 5, "position": [3, 900], "angle": [10, 80], "speed": 1, "trigger": "plunger", "aim": true,
                 "ball": {"deck": 2}}],
  "groups": [{"id": 6, "name": "bricks"}],
  "rules": [{"id": 7, "name": "life", "when": "break", "of": 1,
             "do": [{"action": "add", "counter": "lives", "value": 1}]}]})";

void requireOk(carom_status status) {
    if (status != CAROM_OK) {
        throw std::runtime_error(carom_last_error());
    }
}

/// The result of a call, whose pointer comes last.
template <class T>
T cResult(auto call, auto... arguments) {
    T result{};
    requireOk(call(arguments..., &result));
    return result;
}

template <class T>
std::vector<T> cList(auto call, auto... arguments) {
    std::vector<T> list(cResult<std::uint32_t>(call, arguments..., nullptr, 0U));
    cResult<std::uint32_t>(call, arguments..., list.data(), static_cast<std::uint32_t>(list.size()));
    return list;
}

Vec2 fromCVector(carom_vector vector) {
    return {vector.x, vector.y};
}

}  // namespace

class CInterfaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        level_ = cResult<carom_level*>(carom_level_parse, levelForC.data(), levelForC.size(), nullptr);
        game_ = cResult<carom_game*>(carom_game_new, level_);
    }

    void cleanup() {
        carom_level_free(level_);
        carom_game_free(game_);
    }

    void readsALevel() {
        const auto info = cResult<carom_info>(carom_level_info, level_);
        QCOMPARE(QString(info.title) + info.help + info.next, "THN");
        QVERIFY(info.frame_rate == 50 && info.par == 3);
        QVERIFY(QString(cList<const char*>(carom_level_warnings, level_).at(0)).contains("odd"));
        QCOMPARE(cList<const char*>(carom_level_counters, level_).back(), "lives");
        const auto objects = cList<carom_object>(carom_level_objects, level_);
        QCOMPARE(objects.size(), 5U);
        QCOMPARE(QString(objects[0].name) + objects[0].layer + objects[0].properties + objects[0].color,
                 "brickL[1]#102030");
        QVERIFY(objects[0].thickness == 4 && objects[3].kind == CAROM_GOAL && objects[4].position.y == 900);
        QCOMPARE(cResult<carom_object>(carom_level_find, level_, 3).kind, CAROM_BALL);
        QCOMPARE(cResult<carom_object>(carom_level_find_named, level_, "brick").id, 1);
        const auto missing = cResult<carom_object>(carom_level_find, level_, 99);
        QVERIFY(missing.id == 0 && *missing.name == 0);
        QCOMPARE(cResult<carom_entry>(carom_level_find_group, level_, "bricks").id, 6);
        QCOMPARE(cResult<carom_entry>(carom_level_find_rule, level_, "life").id, 7);
        QCOMPARE(cList<carom_entry>(carom_level_groups, level_).at(0).name, "bricks");
        QCOMPARE(cList<carom_entry>(carom_level_rules, level_).at(0).name, "life");
        QCOMPARE(cList<carom_id>(carom_level_contents, level_, 6), std::vector<carom_id>{1});
        QCOMPARE(fromCVector(cList<carom_vector>(carom_level_outline, level_, 1, 0.1).at(1)), (Vec2{112, 50}));

        const auto brick = cResult<carom_details>(carom_level_details, level_, 1);
        QVERIFY(brick.group == 6 && brick.hits == 1 && brick.putt_speed == infinity);
        const auto rolling = cResult<carom_details>(carom_level_details, level_, 3);
        QVERIFY(rolling.radius == 10 && rolling.putt_speed == 100);
        const auto cannon = cResult<carom_details>(carom_level_details, level_, 5);
        QVERIFY(cannon.low_angle == 10 && cannon.high_angle == 80 && cannon.decks == 4);
        QVERIFY(cannon.is_plunger && cannon.aims && !cannon.is_sensor);
    }

    void tellsWhatHappened() {
        requireOk(carom_game_keep_events(game_, 1));
        QVERIFY(cResult<int>(carom_game_putt, game_, 3, 500, 0));
        requireOk(carom_game_advance_to(game_, 2));
        const carom_impact impact = cList<carom_impact>(carom_game_impacts, game_).at(0);
        QVERIFY(impact.ball == 3 && impact.other == 1 && !impact.other_is_ball);
        VERIFY_CLOSE(impact.time, 1, 1e-9);
        VERIFY_CLOSE(fromCVector(impact.position), (Vec2{100, 0}), 1e-6);
        VERIFY_CLOSE(fromCVector(impact.normal), (Vec2{-1, 0}), 1e-12);
        VERIFY_CLOSE((Vec2{impact.velocity_in.x, impact.velocity_out.x}), (Vec2{100, -50}), 1e-9);
        QCOMPARE(cList<carom_id>(carom_game_broken_walls, game_), std::vector<carom_id>{1});
        QVERIFY(cResult<int>(carom_game_is_broken, game_, 1) && cResult<int>(carom_game_hits_taken, game_, 1) == 1);
        const auto events = cList<carom_event>(carom_game_events, game_);
        const auto firing = std::ranges::find(events, CAROM_EVENT_FIRING, &carom_event::kind);
        QVERIFY(firing != events.end() && firing->rule == 7 && firing->ball == 3 && firing->object == 1);
        QCOMPARE(std::ranges::count_if(events, [](const carom_event& each) { return each.name == QString("lives"); }),
                 1);
        QCOMPARE(cResult<double>(carom_game_counter, game_, "lives"), 3);
        const carom_ball rolling = cList<carom_ball>(carom_game_balls, game_).at(0);
        QVERIFY(rolling.id == 3 && rolling.radius == 10 && !rolling.resting);
        VERIFY_CLOSE((Vec2{rolling.position.x, rolling.velocity.x}), (Vec2{50, -50}), 1e-6);
        QCOMPARE(cList<carom_vector>(carom_game_positions, game_).at(0).x, rolling.position.x);

        requireOk(carom_game_advance(game_, 2));
        const carom_exit exit = cList<carom_exit>(carom_game_exits, game_).at(0);
        QVERIFY(exit.ball == 3 && exit.zone == 4 && exit.is_goal);
        VERIFY_CLOSE(exit.time, 1 + 105.0 / 50, 1e-6);
        QCOMPARE(cResult<carom_ball>(carom_game_ball, game_, 3).id, 0);
        QCOMPARE(cResult<int>(carom_game_deck, game_, 3), -1);
        QCOMPARE(cResult<carom_state>(carom_game_state, game_).end_time, infinity);
        requireOk(carom_game_win(game_));
        const auto state = cResult<carom_state>(carom_game_state, game_);
        QVERIFY(state.time == 4 && state.end_time == 4 && state.score == 7 && state.balls_left == 1);
        QVERIFY(state.outcome == CAROM_WON && *state.stop_reason == 0);
    }

    void tellsHowAllStands() {
        requireOk(carom_game_set_control(game_, CAROM_RIGHT, 1));
        requireOk(carom_game_set_control(game_, CAROM_LAUNCH, 2));
        requireOk(carom_game_aim(game_, 5, 30));
        requireOk(carom_game_advance(game_, 0.5));
        VERIFY_CLOSE(fromCVector(cResult<carom_placement>(carom_game_placement, game_, 2).origin), (Vec2{10, 0}), 1e-9);
        const auto ready = cResult<carom_readiness>(carom_game_readiness, game_, 5);
        QVERIFY(ready.launcher == 5 && ready.angle == 30 && ready.charge == 0.5 && ready.is_loaded &&
                ready.extras == 0);
        QCOMPARE(cResult<carom_readiness>(carom_game_readiness, game_, 1).launcher, 0);
        requireOk(carom_game_set_control_enabled(game_, CAROM_LAUNCH, 0));
        QVERIFY(!cResult<int>(carom_game_is_control_enabled, game_, CAROM_LAUNCH));
        requireOk(carom_game_advance(game_, 0));
        QCOMPARE(cResult<carom_id>(carom_game_launcher_of, game_, 8), 5);
        QVERIFY(cResult<int>(carom_game_deck, game_, 8) == 2 && !cResult<int>(carom_game_is_held, game_, 8));

        carom_ray ray{{50, 0}, {2, 0}, infinity, 3, 0, 1};
        const auto hit = cResult<carom_ray_hit>(carom_game_cast, game_, &ray);
        QVERIFY(hit.object == 1 && !hit.is_ball && hit.normal.x == -1);
        VERIFY_CLOSE((Vec2{hit.distance, hit.position.x}), (Vec2{57, 107}), 1e-6);
        QCOMPARE(cList<carom_id>(carom_game_look_at, game_, -10, 0, 1, 0, CAROM_SPOT_ZONES).at(0), 4);
        QCOMPARE(cList<carom_id>(carom_game_look_at, game_, -10, 0, 1, 0, CAROM_SPOT_BALLS).at(0), 3);
        QCOMPARE(cList<carom_id>(carom_game_look_at, game_, 112, 0, 1, 0, CAROM_SPOT_WALLS).at(0), 1);
        requireOk(carom_game_set_enabled(game_, 1, 0));
        QVERIFY(!cResult<int>(carom_game_is_enabled, game_, 1));
        QCOMPARE(cResult<carom_ray_hit>(carom_game_cast, game_, &ray).object, 0);
    }

    void changesAGameAsCppDoes() {
        play::Game twin(play::Level::parse(levelForC));
        const carom_new_ball added{{1, 200}, {3, 4}, 5, 6, 0.7, 0.8, 1};
        const Id id = twin.addBallOnDeck({{1, 200}, {3, 4}, 5, 6, 0.7, 0.8}, 1);
        QCOMPARE(cResult<carom_id>(carom_game_add_ball, game_, &added), id);
        const std::array points{carom_vector{0, 300}, carom_vector{90, 310}};
        const std::array bulges{0.1, 0.2};
        const carom_new_wall wall{points.data(), bulges.data(), 2, 1, 3, 0.4, 0.5, 6, 7, 8, 0, 3};
        const play::Game::NewWall twinWall{{{0, 300}, {90, 310}}, {0.1, 0.2}, true, 3, 0.4, 0.5, 6, 7, 8, false, 3};
        QCOMPARE(cResult<carom_id>(carom_game_add_wall, game_, &wall), twin.addWall(twinWall));
        QCOMPARE(cList<carom_object>(carom_game_added_walls, game_).at(0).thickness, 3);
        QCOMPARE(cList<carom_vector>(carom_game_outline, game_, -1, 0.05).size(), twin.outline(-1).size());
        QVERIFY(cResult<int>(carom_game_place_ball, game_, id, 40, 250, 1, 2) && twin.placeBall(id, {40, 250}, {1, 2}));
        QVERIFY(cResult<int>(carom_game_remove_wall, game_, 2) && twin.removeWall(2));
        requireOk(carom_game_remove_ball(game_, 3, nullptr));
        requireOk(carom_game_reset(game_, 3));
        requireOk(carom_game_set_gravity(game_, 1, 90));
        requireOk(carom_game_launch(game_, 5));
        requireOk(carom_game_set_counter(game_, "lives", 9));
        requireOk(carom_game_keep_impacts(game_, 0));
        requireOk(carom_game_advance(game_, 2));
        requireOk(carom_game_lose(game_));
        twin.removeBall(3);
        twin.reset(3);
        twin.setGravity({1, 90});
        twin.launch(5);
        twin.setCounter("lives", 9);
        twin.keepImpacts(false);
        twin.advance(2);
        twin.lose();
        const auto saved = cList<char>(carom_game_save, game_);
        QVERIFY(std::string(saved.begin(), saved.end()) == twin.save());

        auto* restored = cResult<carom_game*>(carom_game_restore, saved.data(), saved.size());
        auto* copy = cResult<carom_game*>(carom_game_copy, restored);
        carom_game_free(restored);
        auto* level = cResult<carom_level*>(carom_game_level, copy);
        QCOMPARE(cResult<carom_ball>(carom_game_ball, copy, id).position.y, twin.ball(id)->position.y);
        QCOMPARE(fromCVector(cResult<carom_state>(carom_game_state, copy).gravity), (Vec2{1, 90}));
        carom_game_free(copy);
        QCOMPARE(cResult<carom_info>(carom_level_info, level).title, "T");
        carom_level_free(level);
    }

    void replaysAFileAndOutlivesItsLevel() {
        const char* path = CAROM_SOURCE_DIR "/tests/fixtures/scenes/breakout.carom";
        auto* level = cResult<carom_level*>(carom_level_load, path);
        auto* game = cResult<carom_game*>(carom_game_replay, level);
        carom_level_free(level);
        requireOk(carom_game_advance_to(game, 10));
        play::Game twin = play::Game::replay(play::Level::load(path));
        twin.advanceTo(10);
        QVERIFY(twin.score() > 0);
        QVERIFY(cList<carom_vector>(carom_game_positions, game).at(0).x == twin.balls().at(0).position.x);
        carom_game_free(game);
    }

    void fillsNoMoreThanTheCapacity() {
        std::array<carom_object, 3> objects{};
        QCOMPARE(cResult<std::uint32_t>(carom_level_objects, level_, objects.data(), 2U), 5U);
        QVERIFY(objects[1].id == 2 && objects[2].id == 0);
    }

    void reportsErrorsByValue() {
        const auto fails = [](carom_status status, carom_status expected, const char* words) {
            return status == expected && QString(carom_last_error()).contains(words);
        };
        carom_level* level = level_;
        QVERIFY(fails(carom_level_load("없음.carom", &level), CAROM_BAD_DATA, "없음.carom") && !level);
        QVERIFY(fails(carom_level_parse("{", 1, "mine", &level), CAROM_BAD_DATA, "mine"));
        QVERIFY(fails(carom_level_load(nullptr, &level), CAROM_BAD_ARGUMENT, "path is null"));
        carom_game* game = game_;
        QVERIFY(fails(carom_game_restore("x", 1, &game), CAROM_BAD_DATA, "not a saved game") && !game);
        QVERIFY(fails(carom_game_new(nullptr, &game), CAROM_BAD_ARGUMENT, "level is null"));
        QVERIFY(fails(carom_game_advance(nullptr, 1), CAROM_BAD_ARGUMENT, "game is null"));
        QVERIFY(fails(carom_game_state(game_, nullptr), CAROM_BAD_ARGUMENT, "result is null"));
        QVERIFY(fails(carom_game_add_wall(game_, nullptr, nullptr), CAROM_BAD_ARGUMENT, "wall is null"));
        QVERIFY(fails(carom_game_set_control(game_, 6, 1), CAROM_BAD_ARGUMENT, "control: 6"));
        std::uint32_t count = 77;
        QVERIFY(fails(carom_game_positions(nullptr, nullptr, 0, &count), CAROM_BAD_ARGUMENT, "game is null"));
        QVERIFY(fails(carom_game_balls(game_, nullptr, 1, &count), CAROM_BAD_ARGUMENT, "array is null"));
        QVERIFY(fails(carom_game_look_at(game_, 0, 0, 0, 0, 4, nullptr, 0, &count), CAROM_BAD_ARGUMENT, "list: 4"));
        requireOk(carom_game_drop_journal(game_));
        QVERIFY(fails(carom_game_save(game_, nullptr, 0, &count), CAROM_BAD_ARGUMENT, "journal"));
        QCOMPARE(count, 77U);
        std::thread([] { carom_game_win(nullptr); }).join();
        QVERIFY(QString(carom_last_error()).contains("journal"));
        carom_game_free(nullptr);
        carom_level_free(nullptr);
    }

private:
    carom_level* level_ = nullptr;
    carom_game* game_ = nullptr;
};

CAROM_TEST(CInterfaceTest);

}  // namespace carom::test

#include "c_interface_test.moc"
