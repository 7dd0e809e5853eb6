#include <random>

#include <QTest>

#include "app/tools/picking.h"
#include "core/scene/limits.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class SelectToolTest : public QObject {
    Q_OBJECT

    static Scene corner() {
        return sceneOfWalls(
            {chain({{100, 100}, {300, 100}}), chain({{300, 100}, {300, 300}}), Outline::ring({500, 300}, 50)});
    }

private Q_SLOTS:
    void selectsByClickAndBand() {
        CanvasRig rig(corner());
        rig.user.click({200, 103});
        rig.user.click({500, 250}, Qt::ShiftModifier);
        QCOMPARE(rig.document.selection(), Selection({1, 3}));
        rig.user.click({200, 103}, Qt::ShiftModifier);
        QCOMPARE(rig.document.selection(), Selection::of(3));
        // The band overlaps the circle's bounding box, but not the circle.
        rig.user.drag({250, 200}, {458, 258});
        QCOMPARE(rig.document.selection(), Selection::of(2));
        rig.user.click({50, 400});
        QVERIFY(rig.document.selection().empty());
        QCOMPARE(rig.steps(), 0);
    }

    void holdsAFilledWallByItsInside() {
        // The line outside makes the empty table a filled wall too.
        Scene scene = sceneOfWalls({Outline::rectangle({{0, 0}, {500, 500}}), Outline::ring({200, 200}, 50),
                                    chain({{300, 300}, {400, 300}, {300, 400}}, true), chain({{700, 0}, {700, 500}})});
        CanvasRig rig(scene);
        const CanvasState& state = rig.view.state();
        QCOMPARE(objectsAt(state, {200, 200}, Insides::All), (std::vector<Id>{2, 1}));
        QVERIFY(objectsAt(state, {200, 200}, Insides::None).empty());
        QVERIFY(objectsAt(state, {390, 390}).empty());
        rig.user.drag({330, 330}, {350, 330});
        QCOMPARE(rig.outline(2), chain({{320, 300}, {420, 300}, {320, 400}}, true));
        rig.user.drag({100, 100}, {260, 260});
        QCOMPARE(rig.document.selection(), Selection::of(2));
        QCOMPARE(rig.steps(), 1);

        // A ball makes a room of each wall round it.
        Ball ball;
        ball.position = {220, 200};
        scene.add(ball);
        rig.document.apply("Add Ball", scene);
        QVERIFY(objectsAt(state, {190, 200}, Insides::All).empty());
    }

    void altReachesWhatIsCovered() {
        CanvasRig rig(sceneOfWalls({chain({{0, 100}, {300, 100}}), chain({{0, 100}, {300, 100}})}));
        rig.user.click({100, 100});
        QCOMPARE(rig.document.selection(), Selection::of(2));
        rig.user.click({100, 100}, Qt::AltModifier);
        QCOMPARE(rig.document.selection(), Selection::of(1));
    }

    void movesNudgesDuplicatesAndDeletes() {
        CanvasRig rig(corner());
        rig.user.drag({153, 101}, {172, 152});
        rig.user.key(Qt::Key_Right);
        rig.user.key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(rig.outline(0), chain({{121, 140}, {321, 140}}));
        rig.user.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.outline(3), chain({{141, 160}, {341, 160}}));
        rig.user.key(Qt::Key_A, Qt::ControlModifier);
        rig.user.key(Qt::Key_Delete);
        QVERIFY(rig.scene().walls.empty());
        QCOMPARE(rig.steps(), 5);
    }

    void aGreatManyWallsFollowAtTheRelease() {
        Scene scene = corner();
        for (int i = 0; i < 6000; ++i) {
            Wall wall;
            wall.outline = chain({{0.1 * i, 400}, {0.1 * i, 410}});
            scene.add(wall);
        }
        CanvasRig rig(scene);
        rig.user.key(Qt::Key_A, Qt::ControlModifier);
        rig.user.press({153, 101});
        rig.user.move({172, 152});
        rig.user.key(Qt::Key_Escape);
        rig.user.release({172, 152});
        QCOMPARE(rig.scene(), scene);
        rig.user.drag({153, 101}, {172, 152});
        QCOMPARE(rig.outline(0), chain({{120, 150}, {320, 150}}));
        QCOMPARE(rig.outline(3), chain({{20, 450}, {20, 460}}));
        QCOMPARE(rig.steps(), 1);
    }

    void joinedEndsStayJoined() {
        CanvasRig rig(corner());
        rig.user.drag({300, 100}, {350, 50});
        QCOMPARE(rig.outline(0), chain({{100, 100}, {350, 50}}));
        QCOMPARE(rig.outline(1), chain({{350, 50}, {300, 300}}));
        rig.user.drag({350, 50}, {400, 50}, Qt::AltModifier);
        QCOMPARE(rig.outline(0), chain({{100, 100}, {350, 50}}));
        QCOMPARE(rig.outline(1), chain({{400, 50}, {300, 300}}));
    }

    void dragsARadius() {
        CanvasRig rig(corner());
        rig.user.click({500, 250});
        rig.user.drag({550, 300}, {580, 300});
        QCOMPARE(rig.outline(2), Outline::ring({500, 300}, 80));
        rig.user.key(Qt::Key_O);
        rig.user.drag({500, 220}, {500, 270});
        QCOMPARE(rig.outline(2), Outline::ring({500, 300}, 30));
    }

    void anUndoEndsTheDrag() {
        CanvasRig rig(corner());
        rig.user.click({200, 100});
        rig.user.key(Qt::Key_D, Qt::ControlModifier);
        rig.user.press({200, 120});
        rig.user.move({200, 400});
        rig.document.undoStack()->undo();
        rig.user.move({200, 450});
        rig.user.release({200, 450});
        QCOMPARE(rig.scene(), corner());
        QVERIFY(rig.document.undoStack()->canRedo());
    }

    void aLostReleaseLeavesNoPreview() {
        CanvasRig rig(corner());
        rig.user.press({200, 100});
        rig.user.move({200, 400});
        rig.user.click({50, 500});
        QCOMPARE(rig.scene(), corner());
    }

    void staysWithinTheLimits() {
        CanvasRig rig(corner());
        rig.user.drag({200, 100}, {5e6, 100});
        QCOMPARE(rig.outline(0), chain({{limits::coordinate - 200, 100}, {limits::coordinate, 100}}));
        rig.user.key(Qt::Key_C);
        rig.user.drag({-3e6, 0}, {5e6, 0});
        QCOMPARE(rig.outline(3), Outline::ring({-limits::coordinate, 0}, limits::coordinate));
    }

    void leavesLockedLayersAlone() {
        Scene start = corner();
        start.layers = {{.name = "frame", .locked = true}};
        start.walls.edit(1).layer = "frame";
        CanvasRig rig(start);
        rig.user.drag({300, 100}, {350, 50});
        rig.user.key(Qt::Key_A, Qt::ControlModifier);
        rig.user.key(Qt::Key_Delete);
        QCOMPARE(rig.scene().walls.size(), 1U);
        QCOMPARE(rig.scene().walls[0], start.walls[0]);
    }

    void randomInputUndoesToTheStart() {
        CanvasRig rig(corner());
        std::mt19937 random(7);  // NOLINT(cert-*): the same input on every run
        const std::array keys{Qt::Key_S,      Qt::Key_O,         Qt::Key_P,      Qt::Key_A,
                              Qt::Key_R,      Qt::Key_C,         Qt::Key_B,      Qt::Key_Escape,
                              Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left};
        const std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier,
                                   Qt::ControlModifier};
        bool down = false;
        for (int i = 0; i < 6000; ++i) {
            const Vec2 at{50.0 * static_cast<double>(random() % 8), 50.0 * static_cast<double>(random() % 8)};
            const auto modifier = modifiers.at(random() % modifiers.size());
            const auto choice = random() % 30;
            if (choice == 0) {
                rig.document.undoStack()->undo();
            } else if (choice < 4) {
                rig.user.key(keys.at(random() % keys.size()));
            } else if (choice < 14) {
                rig.user.move(at, modifier);
            } else if (std::exchange(down, !down)) {
                rig.user.release(at, modifier);
            } else {
                rig.user.press(at, modifier);
            }
            if (i % 200 == 0) {
                rig.view.viewport()->repaint();
            }
        }
        QVERIFY(rig.steps() > 100);
        rig.document.undoStack()->setIndex(0);
        QCOMPARE(rig.scene(), corner());
    }
};

CAROM_TEST(SelectToolTest);

}  // namespace carom::test

#include "select_tool_test.moc"
