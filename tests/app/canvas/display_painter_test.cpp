#include "app/canvas/display_painter.h"

#include <QPainter>
#include <QTest>

#include "core/look/theme.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class DisplayPainterTest : public QObject {
    Q_OBJECT

    static constexpr look::Rgba red = look::Rgba::of(0xff0000);

    static QImage painted(DisplayPainter& painter, const std::vector<look::Sprite>& sprites, double ratio = 1) {
        QImage image(QSize(100, 100) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        QPainter into(&image);
        painter.paint(into, {look::white, sprites});
        into.end();
        return image;
    }

    /// Of the pixels that are not white.
    static QRect inkedPart(const QImage& image) {
        QRect part;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                part |= image.pixelColor(x, y) == Qt::white ? QRect() : QRect(x, y, 1, 1);
            }
        }
        return part;
    }

    static look::Shape redBox(const Box& box) { return {look::Path::of(Outline::rectangle(box)), {red}}; }

    static QColor colorAt(CanvasRig& rig, Vec2 point) {
        return rig.view.viewport()->grab().toImage().pixelColor(rig.view.toViewport(point).toPoint());
    }

private Q_SLOTS:
    void aBitmapIsSharpAtAnyRatioAndPlace() {
        DisplayPainter painter({});
        const auto square = look::Drawing::lasting({redBox({{0, 0}, {20, 20}})});
        for (const double ratio : {1.0, 1.25, 1.5, 2.0, 3.0}) {
            const QImage image = painted(painter, {{square, Affine::translation({10.3, 30.6})}}, ratio);
            const QRect part = inkedPart(image);
            QCOMPARE(part, QRect(qRound(10.3 * ratio), qRound(30.6 * ratio), qRound(20 * ratio), qRound(20 * ratio)));
            QCOMPARE(image.pixelColor(part.topLeft()), QColor(Qt::red));
            QCOMPARE(image.pixelColor(part.bottomRight()), QColor(Qt::red));
        }
    }

    void aKeyIsPaintedOnceForEachScale() {
        DisplayPainter painter({});
        const auto square = look::Drawing::lasting({redBox({{0, 0}, {20, 20}})});
        // An impostor shows whether the bitmap was kept.
        const auto blank = std::make_shared<const look::Drawing>(look::Drawing{{}, square->key, square->bounds});
        painted(painter, {{square}});
        QCOMPARE(inkedPart(painted(painter, {{blank, Affine::translation({5, 5})}})), QRect(5, 5, 20, 20));
        QVERIFY(inkedPart(painted(painter, {{blank, Affine::scaling({2, 2})}})).isEmpty());
    }

    void spritesTurnAndFade() {
        DisplayPainter painter({});
        for (const auto& bar : {look::Drawing::lasting({redBox({{0, 0}, {40, 10}})}),
                                look::Drawing::passing({redBox({{0, 0}, {40, 10}})})}) {
            const QImage image = painted(painter, {{bar, Affine::translation({50, 20}) * Affine::rotation(90), 0.5}});
            QCOMPARE(inkedPart(image), QRect(40, 20, 10, 40));
            QVERIFY(std::abs(image.pixelColor(45, 40).green() - 128) <= 2);
        }
    }

    void aPictureFillsItsClipAndAMissingOneNothing() {
        DisplayPainter painter([](const std::string& name) {
            QImage halves(40, 40, QImage::Format_RGB32);
            halves.fill(Qt::blue);
            QPainter(&halves).fillRect(0, 0, 20, 40, Qt::green);
            return name == "halves.png" ? halves : QImage();
        });
        look::Picture picture{"halves.png", Affine::scaling({100, 100}), look::Path::of(Outline::ring({50, 50}, 40))};
        const QImage image = painted(painter, {{look::Drawing::passing({picture})}});
        QCOMPARE(image.pixelColor(25, 50), QColor(Qt::green));
        QCOMPARE(image.pixelColor(75, 50), QColor(Qt::blue));
        QCOMPARE(image.pixelColor(15, 15), QColor(Qt::white));
        picture.name = "lost.png";
        QVERIFY(inkedPart(painted(painter, {{look::Drawing::passing({picture})}})).isEmpty());
    }

    void wordsShrinkToTheirWidthRoundTheirOrigin() {
        DisplayPainter painter({});
        const look::Words words{
            .text = "HHHHHH", .placement = Affine::translation({50, 50}), .size = 40, .width = 60, .color = red};
        const QRect part = inkedPart(painted(painter, {{look::Drawing::lasting({words})}}));
        QVERIFY(part.width() > 52 && part.width() <= 61);
        QVERIFY((QRectF(part).center() - QPointF(50, 50)).manhattanLength() <= 2);
    }

    void theCanvasShowsTheLookAndEditsInIt() {
        Scene scene = sceneOfWalls({Outline::rectangle({{0, 0}, {600, 400}}), chain({{100, 100}, {300, 100}})});
        scene.walls.edit(2).thickness = 20;
        scene.walls.edit(2).look->fill = "#ff0000";
        scene.stage.theme = Staging::Theme::Paper;
        scene.stage.backdrop = "#0000ff";
        CanvasRig rig(scene);
        const QImage plain = rig.view.viewport()->grab().toImage();
        rig.view.setLookVisible(true);
        QCOMPARE(colorAt(rig, {700, 500}), QColor(Qt::blue));
        QCOMPARE(colorAt(rig, {150, 100}), QColor(Qt::red));
        rig.user.click({150, 100});
        QCOMPARE(colorAt(rig, {150, 100}), rig.view.state().theme.selection);
        rig.user.drag({150, 100}, {150, 300});
        QCOMPARE(colorAt(rig, {150, 306}), QColor(Qt::red));
        QVERIFY(colorAt(rig, {150, 106}) != Qt::red);
        rig.document.undoStack()->undo();
        rig.user.click({700, 500});
        rig.view.setLookVisible(false);
        QCOMPARE(rig.view.viewport()->grab().toImage(), plain);
    }
};

CAROM_TEST(DisplayPainterTest);

}  // namespace carom::test

#include "display_painter_test.moc"
