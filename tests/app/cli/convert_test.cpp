#include <QDir>
#include <QImage>
#include <QTest>

#include "core/io/scene_file.h"
#include "core/io/whole_file.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class ConvertTest : public QObject, private CliFixture {
    Q_OBJECT

    Scene converted(const QString& arguments) const {
        const Outcome outcome = run("convert " + arguments + " result.carom");
        if (outcome.status != 0) {
            qWarning().noquote() << outcome.err;
            return {};
        }
        return loadScene(path("result.carom").toStdString()).scene;
    }

    QByteArray bytesOf(const QString& name) const {
        return QByteArray::fromStdString(readWholeFile(path(name).toStdString()));
    }

private Q_SLOTS:
    void mediaAreNamedFromTheNewFolderAndMissedByTheCheck() {
        const CliFixture program;
        program.addFile("a.carom", R"({"format": "carom", "version": 2,
            "art": [{"center": [0, 0], "radius": 9, "look": {"picture": "logo.png"}}]})");
        QVERIFY(QDir().mkdir(program.path("deep")));
        QCOMPARE(program.run("convert a.carom deep/a.svg").status, 0);
        QCOMPARE(program.run("convert deep/a.svg deep/b.carom").status, 0);
        QVERIFY(program.run("check deep/b.carom").out.startsWith("A missing picture: ../logo.png, for art 1"));
        program.addFile("logo.png", "");
        QCOMPARE(program.run("check deep/b.carom").status, 0);
    }

    void initTestCase() {
        addScene("level.carom", R"("walls": [{"points": [[80, -90], [80, 90]]}],
                                   "balls": [{"position": [0, 0], "velocity": [40, 30]}],
                                   "background": {"image": "art/sketch.png"})");
        addFile("drawing.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'"
                " xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' stroke='red'>"
                "<g inkscape:groupmode='layer' inkscape:label='a &quot;b&quot;'><path d='M1 2H30'/></g>"
                "<g inkscape:groupmode='layer' inkscape:label='pegs'><circle cx='5' cy='6' r='7'/></g>"
                "<text>Score</text></svg>");
        addFile("words.svg", "<svg xmlns='http://www.w3.org/2000/svg'><text>Score</text></svg>");
        addFile("map.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'/>"
                "<layer name='bricks' width='1' height='1'><data encoding='csv'>1</data></layer>"
                "<objectgroup name='posts' visible='0'><object id='1' x='20' y='0' width='4' height='4'/></objectgroup>"
                "</map>");
    }

    void scalesLeavesOutAndListsWhatItSkipped() {
        const Scene scene = converted("--scale 2 --skip-layer pegs drawing.svg");
        QCOMPARE(scene.walls.size(), 1U);
        QVERIFY(scene.walls.begin()->outline.bounds() == (Box{{2, 4}, {60, 4}}));
        const Outcome outcome = run("convert drawing.svg all.carom");
        QVERIFY2(outcome.err.startsWith("carom-cli: skipped: text"), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }

    void readsASceneThatIsNamedLikeAMap() {
        addScene("level.json", R"("balls": [{"position": [1, 2]}])");
        QCOMPARE(converted("level.json").balls.size(), 1U);
    }

    void makesTilesSolidByLayer() {
        QCOMPARE(converted("--solid-tiles bricks map.tmx").walls.size(), 2U);
        QCOMPARE(converted("--no-solid-tiles bricks map.tmx").walls.size(), 1U);
    }

    void listsLayers() {
        QCOMPARE(run("convert map.tmx --list-layers --no-solid-tiles bricks").out,
                 "layer,hidden,solid_tiles\n\"bricks\",no,no\n\"posts\",yes,\n");
        QVERIFY(run("convert drawing.svg --list-layers").out.contains("\n\"a \"\"b\"\"\",no,\n"));
    }

    void listsNoLayerAsAFormula() {
        addFile("sum.svg", "<svg><g data-name='=1+1'><circle r='1'/></g><g id='rest'><circle r='2'/></g></svg>");
        QVERIFY(run("convert sum.svg --list-layers").out.contains("\n\"'=1+1\",no,\n"));
        QCOMPARE(converted("--skip-layer '=1+1 sum.svg").walls.size(), 1U);
        QCOMPARE(converted("--skip-layer =1+1 sum.svg").walls.size(), 1U);
    }

    void keepsTheBackgroundInReach() {
        QVERIFY(QDir(path(".")).mkdir("deep"));
        QCOMPARE(run("convert level.carom deep/copy.CAROM").status, 0);
        const Scene copy = loadScene(path("deep/copy.CAROM").toStdString()).scene;
        QCOMPARE(copy.background.value_or(Background()).image, "../art/sketch.png");
    }

    void drawsAPictureWithoutADisplay() {
        const Outcome outcome = run("convert level.carom p.png --area -20,-50,200,100 --width 400 --transparent");
        QCOMPARE(outcome.err, "");
        const QImage picture(path("p.png"));
        QCOMPARE(picture.size(), QSize(400, 200));
        QCOMPARE(picture.pixelColor(200, 20).alpha(), 255);
        QCOMPARE(picture.pixelColor(210, 20).alpha(), 0);
    }

    void aPictureOptionMakesAnSvgAPicture() {
        QCOMPARE(run("convert level.carom p.svg --impact 1").status, 0);
        // The ball meets the wall at atan(30 / 40) to its normal.
        QVERIFY(bytesOf("p.svg").contains(">36.9°<"));
    }

    void refusesAndWritesNothing_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("level.carom") << "name a file to read and a file to write";
        QTest::newRow("level.carom no.svg no.tmx") << "unexpected argument \"no.tmx\"";
        QTest::newRow("level.carom no.pdf") << "no.pdf: the file to write must end in";
        QTest::newRow("level.carom no.svgz") << "no.svgz: the file to write must end in";
        QTest::newRow("p.png no.carom") << "p.png: the file to read must end in";
        QTest::newRow("absent.svg no.carom") << "Cannot read absent.svg";
        QTest::newRow("level.carom ./level.carom") << "that is the file to read";
        QTest::newRow("level.carom no.svg --scale 2") << "--scale is for reading a drawing or a map";
        QTest::newRow("drawing.svg no.carom --scale 0") << "--scale: \"0\" is not a number";
        QTest::newRow("words.svg no.carom") << "words.svg: nothing in it becomes a wall";
        QTest::newRow("map.tmx no.carom --skip-layer Bricks")
            << R"(no layer "Bricks"; the layers are: "bricks", "posts")";
        QTest::newRow("map.tmx no.carom --solid-tiles bricks --no-solid-tiles bricks") << "not both";
        QTest::newRow("level.carom no.tmx --paths 2") << "--paths is for a picture";
        QTest::newRow("level.carom no.png --impact 2") << "There is no impact 2: the first 600 s have 1.";
        QTest::newRow("level.carom no.png --width 9000") << "from 16 to 8192";
        QTest::newRow("level.carom no.png --area 0,0,0,5") << "--area: \"0,0,0,5\" is not";
        QTest::newRow("level.carom no.png --theme pink") << "not light, dark or look";
        QTest::newRow("level.carom absent/no.png") << "absent/no.png";
    }

    void refusesAndWritesNothing() {
        QFETCH(QString, cause);
        const QStringList files = QDir(path(".")).entryList(QDir::Files | QDir::Hidden);
        const QByteArray level = bytesOf("level.carom");
        const Outcome outcome = run(QString("convert ") + QTest::currentDataTag());
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(QDir(path(".")).entryList(QDir::Files | QDir::Hidden), files);
        QCOMPARE(bytesOf("level.carom"), level);
    }
};

CAROM_TEST(ConvertTest);

}  // namespace carom::test

#include "convert_test.moc"
