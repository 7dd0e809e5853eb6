#include <QTest>

#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Exports, changed as Tiled changes them.
class TiledEditingTest : public QObject {
    Q_OBJECT

    static Scene read(const std::string& text) { return parseTiled(text, "m.tmx", {}).scene; }
    static std::string without(const Scene& scene, const QString& names) {
        return withEdit(tmxText(scene), "<property name=\"(" + names + ")\"[^>]*>", "");
    }
    /// Tiled keeps the points' order, and rounds them to six digits.
    static std::string withPointsScaled(const Scene& scene, Vec2 factors) {
        const std::string text = tmxText(scene);
        QString points;
        for (const QString& pair : QString::fromStdString(text).section("points=\"", 1).section('"', 0, 0).split(' ')) {
            points += QString("%1,%2 ")
                          .arg(factors.x * pair.section(',', 0, 0).toDouble())
                          .arg(factors.y * pair.section(',', 1).toDouble());
        }
        return withEdit(text, "points=.[-0-9e., ]*.", "points='" + points + "'");
    }

private Q_SLOTS:
    void mirrorsPivotSwingArcsAndPieces() {
        const Wall wall = read(withPointsScaled(flipperLevel(), {-1, 1})).walls[0];
        VERIFY_CLOSE(wall.motion.value_or(Motion()).pivot, (Vec2{100, 100}), 1e-3);
        QCOMPARE(wall.motion.value_or(Motion()).angle, 50);
        QCOMPARE(wall.outline.nodes.size(), 4U);
        VERIFY_CLOSE(middleOfOwnPiece(wall), (Vec2{15, 100}), 1e-3);
    }

    void scalesThePivot() {
        for (const Vec2 factors : {Vec2{2, 2}, Vec2{1, 3}}) {
            const Wall wall = read(withPointsScaled(flipperLevel(), factors)).walls[0];
            VERIFY_CLOSE(wall.motion.value_or(Motion()).pivot, (Vec2{100, 90 + 10 * factors.y}), 1e-3);
            QVERIFY(!wall.pieces.empty());
        }
    }

    void keepsTheArcsOfAReshapedWall() {
        const Wall wall = read(withEdit(tmxText(flipperLevel()), "points=\"0,0 ", "points=\"0,0 40,-20 ")).walls[0];
        QCOMPARE(wall.outline,
                 (Outline{{{{100, 90}}, {{140, 70}}, {{180, 95}, 1}, {{180, 105}}, {{100, 110}, 1}}, true}));
        QCOMPARE(middleOfOwnPiece(wall), (Vec2{185, 100}));
        QCOMPARE(wall.motion.value_or(Motion()).pivot, (Vec2{100, 100}));
    }

    void keepsTheOneWaySideInAMirror() {
        const Scene gate = levelWith("'walls': [{'points': [[0, 100], [100, 120]], 'oneWay': true}]");
        QCOMPARE(read(withPointsScaled(gate, {-1, 1})).walls[0].outline, (Outline{{{{-100, 120}}, {{0, 100}}}}));
    }

    void leavesTheIdWithTheOriginal() {
        const Scene level = levelWith("'walls': [{'id': 40, 'points': [[0, 0], [9, 0]]}]");
        const auto placeOfOriginal = [&level](const QString& first, const QString& second) {
            const Scene scene = read(withEdit(tmxText(level), "(?s)<object id=.1.[^>]*>(.*</object>)",
                                              "<object " + first + ">\\1<object " + second + ">\\1"));
            const Wall* wall = scene.walls.find(40);
            return wall != nullptr && scene.walls.size() == 2 ? wall->outline.bounds().low.x : infinity;
        };
        QCOMPARE(placeOfOriginal("id='2' x='0'", "id='1' x='70'"), 70);
        // Both were pasted, so neither has the id that it was written with.
        QCOMPARE(placeOfOriginal("id='2' x='70'", "id='3' x='0'"), 0);
        QCOMPARE(placeOfOriginal("id='2' x='0' name='copy'", "id='3' x='70'"), 70);
    }

    void unsetsDeletedProperties() {
        const std::string plain = "'materials': {'felt': {}}, 'walls': [{'points': [[0, 0], [90, 0]]";
        const Scene level = levelWith(plain +
                                      ", 'oneWay': true, 'hits': 3, 'score': 50, 'kick': 20, 'thickness': 4,"
                                      "'bounce': 2, 'friction': 0.5, 'material': 'felt'}]");
        QCOMPARE(
            read(without(level, "carom(OneWay|Hits|Score|Kick|Thickness|Bounce|SpeedKeptAlong|Material)")).walls[0],
            levelWith(plain + "}]").walls[0]);
    }

    void letsAChangedMaterialReachItsWalls() {
        const Scene level = levelWith(
            "'materials': {'felt': {'bounce': 0.4}}, 'walls': [{'points': [[0, 0], [9, 0]], 'material': 'felt'}]");
        const Scene scene = read(withEdit(tmxText(level), "(name=.carom. [^>]*)0[.]4", "\\1 0.9"));
        QCOMPARE(scene.coefficients(scene.walls[0].surface).bounce, 0.9);
    }

    void goesByTheKindWithoutTheOutline() {
        const Scene level = levelWith("'balls': [{'position': [50, 50], 'radius': 8}, {'position': [5, 5]}]");
        QCOMPARE(sceneText(read(without(level, "caromOutline"))), sceneText(level));
        QCOMPARE(sceneText(read(without(level, "caromOutline|carom"))), sceneText(level));
    }
};

CAROM_TEST(TiledEditingTest);

}  // namespace carom::test

#include "tiled_editing_test.moc"
