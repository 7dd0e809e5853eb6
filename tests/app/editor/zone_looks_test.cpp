#include <QTest>

#include "app/document/examples.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/app/editor/palette_driver.h"
#include "tests/support/registry.h"

namespace carom::test {

/// What the canvas and the palette make of a part's rules and decks.
class ZoneLooksTest : public QObject {
    Q_OBJECT

    /// Of a patch that is as large as a grid cell, so it holds as much of the grid and of any hatching everywhere.
    static QColor meanColorAt(FloorFixture& f, Vec2 point) {
        CanvasView& canvas = f.window.canvas();
        f.window.document().select({});
        const QRect patch(canvas.toViewport(point).toPoint() - QPoint(4, 4), QSize(8, 8));
        const QImage image = canvas.viewport()->grab(patch).toImage();
        return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    }

    static int gapBetween(const QColor& a, const QColor& b) {
        return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue());
    }

private Q_SLOTS:
    void onlyTheCupHasAFlagInThePalette() {
        FloorFixture f(newScene());
        const PaletteDriver palette(f.window);
        palette.open();
        const auto redPixelsOf = [&](const QString& caption) {
            const QImage icon = palette.list().findItems(caption, Qt::MatchExactly).at(0)->icon().pixmap(48).toImage();
            int count = 0;
            for (int i = 0; i < icon.width() * icon.height(); ++i) {
                const QColor color = icon.pixelColor(i % icon.width(), i / icon.width());
                count += color.alpha() > 200 && color.red() > 2 * color.green() ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(redPixelsOf("Hole"), 0);
        QVERIFY(redPixelsOf("Cup") > 20);
    }

    void eachPairOfPortalsHasItsOwnColour() {
        FloorFixture f(newScene());
        const PaletteDriver palette(f.window);
        palette.open();
        palette.drag("Portals", {200, 100});
        palette.drag("Portals", {200, 300});
        const auto colorOf = [&](std::size_t zone) {
            return meanColorAt(f, f.window.document().scene().zones[zone].outline.bounds().center());
        };
        QVERIFY(gapBetween(colorOf(0), colorOf(1)) < 12 && gapBetween(colorOf(2), colorOf(3)) < 12);
        QVERIFY(gapBetween(colorOf(0), colorOf(2)) > 30);
    }

    void aRampsFloorFollowsItsRails() {
        FloorFixture f(newScene());
        const PaletteDriver palette(f.window);
        palette.open();
        const Vec2 between{200, 245};
        const Vec2 beside{165, 245};
        const std::array bare{meanColorAt(f, between), meanColorAt(f, beside)};
        palette.drag("Ramp", {200, 300});
        QVERIFY(meanColorAt(f, between) != bare[0] && meanColorAt(f, beside) == bare[1]);

        Scene scene = f.window.document().scene();
        const auto rails =
            std::find_if(scene.walls.begin(), scene.walls.end(), [](const Wall& wall) { return wall.name == "Rails"; });
        scene.walls.edit(rails->id).outline.translate(beside - between);
        f.window.document().apply("Move", scene);
        QVERIFY(meanColorAt(f, between) == bare[0] && meanColorAt(f, beside) != bare[1]);
    }
};

CAROM_TEST(ZoneLooksTest);

}  // namespace carom::test

#include "zone_looks_test.moc"
