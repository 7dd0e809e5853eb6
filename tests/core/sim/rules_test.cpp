#include <numbers>

#include <QRegularExpression>

#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
#include "core/scene/schema.h"
#include "core/scene/transform.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

namespace {

/// The members of a scene file with ' for ". POST(x) stands for the points of a short upright wall.
Scene ruledScene(const char* members) {
    QString text = QString("{'format': 'carom', 'version': 2, %1}").arg(members).replace('\'', '"');
    text.replace(QRegularExpression("POST.(-?[0-9]+)."), R"("points": [[\1, -50], [\1, 50]])");
    return parseScene(text.toStdString(), "level").scene;
}

LoggedRun ruledRun(const char* members, double time) {
    return played(ruledScene(members), time);
}

/// Each event as its name and what it is of, and each firing as its rule's id.
QString storyOf(const char* members, double time) {
    QStringList story;
    const auto tell = [&](const RuleEvent& event) {
        story << QString::fromUtf8(schema::events.at(static_cast<std::size_t>(event.when))) +
                     (event.object != 0 ? QString::number(event.object) : QString::fromStdString(event.word));
    };
    Simulation(ruledScene(members))
        .advanceTo(time,
                   {tell, [&](const Firing& firing) { story << QString::number(firing.rule); },
                    [&](const HeldBack& held) { story << QString("held%1at%2").arg(held.condition).arg(held.value); }},
                   trialBudget);
    return story.join(' ');
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endsUp_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<double>("time");
        QTest::addColumn<QPointF>("position");
        QTest::addColumn<QPointF>("velocity");
        const auto row = [](const char* name, double time, QPointF position, QPointF velocity, const char* scene) {
            QTest::newRow(name) << QByteArray(scene) << time << position << velocity;
        };
        row("portals turn a ball", 2, {500, 600}, {0, 100},
            "'balls': [{'position': [0, 0], 'velocity': [100, 0]}], 'zones': [{'id': 8, 'kind': 'sensor', 'center': "
            "[110, 0], 'radius': 10}, {'id': 9, 'kind': 'sensor', 'center': [500, 500], 'radius': 10}], 'rules': "
            "[{'when': 'enter', 'of': 8, 'do': [{'action': 'place', 'at': 9, 'turn': 90}]}, {'when': 'enter', 'of': 9, "
            "'do': [{'action': 'place', 'at': 8, 'turn': -90}]}]");
        const char* hole =
            "'world': {'gravity': [0, 200]}, 'balls': [{'position': [0, 0]}], 'zones': [{'id': 9, 'kind': 'sensor', "
            "'center': [0, 110], 'radius': 10}], 'rules': [{'when': 'enter', 'of': 9, 'once': true, 'do': [{'action': "
            "'place', 'at': 9}, {'action': 'hold'}, {'action': 'throw', 'velocity': [50, -300], 'after': 2}]}]";
        row("a hole holds a ball", 2, {0, 110}, {0, 0}, hole);
        row("and throws it out", 4, {50, -90}, {50, -100}, hole);
        row("a fast putt runs over the hole", 5, {450, 0}, {0, 0},
            "'world': {'resistance': 100}, 'balls': [{'position': [0, 0], 'velocity': [300, 0]}], 'zones': [{'center': "
            "[200, 0], 'radius': 10, 'captureSpeed': 60}]");
        row("water gives the ball back", 6, {50, 0}, {0, 0},
            "'world': {'resistance': 100}, 'balls': [{'id': 1, 'position': [0, 0], 'radius': 5}], 'zones': [{'id': 9, "
            "'kind': 'sensor', 'center': [200, 0], 'radius': 20}], 'inputs': [{'time': 0.5, 'ball': 1, 'velocity': "
            "[100, 0]}, {'time': 2, 'ball': 1, 'velocity': [300, 0]}], 'rules': [{'when': 'enter', 'of': 9, 'do': "
            "[{'action': 'place', 'at': 'lastPutt'}, {'action': 'throw', 'velocity': [0, 0]}]}]");
        row("a breakout ball keeps its speed and never runs level", 2, {100 - 50 * std::numbers::sqrt3, 50},
            {-50 * std::numbers::sqrt3, 50},
            "'walls': [{POST(100), 'bounce': 0.2}], 'balls': [{'position': [0, 0], 'velocity': [100, 0], 'minSpeed': "
            "100, 'maxSpeed': 100, 'leastAngle': 30}]");
        row("a least angle never leads into the floor", 1, {100, 0}, {100, 0},
            "'walls': [{'points': [[-500, 0], [500, 0]], 'bounce': 0}], 'balls': [{'position': [0, -1], 'velocity': "
            "[100, 10], 'leastAngle': 30}]");
        row("a plunger fires as hard as it was drawn, and only one ball", 3, {300, 0}, {200, 0},
            "'launchers': [{'position': [0, 0], 'speed': [100, 500], 'trigger': 'plunger', 'charge': 2, 'count': 3, "
            "'maxInPlay': 1}], 'inputs': [{'time': 1, 'control': 'launch', 'down': true}, {'time': 1.5, 'control': "
            "'launch', 'down': false}, {'time': 2, 'control': 'launch', 'down': true}, {'time': 2.2, 'control': "
            "'launch', 'down': false}]");
        row("an aim stays within its range", 2, {0, 100}, {0, 100},
            "'launchers': [{'id': 1, 'position': [0, 0], 'speed': 100, 'angle': [0, 90], 'aim': true, 'trigger': "
            "'control'}], 'inputs': [{'time': 0.5, 'launcher': 1, 'angle': -240}, {'time': 1, 'control': 'launch', "
            "'down': true}]");
        row("a putt is no harder than puttSpeed", 1, {30, 40}, {30, 40},
            "'balls': [{'id': 1, 'position': [0, 0], 'puttSpeed': 50}], 'inputs': [{'time': 0, 'ball': 1, 'velocity': "
            "[300, 400]}]");
        row("a nudge pushes", 2, {-10, 0}, {-20, 0},
            "'balls': [{'position': [0, 0], 'velocity': [10, 0]}], 'inputs': [{'time': 1, 'control': 'nudgeLeft', "
            "'down': true}], 'rules': [{'when': 'press', 'of': 'NudgeLeft', 'do': [{'action': 'push', 'target': 'all', "
            "'velocity': [-30, 0]}]}]");
        row("a held ball turns with its wall", 5, {0, 30}, {-15 * std::numbers::pi, 0},
            "'walls': [{'id': 1, POST(0), 'motion': {'kind': 'spin', 'pivot': [0, 0], 'speed': 90}}], 'balls': "
            "[{'position': [30, 0]}], 'rules': [{'when': 'start', 'do': [{'action': 'hold', 'target': 'all', 'on': "
            "1}]}]");
        row("a held ball comes back with its zone", 5, {300, 0}, {-100, 0},
            "'zones': [{'id': 1, 'kind': 'sensor', 'center': [0, 0], 'radius': 10, 'motion': {'kind': 'shuttle', "
            "'offset': [400, 0], 'speed': 100}}], 'balls': [{'position': [110, 0]}], 'rules': [{'when': 'enter', 'do': "
            "[{'action': 'place', 'at': 1}, {'action': 'hold', 'on': 1}]}]");
        row("a disabled field lets go", 3, {0, 250}, {0, 100},
            "'zones': [{'id': 1, 'kind': 'field', 'center': [0, 0], 'radius': 900, 'gravity': [0, 100]}], 'balls': "
            "[{'position': [0, 0]}], 'rules': [{'when': 'start', 'do': [{'action': 'disable', 'target': 1, 'after': "
            "1}]}]");
        row("a magnet with resistance keeps a ball at its centre", 20, {0, 0}, {0, 0},
            "'zones': [{'kind': 'field', 'center': [0, 0], 'radius': 0.05, 'pull': 0.4, 'resistance': 0.1}], 'balls': "
            "[{'position': [0.02, 0]}]");
        row("nothing moves after the end", 9, {0, 50}, {0, 0},
            "'world': {'gravity': [0, 100]}, 'balls': [{'position': [0, 0]}], 'rules': [{'when': 'every', 'seconds': "
            "1, 'do': [{'action': 'lose'}]}]");
    }

    void endsUp() {
        QFETCH(QByteArray, scene);
        QFETCH(double, time);
        QFETCH(QPointF, position);
        QFETCH(QPointF, velocity);
        const std::vector<BallSample> balls = ruledRun(scene, time).balls();
        QCOMPARE(balls.size(), 1U);
        VERIFY_CLOSE(balls[0].position, Vec2({position.x(), position.y()}), 1e-4);
        VERIFY_CLOSE(balls[0].velocity, Vec2({velocity.x(), velocity.y()}), 1e-6);
    }

    void tells_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<QString>("story");
        const auto row = [](const char* name, const char* story, const char* scene) {
            QTest::newRow(name) << QByteArray(scene) << QString(story);
        };
        row("an impact, and what its rules cause", "start hit1 5 6 changen 7 break1 cleared3 cleared4 changescore",
            "'counters': {'n': 0}, 'walls': [{'id': 1, POST(50), 'hits': 1, 'score': 5, 'group': 3}], 'balls': [{'id': "
            "2, 'position': [0, 0], 'velocity': [100, 0]}], 'groups': [{'id': 3, 'group': 4}, {'id': 4}], 'rules': "
            "[{'when': 'hit', 'of': 4, 'do': [{'action': 'add', 'counter': 'n', 'value': 1}]}, {'when': 'hit', 'ball': "
            "2, 'if': [['n', '==', 1]], 'do': []}, {'when': 'change', 'of': 'n', 'do': []}]");
        row("one instant",
            "start 10 11 pressaction changeputts every12 12 hit1 13 rest launch2 changeballsLeft changeballs",
            "'walls': [{'id': 1, POST(260)}], 'balls': [{'id': 9, 'position': [0, 0], 'velocity': [125, 0], 'radius': "
            "10}], 'launchers': [{'id': 2, 'position': [0, 500], 'enabled': false}], 'inputs': [{'time': 2, 'control': "
            "'action', 'down': true}], 'rules': [{'when': 'start', 'do': [{'action': 'enable', 'target': 2, 'after': "
            "2}]}, {'when': 'start', 'do': [{'action': 'add', 'counter': 'putts', 'value': 1, 'after': 2}]}, {'when': "
            "'every', 'seconds': 2, 'do': []}, {'when': 'hit', 'do': [{'action': 'hold'}]}]");
        row("a condition holds a rule back", "start held1at3",
            "'counters': {'lives': 3}, 'rules': [{'when': 'start', 'if': [['lives', '>', 'score'], ['lives', '<=', "
            "2]], 'do': []}]");
        row("disabling drops what is pending, and once does not", "start 1 2 3 changeputts",
            "'rules': [{'when': 'start', 'once': true, 'do': [{'action': 'add', 'counter': 'putts', 'value': 1, "
            "'after': 1}]}, {'when': 'start', 'do': [{'action': 'add', 'counter': 'score', 'value': 1, 'after': 1}]}, "
            "{'when': 'start', 'do': [{'action': 'disable', 'target': 2, 'after': 0.5}]}]");
        row("a disabled control counts as up", "start 1 pressleft releaseleft pressleft",
            "'inputs': [{'time': 0.1, 'control': 'left', 'down': true}], 'rules': [{'when': 'start', 'do': [{'action': "
            "'disable', 'target': 'left', 'after': 1}, {'action': 'enable', 'target': 'left', 'after': 2}]}]");
        row("a locked ball does not count", "start 2 changeballs empty",
            "'balls': [{'position': [0, 0], 'velocity': [1, 0]}], 'rules': [{'when': 'start', 'do': [{'action': "
            "'hold', 'target': 'all', 'lock': true}]}]");
        row("a scratched ball comes back at rest", "start enter3 4 changeballs changeballs rest",
            "'world': {'resistance': 100}, 'balls': [{'position': [0, 0], 'velocity': [0, 0]}, {'position': [0, 50], "
            "'velocity': [100, 0]}], 'zones': [{'kind': 'drain', 'center': [0, 0], 'radius': 5}], 'rules': [{'when': "
            "'enter', 'ball': 1, 'do': [{'action': 'disable'}, {'action': 'reset', 'target': 1, 'after': 'rest'}]}]");
        row("a change of deck leaves and then enters", "start 4 enter2 leave2 enter3",
            "'balls': [{'position': [0, 0]}], 'zones': [{'kind': 'sensor', 'center': [0, 0], 'radius': 5}, {'kind': "
            "'sensor', 'center': [0, 0], 'radius': 5, 'deck': [1, 2]}], 'rules': [{'when': 'start', 'do': [{'action': "
            "'deck', 'target': 1, 'value': 2, 'after': 1}]}]");
        row("balls on two decks pass, and on one hit", "start hit3 hit1",
            "'balls': [{'position': [0, 0], 'velocity': [100, 0], 'radius': 5}, {'position': [50, 0], 'radius': 5, "
            "'deck': 1}, {'position': [100, 0], 'radius': 5}]");
    }

    void tells() {
        QFETCH(QByteArray, scene);
        QFETCH(QString, story);
        QCOMPARE(storyOf(scene, 3), story);
    }

    void aBankOfTargetsResetsAndScores() {
        // The targets break at 0.5 and 1.5 s, and are back at 1.6 s, in time for the ball at 2.5 s.
        const LoggedRun run = ruledRun(
            "'walls': [{POST(100), 'hits': 1, 'group': 9}, {POST(0), 'hits': 1, 'group': 9}], 'balls': [{'position': "
            "[50, 0], 'velocity': [100, 0]}], 'groups': [{'id': 9}], 'rules': [{'when': 'cleared', 'of': 9, 'do': "
            "[{'action': 'add', 'counter': 'score', 'value': 500}, {'action': 'reset', 'target': 9, 'after': 0.1}]}]",
            3);
        VERIFY_CLOSE(run.balls().at(0).position.x, 50, 1e-4);
        QCOMPARE(run.balls()[0].velocity.x, -100);
        QCOMPARE(run.game().score, 500);
        QCOMPARE(run.game().brokenWalls.size(), 1U);
    }

    void aThirdHitOpensADoorAndWins() {
        // Hits at 0.5, 2.5 and 4.5 s. The door is passed at 6.5 s, and the goal's border is 90 further.
        const LoggedRun run = ruledRun(
            "'counters': {'knocks': 0}, 'walls': [{POST(0)}, {'id': 3, POST(100)}], 'balls': [{'position': [50, 0], "
            "'velocity': [100, 0]}], 'zones': [{'id': 9, 'center': [200, 0], 'radius': 10}], 'rules': [{'when': 'hit', "
            "'of': 3, 'do': [{'action': 'add', 'counter': 'knocks', 'value': 1}]}, {'when': 'change', 'of': 'knocks', "
            "'if': [['knocks', '>=', 3]], 'do': [{'action': 'disable', 'target': 3}]}, {'when': 'enter', 'of': 9, "
            "'do': [{'action': 'win'}]}, {'when': 'enter', 'do': [{'action': 'lose'}]}]",
            10);
        QCOMPARE(run.outcome(), Outcome::Won);
        QCOMPARE(run.counter("knocks"), 3);
        QCOMPARE(run.game().disabled, std::vector<Id>{3});
        VERIFY_CLOSE(run.game().endTime, 7.4, 1e-4);
    }

    void aMultiplierScalesAWallsScore() {
        QCOMPARE(ruledRun("'walls': [{POST(0), 'score': 10}, {POST(100), 'score': 10}], 'balls': [{'position': [50, "
                          "0], 'velocity': [100, 0]}], 'rules': [{'when': 'start', 'do': [{'action': 'set', 'counter': "
                          "'multiplier', 'value': 3, 'after': 1}]}]",
                          3)
                     .game()
                     .score,
                 10 + 30 + 30);
    }

    void aRampCarriesABallOverAWall() {
        const Scene scene = ruledScene(
            "'walls': [{'id': 2, POST(100)}, {'id': 3, POST(200), 'deck': 1}, {'id': 4, POST(-100), 'deck': [0, 1]}], "
            "'balls': [{'position': [0, 0], 'velocity': [100, 0]}], 'zones': [{'kind': 'sensor', 'center': [50, 0], "
            "'radius': 5}], 'rules': [{'when': 'enter', 'do': [{'action': 'deck', 'value': 1}]}]");
        const std::vector<Impact> hits = impactsUntil(scene, 6);
        QCOMPARE(hits.size(), 2U);
        QCOMPARE(std::pair(hits[0].other, hits[1].other), std::pair(Id{3}, Id{4}));
    }

    void zonesCatchAtTheExactInstant() {
        // v = 210 - 100 t is 60 at x = 202.5.
        VERIFY_CLOSE(ruledRun("'world': {'resistance': 100}, 'balls': [{'position': [0, 0], 'velocity': [210, 0]}], "
                              "'zones': [{'center': [200, 0], 'radius': 10, 'captureSpeed': 60}]",
                              5)
                         .fates()
                         .at(0)
                         .time,
                     1.5, 1e-12);
        VERIFY_CLOSE(ruledRun("'balls': [{'position': [210, 0]}], 'zones': [{'center': [0, 0], 'radius': 10, 'motion': "
                              "{'kind': 'shuttle', 'offset': [400, 0], 'speed': 100}}]",
                              3)
                         .fates()
                         .at(0)
                         .time,
                     2, 1e-8);
        // The bucket's edge is 30 degrees ahead of its centre, which starts 90 degrees behind the ball.
        VERIFY_CLOSE(ruledRun("'balls': [{'position': [0, 100]}], 'zones': [{'points': [[0, 0], [200, 0], "
                              "[173.20508075688772, 100]], 'motion': {'kind': 'spin', 'pivot': [0, 0], 'speed': 60}}]",
                              3)
                         .fates()
                         .at(0)
                         .time,
                     1, 1e-8);
    }

    void aConveyorCarriesABallAlsoInTheMirror() {
        Scene scene = ruledScene(
            "'world': {'gravity': [0, 980]}, 'walls': [{'points': [[-100, 0], [2000, 0]], 'oneWay': true, "
            "'surfaceSpeed': 80, 'bounce': 0, 'friction': 0.5}], 'balls': [{'position': [0, -20], 'radius': 5}]");
        for (const double speed : {80, -80}) {
            const BallSample ball = played(scene, 3).balls().at(0);
            VERIFY_CLOSE(ball.velocity.x, speed, 1e-3);
            VERIFY_CLOSE(ball.position.y, -5, 1e-3);
            QVERIFY(transformAll(scene, idsOf(scene), Affine::scaling({-1, 1})));
        }
    }

    void aRingConveyorTakesAPointRoundItsInside() {
        const BallSample ball = ruledRun(
                                    "'walls': [{'center': [0, 0], 'radius': 1000, 'surfaceSpeed': 5000, 'bounce': 0.9, "
                                    "'friction': 0.9}], 'balls': [{'position': [999, 0], 'velocity': [0, 5000]}]",
                                    1)
                                    .balls()
                                    .at(0);
        QVERIFY(length(ball.position) < 1000);
        VERIFY_CLOSE(length(ball.position), 1000, 0.1);
        VERIFY_CLOSE(length(ball.velocity), 5000, 50);
    }

    void aMagnetHoldsABallInOrbit() {
        // v^2 / r = 400, so it circles at 2 rad/s.
        LoggedRun run(
            ruledScene("'balls': [{'position': [100, 0], 'velocity': [0, 200]}], 'zones': [{'kind': 'field', 'center': "
                       "[0, 0], 'radius': 300, 'pull': 400}]"));
        for (int step = 1; step <= 100; ++step) {
            playTo(run, step / 10.0);
            VERIFY_CLOSE(length(run.balls().at(0).position), 100, 1e-4 * 100);
            VERIFY_CLOSE(length(run.balls()[0].velocity), 200, 1e-4 * 200);
        }
        VERIFY_CLOSE(run.balls()[0].position, 100 * Vec2({std::cos(20), std::sin(20)}), 0.1);
    }

    void aBallCrossesASensorWithinAMagnet() {
        // The orbit of the last case, far from the origin, where a border is only met to within rounding.
        const char* scene =
            "'balls': [{'position': [700100, 0], 'velocity': [0, 200]}], 'zones': [{'kind': 'field', 'center': "
            "[700000, 0], 'radius': 300, 'pull': 400}, {'kind': 'sensor', 'center': [699900, 0], 'radius': 30, "
            "'score': 1}]";
        QCOMPARE(ruledRun(scene, 20 * std::numbers::pi).game().score, 20);
    }

    void aBallInTheMouthOfAMovingArcMeetsItsFarEnd() {
        // The arc's ends are 60 apart. The ball leaves the left one along its tangent, straight for the right one's
        // side.
        const Scene scene = ruledScene(
            "'walls': [{'points': [[-30, 0, -1.5], [30, 0]], 'motion': {'kind': 'shuttle', 'offset': [0, 9], 'speed': "
            "1e-6}}], 'balls': [{'position': [-0.3, -40.3], 'velocity': [80, 59], 'radius': 50}]");
        // |(-30.3, -40.3) + t (80, 59)| = 50.
        const double closing = 30.3 * 80 + 40.3 * 59;
        const double squared = 80 * 80 + 59 * 59;
        const double time =
            (closing - std::sqrt(square(closing) - squared * (square(30.3) + square(40.3) - 2500))) / squared;
        VERIFY_CLOSE(impactsUntil(scene, 0.1).at(0).time, time, 1e-8);
    }

    void aSavedBallComesBackOnce() {
        const LoggedRun run = ruledRun(
            "'launchers': [{'id': 8, 'position': [0, 0], 'speed': 100, 'trigger': 'empty'}], 'zones': [{'kind': "
            "'drain', 'center': [110, 0], 'radius': 10}], 'rules': [{'when': 'enter', 'once': true, 'do': [{'action': "
            "'launch', 'target': 8, 'after': 0.5}]}, {'when': 'empty', 'if': [['ballsLeft', '==', 0]], 'do': "
            "[{'action': 'lose'}]}]",
            5);
        QCOMPARE(run.outcome(), Outcome::Lost);
        VERIFY_CLOSE(run.game().endTime, 2.5, 1e-4);
    }

    void aWallWaitsForTheBallToClearIt() {
        const Scene scene = ruledScene(
            "'walls': [{'id': 2, POST(100), 'enabled': false}, {'id': 3, POST(200)}], 'balls': [{'position': [0, 0], "
            "'velocity': [100, 0], 'radius': 10}], 'rules': [{'when': 'start', 'do': [{'action': 'enable', 'target': "
            "2, 'after': 0.95}]}]");
        QCOMPARE(played(scene, 1.099).game().disabled, std::vector<Id>{2});
        QVERIFY(played(scene, 1.101).game().disabled.empty());
        const std::vector<Impact> hits = impactsUntil(scene, 3);
        QCOMPARE(hits.size(), 2U);
        VERIFY_CLOSE(hits[0].time, 1.9, 1e-9);
        VERIFY_CLOSE(hits[1].time, 2.7, 1e-9);
    }

    void aBallPlacedOnAnotherPassesThroughUntilClear() {
        // It is put 2 behind the other, passes it, comes back from the post at 1.97 s and meets it 85 further.
        const std::vector<Impact> hits =
            impactsUntil(ruledScene("'walls': [{POST(100)}], 'balls': [{'position': [0, 0], 'radius': 5}, {'id': 9, "
                                    "'position': [-500, 0], 'velocity': [100, 0], 'radius': 5}], 'rules': [{'when': "
                                    "'start', 'do': [{'action': 'place', 'target': 9, 'at': [-2, 0], 'after': 1}]}]"),
                         4);
        QCOMPARE(hits.size(), 3U);
        VERIFY_CLOSE(hits[0].time, 1.97, 1e-9);
        VERIFY_CLOSE(hits[1].time, 2.82, 1e-9);
    }

    void aLoopIsStoppedAndNamed_data() {
        QTest::addColumn<QByteArray>("scene");
        const auto row = [](const char* name, const char* scene) { QTest::newRow(name) << QByteArray(scene); };
        row("counter",
            "'rules': [{'when': 'start', 'do': [{'action': 'add', 'counter': 'putts', 'value': 1}]}, {'when': "
            "'change', 'of': 'putts', 'do': [{'action': 'add', 'counter': 'score', 'value': 1}]}, {'name': 'runaway', "
            "'when': 'change', 'of': 'putts', 'do': [{'action': 'add', 'counter': 'putts', 'value': 1}]}]");
        row("delay too short to pass",
            "'rules': [{'when': 'start', 'do': [{'action': 'add', 'counter': 'putts', 'value': 1}]}, {'name': "
            "'runaway', 'when': 'change', 'do': [{'action': 'add', 'counter': 'putts', 'value': 1, 'after': "
            "1e-300}]}]");
        row("thrown back into a wall",
            "'walls': [{POST(50)}], 'balls': [{'position': [0, 0], 'velocity': [100, 0]}], 'rules': [{'name': "
            "'runaway', 'when': 'hit', 'do': [{'action': 'throw', 'velocity': [100, 0]}]}]");
        row("launched into a drain",
            "'launchers': [{'id': 1, 'position': [0, 0]}], 'zones': [{'kind': 'drain', 'center': [0, 0], 'radius': "
            "5}], 'rules': [{'name': 'runaway', 'when': 'enter', 'do': [{'action': 'launch', 'target': 1}]}]");
    }

    void aLoopIsStoppedAndNamed() {
        QFETCH(QByteArray, scene);
        const GameState game = ruledRun(scene, 2).game();
        QCOMPARE(game.outcome, Outcome::Stopped);
        QVERIFY2(game.runaway.message.ends_with(" runaway"), game.runaway.message.c_str());
    }

    void anEditInMidRunKeepsTheGame() {
        Scene scene = ruledScene(
            "'walls': [{'id': 1, POST(900)}], 'launchers': [{'position': [0, 0], 'speed': 100}], 'rules': [{'when': "
            "'launch', 'do': [{'action': 'disable', 'target': 1}, {'action': 'deck', 'value': 3}, {'action': 'hold', "
            "'after': 1}, {'action': 'throw', 'velocity': [0, 10], 'after': 3}]}, {'when': 'every', 'seconds': 1.5, "
            "'do': [{'action': 'add', 'counter': 'score', 'value': 1}]}]");
        LoggedRun run = played(scene, 2);
        // It takes the launched ball's id.
        scene.add(segment({0, 500}, {1, 500}));
        run.changeScene(scene);
        playTo(run, 4.5);
        VERIFY_CLOSE(run.balls().at(0).position, Vec2({100, 15}), 1e-9);
        QCOMPARE(run.balls()[0].deck, 3);
        QCOMPARE(run.game().score, 3);
        QCOMPARE(run.game().disabled, std::vector<Id>{1});
    }

    void aCopysRulesActOnTheCopy() {
        Scene scene = ruledScene(
            "'walls': [{'id': 1, POST(0), 'group': 3}, {'id': 2, POST(9)}], 'groups': [{'id': 3, 'prefab': 'p'}], "
            "'rules': [{'id': 4, 'group': 3, 'when': 'hit', 'of': 1, 'do': [{'action': 'toggle', 'target': 2}, "
            "{'action': 'place', 'at': [1, 2], 'turn': 30}]}]");
        scene = withCopies(scene, withContents(scene, {3}), std::array{Affine::scaling({-1, 1})}).value().scene;
        QCOMPARE(scene.rules[1].of.id, scene.walls[2].id);
        QCOMPARE(scene.rules[1].actions[0].target.id, 2);
        QCOMPARE(scene.rules[1].actions[1].at.point, Vec2({-1, 2}));
        QCOMPARE(scene.rules[1].actions[1].turn, -30);

        const Scene before = scene;
        scene.rules.edit(4).actions[0].target = {3};
        QVERIFY(updateCopies(before, scene));
        QCOMPARE(scene.rules[1].actions[0].target.id, scene.groups[1].id);
        scene.walls.removeIf([](const Wall& wall) { return wall.id == 1; });
        QCOMPARE(dropLostReferences(scene), std::vector<Id>{4});
        QCOMPARE(scene.rules.size(), 1U);
    }

    void aBadRuleIsRefusedByItsPlace_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rule, const char* message) {
            QTest::newRow(rule) << QString(rule) << QString(message);
        };
        row("'when': 'hit', 'of': 99, 'do': []", ".of: 99 is the id of nothing in this scene");
        row("'when': 'enter', 'of': 1, 'do': []", ".of: 1 is not one of a zone's id, a group's id");
        row("'when': 'start', 'ball': 1, 'do': []", ".ball: 1 has no meaning here, so leave it out");
        row("'when': 'every', 'do': []", ": the key `seconds` is missing");
        row("'when': 'every', 'seconds': 0, 'do': []", ".seconds: 0 is outside 0.001 to");
        row("'when': 'change', 'of': 'Lives', 'do': []",
            ".of: `Lives` is not in `counters`; the nearest counter is `lives`");
        row("'when': 'start', 'if': ['lives', '>', 0], 'do': []", ".if[0]: `lives` is not a condition such as");
        row("'when': 'start', 'if': [['lives', '>', 'livs']], 'do': []", ".if[0][2]: `livs` is not in `counters`");
        row("'when': 'start', 'do': [{'action': 'win'}, {'action': 'hold'}]", ".do[1]: it has nothing to act on");
        row("'when': 'start', 'do': [{'action': 'set', 'counter': 'balls', 'value': 1}]",
            ".do[0].counter: `balls` can only be read");
        row("'when': 'hit', 'do': [{'action': 'deck', 'value': 32}]",
            ".do[0].value: 32 is not a whole number from 0 to 31");
        row("'when': 'hit', 'do': [{'action': 'throw'}]", ".do[0]: the key `velocity` is missing");
        row("'when': 'hit', 'do': [{'action': 'win', 'after': 'soon'}]",
            ".do[0].after: `soon` is not one of rest, empty");
    }

    void aBadRuleIsRefusedByItsPlace() {
        QFETCH(QString, rule);
        QFETCH(QString, message);
        const auto refusalOf = [](const QString& keys) {
            try {
                ruledScene(
                    qPrintable("'counters': {'lives': 3}, 'walls': [{'id': 1, POST(0)}], 'rules': [{" + keys + "}]"));
            } catch (const FileError& error) {
                return QString(error.what());
            }
            return QString();
        };
        const QString refusal = refusalOf(rule);
        QVERIFY2(refusal.startsWith("level: rules[0]" + message.replace('`', '"')), qPrintable(refusal));
        QCOMPARE(refusalOf(rule + ", 'name': '%1 up'"), refusal + " (in the rule \"%1 up\")");
    }
};

CAROM_TEST(RulesTest);
#include "rules_test.moc"
