#include <array>
#include <set>

#include <QTest>

#include "app/canvas/wall_bodies.h"
#include "app/document/examples.h"
#include "core/scene/materials.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"
#include "tests/support/small_pinball.h"

namespace carom::test {

class WallLooksTest : public QObject {
    Q_OBJECT

    using Triple = std::array<double, 3>;
    using Matrix = std::array<Triple, 3>;

    /// On linear RGB: normal sight, then protanopia, deuteranopia and tritanopia as simulated by Machado, Oliveira and
    /// Fernandes (2009) at a severity of 1.
    static constexpr std::array<Matrix, 4> sights{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
         {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
         {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};

    static Triple times(const Matrix& matrix, const Triple& v) {
        Triple result{};
        std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
            return std::max(row[0] * v[0] + row[1] * v[1] + row[2] * v[2], 0.0);
        });
        return result;
    }

    static Triple labOf(const QColor& color, const Matrix& sight) {
        constexpr Matrix toXyz{{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        const auto f = [](double t) { return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116; };
        Triple seen = times(sight, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())});
        std::ranges::transform(seen, seen.begin(), [](double c) { return std::min(c, 1.0); });
        const Triple xyz = times(toXyz, seen);
        return {116 * f(xyz[1]) - 16, 500 * (f(xyz[0] / 0.95047) - f(xyz[1])), 200 * (f(xyz[1]) - f(xyz[2] / 1.08883))};
    }

    /// The least CIE76 distance between two materials as the canvas shows them, over both themes and all sights.
    static double leastDistance(const Scene& scene, const std::set<std::string>& names) {
        double least = infinity;
        for (const bool dark : {false, true}) {
            const Theme theme = Theme::of(fusionPalette(dark));
            for (const Matrix& sight : sights) {
                std::vector<Triple> seen;
                for (const std::string& name : names) {
                    const Triple lab = labOf(theme.legible(surfaceColor(scene, {.material = name})), sight);
                    for (const Triple& other : seen) {
                        least = std::min(least, std::hypot(lab[0] - other[0], lab[1] - other[1], lab[2] - other[2]));
                    }
                    seen.push_back(lab);
                }
            }
        }
        return least;
    }

    static std::set<std::string> namesOf(const Scene& scene) {
        // A wall may have none.
        std::set<std::string> names{""};
        for (const Material& material : scene.materials) {
            names.insert(material.name);
        }
        return names;
    }

    static QRgb pixelAt(CanvasRig& rig, Vec2 point) {
        rig.view.setGridVisible(false);
        const QImage image = rig.view.viewport()->grab().toImage();
        return image.pixel((rig.view.toViewport(point) * image.devicePixelRatio()).toPoint());
    }

    static bool isInked(CanvasRig& rig, Vec2 point) {
        return pixelAt(rig, point) != rig.view.state().theme.background.rgb();
    }

private Q_SLOTS:
    void theMeasureSeesWhatTheColourBlindConfuse() {
        QVERIFY(std::abs(labOf(Qt::red, sights[0])[1] - 80.1) < 0.1);
        Scene scene;
        scene.materials = {{.name = "orange", .color = "#c8914f"}, {.name = "green", .color = "#74b649"}};
        QVERIFY(leastDistance(scene, namesOf(scene)) < 5);
    }

    void materialsDifferToEveryEye() {
        QVERIFY(leastDistance(newScene(), namesOf(newScene())) > 20);
        for (const Example& example : examples()) {
            const Scene scene = loadExample(example.name).scene;
            std::set<std::string> ofWalls;
            std::set<std::string> ofBalls;
            for (const Wall& wall : scene.walls) {
                forEachSurface(wall, [&](const Surface& surface) { ofWalls.insert(surface.material); });
            }
            for (const Ball& ball : scene.balls) {
                ofBalls.insert(ball.surface.material);
            }
            const double least = std::min(leastDistance(scene, ofWalls), leastDistance(scene, ofBalls));
            QVERIFY2(least > 20, qPrintable(example.name + ": " + QString::number(least)));
        }
    }

    void automaticColoursDifferToo() {
        for (Scene scene : {Scene(), newScene()}) {
            while (scene.materials.size() < 12) {
                // Some as the Materials panel adds them, and some as a file may leave them.
                const bool isNamed = scene.materials.size() % 2 == 0;
                scene.materials.push_back({.name = std::to_string(scene.materials.size()),
                                           .color = isNamed ? unusedMaterialColor(scene).name().toStdString() : ""});
            }
            QVERIFY(leastDistance(scene, namesOf(scene)) > 16);
        }
    }

    void thingsAreFilledAndRoomsAreNot() {
        CanvasRig rig(smallPinball());
        // The flippers, slingshots, bumpers and posts, but not the cabinet.
        QCOMPARE(solidWalls(rig.view.state()).ids(), (std::vector<Id>{4, 6, 12, 14, 24, 25, 26, 27, 28}));
        rig.document.reset(sceneOfWalls({Outline::rectangle({{0, 0}, {500, 400}})}));
        QVERIFY(solidWalls(rig.view.state()).empty());
    }

    void aBodyFollowsItsWallAndGivesWayToABall() {
        CanvasRig rig(sceneOfWalls({Outline::rectangle({{0, 0}, {700, 500}}), Outline::ring({200, 200}, 80)}));
        QVERIFY(isInked(rig, {200, 240}) && !isInked(rig, {500, 240}));
        rig.user.press({200, 120});
        rig.user.move({500, 120});
        QVERIFY(!isInked(rig, {200, 240}) && isInked(rig, {500, 240}));
        rig.user.release({500, 120});
        Scene scene = rig.scene();
        Ball ball;
        ball.position = {500, 170};
        scene.add(ball);
        rig.document.apply("Ball", scene);
        QVERIFY(!isInked(rig, {500, 240}));
    }

    void theRimEndsAtTheTrueEdge() {
        Scene scene = sceneOfWalls({chain({{-10, 0}, {10, 0}})});
        scene.materials = {{.name = "red", .color = "#c02020"}};
        scene.walls.edit(1).thickness = 2;
        scene.walls.edit(1).surface.material = "red";
        CanvasRig rig(scene);
        rig.view.setZoom(100, rig.view.toViewport({}));
        const QRgb red = rig.view.state().theme.legible(0xc02020).rgb();
        QCOMPARE(pixelAt(rig, {1, 0.98}), red);
        QVERIFY(isInked(rig, {1, 0.99}) && pixelAt(rig, {1, 0.99}) != red);
        QVERIFY(!isInked(rig, {1, 1}));
    }

    void aThickBrickIsOneColourThroughout() {
        Scene scene = sceneOfWalls({Outline::rectangle({{100, 100}, {160, 110}})});
        scene.materials = {{.name = "red", .color = "#c02020"}};
        scene.walls.edit(1).thickness = 10;
        scene.walls.edit(1).hits = 1;
        scene.walls.edit(1).surface.material = "red";
        CanvasRig rig(scene);
        for (const double y : {100, 104, 105, 110}) {
            QCOMPARE(pixelAt(rig, {112, y}), rig.view.state().theme.legible(0xc02020).rgb());
        }
    }
};

CAROM_TEST(WallLooksTest);

}  // namespace carom::test

#include "wall_looks_test.moc"
