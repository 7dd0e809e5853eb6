#include <QTest>

#include <carom/game.h>

#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// What a game's own code can do with rules, and ask about places.
class PublicRulesTest : public QObject {
    Q_OBJECT

    using Game = play::Game;
    using Ids = std::vector<play::Id>;

    /// JSON is typed with single quotes, since moc cannot read raw strings.
    static play::Level levelOf(std::string members) {
        std::ranges::replace(members, '\'', '"');
        return play::Level::parse(R"({"format": "carom", "version": 2, )" + members + "}");
    }
    static play::Level course() {
        return levelOf(
            "'game': {'title': 'One', 'help': 'Putt.', 'par': 2, 'next': 'two.carom'}, 'counters': {'lives': 2},"
            "'walls': [{'id': 1, 'group': 10, 'points': [[11, -5], [11, 5]], 'hits': 2, 'score': 7},"
            "  {'id': 2, 'points': [[-11, -5], [-11, 5]]}],"
            "'balls': [{'id': 3, 'position': [0, 0], 'radius': 1, 'puttSpeed': 10},"
            "  {'id': 4, 'position': [0, 50], 'radius': 1, 'deck': 3, 'puttSpeed': 0}],"
            "'zones': [{'id': 5, 'kind': 'sensor', 'center': [0, 90], 'radius': 2, 'deck': [0, 2],"
            "  'motion': {'kind': 'shuttle', 'offset': [40, 0], 'speed': 10}}],"
            "'launchers': [{'id': 6, 'position': [0, -50], 'angle': [-135, -45], 'speed': [10, 30], 'aim': true,"
            "  'trigger': 'plunger', 'charge': 2}, {'id': 7, 'position': [99, 0], 'speed': 5, 'angle': 0, 'trigger': "
            "'rule'}],"
            "'groups': [{'id': 10, 'name': 'bank'}],"
            "'rules': [{'id': 20, 'when': 'start', 'do': [{'action': 'add', 'counter': 'lives', 'value': 1}]},"
            "  {'id': 21, 'name': 'victory', 'group': 10, 'when': 'cleared', 'of': 10, 'do': [{'action': 'win'}]},"
            "  {'id': 22, 'when': 'press', 'of': 'action', 'do': [{'action': 'remove', 'target': 4}]},"
            "  {'id': 23, 'when': 'change', 'of': 'lives', 'if': [['lives', '<', 1]], 'do': [{'action': 'lose'}]}]");
    }
    /// Without rules. The bar turns a quarter about (50, 0) in each second.
    static play::Level yard() {
        return levelOf(
            "'walls': [{'id': 1, 'points': [[100, -200], [100, 200]], 'thickness': 4},"
            "  {'id': 2, 'points': [[40, 0], [60, 0]], 'motion': {'kind': 'spin', 'pivot': [50, 0], 'speed': 90}},"
            "  {'id': 3, 'center': [30, 50], 'radius': 5, 'deck': 1},"
            "  {'id': 4, 'points': [[20, 110], [20, 90]], 'oneWay': true}],"
            "'balls': [{'id': 5, 'position': [0, 150], 'radius': 2}, {'id': 6, 'position': [40, 153], 'radius': 3}],"
            "'zones': [{'id': 7, 'kind': 'field', 'center': [30, 50], 'radius': 9, 'deck': 1}]");
    }
    static play::Id firstOn(const Game& game, const Game::Ray& ray) {
        return game.cast(ray).value_or(Game::RayHit()).object;
    }

private Q_SLOTS:
    void aLevelDescribesItsGame() {
        const play::Level level = course();
        QVERIFY(level.title() == "One" && level.help() == "Putt." && level.par() == 2 && level.next() == "two.carom");
        QCOMPARE(level.counters().back(), "lives");
        QCOMPARE(level.findGroup("bank")->id, 10);
        QCOMPARE(level.findRule("victory")->id, 21);
        QVERIFY(!level.findRule("bank") && level.objects().size() == 7);
        QCOMPARE(level.contents(10), (Ids{1, 21}));
        QVERIFY(level.details(1).hits == 2 && level.details(1).group == 10 && level.details(21).group == 10);
        QVERIFY(level.details(5).isSensor && level.details(5).decks == 0b101 && level.details(4).decks == 0b1000);
        QCOMPARE(level.find(5)->kind, play::Object::Kind::Field);
        QVERIFY(level.details(6).isPlunger && level.details(6).aims && level.details(6).lowAngle == -135);
    }

    void valuesAreCurrentAfterEachCall() {
        Game game(course());
        QCOMPARE(game.counter("lives"), 3);
        QVERIFY(!game.putt(4, {1, 0}) && game.putt(3, {50, 0}));
        QVERIFY(game.counter("putts") == 1 && game.ball(3)->velocity.x == 10 && game.deck(4) == 3);
        QVERIFY(game.isControlEnabled(Game::Control::Action));
        game.setControlEnabled(Game::Control::Action, false);
        game.setControl(Game::Control::Action, true);
        QVERIFY(!game.isControlEnabled(Game::Control::Action) && game.ball(4));
        game.setControlEnabled(Game::Control::Action, true);
        QVERIFY(!game.ball(4) && !game.deck(4));
        game.setCounter("score", 40);
        QVERIFY(game.score() == 40 && !game.endTime());
        game.setCounter("lives", 0);
        QVERIFY(game.outcome() == Game::Outcome::Lost && game.endTime() == 0 && !game.putt(3, {1, 0}));
    }

    void tellsEventsAndFirings() {
        using Kind = Game::Event::Kind;
        Game game(course());
        Game deaf = game;
        game.keepEvents(true);
        game.advance(0);
        QVERIFY(game.events()[0].kind == Kind::Start && game.events()[1].rule == 20);
        for (Game* each : {&game, &deaf}) {
            each->setControl(Game::Control::Action, true);
            each->putt(3, {10, 0});
            each->advance(2);
        }
        QVERIFY(deaf.events().empty() && deaf.ball(3)->position.x == game.ball(3)->position.x);
        const Game::Event& firing = game.events()[1];
        QVERIFY(firing.kind == Kind::Firing && firing.rule == 22 && firing.name == "action");
        QVERIFY(game.events()[2].kind == Kind::Removal && game.events()[2].ball == 4);
        QVERIFY(game.hitsTaken(1) == 1 && !game.isBroken(1));
        // It goes 10 to the brick, 20 back and 20 again.
        game.advanceTo(9);
        std::vector<Kind> kinds(game.events().size());
        std::ranges::transform(game.events(), kinds.begin(), &Game::Event::kind);
        QCOMPARE(kinds, (std::vector{Kind::Hit, Kind::Hit, Kind::Break, Kind::Cleared, Kind::Firing}));
        QVERIFY(game.outcome() == Game::Outcome::Won && game.isBroken(1) && game.isHeld(3));
        VERIFY_CLOSE(game.endTime().value_or(0), 5, 1e-9);
        // The sensor has gone out 40 and back 10, and stands there.
        VERIFY_CLOSE(game.placement(5).origin.x, 30, 1e-8);
        QCOMPARE(game.lookAt({30, 90}, 0, 2).zones, Ids{5});
    }

    void aLiveKeyComesLastInItsInstantAndARecordedOneFirst() {
        const play::Level level = levelOf(
            "'inputs': [{'time': 1, 'control': 'left', 'down': true}],"
            "'rules': [{'when': 'start', 'do': [{'action': 'disable', 'target': 'left', 'after': 1}]},"
            "  {'when': 'press', 'of': 'left', 'do': [{'action': 'add', 'counter': 'score', 'value': 1}]}]");
        Game live(level);
        Game recorded = Game::replay(level);
        live.advanceTo(1);
        live.setKey(play::Key::Left, true);
        recorded.advanceTo(1);
        QVERIFY(live.score() == 0 && recorded.score() == 1);
    }

    void tellsWhyRulesWereStopped() {
        Game game(
            levelOf("'rules': [{'name': 'loop', 'when': 'change', 'of': 'score',"
                    "'do': [{'action': 'add', 'counter': 'score', 'value': 1}]}]"));
        game.setCounter("score", 1);
        QVERIFY(game.outcome() == Game::Outcome::Stopped && game.stopReason().ends_with("loop"));
    }

    void aimsChargesAndFires() {
        Game game(course());
        game.aim(6, -10);
        QCOMPARE(game.readiness(6)->angle, -45);
        game.aim(6, -90);
        game.setKey(play::Key::Launch, true);
        game.advance(0.5);
        QVERIFY(game.readiness(6)->charge == 0.25 && game.readiness(6)->isLoaded && !game.readiness(7));
        game.setControl(Game::Control::Launch, false);
        game.launch(7);
        QCOMPARE(game.readiness(7)->extras, 1);
        game.advance(1);
        const std::vector<play::Ball> balls = game.balls();
        QVERIFY(balls.size() == 4 && game.ballsLeft() == 0 && game.launcherOf(balls[3].id) == 7);
        VERIFY_CLOSE(balls[2].position.y, -65, 1e-9);
        VERIFY_CLOSE(balls[3].position.x, 104, 1e-9);
    }

    void switchesALevelWithoutRules() {
        Game game(yard());
        game.setEnabled(1, false);
        game.putt(6, {60, 0});
        game.advance(1);
        game.setEnabled(1, true);
        QVERIFY(!game.isEnabled(1) && game.isEnabled(2) && !game.isEnabled(99));
        game.advance(1);
        QVERIFY(game.isEnabled(1) && game.impacts().empty());
        game.reset(6);
        game.putt(6, {55, 0});
        game.advance(2);
        VERIFY_CLOSE(game.impacts().at(0).time, 3, 1e-9);
        QCOMPARE(game.deck(game.addBallOnDeck({}, 31)), std::optional(31));
        game.win();
        game.lose();
        QCOMPARE(game.outcome(), Game::Outcome::Won);
    }

    void raysMeetWhatStandsThereNow() {
        Game game(yard());
        const Game::Ray level{.from = {0, 5}, .direction = {3, 0}, .radius = 1};
        VERIFY_CLOSE(game.cast(level)->distance, 97, 1e-9);
        // At 45 degrees the bar is the line y = x - 50.
        game.advance(0.5);
        const Game::RayHit bar = game.cast(level).value_or(Game::RayHit());
        VERIFY_CLOSE(bar.position.x, 55 - std::sqrt(2), 1e-9);
        VERIFY_CLOSE((Vec2{bar.normal.x, bar.normal.y}), (Vec2{-1, 1} / std::sqrt(2)), 1e-9);
        game.setEnabled(2, false);
        QVERIFY(bar.object == 2 && firstOn(game, level) == 1);

        QCOMPARE(firstOn(game, {{0, 50}, {1, 0}}), 1);
        VERIFY_CLOSE(game.cast({.from = {0, 53}, .direction = {1, 0}, .deck = 1})->distance, 26, 1e-5);
        QVERIFY(!game.cast({{0, 50}, {1, 0}, 97}) && !game.cast({{0, 50}, {-1, 0}}));
        QVERIFY(firstOn(game, {{0, 100}, {1, 0}}) == 4 && firstOn(game, {{50, 100}, {-1, 0}}) == 0);
        // A disc that lies on a wall goes along it and off it, but not into it.
        QVERIFY(!game.cast({{97, 0}, {0, -1}, infinity, 1}) && !game.cast({{97, 0}, {-1, -1}, 9, 1}));
        VERIFY_CLOSE(game.cast({{97, 0}, {1, 0}, 9, 1})->distance, 0, 1e-7);

        Game::Ray putt{.from = {0, 150}, .direction = {1, 0}, .radius = 2};
        const Game::RayHit ball = game.cast(putt).value_or(Game::RayHit());
        QVERIFY(ball.isBall && ball.object == 6);
        VERIFY_CLOSE((Vec2{ball.distance, ball.normal.y}), (Vec2{36, -0.6}), 1e-9);
        putt.meetsBalls = false;
        QCOMPARE(firstOn(game, putt), 1);
    }

    void raysAgreeWithASearchOfAllPegs() {
        Dice dice(5);
        std::vector<Wall> pegs;
        for (int i = 0; i < 400; ++i) {
            const Vec2 center{20.0 * (i % 20) + dice.between(-3, 3), i - i % 20 + dice.between(-3, 3)};
            const Motion shuttle{.kind = Motion::Kind::Shuttle, .offset = {2, 0}, .speed = 1};
            pegs.push_back(i % 2 == 0 ? ring(center, 3) : moving(ring(center, 3), shuttle));
        }
        Game game(play::Level::parse(sceneText(sceneOf(pegs, {}))));
        game.advance(1);
        for (int i = 0; i < 100; ++i) {
            const Vec2 from{190.5, 20.0 * dice.wholeBetween(0, 18) + 10};
            const Vec2 way = dice.heading();
            double least = infinity;
            for (const Wall& peg : pegs) {
                const Vec2 to = peg.outline.circle->center + Vec2{peg.motion ? 1.0 : 0.0, 0} - from;
                const double room = 16 - square(cross(to, way));
                least = room > 0 && dot(to, way) > 0 ? std::min(least, dot(to, way) - std::sqrt(room)) : least;
            }
            const auto hit = game.cast({{from.x, from.y}, {way.x, way.y}, infinity, 1});
            VERIFY_CLOSE(hit ? hit->distance : 1e9, std::min(least, 1e9), 1e-8);
        }
    }

    void tellsWhatLiesAtAPoint() {
        Game game(yard());
        game.advance(1);
        QVERIFY(game.lookAt({50, 9}).walls == Ids{2} && game.lookAt({59, 0}).walls.empty());
        QVERIFY(game.lookAt({98.5, 0}).walls == Ids{1} && game.lookAt({59, 0}, 40).walls == (Ids{1, 2}));
        QCOMPARE(game.lookAt({20, 100}).walls, Ids{4});
        const Game::Spot peg = game.lookAt({31, 50}, 0, 1);
        QVERIFY(peg.walls.empty() && peg.wallsAround == Ids{3} && peg.zones == Ids{7});
        QVERIFY(game.lookAt({31, 50}).zones.empty() && game.lookAt({24, 50}, 0, 1).wallsAround.empty());
        QVERIFY(game.lookAt({42, 153}).balls == Ids{6} && game.lookAt({20, 150}, 18).balls == (Ids{5, 6}));
        game.setEnabled(3, false);
        game.setEnabled(7, false);
        QVERIFY(game.lookAt({31, 50}, 0, 1).wallsAround.empty() && game.lookAt({31, 50}, 0, 1).zones.empty());
    }

    void badArgumentsChangeNothing() {
        Game game(course());
        const std::vector<std::function<void()>> calls{[&] { game.setEnabled(3, false); },
                                                       [&] { game.reset(99); },
                                                       [&] { game.launch(1); },
                                                       [&] { game.aim(7, 0); },
                                                       [&] { game.aim(6, std::nan("")); },
                                                       [&] { game.setCounter("life", 1); },
                                                       [&] { game.setCounter("balls", 1); },
                                                       [&] { game.setCounter("lives", -infinity); },
                                                       [&] { game.counter(""); },
                                                       [&] { game.addBallOnDeck({}, 32); },
                                                       [&] { game.cast({}); },
                                                       [&] {
                                                           game.cast({{}, {1, 0}, -1});
                                                       },
                                                       [&] { game.lookAt({}, 0, -1); }};
        for (const auto& call : calls) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, call());
        }
        QVERIFY(game.counter("lives") == 3 && game.balls().size() == 2 && game.readiness(6)->angle == -90);
    }

    /// It would not compile if the first types of the interface gained a member or an enumerator.
    void earlierProgramsStillCompile() {
        const auto [id, position, velocity, radius, resting] = play::Ball{1, {}, {}, 2, true};
        const auto [time, ball, zone, isGoal] = play::Exit{0, 1, 2, true};
        int cases = 0;
        switch (const play::Key key = play::Key::Launch; key) {
            case play::Key::Left:
            case play::Key::Right:
            case play::Key::Launch:
                ++cases;
        }
        switch (course().objects()[0].kind) {
            case play::Object::Kind::Wall:
            case play::Object::Kind::Ball:
            case play::Object::Kind::Goal:
            case play::Object::Kind::Drain:
            case play::Object::Kind::Field:
            case play::Object::Kind::Launcher:
                ++cases;
        }
        QVERIFY(cases == 2 && id == ball && resting == isGoal);
    }
};

CAROM_TEST(PublicRulesTest);

}  // namespace carom::test

#include "public_rules_test.moc"
