#include <QAction>
#include <QTest>

#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class DrawingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsAWallInOneStep() {
        Scene start;
        start.materials = {{.name = "rubber"}};
        CanvasRig rig(start);
        rig.toolbox.setCurrentMaterial("rubber");
        rig.user.key(Qt::Key_P);
        rig.user.clickEach({{101, 98}, {203, 102}, {400, 400}});
        rig.user.key(Qt::Key_Backspace);
        rig.user.click({200, 200});
        rig.user.move({500, 500});
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.outline(0), chain({{100, 100}, {200, 100}, {200, 200}}));
        QVERIFY(rig.scene().walls[0].surface.material == "rubber");
        QCOMPARE(rig.steps(), 1);
    }

    void endsAWallInEveryWay() {
        CanvasRig rig;
        rig.user.key(Qt::Key_P);
        rig.user.clickEach({{0, 0}, {100, 0}, {100, 100}, {3, 2}, {0, 200}});
        rig.user.doubleClick({100, 200});
        rig.user.clickEach({{0, 300}, {100, 300}});
        rig.user.click({300, 300}, {}, Qt::RightButton);
        rig.user.drag({0, 400}, {100, 400});
        rig.user.key(Qt::Key_S);
        QCOMPARE(rig.scene(), sceneOfWalls({chain({{0, 0}, {100, 0}, {100, 100}}, true), chain({{0, 200}, {100, 200}}),
                                            chain({{0, 300}, {100, 300}}), chain({{0, 400}, {100, 400}})}));
    }

    void extendingKeepsArcsAndPieceSurfaces() {
        Scene start = sceneOfWalls({{.nodes = {{{100, 100}, 0.5}, {{200, 100}}}}});
        start.walls.edit(1).pieces[0].bounce = 0.25;
        CanvasRig rig(start);
        rig.user.key(Qt::Key_P);
        rig.user.clickEach({{102, 101}, {100, 200}, {200, 200}, {200, 100}});
        const Outline expected{.nodes = {{{200, 200}}, {{100, 200}}, {{100, 100}, 0.5}, {{200, 100}}}, .closed = true};
        QCOMPARE(rig.outline(0), expected);
        QCOMPARE(surfaceOfPiece(rig.scene().walls[0], 2).bounce, 0.25);
        QVERIFY(!surfaceOfPiece(rig.scene().walls[0], 0).bounce);
    }

    void drawsShapesByDragOrClicks() {
        CanvasRig dragged;
        dragged.user.key(Qt::Key_R);
        dragged.user.drag({250, 130}, {50, 50});
        dragged.user.key(Qt::Key_C);
        dragged.user.drag({400, 100}, {430, 140});
        dragged.user.key(Qt::Key_A);
        dragged.user.drag({100, 300}, {200, 300});
        dragged.user.click({150, 250});
        const Scene expected = sceneOfWalls({Outline::rectangle({{50, 50}, {250, 130}}),
                                             Outline::ring({400, 100}, 50),
                                             {.nodes = {{{100, 300}, 1}, {{200, 300}}}}});
        QCOMPARE(dragged.outline(0), expected.walls[0].outline);
        QCOMPARE(dragged.outline(1), expected.walls[1].outline);
        QCOMPARE(dragged.outline(2).nodes[0].bulge, 1.0);

        CanvasRig clicked;
        clicked.user.key(Qt::Key_R);
        clicked.user.clickEach({{250, 130}, {50, 50}});
        clicked.user.key(Qt::Key_C);
        clicked.user.clickEach({{400, 100}, {430, 140}});
        clicked.user.key(Qt::Key_A);
        clicked.user.clickEach({{100, 300}, {200, 300}, {150, 250}});
        QCOMPARE(clicked.scene(), dragged.scene());
        QCOMPARE(clicked.steps(), 3);
    }

    void placesAndAimsBalls() {
        CanvasRig rig;
        rig.user.key(Qt::Key_B);
        rig.user.click({100, 100});
        rig.user.drag({300, 300}, {350, 280});
        QCOMPARE(rig.scene().balls[0].velocity, Vec2{});
        QCOMPARE(rig.scene().balls[1].position, (Vec2{300, 300}));
        QCOMPARE(rig.scene().balls[1].velocity, (Vec2{200, -80}));
        rig.user.key(Qt::Key_S);
        rig.user.drag({350, 280}, {300, 400});
        QCOMPARE(rig.scene().balls[1].velocity, (Vec2{0, 400}));
        QCOMPARE(rig.steps(), 3);
    }

    void snapsToNodesUnlessInverted() {
        CanvasRig rig(sceneOfWalls({chain({{103.5, 104.25}, {300, 30}})}));
        rig.user.key(Qt::Key_R);
        rig.user.click({101, 101});
        rig.user.click({203, 207}, Qt::ControlModifier);
        QCOMPARE(rig.outline(1), Outline::rectangle({{103.5, 104.25}, {203, 207}}));
    }

    void shiftLocksTheAngle() {
        CanvasRig rig;
        rig.user.key(Qt::Key_P);
        rig.user.click({0, 0});
        rig.user.click({173, 106}, Qt::ShiftModifier);
        rig.user.key(Qt::Key_Return);
        QCOMPARE(rig.outline(0).nodes[1].point.x, 100 * std::sqrt(3.0));
        QCOMPARE(rig.outline(0).nodes[1].point.y, 100.0);
    }

    void escapeCancelsThenReturnsToSelect() {
        CanvasRig rig;
        for (const Qt::Key tool : {Qt::Key_P, Qt::Key_A, Qt::Key_R, Qt::Key_C, Qt::Key_B}) {
            rig.user.key(tool);
            rig.user.press({100, 100});
            rig.user.move({200, 200});
            QVERIFY(rig.scene() != Scene());
            rig.user.key(Qt::Key_Escape);
            rig.user.release({200, 200});
            QCOMPARE(rig.scene(), Scene());
            QVERIFY(!rig.toolbox.toolActions().constFirst()->isChecked());
            rig.user.key(Qt::Key_Escape);
            QVERIFY(rig.toolbox.toolActions().constFirst()->isChecked());
        }
        QCOMPARE(rig.steps(), 0);
    }
};

CAROM_TEST(DrawingToolsTest);

}  // namespace carom::test

#include "drawing_tools_test.moc"
