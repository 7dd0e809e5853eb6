#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/layers.h"
#include "core/scene/limits.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Groups and linked copies in drawings and maps, changed as Inkscape and Tiled change them.
class TravellingGroupsTest : public QObject {
    Q_OBJECT

    /// The group "table" (30) holds a floor and two copies of "kit": "left" (10) and, 200 to its right, "right" (20).
    static Scene kits() {
        return sceneOf(
            doubleQuoted("{'format': 'carom', 'version': 2,"
                         "'walls': [{'id': 1, 'name': 'rail', 'group': 10, 'points': [[0, 0], [40, 0, 0.5], [40, 30]],"
                         "           'properties': {'lights': 2, 'propertyTypes': {'lights': 'object'}}},"
                         "  {'id': 2, 'name': 'peg', 'group': 10, 'center': [10, 20], 'radius': 5},"
                         "  {'id': 3, 'name': 'rail', 'group': 20, 'points': [[200, 0], [240, 0, 0.5], [240, 30]],"
                         "   'properties': {'lights': 4, 'propertyTypes': {'lights': 'object'}}},"
                         "  {'id': 4, 'name': 'peg', 'group': 20, 'center': [210, 20], 'radius': 5},"
                         "  {'id': 5, 'name': 'floor', 'group': 30, 'points': [[0, 99], [300, 99]],"
                         "   'properties': {'owner': 20, 'propertyTypes': {'owner': 'object'}}}],"
                         "'groups': [{'id': 20, 'name': 'right', 'group': 30, 'prefab': 'kit', 'origin': [220, 15]},"
                         "  {'id': 30, 'name': 'table', 'properties': {'level': 3}},"
                         "  {'id': 10, 'name': 'left', 'group': 30, 'prefab': 'kit', 'origin': [20, 15]}]}"));
    }
    /// The pegs are on a hidden layer, and the rest on another.
    static Scene layeredKits() {
        Scene scene = kits();
        scene.layers = {{.name = "front"}, {.name = "pegs"}};
        scene.layers[1].hidden = true;
        moveToLayer(scene, {1, 3, 5}, "front");
        moveToLayer(scene, {2, 4}, "pegs");
        return scene;
    }
    static Imported ofSvg(const std::string& text, const ImportOptions& options = {}) {
        return parseSvg(text, "art.svg", options);
    }
    static Imported ofMap(const std::string& text, const ImportOptions& options = {}) {
        return parseTiled(text, "m.tmx", {}, options);
    }
    static Imported editedSvg(const QString& pattern, const QString& replacement) {
        return ofSvg(withEdit(svgText(kits()), pattern, replacement));
    }
    static Imported editedMap(const QString& pattern, const QString& replacement) {
        return ofMap(withEdit(tmxText(kits()), pattern, replacement));
    }
    /// The element of the copy "right", in two captures around its id.
    static QString rightElement() { return "(?s)(<g) id=.carom-20.(.*?</g>)"; }
    /// Adds copies of objects of the map, each given as its id and its new place.
    static Imported withMapCopies(const std::vector<std::pair<int, Vec2>>& copies) {
        const QString text = QString::fromStdString(tmxText(kits()));
        QString added;
        int next = 50;
        for (const auto& [id, place] : copies) {
            QString copy =
                QRegularExpression(QString("(?s)<object id=.%1\"(.*?</object>)").arg(id)).match(text).captured(1);
            copy.replace(QRegularExpression(" x=\\S* y=\\S*"), QString(" x='%1' y='%2'").arg(place.x).arg(place.y));
            added += QString("<object id='%1'").arg(next++) + copy;
        }
        return ofMap(QString(text).replace("</objectgroup>", added + "</objectgroup>").toStdString());
    }
    /// Such as "table(floor left:kit(rail peg))".
    static QString treeOf(const Scene& scene, Id outer = 0) {
        QStringList members;
        for (const Id id : idsOf(scene)) {
            if (groupOf(scene, id) == outer) {
                members << QString::fromStdString(scene.findObject(id)->name);
                if (const Group* group = scene.groups.find(id)) {
                    members.last() += QString::fromStdString(group->isCopy() ? ':' + group->prefab : "");
                    members.last() += '(' + treeOf(scene, id) + ')';
                }
            }
        }
        return members.join(' ');
    }
    static QString wholeTree() { return "table(floor right:kit(rail peg) left:kit(rail peg))"; }

private Q_SLOTS:
    void comeBackTheSame() {
        Scene stretched = kits();
        const std::vector<Id> right{20, 3, 4};
        QVERIFY(transformAll(stretched, right, Affine::scaling({1, 3})));
        QVERIFY(transformAll(stretched, right, Affine::scaling({-2, 1}) * Affine::rotation(20)));
        Scene withEmpty = kits();
        withEmpty.add(Group{{.name = "spare", .group = 30}});
        for (const Scene& scene : {kits(), layeredKits(), stretched, withEmpty}) {
            for (const Imported& back : {ofSvg(svgText(scene)), ofMap(tmxText(scene)), ofMap(tmjText(scene))}) {
                QCOMPARE(sceneText(back.scene), sceneText(scene));
                QVERIFY(back.skipped.empty());
            }
        }
    }

    void scaleMovesPlacements() {
        for (const Imported& back : {ofSvg(svgText(kits()), {.scale = 2}), ofMap(tmxText(kits()), {.scale = 2})}) {
            QCOMPARE(treeOf(back.scene), wholeTree());
            QCOMPARE(back.scene.groups.find(20)->placement, (Affine{{2, 0}, {0, 2}, {440, 30}}));
        }
    }

    void leftOutLayersLeaveTheirGroups() {
        const ImportOptions options{.leftOutLayers = {"front"}};
        for (const Imported& back : {ofSvg(svgText(layeredKits()), options), ofMap(tmxText(layeredKits()), options)}) {
            QCOMPARE(treeOf(back.scene), "table(right:kit(peg) left:kit(peg))");
        }
    }

    void aGroupOverSeveralLayersIsOneElement() {
        const std::string text = svgText(layeredKits());
        QCOMPARE(QString::fromStdString(text).count("data-carom-group="), 3);
        const Scene renamed = ofSvg(withEdit(text, "label=.pegs.", "label='pins'")).scene;
        QCOMPARE(renamed.walls.find(2)->layer, "pins");
        const Scene lowered =
            ofSvg(withEdit(text, "(?s)(<g inkscape.*)(<g id=.carom-30.*)</svg>", "\\2\\1</svg>")).scene;
        QCOMPARE(sceneText(lowered), sceneText(layeredKits()));
    }

    void placementFollowsTheTransform() {
        const Imported back = editedSvg("id=.carom-20.", "transform='matrix(0 2 2 0 5 7)'");
        QCOMPARE(treeOf(back.scene), wholeTree());
        QCOMPARE(back.scene.groups.find(20)->placement, (Affine{{0, 2}, {2, 0}, {35, 447}}));
        QCOMPARE(back.scene.walls.find(4)->outline, Outline::ring({45, 427}, 10));
        QVERIFY(back.skipped.empty());
    }

    void placementFollowsRewrittenMembers() {
        // A quarter turn about the origin, with the rounding of three decimals.
        std::string text =
            withEdit(svgText(kits()), " d=.M 200 0[^\"]*.", " d='m0.001,200 v40 a18.75,18.75 0 0 1 -30,0'");
        text = withEdit(text, " d=.M 215 20[^\"]*.",
                        " d='m-20,215 a5,5 0 0 1 -5,-5 5,5 0 0 1 5,-5 5,5 0 0 1 5,5 5,5 0 0 1 -5,5z'");
        const Scene scene = ofSvg(text).scene;
        QCOMPARE(treeOf(scene), wholeTree());
        VERIFY_CLOSE(scene.groups.find(20)->placement.origin, (Vec2{-15, 220}), 2e-3);
        QVERIFY(holdTheSame(scene, 10, scene, 20));
    }

    void aDuplicateIsAnotherCopy() {
        for (const char* twin :
             {"\\1 id='g7' transform='translate(0 50)'\\2", "<use href='#carom-20' transform='translate(0 50)'/>"}) {
            const Scene scene = editedSvg(rightElement(), twin + QString("\\1 id='carom-20'\\2")).scene;
            QCOMPARE(treeOf(scene), "table(floor right:kit(rail peg) right:kit(rail peg) left:kit(rail peg))");
            QCOMPARE(scene.groups.find(20)->placement.origin, (Vec2{220, 15}));
            const Id copy = scene.groups.largestId();
            QCOMPARE(scene.groups.find(copy)->placement.origin, (Vec2{220, 65}));
            QVERIFY(holdTheSame(scene, 10, scene, copy));
            const std::vector<Id> members = GroupTree(scene).membersOf(copy);
            QVERIFY(members[0] > 30 && members[1] > 30);
            QVERIFY(scene.findObject(members[0])->properties.starts_with("{\"lights\": " + std::to_string(members[1])));
        }
    }

    void followsInkscape_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QString& pattern, const char* replacement, const QString& tree,
                            const char* note = "") { QTest::newRow(name) << pattern << replacement << tree << note; };
        const QString unlinked = "table(floor right(rail peg) left:kit(rail peg))";
        row("renamed", "label=.right.", "label='east'", "table(floor east:kit(rail peg) left:kit(rail peg))");
        row("plain SVG", " inkscape:label=\"[a-z]*\"", "", wholeTree());
        row("deleted", rightElement(), "", "table(floor left:kit(rail peg))");
        row("ungrouped", "(?s)<g id=.carom-20.[^>]*>(.*?)</g>", "\\1", "table(rail peg floor left:kit(rail peg))");
        row("newly grouped", "(?s)(<g id=.carom-30.*</g>)", "<g inkscape:label='all'>\\1</g>",
            "all(" + wholeTree() + ')');
        row("member moved", "id=.carom-4\"", "transform='translate(1)'", unlinked, "unlinked");
        row("member painted", "stroke=.#667085(?=[^>]*carom-4)", "stroke=\"#ff0000", unlinked, "unlinked");
        row("all painted", "#667085", "#ff0000", wholeTree());
        row("member deleted", "<path[^>]*carom-4[^>]*>", "", "table(floor right(rail) left:kit(rail peg))", "unlinked");
        row("member added", "(<path[^>]*carom-4)", "<circle id='new' r='3'/>\\1",
            "table(floor right(rail peg new) left:kit(rail peg))", "unlinked");
        row("damaged", "&quot;origin&quot;: .220", "&quot;origin&quot;: [true", unlinked, "damaged");
    }

    void followsInkscape() {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const Imported back = editedSvg(pattern, replacement);
        QTEST(treeOf(back.scene), "tree");
        QFETCH(QString, note);
        QVERIFY(note.isEmpty() ? back.skipped.empty() : listsReason(back, qPrintable(note)));
    }

    void aFlippersOwnElementIsNoGroup() {
        const Scene moved =
            ofSvg(withEdit(svgText(flipperLevel()), "(data-carom-decoration)", "transform='scale(3)' \\1")).scene;
        QCOMPARE(moved.walls.size(), 2U);
        QVERIFY(moved.groups.empty());
    }

    void foreignGroupsComeInWhereTheyHelp() {
        const auto dot = [](const std::string& id) { return "<path id='" + id + "' d='M0 0H9' stroke='red'/>"; };
        const Scene scene =
            drawingOf("<g inkscape:groupmode='layer'><g inkscape:label='all'><g inkscape:label='bumper'><g id='g5'>" +
                      dot("a") + dot("b") + "</g></g><g inkscape:label='lone'>" + dot("c") + "</g><g id='g6'>" +
                      dot("d") + "<use href='#g5' inkscape:label='twin'/></g></g></g>")
                .scene;
        QCOMPARE(treeOf(scene), "c bumper(a b) (d twin(twin twin))");
    }

    void foreignGroupsStopAtTheDepthLimit() {
        const QString nest = QString("<g><path d='M0 0H9' stroke='red'/>").repeated(50) + QString("</g>").repeated(50);
        const Imported back = drawingOf(nest.toStdString());
        QCOMPARE(back.scene.walls.size(), 50U);
        QCOMPARE(back.scene.groups.size(), limits::groupDepth);
        QVERIFY(listsReason(back, "too deep"));
    }

    void placementFollowsObjectsInTiled() {
        // Both are turned by 30 degrees about the origin, and saved with six digits.
        std::string text =
            withEdit(tmxText(kits()), "x=.200. y=.0.(.*)rotation=.0.", "x='173.205' y='100'\\1rotation='30'");
        text = withEdit(text, "x=.205. y=.15.(.*)rotation=.0.", "x='170.035' y='115.49'\\1rotation='30'");
        const Scene scene = ofMap(text).scene;
        QCOMPARE(treeOf(scene), wholeTree());
        VERIFY_CLOSE(scene.groups.find(20)->placement.origin,
                     (Vec2{110 * std::sqrt(3) - 7.5, 110 + 7.5 * std::sqrt(3)}), 1e-3);
        QVERIFY(holdTheSame(scene, 10, scene, 20));
    }

    void aMirroredCopyMirrorsWhatNoShapeShows() {
        const Scene level = sceneOf(
            doubleQuoted("{'format': 'carom', 'version': 2, 'groups': [{'id': 9, 'prefab': 'kit', 'origin': [5, 5]}],"
                         "'walls': [{'group': 9, 'points': [[0, 0], [40, 0], [40, 30]]},"
                         "  {'group': 9, 'points': [[7, 0], [7, 20]], 'oneWay': true}],"
                         "'balls': [{'group': 9, 'position': [20, 20], 'radius': 2, 'velocity': [3, 4]}]}"));
        std::string text = withEdit(tmxText(level), "0,0 40,0 40,30\"", "0,0 -40,0 -40,30\"");
        text = withEdit(withEdit(text, " x=.7.", " x='-7'"), " x=.18.", " x='-22'");
        const Scene scene = ofMap(text).scene;
        VERIFY_CLOSE(scene.groups[0].placement.origin, (Vec2{-5, 5}), 1e-9);
        QCOMPARE(scene.balls[0].velocity, (Vec2{-3, 4}));
        VERIFY_CLOSE(scene.walls[1].outline.nodes[0].point, (Vec2{-7, 20}), 1e-9);
    }

    void copiesOfAllObjectsAreAnotherCopy() {
        // A peg alone, and then the peg before its rail.
        const Imported back = withMapCopies({{4, {0, 300}}, {4, {205, 65}}, {3, {200, 50}}});
        const Scene& scene = back.scene;
        QCOMPARE(treeOf(scene), "table(peg floor right:kit(rail peg) right:kit(rail peg) left:kit(rail peg))");
        QCOMPARE(scene.groups.find(20)->placement.origin, (Vec2{220, 15}));
        QCOMPARE(scene.groups.find(scene.groups.largestId())->placement.origin, (Vec2{220, 65}));
        QVERIFY(listsReason(back, "only a part"));
        const Scene other = withMapCopies({{4, {0, 300}}, {3, {200, 50}}, {4, {205, 65}}}).scene;
        QCOMPARE(treeOf(other), treeOf(scene));
    }

    void followsTiled_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* pattern, const char* replacement, const QString& tree,
                            const char* note = "") { QTest::newRow(name) << pattern << replacement << tree << note; };
        row("deleted", "(?s)<object id=.[12]\".*?</object>", "", "table(floor right:kit(rail peg))");
        row("cut and pasted", "<object id=\"([34])", "<object id=\"9\\1", wholeTree(), "the reference is 0");
        row("renamed", "value=.right.", "value='east'", "table(floor east:kit(rail peg) left:kit(rail peg))");
        row("member moved", "x=.205.", "x='206'", "table(floor right(rail peg) left:kit(rail peg))", "unlinked");
        row("named anew", "(</objectgroup>)",
            "<object name='box' width='5' height='5'><properties><property name='caromGroupName' value='new'/>"
            "</properties></object>\\1",
            wholeTree() + " new(box)");
        row("dangling object", "value=.30.", "value='77'", "table(right:kit(rail peg) left:kit(rail peg)) table(floor)",
            "not in the map's list");
        row("dangling group", "(right&quot;, &quot;group&quot;: )30", "\\1 77",
            "right:kit(rail peg) table(floor left:kit(rail peg))", "not in the map's list");
        row("circle", "(table&quot;,)", "\\1 &quot;group&quot;: 10,", "left(rail peg table(floor right:kit(rail peg)))",
            "within itself");
        row("no list", "(name=.caromGroups.*value=.)", "\\1}", "left(rail peg) right(rail peg) table(floor)",
            "damaged");
    }

    void followsTiled() {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const Imported back = editedMap(pattern, replacement);
        QTEST(treeOf(back.scene), "tree");
        QFETCH(QString, note);
        QVERIFY(note.isEmpty() ? back.skipped.empty() : listsReason(back, qPrintable(note)));
    }

    void keepsAUsersOwnGroupKeyOfVersion1() {
        const Scene level = levelWith("'walls': [{'points': [[0, 0], [9, 0]], 'hits': 3, 'team': 'red'}], 'teams': 2");
        const auto asVersion1 = [](const std::string& text) {
            return withEdit(withEdit(text, "(version&quot;: )2", "\\1 1"), "team", "group");
        };
        for (const Imported& back : {ofSvg(asVersion1(svgText(level))), ofMap(asVersion1(tmxText(level)))}) {
            QCOMPARE(back.scene.walls[0].hits, std::optional(3));
            QCOMPARE(back.scene.walls[0].unknown, (UnknownKeys{{"groupInVersion1", "\"red\""}}));
            QCOMPARE(back.scene.unknown, (UnknownKeys{{"groupsInVersion1", "2"}}));
        }
    }
};

CAROM_TEST(TravellingGroupsTest);

}  // namespace carom::test

#include "travelling_groups_test.moc"
