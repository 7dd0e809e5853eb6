#include <QTest>

#include "tests/core/sim/example_games.h"
#include "tests/core/stage/stage_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Plays the examples on a phone's screen, by the keys alone, the mouse alone and fingers alone.
class StageGamesTest : public QObject {
    Q_OBJECT

    using Key = stage::Key;
    using Touch = StageRig::Touch;

    static constexpr Vec2 phone{360, 640};
    /// The drag for the hardest putt there.
    static constexpr double fullPull = 144;

    static bool usesKeys() {
        QFETCH_GLOBAL(const QString, device);
        return device == "keys";
    }

    static StageRig begin(const std::string& name) {
        QFETCH_GLOBAL(const QString, device);
        StageRig rig(shipped(name), phone);
        rig.usesTouch = device == "touch";
        usesKeys() ? rig.tap(Key::Confirm) : rig.click(rig.button("Play"));
        return rig;
    }

    static void work(StageRig& rig, Key key, Vec2 pixel, double seconds) {
        if (usesKeys()) {
            rig.hold(key, seconds);
        } else {
            rig.point(Touch::Down, pixel);
            rig.wait(seconds);
            rig.point(Touch::Up, pixel);
        }
    }

    /// The keys leave the cue as it points, which must be `way`.
    static void strike(StageRig& rig, Vec2 way, double share) {
        usesKeys() ? rig.hold(Key::Launch, 1.6 * share) : rig.drag(0.5 * phone, 0.5 * phone - share * fullPull * way);
        rig.wait(0.1);
        while (!rig.hasEnded() && rig.time() < 100 &&
               !std::ranges::all_of(rig.game.simulation().balls(), &BallSample::resting)) {
            rig.wait(0.5, 0.1);
        }
    }

    static void checkEnd(const StageRig& rig) {
        QVERIFY2(rig.hasEnded() && rig.replaysExactly(), qPrintable(rig.says()));
        StageRig viewer(Scene{});
        viewer.game.replay(rig.game.recording());
        viewer.wait(rig.time() + 1, 0.1);
        QVERIFY(viewer.hasEnded() && viewer.game.simulation().game() == rig.game.simulation().game());
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("device");
        for (const char* device : {"keys", "mouse", "touch"}) {
            QTest::newRow(device) << device;
        }
    }

    void pinball() {
        StageRig rig = begin("pinball");
        while (!rig.hasEnded() && rig.time() < 900) {
            work(rig, Key::Launch, rig.button("Launch"), 0.6);
            work(rig, Key::Left, {40, 400}, 0.1);
            work(rig, Key::Right, {320, 400}, 0.1);
            rig.wait(2, 0.1);
        }
        QVERIFY(rig.game.simulation().counter("score") > 0);
        checkEnd(rig);
    }

    void breakout() {
        StageRig rig = begin("breakout");
        for (int turn = 0; !rig.hasEnded() && rig.time() < 900; ++turn) {
            const Vec2 pixel{turn % 2 == 0 ? 250.0 : 110.0, 500};
            work(rig, turn % 2 == 0 ? Key::Right : Key::Left, pixel, 0.4);
            work(rig, Key::Launch, pixel, 0.05);
            rig.wait(2, 0.1);
        }
        QVERIFY(rig.game.simulation().counter("score") > 0);
        checkEnd(rig);
    }

    void pachinko() {
        StageRig rig = begin("pachinko");
        for (int turn = 0; !rig.hasEnded() && rig.time() < 900; ++turn) {
            if (usesKeys()) {
                rig.hold(turn % 4 < 2 ? Key::Left : Key::Right, 0.5);
            }
            work(rig, Key::Launch, {60.0 + 80 * (turn % 4), 300}, 0.05);
            rig.wait(3, 0.1);
        }
        QVERIFY(std::ranges::count(rig.inputs(), false, &Input::isKey) > 3);
        checkEnd(rig);
    }

    void minigolf() {
        StageRig rig = begin("minigolf");
        const Scene level = shipped("minigolf");
        const auto cup = std::find_if(level.zones.begin(), level.zones.end(),
                                      [](const Zone& zone) { return zone.kind == Zone::Kind::Goal; });
        QVERIFY(cup != level.zones.end());
        for (int putts = 0; putts < 20 && !rig.hasEnded(); ++putts) {
            strike(rig, normalized(cup->outline.bounds().center() - rig.game.simulation().balls().at(0).position),
                   0.25);
        }
        QVERIFY(rig.game.simulation().outcome() == Outcome::Won);
        checkEnd(rig);
    }

    void pool() {
        StageRig rig = begin("pool");
        const std::vector<BallSample> racked = rig.game.simulation().balls();
        for (int strokes = 0; strokes < 2; ++strokes) {
            strike(rig, {1, 0}, 0.5);
        }
        QCOMPARE(rig.inputs().size(), 2U);
        QVERIFY(distance(rig.inputs()[0].velocity, {625, 0}) < 1e-6);
        QVERIFY(rig.game.simulation().balls().back().position != racked.back().position && rig.replaysExactly());
    }
};

CAROM_TEST(StageGamesTest);

}  // namespace carom::test

#include "stage_games_test.moc"
