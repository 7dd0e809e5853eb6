#include <QTest>

#include "tests/core/analysis/check_fixture.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {

class GapsTest : public QObject, CheckFixture {
    Q_OBJECT

private Q_SLOTS:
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
};

CAROM_TEST(GapsTest);

}  // namespace carom::test

#include "gaps_test.moc"
