#include <QTest>

#include <carom/game.h>

#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

play::Game editableGame(const Scene& scene) {
    return play::Game(play::Level::parse(sceneText(scene)));
}

Vec2 centerIn(const play::Game& game, Id id) {
    return {game.ball(id).value().position.x, game.ball(id).value().position.y};
}

play::Game::NewWall uprightAt(double x) {
    play::Game::NewWall wall;
    wall.points = {{x, -50}, {x, 50}};
    return wall;
}

Rule ruleThat(Rule::When when, Id of, Action::Kind kind) {
    Rule rule;
    rule.when = when;
    rule.of.id = of;
    rule.actions.resize(1);
    rule.actions[0].kind = kind;
    return rule;
}

}  // namespace

class PublicEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlacedBallFliesFromThere() {
        play::Game game = editableGame(sceneOf({segment({-50, 10}, {50, 10})}, {ball({}, {}, 10)}, 200));
        game.advanceTo(1);
        QVERIFY(game.ball(1)->resting);
        // This velocity points into the floor that it leaves.
        QVERIFY(game.placeBall(1, {500, 0}, {30, 40}));
        game.advanceTo(3);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{500 + 30 * 2, 40 * 2 + 100 * 4}), 1e-9);
        QVERIFY(game.impacts().empty());
        QVERIFY(!game.placeBall(2, {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.placeBall(1, {2e6, 0}));
    }

    void aPlacedBallMeetsZonesAtItsNewSpeed() {
        Scene scene = sceneOf({}, {ball({})});
        Zone cup = zoneOf(Zone::Kind::Goal, Outline::ring({100, 0}, 10));
        cup.captureSpeed = 50;
        scene.add(cup);
        play::Game game = editableGame(scene);
        game.placeBall(1, {100, 0}, {60, 0});
        game.advanceTo(1);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{160, 0}), 1e-9);
        game.placeBall(1, {100, 0}, {40, 0});
        game.advanceTo(2);
        QCOMPARE(game.exits().size(), 1U);
        QCOMPARE(game.exits()[0].time, 1);
    }

    void placingFreesAHeldBall() {
        Scene scene = sceneOf({}, {ball({})});
        Rule hold = ruleThat(Rule::When::Start, 0, Action::Kind::Hold);
        hold.actions[0].target.id = 1;
        scene.add(hold);
        play::Game game = editableGame(scene);
        QVERIFY(game.isHeld(1));
        game.placeBall(1, {5, 0}, {1, 0});
        game.advanceTo(2);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{7, 0}), 1e-12);
    }

    void anAddedWallBouncesScoresAndBreaks() {
        play::Game game = editableGame(sceneOf({}, {ball({}, {100, 0}, 5)}));
        game.advanceTo(0.5);
        play::Game::NewWall wall = uprightAt(107);
        wall.thickness = 4;
        wall.bounce = 0.5;
        wall.score = 7;
        wall.hits = 1;
        const Id id = game.addWall(wall);
        QCOMPARE(game.addedWalls().at(0).thickness, 4);
        QCOMPARE(game.outline(id).at(1).y, 50);
        QCOMPARE(game.lookAt({107, 0}).walls, std::vector{id});
        game.advanceTo(2);
        QCOMPARE(game.impacts().at(0).other, id);
        VERIFY_CLOSE(game.impacts()[0].time, 1, 1e-9);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{50, 0}), 1e-6);
        QCOMPARE(game.score(), 7);
        QVERIFY(game.isBroken(id));
        game.reset(id);
        QVERIFY(game.isEnabled(id) && !game.isBroken(id));
        QCOMPARE(game.cast({.from = {80, 0}, .direction = {1, 0}}).value().object, id);
    }

    void anAddedWallMayBeRound() {
        play::Game game = editableGame(sceneOf({segment({0, 90}, {1, 90})}, {}));
        play::Game::NewWall circle = uprightAt(100);
        circle.bulges = {1, 1};
        circle.closed = true;
        play::Game::NewWall peg;
        peg.points = {{-100, 0}};
        peg.thickness = 20;
        game.addWall(circle);
        game.addWall(peg);
        VERIFY_CLOSE(game.cast({.direction = {1, 0}}).value().distance, 50, 1e-5);
        VERIFY_CLOSE(game.cast({.direction = {-1, 0}}).value().distance, 90, 1e-5);
    }

    void anAddedWallWaitsForABallInItsWay() {
        play::Game game = editableGame(sceneOf({segment({35, -50}, {35, 50})}, {ball({}, {10, 0}, 5)}));
        const Id id = game.addWall(uprightAt(0));
        QVERIFY(!game.isEnabled(id));
        // Out to 30 by 3 s, back to 5 by 5.5 s, and out again.
        game.advanceTo(6.5);
        QVERIFY(game.isEnabled(id));
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{15, 0}), 1e-6);
    }

    void ballsKeepTheirIdsWhileWallsComeAndGo() {
        play::Game game = editableGame(sceneOf({segment({0, 90}, {1, 90})}, {}));
        const Id first = game.addBall({.velocity = {1, 0}});
        const Id gone = game.addBall({});
        game.removeBall(gone);
        const Id wall = game.addWall(uprightAt(100));
        QVERIFY(game.removeWall(1) && game.removeWall(wall));
        QVERIFY(!game.removeWall(wall) && !game.removeWall(first));
        QVERIFY(game.addWall(uprightAt(100)) < wall);
        QCOMPARE(game.addBall({}), gone + 1);
        game.advanceTo(3);
        VERIFY_CLOSE(centerIn(game, first), (Vec2{3, 0}), 1e-12);
    }

    void aBallFallsWhenItsFloorIsRemoved() {
        play::Game game = editableGame(sceneOf({segment({-50, 10}, {50, 10})}, {ball({}, {}, 10)}, 200));
        game.advanceTo(1);
        const play::Game before = game;
        QVERIFY(game.removeWall(2));
        QVERIFY(!game.isEnabled(2) && game.outline(2).empty());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.reset(2));
        game.advanceTo(2);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{0, 100}), 1e-6);
        QVERIFY(before.isEnabled(2));
    }

    void removingTheLastWallClearsItsGroup() {
        Scene scene;
        Wall brick = segment({}, {10, 0});
        brick.group = scene.add(Group());
        const Id one = scene.add(brick);
        const Id other = scene.add(brick);
        scene.add(ruleThat(Rule::When::Cleared, brick.group, Action::Kind::Win));
        play::Game game = editableGame(scene);
        game.removeWall(one);
        QCOMPARE(game.outcome(), play::Game::Outcome::Playing);
        game.removeWall(other);
        QCOMPARE(game.outcome(), play::Game::Outcome::Won);
        game.setGravity({0, 1});
        QCOMPARE(game.gravity().y, 0);
        QCOMPARE(game.addWall(uprightAt(0)), 0);
    }

    void gravityChangesInMidFlightAndLiftsWhatRests() {
        Scene scene = sceneOf({segment({-50, 10}, {50, 10})}, {ball({}, {}, 10), ball({100, 0}), ball({900, 0})}, 200);
        Zone field = zoneOf(Zone::Kind::Field, Outline::ring({900, 0}, 300));
        field.gravity = Vec2{10, 0};
        scene.add(field);
        play::Game game = editableGame(scene);
        game.advanceTo(1);
        game.setGravity({20, -100});
        QCOMPARE(game.gravity().x, 20);
        game.advanceTo(3);
        VERIFY_CLOSE(centerIn(game, 1), (Vec2{10 * 4, -50 * 4}), 1e-6);
        VERIFY_CLOSE(centerIn(game, 2), (Vec2{100 + 10 * 4, 100 + 200 * 2 - 50 * 4}), 1e-9);
        VERIFY_CLOSE(centerIn(game, 3), (Vec2{900 + 5 * 9, 0}), 1e-9);
    }

    void anEditDoesNotStartTheRecordedGame() {
        Scene scene = sceneOf({}, {ball({})});
        scene.inputs.push_back({.time = 1, .ball = 1, .velocity = {10, 0}});
        const play::Level level = play::Level::parse(sceneText(scene));
        for (const bool replays : {false, true}) {
            play::Game game = replays ? play::Game::replay(level) : play::Game(level);
            game.addWall(uprightAt(100));
            game.advanceTo(2);
            VERIFY_CLOSE(centerIn(game, 1).x, replays ? 10 : 0, 1e-12);
        }
    }

    void aBadWallChangesNothing() {
        play::Game game = editableGame(sceneOf({}, {ball({})}));
        const std::string saved = game.save();
        std::vector walls(7, uprightAt(0));
        walls[0].points.clear();
        walls[1].points[1].x = std::numeric_limits<double>::quiet_NaN();
        walls[2].bulges = {1};
        walls[3].thickness = -1;
        walls[4].friction = 2;
        walls[5].hits = -1;
        walls[6].decks = 0;
        for (const play::Game::NewWall& wall : walls) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.addWall(wall));
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.setGravity({infinity, 0}));
        QCOMPARE(game.save(), saved);
        QCOMPARE(game.addWall(uprightAt(9)), -1);
    }
};

CAROM_TEST(PublicEditingTest);

}  // namespace carom::test

#include "public_editing_test.moc"
