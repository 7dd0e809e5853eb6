#include "app/features/sweep/sweep_panel.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "app/document/document.h"
#include "app/features/sweep/sweep_report.h"
#include "app/features/sweep/sweeper.h"
#include "app/playback/playback.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// A launcher fires from -60° to 60°. A goal takes up 0° to 45° of that, and a wall stands behind the launcher.
class SweepPanelTest : public QObject {
    Q_OBJECT

    static constexpr Id wallBehind = 1;

    std::unique_ptr<WindowFixture> editor_;

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return editor_->window().findChild<Widget*>(name);
    }
    Document& document() const { return editor_->window().document(); }
    const Sweeper& sweeper() const { return find<SweepPanel>()->sweeper(); }
    const std::optional<Expectation>& loaded() const { return editor_->window().playback().shot(); }
    QTreeWidgetItem* row(const QString& text) const {
        return find<SweepReport>()->findItems(text, Qt::MatchExactly).value(0);
    }
    void type(const QString& field, const QString& text) const {
        find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(find<QLineEdit>(field), text);
    }
    bool sweep() {
        editor_->press(Qt::Key_F7);
        return QTest::qWaitFor([this] { return sweeper().result() && !sweeper().isRunning(); }, 60000);
    }

private Q_SLOTS:
    void init() {
        Scene scene = sceneOf({segment({-50, -50}, {-50, 50})}, {});
        scene.add(zoneOf(Zone::Kind::Goal, Outline::rectangle({{100, 0}, {110, 100}})));
        Launcher launcher;
        launcher.angle = {-60, 60};
        launcher.speed = {200, 400};
        scene.add(launcher);
        editor_ = std::make_unique<WindowFixture>();
        document().reset(scene);
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
        QTRY_VERIFY(find<SweepPanel>()->isVisible());
        type("sweep.shots", "1600");
    }

    void cleanup() { editor_.reset(); }

    void reportsSharesAndWallsNeverHit() {
        QVERIFY(sweep());
        QCOMPARE(sweeper().result()->shots, 1600);
        VERIFY_CLOSE(row("goal 2")->text(1).section('%', 0, 0).toDouble(), 37.5, 0.3);
        VERIFY_CLOSE(row("escaped")->text(1).section('%', 0, 0).toDouble(), 62.5, 0.3);
        auto* report = find<SweepReport>();
        report->scrollToBottom();
        QTest::mouseClick(report->viewport(), Qt::LeftButton, {}, report->visualItemRect(row("wall 1")).center());
        QVERIFY(document().selection().contains(wallBehind));
    }

    void clickOnTheMapLoadsThatShot() {
        QVERIFY(sweep());
        auto* map = find<OutcomeMapView>();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf({3, 20, 350}).toPoint());
        QVERIFY(loaded());
        VERIFY_CLOSE(loaded()->angle, 20, 6);
        VERIFY_CLOSE(loaded()->speed, 350, 20);
        QTRY_VERIFY(find<QLabel>("shot.ending")->text().contains("reaches goal 2"));
    }

    void findsTheMiddleOfTheGoal() {
        editor_->press(Qt::SHIFT | Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(loaded(), 60000);
        VERIFY_CLOSE(loaded()->angle, 22.5, 5);
        QVERIFY(find<QLabel>("sweep.note")->text().startsWith("100% of the shots"));
    }

    void findAShotStartsOnAGoalThatIsReached() {
        Scene scene = document().scene();
        scene.zones.edit(2).outline.translate({-500, 0});
        scene.add(zoneOf(Zone::Kind::Goal, Outline::rectangle({{100, -100}, {110, 0}})));
        document().apply("Move", scene);
        editor_->press(Qt::SHIFT | Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(loaded(), 60000);
        VERIFY_CLOSE(loaded()->angle, -22.5, 5);
    }

    void saysWhenNoShotGetsThere() {
        type("sweep.angleTo", "-10");
        editor_->press(Qt::SHIFT | Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("sweep.note")->text().startsWith("No shot reaches"), 60000);
        QVERIFY(!loaded());
    }

    void stopKeepsTheShotsSoFar() {
        type("sweep.shots", "1000000000");
        editor_->press(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(sweeper().result(), 60000);
        QTest::mouseClick(find<QPushButton>("sweep.run"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!sweeper().isRunning(), 60000);
        QVERIFY(sweeper().result()->shots > 0 && sweeper().result()->shots < 1000000000);
        QVERIFY(row("goal 2"));
    }

    void editMarksTheResultAsOldUntilUndone() {
        QVERIFY(sweep());
        Scene scene = document().scene();
        scene.add(segment({50, -50}, {50, 50}));
        document().apply("Block", scene);
        QCOMPARE(find<QLabel>("sweep.note")->text(), "The level has changed since this sweep.");
        editor_->press(QKeySequence::Undo);
        QCOMPARE(find<QLabel>("sweep.note")->text(), "");
    }

    void enterStartsASweepOfACountWithCommas() {
        type("sweep.shots", "1,000");
        QTest::keyClick(find<QLineEdit>("sweep.shots"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(sweeper().result(), 60000);
        QCOMPARE(sweeper().result()->plan.shots, 1000);
    }

    void shootsTheLauncherThatWasJustDrawn() {
        Scene scene = document().scene();
        const Id drawn = scene.add(Launcher());
        document().preview(scene);
        document().select(Selection::of(drawn));
        document().commitPreview("Draw");
        QVERIFY(sweep());
        QCOMPARE(sweeper().result()->plan.source, drawn);
        QVERIFY(find<QLabel>("sweep.note")->text().startsWith("All shots are the same"));
    }

    void windowClosesInMidSweep() {
        type("sweep.shots", "1000000000");
        editor_->press(Qt::Key_F7);
        QVERIFY(sweeper().isRunning());
    }
};

CAROM_TEST(SweepPanelTest);

}  // namespace carom::test

#include "sweep_panel_test.moc"
