#include <QTest>

#include "app/exchange/formats.h"
#include "core/io/file_error.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {
namespace {

double gapTo(const Outline& outline, Vec2 point) {
    double gap = infinity;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        gap = std::min(gap, distance(outline.piece(i).closestPoint(point), point));
    }
    return gap;
}

}  // namespace

class SvgDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesMoreWallsThanALevelHolds() {
        try {
            drawingOf("<path stroke='red' d='" + QByteArray("M0 0H9").repeated(250'001).toStdString() + "'/>");
            QFAIL("it was read");
        } catch (const FileError& error) {
            QVERIFY2(QString(error.what()).endsWith("more walls than the limit of 250,000"), error.what());
        }
    }

    void placesCircles_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("units") << "<circle cx='15%' cy='30pt' r='.0625in'/>";
        QTest::newRow("nested") << "<g transform='translate(30)rotate(90)'><circle cx='20' r='3' transform='scale(2'"
                                   " style='transform:scale(2)'/></g>";
        QTest::newRow("origin") << "<circle cx='170' cy='60' r='6' transform='rotate(180)' transform-origin='center'/>";
        QTest::newRow("box") << "<circle cx='30' cy='40' r='3' "
                                "style='transform:scale(2);transform-box:fill-box;transform-origin:50% 50%'/>";
        QTest::newRow("symbol") << "<symbol id='s' viewBox='-1 -1 2 2'><circle r='1'/></symbol>"
                                   "<use x:href='#s' x='10' y='34' width='40' height='12'/>";
        QTest::newRow("slice") << "<svg width='60' height='9' overflow='visible' viewBox='0 0 30 30' "
                                  "preserveAspectRatio='xMinYMin slice'><circle cx='15' cy='20' r='3'/></svg>";
        QTest::newRow("switch") << "<switch><circle r='1' systemLanguage='ko'/><circle cx='30' cy='40' r='6'/>"
                                   "<circle r='2'/></switch>";
    }

    void placesCircles() {
        QFETCH(QString, body);
        const Scene scene = drawingOf(body.toStdString()).scene;
        QCOMPARE(scene.walls.size(), 1U);
        const Circle circle = scene.walls[0].outline.circle.value_or(Circle{});
        VERIFY_CLOSE(circle.center, (Vec2{30, 40}), 1e-9);
        VERIFY_CLOSE(circle.radius, 6, 1e-9);
    }

    void readsCompactPathsUpToAnError() {
        const Imported read = drawingOf(
            "<path fill='none' stroke='red' transform='scale(1 -1)' "
            "d='m1e1-.5.5.5h9.5a5 5 0 0110 0V9zl1 1L7'/>");
        QCOMPARE(read.scene.walls.size(), 2U);
        QCOMPARE(read.scene.walls[0].outline,
                 (Outline{{{{10, 0.5}}, {{10.5, 0}}, {{20, 0}, -1}, {{30, 0}}, {{30, -9}}}, true}));
        QCOMPARE(read.scene.walls[1].outline, (Outline{{{{10, 0.5}}, {{11, -0.5}}}}));
        QCOMPARE(read.skipped.size(), 1U);
    }

    void fitsCurvesAfterScaling() {
        const Scene scene = drawingOf(
                                "<path d='M0 0Q5 10 10 0T20 0'/><ellipse rx='9' ry='2'/>"
                                "<path d='M0 9A9 2 90 1 1 2 0'/>",
                                {.scale = 100})
                                .scene;
        QCOMPARE(scene.walls.size(), 3U);
        for (int i = 0; i <= 200; ++i) {
            const double t = i / 200.0;
            QVERIFY(gapTo(scene.walls[0].outline, {1000 * t, 2000 * t * (1 - t)}) < 0.1);
            QVERIFY(gapTo(scene.walls[0].outline, {1000 + 1000 * t, -2000 * t * (1 - t)}) < 0.1);
            QVERIFY(gapTo(scene.walls[1].outline, {900 * std::cos(7 * t), 200 * std::sin(7 * t)}) < 0.1);
            QVERIFY(gapTo(scene.walls[2].outline, {-200 * std::sin(4.7 * t), 900 * std::cos(4.7 * t)}) < 0.1);
        }
    }

    void followsStyles_data() {
        QTest::addColumn<QString>("css");
        QTest::addColumn<QString>("color");
        QTest::newRow("attribute") << "@media print{circle{fill:none}} /* *{fill:none} */ svg>circle{fill:none}"
                                   << "#ff0000";
        QTest::newRow("specificity") << "#c{fill:hsl(120,100%,50%)} g circle.a.b{fill:blue}"
                                     << "#00ff00";
        QTest::newRow("important") << "g>.b{fill:rgb(1 2 3)!important} #c{fill:blue}"
                                   << "#010203";
        QTest::newRow("current") << "g{color:#123f} .a{fill:currentColor}"
                                 << "#112233";
        QTest::newRow("gradient") << ".a{fill:url('#d')}"
                                  << "#008080";
        QTest::newRow("shown again") << "g{visibility:hidden} .a{visibility:visible}"
                                     << "#ff0000";
        QTest::newRow("visibility") << "g{visibility:hidden}"
                                    << "";
        QTest::newRow("display") << "p, g{display:none}"
                                 << "";
        QTest::newRow("opacity") << "g{opacity:0}"
                                 << "";
        QTest::newRow("no paint") << ".a{fill:transparent}"
                                  << "";
    }

    void followsStyles() {
        QFETCH(QString, css);
        QFETCH(QString, color);
        const Scene scene = drawingOf(
                                "<g><circle id='c' class='a b' r='1' fill='red'/></g><linearGradient id='d'>"
                                "<stop stop-color='teal'/></linearGradient><style>" +
                                css.toStdString() + "</style>")
                                .scene;
        QCOMPARE(scene.walls.size(), color.isEmpty() ? 0U : 1U);
        QCOMPARE(scene.materials.empty() ? "" : scene.materials[0].color, color.toStdString());
    }

    void keepsLayersAndListsTheRest() {
        const std::string layer = "<g inkscape:groupmode='layer' inkscape:label='A' ";
        const Imported read = drawingOf(layer + "><circle r='1' id='i'><title>peg</title></circle></g>" + layer +
                                            "><circle r='2'/></g>" + layer +
                                            "display='none'><circle r='3'/></g>"
                                            "<text>x</text><use id='u' href='#u'/><use href='other.svg#a'/>"
                                            "<circle r='1e9'/><defs><circle r='4'/></defs>",
                                        {.leftOutLayers = {"A 2"}});
        QCOMPARE(read.layers.back().name, "A 2");
        QCOMPARE(read.scene.walls.size(), 1U);
        QCOMPARE(read.scene.walls[0].name, "peg");
        QCOMPARE(read.scene.walls[0].layer, "A");
        QCOMPARE(read.skipped.size(), 5U);
    }

    void refusesEndlessCopies() {
        QString body = "<g id='a0'/>";
        for (int i = 0; i < 40; ++i) {
            body += QString("<g id='a%2'><use href='#a%1'/><use href='#a%1'/></g>").arg(i).arg(i + 1);
        }
        QCOMPARE(errorOf([&] { drawingOf(body.toStdString()); }),
                 "art.svg: its use elements copy more than 500000 elements");
    }

    void refusesLongChainsOfCopies() {
        QString body;
        for (int i = 0; i < 130; ++i) {
            body += QString("<use id='a%1' href='#a%2'/>").arg(i).arg(i + 1);
        }
        QVERIFY(errorOf([&] { drawingOf(body.toStdString()); }).contains("nested more than 128 deep"));
    }

    void roundsRectangles() {
        const Scene scene =
            drawingOf("<rect width='40' height='20' rx='5'/><rect width='40' height='20' ry='99'/>").scene;
        QCOMPARE(scene.walls[0].outline.pieceCount(), 8U);
        VERIFY_CLOSE(gapTo(scene.walls[0].outline, {40, 20}), 5 * std::sqrt(2.0) - 5, 1e-9);
        // Each radius stops at half its side, which leaves an ellipse.
        QVERIFY(gapTo(scene.walls[1].outline, {20 + 20 * 0.6, 10 + 10 * 0.8}) <= 0.1);
    }

    void makesLayersOfNamedGroupsAtTheTop() {
        const Scene scene =
            drawingOf("<g id='rails'><g id='left'><circle r='1'/></g></g><g id='g12'><circle r='2'/></g>").scene;
        QCOMPARE(scene.layers.size(), 1U);
        QCOMPARE(scene.walls[0].layer, "rails");
        QCOMPARE(scene.walls[0].name, "left");
        QVERIFY(scene.walls[1].layer.empty());
    }

    void bringsEveryKeyBack() {
        Scene scene = sceneOf(everyKeyText());
        scene.background.reset();
        scene.walls.edit(scene.walls[0].id).name = "\"a\" <b> & \x01\n\xef\xbf\xbf";
        QCOMPARE(sceneText(parseSvg(svgText(scene), "art.svg").scene), sceneText(scene));
    }

    void takesEditedGeometry() {
        const Scene scene = sceneOf(sceneWith(R"("walls": [{"points": [[0, 0], [9, 0]], "thickness": 2,
            "motion": {"kind": "spin", "pivot": [1, 0]}}])"));
        const QString moved = QString::fromStdString(svgText(scene)).replace("M 0 0 L 9 0", "m 5,7 h 9");
        const Wall wall = parseSvg(moved.toStdString(), "art.svg").scene.walls[0];
        QCOMPARE(wall.outline, (Outline{{{{5, 7}}, {{14, 7}}}}));
        QCOMPARE(wall.motion.value_or(Motion{}).pivot, (Vec2{6, 7}));
        QCOMPARE(wall.thickness, 2);
    }

    void listsDamagedKeys() {
        const Imported read = drawingOf(R"(<circle r='5' data-carom-wall='{"friction": 7}'/>)");
        QCOMPARE(read.scene.walls.size(), 1U);
        QCOMPARE(read.skipped.size(), 1U);
        QVERIFY(read.skipped[0].why.ends_with("friction: 7 is outside 0 to 1"));
    }
};

CAROM_TEST(SvgDrawingTest);

}  // namespace carom::test

#include "svg_drawing_test.moc"
