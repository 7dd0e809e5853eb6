#include "core/analysis/level_check.h"

#include <set>

#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"
#include "tests/support/stopped_token.h"

using namespace carom;
using namespace carom::test;

class LevelCheckTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;
    static constexpr double pi = 180 * radiansPerDegree;

    /// Most scenes here are a few loose walls, open on purpose. Leaks have a test of their own.
    static std::vector<Problem> faultsOf(Scene scene) {
        scene.world.open = true;
        return checkLevel(scene).problems;
    }

    static std::size_t countIn(const Scene& scene) { return faultsOf(scene).size(); }
    static std::size_t countIn(const std::vector<Wall>& walls) { return countIn(sceneOf(walls, {})); }

    /// The only problem, which must be of this kind. Else one of no size, which fails the test's comparisons.
    static Problem sole(const Scene& scene, Kind kind) {
        const std::vector<Problem> problems = faultsOf(scene);
        if (problems.size() == 1 && problems[0].kind == kind && problems[0].area.contains(problems[0].position)) {
            return problems[0];
        }
        for (const Problem& problem : problems) {
            qWarning() << int(problem.kind) << problem.first << problem.second << textOf(problem.position);
        }
        return {.size = -1};
    }

    static bool isMended(const Scene& scene, const Problem& problem) {
        const std::optional<Scene> fixed = withFix(scene, problem);
        return problem.hasFix && fixed && countIn(*fixed) == 0 && !findSceneFault(*fixed);
    }

    static bool hasNoFix(const Scene& scene, Kind kind) {
        const Problem problem = sole(scene, kind);
        return problem.size > 0 && !problem.hasFix && !withFix(scene, problem);
    }

    static Wall thick(Wall wall, double thickness) {
        wall.thickness = thickness;
        return wall;
    }

    static Wall oneWay(Wall wall) {
        wall.oneWay = true;
        return wall;
    }

    static Wall brick(Vec2 low, Vec2 size = {40, 20}) {
        Wall wall;
        wall.outline = Outline::rectangle({low, low + size});
        return wall;
    }

    /// A room of 600 by 400 whose floor has an opening from x = 300 on.
    static std::vector<Wall> leakyRoom(double opening, double thickness = 0) {
        return {thick(chain({{{300, 0}}, {{0, 0}}, {{0, 400}}, {{300, 400}}}), thickness),
                thick(chain({{{300, 0}}, {{600, 0}}, {{600, 400}}, {{300 + opening, 400}}}), thickness)};
    }

    /// With a ball of diameter 20 out of the way.
    static Scene withBigBall(const std::vector<Wall>& walls) { return sceneOf(walls, {ball({-500, -500}, {}, 10)}); }

    static Wall bend(double radius, int segments) {
        std::vector<Node> nodes;
        for (int i = 0; i <= segments; ++i) {
            nodes.push_back({radius * portable::direction(180.0 * i / segments)});
        }
        return chain(nodes);
    }

private Q_SLOTS:
    void examplesRaiseNoProblem() {
        int count = 0;
        for (const auto& file : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/resources/examples")) {
            const LevelCheck check = checkLevel(loadScene(file.path()).scene);
            for (const Problem& problem : check.problems) {
                qWarning() << file.path().c_str() << int(problem.kind) << problem.first << problem.second
                           << textOf(problem.position) << problem.size;
            }
            count += check.problems.empty() ? 0 : 1000;
            ++count;
        }
        QVERIFY(count >= 11 && count < 1000);
    }

    void aGapLeaksUntilItIsFixed_data() {
        QTest::addColumn<double>("opening");
        QTest::addColumn<double>("thickness");
        QTest::addColumn<double>("radius");
        QTest::newRow("a hair") << 1e-4 << 0.0 << 0.0;
        QTest::newRow("a slip") << 0.3 << 0.0 << 0.0;
        QTest::newRow("thick walls") << 3.0 << 8.0 << 0.0;
        QTest::newRow("a small ball") << 3.0 << 2.0 << 1.4;
        QTest::newRow("a large ball, through the outer wall") << 20.0 << 4.0 << 8.0;
    }

    void aGapLeaksUntilItIsFixed() {
        QFETCH(double, opening);
        QFETCH(double, thickness);
        QFETCH(double, radius);
        const Vec2 middle{300 + (opening + thickness) / 2, 400};
        const Scene scene =
            sceneOf(leakyRoom(opening + thickness, thickness), {ball({middle.x, 300}, {0, 200}, radius)});
        const Problem gap = sole(scene, Kind::Gap);
        VERIFY_CLOSE(gap.size, opening, 1e-9);
        VERIFY_CLOSE(gap.position, middle, 1e-9);
        QCOMPARE(gap.first, Id{2});
        QCOMPARE(gap.second, Id{3});
        QVERIFY(isMended(scene, gap));
        QVERIFY(ballsAt(scene, 1)[0].position.y > 400);
        QVERIFY(ballsAt(withFix(scene, gap).value(), 1)[0].position.y < 400);
    }

    void findsAnEndShortOfASide() {
        const Scene straight = sceneOf({box(600, 400), segment({200, 0}, {200, 398})}, {});
        VERIFY_CLOSE(sole(straight, Kind::Gap).size, 2, 1e-9);
        const Scene fixed = withFix(straight, sole(straight, Kind::Gap)).value();
        QVERIFY(fixed.walls[1].outline == segment({200, 0}, {200, 400}).outline);

        const Scene round = sceneOf({ring({}, 300), segment({}, {179.4, 239.2})}, {});
        VERIFY_CLOSE(sole(round, Kind::Gap).size, 1, 1e-9);
        QVERIFY(isMended(round, sole(round, Kind::Gap)));

        const Scene bow = sceneOf({segment({}, {600, 0}), chain({{{100, 0}, 1}, {{500, -0.5}}})}, {});
        VERIFY_CLOSE(sole(bow, Kind::Gap).size, 0.5, 1e-9);
        QVERIFY(isMended(bow, sole(bow, Kind::Gap)));
    }

    void findsAWallThatMissesItself() {
        for (const Wall& wall :
             {chain({{{0, 0}}, {{600, 0}}, {{600, 400}}, {{0, 400}}, {{0, 2}}}), chain({{{0, 0}, 500}, {{2, 0}}})}) {
            const Scene scene = sceneOf({wall}, {});
            const Problem gap = sole(scene, Kind::Gap);
            VERIFY_CLOSE(gap.size, 2, 1e-9);
            QCOMPARE(gap.first, gap.second);
            QVERIFY(isMended(scene, gap));
            QVERIFY(withFix(scene, gap).value().walls[0].outline.closed);
        }
        const Scene hook = sceneOf({chain({{{-200, 0}}, {{600, 0}}, {{600, 400}}, {{0, 400}}, {{0, 2}}})}, {});
        VERIFY_CLOSE(sole(hook, Kind::Gap).size, 2, 1e-9);
        QVERIFY(isMended(hook, sole(hook, Kind::Gap)));
    }

    void closingAGapOpensNoOther() {
        const Scene scene =
            sceneOf({segment({}, {300, 0}), segment({301, 1}, {600, 1}), segment({150, 0}, {150, -200})}, {});
        VERIFY_CLOSE(sole(scene, Kind::Gap).size, std::sqrt(2), 1e-9);
        QVERIFY(isMended(scene, sole(scene, Kind::Gap)));
    }

    void wallsGrowToACornerAndNeverTilt() {
        Scene scene = sceneOf({segment({3, 0}, {395, 0}), segment({400, 30}, {400, 390}),
                               segment({380, 400}, {-5, 400}), segment({0, 380}, {0, 25})},
                              {});
        for (std::size_t open = 4; open > 0; --open) {
            QCOMPARE(countIn(scene), open);
            scene = withFix(scene, checkLevel(scene).problems.at(0)).value();
        }
        const Scene square = sceneOf({segment({0, 0}, {400, 0}), segment({400, 0}, {400, 400}),
                                      segment({400, 400}, {-5, 400}), segment({0, 400}, {0, 0})},
                                     {});
        QVERIFY(scene.walls == square.walls);
    }

    void closingAGapSweepsOverNoBall() {
        const Scene scene =
            sceneOf({segment({}, {300, 0}), segment({301, -2}, {600, -2})}, {ball({290, -0.5}), ball({310, -1.5})});
        const Scene fixed = withFix(scene, sole(scene, Kind::Gap)).value();
        QVERIFY(fixed.walls[0].outline == chain({{{0, 0}}, {{300, 0}}, {{301, -2}}}).outline);
    }

    void anOpenFunnelIsNoLeak() {
        for (const double mouth : {80, 160, 400}) {
            QCOMPARE(countIn(sceneOf({segment({-mouth, -300}, {-12, 0}), segment({mouth, -300}, {12, 0})},
                                     {ball({0, -200}, {}, 8)})),
                     0U);
        }
    }

    void findsEachSlipOfARoughRoom() {
        Dice dice(5);
        for (int room = 0; room < 100; ++room) {
            const int sides = dice.wholeBetween(3, 8);
            const double turn = dice.between(0, 360);
            Scene scene;
            for (int i = 0; i < sides; ++i) {
                const auto corner = [&](int k) {
                    return 300 * portable::direction(turn + 360.0 * k / sides) + dice.between(0, 1.5) * dice.heading();
                };
                const Vec2 from = corner(i);
                scene.add(segment(from, corner(i + 1)));
            }
            // Neighbours leave a gap unless they cross.
            std::size_t open = 0;
            for (int i = 0; i < sides; ++i) {
                const Piece a = scene.walls[i].outline.piece(0);
                const Piece b = scene.walls[(i + 1) % sides].outline.piece(0);
                const auto straddles = [](const Piece& p, const Piece& q) {
                    return cross(p.to - p.from, q.from - p.from) * cross(p.to - p.from, q.to - p.from) < 0;
                };
                open += straddles(a, b) && straddles(b, a) ? 0 : 1;
            }
            QCOMPARE(countIn(scene), open);
            for (; open > 0; --open) {
                scene = withFix(scene, checkLevel(scene).problems.at(0)).value();
                QCOMPARE(countIn(scene), open - 1);
            }
        }
    }

    void designsAreNoGaps() {
        QCOMPARE(countIn(leakyRoom(0)), 0U);
        QCOMPARE(countIn(leakyRoom(30)), 0U);
        QCOMPARE(countIn(leakyRoom(3, 4)), 0U);
        QCOMPARE(countIn(sceneOf(leakyRoom(3), {ball({100, 100}, {}, 5)})), 0U);
        QCOMPARE(countIn({box(600, 400), segment({200, -2}, {200, 402})}), 0U);
        QCOMPARE(countIn({segment({}, {295, 200}), segment({600, 0}, {305, 200})}), 0U);
        std::vector<Wall> dividers{box(600, 400)};
        for (int i = 0; i < 20; ++i) {
            dividers.push_back(segment({100.0 + 4 * i, 200}, {100.0 + 4 * i, 400}));
        }
        QCOMPARE(countIn(dividers), 0U);
    }

    void aWideOpeningIsAGapOnlyWhereItLeadsOutside() {
        const Scene leaky = sceneOf(leakyRoom(20), {ball({100, 100}, {}, 8)});
        QCOMPARE(countIn(leaky), 1U);
        Scene drained = leaky;
        drained.add(zoneOf(Zone::Kind::Drain, Outline::rectangle({{280, 420}, {340, 440}})));
        QCOMPARE(countIn(drained), 0U);
        Scene enclosed = leaky;
        enclosed.add(ring({300, 200}, 600));
        QCOMPARE(countIn(enclosed), 0U);
        QCOMPARE(countIn(sceneOf(leakyRoom(33), {ball({100, 100}, {}, 8)})), 0U);
    }

    void theSmallestBallCounts() {
        Scene scene = sceneOf(leakyRoom(3), {ball({100, 100}, {}, 5)});
        Launcher launcher;
        launcher.position = {200, 100};
        launcher.ball.radius = 1;
        scene.add(launcher);
        VERIFY_CLOSE(sole(scene, Kind::Gap).size, 3, 1e-9);
    }

    void movingWallsAndLayersThatAreOffTakeNoPart() {
        std::vector<Wall> walls = leakyRoom(1);
        walls.push_back(walls[1]);
        QCOMPARE(countIn({walls[0], moving(walls[1], {}), moving(walls[2], {})}), 0U);
        QCOMPARE(countIn(withBigBall({segment({}, {0, 200}), moving(segment({18, 0}, {18, 200}), {})})), 0U);
        walls[1].layer = walls[2].layer = "draft";
        Ball sunk = ball({1, 100}, {}, 5);
        sunk.layer = "draft";
        Scene scene = sceneOf(walls, {sunk});
        scene.layers.push_back({.name = "draft", .off = true});
        QCOMPARE(countIn(scene), 0U);
    }

    void findsABallInAWall() {
        const Scene scene = sceneOf({thick(box(600, 400), 4)}, {ball({9, 393}, {}, 10)});
        const Problem problem = sole(scene, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 5, 1e-9);
        QCOMPARE(problem.first, Id{1});
        QCOMPARE(problem.second, Id{2});
        QVERIFY(isMended(scene, problem));
        VERIFY_CLOSE(withFix(scene, problem).value().balls[0].position, (Vec2{12, 388}), 1e-5);
        QCOMPARE(countIn(sceneOf({thick(box(600, 400), 4)}, {ball({12, 388.0001}, {}, 10)})), 0U);
    }

    void findsALauncherInAWall() {
        Scene scene = sceneOf({ring({}, 50)}, {});
        Launcher launcher;
        launcher.position = {33, 44};
        launcher.ball.radius = 8;
        const Id id = scene.add(launcher);
        const Problem problem = sole(scene, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 3, 1e-9);
        QCOMPARE(problem.first, id);
        QVERIFY(isMended(scene, problem));
    }

    void aBallWithoutRoomHasNoFix() {
        QVERIFY(hasNoFix(sceneOf({box(12, 400)}, {ball({5, 100}, {}, 10)}), Kind::BallInWall));
    }

    void aOneWayWallIsAFaultOnlyWhereTheBallShouldRestOnIt() {
        const Wall shelf = oneWay(segment({}, {200, 0}));
        const Scene sunk = sceneOf({shelf}, {ball({100, -8}, {}, 10)}, earthGravity);
        const Problem problem = sole(sunk, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 2, 1e-9);
        QVERIFY(ballsAt(sunk, 1)[0].position.y > 0);
        QVERIFY(ballsAt(withFix(sunk, problem).value(), 1)[0].position.y < 0);
        QCOMPARE(countIn(sceneOf({shelf}, {ball({100, 8}, {}, 10)})), 0U);
    }

    void findsBallsInEachOther() {
        const Scene apart = sceneOf({}, {ball({}, {}, 10), ball({6, 8}, {}, 4)});
        QCOMPARE(countIn(apart), 0U);
        const Problem problem = sole(colliding(apart), Kind::BallInBall);
        VERIFY_CLOSE(problem.size, 4, 1e-9);
        QVERIFY(isMended(colliding(apart), problem));
        const Scene stacked = colliding(sceneOf({box(600, 400)}, {ball({50, 50}, {}, 10), ball({50, 50}, {}, 10)}));
        QVERIFY(isMended(stacked, sole(stacked, Kind::BallInBall)));
        const Scene cornered = colliding(sceneOf({box(600, 400)}, {ball({25, 50}, {}, 10), ball({10, 50}, {}, 10)}));
        QVERIFY(isMended(cornered, sole(cornered, Kind::BallInBall)));
        QCOMPARE(countIn(colliding(sceneOf({}, {ball({}, {}, 10), ball({20, 0}, {}, 10)}))), 0U);
        QCOMPARE(countIn(colliding(sceneOf({}, {ball({}), ball({})}))), 0U);
    }

    void findsAndRemovesACopy() {
        const Wall arc = chain({{{-100, 0}, 1}, {{100, 0}}});
        const std::vector<std::tuple<Wall, Wall, double>> cases{
            {segment({}, {300, 400}), segment({300, 400}, {}), 500},
            {segment({}, {300, 400}), segment({30, 40}, {60, 80}), 50},
            {box(600, 400), box(600, 400), 2000},
            {box(600, 400), segment({100, 0}, {200, 0}), 100},
            {ring({}, 100), ring({}, 100), 200 * pi},
            {arc, chain({{{100, 0}, -1}, {{-100, 0}}}), 100 * pi},
            {ring({}, 100), chain({{{0, -100}, 1}, {{0, 100}}}), 100 * pi}};
        for (const auto& [original, copy, length] : cases) {
            const Scene scene = sceneOf({original, copy}, {});
            const Problem problem = sole(scene, Kind::DoubledWall);
            VERIFY_CLOSE(problem.size, length, 1e-9);
            QVERIFY(withFix(scene, problem).value().walls == sceneOf({original}, {}).walls);
        }
        QCOMPARE(countIn({arc, arc, arc}), 2U);
    }

    void keepsADoubleThatAddsSomething() {
        const Wall plain = segment({}, {300, 0});
        const Scene partial = sceneOf({plain, segment({200, 0}, {500, 0})}, {});
        VERIFY_CLOSE(sole(partial, Kind::DoubledWall).size, 100, 1e-9);
        QVERIFY(hasNoFix(partial, Kind::DoubledWall));
        std::vector<Wall> copies(6, plain);
        copies[0].surface = surface(0.5);
        copies[1].score = 10;
        copies[2].hits = 1;
        copies[3].thickness = 4;
        copies[4].oneWay = true;
        copies[5].pieces[0].kick = 100;
        for (const Wall& copy : copies) {
            QVERIFY(hasNoFix(sceneOf({plain, copy}, {}), Kind::DoubledWall));
        }
        Wall named = plain;
        named.name = "gate";
        const Scene scene = sceneOf({plain, named}, {});
        QCOMPARE(withFix(scene, sole(scene, Kind::DoubledWall)).value().walls[0].name, "gate");
    }

    void aDoubleMayBeOffByAnEighthOfTheThicknessOrOfTheBall() {
        for (const auto& [offset, faults] : {std::pair{0.9, 1U}, {1.3, 0U}}) {
            const Wall plain = segment({}, {300, 0});
            const Wall beside = segment({0, offset}, {300, offset});
            QCOMPARE(countIn({thick(plain, 8), thick(beside, 8)}), faults);
            QCOMPARE(countIn(withBigBall({plain, beside})), faults);
        }
    }

    void aLaneInMetresIsNoDouble() {
        const Scene scene = sceneOf({box(1, 1), segment({0.5, 0.2}, {0.5, 0.8}), segment({0.508, 0.2}, {0.508, 0.8})},
                                    {ball({0.504, 0.5}, {}, 0.003)});
        QVERIFY(checkLevel(scene).problems.empty());
    }

    void aScaledLevelHasTheSameProblems() {
        Dice dice(11);
        std::set<Kind> seen;
        for (int level = 0; level < 60; ++level) {
            const double radius = level % 3 == 0 ? 0 : 10;
            const double apart = dice.scaleBetween(1e-4, 30);
            std::vector<Wall> walls = leakyRoom(dice.scaleBetween(1e-4, 200), dice.oneOf({0, 0, 4}));
            walls.push_back(segment({100, 100}, {100, 250}));
            walls.push_back(segment({100 + apart, 120}, {100 + apart, 280}));
            walls.push_back(ring({400, 100}, 20));
            walls.push_back(ring({dice.between(452, 462), 100}, 20));
            const Scene scene = colliding(
                sceneOf(walls, {ball({250, 300}, {}, radius), ball({250 + dice.between(10, 25), 300}, {}, radius),
                                ball({dice.between(5, 15), 50}, {}, radius)}));
            const std::vector<Problem> plain = checkLevel(scene).problems;
            for (const double scale : {1e-3, 100.0}) {
                const std::vector<Problem> scaled =
                    checkLevel(withTransformed(scene, idsOf(scene), Affine::scaling({scale, scale})).value()).problems;
                QCOMPARE(scaled.size(), plain.size());
                for (std::size_t i = 0; i < plain.size(); ++i) {
                    seen.insert(plain[i].kind);
                    QCOMPARE(scaled[i].kind, plain[i].kind);
                    QCOMPARE(scaled[i].first, plain[i].first);
                    QCOMPARE(scaled[i].second, plain[i].second);
                    QCOMPARE(scaled[i].hasFix, plain[i].hasFix);
                    VERIFY_CLOSE(scaled[i].size / scale, plain[i].size, 1e-8);
                    VERIFY_CLOSE(scaled[i].position / scale, plain[i].position, 1e-6);
                }
            }
        }
        QCOMPARE(seen.size(), 6U);
    }

    void neighboursAreNoDoubles() {
        QCOMPARE(countIn({box(600, 400), brick({0, 0}), brick({40, 0}), brick({20, 20})}), 0U);
        QCOMPARE(countIn({segment({-200, 20}, {200, 20}), brick({0, 0})}), 0U);
        QCOMPARE(countIn({segment({}, {300, 0}), segment({299, 0}, {600, 0})}), 0U);
        QCOMPARE(countIn({segment({-200, 100}, {200, 100}), ring({}, 100)}), 0U);
        QCOMPARE(countIn({oneWay(segment({}, {300, 0})), oneWay(segment({300, 0}, {}))}), 0U);
    }

    void aNarrowSlotBlocks() {
        const auto chute = [](double width) {
            return sceneOf({thick(chain({{{-100, -100}}, {{-2 - width / 2, 0}}, {{-2 - width / 2, 200}}}), 4),
                            thick(chain({{{100, -100}}, {{2 + width / 2, 0}}, {{2 + width / 2, 200}}}), 4)},
                           {ball({0, -80}, {}, 10, surface(0))}, earthGravity);
        };
        const Problem slot = sole(chute(19), Kind::NarrowSlot);
        VERIFY_CLOSE(slot.size, 19, 1e-9);
        QCOMPARE(slot.needed, 20.0);
        QVERIFY(hasNoFix(chute(19), Kind::NarrowSlot));
        QVERIFY(ballsAt(chute(19), 2)[0].position.y < 0);
        QCOMPARE(countIn(chute(20.01)), 0U);
        QVERIFY(ballsAt(chute(20.01), 2)[0].position.y > 200);
        QCOMPARE(countIn(chute(20)), 0U);
        QCOMPARE(countIn(chute(15)), 0U);
    }

    void findsSlotsOfEachShapeOnce() {
        const std::vector<std::pair<std::vector<Wall>, double>> cases{
            {{ring({}, 5), ring({16.8, 22.4}, 5)}, 18},
            {{segment({-200, 0}, {200, 0}), ring({0, 47}, 30)}, 17},
            {{ring({-500, -500}, 300), ring({-350, -300}, 31)}, 19},
            {{brick({0, 0}), brick({58, 5})}, 18},
            {{segment({-200, 0}, {}), segment({18, 0}, {200, 0})}, 18},
            {{chain({{{0, 0}, 10}, {{18, 0}}})}, 18},
            {{chain({{{0, 0}}, {{0, 100}}, {{18, 100}}, {{18, 0}}})}, 18},
            {{chain({{{-100, 0}, 1}, {{100, 0}}}), chain({{{-118, 0}, 1}, {{118, 0}}})}, 18},
            {{bend(100, 12), bend(118, 12)}, 18 * portable::direction(7.5).x},
            {{bend(100, 2000), bend(118, 2000)}, 18 * portable::direction(0.045).x}};
        for (const auto& [walls, width] : cases) {
            VERIFY_CLOSE(sole(withBigBall(walls), Kind::NarrowSlot).size, width, 1e-9);
        }
        const Wall teeth = chain({{{0, -80}}, {{50, -18}}, {{100, -80}}, {{150, -17}}, {{200, -80}}});
        QCOMPARE(countIn(withBigBall({teeth, segment({-100, 0}, {300, 0})})), 2U);
    }

    void placesThatNoBallShouldPassAreNoSlots() {
        const Wall hourglass = loop({{{0, 0}}, {{100, 0}}, {{59, 100}}, {{100, 200}}, {{0, 200}}, {{41, 100}}});
        const std::vector<std::vector<Wall>> cases{{box(300, 18)},
                                                   {ring({}, 9)},
                                                   {ring({}, 100), ring({}, 118)},
                                                   {hourglass},
                                                   {chain({{{300, 0}}, {{0, 0}}, {{200, 18}}})},
                                                   {bend(30, 500)},
                                                   {ring({}, 5), ring({14, 0}, 4), ring({28, 0}, 5)},
                                                   {segment({}, {200, 0}), oneWay(segment({0, -18}, {200, -18}))}};
        for (const std::vector<Wall>& walls : cases) {
            QCOMPARE(countIn(withBigBall(walls)), 0U);
        }
        VERIFY_CLOSE(sole(sceneOf({hourglass}, {ball({50, 30}, {}, 10)}), Kind::NarrowSlot).size, 18, 1e-9);
    }

    void aStaleProblemHasNoFix() {
        const Scene scene = sceneOf(leakyRoom(1), {});
        const Problem gap = sole(scene, Kind::Gap);
        QVERIFY(!withFix(withFix(scene, gap).value(), gap));
        QVERIFY(!withFix(sceneOf(leakyRoom(2), {}), gap));
        QVERIFY(!withFix({}, gap));
        Scene grown = scene;
        grown.add(ring({100, 100}, 10));
        QVERIFY(isMended(grown, gap));
    }

    void listsAThousandOfEachKindAndCountsTheRest() {
        const Scene scene =
            colliding(sceneOf(std::vector(5000, box(100, 100)), std::vector(20'000, ball({50, 50}, {}, 5))));
        const LevelCheck check = checkLevel(scene);
        QCOMPARE(std::ranges::count(check.problems, Kind::BallInBall, &Problem::kind), 1000);
        QCOMPARE(std::ranges::count(check.problems, Kind::DoubledWall, &Problem::kind), 1000);
        // Each ball or copy but one is a fault.
        QCOMPARE(check.unlisted, 19'999U + 4'999U - 2'000U);
        QVERIFY(checkLevel(scene).problems == check.problems);
    }

    void findsOneFaultInALargeLevel() {
        Scene scene = cave(100'000, 10);
        QCOMPARE(countIn(scene), 0U);
        scene.add(scene.walls[0]);
        QVERIFY(isMended(scene, sole(scene, Kind::DoubledWall)));
        QCOMPARE(countIn(gas(10'000)), 0U);
    }

    void stopsWhenAsked() {
        const Scene scene = sceneOf(leakyRoom(1), {});
        QCOMPARE(checkLevel(scene).problems.size(), 1U);
        QVERIFY(checkLevel(scene, stoppedToken()).problems.empty());
    }
};

CAROM_TEST(LevelCheckTest);
#include "level_check_test.moc"
