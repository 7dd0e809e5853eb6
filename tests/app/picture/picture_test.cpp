#include "app/picture/picture.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTest>
#include <QXmlStreamReader>

#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class PictureTest : public QObject {
    Q_OBJECT

    /// The ball meets the floor at (100, 150) after 1 s.
    static Scene floorScene() { return sceneOf({segment({0, 150}, {400, 150})}, {ball({20, 50}, {80, 100})}); }

    /// One pixel to the unit, with nothing behind.
    static PictureOptions unitView() { return {.area = {{0, 0}, {400, 200}}, .size = {400, 0}, .transparent = true}; }

    static bool isInked(const QImage& image, int x, int y) { return image.pixelColor(x, y).alpha() > 100; }

    /// Nothing where the SVG is not well-formed.
    static QStringList textsOf(const QByteArray& svg) {
        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                texts << reader.readElementText();
            }
        }
        return reader.hasError() ? QStringList() : texts;
    }

private Q_SLOTS:
    void theSizeFollowsTheArea() {
        const auto sizeFor = [](QSize wanted) {
            return renderPicture({}, {.area = {{0, 0}, {300, 100}}, .size = wanted}).size();
        };
        QCOMPARE(sizeFor({0, 0}), QSize(1200, 400));
        QCOMPARE(sizeFor({90, 0}), QSize(90, 30));
        QCOMPARE(sizeFor({0, 90}), QSize(270, 90));
        QCOMPARE(sizeFor({50, 70}), QSize(50, 70));
        QCOMPARE(renderPicture({}).size(), QSize(1200, 1200));
    }

    void theWholeLevelLeavesOutHiddenLayers() {
        Scene scene = floorScene();
        Wall far = segment({5000, 0}, {5000, 10});
        far.layer = "notes";
        scene.add(far);
        scene.layers.push_back({.name = "notes", .hidden = true});
        const Box area = PictureLayout::of(scene, {}).area;
        QVERIFY(area.contains(Box{{0, 50}, {400, 150}}) && area.high.x < 500);
    }

    void theUnderlayIsInSceneUnitsAndUnderTheWalls() {
        PictureOptions options = unitView();
        options.size = {2400, 0};
        options.underlay = [](QPainter& painter) { painter.fillRect(QRectF(200, 100, 50, 100), Qt::green); };
        const QImage image = renderPicture(floorScene(), options);
        QCOMPARE(image.pixelColor(1201, 601), QColor(Qt::green));
        QVERIFY(!isInked(image, 1198, 601));
        // Twice the usual size, so the wall's two pixels are four.
        QCOMPARE(image.pixelColor(1300, 901), options.theme.foreground);
        QCOMPARE(image.pixelColor(1300, 903), QColor(Qt::green));
    }

    void pathsPassThroughTheBounceAndEndOnTime() {
        PictureOptions options = unitView();
        options.run = PictureRun::of(Timeline(floorScene()), {.pathSeconds = 1.75});
        const QImage png = renderPicture(floorScene(), options);
        QImage svg(png.size(), png.format());
        svg.fill(Qt::transparent);
        QPainter painter(&svg);
        QSvgRenderer(pictureSvg(floorScene(), options)).render(&painter);
        painter.end();
        for (const QImage& image : {png, svg}) {
            QVERIFY(isInked(image, 80, 125) && isInked(image, 140, 99) && isInked(image, 300, 150));
            QVERIFY(!isInked(image, 172, 59) && !isInked(image, 100, 100));
        }
    }

    void aPathKeepsItsCurve() {
        const Scene scene = sceneOf({}, {ball({0, 0}, {100, -300})}, 300);
        const std::vector<PathPoint> points =
            PictureRun::of(Timeline(scene), {.pathSeconds = 2}).paths.balls.at(0).points;
        QCOMPARE(points.back().time, 2.0);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vec2 middle = mix(points[i - 1].position, points[i].position, 0.5);
            const double time = middle.x / 100;
            QVERIFY(std::abs(middle.y - (150 * time - 300) * time) < 0.25);
        }
    }

    void aBounceKeepsTheWallThatItBreaks() {
        Scene scene = floorScene();
        scene.walls.edit(2).hits = 1;
        PictureOptions options = unitView();
        options.run = PictureRun::of(Timeline(scene), {.impactNumber = 1});
        QVERIFY(isInked(renderPicture(scene, options), 390, 150));
        const QStringList labels = textsOf(pictureSvg(scene, options));
        QVERIFY(labels.contains("normal") && labels.contains("38.7°"));
        options.run = PictureRun::of(Timeline(scene), {.time = 1.5});
        const QImage later = renderPicture(scene, options);
        QVERIFY(!isInked(later, 390, 150) && isInked(later, 140, 100));
    }

    void aCrowdIsVectorsAndItsPathsAreLimited() {
        std::vector<Ball> balls;
        balls.reserve(400);
        for (int i = 0; i < 400; ++i) {
            balls.push_back(ball({1.0 * i, 20}, {0, 10}));
        }
        const Scene scene = sceneOf({segment({0, 150}, {400, 150})}, balls);
        const PictureOptions options{.run = PictureRun::of(Timeline(scene), {.pathSeconds = 0.1})};
        QCOMPARE(options.run.paths.balls.size(), 100U);
        QCOMPARE(options.run.warnings, QStringList("Only the first 100 balls have a path."));
        const QByteArray svg = pictureSvg(scene, options);
        QCOMPARE(svg.count("<circle"), 400);
        QVERIFY(!svg.contains("<image"));
    }

    void namesStayText() {
        Scene scene;
        Zone zone = zoneOf(Zone::Kind::Goal, box(400, 200).outline);
        zone.name = "<b a=\"1\">'&amp;</text>]]>\x01x";
        scene.add(zone);
        QCOMPARE(textsOf(pictureSvg(scene)).join(""), "<b a=\"1\">'&amp;</text>]]> x");
    }
};

CAROM_TEST(PictureTest);

}  // namespace carom::test

#include "picture_test.moc"
