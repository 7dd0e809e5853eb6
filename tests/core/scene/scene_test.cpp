#include "core/scene/scene.h"

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListKeepsFileOrderAndFindsById() {
        ObjectList<Group> list;
        for (const Id id : {5, 9, 2}) {
            list.add({{id}});
        }
        QCOMPARE(list.largestId(), 9);
        QCOMPARE(list.positionOf(2), 2U);
        QVERIFY(!list.find(3));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, list.edit(3));
        list.removeIf([](const Object& object) { return object.id == 9; });
        QCOMPARE(list.largestId(), 5);
        QCOMPARE(list.find(2), &list[1]);
    }

    void aCopySharesOnlyWhatIsUnchanged() {
        ObjectList<Group> list;
        list.add({{1}});
        list.add({{2}});
        const ObjectList<Group> copy = list;
        list.edit(2).name = "changed";
        QVERIFY(copy[1].name.empty() && list != copy);
        QCOMPARE(copy.find(1), list.find(1));
    }

    void noChangeReachesACopy() {
        ObjectList<Group> original;
        for (const Id id : {1, 2, 3, 4}) {
            original.add({{id}});
        }
        ObjectList<Group> added = original;
        ObjectList<Group> thinned = original;
        thinned.removeIf([](const Object&) { return false; });
        QVERIFY(added.isCopyOf(original) && thinned.isCopyOf(original));
        added.add({{5}});
        int asked = 0;
        thinned.removeIf([&](const Object& object) { return ++asked > 0 && object.id % 2 == 0; });
        QCOMPARE(asked, 4);
        QVERIFY(original.size() == 4 && original.find(2) && !original.find(5));
        QVERIFY(added.size() == 5 && thinned.size() == 2 && thinned[0].id == 1 && thinned[1].id == 3);
    }

    void aWalkOutlastsTheCopyThatItBeganOn() {
        ObjectList<Group> list;
        list.add({{1}});
        list.add({{2}});
        ObjectList<Group> copy = list;
        for (const Object& object : list) {
            list.edit(object.id).name = "seen";
            copy = {};
        }
        QVERIFY(list[0].name == "seen" && list[1].name == "seen");
    }

    void idsAreUniqueAcrossKinds() {
        Scene scene;
        QCOMPARE(scene.add(Zone{}), 1);
        QCOMPARE(scene.add(Wall{}), 2);
        QCOMPARE(scene.add(Launcher{}), 3);
        QCOMPARE(scene.add(Ball{{1, "cue"}}), 4);
        QCOMPARE(scene.findObject(4)->name, "cue");
        QVERIFY(!scene.findObject(5));
    }

    void ownValuesOverrideMaterials() {
        Scene scene;
        scene.materials = {{"rubber", 0.9, 0.8, 5}, {"mud", 0.1, 0.2}};
        Wall wall;
        wall.surface = {.material = "rubber", .bounce = 1};
        wall.pieces[1].friction = 0.5;
        wall.pieces[2].material = "mud";
        QCOMPARE(scene.coefficients(surfaceOfPiece(wall, 0)), (Coefficients{1, 0.8, 5}));
        QCOMPARE(scene.coefficients(surfaceOfPiece(wall, 1)), (Coefficients{1, 0.5, 5}));
        QCOMPARE(scene.coefficients(surfaceOfPiece(wall, 2)), (Coefficients{0.1, 0.2, 0}));
    }

    void onlyALayerThatIsOffLeavesTheSimulation() {
        Scene scene;
        scene.layers = {{.name = "hidden", .hidden = true}, {.name = "off", .off = true}};
        QVERIFY(scene.isSimulated({.layer = "hidden"}) && scene.isSimulated({.layer = "unlisted"}));
        QVERIFY(!scene.isSimulated({.layer = "off"}));
    }
};

CAROM_TEST(SceneTest);

}  // namespace carom::test

#include "scene_test.moc"
