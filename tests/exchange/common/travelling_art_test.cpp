#include <QTest>

#include "core/scene/prefabs.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Art and looks in drawings and maps.
class TravellingArtTest : public QObject {
    Q_OBJECT

    /// Two copies of a wall with a lamp, and a loose line that goes by one of them.
    static Scene lamps() {
        return sceneOf(doubleQuoted(
            "{'format': 'carom', 'version': 2, 'stage': {'theme': 'candy', 'picture': 'a b/sky.png'},"
            "'materials': {'bell': {'look': {'sound': 'ding.wav'}}}, 'layers': [{'name': 'decals'}],"
            "'walls': [{'id': 1, 'group': 10, 'points': [[0, 0], [20, 0], [20, 9]], 'look': {'fill': 'red'}},"
            "  {'id': 3, 'group': 20, 'points': [[50, 0], [70, 0], [70, 9]], 'look': {'fill': 'red'}}],"
            "'art': [{'id': 5, 'layer': 'decals', 'points': [[0, 50, 0.5], [90, 50]], 'over': true, 'hiddenWith': 3,"
            "   'look': {'text': '<b> & {score}', 'angle': 5}},"
            "  {'id': 2, 'group': 10, 'center': [0, 0], 'radius': 9, 'follows': 1},"
            "  {'id': 4, 'group': 20, 'center': [50, 0], 'radius': 9, 'follows': 3}],"
            "'groups': [{'id': 10, 'prefab': 'lamp'}, {'id': 20, 'prefab': 'lamp', 'origin': [50, 0]}]}"));
    }
    static Imported drawnAgain(const QString& pattern, const QString& replacement) {
        return parseSvg(withEdit(svgText(lamps()), pattern, replacement), "art.svg", {});
    }

private Q_SLOTS:
    void comeBackTheSame() {
        const Scene scene = lamps();
        for (const Imported& back : {parseSvg(svgText(scene), "a.svg", {}), parseTiled(tmxText(scene), "m.tmx", {}, {}),
                                     parseTiled(tmjText(scene), "m.tmj", {}, {})}) {
            QCOMPARE(sceneText(back.scene), sceneText(scene));
            QVERIFY(back.skipped.empty());
        }
    }

    void turnedArtStaysArt() {
        const Scene scene = drawnAgain("id=.carom-5.", "transform='matrix(0 1 -1 0 0 0)'").scene;
        QCOMPARE(scene.walls.size(), 2U);
        QCOMPARE(scene.art.find(5)->outline.nodes.back().point, (Vec2{-50, 90}));
        QCOMPARE(scene.art.find(5)->look->angle, 95);
    }

    void aDuplicateFollowsItsOwnWall() {
        const Imported back =
            drawnAgain("(?s)(<g) id=.carom-20.(.*?</g>)", R"re(\1 id='carom-20'\2\1 transform='translate(0 99)'\2)re");
        QCOMPARE(back.scene.art.size(), 4U);
        for (const Art& art : back.scene.art) {
            QVERIFY(art.id == 5 || back.scene.walls.find(art.follows.id)->group == art.group);
            QVERIFY(art.id == 5 || back.scene.groups.find(art.group)->isCopy());
        }
        QCOMPARE(back.scene.art.find(5)->hiddenWith.id, 3);
        QVERIFY(back.skipped.empty());
    }

    void artOutlastsWhatItNames() {
        const Imported back = drawnAgain("(?s)<g id=.carom-20..*?</g>", "");
        QVERIFY(!back.scene.art.find(5)->hiddenWith.isSet());
        QVERIFY(listsReason(back, "it has lost the object"));
    }

    void whatIsDrawnBesideArtInAMapMakesNoWall() {
        const std::string map =
            withEdit(tmxText(lamps()), "(<object id=.3.)", "<object id='99' width='9' height='9'/>\\1");
        const Imported back = parseTiled(map, "m.tmx", {}, {});
        QCOMPARE(back.scene.walls.size(), 2U);
        QVERIFY(listsReason(back, "does not collide"));
    }
};

CAROM_TEST(TravellingArtTest);

}  // namespace carom::test

#include "travelling_art_test.moc"
