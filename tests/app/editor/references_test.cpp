#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/panels/import_merge.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"

namespace carom::test {

class ReferencesTest : public QObject {
    Q_OBJECT

    static Scene green() {
        return parseScene(R"({"format": "carom", "version": 2,
            "balls": [{"id": 1, "position": [0, 0], "radius": 5}],
            "zones": [{"id": 2, "center": [200, 0], "radius": 20}],
            "inputs": [{"time": 1, "ball": 1, "velocity": [100, 0]}],
            "expect": [{"ball": 1, "velocity": [100, 0], "zone": 2}]})",
                          "green")
            .scene;
    }

    std::unique_ptr<WindowFixture> editor_;

    Document& document() const { return editor_->window().document(); }

    Id placeBall() const {
        editor_->press(Qt::Key_B);
        CanvasDriver(editor_->window().canvas()).click({100, 40});
        return document().scene().balls.largestId();
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<WindowFixture>();
        document().reset(green());
        editor_->window().canvas().setFocus();
    }

    void cleanup() { editor_.reset(); }

    void neitherDeleteNorUndoFreesAnId() {
        document().select(Selection::of(2));
        editor_->press(Qt::Key_Delete);
        QCOMPARE(placeBall(), 3);
        document().undoStack()->undo();
        QCOMPARE(placeBall(), 4);
        QCOMPARE(document().selection(), Selection::of(4));
    }

    void aSavedIdStaysSpentAfterUndo() {
        QCOMPARE(placeBall(), 3);
        document().markSaved(editor_->path("green.carom"));
        document().undoStack()->undo();
        QCOMPARE(parseScene(sceneText(document().committedScene()), "saved").scene.nextId(), 4);
    }

    void cutAndPasteKeepsPinsAndPutts() {
        document().select(Selection({1, 2}));
        editor_->press(Qt::CTRL | Qt::Key_X);
        QVERIFY(document().scene().zones.empty());
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(document().scene(), green());
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(document().selection(), Selection({3, 4}));
    }

    void aPasteFromAnotherSceneTakesNoPin() {
        document().select(Selection::of(2));
        editor_->press(Qt::CTRL | Qt::Key_C);
        Scene other = green();
        other.zones = {};
        document().reset(other);
        editor_->press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(document().selection(), Selection::of(3));
    }

    void anImportIntoAnEmptiedLevelGetsNewIds() {
        Scene emptied = green();
        emptied.balls = {};
        emptied.zones = {};
        Imported imported;
        imported.scene = green();
        const SceneWithCopies filled = withImported(emptied, imported).value_or(SceneWithCopies());
        QCOMPARE(filled.copies, (std::vector<Id>{3, 4}));
        QCOMPARE(filled.scene.expect.at(0).zone, 4);
    }
};

CAROM_TEST(ReferencesTest);

}  // namespace carom::test

#include "references_test.moc"
