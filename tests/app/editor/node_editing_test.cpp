#include <numbers>

#include <QLineEdit>
#include <QStatusBar>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_layer.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class NodeEditingTest : public QObject {
    Q_OBJECT

    struct Desk {
        explicit Desk(const Scene& start = {}) {
            document.reset(start);
            view.resetZoom();
            view.panBy(QPointF(40, 40) - view.toViewport({}));
        }

        void keys(const char* sequence) { QVERIFY(fixture.press(QKeySequence(sequence))); }
        /// Each key goes to whatever has the focus by then.
        void type(const QString& text) {
            for (const QChar letter : text) {
                QTest::keyClick(fixture.window().focusWidget(), letter.toLatin1());
            }
        }
        const Outline& outline(std::size_t position = 0) const { return document.scene().walls[position].outline; }
        std::size_t walls() const { return document.scene().walls.size(); }
        int steps() const { return document.undoStack()->index(); }

        WindowFixture fixture;
        CanvasView& view = *fixture.window().findChild<CanvasView*>();
        Document& document = view.state().document;
        CanvasDriver user{view};
    };

    static Scene room() { return sceneOfWalls({Outline::rectangle({{100, 100}, {300, 300}})}); }

    static Scene zoneOf(const Outline& outline, Scene scene = {}) {
        Zone zone;
        zone.outline = outline;
        zone.score = 50;
        scene.add(zone);
        return scene;
    }

private Q_SLOTS:
    void editsAZonesNodesLikeAWalls() {
        Desk desk(zoneOf(Outline::rectangle({{100, 100}, {300, 300}})));
        const auto zone = [&] { return desk.document.scene().zones[0].outline; };
        desk.user.doubleClick({150, 100});
        desk.user.doubleClick({150, 100});
        QCOMPARE(zone(), chain({{100, 100}, {150, 100}, {300, 100}, {300, 300}, {100, 300}}, true));
        desk.user.drag({150, 100}, {150, 60});
        desk.keys("Right");
        QCOMPARE(zone().nodes[1].point, (Vec2{151, 60}));
        desk.keys("Del");
        desk.user.drag({200, 100}, {200, 70});
        QCOMPARE(zone().nodes[0].bulge, 0.3);
        desk.user.drag({200, 200}, {350, 350});
        desk.keys("Shift+R");
        desk.type("40\r");
        QVERIFY(distance(zone().piece(2).center(), {260, 260}) < 1e-9);
        desk.user.click({100, 300});
        desk.keys("N");
        desk.type("80\r");
        QCOMPARE(zone().nodes.back().point, (Vec2{80, 300}));
        QVERIFY(zone().closed && desk.document.scene().zones[0].score == 50 && desk.walls() == 0);
        QCOMPARE(desk.steps(), 7);
    }

    void aZoneKeepsItsArea() {
        const Scene start = zoneOf(chain({{100, 100}, {300, 100}, {200, 300}}, true));
        Desk desk(start);
        const auto refuses = [&](const char* keys, const QString& typed = {}) {
            desk.fixture.window().statusBar()->clearMessage();
            desk.keys(keys);
            desk.type(typed);
            return desk.document.scene() == start &&
                   desk.fixture.window().statusBar()->currentMessage().startsWith("A zone must stay closed");
        };
        desk.keys("O");
        desk.user.click({150, 100});
        QVERIFY(refuses("Del"));
        desk.user.click({200, 300});
        QVERIFY(refuses("Del"));
        QVERIFY(refuses("Shift+B"));
        QVERIFY(refuses("N", "\t100\r"));
        desk.user.drag({200, 300}, {250, 100});
        QVERIFY(desk.document.scene().zones[0].outline.nodes[2].point.y != 100);
        desk.user.drag({50, 50}, {350, 350});
        desk.keys("Del");
        QVERIFY(desk.document.scene().zones.empty());
    }

    void aZoneIsNotJoinedToTheWallAtItsCorner() {
        Desk desk(zoneOf(Outline::rectangle({{100, 100}, {200, 200}}), room()));
        desk.keys("O");
        desk.user.drag({100, 100}, {60, 60});
        QCOMPARE(desk.outline().nodes[0].point, (Vec2{60, 60}));
        QCOMPARE(desk.document.scene().zones[0].outline, Outline::rectangle({{100, 100}, {200, 200}}));
    }

    void takesATypedFirstPointAndBends() {
        Desk desk;
        desk.keys("P");
        desk.user.move({50, 50});
        desk.type("-20\t100.5\r");
        desk.type("200\t0\t180\r");
        desk.type("200\t180\r");
        QCOMPARE(desk.outline(), (Outline{.nodes = {{{-20, 100.5}, 1}, {{180, 100.5}}}, .closed = true}));
        desk.keys("A");
        desk.type("100\t300\r50\t0\r-90\r");
        QVERIFY(distance(desk.outline(1).piece(0).center(), {125, 275}) < 1e-12);
        // Beside an open end, a typed point starts a wall of its own.
        desk.keys("P");
        desk.type("101\t300\r30\t90\r\r");
        QCOMPARE(desk.outline(2), chain({{101, 300}, {101, 330}}));
        // From its start, a wall grows backwards.
        desk.type("101\t300\r40\t180\t180\r\r");
        QCOMPARE(desk.outline(2), (Outline{.nodes = {{{61, 300}, -1}, {{101, 300}}, {{101, 330}}}}));
        desk.keys("C");
        desk.type("400\t50\r7\r");
        QCOMPARE(desk.outline(3), Outline::ring({400, 50}, 7));
        QCOMPARE(desk.steps(), 5);
    }

    void aLongNumberShowsItsFirstDigits() {
        Desk desk(sceneOfWalls({chain({{100, 100}, {300, 200}})}));
        desk.keys("O");
        desk.user.click({150, 125});
        desk.keys("N");
        for (const char* name : {"geometry-length", "geometry-angle"}) {
            const auto* field = desk.view.findChild<QLineEdit*>(name);
            QCOMPARE(field->selectedText(), field->text());
            QCOMPARE(field->cursorPosition(), 0);
            desk.type("\t");
        }
        QCOMPARE(desk.steps(), 0);
    }

    void leavesNoNoiseInTheLastDigits() {
        Desk desk;
        desk.keys("P");
        desk.type("0.1\t1.1*3\r0.2\t0\r240\t60\r\r");
        QCOMPARE(desk.outline().piece(0), (Piece{{0.1, 3.3}, {0.3, 3.3}}));
        QVERIFY(desk.outline().nodes[2].point.x == 120.3);
        QVERIFY(std::abs(desk.outline().nodes[2].point.y - 3.3 - 120 * std::numbers::sqrt3) < 1e-12);

        desk.document.reset(sceneOfWalls({chain({{100.1, 100.7}, {300.3, 100.7}})}));
        desk.keys("S");
        desk.user.drag({150, 100}, {170, 230});
        QCOMPARE(desk.outline(), chain({{120, 230}, {320.2, 230}}));
        desk.keys("Z");
        QCOMPARE(desk.outline(), chain({{220.1, 129.9}, {220.1, 330.1}}));
    }

    void addsPicksAndDeletesNodes() {
        Desk desk(room());
        desk.user.doubleClick({150, 101});
        QCOMPARE(desk.steps(), 0);
        desk.user.doubleClick({151, 101});
        QCOMPARE(desk.outline(), chain({{100, 100}, {150, 100}, {300, 100}, {300, 300}, {100, 300}}, true));
        desk.user.click({300, 300}, Qt::ShiftModifier);
        desk.keys("Del");
        QCOMPARE(desk.outline(), chain({{100, 100}, {300, 100}, {100, 300}}, true));
        desk.user.drag({50, 50}, {350, 150});
        desk.user.drag({100, 100}, {120, 60});
        QCOMPARE(desk.outline(), chain({{120, 60}, {320, 60}, {100, 300}}, true));
        desk.user.click({170, 60});
        desk.keys("Del");
        QCOMPARE(desk.outline(), chain({{320, 60}, {100, 300}, {120, 60}}));
        QCOMPARE(desk.steps(), 4);
    }

    void aBendSurvivesCommandsInMidDrag() {
        for (const char* command : {"Ctrl+Z", "Esc", "Del", "Shift+J", "Shift+B", "Ins", "Shift+V", "P"}) {
            Desk desk(room());
            desk.user.doubleClick({150, 100});
            desk.user.press({200, 100});
            desk.user.move({200, 70});
            QCOMPARE(desk.outline().nodes[0].bulge, 0.3);
            desk.keys(command);
            desk.user.move({200, 20});
            desk.user.release({200, 20});
            desk.document.undoStack()->setIndex(0);
            QVERIFY2(desk.document.scene() == room() && !desk.document.isPreviewing(), command);
        }
    }

    void roundsSplitsAndJoins() {
        Desk desk(room());
        desk.user.doubleClick({150, 100});
        desk.user.click({300, 100});
        desk.keys("Shift+R");
        desk.type("500\r");
        QCOMPARE(desk.steps(), 0);
        desk.keys("Shift+R");
        desk.type("40\r");
        QVERIFY(distance(desk.outline().piece(1).center(), {260, 140}) < 1e-9);
        const Outline rounded = desk.outline();
        desk.user.click({100, 100});
        desk.user.click({300, 300}, Qt::ShiftModifier);
        desk.keys("Shift+B");
        QCOMPARE(desk.walls(), 2U);
        desk.keys("Shift+J");
        Scene joined = sceneOfWalls({rounded});
        // The split gave out the second id.
        joined.idsGivenBelow = 3;
        QCOMPARE(desk.document.scene(), joined);
        QCOMPARE(desk.steps(), 3);
    }

    void saysWhenOnlySomeCornersHaveRoom() {
        Desk desk(sceneOfWalls({chain({{100, 100}, {200, 100}, {300, 100}, {300, 300}, {310, 300}})}));
        desk.document.select(Selection::of(1));
        desk.keys("Shift+R");
        desk.type("40\r");
        QCOMPARE(desk.steps(), 1);
        QVERIFY(desk.fixture.window().statusBar()->currentMessage().startsWith("Rounded 1 of 2 corners."));
    }

    void theBarKeepsOffThePickedNode() {
        Desk desk(room());
        desk.view.panBy(QPointF(60, desk.view.height() - 20) - desk.view.toViewport({100, 300}));
        desk.user.doubleClick({100, 250});
        desk.user.click({100, 300});
        const auto* bar = desk.view.findChild<QWidget*>("geometry-bar");
        QVERIFY(bar->isVisible());
        QVERIFY(!bar->geometry().contains(desk.view.toViewport({100, 300}).toPoint()));
    }

    void takesTypedValuesForNodesAndPieces() {
        Desk desk(sceneOfWalls({chain({{100, 100}, {200, 100}}), chain({{200, 100}, {200, 300}})}));
        desk.user.doubleClick({130, 100});
        desk.user.click({130, 100});
        desk.keys("N");
        desk.type("50\t90\t180\r");
        QCOMPARE(desk.outline(), (Outline{.nodes = {{{100, 100}, 1}, {{100, 150}}}}));
        QCOMPARE(desk.outline(1), chain({{100, 150}, {200, 300}}));
        desk.user.click({200, 300});
        desk.keys("N");
        desk.type("12,5\r");
        QCOMPARE(desk.outline(1), chain({{100, 150}, {12.5, 300}}));
        QCOMPARE(desk.steps(), 4);
    }

    void takesTypedSizesWhileDrawing() {
        Desk desk;
        desk.keys("P");
        desk.user.click({100, 100});
        desk.user.move({180, 100});
        desk.type("123.5\r2\t90\r7\x1b\r");
        QCOMPARE(desk.outline(), chain({{100, 100}, {223.5, 100}, {223.5, 102}}));
        desk.keys("R");
        desk.user.click({300, 300});
        desk.type("33\t44\r");
        QCOMPARE(desk.outline(1), Outline::rectangle({{300, 300}, {333, 344}}));
        desk.keys("C");
        desk.user.click({400, 100});
        desk.type("7.3\r");
        QCOMPARE(desk.outline(2), Outline::ring({400, 100}, 7.3));
        QCOMPARE(desk.steps(), 3);
    }

    void snapsToMidpointsAndAlongWalls() {
        Desk desk(sceneOfWalls({chain({{3, 103}, {303, 103}})}));
        desk.keys("P");
        desk.user.clickEach({{150, 106}, {200, 200}, {252, 105}});
        desk.keys("Return");
        QCOMPARE(desk.outline(1).nodes[0].point, (Vec2{153, 103}));
        QCOMPARE(desk.outline(1).nodes[2].point, (Vec2{250, 103}));
    }

    void curvesAreTangentArcs() {
        Desk desk;
        desk.keys("E");
        desk.user.drag({0, 0}, {200, 100});
        desk.keys("U");
        desk.user.clickEach({{300, 0}, {400, 50}, {300, 100}, {300, 0}});
        desk.keys("F");
        desk.user.press({0, 300});
        for (int x = 5; x <= 300; x += 5) {
            desk.user.move({1.0 * x, 300 + 50 * std::sin(x * std::numbers::pi / 150)});
        }
        desk.user.release({300, 300});
        QCOMPARE(desk.steps(), 3);
        for (const Node& node : desk.outline(0).nodes) {
            QVERIFY(std::abs(std::hypot(node.point.x / 100 - 1, node.point.y / 50 - 1) - 1) < 1e-3);
        }
        // Through three points, the closed curve is their circle.
        QVERIFY(desk.outline(1).closed && distance(desk.outline(1).piece(0).center(), {337.5, 50}) < 1e-6);
        QVERIFY(desk.outline(0).pieceCount() >= 4 && desk.outline(2).pieceCount() < 30);
        QVERIFY(std::abs(desk.outline(2).bounds().size().y - 100) < 6);
        for (const Wall& wall : desk.document.scene().walls) {
            for (std::size_t i = 1; i < wall.outline.pieceCount(); ++i) {
                QVERIFY(distance(wall.outline.piece(i - 1).directionAt(1), wall.outline.piece(i).directionAt(0)) <
                        1e-6);
            }
        }
    }

    void mirrorsAboutAMovedAxis() {
        Desk desk(room());
        desk.user.click({150, 100});
        desk.keys("Shift+V");
        const double gripY = desk.view.toScene({18, 18}).y;
        desk.user.drag({200, gripY}, {251, gripY});
        desk.keys("A");
        desk.user.drag({0, 0}, {60, 0});
        desk.user.click({30, 30});
        QCOMPARE(desk.outline(2).piece(0).from, (Vec2{500, 0}));
        QCOMPARE(desk.outline(2).piece(0).to, (Vec2{440, 0}));
        QCOMPARE(desk.outline(2).piece(0).bulge, 1.0);
        desk.keys("P");
        desk.user.clickEach({{60, 0}, {80, 50}});
        desk.keys("Return");
        QCOMPARE(desk.outline(2).nodes.back().point, (Vec2{420, 50}));
        desk.keys("E");
        desk.user.drag({220, 20}, {280, 50});
        QCOMPARE(desk.walls(), 4U);
        desk.keys("B");
        desk.user.drag({150, 200}, {170, 210});
        QCOMPARE(desk.document.scene().balls[1].position, (Vec2{350, 200}));
        QCOMPARE(desk.document.scene().balls[1].velocity, (Vec2{-80, 40}));
        QCOMPARE(desk.steps(), 4);
    }
};

CAROM_TEST(NodeEditingTest);

}  // namespace carom::test

#include "node_editing_test.moc"
