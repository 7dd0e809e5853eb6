#include "core/scene/wall_edits.h"

#include <numbers>

#include <QTest>

#include "core/scene/scene.h"
#include "tests/support/registry.h"

namespace carom::test {

class WallEditsTest : public QObject {
    Q_OBJECT

    /// Each letter names the material of a piece.
    static Wall lettered(Outline outline, const std::string& letters) {
        Wall wall;
        wall.outline = std::move(outline);
        for (std::size_t i = 0; i < letters.size(); ++i) {
            wall.pieces[i].material = letters.substr(i, 1);
        }
        return wall;
    }

    static QString lettersOf(const Wall& wall) {
        QString letters;
        for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
            const std::string name = surfaceOfPiece(wall, i).material;
            letters += name.empty() ? "-" : name.c_str();
        }
        return letters;
    }

    static Wall room() { return lettered(Outline::rectangle({{0, 0}, {100, 200}}), "abcd"); }
    static bool meet(Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; }

private Q_SLOTS:
    void cuttingAnArcAndRemovingTheNodeGivesItBack() {
        Wall wall = lettered({.nodes = {{{-5, 0}, 1}, {{5, 0}}, {{5, 9}}}}, "ab");
        QCOMPARE(insertNode(wall, 0, 1.0 / 3), 1U);
        QVERIFY(meet(wall.outline.nodes[1].point, {-2.5, -2.5 * std::numbers::sqrt3}));
        QCOMPARE(wall.outline.nodes[0].bulge, std::tan(std::numbers::pi / 12));
        QCOMPARE(lettersOf(wall), "aab");
        QVERIFY(removeNodes(wall, {1}));
        QCOMPARE(wall.outline.nodes[0].bulge, 1.0);
        QCOMPARE(lettersOf(wall), "ab");
    }

    void removesNodesAcrossTheSeam() {
        Wall wall = room();
        QVERIFY(!removeNodes(wall, {0, 1, 2}));
        QVERIFY(wall == room());
        QVERIFY(removeNodes(wall, {0}));
        QCOMPARE(lettersOf(wall), "bcd");
        QVERIFY(removeNodes(wall, {2}));
        QCOMPARE(lettersOf(wall), "b");
    }

    // A rise of 1 in 100 turns by 0.57 degrees, and one of 2 by 1.15.
    void leavesNearlySmoothJoins() {
        Wall smooth = lettered({.nodes = {{{-100, 0}}, {{0, 0}}, {{100, 1}}}}, "ab");
        QCOMPARE(roundCorners(smooth, {1}, 10), 0U);
        Wall bent = lettered({.nodes = {{{-100, 0}}, {{0, 0}}, {{100, 2}}}}, "ab");
        QCOMPARE(roundCorners(bent, {1}, 10), 1U);
    }

    void roundsSquareCorners() {
        Wall wall = room();
        QCOMPARE(roundCorners(wall, {0, 1, 2, 3}, 101), 0U);
        QCOMPARE(roundCorners(wall, {0, 1}, 50), 2U);
        QCOMPARE(lettersOf(wall), "abcdd");
        for (const std::size_t arc : {0, 4}) {
            QVERIFY(meet(wall.outline.piece(arc).center(), {50, 50}));
            QCOMPARE(wall.outline.piece(arc).sweepDegrees(), 90.0);
        }
        QCOMPARE(roundCorners(wall, {0, 1, 4}, 5), 0U);
    }

    // Inside a half disc of radius 10, a circle of radius 3 lies 3 from the diameter and 7 from the centre.
    void roundsBetweenAnArcAndASegment() {
        Wall wall = lettered({.nodes = {{{-10, 0}, 1}, {{10, 0}}}, .closed = true}, "ab");
        QCOMPARE(roundCorners(wall, {0, 1}, 5.1), 0U);
        QCOMPARE(roundCorners(wall, {0, 1}, 3), 2U);
        QCOMPARE(lettersOf(wall), "aabb");
        QVERIFY(meet(wall.outline.piece(1).center(), {std::sqrt(40.0), -3}));
        QVERIFY(meet(wall.outline.piece(3).center(), {-std::sqrt(40.0), -3}));
        for (std::size_t i = 0; i < 4; ++i) {
            QVERIFY(meet(wall.outline.piece(i).directionAt(1), wall.outline.piece((i + 1) % 4).directionAt(0)));
        }
    }

    // Between two circles of radius 5 about (-3, 0) and (3, 0), a circle of radius 2 lies 7 from both centres.
    void roundsBetweenTwoArcs() {
        Wall wall = lettered({.nodes = {{{-8, 0}, Piece::through({-8, 0}, {-3, -5}, {0, -4}).bulge},
                                        {{0, -4}, Piece::through({0, -4}, {3, -5}, {8, 0}).bulge},
                                        {{8, 0}}}},
                             "ab");
        QCOMPARE(roundCorners(wall, {0, 1, 2}, 2), 1U);
        QVERIFY(meet(wall.outline.piece(1).center(), {0, -std::sqrt(40.0)}));
        QCOMPARE(wall.outline.piece(1).radius(), 2.0);
    }

    void splitsAndJoinsAgain() {
        QCOMPARE(lettersOf(splitWall(room(), {2}).at(0)), "cdab");
        std::vector<Wall> parts = splitWall(room(), {0, 3});
        QCOMPARE(parts.size(), 2U);
        QCOMPARE(lettersOf(parts[0]), "abc");
        QCOMPARE(lettersOf(parts[1]), "d");
        joinWalls(parts[0], parts[1]);
        QVERIFY(closeWall(parts[0]));
        QVERIFY(parts[0] == room());
    }

    void joiningTurnsTheOtherWallAndKeepsItsSurfaces() {
        Wall wall = lettered({.nodes = {{{0, 0}}, {{10, 0}}}}, "");
        wall.surface.material = "w";
        Wall other = lettered({.nodes = {{{-5, 0}, 0.5}, {{-20, 0}}, {{-30, 0}}}}, "a");
        other.surface.bounce = 0.25;
        QCOMPARE(gapBetween(wall, other), 5.0);
        joinWalls(wall, other);
        QCOMPARE(lettersOf(wall), "waww");
        QVERIFY(wall.outline.piece(1) == other.outline.piece(0).reversed());
        Scene scene;
        scene.materials = {{.name = "w", .bounce = 0.5, .friction = 0.5, .kick = 9}};
        QVERIFY(scene.coefficients(surfaceOfPiece(wall, 0)) == scene.coefficients(other.surface));
    }
};

CAROM_TEST(WallEditsTest);

}  // namespace carom::test

#include "wall_edits_test.moc"
