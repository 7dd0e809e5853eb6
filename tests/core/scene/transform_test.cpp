#include "core/scene/transform.h"

#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/arrangement.h"
#include "core/scene/excerpt.h"
#include "tests/support/registry.h"

namespace carom {

class TransformTest : public QObject {
    Q_OBJECT

    static Scene sceneWith(const std::string& members) {
        return parseScene(R"({"format": "carom", "version": 1, )" + members + "}", "test").scene;
    }

    static Scene mapped(const Scene& scene, const Affine& affine) {
        return withTransformed(scene, idsOf(scene), affine).value_or(Scene());
    }

    static void compare(const Scene& scene, const std::string& members) {
        QCOMPARE(QString::fromStdString(sceneText(scene)), QString::fromStdString(sceneText(sceneWith(members))));
    }

private Q_SLOTS:
    void mirrorsEveryKindOfObject() {
        const Scene scene = sceneWith(R"(
            "walls": [{"points": [[0, 0, 0.5], [10, 0], [20, 5]], "oneWay": true, "pieces": {"0": {"bounce": 2}},
                       "motion": {"kind": "flipper", "pivot": [1, 2], "angle": -50, "speed": 9, "control": "left"}},
                      {"center": [5, 5], "radius": 2, "motion": {"kind": "spin", "pivot": [5, 5], "speed": 30}},
                      {"points": [[1, 1, 1], [2, 2]], "motion": {"kind": "shuttle", "offset": [4, 3], "speed": 7}}],
            "balls": [{"position": [3, 4], "velocity": [5, 6], "radius": 8}],
            "zones": [{"kind": "field", "center": [9, 9], "radius": 3, "gravity": [1, 2]}],
            "launchers": [{"position": [7, 8], "angle": [10, 30], "speed": 100}])");
        compare(mapped(scene, Affine::scaling({-1, 1})), R"(
            "walls": [{"points": [[-20, 5], [-10, 0, 0.5], [0, 0]], "oneWay": true, "pieces": {"1": {"bounce": 2}},
                       "motion": {"kind": "flipper", "pivot": [-1, 2], "angle": 50, "speed": 9, "control": "right"}},
                      {"center": [-5, 5], "radius": 2, "motion": {"kind": "spin", "pivot": [-5, 5], "speed": -30}},
                      {"points": [[-1, 1, -1], [-2, 2]], "motion": {"kind": "shuttle", "offset": [-4, 3], "speed": 7}}],
            "balls": [{"position": [-3, 4], "velocity": [-5, 6], "radius": 8}],
            "zones": [{"kind": "field", "center": [-9, 9], "radius": 3, "gravity": [-1, 2]}],
            "launchers": [{"position": [-7, 8], "angle": [150, 170], "speed": 100}])");
        QVERIFY(mapped(mapped(scene, Affine::scaling({-1, 1})), Affine::scaling({-1, 1})) == scene);
    }

    void scalesSizesButNotSpeeds() {
        const Scene scene = sceneWith(R"("walls": [{"center": [1, 0], "radius": 2, "thickness": 3}],
            "balls": [{"position": [3, 4], "velocity": [5, 0], "radius": 8}])");
        compare(mapped(scene, Affine::rotation(90) * Affine::scaling({2, 2})),
                R"("walls": [{"center": [0, 2], "radius": 4, "thickness": 6}],
                   "balls": [{"position": [-8, 6], "velocity": [0, 5], "radius": 16}])");
        QVERIFY(mapped(scene, Affine::rotation(17)).balls[0].radius == 8);
    }

    void stretchesACircleIntoTangentArcs() {
        const Scene scene =
            mapped(sceneWith(R"("walls": [{"center": [0, 0], "radius": 10}])"), Affine::scaling({3, 1}));
        const Outline& outline = scene.walls[0].outline;
        QVERIFY(outline.closed && outline.pieceCount() > 4);
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            const Piece piece = outline.piece(i);
            QVERIFY(std::abs(std::hypot(piece.pointAt(0.4).x / 30, piece.pointAt(0.4).y / 10) - 1) < 2e-3);
            QVERIFY(distance(piece.directionAt(1), outline.piece((i + 1) % outline.pieceCount()).directionAt(0)) <
                    1e-6);
        }
    }

    void keepsAPiecesMaterialWhenArcsMultiply() {
        const Scene scene =
            mapped(sceneWith(R"("walls": [{"points": [[0, 0, 1], [10, 0], [20, 0]], "pieces": {"1": {"bounce": 2}}}])"),
                   Affine::scaling({1, 3}));
        QCOMPARE(scene.walls[0].pieces.size(), 1U);
        QVERIFY((scene.walls[0].outline.piece(scene.walls[0].pieces.begin()->first) == Piece{{10, 0}, {20, 0}}));
    }

    void refusesWhatBreaksALimit() {
        const Scene scene = sceneWith(R"("walls": [{"points": [[0, 0], [10, 0], [10, 10]]}])");
        QVERIFY(!withTransformed(scene, idsOf(scene), Affine::scaling({2e5, 1})));
        QVERIFY(!withTransformed(scene, idsOf(scene), Affine::scaling({0, 1})));
        QVERIFY(!withCopies(scene, idsOf(scene), rowPattern(3, {6e5, 0})));
        QVERIFY(!withCopies(scene, idsOf(scene), rowPattern(700'000, {})));
    }

    void alignsAndDistributes() {
        const Scene scene =
            sceneWith(R"("balls": [{"position": [100, 0], "radius": 1}, {"position": [0, 5], "radius": 4},
                                                   {"position": [10, 9], "radius": 2}])");
        const Scene aligned = withAligned(scene, idsOf(scene), &Vec2::y, 1).value_or(Scene());
        compare(withDistributed(aligned, idsOf(scene), &Vec2::x).value_or(Scene()),
                R"("balls": [{"position": [100, 10], "radius": 1}, {"position": [0, 7], "radius": 4},
                             {"position": [50, 9], "radius": 2}])");
    }

    void laysOutPatterns() {
        const auto images = [](const std::vector<Affine>& placements) {
            std::vector<Vec2> points(placements.size());
            std::ranges::transform(placements, points.begin(), [](const Affine& a) { return a.map({1, 0}); });
            return points;
        };
        QVERIFY((images(gridPattern({2, 3, {10, 7}, true, true})) ==
                 std::vector<Vec2>{{11, 0}, {6, 7}, {1, 14}, {11, 14}}));
        QVERIFY((images(ringPattern({.count = 4})) == std::vector<Vec2>{{0, 1}, {-1, 0}, {0, -1}}));
        QVERIFY((images(ringPattern({.count = 3, .degrees = 180})) == std::vector<Vec2>{{0, 1}, {-1, 0}}));
    }

    void pastingChangesNoMaterialAndAvoidsLockedLayers() {
        const Scene host = sceneWith(R"("materials": {"a": {"bounce": 2}}, "layers": [{"name": "x", "locked": true}])");
        const Scene source = sceneWith(R"("materials": {"a": {"bounce": 3}, "unused": {}}, "layers": [{"name": "y"}],
            "balls": [{"position": [0, 0], "material": "a", "layer": "x"}, {"position": [1, 0], "layer": "y"}])");
        const Scene once = withPasted(host, source, {0, 5}).value_or(SceneWithCopies()).scene;
        compare(once, R"("materials": {"a": {"bounce": 2}, "a 2": {"bounce": 3}},
            "layers": [{"name": "x", "locked": true}, {"name": "y"}],
            "balls": [{"position": [0, 5], "material": "a 2"}, {"position": [1, 5], "layer": "y"}])");
        QCOMPARE(withPasted(once, source, {}).value_or(SceneWithCopies()).scene.materials.size(), 2U);
    }
};

CAROM_TEST(TransformTest);

}  // namespace carom

#include "transform_test.moc"
