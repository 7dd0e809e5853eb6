#include "app/document/document.h"

#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

#include "app/document/examples.h"
#include "tests/support/registry.h"

using namespace carom;

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoRestoresSceneSelectionAndCleanState() {
        Document document;
        document.reset(newScene());
        Scene changed = document.scene();
        const Id ball = changed.add(Ball{});
        document.apply("Add", changed, Selection::of(ball));
        QVERIFY(document.isModified());

        document.undoStack()->undo();
        QVERIFY(document.scene() == newScene());
        QVERIFY(document.selection().empty());
        QVERIFY(!document.isModified());

        document.undoStack()->redo();
        QVERIFY(document.scene() == changed);
        QVERIFY(document.selection().contains(ball));
    }

    void anEditPastALimitIsRefusedByName() {
        Document document;
        QSignalSpy refusals(&document, &Document::editRefused);
        Scene changed;
        Wall dot;
        dot.outline.nodes = {{}};
        for (int i = 0; i < 250'000; ++i) {
            changed.add(dot);
        }
        document.reset(changed);
        changed.add(dot);
        document.preview(changed);
        document.commitPreview("Draw");
        QCOMPARE(document.scene().walls.size(), 250'000U);
        QVERIFY(!document.isPreviewing() && !document.isModified());
        QCOMPARE(refusals.size(), 1);
        QVERIFY(refusals[0][0].toString().endsWith("000 walls."));
    }

    void aGestureIsOneStepAndACancelledOneNone() {
        Document document;
        Scene changed;
        for (const double pull : {1, 2, 3}) {
            changed.world.gravity.y = pull;
            document.preview(changed);
        }
        QCOMPARE(document.committedScene().world.gravity.y, 0);
        document.commitPreview("Drag");
        QCOMPARE(document.undoStack()->count(), 1);

        document.preview(Scene{});
        document.cancelPreview();
        QCOMPARE(document.undoStack()->count(), 1);
        QCOMPARE(document.scene().world.gravity.y, 3);
    }

    void anEditThatChangesNothingIsNoStep() {
        Document document;
        document.apply("Nothing", Scene{});
        QVERIFY(!document.isModified());
    }

    void goesByItsFileOrItsName() {
        Document document;
        QCOMPARE(document.displayName(), "Untitled");
        document.reset({}, {}, "loop");
        QCOMPARE(document.displayName(), "loop");
        document.markSaved("levels/mine.carom");
        QCOMPARE(document.displayName(), "mine.carom");
    }

    void aNewSceneHasGravityAndTheStandardMaterials() {
        const Scene scene = newScene();
        QVERIFY(scene.world.gravity == (Vec2{0, 980}));
        for (const char* name : {"perfect", "steel", "wood", "rubber", "mud", "glue", "bumper"}) {
            QVERIFY2(scene.findMaterial(name), name);
        }
    }
};

CAROM_TEST(DocumentTest);
#include "document_test.moc"
