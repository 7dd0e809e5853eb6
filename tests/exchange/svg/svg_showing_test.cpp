#include <numbers>

#include <QTest>

#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

/// The walls are what a browser shows.
class SvgShowingTest : public QObject {
    Q_OBJECT

    static std::string tile(const std::string& id, const std::string& more = {}) {
        return "<rect id='" + id + "' x='10' y='10' width='20' height='20' " + more + "/>";
    }
    static QString layersOf(const Scene& scene) { return spacedNamesOf(scene.layers); }

private Q_SLOTS:
    void makesWallsOfWhatShows_data() {
        using std::numbers::pi;
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("walls");
        QTest::addColumn<double>("length");
        const auto row = [](const char* name, const QString& body, int walls, double length) {
            QTest::newRow(name) << body << walls << length;
        };
        const QString frame = "<clipPath id='c'><rect width='50' height='50'/></clipPath><g clip-path='url(#c)'>%1</g>";
        const QString pen = "<g fill='none' stroke='red'>%1</g>";
        row("outside a clip", frame.arg("<rect x='60' width='9' height='9'/>"), 0, 0);
        row("touching a clip", frame.arg("<rect x='50' width='9' height='9'/>"), 0, 0);
        row("as large as a clip", frame.arg("<rect width='50' height='50'/>"), 1, 200);
        row("around a clip", frame.arg("<circle r='500'/>"), 1, 200);
        row("along a clip", frame.arg("<rect x='40' width='30' height='20'/>"), 1, 60);
        row("quarter disc", frame.arg("<circle r='10'/>"), 1, 20 + 5 * pi);
        row("quarter ring", frame.arg(pen.arg("<circle cx='50' cy='50' r='10'/>")), 1, 5 * pi);
        row("lens", "<clipPath id='c'><circle cx='9' r='9'/></clipPath><circle r='9' clip-path='url(#c)'/>", 1,
            12 * pi);
        row("clip of the box",
            "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath>"
            "<g clip-path='url(#c)'><rect x='70' width='40' height='10'/></g>",
            1, 60);
        row("hole in a mask",
            "<mask id='m'><rect width='99' height='99' fill='white'/><circle cx='20' cy='20' r='5'/></mask>"
            "<rect x='10' y='10' width='20' height='20' mask='url(#m)'/>",
            2, 80 + 10 * pi);
        row("viewport", pen.arg("<svg x='5' width='30' height='30'><path d='M-9 9H99'/></svg>"), 1, 30);
        row("dashes", pen.arg("<path d='M0 0H50V50' stroke-dasharray='30 10'/>"), 3, 80);
        row("shifted dashes", pen.arg("<path d='M0 0H100' stroke-dasharray='40' stroke-dashoffset='30'/>"), 2, 50);
        row("stretched dashes", pen.arg("<path d='M0 0H25' stroke-dasharray='10' transform='scale(4 1)'/>"), 2, 60);
        row("share of a ring", pen.arg("<circle r='8' pathLength='100' stroke-dasharray='25 75'/>"), 1, 4 * pi);
        row("caps close the gaps", pen.arg("<path d='M0 0H90' stroke-dasharray='5 1' stroke-linecap='square'/>"), 1,
            90);
        row("dots", pen.arg("<path d='M0 0H25' stroke-dasharray='0 10' stroke-linecap='round'/>"), 3, 3 * pi);
        row("dot", pen.arg("<path d='M5 5h0M9 9zM1 1' stroke-width='12' stroke-linecap='round'/>"), 2, 24 * pi);
        row("dot without caps", pen.arg("<path d='M5 5h0'/>"), 0, 0);
        row("fill without area", "<path d='M0 0L5 5 9 9'/><line x2='9'/>", 0, 0);
        row("buried subpath", "<path d='M0 0H90V90H0z M9 9H20V20H9z'/>", 1, 360);
        row("hole", "<path d='M0 0H90V90H0z M10 10V20H20V10z'/>", 2, 400);
        row("even-odd hole", "<path fill-rule='evenodd' d='M0 0H90V90H0z M10 10H20V20H10z'/>", 2, 400);
        row("stroked subpath", "<path stroke='red' d='M0 0H90V90H0z M10 10H20V20H10z'/>", 2, 400);
        row("overlapping subpaths", "<path d='M0 0H20V20H0z M10 10H30V30H10z M50 0h5v5h-5z'/>", 2, 140);
        row("outline over a fill", "<rect width='9' height='9'/>" + pen.arg("<path d='M9 9V0H0V9z'/>"), 1, 36);
        row("outline under a fill", pen.arg("<circle r='5'/>") + "<circle r='5'/>", 1, 10 * pi);
        row("other outline", "<circle r='5'/>" + pen.arg("<path d='M-5-5H5V5H-5z'/>"), 2, 40 + 10 * pi);
        row("calc", "<circle r='calc((1px + 2px) * 3 - 8px / 2)'/>", 1, 10 * pi);
        row("variables", "<g style='--a:var(--b, 4px)'><circle style='r:var(--a)'/></g>", 1, 8 * pi);
        row("endless variables", "<circle r='2' style='--a:var(--a)var(--a);r:var(--a)'/>", 1, 4 * pi);
    }

    void makesWallsOfWhatShows() {
        QFETCH(QString, body);
        QFETCH(int, walls);
        QFETCH(double, length);
        const Scene scene = drawingOf(body.toStdString()).scene;
        QCOMPARE(static_cast<int>(scene.walls.size()), walls);
        VERIFY_CLOSE(lengthOfWalls(scene), length, 1e-6);
    }

    void givesAWideStrokeItsThickness() {
        const Scene scene =
            drawingOf("<g stroke='red'><path d='M0 0H9' stroke-width='2'/><path d='M0 5H9' stroke-width='8'/></g>", {3})
                .scene;
        QCOMPARE(scene.walls[0].thickness, 0);
        QCOMPARE(scene.walls[1].thickness, 24);
    }

    void endsAThickWallWhereItsStrokeEnds() {
        const auto extents = [](const std::string& body) {
            std::vector<Box> boxes;
            const Scene scene = drawingOf("<g fill='none' stroke='red' stroke-width='16'>" + body + "</g>").scene;
            for (const Wall& wall : scene.walls) {
                boxes.push_back(wall.outline.bounds().widened(wall.thickness / 2));
            }
            return boxes;
        };
        using Boxes = std::vector<Box>;
        QCOMPARE(extents("<path d='M0 0H64'/>"), (Boxes{{{0, -8}, {64, 8}}}));
        QCOMPARE(extents("<path d='M0 0H4'/>"), (Boxes{{{0, -8}, {4, 8}}}));
        QCOMPARE(extents("<path d='M0 0H64' stroke-linecap='round'/>"), (Boxes{{{-8, -8}, {72, 8}}}));
        QCOMPARE(extents("<path d='M0 0H64' stroke-dasharray='32 8'/>"),
                 (Boxes{{{0, -8}, {32, 8}}, {{40, -8}, {64, 8}}}));
        QCOMPARE(extents("<path d='M0 0H32'/><path d='M32 0H64'/>"), (Boxes{{{0, -8}, {40, 8}}, {{24, -8}, {64, 8}}}));
        QCOMPARE(extents("<path d='M0 0H8' transform='scale(8 1)'/>"), (Boxes{{{0, -8}, {64, 8}}}));
        QCOMPARE(extents("<path d='M0 0H64' transform='scale(1 2)' stroke-linecap='round'/>"),
                 (Boxes{{{-8, -16}, {72, 16}}}));
        QCOMPARE(extents("<path d='M0 0H32V64' transform='scale(2 1)'/>"),
                 (Boxes{{{0, -8}, {72, 64}}, {{48, 0}, {80, 64}}}));
    }

    void givesAFillTheThicknessOfItsOutline() {
        const Scene scene =
            drawingOf(tile("a", "fill='none' stroke='blue' stroke-width='6'") + tile("b", "fill='red'")).scene;
        QCOMPARE(scene.walls.size(), 1U);
        QCOMPARE(scene.walls[0].thickness, 6);
        QCOMPARE(scene.walls[0].surface.material, "#ff0000");
    }

    void findsTheColor() {
        for (const std::string& shape :
             {tile("a", "fill='#f00' style='fill:nonsense'"), tile("a", "style='fill:red;fill:oklch(63% 0.26 29)'"),
              tile("a", "fill='color(srgb 1 0 0)'"), tile("a", "fill='var(--none, red)'"),
              std::string("<path d='M0 50H100' stroke='red'/>")}) {
            QCOMPARE(drawingOf("<g fill='blue'>" + shape + "</g>").scene.materials.at(0).color, "#ff0000");
        }
        // Both spaces have the same white and the same curve, so they agree on greys.
        QCOMPARE(drawingOf(tile("a", "fill='color(display-p3 .4 .4 .4)'")).scene.materials.at(0).color, "#666666");
        QCOMPARE(drawingOf("<g fill='none'>" + tile("a", "fill='lab(50 9 9)'") + "</g>").scene.walls.size(), 1U);
    }

    void followsTransformProperties() {
        const auto boxOf = [](const std::string& more) {
            return drawingOf(tile("a", more)).scene.walls[0].outline.bounds();
        };
        QCOMPARE(boxOf("style='scale:2;rotate:90deg;translate:100px 5px'"), (Box{{40, 25}, {80, 65}}));
        QCOMPARE(boxOf("transform='translate(50)' style='transform:sideways'"), (Box{{60, 10}, {80, 30}}));
        const Scene scene = parseSvg("<svg font-size='10'><circle font-size='3' r='2rem'/></svg>", "a.svg").scene;
        QCOMPARE(scene.walls[0].outline, Outline::ring({}, 20));
    }

    void followsSelectors_data() {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("left");
        for (const auto& [selector, left] : {std::pair{"#\\31 st", "b c"},
                                             {"[id^='1']", "b c"},
                                             {"rect[data-x]", "1st c"},
                                             {"g :first-child", "b c"},
                                             {"g > :last-child", "1st b"},
                                             {"rect:nth-child(2n+1)", "b"},
                                             {"rect:nth-child(-n+2)", "c"},
                                             {"rect:not(#b)", "b"},
                                             {"#b + rect", "1st b"},
                                             {"rect ~ rect", "1st"},
                                             {"rect:hover", "1st b c"}}) {
            QTest::newRow(selector) << selector << left;
        }
    }

    void followsSelectors() {
        QFETCH(QString, selector);
        QFETCH(QString, left);
        const std::string tiles = "<g>" + tile("1st") + tile("b", "data-x=''") + tile("c") + "</g>";
        QCOMPARE(wallNamesOf(drawingOf("<style>" + selector.toStdString() + "{display:none}</style>" + tiles).scene),
                 left);
    }

    void appliesOnlyWhatAScreenDoes() {
        const Imported read = parseSvg(
            "<?xml-stylesheet href='look.css'?><svg><style media='print'>#a{display:none}</style>"
            "<style>@media print, screen{#b{display:none}} #c{display:none}</style>" +
                tile("a") + tile("b") + tile("c") + "</svg>",
            "a.svg");
        QCOMPARE(wallNamesOf(read.scene), "a");
        QVERIFY(listsReason(read, "another file"));
    }

    void readsEscapedNames() {
        const std::string body = "<defs>" + tile("tür") + "</defs><use id='a_x0020_b_x2B_' href='#t%C3%BCr'/>";
        QCOMPARE(wallNamesOf(drawingOf(body).scene), "a b+");
    }

    void findsLayers() {
        const std::string two = "<g id='_1' data-name='1'>" + tile("a") + "</g><g id='pegs'>" + tile("b") + "</g>";
        QCOMPARE(layersOf(drawingOf(two).scene), "1 pegs");
        QCOMPARE(layersOf(drawingOf("<defs/><g><g id='g7'>" + two + "</g></g>").scene), "1 pegs");
        QCOMPARE(layersOf(drawingOf("<g>" + two + "</g>" + tile("c")).scene), "");
        const std::string space = std::string("http:/") + "/www.inkscape.org/namespaces/inkscape";
        QCOMPARE(
            layersOf(drawingOf("<g xmlns:n='" + space + "' n:groupmode='layer' n:label='Deck'>" + two + "</g>").scene),
            "Deck");
    }
};

CAROM_TEST(SvgShowingTest);

}  // namespace carom::test

#include "svg_showing_test.moc"
