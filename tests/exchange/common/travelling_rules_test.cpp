#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "tests/exchange/common/exchange_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Rules in drawings and maps, changed as Inkscape and Tiled change them.
class TravellingRulesTest : public QObject {
    Q_OBJECT

    /// Two copies of a kick-out hole, 200 apart, each with a group that holds only a rule; a bank; and loose rules. In
    /// a map the walls 1, 3, 5 and 6 are the objects 1 to 4, the ball 5, and the holes 6 and 7.
    static Scene table() {
        const QString hole =
            "{'id': %1, 'name': 'kick', 'group': %2, 'when': 'enter', 'of': %3, 'do': [{'action': 'place', "
            "'at': [%4, 50]}, {'action': 'throw', 'velocity': [0, -90], 'after': 1}, {'action': 'enable', "
            "'target': %5}]}, {'id': %5, 'name': 'tick', 'group': %6, 'when': 'every', 'seconds': 2, "
            "'enabled': false, 'do': [{'action': 'toggle', 'target': %7}]},";
        const QString holes =
            hole.arg("40", "10", "2", "30", "41", "11", "1") + hole.arg("42", "20", "4", "230", "43", "21", "3");
        return sceneOf(doubleQuoted(
            "{'format': 'carom', 'version': 2, 'nextId': 60, 'counters': {'lives': 3, 'spare': 1},"
            "'game': {'title': 'A <b>table</b>', 'help': 'Two\\nlines', 'par': 3, 'next': 'b.carom'},"
            "'walls': [{'id': 1, 'group': 10, 'points': [[0, 0], [40, 0], [40, 30]], 'deck': [0, 2]},"
            "  {'id': 3, 'group': 20, 'points': [[200, 0], [240, 0], [240, 30]], 'deck': [0, 2]},"
            "  {'id': 5, 'group': 30, 'points': [[0, 99], [20, 99]], 'hits': 1, 'surfaceSpeed': 7},"
            "  {'id': 6, 'group': 30, 'points': [[50, 99], [70, 99]], 'enabled': false,"
            "   'properties': {'by': 44, 'propertyTypes': {'by': 'object'}}}],"
            "'balls': [{'id': 7, 'position': [9, 70], 'radius': 3, 'deck': 2, 'minSpeed': 1, 'maxSpeed': 90,"
            "  'leastAngle': 10, 'puttSpeed': 0}],"
            "'zones': [{'id': 2, 'group': 10, 'kind': 'sensor', 'center': [10, 20], 'radius': 5, 'captureSpeed': 8},"
            "  {'id': 4, 'group': 20, 'kind': 'sensor', 'center': [210, 20], 'radius': 5, 'captureSpeed': 8},"
            "  {'id': 8, 'kind': 'field', 'center': [99, 60], 'radius': 9, 'pull': 5, 'enabled': false,"
            "   'motion': {'kind': 'shuttle', 'offset': [30, 0], 'speed': 4}}],"
            "'launchers': [{'id': 9, 'position': [150, 70], 'angle': [-120, -60], 'speed': [5, 50], 'aim': true,"
            "  'trigger': 'plunger', 'charge': 2, 'maxInPlay': 1}],"
            "'inputs': [{'time': 1, 'launcher': 9, 'angle': -70}, {'time': 2, 'control': 'action', 'down': true}],"
            "'groups': [{'id': 10, 'prefab': 'hole', 'origin': [20, 15]}, {'id': 11, 'group': 10},"
            "  {'id': 20, 'prefab': 'hole', 'origin': [220, 15]}, {'id': 21, 'group': 20},"
            "  {'id': 30, 'name': 'bank'}, {'id': 31, 'name': 'nudge'}],"
            "'rules': [{'id': 47, 'name': 'home', 'when': 'hit', 'of': 5, 'if': [['lives', '>', 0]],"
            "  'do': [{'action': 'place', 'at': [100, 10]}, {'action': 'enable', 'target': 6}]}," +
            holes.toStdString() +
            "{'id': 44, 'name': 'again', 'group': 30, 'when': 'cleared', 'of': 30,"
            "  'do': [{'action': 'reset', 'target': 30, 'after': 'rest'}]},"
            "{'id': 45, 'name': 'gift', 'group': 30, 'when': 'start', 'do': [{'action': 'place', 'target': 7, 'at': "
            "[35, 90]}]},"
            "{'id': 46, 'name': 'shove', 'group': 31, 'when': 'press', 'of': 'nudgeLeft',"
            "  'do': [{'action': 'push', 'target': 'all', 'velocity': [5, 0]}]}]}"));
    }
    static Imported ofSvg(const std::string& text, const ImportOptions& options = {}) {
        return parseSvg(text, "art.svg", options);
    }
    static Imported ofMap(const std::string& text, const ImportOptions& options = {}) {
        return parseTiled(text, "m.tmx", {}, options);
    }
    static Imported editedSvg(const QString& pattern, const QString& replacement) {
        return ofSvg(withEdit(svgText(table()), pattern, replacement));
    }
    static Imported editedMap(const QString& pattern, const QString& replacement) {
        return ofMap(withEdit(tmxText(table()), pattern, replacement));
    }
    static Vec2 pointOf(const Scene& scene, Id rule) {
        return scene.rules.find(rule)->actions[0].at.point.value_or(Vec2{});
    }
    static QString secondHole() { return "(?s)(<g) id=.carom-20.(.*?)(<path[^>]*carom-3\"[^>]*>)(.*?</g>)"; }
    static QString allNames() { return "home kick tick kick tick again gift shove"; }

private Q_SLOTS:
    void comeBackTheSame() {
        const Scene whole = table();
        Scene onlyRules;
        onlyRules.groups.add(*whole.groups.find(31));
        onlyRules.rules.add(*whole.rules.find(46));
        for (const Scene& scene : {whole, onlyRules}) {
            for (const Imported& back : {ofSvg(svgText(scene)), ofMap(tmxText(scene)), ofMap(tmjText(scene))}) {
                QCOMPARE(sceneText(back.scene), sceneText(scene));
                QVERIFY(back.skipped.empty());
            }
        }
    }

    void scaleMovesPoints() {
        for (const Imported& back : {ofSvg(svgText(table()), {.scale = 2}), ofMap(tmxText(table()), {.scale = 2})}) {
            QCOMPARE(pointOf(back.scene, 47), (Vec2{200, 20}));
            QCOMPARE(pointOf(back.scene, 42), (Vec2{460, 100}));
            QCOMPARE(pointOf(back.scene, 45), (Vec2{70, 180}));
            QVERIFY(back.skipped.empty());
        }
    }

    void pointsFollowWhatMovesAsOne() {
        const Scene turned = editedSvg("id=.carom-20.", "transform='matrix(0 1 -1 0 0 0)'").scene;
        QCOMPARE(pointOf(turned, 42), (Vec2{-50, 230}));
        QCOMPARE(turned.rules.find(42)->actions[1].velocity, (Vec2{90, 0}));
        QCOMPARE(pointOf(turned, 47), (Vec2{100, 10}));
        QVERIFY(turned.groups.find(20)->isCopy() && holdTheSame(turned, 10, turned, 20));

        const Scene all =
            editedSvg("(?s)(<svg[^>]*>)(.*)</svg>", "\\1<g transform='translate(7 1)'>\\2</g></svg>").scene;
        QCOMPARE(pointOf(all, 47), (Vec2{107, 11}));
        QCOMPARE(pointOf(all, 40), (Vec2{37, 51}));

        QCOMPARE(pointOf(editedMap(" y=.99.", " y='120'").scene, 45), (Vec2{35, 111}));
        QCOMPARE(pointOf(editedMap(" x=.50. y=.99.", " x='50' y='120'").scene, 45), (Vec2{35, 90}));
    }

    void aDuplicateGetsRulesOfItsOwn() {
        QString map = QString::fromStdString(tmxText(table()));
        for (const QString id : {"2", "7"}) {
            QString copy = QRegularExpression("(?s)<object id=." + id + "\"(.*?</object>)").match(map).captured(1);
            copy.replace(" y=\"0\"", " y='300'").replace(" y=\"15\"", " y='315'");
            map.insert(map.indexOf("</objectgroup>"), "<object id='9" + id + '\'' + copy);
        }
        const QString original = R"(\1 id='carom-20'\2\3\4)";
        for (const Imported& back :
             {editedSvg(secondHole(), R"(\1 transform='translate(0 300)'\2\3\4)" + original),
              editedSvg(secondHole(), "<use href='#carom-20' y='300'/>" + original), ofMap(map.toStdString())}) {
            const Scene& scene = back.scene;
            QVERIFY(back.skipped.empty());
            QCOMPARE(scene.rules.size(), 10U);
            QVERIFY(*scene.rules.find(42) == *table().rules.find(42));
            QVERIFY(*scene.rules.find(43) == *table().rules.find(43));
            const Rule& kick = *scene.rules.find(scene.rules.largestId() - 1);
            const Rule& tick = *scene.rules.find(scene.rules.largestId());
            QVERIFY(kick.id >= 60 && scene.groups.find(kick.group)->isCopy());
            QCOMPARE(scene.zones.find(kick.of.id)->outline, Outline::ring({210, 320}, 5));
            QCOMPARE(pointOf(scene, kick.id), (Vec2{230, 350}));
            QCOMPARE(kick.actions[2].target.id, tick.id);
            QCOMPARE(groupOf(scene, tick.group), kick.group.id);
            QCOMPARE(groupOf(scene, tick.actions[0].target.id), kick.group.id);
        }
    }

    void aDuplicateDoesNotBorrowWhatItHasLost() {
        const Imported back = editedSvg(secondHole(), R"(\1 id='carom-20'\2\3\4\1 transform='translate(0 300)'\2\4)");
        QCOMPARE(spacedNamesOf(back.scene.rules), "home kick tick kick kick tick again gift shove");
        QCOMPARE(back.scene.rules[4].actions.size(), 2U);
        QVERIFY(back.scene.groups.find(20)->isCopy() && listsReason(back, "unlinked"));
    }

    void aGroupFromAnotherDrawingBringsItsRules() {
        const Scene other = sceneOf(doubleQuoted(
            "{'format': 'carom', 'version': 2, 'counters': {'lit': 4}, 'groups': [{'id': 2}],"
            "'walls': [{'id': 5, 'name': 'guest', 'group': 2, 'points': [[0, 500], [9, 500]]}], 'rules': [{'id': 47,"
            "'name': 'count', 'group': 2, 'when': 'hit', 'of': 5, 'do': [{'action': 'add', 'counter': 'lit', 'value': "
            "1}]}]}"));
        const QString group =
            QRegularExpression("(?s)<g .*</g>").match(QString::fromStdString(svgText(other))).captured();
        const Imported back = editedSvg("</svg>", QString(group).replace("id=\"carom-", "id=\"p") + "</svg>");
        QCOMPARE(spacedNamesOf(back.scene.rules), "count " + allNames());
        QCOMPARE(back.scene.walls.find(back.scene.rules[0].of.id)->name, "guest");
        QVERIFY(*back.scene.rules.find(47) == *table().rules.find(47));
        QVERIFY(back.scene.counters.back() == Counter{"lit"} && listsReason(back, "starts at 0"));
    }

    void followsEdits_data() {
        QTest::addColumn<bool>("isMap");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QString& pattern, const char* replacement, const char* without,
                            const char* note = "") {
            QTest::newRow(name) << QString(name).startsWith("map") << pattern << replacement
                                << allNames().remove(QRegularExpression(without)) << note;
        };
        const QString bank = "(?s)<g id=.carom-30.[^>]*>(.*?)</g>";
        row("event's wall deleted", "<path[^>]*carom-5\"[^>]*>", "", "home ", "lost its object, so it is");
        row("action's wall deleted", "<path[^>]*carom-6\"[^>]*>", "", "^$", "that action is dropped");
        row("wall duplicated", "(<path[^>]*)id=.carom-5\"([^>]*>)", R"(\1\2\1id='carom-5'\2)", "^$");
        row("copy deleted", secondHole(), "", "kick tick (?=again)", "group is gone");
        row("bank deleted", bank, "", "home |again gift ", "group is gone");
        row("ungrouped", bank, "\\1", "again ", "lost its object");
        row("grouped anew", bank, "<g id='g77'>\\1</g>", "^$");
        row("group's list damaged", "(id=.carom-30.[^>]*data-carom-rules=.)", "\\1x", "^$", "damaged");
        row("map: wall deleted", "(?s)<object id=.3\".*?</object>", "", "home ", "lost its object, so it is");
        row("map: copy deleted", "(?s)<object id=.[27]\".*?</object>", "", "kick tick (?=again)", "group is gone");
        row("map: cut and pasted", "<object id=\"([27])\"", R"(<object id="9\1")", "^$");
        row("map: ungrouped", "<property name=.caromGroup(Name)?\"[^>]*value=.(30|bank)./>", "", "again ", "lost its");
        row("map: bad word", "nudgeLeft", "nudge", " shove", "of: \"nudge\" is not one of a control");
        row("map: bad number", "\\[5, 0\\]", "[5, 1e30]", " shove", "velocity[1]");
        row("map: wrong kind", "(of&quot;: )5", "\\1 8", "home ", "is not one of");
        row("map: no list", "(name=.caromRules.[^>]*value=.)", "\\1}", ".+", "damaged");
    }

    void followsEdits() {
        QFETCH(bool, isMap);
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        QFETCH(QString, note);
        const Imported back = isMap ? editedMap(pattern, replacement) : editedSvg(pattern, replacement);
        QTEST(spacedNamesOf(back.scene.rules), "names");
        QVERIFY(note.isEmpty() ? back.skipped.empty() : listsReason(back, qPrintable(note)));
        if (const Rule* home = back.scene.rules.find(47)) {
            QCOMPARE(home->of.id, 5);
        }
        if (const Rule* again = back.scene.rules.find(44)) {
            QVERIFY(again->of.id == groupOf(back.scene, back.scene.walls.find(5) ? 5 : 6) &&
                    again->group == again->of.id);
        }
    }

    void aPointBeyondTheLimitsCostsOnlyItsRule() {
        Scene scene = table();
        scene.rules.edit(47).actions[0].at.point = Vec2{900'000, 0};
        const Imported back = ofMap(tmxText(scene), {.scale = 2});
        QVERIFY(back.scene.rules.size() == 7 && listsReason(back, "is outside"));
    }

    void whatIsDisabledIsFaintAndApart() {
        QCOMPARE(QString::fromStdString(svgText(table())).count(" opacity=\"0.35\""), 2);
        QCOMPARE(QString::fromStdString(svgText(table())).count("stroke-dasharray"), 2);
        const QString map = QString::fromStdString(tmxText(table()));
        const QString layer = QRegularExpression("(?s)name=.disabled.*?</objectgroup>").match(map).captured();
        QVERIFY(layer.contains("opacity=\"0.35\"") && layer.count("<object ") == 2);

        const Scene enabled = editedMap("<property name=.caromEnabled[^>]*>", "").scene;
        QVERIFY(enabled.walls.find(6)->enabled && enabled.zones.find(8)->enabled && enabled.layers.empty());
        QCOMPARE(editedMap("value=.sensor.", "value='goal'").scene.zones.find(2)->kind, Zone::Kind::Goal);
    }
};

CAROM_TEST(TravellingRulesTest);

}  // namespace carom::test

#include "travelling_rules_test.moc"
