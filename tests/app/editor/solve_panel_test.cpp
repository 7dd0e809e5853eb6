#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include "app/document/document.h"
#include "app/features/solve/playtest_page.h"
#include "app/features/solve/solve_page.h"
#include "app/playback/playback.h"
#include "app/widgets/report_list.h"
#include "tests/app/editor/stage_driver.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/core/players/courses.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/registry.h"

namespace carom::test {

class SolvePanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    template <class Widget = QLabel>
    Widget* find(const QString& name = {}) const {
        return editor_->window().findChild<Widget*>(name);
    }
    Document& document() const { return editor_->window().document(); }
    void click(const QString& button) const { QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton); }
    void moveGoal(double by) const {
        Scene scene = document().scene();
        scene.zones.edit(3).outline.translate({by, 0});
        document().apply("Move", scene);
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<WindowFixture>();
        document().reset(straightLane(390));
    }

    void cleanup() { editor_.reset(); }

    void aWinIsWatchedKeptAndPinned() {
        moveGoal(-240);
        editor_->press(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(find<SolvePage>()->game(), 30'000);
        QVERIFY(find("solve.findings")->text().startsWith("It can be won. The fewest putts found: 1."));
        const std::vector<Input> inputs = find<SolvePage>()->game()->solution.inputs;
        click("solve.watch");
        QVERIFY(editor_->window().playback().isPlaying() && editor_->window().playback().inputs() == inputs);
        QVERIFY(document().scene().inputs.empty());
        for (const char* button : {"solve.keep", "solve.par", "solve.pin"}) {
            click(button);
        }
        QVERIFY(document().scene().inputs == inputs && document().scene().game.par == 2);
        QVERIFY(document().scene().expect.at(0).inputs == inputs);

        moveGoal(240);
        QTRY_COMPARE(find<QToolButton>("problem-count")->text(), "Problems: 1");
        editor_->press(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(find<SolvePage>()->game(), 30'000);
        click("solve.pin");
        QCOMPARE(document().scene().expect.size(), 1U);
        QTRY_COMPARE(find<QToolButton>("problem-count")->text(), "Problems: 0");
    }

    void aPlayersOwnGameOutlastsThoseThatAreOffered() {
        editor_->press(Qt::Key_F6);
        const StageDriver player(editor_->window());
        player.tap(Qt::Key_Return);
        player.wait(0.1);
        player.drag({}, {-40, 0});
        player.wait(0.1);
        editor_->press(Qt::Key_Escape);
        Playback& playback = editor_->window().playback();
        const std::vector<Input> own = playback.inputs();
        QVERIFY(!own.empty());
        for (const double time : {1, 2}) {
            playback.offerGame({{.time = time, .down = true}});
            QCOMPARE(playback.inputs().at(0).time, time);
        }
        find<QAction>("game-discard")->trigger();
        QVERIFY(playback.inputs() == own);

        playback.offerGame({{.time = 3, .down = true}});
        find<QAction>("game-keep")->trigger();
        QCOMPARE(editor_->window().document().scene().inputs.at(0).time, 3);
        QVERIFY(playback.inputs() == own);
        QVERIFY(find<QWidget>("take-card")->isVisible());
    }

    void aPlaytestReplaysAGameAndFollowsAnEdit() {
        editor_->press(Qt::CTRL | Qt::Key_F3);
        find<QLineEdit>("playtest.games")->selectAll();
        QTest::keyClicks(find<QLineEdit>("playtest.games"), "60");
        editor_->press(Qt::SHIFT | Qt::Key_F3);
        const PlaytestRun& run = find<PlaytestPage>()->run();
        QTRY_VERIFY_WITH_TIMEOUT(run.isWhole() && !run.isRunning(), 30'000);
        QCOMPARE(run.result()->games.size(), 60U);
        auto* chart = find<GameChart>();
        QTRY_VERIFY(chart->height() > 0);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->pixelOf(0, 7).toPoint());
        QTRY_VERIFY(editor_->window().playback().inputs() == run.result()->replay(7));

        moveGoal(-300);
        QTRY_VERIFY_WITH_TIMEOUT(find("playtest.changes")->text().startsWith("Easier: a game takes"), 30'000);
    }

    void aSelectedFlipperShowsItsFan() {
        document().reset(shipped("pinball"));
        const auto* card = find<QWidget>("fan-card");
        document().select(Selection::of(11));
        QTRY_VERIFY_WITH_TIMEOUT(card->isVisible(), 30'000);
        const auto* windows = find<QTreeWidget>("fan.windows");
        QVERIFY(windows->topLevelItemCount() > 3 && windows->topLevelItem(0)->text(1).endsWith(" ms"));
        find<QCheckBox>("fan.stays")->setChecked(true);
        document().select({});
        QVERIFY(card->isVisible());
        find<QCheckBox>("fan.stays")->setChecked(false);
        QVERIFY(!card->isVisible());
    }
};

CAROM_TEST(SolvePanelTest);

}  // namespace carom::test

#include "solve_panel_test.moc"
