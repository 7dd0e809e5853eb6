#include <QTest>

#include "tests/core/analysis/check_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {

class NarrowSlotsTest : public QObject, CheckFixture {
    Q_OBJECT

    static Wall bend(double radius, int segments) {
        std::vector<Node> nodes;
        for (int i = 0; i <= segments; ++i) {
            nodes.push_back({radius * portable::direction(180.0 * i / segments)});
        }
        return chain(nodes);
    }

private Q_SLOTS:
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
};

CAROM_TEST(NarrowSlotsTest);

}  // namespace carom::test

#include "narrow_slots_test.moc"
