#include <algorithm>
#include <array>

#include <QPainter>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/stroke_batch.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class CanvasViewTest : public QObject {
    Q_OBJECT

    static QImage picture(CanvasRig& rig) { return rig.view.viewport()->grab().toImage(); }

    static QColor colorAt(CanvasRig& rig, Vec2 point) {
        const QImage image = picture(rig);
        return image.pixelColor((rig.view.toViewport(point) * image.devicePixelRatio()).toPoint());
    }

    /// Antialiasing differs a little where a line is cut, but a missing or stale wall differs by far more.
    static int differingPixels(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x) {
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
            }
        }
        return count;
    }

private Q_SLOTS:
    void zoomsAtTheCursorWithoutDrift() {
        CanvasRig rig;
        const Vec2 point{123.4, 321.7};
        const QPointF pixel = rig.view.toViewport(point);
        for (int i = 0; i < 40; ++i) {
            rig.user.wheel(rig.view.toScene(pixel), 1);
        }
        QCOMPARE(rig.view.zoom(), 1024.0);
        QVERIFY(QLineF(rig.view.toViewport(point), pixel).length() < 1e-6);
        QVERIFY(QLineF(rig.view.viewportTransform().map(QPointF(point.x, point.y)), pixel).length() < 1e-6);
    }

    void reportsWhatComesUnderAStillCursor() {
        CanvasRig rig;
        rig.user.move({100, 100});
        Vec2 reported;
        connect(&rig.view, &CanvasView::cursorMoved, this, [&](Vec2 at) { reported = at; });
        rig.view.panBy({30, 0});
        QVERIFY(reported == (Vec2{70, 100}));
    }

    void spacePansWhenHeldAndSignalsWhenTapped() {
        CanvasRig rig;
        const QSignalSpy taps(&rig.view, &CanvasView::spaceTapped);
        QTest::keyPress(&rig.view, Qt::Key_Space);
        rig.user.drag({100, 100}, {150, 120});
        QTest::keyRelease(&rig.view, Qt::Key_Space);
        QCOMPARE(rig.view.toViewport({}), QPointF(90, 60));
        QCOMPARE(taps.size(), 0);
        rig.user.key(Qt::Key_Space);
        QCOMPARE(taps.size(), 1);
    }

    void fitsALevelFarFromTheOrigin() {
        CanvasRig rig(sceneOfWalls({Outline::ring({900'000, -900'000}, 2)}));
        rig.view.zoomToFit();
        QCOMPARE(rig.view.zoom(), (600 - 2 * 40) / 4.0);
        QVERIFY(QLineF(rig.view.toViewport({900'000, -900'000}), {400, 300}).length() < 1);
    }

    void shrinkingKeepsAWholeSceneInViewButLeavesACloseUp() {
        CanvasRig rig(sceneOfWalls({chain({{0, 0}, {500, 500}})}));
        rig.view.resize(800, 300);
        QVERIFY(rig.view.state().camera.visible().contains(carom::Box{{0, 0}, {500, 500}}));
        rig.view.setZoom(4, {});
        rig.view.resize(800, 200);
        QCOMPARE(rig.view.zoom(), 4.0);
    }

    void aWallWithoutAMaterialHasTheTextColour() {
        for (const QColor window : {Qt::white, Qt::black}) {
            const Theme theme = Theme::of(QPalette(window));
            QCOMPARE(theme.legible(surfaceColor({}, {})), theme.foreground);
        }
    }

    void paintsEachPieceInItsColourAndThickness() {
        Scene scene = sceneOfWalls({{.nodes = {{{100, 300}}, {{300, 300}, 1}, {{500, 300}}}}});
        scene.materials = {{.name = "red", .color = "#c02020"}, {.name = "blue", .color = "#2040c0"}};
        Wall& wall = scene.walls.edit(1);
        wall.thickness = 20;
        wall.surface.material = "red";
        wall.pieces[1].material = "blue";
        CanvasRig rig(scene);
        rig.view.setGridVisible(false);
        const Theme& theme = rig.view.state().theme;
        QCOMPARE(colorAt(rig, {200, 307}).rgb(), theme.legible(0xc02020).rgb());
        QCOMPARE(colorAt(rig, {200, 313}).rgb(), theme.background.rgb());
        QCOMPARE(colorAt(rig, {400, 200}).rgb(), theme.legible(0x2040c0).rgb());
        QCOMPARE(colorAt(rig, {400, 300}).rgb(), theme.background.rgb());
        QCOMPARE(surfaceColor(scene, {.material = "red", .bounce = 0.5}), QColor(0xc02020));
        QCOMPARE(surfaceColor(scene, {.friction = 0.5}), surfaceColor(scene, {}));
    }

    void aHugeCircleIsInPlaceAtAHighZoom() {
        CanvasRig rig(sceneOfWalls({Outline::ring({0, 0}, 500'000)}));
        const Vec2 onRim{300'000, 400'000};
        rig.view.setGridVisible(false);
        rig.view.showRegion(carom::Box::around(onRim, 0.1));
        const QRgb background = rig.view.state().theme.background.rgb();
        QVERIFY(colorAt(rig, onRim).rgb() != background);
        QCOMPARE(colorAt(rig, onRim + Vec2{0.002, 0.002}).rgb(), background);
    }

    void showsAFlyingPointAndItsGhostUntilItFades() {
        CanvasRig rig;
        rig.view.setGridVisible(false);
        const QRgb background = rig.view.state().theme.background.rgb();
        Frame frame;
        frame.started = true;
        frame.balls.emplace_back().position = {300, 300};
        frame.recentImpacts.emplace_back().position = {100, 100};
        rig.view.setFrame(std::make_shared<Frame>(frame));
        QVERIFY(colorAt(rig, {300, 300}).rgb() != background);
        QVERIFY(colorAt(rig, {100, 100}).rgb() != background);
        frame.time = 1;
        rig.view.setFrame(std::make_shared<Frame>(frame));
        QCOMPARE(colorAt(rig, {100, 100}).rgb(), background);
    }

    void theCachedPictureEqualsAFreshOne() {
        CanvasRig rig(sceneOfWalls({chain({{-200, 90}, {300, 100}, {320, 700}}), Outline::ring({500, 300}, 90),
                                    chain({{50, 300}, {200, 400}})}));
        const QImage first = picture(rig);
        rig.user.press({200, 400});
        rig.user.move({450, 200});
        QVERIFY(differingPixels(first, picture(rig)) > 300);
        rig.user.release({450, 200});
        for (const Vec2 to : {Vec2{170, 60}, Vec2{70, 190}}) {
            picture(rig);
            rig.user.drag({100, 100}, to, {}, Qt::MiddleButton);
        }
        picture(rig);
        rig.user.click({600, 500});
        const QImage patched = picture(rig);

        CanvasRig fresh(rig.scene());
        fresh.view.panBy(rig.view.toViewport({}) - fresh.view.toViewport({}));
        QCOMPARE(differingPixels(patched, picture(fresh)), 0);
    }

    void hairlinesShareTheirInkAndStayInTheirImage() {
        QImage whole(12, 12, QImage::Format_ARGB32_Premultiplied);
        whole.fill(Qt::transparent);
        QImage window(whole.scanLine(2) + 2 * sizeof(QRgb), 8, 8, whole.bytesPerLine(), whole.format());
        QPainter painter(&window);
        Hairlines hairlines(painter, {});
        const std::array<double, 3> places{0.25, 3.75, 7.75};
        for (const double place : places) {
            QVERIFY(hairlines.draw({{-3, place}, {11, place}}, qRgb(255, 255, 255)));
            QVERIFY(hairlines.draw({{place, 11}, {place, -3}}, qRgb(255, 255, 255)));
        }
        // A quarter of a pixel from a row's middle, a line gives it three quarters of its ink.
        const std::array alphaOfRow{191, 0, 0, 191, 63, 0, 0, 191};
        for (int y = 0; y < whole.height(); ++y) {
            for (int x = 0; x < whole.width(); ++x) {
                const bool isInside = window.rect().contains(x - 2, y - 2);
                const int alpha = isInside ? std::max(alphaOfRow.at(x - 2), alphaOfRow.at(y - 2)) : 0;
                QCOMPARE(whole.pixel(x, y), qRgba(alpha, alpha, alpha, alpha));
            }
        }
    }

    void anEditOfThousandsOfWallsIsShownAndUndone() {
        Scene scene;
        for (int row = 0; row < 50; ++row) {
            for (int column = 0; column < 50; ++column) {
                Wall wall;
                wall.outline = chain({{10.0 * column, 10.0 * row}, {10.0 * column + 4, 10.0 * row}});
                scene.add(wall);
            }
        }
        CanvasRig rig(scene);
        const QImage first = picture(rig);
        for (Id id = 1; id < scene.nextId(); ++id) {
            scene.walls.edit(id).outline.translate({0, 5});
        }
        rig.document.apply("Move", scene);
        QCOMPARE(rig.view.state().index.bounds().center().y, 250.0);
        QVERIFY(differingPixels(first, picture(rig)) > 2500);
        rig.document.undoStack()->undo();
        QCOMPARE(differingPixels(first, picture(rig)), 0);
    }

    void aDragLiftsOnlyThePiecesThatMove() {
        CanvasRig rig(sceneOfWalls({chain({{0, 0}, {100, 0}, {200, 0}, {300, 0}, {400, 0}})}));
        const auto lifted = [&] {
            std::vector<std::uint32_t> numbers;
            rig.view.state().index.queryLifted(carom::Box::around({}, 1000),
                                               [&](const IndexedPiece& piece) { numbers.push_back(piece.number); });
            return numbers;
        };
        rig.user.key(Qt::Key_O);
        rig.user.press({200, 0});
        rig.user.move({200, 100});
        QCOMPARE(lifted(), (std::vector<std::uint32_t>{1, 2}));
        rig.user.release({200, 100});
        QVERIFY(lifted().empty());
    }
};

CAROM_TEST(CanvasViewTest);

}  // namespace carom::test

#include "canvas_view_test.moc"
