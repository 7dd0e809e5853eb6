#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/playback/playback.h"
#include "app/shell/scene_files.h"
#include "core/io/scene_file.h"
#include "core/scene/capacity.h"
#include "core/scene/validation.h"
#include "tests/app/editor/id_audit.h"
#include "tests/app/editor/random_user.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

/// CAROM_RANDOM_SEED and CAROM_RANDOM_STEPS choose another run.
class RandomUseTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static Scene table() {
        return parseScene(R"({"format": "carom", "version": 2, "world": {"gravity": [0, 980]},
            "materials": {"rubber": {"bounce": 0.9}, "felt": {"bounce": 0.3, "friction": 0.8}},
            "layers": [{"name": "pegs"}, {"name": "fixed", "locked": true}],
            "walls": [{"points": [[0, 700], [0, 200, 1], [400, 200], [400, 700]], "closed": true, "layer": "fixed"},
                      {"points": [[0, 520], [80, 540, 0.3], [150, 600]], "pieces": {"1": {"material": "felt"}}},
                      {"points": [[400, 520], [250, 600]], "oneWay": true, "thickness": 6},
                      {"center": [200, 250], "radius": 24, "material": "rubber", "layer": "pegs"},
                      {"id": 8, "points": [[80, 400], [120, 400]], "group": 10},
                      {"id": 9, "points": [[280, 400], [320, 400]], "group": 11}],
            "balls": [{"id": 5, "position": [210, 80], "velocity": [120, 0], "radius": 8}],
            "zones": [{"id": 6, "center": [200, 660], "radius": 20}],
            "launchers": [{"id": 7, "position": [50, 300], "angle": [-40, -10], "speed": 300}],
            "art": [{"id": 12, "center": [100, 400], "radius": 30, "group": 10, "shownWith": 8},
                    {"id": 13, "center": [300, 400], "radius": 30, "group": 11, "shownWith": 9},
                    {"id": 14, "points": [[150, 90], [250, 90], [250, 120]], "closed": true, "follows": 6, "hiddenWith": 7,
                     "look": {"text": "{lives}", "fill": "#804020"}}],
            "groups": [{"id": 10, "prefab": "post", "origin": [100, 400]}, {"id": 11, "prefab": "post", "origin": [300, 400]}],
            "counters": {"lives": 3},
            "rules": [{"group": 10, "when": "hit", "of": 8, "do": [{"action": "add", "counter": "lives", "value": 1}]},
                      {"group": 11, "when": "hit", "of": 9, "do": [{"action": "add", "counter": "lives", "value": 1}]}],
            "inputs": [{"time": 1, "ball": 5, "velocity": [50, 0]}, {"time": 2, "launcher": 7, "velocity": [0, -50]}],
            "expect": [{"ball": 5, "zone": 6, "tag": 1}, {"launcher": 7, "zone": 6, "tag": 2}]})",
                          "table")
            .scene;
    }

    /// Repeats multiply, and a crowded scene would only make the run slow.
    static void thinOut(MainWindow& window) {
        Document& document = window.document();
        const Load load = loadOf(document.committedScene());
        if (load.points > 300 || load.balls > 20 || load.points < 6 || load.rules > 40) {
            Scene fresh = withIdsRaised(table(), document.committedScene().freeId());
            for (Expectation& pin : fresh.expect) {
                pin.unknown[0].json += std::to_string(fresh.nextId());
            }
            document.apply("Start over", fresh);
            window.canvas().zoomToFit();
        }
    }

    static QByteArray savedBytes(MainWindow& window) {
        QFile file(window.document().path());
        return window.files().save() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void undoAndRedoGiveBackTheFirstAndTheLastFile() {
        WindowFixture editor;
        MainWindow& window = editor.window();
        const QByteArray first = QByteArray::fromStdString(sceneText(table()));
        QVERIFY(window.files().open(editor.write("table.carom", first)));
        editor.takeMessage();
        QApplication::clipboard()->clear();
        const IdAudit audit(window.document());
        QUndoStack& history = *window.document().undoStack();

        const int steps = setting("CAROM_RANDOM_STEPS", 3000);
        RandomUser user(window, static_cast<unsigned>(setting("CAROM_RANDOM_SEED", 1)));
        int inMidDrag = 0;
        int whilePlaying = 0;
        int ruleEdits = 0;
        int counterEdits = 0;
        for (int step = 0; step < steps; ++step) {
            inMidDrag += window.document().isPreviewing() ? 1 : 0;
            whilePlaying += window.playback().isPlaying() ? 1 : 0;
            const Scene before = window.document().committedScene();
            user.act();
            if (window.document().committedScene() != before) {
                QCOMPARE(findSceneFault(window.document().committedScene()).value_or(""), std::string());
                ruleEdits += history.undoText() == "Edit Rule" ? 1 : 0;
                counterEdits += history.undoText().endsWith(" Counter") ? 1 : 0;
                thinOut(window);
            }
            // Painting takes most of the time.
            if (step % 16 == 0) {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
        user.letGo();
        qInfo("%d steps: %d in mid-gesture, %d while playing, %d to undo", steps, inMidDrag, whilePlaying,
              history.index());
        QVERIFY(inMidDrag > 0 && whilePlaying > 0 && history.index() > 0);
        QVERIFY(ruleEdits > steps / 100 && counterEdits > 0);
        QCOMPARE(audit.faults().join("; "), QString());
        QVERIFY(audit.idsSeen() > idsOf(table()).size());

        const QByteArray last = savedBytes(window);
        QVERIFY(!last.isEmpty());
        const int end = history.index();
        const auto nextIdLine = [](const Scene& scene) { return "\"nextId\": " + QByteArray::number(scene.nextId()); };
        const QByteArray firstWithIdsSpent =
            QByteArray(first).replace(nextIdLine(table()), nextIdLine(window.document().committedScene()));
        history.setIndex(0);
        QCOMPARE(savedBytes(window), firstWithIdsSpent);
        history.setIndex(end);
        QCOMPARE(savedBytes(window), last);
    }
};

CAROM_TEST(RandomUseTest);

}  // namespace carom::test

#include "random_use_test.moc"
