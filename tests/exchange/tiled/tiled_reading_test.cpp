#include <QRectF>
#include <QTest>

#include "app/exchange/formats.h"
#include "core/io/scene_file.h"
#include "core/scene/validation.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

class TiledReadingTest : public QObject {
    Q_OBJECT

    static std::string mapWith(const std::string& content) {
        return R"(<map width="2" height="2" tilewidth="10" tileheight="10">)" + content + "</map>";
    }
    static std::string layerWith(const std::string& data) {
        return R"(<tileset firstgid="1"/><layer name="a" width="2" height="2">)" + data + "</layer>";
    }
    static std::string csvLayer(const std::string& ids) { return layerWith("<data encoding='csv'>" + ids + "</data>"); }
    static std::string deflatedLayer(const QByteArray& bytes) {
        return layerWith("<data encoding='base64' compression='zlib'>" +
                         qCompress(bytes).mid(4).toBase64().toStdString() + "</data>");
    }

    Imported read(const std::string& text, const ImportOptions& options = {}) {
        const auto readLinked = [this](const std::filesystem::path& path) {
            opened_.push_back(path.string());
            return files_.contains(path.string()) ? files_[path.string()] : throw FileError("no such file");
        };
        Imported imported = parseTiled(text, "maps/m.tmx", readLinked, options);
        if (const std::optional<std::string> fault = findSceneFault(imported.scene)) {
            throw std::logic_error(*fault);
        }
        return imported;
    }
    QString refusal(const std::string& text) {
        try {
            read(text);
        } catch (const FileError& error) {
            return error.what();
        }
        return {};
    }

    std::map<std::string, std::string> files_;
    std::vector<std::string> opened_;

private Q_SLOTS:
    void init() { opened_.clear(); }

    void refusesMoreWallsThanALevelHolds() {
        const std::string objects = QByteArray("<object width='1' height='1'/>").repeated(250'001).toStdString();
        const QString refused = refusal(mapWith("<objectgroup>" + objects + "</objectgroup>"));
        QVERIFY2(refused.endsWith("more walls than the limit of 250,000"), qPrintable(refused));
    }

    void placesShapes() {
        const Imported imported = read(mapWith(R"(<group offsetx="100"><objectgroup name="a" offsety="10">
            <object x="1" y="2" width="8" height="4" rotation="90"/><object width="6" height="6"><ellipse/></object>
            <object width="30" height="10"><capsule/></object><object><polyline points="0,0 5,7"/></object>
            <object><point/></object></objectgroup></group>)"));
        const auto& walls = imported.scene.walls;
        QCOMPARE(walls.size(), 4U);
        QCOMPARE(walls[0].outline.bounds(), (Box{{97, 12}, {101, 20}}));
        QCOMPARE(walls[1].outline, Outline::ring({103, 13}, 3));
        VERIFY_CLOSE(walls[2].outline.piece(1).midpoint(), (Vec2{130, 15}), 1e-9);
        QCOMPARE(walls[3].outline, (Outline{{{{100, 10}}, {{105, 17}}}}));
        QVERIFY(listsReason(imported, "a point"));
    }

    void fitsEllipsesAfterScaling() {
        const Imported imported =
            read(mapWith(R"(<objectgroup><object width="8" height="2"><ellipse/></object></objectgroup>)"), {100});
        const Outline& outline = imported.scene.walls[0].outline;
        for (int step = 0; step < 628; ++step) {
            const Vec2 point{400 + 400 * std::cos(step / 100.0), 100 + 100 * std::sin(step / 100.0)};
            double nearest = infinity;
            for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
                nearest = std::min(nearest, distance(outline.piece(i).closestPoint(point), point));
            }
            QVERIFY(nearest <= 0.1);
        }
    }

    void readsEachEncoding() {
        const QByteArray ids = QByteArray::fromHex("00000000 00000000 00000000 01000000");
        // One zstd frame of 16 bytes in a raw block.
        const QByteArray zstd = QByteArray::fromHex("28b52ffd 2010 810000") + ids;
        for (const std::string& text :
             {mapWith(csvLayer("0,0,\n0,1")), mapWith(layerWith("<data><tile/><tile/><tile/><tile gid='1'/></data>")),
              mapWith(layerWith("<data encoding='base64'>" + ids.toBase64().toStdString() + "</data>")),
              mapWith(deflatedLayer(ids)),
              mapWith(
                  layerWith("<data encoding='base64' compression='zstd'>" + zstd.toBase64().toStdString() + "</data>")),
              std::string(
                  R"({"infinite": true, "tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1}], "layers":
                  [{"type": "tilelayer", "chunks": [{"x": -1, "y": 1, "width": 3, "height": 1, "data": [0, 0, 1]}]}]})")}) {
            const Scene scene = read(text).scene;
            QCOMPARE(scene.walls.size(), 1U);
            QCOMPARE(scene.walls[0].outline.bounds(), (Box{{10, 10}, {20, 20}}));
        }
    }

    void flipsCollisionShapesOfOldJsonTilesets() {
        files_["sets/t.json"] = R"({"tilewidth": 10, "tileheight": 10, "tileproperties": {"0": {"hp": 2}},
            "tiles": {"0": {"objectgroup": {"objects": [{"x": 1, "y": 2, "width": 3, "height": 1}]}}}})";
        const Imported imported = read(mapWith(R"(<tileset firstgid="1" source="..\sets\t.json"/>
            <layer width="2" height="2"><data encoding="csv">2147483649,1073741825,536870913,2</data></layer>)"));
        const auto& walls = imported.scene.walls;
        QCOMPARE(walls.size(), 3U);
        QCOMPARE(walls[0].outline.bounds(), (Box{{6, 2}, {9, 3}}));
        QCOMPARE(walls[1].outline.bounds(), (Box{{11, 7}, {14, 8}}));
        QCOMPARE(walls[2].outline.bounds(), (Box{{2, 11}, {3, 14}}));
        QCOMPARE(walls[0].properties, R"({"hp": 2})");
        QVERIFY(imported.layers[0].hasPlainTiles && !imported.layers[0].solidTiles);
    }

    void inheritsFromTemplatesAndKeepsFrictionApart() {
        files_["maps/b.tx"] = R"(<template><tileset firstgid="7" tilewidth="4" tileheight="2" objectalignment="center"/>
            <object gid="7" type="brick"><properties><property name="friction" type="float" value="0.25"/>
            <property name="hp" type="int" value="1"/></properties></object></template>)";
        const Imported imported = read(mapWith(R"(<objectgroup><object template="b.tx"/>
            <object template="./b.tx" width="8" height="8"><properties><property name="hp" type="class"><properties>
            <property name="on" type="bool" value="true"/></properties></property></properties></object></objectgroup>)"));
        const auto& walls = imported.scene.walls;
        QCOMPARE(opened_.size(), 1U);
        QCOMPARE(walls[0].outline.bounds(), (Box{{-2, -1}, {2, 1}}));
        QCOMPARE(walls[1].outline.bounds(), (Box{{-4, -4}, {4, 4}}));
        QCOMPARE(walls[1].properties, R"({"class": "brick", "friction": 0.25, "hp": {"on": true}})");
        QCOMPARE(walls[1].surface, Surface());
        QVERIFY(listsReason(imported, "friction"));
    }

    void leavesBackgroundsToTheUser() {
        const std::string text = mapWith(csvLayer("1,1,1,1") + csvLayer("1,0,0,0"));
        QCOMPARE(read(text).scene.walls.size(), 1U);
        QVERIFY(listsReason(read(text), "background"));
        QCOMPARE(read(text, {.solidTiles = {{"a", true}, {"a 2", false}}}).scene.walls.size(), 4U);
        QVERIFY(read(text, {.leftOutLayers = {"a 2"}}).scene.walls.empty());
    }

    void measuresAnInfiniteMapByItsTiles() {
        const auto chunk = [](const std::string& ids) {
            return layerWith("<data encoding='csv'><chunk x='-2' width='2' height='2'>" + ids + "</chunk></data>");
        };
        const Imported imported = read("<map infinite='1' width='99' height='99' tilewidth='10' tileheight='10'>" +
                                       chunk("1,1,1,1") + chunk("1,1,0,0") + "</map>");
        QCOMPARE(imported.scene.walls.size(), 2U);
        QVERIFY(listsReason(imported, "background"));
    }

    void sizesTiles_data() {
        QTest::addColumn<QString>("tileset");
        QTest::addColumn<QRectF>("box");
        QTest::newRow("tile") << ">" << QRectF(0, -10, 40, 20);
        QTest::newRow("grid") << "tilerendersize='grid'>" << QRectF(0, 0, 10, 10);
        QTest::newRow("fit") << "tilerendersize='grid' fillmode='preserve-aspect-fit'>" << QRectF(0, 2.5, 10, 5);
        QTest::newRow("collection") << "><tile id='0'><image width='6' height='4'/></tile>" << QRectF(0, 6, 6, 4);
        QTest::newRow("part") << "><tile id='0' width='3' height='2'><image width='6' height='4'/></tile>"
                              << QRectF(0, 8, 3, 2);
    }

    void sizesTiles() {
        QFETCH(QString, tileset);
        QFETCH(QRectF, box);
        const Imported imported = read(mapWith("<tileset firstgid='2' tilewidth='40' tileheight='20' " +
                                               tileset.toStdString() + "</tileset>" + csvLayer("2,0,0,0")));
        QCOMPARE(imported.scene.walls[0].outline.bounds(), (Box{{box.left(), box.top()}, {box.right(), box.bottom()}}));
    }

    void overridesJsonTemplates() {
        files_["maps/t.tj"] =
            QString("{'type': 'template', 'object': {'name': 'peg', 'width': 4, 'height': 4, 'ellipse': true}}")
                .replace('\'', '"')
                .toStdString();
        const Scene scene = read(mapWith("<objectgroup><object template='t.tj' x='10'/>"
                                         "<object template='t.tj' name='big' width='8' height='8'/></objectgroup>"))
                                .scene;
        QCOMPARE(scene.walls[0].name, "peg");
        QCOMPARE(scene.walls[0].outline, Outline::ring({12, 2}, 2));
        QCOMPARE(scene.walls[1].name, "big");
        QCOMPARE(scene.walls[1].outline, Outline::ring({4, 4}, 4));
    }

    void refusesTooManyPoints() {
        const std::string shape = "<polyline points='" + QString("0,0 1,1 ").repeated(500).toStdString() + "'/>";
        QVERIFY(
            refusal(
                mapWith("<tileset firstgid='1'><tile id='0'><objectgroup><object>" + shape +
                        "</object></objectgroup></tile></tileset><layer width='2001' height='1'><data encoding='csv'>" +
                        QString("1,").repeated(2000).toStdString() + "1</data></layer>"))
                .contains("more points than the limit of 2,000,000"));
    }

    void switchesOffWhatIsHidden() {
        const Imported imported =
            read(mapWith(R"(<group visible="0"><objectgroup><object width="1"/></objectgroup></group>
            <objectgroup><object width="1" visible="0"/><object width="1"/></objectgroup>)"));
        for (std::size_t i = 0; i < 3; ++i) {
            QCOMPARE(imported.scene.isSimulated(imported.scene.walls[i]), i == 2);
            QCOMPARE(imported.scene.findLayer(imported.scene.walls[i].layer)->hidden, i != 2);
        }
    }

    void listsMissingFilesAndOpensNoAddress() {
        for (const std::string source : {"http://maps.invalid/t.tsx", "file:t.tsx", R"(\\maps.invalid\t.tsx)"}) {
            QVERIFY(listsReason(read(mapWith("<tileset source='" + source + "'/>")), "address"));
        }
        QVERIFY(opened_.empty());
        QVERIFY(listsReason(read(mapWith("<objectgroup><object template='gone.tx'/></objectgroup>")), "no such file"));
    }

    void refusesByName() {
        QVERIFY(refusal("<map orientation='isometric'/>").contains("isometric"));
        QVERIFY(refusal("<tileset/>").contains("not a Tiled map"));
        QVERIFY(refusal(mapWith(csvLayer("1,2,3"))).contains("3 tiles for 2 by 2"));
        QVERIFY(refusal(mapWith(deflatedLayer(QByteArray(100'000, 0)))).contains("more than its 4 cells"));
        QVERIFY(refusal(mapWith("<layer width='2000000000' height='2000000000'><data/></layer>")).contains("64 MB"));
        QVERIFY(refusal(mapWith("<objectgroup><object x='2e6' width='1'/></objectgroup>")).contains("beyond"));
    }
};

CAROM_TEST(TiledReadingTest);

}  // namespace carom::test

#include "tiled_reading_test.moc"
