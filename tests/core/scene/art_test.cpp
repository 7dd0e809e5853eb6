#include <QTest>

#include "core/scene/excerpt.h"
#include "core/scene/media.h"
#include "core/scene/parts.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
#include "core/scene/transform.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class ArtTest : public QObject {
    Q_OBJECT

    /// Two copies of a wall with a lamp and a label.
    static Scene lamps() {
        return sceneOf(R"({"format": "carom", "version": 2, "counters": {"lit": 4, "other": 1},
            "walls": [{"id": 1, "group": 10, "center": [0, 0], "radius": 5}, {"id": 4, "group": 20, "center": [50, 0], "radius": 5}],
            "art": [{"id": 2, "group": 10, "center": [0, 0], "radius": 9, "follows": 1},
                    {"id": 3, "group": 10, "center": [0, 0], "radius": 7, "look": {"text": "{lit}", "outlineWidth": 2}},
                    {"id": 5, "group": 20, "center": [50, 0], "radius": 9, "follows": 4},
                    {"id": 6, "group": 20, "center": [50, 0], "radius": 7, "look": {"text": "{lit}", "outlineWidth": 2}}],
            "groups": [{"id": 10, "prefab": "lamp"}, {"id": 20, "prefab": "lamp", "origin": [50, 0]}]})");
    }

private Q_SLOTS:
    void aCopyFollowsTheCopiedWallOrElseTheSame() {
        const Affine shift = Affine::translation({0, 30});
        const SceneWithCopies both =
            withCopies(lamps(), std::vector<Id>{1, 2}, {&shift, 1}).value_or(SceneWithCopies());
        QCOMPARE(both.scene.art.find(both.copies.at(1))->follows.id, both.copies.at(0));
        const SceneWithCopies one = withCopies(lamps(), std::vector<Id>{2}, {&shift, 1}).value_or(SceneWithCopies());
        QCOMPARE(one.scene.art.find(one.copies.at(0))->follows.id, 1);
    }

    void anExcerptForgetsWhatItLacksAndKeepsWhatItShows() {
        const Scene excerpt = excerptOf(lamps(), std::vector<Id>{2, 3});
        QVERIFY(!excerpt.art[0].follows.isSet());
        QCOMPARE(excerpt.counters, (std::vector<Counter>{{"lit", 4}}));
    }

    void artOutlastsWhatItFollows() {
        Scene scene = lamps();
        scene.walls.removeIf([](const Wall& wall) { return wall.id == 1; });
        dropLostReferences(scene);
        QVERIFY(!scene.art.find(2)->follows.isSet() && scene.art.find(5)->follows.id == 4);
    }

    void linkedCopiesShareReferencesAndOrder() {
        const Scene before = lamps();
        Scene scene = before;
        scene.art.edit(3).hiddenWith.id = 1;
        auto stack = scene.art.shared();
        std::swap(stack[0], stack[1]);
        scene.art = ObjectList<Art>(stack);
        QVERIFY(updateCopies(before, scene, {}));
        QCOMPARE(scene.art.find(6)->hiddenWith.id, 4);
        QVERIFY(scene.art.positionOf(6) < scene.art.positionOf(5) && holdTheSame(scene, 10, scene, 20));
    }

    void letteringTurnsAndStaysReadableInAMirror() {
        Art art = *lamps().art.find(3);
        transform(art, Affine::rotation(30, {}) * Affine::scaling({3, 3}));
        QVERIFY(std::abs(art.look->angle - 30) < 1e-9 && art.look->outlineWidth == 6);
        transform(art, Affine::scaling({-1, 1}));
        QVERIFY(std::abs(art.look->angle + 30) < 1e-9);
    }

    void aZoneKeepsTheLookOfItsWall() {
        Wall wall = lamps().walls[0];
        wall.look->fill = "sand";
        QCOMPARE(zoneInPlaceOf(wall).value_or(Zone()).look->fill, "sand");
    }

    void mediaAreTheFilesAlone() {
        Scene scene = sceneOf(everyKeyText());
        renameMedia(scene, [](const std::string& name) { return '/' + name; });
        QCOMPARE(mediaOf(scene).pictures, (std::set<std::string>{"/art/sky.png", "/art/wheel.png"}));
        QCOMPARE(mediaOf(scene).sounds, (std::set<std::string>{"/sounds/belt.ogg"}));
    }

    void looksLeaveAGameTheSame() {
        const Scene before = sceneOf(everyKeyText());
        Scene scene = before;
        scene.stage = {};
        scene.art = {};
        scene.materials[0].look->fill = "red";
        scene.walls.edit(2).look->hidden = true;
        scene.launchers.edit(18).ball.look.reset();
        scene.rules.edit(19).message.clear();
        QVERIFY(isSameButForGame(before, scene));
        scene.walls.edit(2).thickness = 5;
        QVERIFY(!isSameButForGame(before, scene));
    }
};

CAROM_TEST(ArtTest);

}  // namespace carom::test

#include "art_test.moc"
