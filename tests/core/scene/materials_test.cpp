#include "core/scene/materials.h"

#include <QTest>

#include "core/scene/layers.h"
#include "core/scene/named.h"
#include "tests/support/registry.h"

using namespace carom;

class MaterialsTest : public QObject {
    Q_OBJECT

    /// Ids 1 to 4 use "a": a wall, a piece, a ball and a launcher's balls.
    static Scene start() {
        Scene scene;
        scene.materials = {{.name = "a"}, {.name = "b"}};
        Wall wall;
        wall.outline.nodes = {{{0, 0}}, {{1, 0}}, {{1, 1}}};
        wall.surface = {.material = "a", .bounce = 0.5};
        scene.add(wall);
        wall.surface = {.material = "b"};
        wall.pieces[1].material = "a";
        scene.add(wall);
        Launcher launcher;
        launcher.ball.surface.material = "a";
        scene.add(launcher.ball);
        scene.add(launcher);
        return scene;
    }

private Q_SLOTS:
    void aRenameReachesEveryReference() {
        Scene scene = start();
        renameMaterial(scene, "a", "c");
        QVERIFY(scene.materials[0].name == "c" && scene.walls[0].surface.material == "c");
        QVERIFY(scene.walls[1].pieces.at(1).material == "c" && scene.balls[0].surface.material == "c");
        QVERIFY(scene.launchers[0].ball.surface.material == "c");
        QCOMPARE(countMaterialUsers(scene, "c"), 4U);
        renameMaterial(scene, "c", "a");
        QVERIFY(scene == start());
    }

    void deletingKeepsOwnValuesAndNoEmptyPiece() {
        Scene scene = start();
        removeMaterial(scene, "a", {});
        QVERIFY(!scene.findMaterial("a") && countMaterialUsers(scene, "a") == 0);
        QVERIFY(scene.walls[0].surface == Surface{.bounce = 0.5});
        QVERIFY(scene.walls[1].pieces.empty());
    }

    void paintCoversWhatWouldHideIt() {
        Scene scene = start();
        paintObject(scene, 1, "b");
        paintObject(scene, 2, "b");
        QVERIFY(scene.walls[0].surface == Surface{.material = "b"} && scene.walls[1].pieces.empty());
        paintPiece(scene, 1, 0, "a");
        QVERIFY(surfaceOfPiece(scene.walls[0], 0).material == "a" && surfaceOfPiece(scene.walls[0], 1).material == "b");
        paintPiece(scene, 1, 0, "b");
        QVERIFY(scene.walls[0].pieces.empty());
    }

    void objectsFollowTheirLayerAndOutliveIt() {
        Scene scene = start();
        scene.layers = {{.name = "top"}};
        moveToLayer(scene, {1, 4}, "top");
        renameLayer(scene, "top", "lid");
        QVERIFY(scene.walls[0].layer == "lid" && scene.launchers[0].layer == "lid" && scene.walls[1].layer.empty());
        QVERIFY(unusedName(scene.layers, "lid") == "lid 2");
        removeLayer(scene, "lid");
        QVERIFY(scene == start());
    }
};

CAROM_TEST(MaterialsTest);
#include "materials_test.moc"
