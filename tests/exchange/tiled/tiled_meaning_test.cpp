#include <QTest>

#include "app/base/typed_properties.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

/// What is solid in a map, and what its properties mean.
class TiledMeaningTest : public QObject {
    Q_OBJECT

    static std::string property(const std::string& name, const std::string& type, const std::string& value) {
        return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
    }
    static std::string collides(const std::string& value) {
        return "<properties>" + property("collides", "bool", value) + "</properties>";
    }
    static std::string tiles(const std::string& name, const std::string& ids, const std::string& inner = {}) {
        return "<layer name='" + name + "' width='3' height='2'>" + inner + "<data encoding='csv'>" + ids +
               "</data></layer>";
    }
    static std::string box(int id, const std::string& properties = {}) {
        return "<object id='" + std::to_string(id) + "' width='5' height='5'><properties>" + properties +
               "</properties></object>";
    }
    static Scene read(const std::string& content, const std::string& tileset = {}, const std::string& linked = {}) {
        return parseTiled("<map width='3' height='2' tilewidth='10' tileheight='10'><tileset firstgid='1'>" + tileset +
                              "</tileset>" + content + "</map>",
                          "maps/m.tmx", [&linked](const std::filesystem::path&) { return linked; })
            .scene;
    }
    static std::string valueOf(const Wall& wall, const std::string& key) {
        for (const TypedProperty& property : splitTypedProperties(wall.properties)) {
            if (property.key == key) {
                return property.type + '=' + property.json;
            }
        }
        return {};
    }

private Q_SLOTS:
    void leavesSceneryOut() {
        const std::string bushOnFloor = tiles("a", "0,2,0,1,1,1");
        QCOMPARE(read(bushOnFloor).walls.size(), 4U);
        QCOMPARE(read(bushOnFloor, "<tile id='1'>" + collides("false") + "</tile>").walls.size(), 3U);
        QCOMPARE(read(bushOnFloor, "<tile id='0'>" + collides("true") + "</tile>").walls.size(), 3U);
        const std::string floor = tiles("floor", "0,0,0,1,1,1");
        QCOMPARE(read(floor + tiles("Decorations", "0,2,0,0,0,0")).walls.size(), 3U);
        QCOMPARE(read(floor + tiles("bush", "0,2,0,0,0,0", collides("false"))).walls.size(), 3U);
        QCOMPARE(read(floor + tiles("Collision", "0,2,0,0,0,0")).walls.size(), 1U);
        QCOMPARE(read(floor + "<objectgroup>" + collides("false") + box(1) + "</objectgroup>").walls.size(), 3U);
    }

    void goesByALayersName() {
        const std::string floor = tiles("floor", "0,0,0,1,1,1");
        const auto shapes = [](const std::string& name, const std::string& properties = {}) {
            return "<objectgroup name='" + name + "'>" + box(1, properties) + "</objectgroup>";
        };
        const std::string shaped = "<tile id='1'><objectgroup>" + box(1) + "</objectgroup></tile>";
        for (const char* name : {"No Collision", "non-colliding", "trees_no_collide", "TreesNoCollision",
                                 "Collision off", "not solid", "충돌 없음"}) {
            QVERIFY2(read(floor + tiles(name, "0,2,0,0,0,0")).walls.size() == 3, name);
            QVERIFY2(read(floor + shapes(name)).walls.size() == 3, name);
            QVERIFY2(read(tiles(name, "0,2,0,0,0,0"), shaped).walls.empty(), name);
        }
        for (const char* name : {"배경", "장식 2", "Фон", "Hintergrund", "Décor", "Decoration"}) {
            QVERIFY2(read(floor + tiles(name, "0,2,0,0,0,0")).walls.size() == 3, name);
            QVERIFY2(read(shapes("Collision") + shapes(name)).walls.size() == 1, name);
            QVERIFY2(read(shapes(name)).walls.size() == 1, name);
        }
        for (const char* name : {"Volcano collision", "Cannon Colliders", "충돌"}) {
            QVERIFY2(read(floor + tiles(name, "0,2,0,0,0,0")).walls.size() == 1, name);
        }
        QCOMPARE(read(shapes("Collision") + shapes("Decoration", property("solid", "bool", "true"))).walls.size(), 2U);
        const Scene own = levelWith(
            "'layers': [{'name': 'No Collision'}], 'walls': [{'points': [[0, 0], [9, 0]], 'layer': 'No Collision'}]");
        QCOMPARE(sceneText(parseTiled(tmxText(own), "m.tmx", {}).scene), sceneText(own));
    }

    void doublesNoWall() {
        const std::string floor = tiles("floor", "0,0,0,1,1,1");
        const auto under = [&floor](const std::string& place) {
            return read(floor + "<objectgroup><object " + place + "/></objectgroup>").walls.size();
        };
        QCOMPARE(under("x='0.5' y='9' width='19' height='11'"), 2U);
        QCOMPARE(under("width='30' height='20'"), 4U);
        QCOMPARE(read(floor + tiles("moss", "0,0,0,2,0,0")).walls.size(), 3U);
    }

    void keepsReferences() {
        const Scene scene =
            read("<objectgroup>" + box(7, property("opens", "object", "12") + property("gone", "object", "2")) +
                 box(12) + "</objectgroup>");
        QCOMPARE(valueOf(scene.walls[0], "opens"), "object=" + std::to_string(scene.walls[1].id));
        QCOMPARE(valueOf(scene.walls[0], "gone"), "object=0");
        const SceneWithCopies twice = withLinkedPaste(scene, scene, {}).value_or(SceneWithCopies());
        QCOMPARE(valueOf(twice.scene.walls[2], "opens"), "object=" + std::to_string(twice.scene.walls[3].id));
    }

    void makesCopiesNameCopies() {
        const Scene scene =
            read("<objectgroup>" + box(1, property("opens", "object", "2") + property("rings", "object", "3")) +
                 box(2) + box(3) + "</objectgroup>");
        const std::vector<Id> pair{2, 1};
        const auto targetsOf = [](const std::optional<SceneWithCopies>& result, std::size_t place) {
            return result ? valueOf(result->scene.walls[place], "opens") + ' ' +
                                valueOf(result->scene.walls[place], "rings")
                          : "";
        };
        const auto repeated = withLinkedCopies(scene, pair, std::vector<Affine>(2));
        QCOMPARE(targetsOf(repeated, 0), "object=2 object=3");
        QCOMPARE(targetsOf(repeated, 3), "object=5 object=3");
        QCOMPARE(targetsOf(repeated, 5), "object=7 object=3");
        const Scene copied = excerptOf(scene, pair);
        QCOMPARE(targetsOf(withLinkedPaste(scene, copied, {}, Provenance::ThisScene), 3), "object=5 object=3");
        QCOMPARE(targetsOf(withLinkedPaste(scene, copied, {}, Provenance::OtherScene), 3), "object=5 object=0");
        Scene cut = scene;
        cut.walls.removeIf([](const Wall& wall) { return wall.id < 3; });
        QCOMPARE(targetsOf(withLinkedPaste(cut, copied, {}, Provenance::ThisScene), 1), "object=2 object=3");
    }

    void writesReferencesWithTheMapsIds() {
        const Scene level = levelWith(
            "'walls': [{'id': 70, 'points': [[0, 0], [9, 0]], 'properties': {'opens': 30, 'propertyTypes':"
            "{'opens': 'object'}}}], 'balls': [{'id': 30, 'position': [1, 1]}]");
        QVERIFY(tmxText(level).find(doubleQuoted("name='opens' type='object' value='2'")) != std::string::npos);
        QCOMPARE(sceneText(parseTiled(tmjText(level), "m.tmj", {}).scene), sceneText(level));
    }

    void keepsTypes() {
        const std::string own = property("a", "color", "#ff336699") + property("b", "float", "2") +
                                property("c", "file", "x.wav") +
                                "<property name='d' type='int' propertytype='Mood' value='1'/>"
                                "<property name='e' type='class' propertytype='Door'><properties>" +
                                property("on", "bool", "true") + "</properties></property>";
        const Scene scene = read("<objectgroup>" + box(1, own) + "</objectgroup>");
        const std::string text = tmxText(scene);
        for (const char* part : {"'a' type='color' value='#ff336699'", "'b' type='float'", "'c' type='file'",
                                 "'d' type='int' propertytype='Mood'", "'e' type='class' propertytype='Door'",
                                 "'on' type='bool' value='true'"}) {
            QVERIFY2(text.find(doubleQuoted(part)) != std::string::npos, part);
        }
        QCOMPARE(sceneText(parseTiled(text, "m.tmx", {}).scene), sceneText(scene));
        QCOMPARE(sceneText(parseTiled(tmjText(scene), "m.tmj", {}).scene), sceneText(scene));
    }

    void takesShapesAndPathsFromTemplates() {
        const std::string ramp = "<template><object><properties>" + property("sound", "file", "thud.wav") +
                                 "</properties><polygon points='0,10 10,10 10,0'/></object></template>";
        const std::string tile = "<tile id='0'><objectgroup><object template='../parts/ramp.tx'/></objectgroup></tile>";
        const Scene scene = read(tiles("a", "1,0,0,0,0,0"), tile, ramp);
        QCOMPARE(scene.walls[0].outline, (Outline{{{{0, 10}}, {{10, 10}}, {{10, 0}}}, true}));
        QCOMPARE(valueOf(scene.walls[0], "sound"), doubleQuoted("file='../parts/thud.wav'"));
        const std::string circle =
            "<template><tileset><tile id='0'><objectgroup><object "
            "template='ramp.tx'/></objectgroup></tile></tileset></template>";
        QVERIFY(errorOf([&] { read({}, tile, circle); }).contains("in a circle"));
    }

    void handsDownALayersClass() {
        const Scene scene =
            read("<objectgroup class='Lava'>" + box(1) + "<object type='Ice' width='1'/></objectgroup>");
        QCOMPARE(valueOf(scene.walls[0], "class"), doubleQuoted("='Lava'"));
        QCOMPARE(valueOf(scene.walls[1], "class"), doubleQuoted("='Ice'"));
    }
};

CAROM_TEST(TiledMeaningTest);

}  // namespace carom::test

#include "tiled_meaning_test.moc"
