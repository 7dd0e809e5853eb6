#include <QTest>

#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Exports, changed as Inkscape changes them.
class SvgEditingTest : public QObject {
    Q_OBJECT

    static Scene edited(const Scene& scene, const QString& pattern, const QString& replacement) {
        return parseSvg(withEdit(svgText(scene), pattern, replacement), "art.svg").scene;
    }
    static Scene redrawn(const Scene& scene, const QString& data) {
        return edited(scene, " d=.[-0-9A-Z. ]*.(?=[^>]*data-carom-order)", " d='" + data + "'");
    }
    static Scene rail() {
        return levelWith(
            "'materials': {'felt': {'bounce': 0.4, 'color': '#00AA00'}, 'steel': {'color': '#0000ff'}},"
            "'walls': [{'points': [[0, 0], [90, 0]], 'material': 'felt'}]");
    }
    /// Its right side is of rubber, with a kick.
    static Scene crate() {
        return levelWith(
            "'materials': {'rubber': {'color': '#ff0000'}}, 'walls': [{'points': [[0, 0], [2000, 0], [2000, 60], [0, "
            "60]],"
            "'closed': true, 'pieces': {'1': {'material': 'rubber', 'kick': 5}}}]");
    }

private Q_SLOTS:
    void takesPivotAndPiecesAlong_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QPointF>("pivot");
        QTest::addColumn<double>("swing");
        QTest::addColumn<QPointF>("tip");
        const auto row = [](const char* name, const char* data, QPointF pivot, double swing, QPointF tip) {
            QTest::newRow(name) << data << pivot << swing << tip;
        };
        row("moved", "m130,130 80,5 a5,5 0 0 1 0,10 l-80,5 a10,10 0 0 1 0,-20z", {130, 140}, -50, {215, 140});
        row("turned", "M10,0 5,80 A5,5 0 0 1 -5,80 L-10,0 A10,10 0 0 1 10,0z", {0, 0}, -50, {0, 85});
        row("mirrored", "M300,90 220,95 A5,5 0 0 0 220,105 L300,110 A10,10 0 0 0 300,90Z", {300, 100}, 50, {215, 100});
        row("scaled", "M0,-20 160,-10 A10,10 0 0 1 160,10 L0,20 A20,20 0 0 1 0,-20z", {0, 0}, -50, {170, 0});
        row("node added and moved", "M110,90 150,70 190,95 A5,5 0 0 1 190,105 L110,110 A10,10 0 0 1 110,90z",
            {110, 100}, -50, {195, 100});
    }

    void takesPivotAndPiecesAlong() {
        QFETCH(QString, data);
        QFETCH(QPointF, pivot);
        QFETCH(double, swing);
        QFETCH(QPointF, tip);
        const Wall wall = redrawn(flipperLevel(), data).walls[0];
        VERIFY_CLOSE(wall.motion.value_or(Motion()).pivot, (Vec2{pivot.x(), pivot.y()}), 1e-9);
        QCOMPARE(wall.motion.value_or(Motion()).angle, swing);
        VERIFY_CLOSE(middleOfOwnPiece(wall), (Vec2{tip.x(), tip.y()}), 1e-9);
    }

    void stretchesATrackAndPiecesWithTheirGroup() {
        const Scene level = levelWith(
            "'walls': [{'points': [[0, 0], [10, 0], [10, 6]], 'pieces': {'1': {'bounce': 2}},"
            "'motion': {'kind': 'shuttle', 'offset': [3, 1], 'speed': 5}}]");
        const Wall wall = edited(level, "<g>", "<g transform='scale(-2 3)'>").walls[0];
        QCOMPARE(wall.motion.value_or(Motion()).offset, (Vec2{-6, 3}));
        QCOMPARE(middleOfOwnPiece(wall), (Vec2{-20, 9}));
    }

    void keepsTheOneWaySideInAMirror() {
        const Scene gate = levelWith("'walls': [{'points': [[0, 100], [100, 120]], 'oneWay': true}]");
        // It still runs from left to right, so its left is still up.
        QCOMPARE(redrawn(gate, "M 100,100 0,120").walls[0].outline, (Outline{{{{0, 120}}, {{100, 100}}}}));
        // Turned upside down, a level one has the same points, and stops what comes from below.
        const Scene shelf = levelWith("'walls': [{'points': [[0, 0], [9, 0]], 'oneWay': true}]");
        QCOMPARE(edited(shelf, "<g>", "<g transform='scale(1 -1)'>").walls[0].outline, (Outline{{{{9, 0}}, {{0, 0}}}}));
    }

    void turnsABallAndKeepsItRound() {
        const Scene level = levelWith("'balls': [{'position': [50, 50], 'radius': 8, 'velocity': [10, 0]}]");
        QVERIFY(svgText(level).find("<circle") == std::string::npos);
        const Ball ball = redrawn(level, "m0,8 a8,8 0 0 1 -8,-8 8,8 0 0 1 8,-8 8,8 0 0 1 8,8 8,8 0 0 1 -8,8z").balls[0];
        QCOMPARE(ball.position, Vec2());
        QCOMPARE(ball.radius, 8);
        VERIFY_CLOSE(ball.velocity, (Vec2{0, 10}), 1e-12);
    }

    void takesTheStrokeAsItIsShown() {
        QCOMPARE(edited(rail(), "#00AA00\"", "blue\"").walls[0].surface.material, "steel");
        const Scene red = edited(rail(), "#00AA00\"", "red\"");
        QCOMPARE(red.walls[0].surface.material, "#ff0000");
        QCOMPARE(red.coefficients(red.walls[0].surface).bounce, 0.4);
        QCOMPARE(edited(rail(), "stroke-width=\"1\"", "stroke-width='6'").walls[0].thickness, 6);
        QCOMPARE(edited(rail(), "M 0 0 L 90 0(.*)width=\"1\"", "M 0 0 H 270\\1width='3'").walls[0].thickness, 0);
        const Wall bat = edited(flipperLevel(), "stroke=\"#00aa00\"", "stroke='red'").walls[0];
        QCOMPARE(bat.pieces.at(1).material, "#ff0000");
    }

    void leavesTheIdWithTheOriginal() {
        const Scene level =
            levelWith("'zones': [{'id': 7, 'name': 'cup', 'kind': 'goal', 'center': [0, 0], 'radius': 5}]");
        const auto placeOfOriginal = [&level](const QString& first, const QString& second) {
            const Scene scene = edited(level, "<path(.*) id=.carom-7. inkscape:label=.cup.(.*)",
                                       "<path " + first + "\\1\\2<path " + second + "\\1\\2");
            const Zone* zone = scene.zones.find(7);
            return zone != nullptr && scene.zones.size() == 2 ? zone->outline.bounds().center().x : infinity;
        };
        QCOMPARE(placeOfOriginal("id='carom-7-3'", "id='carom-7' transform='translate(80)'"), 80);
        QCOMPARE(placeOfOriginal("inkscape:label='cup copy'", "transform='translate(80)'"), 80);
        QCOMPARE(placeOfOriginal("transform='translate(80)'", ""), 0);
        const Scene cloned = edited(level, "<path", "<use href='#carom-7' x='80'/><path");
        QCOMPARE(cloned.zones.positionOf(7), 1U);
    }

    void makesAWallOfAPiecesStrokeThatLeft() {
        const QString stroke = "<path d=.M 2000 0 L 2000 60.(.*)";
        for (const bool isCopied : {true, false}) {
            const Scene scene =
                edited(crate(), "(" + stroke + ")", QString(isCopied ? "\\1" : "") + "<path d='M500 0V60'\\2");
            QCOMPARE(scene.walls.size(), 2U);
            QCOMPARE(scene.walls[0].pieces.size(), isCopied ? 1U : 0U);
            QCOMPARE(scene.walls[1].outline, (Outline{{{{500, 0}}, {{500, 60}}}}));
            QCOMPARE(scene.walls[1].surface, (Surface{.material = "rubber", .kick = 5}));
            QCOMPARE(scene.walls[1].thickness, 0);
        }
        QVERIFY(edited(crate(), stroke, "").walls[0].pieces.empty());
        const Scene across = edited(crate(), stroke, "<path d='M0 0V60'\\1");
        QCOMPARE(across.walls.size(), 1U);
        QCOMPARE(middleOfOwnPiece(across.walls[0]), (Vec2{0, 30}));
    }

    void keepsPiecesThatAreUngroupedAndMovedWithTheirWall() {
        std::string text = withEdit(svgText(crate()), "<g>(\\s*<path.*)", "<g>\\1</g><g>");
        QCOMPARE(sceneText(parseSvg(text, "art.svg").scene), sceneText(crate()));
        text = withEdit(withEdit(text, "M 0 0 L[^Z]*Z", "m5,5h2000v60H5z"), "M 2000 0 L 2000 60", "m2005,5v60");
        const Scene scene = parseSvg(text, "art.svg").scene;
        QCOMPARE(scene.walls.size(), 1U);
        QCOMPARE(middleOfOwnPiece(scene.walls[0]), (Vec2{2005, 35}));
    }

    void aimsALauncherAlongItsLine() {
        const Scene level = levelWith("'launchers': [{'position': [50, 20], 'angle': [-10, 10], 'speed': 5}]");
        const auto withLine = [&level](const QString& data) { return edited(level, "M 50 20 L 58 20", data); };
        QCOMPARE(withLine("m54,16v8").launchers[0].angle, (Range{80, 100}));
        QCOMPARE(withLine("M50,12V20").launchers[0].angle, (Range{-100, -80}));
        QCOMPARE(sceneText(withLine("m50,20 8,0.0001")), sceneText(level));
        QCOMPARE(withLine("M150,12V20").walls.size(), 1U);
        const Scene turned = edited(level, "<g>", "<g transform='rotate(90)'>");
        QCOMPARE(turned.launchers[0].angle, (Range{80, 100}));
        QVERIFY(turned.walls.empty());
    }

    void stretchesAThickWallAsItsStroke() {
        const Scene level = levelWith("'walls': [{'points': [[0, 0], [9, 0]], 'thickness': 4}]");
        VERIFY_CLOSE(edited(level, "<path", "<path transform='scale(9 1)'").walls[0].thickness, 4, 1e-12);
    }

    void keepsLayersInPlainSvg() {
        const Scene level = levelWith(
            "'layers': [{'name': 'Deck', 'locked': true}, {'name': 'Spare', 'hidden': true}], 'walls': ["
            "{'points': [[0, 0], [9, 0]], 'layer': 'Deck'}, {'points': [[0, 5], [9, 5]], 'layer': 'Spare'}]");
        QCOMPARE(sceneText(edited(level, " (inkscape|sodipodi):\\w+=\"[^\"]*\"", "")), sceneText(level));
    }

    void readsACircleElementWithMarks() {
        const Scene scene = drawingOf("<circle cx='5' cy='6' r='7' fill='#2f7de1' data-carom-ball='" +
                                      doubleQuoted("{'radius': 7, 'mass': 3}") + "'/>")
                                .scene;
        QCOMPARE(scene.balls[0], (Ball{{1}, {5, 6}, {}, 7, 3}));
    }
};

CAROM_TEST(SvgEditingTest);

}  // namespace carom::test

#include "svg_editing_test.moc"
