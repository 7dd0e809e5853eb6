#include <QAction>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class GroupingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    Document& document() const { return editor_->window().document(); }
    const Scene& scene() const { return document().scene(); }
    CanvasDriver user() const { return CanvasDriver(editor_->window().canvas()); }
    void run(const char* id) const { editor_->window().findChild<QAction*>(id)->trigger(); }
    Vec2 startOf(Id wall) const { return scene().walls.find(wall)->outline.nodes[0].point; }

    /// Walls 1 and 2 become copy 4, and walls 5 and 6 copy 7, 200 lower.
    void makeTwoCopies() const {
        document().select(Selection({1, 2}));
        run("make-prefab");
        user().key(Qt::Key_D, Qt::ControlModifier);
        const Vec2 grip = startOf(5) + Vec2{50, 0};
        user().drag(grip, {50, 200});
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<WindowFixture>();
        Scene start;
        start.materials = {{"wood"}};
        start.add(segment({0, 0}, {100, 0}, {.material = "wood"}));
        start.add(segment({0, 100}, {100, 100}));
        start.add(ring({400, 400}, 30, {.material = "wood"}));
        document().reset(start);
        QVERIFY(user().activate());
        editor_->window().canvas().zoomToFit();
    }

    void cleanup() { editor_.reset(); }

    void aGroupIsPickedWholeAndOpensOnADoubleClick() {
        document().select(Selection({1, 2}));
        user().key(Qt::Key_G, Qt::ControlModifier);
        user().key(Qt::Key_Escape);
        user().drag({50, 0}, {150, 0});
        QVERIFY(document().selection() == Selection({1, 2, 4}));
        QCOMPARE(startOf(2), (Vec2{100, 100}));
        user().doubleClick({150, 0});
        QVERIFY(document().openGroup() == 4 && document().selection() == Selection::of(1));
        user().key(Qt::Key_Escape);
        QVERIFY(document().openGroup() == 0 && document().selection() == Selection({1, 2, 4}));
        user().key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(scene().groups.empty() && document().selection() == Selection({1, 2}));
    }

    void oneStepChangesEveryCopy() {
        makeTwoCopies();
        QCOMPARE(startOf(5), (Vec2{0, 200}));
        QCOMPARE(startOf(1), (Vec2{0, 0}));
        const Scene before = scene();
        user().doubleClick({50, 0});
        user().drag({50, 0}, {150, 0});
        QCOMPARE(startOf(5), (Vec2{100, 200}));
        document().undoStack()->undo();
        QVERIFY(scene() == before);

        user().key(Qt::Key_C);
        user().drag({200, 50}, {220, 50});
        QCOMPARE(scene().walls.size(), 7U);
        QCOMPARE(scene().walls[6].outline.circle.value().center,
                 scene().walls[5].outline.circle.value().center + (Vec2{0, 200}));
        QVERIFY(document().openGroup() == 4 && document().selection().size() == 1);
        user().key(Qt::Key_Delete);
        QVERIFY(scene().walls == before.walls);
    }

    void deletingACopyLeavesTheOther() {
        makeTwoCopies();
        user().key(Qt::Key_Delete);
        QVERIFY(scene().walls.size() == 3 && scene().groups.size() == 1);
    }

    void aCopyWithALockedMemberStaysAsItIs() {
        makeTwoCopies();
        Scene locked = scene();
        locked.layers = {{.name = "fixed", .locked = true}};
        locked.walls.edit(6).layer = "fixed";
        document().apply("Lock", locked);
        user().drag({50, 200}, {150, 200});
        user().key(Qt::Key_Delete);
        QVERIFY(document().selection().contains(7) && scene() == locked);
    }

    void allOfACopysObjectsMoveAsTheCopy() {
        makeTwoCopies();
        document().select(Selection({5, 6}));
        user().drag({50, 200}, {150, 200});
        QCOMPARE(startOf(1), (Vec2{0, 0}));
        QCOMPARE(scene().groups.find(7)->placement.origin, (Vec2{150, 250}));
    }

    void undoOpensTheGroupAgain() {
        makeTwoCopies();
        user().doubleClick({50, 0});
        user().key(Qt::Key_A, Qt::ControlModifier);
        user().key(Qt::Key_Delete);
        QCOMPARE(document().openGroup(), 0);
        document().undoStack()->undo();
        QVERIFY(document().openGroup() == 4 && document().selection() == Selection({1, 2}));
    }

    void aCopysPlacementIsTyped() {
        makeTwoCopies();
        const auto type = [this](const char* key, const char* text) {
            auto* field = editor_->window().findChild<QWidget*>(key)->findChild<QLineEdit*>();
            QTRY_VERIFY(field->isVisible());
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        };
        type("group.turn", "90");
        QCOMPARE(startOf(5), (Vec2{100, 200}));
        type("group.stretch", "400");
        QCOMPARE(startOf(5), (Vec2{75, 150}));
        type("group.stretch", "100");
        type("group.scale", "200");
        QCOMPARE(startOf(5), (Vec2{150, 150}));
        QCOMPARE(startOf(1), (Vec2{0, 0}));
    }

    void selectsWhatIsSimilar() {
        makeTwoCopies();
        run("select-prefab");
        QVERIFY(document().selection() == Selection({1, 2, 4, 5, 6, 7}));
        document().select(Selection::of(3));
        run("select-material");
        QVERIFY(document().selection() == Selection({1, 3, 5}));
        document().select(Selection::of(2));
        run("select-kind");
        QVERIFY(document().selection() == Selection({1, 2, 4, 5, 6, 7}));
    }

    void theListIsATree() {
        makeTwoCopies();
        run("find-object");
        auto* list = editor_->window().findChild<QTableView*>("objects.list");
        const auto rows = [list] {
            QStringList titles;
            for (int row = 0; row < list->model()->rowCount(); ++row) {
                titles << list->model()->index(row, 0).data().toString();
            }
            return titles.join(", ");
        };
        QTRY_COMPARE(rows(), "Prefab #1, Prefab #2, Circle 3");
        const QRect first = list->visualRect(list->model()->index(0, 0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {first.left() + 5, first.center().y()});
        QCOMPARE(rows(), "Prefab #1, Wall 1, Wall 2, Prefab #2, Circle 3");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, first.center());
        QVERIFY(document().selection() == Selection({1, 2, 4}));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          first.center() + QPoint(0, first.height()));
        QVERIFY(document().selection() == Selection::of(2));
        document().select(Selection::of(6));
        QTRY_COMPARE(rows(), "Prefab #1, Wall 1, Wall 2, Prefab #2, Wall 5, Wall 6, Circle 3");
    }
};

CAROM_TEST(GroupingTest);

}  // namespace carom::test

#include "grouping_test.moc"
