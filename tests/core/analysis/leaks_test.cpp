#include <QTest>

#include "core/analysis/level_check.h"
#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"
#include "tests/core/audit/flood.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"
#include "tests/support/stopped_token.h"

namespace carom::test {

class LeaksTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    /// The leaks, and the gaps that have a shot.
    static std::vector<Problem> waysOut(const Scene& scene) {
        std::vector<Problem> problems = checkLevel(scene).problems;
        std::erase_if(problems, [](const Problem& problem) { return problem.kind != Kind::Leak && !problem.escape; });
        return problems;
    }

    /// Plays the shot without the check's own runner: the ball must be in play, and well clear of all walls.
    static bool escapes(const Scene& scene, const Problem& problem) {
        if (!problem.escape) {
            return false;
        }
        const Box level = boundsOf(scene, idsOf(scene));
        const Id id = scene.balls.find(problem.escape->source) ? problem.escape->source : scene.nextId();
        Simulation run(sceneOfShot(scene, entryOf(scene, *problem.escape)).value());
        run.advanceTo(30);
        const std::optional<BallSample> ball = run.ball(id);
        return ball && !level.widened(level.longerSide()).contains(ball->position);
    }

    static bool leaksOnce(const Scene& scene, Kind kind, double size, Vec2 position) {
        const std::vector<Problem> problems = checkLevel(scene).problems;
        const bool isRight = problems.size() == 1 && problems[0].kind == kind && escapes(scene, problems[0]) &&
                             std::abs(problems[0].size - size) < 1e-6 &&
                             distance(problems[0].position, position) < 1e-3;
        for (const Problem& problem : isRight ? std::vector<Problem>() : problems) {
            qWarning() << static_cast<int>(problem.kind) << problem.size << textOf(problem.position)
                       << problem.escape.has_value();
        }
        return isRight;
    }

    /// 400 by 400, with a hole in the middle of its floor.
    static Wall holedRoom(double hole) {
        return chain(
            {{{200 - hole / 2, 400}}, {{0, 400}}, {{0, 0}}, {{400, 0}}, {{400, 400}}, {{200 + hole / 2, 400}}});
    }

    /// The ball is 10 across.
    static Scene withBall(const std::vector<Wall>& walls, Vec2 place = {150, 200}) {
        return sceneOf(walls, {ball(place, {}, 5)});
    }

    static Wall gate(Vec2 from, Vec2 to) {
        Wall wall = segment(from, to);
        wall.oneWay = true;
        return wall;
    }

    /// A side of a room, with a clear opening of `width` about its middle if that is above 0.
    static void addSide(Scene& scene, Wall wall, const Piece& side, double width) {
        const double half = (width + wall.thickness) / 2 / side.length();
        for (const Piece& part :
             width > 0 ? std::vector{side.part(0, 0.5 - half), side.part(0.5 + half, 1)} : std::vector{side}) {
            wall.outline.nodes = {{part.from, part.bulge}, {part.to}};
            scene.add(wall);
        }
    }

    /// A room round the origin, of sides that are straight or bent, meet or cross, and may be one-way or have a slit
    /// that is too narrow. The first has the hole, if any. The same seed gives the same room with and without.
    static Scene randomRoom(int seed, bool hasHole) {
        Dice dice(seed);
        const double radius = dice.oneOf({0, 0.5, 4, 12});
        const int sides = dice.wholeBetween(4, 9);
        std::vector<Vec2> corners(sides);
        for (int i = 0; i < sides; ++i) {
            corners[i] =
                dice.between(300, 400) * portable::direction(seed - 360.0 * (i + dice.between(0, 0.3)) / sides);
        }
        Scene scene = sceneOf({}, {ball(dice.between(0, 40) * dice.heading(), {}, radius)}, dice.oneOf({0, 500}));
        const double hole = 2.1 * radius + dice.scaleBetween(0.1, 50);
        for (int i = 0; i < sides; ++i) {
            const Piece side{corners[i], corners[(i + 1) % sides], dice.chance(0.5) ? dice.between(-0.25, 0.1) : 0};
            const double overshoot = dice.oneOf({0, 0, 0.1});
            const double slit = dice.oneOf({0, 0, 0.5, 1.95}) * radius;
            Wall wall;
            wall.thickness = dice.oneOf({0, 0, 6});
            wall.oneWay = dice.chance(0.2);
            addSide(scene, wall, side.part(-overshoot, 1 + overshoot), i == 0 && hasHole ? hole : slit);
        }
        for (int pegs = dice.wholeBetween(0, 3); pegs > 0; --pegs) {
            scene.add(ring(dice.between(80, 100) * dice.heading(), dice.between(2, 10)));
        }
        const double scale = dice.scaleBetween(1e-3, 100);
        scene.world.gravity = scale * scene.world.gravity;
        scene.world.maxSpeed = 1e8;
        const Affine placing =
            Affine::scaling({scale, scale}) * Affine::translation(dice.oneOf({0, 5000}) * dice.heading());
        return withTransformed(scene, idsOf(scene), placing).value();
    }

private Q_SLOTS:
    void aSideThatStopsShortOfALongerWallIsAGap() {
        for (const double runOn : {0, 20, 600}) {
            const Wall side = chain({{{400, 12}}, {{400, 400}}, {{0, 400}}, {{0, 0}}});
            QVERIFY(leaksOnce(withBall({segment({}, {400 + runOn, 0}), side}, {200, 200}), Kind::Gap, 12, {400, 6}));
        }
    }

    void findsAGapWithLips() {
        Wall room = holedRoom(14);
        room.outline.nodes.insert(room.outline.nodes.begin(), Node{{193, 440}});
        room.outline.nodes.push_back({{207, 440}});
        const Scene scene = withBall({room});
        const std::vector<Problem> problems = checkLevel(scene).problems;
        QCOMPARE(problems.size(), 1U);
        VERIFY_CLOSE(problems[0].size, 14, 1e-9);
        VERIFY_CLOSE(problems[0].position.x, 200, 1e-9);
        QVERIFY(escapes(scene, problems[0]));
    }

    void findsAHoleThatTheBallFits() {
        QVERIFY(leaksOnce(withBall({holedRoom(150)}), Kind::Leak, 150, {200, 400}));
        QCOMPARE(waysOut(withBall({holedRoom(10.01)}, {200, 200})).size(), 1U);
        QCOMPARE(waysOut(withBall({holedRoom(9.99)}, {200, 200})).size(), 0U);
    }

    void findsAHoleBetweenClosedShapes() {
        std::vector<Wall> posts;
        for (int i = 1; i < 36; ++i) {
            posts.push_back(ring(100 * portable::direction(10 * i), 5));
        }
        const Vec2 edge = 100 * portable::direction(10);
        QVERIFY(leaksOnce(withBall(posts, {}), Kind::Leak, 2 * edge.y - 10, {edge.x, 0}));
        posts.push_back(ring({100, 0}, 5));
        QCOMPARE(waysOut(withBall(posts, {})).size(), 0U);
    }

    void findsAHoleBehindAFieldOfPegs() {
        Scene scene = pegField(1);
        scene.walls.edit(scene.walls[0].id).outline =
            chain({{{900, 2000}}, {{0, 2000}}, {{0, 0}}, {{2000, 0}}, {{2000, 2000}}, {{1100, 2000}}}).outline;
        const std::vector<Problem> leaks = waysOut(scene);
        QCOMPARE(leaks.size(), 1U);
        VERIFY_CLOSE(leaks[0].position, (Vec2{1000, 2000}), 1e-9);
    }

    void findsABallOutsideItsRoom() {
        Scene scene = withBall({box(400, 400)});
        const Id stray = scene.add(ball({450, 200}, {}, 5));
        QVERIFY(leaksOnce(scene, Kind::Leak, 0, {450, 200}));
        QCOMPARE(waysOut(scene).at(0).first, stray);
    }

    void listsEachOpeningOnceForAllBalls() {
        Scene scene = withBall({chain({{{100, 0}}, {{0, 0}}, {{0, 400}}, {{100, 400}}}),
                                chain({{{200, 0}}, {{400, 0}}, {{400, 400}}, {{250, 400}}})});
        for (int i = 0; i < 20; ++i) {
            scene.add(ball({20.0 + 18 * i, 100}, {}, 5 + 0.1 * i));
        }
        const std::vector<Problem> leaks = checkLevel(scene).problems;
        QCOMPARE(leaks.size(), 2U);
        VERIFY_CLOSE(leaks[0].position, (Vec2{175, 400}), 1e-9);
        VERIFY_CLOSE(leaks[1].position, (Vec2{150, 0}), 1e-9);
        QVERIFY(escapes(scene, leaks[0]) && escapes(scene, leaks[1]) && leaks[0].escape != leaks[1].escape);
    }

    void eachBallIsJudgedByItsOwnSize() {
        Scene scene =
            sceneOf({holedRoom(60), ring({100, 100}, 20)}, {ball({200, 200}, {}, 40), ball({100, 100}, {}, 2)});
        QCOMPARE(waysOut(scene).size(), 0U);
        const Id fitting = scene.add(ball({300, 100}, {}, 14));
        QCOMPARE(waysOut(scene).size(), 1U);
        QCOMPARE(waysOut(scene).at(0).first, fitting);
    }

    void aGoalOrDrainSealsWhereNoBallGetsRoundIt() {
        const auto count = [](Zone::Kind kind, double below) {
            Scene scene = withBall({holedRoom(100)});
            scene.add(zoneOf(kind, Outline::rectangle({{100, 400 + below}, {300, 450}})));
            return waysOut(scene).size();
        };
        QCOMPARE(count(Zone::Kind::Drain, -10), 0U);
        QCOMPARE(count(Zone::Kind::Goal, 4.9), 0U);
        QVERIFY(count(Zone::Kind::Drain, 5.1) > 0);
        QCOMPARE(count(Zone::Kind::Field, -10), 1U);
    }

    void aOneWayWallSealsOneWay() {
        QCOMPARE(waysOut(withBall({holedRoom(100), gate({150, 400}, {250, 400})})).size(), 0U);
        const Wall outwards = gate({250, 400}, {150, 400});
        QVERIFY(leaksOnce(withBall({holedRoom(100), outwards}), Kind::Leak, 0, {200, 400}));
        QCOMPARE(waysOut(withBall({holedRoom(100), outwards, gate({150, 400}, {250, 400})})).size(), 0U);
        QCOMPARE(waysOut(withBall({holedRoom(8), gate({204, 400}, {196, 400})})).size(), 0U);
        // A shelf keeps a ball from the hole, or lets it through to it.
        QCOMPARE(waysOut(withBall({holedRoom(100), gate({0, 300}, {400, 300})})).size(), 0U);
        QVERIFY(leaksOnce(withBall({holedRoom(100), gate({400, 300}, {0, 300})}), Kind::Leak, 100, {200, 400}));
    }

    void aWallThatBreaksDoesNotSeal() {
        Wall plug = segment({150, 400}, {250, 400});
        QCOMPARE(waysOut(withBall({holedRoom(100), plug})).size(), 0U);
        plug.hits = 1;
        QVERIFY(leaksOnce(withBall({holedRoom(100), plug}), Kind::Leak, 100, {200, 400}));
    }

    void aMovingWallSealsUnlessItCanOpen() {
        const auto shuttle = [](Vec2 offset) {
            return Motion{.kind = Motion::Kind::Shuttle, .offset = offset, .speed = 100};
        };
        const Wall plug = segment({140, 400}, {260, 400});
        QVERIFY(leaksOnce(withBall({holedRoom(100), moving(plug, shuttle({120, 0}))}), Kind::Leak, 100, {200, 400}));
        QCOMPARE(waysOut(withBall({holedRoom(100), moving(plug, shuttle({}))})).size(), 0U);
        const Motion flip{.kind = Motion::Kind::Flipper, .pivot = {140, 400}, .angle = 60, .speed = 900};
        QCOMPARE(waysOut(withBall({holedRoom(100), moving(plug, flip)})).size(), 1U);

        const Motion spin{.pivot = {200, 200}, .speed = 40};
        QCOMPARE(waysOut(withBall({moving(box(400, 400), spin)})).size(), 0U);
        QCOMPARE(waysOut(withBall({moving(holedRoom(100), spin), moving(plug, spin)})).size(), 0U);
        QCOMPARE(waysOut(withBall({moving(holedRoom(100), spin)})).size(), 1U);

        const Wall piston =
            moving(segment({0, 350}, {400, 350}), {.kind = Motion::Kind::Paddle, .offset = {0, -250}, .speed = 50});
        QCOMPARE(waysOut(withBall({holedRoom(100), piston})).size(), 0U);
    }

    void eachFlipperKeyIsTriedAlone() {
        const auto flipper = [](Vec2 pivot, Vec2 tip, double angle, Control control) {
            return moving(
                segment(pivot, tip),
                {.kind = Motion::Kind::Flipper, .pivot = pivot, .angle = angle, .speed = 600, .control = control});
        };
        // The right one comes down across the hole while the left one rises from it.
        const Scene scene = withBall({holedRoom(100), flipper({140, 400}, {260, 400}, -80, Control::Left),
                                      flipper({260, 400}, {260, 280}, -90, Control::Right)},
                                     {230, 100});
        const std::vector<Problem> leaks = waysOut(scene);
        QCOMPARE(leaks.size(), 1U);
        QCOMPARE(leaks[0].gate, scene.walls[1].id);
    }

    void aRoomThatMovesCanLoseABallToACrush() {
        const Wall room = moving(box(400, 400), {.kind = Motion::Kind::Shuttle, .offset = {300, 0}, .speed = 100});
        const Scene scene = sceneOf({room, segment({250, -50}, {250, 450})}, {ball({200, 200}, {}, 8)}, 500);
        const std::vector<Problem> leaks = waysOut(scene);
        QCOMPARE(leaks.size(), 1U);
        QVERIFY(leaks[0].isByCrush && escapes(scene, leaks[0]));
    }

    void aLaunchersShotIsOneThatItCanFire() {
        Scene scene = sceneOf({holedRoom(60)}, {});
        Launcher launcher;
        launcher.position = {100, 100};
        launcher.angle = {-60, -30};
        launcher.speed = {500, 700};
        launcher.ball.radius = 5;
        scene.add(launcher);
        QVERIFY(leaksOnce(scene, Kind::Leak, 60, {200, 400}));
        QVERIFY(isWithinRanges(scene, entryOf(scene, waysOut(scene).at(0).escape.value())));
    }

    void aLeakThatNoShotShowsIsStillReported() {
        Scene scene = sceneOf({holedRoom(100)}, {ball({150, 200}, {}, 5)}, -earthGravity);
        scene.world.maxSpeed = 10;
        QCOMPARE(waysOut(scene).size(), 1U);
        QVERIFY(!waysOut(scene).at(0).escape);
    }

    void theMarkIsTheFixAndIsSaved() {
        const Scene scene = withBall({holedRoom(150)});
        const Problem leak = waysOut(scene).at(0);
        const Scene marked = parseScene(sceneText(withFix(scene, leak).value()), "marked").scene;
        QVERIFY(marked.world.open);
        QVERIFY(checkLevel(marked).problems.empty());
        QVERIFY(!withFix(marked, leak));
    }

    void randomRoomsLeakOnlyWithAHole() {
        constexpr int rooms = 400;
        int shown = 0;
        for (int seed = 1; seed <= rooms; ++seed) {
            QVERIFY2(waysOut(randomRoom(seed, false)).empty(), qPrintable(QString::number(seed)));
            const Scene holed = randomRoom(seed, true);
            std::vector<Problem> found = checkLevel(holed).problems;
            std::erase_if(found, [](const Problem& each) { return each.kind != Kind::Leak && each.kind != Kind::Gap; });
            QVERIFY2(found.size() == 1, qPrintable(QString("%1: %2").arg(seed).arg(found.size())));
            const Vec2 middle = mix(holed.walls[0].outline.nodes[1].point, holed.walls[1].outline.nodes[0].point, 0.5);
            QVERIFY2(distance(found[0].position, middle) <= found[0].size / 2, qPrintable(QString::number(seed)));
            QVERIFY2(!found[0].escape || escapes(holed, found[0]), qPrintable(QString::number(seed)));
            shown += found[0].escape ? 1 : 0;
        }
        qInfo() << shown << "of" << rooms << "holes have a shot";
        QVERIFY(shown >= rooms * 9 / 10);
    }

    void agreesWithAFloodOfScatteredWalls() {
        Dice dice(7);
        std::array<int, 2> verdicts{};
        for (int level = 0; level < 300; ++level) {
            const double radius = dice.between(2, 5);
            Scene scene = sceneOf({}, {ball({}, {}, radius)});
            for (int walls = dice.wholeBetween(20, 45); walls > 0;) {
                const Vec2 from = dice.between(15, 50) * dice.heading();
                Wall wall = chain({{from, dice.chance(0.5) ? dice.between(-1.5, 1.5) : 0},
                                   {from + dice.between(1, 50) * dice.heading()}});
                wall.thickness = dice.oneOf({0, 3});
                if (length(wall.outline.piece(0).closestPoint({})) > 10 &&
                    Box::around({}, 80).contains(wall.outline.bounds())) {
                    scene.add(wall);
                    --walls;
                }
            }
            // A grid is sure only of what holds for a ball that is a cell larger and a cell smaller.
            const bool leaks = floodLeaves(scene, radius + 0.8);
            if (leaks == floodLeaves(scene, radius - 0.8)) {
                const std::vector<Problem> problems = checkLevel(scene).problems;
                const auto has = [&](Kind kind) { return std::ranges::count(problems, kind, &Problem::kind) > 0; };
                QVERIFY2(leaks ? has(Kind::Leak) || has(Kind::Gap) : waysOut(scene).empty(),
                         qPrintable(QString::number(level)));
                ++verdicts.at(leaks ? 1 : 0);
            }
        }
        QVERIFY2(verdicts[0] > 50 && verdicts[1] > 50, qPrintable(QString("%1 %2").arg(verdicts[0]).arg(verdicts[1])));
    }

    void findsAHoleInALargeLevel() {
        Scene scene = cave(100'000, 10);
        Outline& rim = scene.walls.edit(scene.walls[0].id).outline;
        rim.closed = false;
        QCOMPARE(waysOut(scene).size(), 0U);
        rim.nodes.resize(99'000);
        const Vec2 from = rim.nodes.front().point;
        const Vec2 to = rim.nodes.back().point;
        QVERIFY(leaksOnce(scene, Kind::Leak, distance(from, to), mix(from, to, 0.5)));
        QVERIFY(checkLevel(scene, stoppedToken()).problems.empty());
    }
};

CAROM_TEST(LeaksTest);

}  // namespace carom::test

#include "leaks_test.moc"
