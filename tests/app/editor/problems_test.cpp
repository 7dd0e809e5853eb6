#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/features/problems/problems_panel.h"
#include "app/playback/playback.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// A ball rolls right at 100 px/s, towards a goal that begins 200 px away, in a room with a gap of 3 in one corner.
class ProblemsTest : public QObject {
    Q_OBJECT

    static constexpr Id room = 2;
    static constexpr Id goal = 3;

    std::unique_ptr<WindowFixture> editor_;

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        return editor_->window().findChild<Widget*>(name);
    }
    Document& document() const { return editor_->window().document(); }
    ProblemsPanel* panel() const { return find<ProblemsPanel>(); }
    QString row(int index) const { return panel()->model()->index(index, 0).data().toString(); }
    QString count() const { return find<QToolButton>("problem-count")->text(); }
    void click(int index, int column) const {
        const QRect cell = panel()->visualRect(panel()->model()->index(index, column));
        QTest::mouseClick(panel()->viewport(), Qt::LeftButton, {}, cell.center());
    }
    void type(const QString& field, const QString& text) const {
        auto* box = find<QLineEdit>(field);
        box->selectAll();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

private Q_SLOTS:
    void init() {
        Scene scene = sceneOf({chain({{{0, 3}}, {{0, 400}}, {{600, 400}}, {{600, 0}}, {{0, 0}}})},
                              {ball({100, 200}, {100, 0}, 1)});
        scene.add(zoneOf(Zone::Kind::Goal, Outline::rectangle({{300, 190}, {320, 210}})));
        editor_ = std::make_unique<WindowFixture>();
        document().reset(scene);
        QTRY_COMPARE(count(), "Problems: 1");
        QTest::mouseClick(find<QToolButton>("problem-count"), Qt::LeftButton);
        QTRY_VERIFY(row(0).startsWith("A gap of 3 between wall 2 and itself. This shot escapes: ball 1 at "));
    }

    void cleanup() { editor_.reset(); }

    void aFaultIsMarkedAsMeantAndUnmarked() {
        click(0, 2);
        QTRY_COMPARE(count(), "Problems: 0");
        QVERIFY(row(0).startsWith("Meant: A gap of 3") && document().scene().meant.size() == 1);
        click(0, 2);
        QTRY_COMPARE(count(), "Problems: 1");
    }

    void clickZoomsToTheFault() {
        const CanvasView& canvas = editor_->window().canvas();
        click(0, 0);
        QVERIFY(document().selection().contains(room));
        const QPointF top = canvas.toViewport({0, 0});
        const QPointF bottom = canvas.toViewport({0, 3});
        QVERIFY(canvas.viewport()->rect().contains(top.toPoint()));
        QVERIFY(canvas.viewport()->rect().contains(bottom.toPoint()));
        QVERIFY(bottom.y() - top.y() > 10);
    }

    void clickSelectsADeadRule() {
        Scene scene = document().scene();
        Rule rule;
        rule.name = "<b>smash";
        rule.when = Rule::When::Break;
        rule.of.id = room;
        const Id id = scene.add(rule);
        document().apply("Add", scene);
        QTRY_COMPARE(row(1), "A dead rule: rule “<b>smash” can never fire, since wall 2 cannot break");
        click(1, 0);
        QCOMPARE(document().selection().only(), id);
    }

    void fixIsOneClickAndOneUndoStep() {
        click(0, 1);
        QVERIFY(document().scene().walls.find(room)->outline.closed);
        QTRY_COMPARE(count(), "Problems: 0");
        QCOMPARE(panel()->topLevelItemCount(), 0);
        editor_->press(QKeySequence::Undo);
        QTRY_VERIFY(row(0).startsWith("A gap of 3 between wall 2 and itself. This shot escapes: ball 1 at "));
        editor_->press(Qt::Key_F8);
        editor_->press(Qt::SHIFT | Qt::Key_F8);
        QTRY_COMPARE(count(), "Problems: 0");
    }

    void leakLoadsItsShotAndCanBeMarkedAsMeant() {
        document().reset(sceneOf({chain({{{200, 400}}, {{0, 400}}, {{0, 0}}, {{600, 0}}, {{600, 400}}, {{400, 400}}})},
                                 {ball({300, 200}, {}, 5)}));
        QTRY_VERIFY(row(0).startsWith(
            "A leak: ball 1 can leave by an opening of 200 beside wall 2. This shot escapes: ball 1 at 90°"));
        click(0, 0);
        QTRY_COMPARE(find<QLabel>("shot.ending")->text(), "A shot of ball 1. It leaves the level.");
        QTest::keyClick(editor_->window().findChild<ProblemsPanel*>(), Qt::Key_Space);
        QVERIFY(editor_->window().playback().isPlaying());

        auto* mark = find<QAction>("level-open");
        click(0, 1);
        QVERIFY(document().scene().world.open && mark->isChecked());
        QTRY_COMPARE(count(), "Problems: 0");
        editor_->press(QKeySequence::Undo);
        QVERIFY(!document().isModified() && !mark->isChecked());
        QTRY_COMPARE(count(), "Problems: 1");
        mark->trigger();
        QTRY_COMPARE(count(), "Problems: 0");
        mark->trigger();
        QTRY_COMPARE(count(), "Problems: 1");
    }

    void pinnedShotIsRunAgainAfterEachEdit() {
        editor_->press(Qt::Key_F4);
        editor_->press(Qt::SHIFT | Qt::Key_F4);
        QTRY_COMPARE(document().scene().expect.size(), 1U);
        QCOMPARE(document().scene().expect[0].zone, goal);
        VERIFY_CLOSE(document().scene().expect[0].velocity, (Vec2{100, 0}), 1e-12);
        QTRY_VERIFY(row(1).startsWith("Pinned shot holds: ball 1 at 0°, speed 100, reaches goal 3 after 2 s"));
        QCOMPARE(count(), "Problems: 1");

        Scene blocked = document().scene();
        blocked.add(segment({200, 150}, {200, 250}, surface(0, 0)));
        document().apply("Block", blocked);
        QTRY_VERIFY(row(1).startsWith("Pinned shot fails") && row(1).endsWith("It stops at (199, 200)."));
        QCOMPARE(count(), "Problems: 2");

        click(1, 1);
        QVERIFY(document().scene().expect.empty());
        QTRY_COMPARE(count(), "Problems: 1");
    }

    void deletingItsGoalFailsAPinUntilThatIsDeletedToo() {
        editor_->press(Qt::Key_F4);
        editor_->press(Qt::SHIFT | Qt::Key_F4);
        QTRY_VERIFY(row(1).startsWith("Pinned shot holds"));
        editor_->window().canvas().setFocus();
        document().select(Selection::of(goal));
        editor_->press(Qt::Key_Delete);
        QTRY_VERIFY(row(1).endsWith("There is no such goal or drain in play."));
        click(1, 0);
        QTest::keyClick(panel(), Qt::Key_Delete);
        QVERIFY(document().scene().expect.empty());
    }

    void typedShotPlaysWithoutChangingTheLevel() {
        const Scene before = document().scene();
        editor_->press(Qt::Key_F4);
        type("shot.speed", "400");
        QTRY_COMPARE(find<QLabel>("shot.ending")->text(), "A shot of ball 1. It reaches goal 3 after 0.5 s.");
        type("shot.angle", "90");
        QTRY_VERIFY(find<QLabel>("shot.ending")->text().contains("still moving"));
        QVERIFY(!find<QPushButton>("shot.pin")->isEnabled());
        Playback& playback = editor_->window().playback();
        playback.seek(0.25);
        QTRY_VERIFY(playback.isSettled());
        VERIFY_CLOSE(playback.frame().balls.at(0).position, (Vec2{100, 300}), 1e-9);
        QVERIFY(document().scene() == before);
    }

    void shotThatIsLateFails() {
        editor_->press(Qt::Key_F4);
        QTRY_VERIFY(find<QPushButton>("shot.pin")->isEnabled());
        type("shot.within", "1.5");
        QTRY_VERIFY(find<QLabel>("shot.ending")->text().endsWith("That is too late."));
        QTest::mouseClick(find<QPushButton>("shot.pin"), Qt::LeftButton);
        QTRY_VERIFY(row(1).endsWith("within 1.5 s. It reaches goal 3 after 2 s."));
        QCOMPARE(count(), "Problems: 2");
    }
};

CAROM_TEST(ProblemsTest);

}  // namespace carom::test

#include "problems_test.moc"
