#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QStatusBar>
#include <QTableWidget>
#include <QTest>
#include <QUndoStack>

#include "app/base/object_words.h"
#include "app/features/rules/rule_list.h"
#include "app/features/rules/rule_questions.h"
#include "app/features/view/appearance.h"
#include "app/shell/shell.h"
#include "app/tools/node_commands.h"
#include "core/io/scene_file.h"
#include "core/scene/rule_references.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"

namespace carom::test {

class RuleEditingTest : public QObject {
    Q_OBJECT

    using Key = RulePhrase::Key;

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    Document& document() const { return window().document(); }
    const Scene& scene() const { return document().scene(); }
    CanvasDriver user() const { return CanvasDriver(window().canvas()); }
    QString status() const { return window().statusBar()->currentMessage(); }

    void run(const char* id, const std::vector<Id>& selected = {}) const {
        if (!selected.empty()) {
            document().select(Selection(selected));
        }
        window().findChild<Shell*>()->command(id)->trigger();
        QCoreApplication::processEvents();
        QCOMPARE(findSceneFault(scene()).value_or(""), std::string());
    }

    static Scene level(const std::string& rules) {
        return parseScene(R"({"format": "carom", "version": 2, "counters": {"lives": 3},
            "walls": [{"id": 1, "name": "a", "points": [[0, 0], [100, 0]], "group": 7},
                      {"id": 2, "name": "b", "points": [[200, 0], [300, 0]], "group": 7},
                      {"id": 3, "name": "door", "points": [[0, 200], [100, 200], [200, 200]]},
                      {"id": 4, "name": "peg", "center": [400, 200], "radius": 20}],
            "zones": [{"id": 5, "name": "hole", "kind": "sensor", "center": [300, 400], "radius": 30}],
            "launchers": [{"id": 6, "name": "gun", "position": [0, 400], "angle": 0, "speed": 100}],
            "groups": [{"id": 7, "name": "bank"}], "rules": [)" +
                              rules + "]}",
                          "level")
            .scene;
    }

    void start(const std::string& rules = {}) const {
        document().reset(level(rules));
        run("edit-rules");
    }

    QStringList sentences() const {
        QStringList all;
        for (const Rule& rule : scene().rules) {
            all << RuleWords::sentenceOf(scene(), rule).replace(QChar::Nbsp, ' ');
        }
        return all;
    }

    void click(int row, Key key) const {
        QCoreApplication::processEvents();
        RuleLine* line = window().findChildren<RuleLine*>(key == Key::Group ? "rule.group" : "rule.line").at(row);
        QVERIFY(!line->placeOf(key).isEmpty());
        QTest::mouseClick(line, Qt::LeftButton, {}, line->placeOf(key).center());
    }

    void choose(const QString& text) const {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> entries = menu->actions();
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        QVERIFY2(entry != entries.end(), qPrintable(text));
        menu->setActiveAction(*entry);
        QTest::keyClick(menu, Qt::Key_Return);
    }

    void type(const QString& text) const {
        QTest::keyClicks(window().focusWidget(), text);
        QTest::keyClick(window().focusWidget(), Qt::Key_Return);
    }

    static constexpr const char* bankRules = R"(
        {"id": 8, "group": 7, "when": "cleared", "of": 7, "do": [{"action": "reset", "target": 7, "after": 1}]},
        {"id": 9, "group": 7, "when": "hit", "of": 1, "do": [{"action": "toggle", "target": 3}, {"action": "disable"}]})";

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }

    void cleanup() {
        editor_.reset();
        appearance::setLanguage("en");
    }

    void aSentenceIsWrittenByClicks() {
        start();
        user().click({50, 0});
        run("new-rule");
        click(1, Key::Value);
        type("500");
        run("add-action");
        choose("reset …");
        user().click({250, 0});
        choose("All of bank");
        click(2, Key::After);
        type("1");
        QCOMPARE(sentences().join('|'), "When bank is cleared, add 500 to score, and after 1 s reset bank");
        QCOMPARE(scene().rules[0].group.id, 7);
    }

    void everyKeyIsReached() {
        start();
        run("new-rule", {5});
        run("add-action");
        choose("place … at …");
        user().click({200, 100});
        click(2, Key::Turn);
        type("90");
        run("add-action");
        choose("throw … at velocity …");
        user().click({300, 100});
        click(3, Key::After);
        window().findChild<QListWidget*>("rule.choices")->setCurrentRow(1);
        QTest::keyClick(window().findChild<QListWidget*>("rule.choices"), Qt::Key_Return);
        click(1, Key::Action);
        choose("hold …");
        click(1, Key::On);
        user().click({400, 180});
        click(1, Key::Lock);
        choose("Locked: the game goes on without it");
        click(0, Key::Ball);
        user().click({0, 400});
        run("add-condition");
        type("lit");
        click(1, Key::Comparison);
        choose("≤  is at most");
        click(1, Key::Operand);
        window().findChild<QWidget*>("rule.search")->setFocus();
        type("lives");
        click(0, Key::Group);
        type("bank");
        window().findChild<QAbstractButton*>("rule.once")->click();
        window().findChild<QAbstractButton*>("rule.enabled")->click();
        window().findChild<QWidget*>("rule.name")->setFocus();
        type("warp");
        Scene expected = level(R"({"name": "warp", "group": 7, "when": "enter", "of": 5, "ball": 6, "once": true,
            "enabled": false, "if": [["lives", "<=", "lives"]],
            "do": [{"action": "hold", "on": 4, "lock": true}, {"action": "place", "at": [200, 100], "turn": 90},
                   {"action": "throw", "velocity": [400, 0], "after": "rest"}]})");
        expected.counters.push_back({"lit"});
        expected.rules.edit(8).conditions[0].counter = "lit";
        QCOMPARE(QString::fromStdString(sceneText(scene())), QString::fromStdString(sceneText(expected)));
    }

    void typingInAMenuGoesToItsEntry() {
        start();
        run("new-rule", {5});
        // "re" starts both reset and remove, and "velocity" starts no entry.
        for (const auto& [typed, kind] :
             {std::pair{"rem", Action::Kind::Remove}, {"velocity", Action::Kind::Throw}, {"WINS", Action::Kind::Win}}) {
            click(1, Key::Action);
            QWidget* menu = QApplication::activePopupWidget();
            QVERIFY(menu);
            QTest::keyClicks(menu, typed);
            QTest::keyClick(menu, Qt::Key_Return);
            QVERIFY2(scene().rules[0].actions.at(0).kind == kind, typed);
        }
    }

    void aPlaceIsAPointOrAZoneOnTheCanvas() {
        start(R"({"id": 8, "when": "hit", "of": 4, "do": [{"action": "place", "at": [5, 5]}]})");
        run("edit-rules", {8});
        click(1, Key::At);
        QVERIFY(window().findChild<QLabel*>("rule.prompt")->text().startsWith("Click a point or a zone"));
        user().click({300, 400});
        QCOMPARE(scene().rules[0].actions[0].at.id, 5);
        click(1, Key::At);
        user().click({200, 100});
        QCOMPARE(scene().rules[0].actions[0].at.point, (Vec2{200, 100}));
    }

    void belongsToShowsANewNameAtOnce() {
        start(bankRules);
        run("edit-rules", {9});
        const auto shown = [this] { return window().findChild<RuleLine*>("rule.group")->accessibleName(); };
        Scene renamed = scene();
        renamed.groups.edit(7).name = "targets";
        document().apply("Rename", renamed);
        QCOMPARE(shown(), "Belongs to targets");
        click(0, Key::Group);
        type("night");
        QCOMPARE(shown(), "Belongs to night");
        QCOMPARE(scene().groups.find(scene().rules[1].group)->group.id, 7);
        document().undoStack()->undo();
        QVERIFY(scene() == renamed && shown() == "Belongs to targets");
    }

    void aNameThatIsStillBeingTypedReachesTheRulesTab() {
        start(bankRules);
        document().select(Selection::of(7));
        auto* properties = window().findChild<QDockWidget*>("properties");
        bringForward(*properties);
        QCoreApplication::processEvents();
        const QList<QLineEdit*> fields = properties->findChildren<QLineEdit*>();
        const auto name = std::ranges::find(fields, "bank", &QLineEdit::text);
        QVERIFY(name != fields.end());
        (*name)->setFocus();
        (*name)->selectAll();
        QTest::keyClicks(*name, "targets");
        // As a click on its tab does, which takes no focus.
        bringForward(*window().findChild<QDockWidget*>("rules"));
        QTRY_COMPARE(window().findChild<QLabel*>("rules.scope")->text(), "Rules of targets");
    }

    void aBreakpointShowsOnTheCardAndInTheList() {
        start(bankRules);
        const auto* list = window().findChild<RuleSentenceList*>();
        auto* button = window().findChild<QAbstractButton*>("rule.breakpoint");
        run("breakpoint", {9});
        QVERIFY(button->isChecked());
        run("edit-rules", {8});
        QVERIFY(!button->isChecked());
        const QImage marked = list->viewport()->grab(list->placeOf(9)).toImage();
        button->click();
        QVERIFY(window().playback().breakpoints() == Selection({8, 9}));
        run("clear-breakpoints");
        QVERIFY(!button->isChecked() && list->viewport()->grab(list->placeOf(9)).toImage() != marked);
    }

    void lettersTypedInTheTabChooseNoTool() {
        start(bankRules);
        run("edit-rules", {9});
        const auto* arc = window().findChild<Shell*>()->command("tool-arc");
        const QKeySequence letter = arc->shortcut();
        for (const char* name :
             {"rules.list", "rule.line", "rule.group", "rule.once", "rule.add-action", "counter.list"}) {
            window().findChild<QWidget*>(name)->setFocus();
            editor_->press(letter);
            QVERIFY2(!arc->isChecked(), name);
        }
        window().canvas().setFocus();
        editor_->press(letter);
        QVERIFY(arc->isChecked());
    }

    void noChangeOfEventOrActionGivesAFaultyRule() {
        const Scene host = level("");
        int settled = 0;
        for (const Id object : {0, 1, 5, 6, 7}) {
            const Rule first = RuleQuestions::newRuleOf(host, object);
            for (const auto& added : RuleQuestions::ofNewAction(host, first, 1).options) {
                for (const auto& [text, rule] : RuleQuestions::about(host, added.rule, Key::When, 0).options) {
                    QCOMPARE(findRuleFault(host, rule).has_value(), RuleQuestions::findAimless(rule).has_value());
                    settled += findRuleFault(host, rule) ? 0 : 1;
                }
            }
        }
        // Only the four that switch something can lack a target.
        QVERIFY(settled >= 5 * 11 * 14);
    }

    void aChangeWaitsForItsTarget() {
        start();
        run("new-rule");
        const Scene before = scene();
        click(1, Key::Action);
        choose("disable …");
        QVERIFY(scene() == before);
        user().key(Qt::Key_Escape);
        user().click({50, 200});
        QVERIFY(scene() == before && document().selection() == Selection::of(3));
        run("edit-rules", {8});
        click(1, Key::Action);
        choose("disable …");
        user().click({50, 0});
        choose("a");
        QCOMPARE(sentences().join('|'), "When the game starts, disable a");
        click(0, Key::When);
        choose("Every … s");
        type("0");
        QCOMPARE(scene().rules[0].seconds, 1);
    }

    void clausesAndRulesChangeTheirOrder() {
        start(bankRules);
        run("rule-up", {9});
        QCOMPARE(scene().rules[0].id, 9);
        window().findChildren<QAbstractButton*>("rule.more").at(1)->click();
        choose("Move Down");
        QCOMPARE(sentences()[0], "When a is hit, disable that wall, and toggle door");
        for (int again = 0; again < 2; ++again) {
            QTest::keyClick(window().findChildren<RuleLine*>("rule.line").at(1), Qt::Key_Delete);
        }
        QCOMPARE(sentences()[0], "When a is hit, toggle door");
    }

    void theListFollowsTheSelection() {
        start(bankRules);
        const auto* list = window().findChild<RuleSentenceList*>();
        document().select(Selection::of(3));
        QCOMPARE(list->rules(), std::vector<Id>{9});
        document().select(Selection::of(2));
        QCOMPARE(list->rules(), std::vector<Id>{8});
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->placeOf(8).center());
        QVERIFY(document().selection() == Selection::of(8) && list->rules().size() == 1);

        Scene many = scene();
        for (int i = 0; i < 1000; ++i) {
            many.add(many.rules[1]);
        }
        document().apply("Many", many, {});
        QVERIFY(!list->placeOf(8).isEmpty() && list->placeOf(500).isEmpty());
        document().select(Selection::of(many.largestId()));
        QTRY_VERIFY(
            list->viewport()->rect().contains(window().findChild<QWidget*>("rule.name")->mapTo(list, QPoint())));
        QTRY_VERIFY(!list->placeOf(many.largestId() - 1).isEmpty());
    }

    void aCounterIsRenamedEverywhereAndDeletedWithItsUses() {
        start(R"({"when": "change", "of": "lives", "if": [["score", ">", "lives"]], "do": [{"action": "win"}]},
                 {"when": "start", "do": [{"action": "set", "counter": "lives", "value": 1}, {"action": "lose"}]})");
        auto* table = window().findChild<QTableWidget*>("counter.list");
        for (const char* name : {"balls", "7", "score", "tries"}) {
            table->item(0, 0)->setText(name);
        }
        table->item(0, 1)->setText("2+3");
        table->item(2, 1)->setText("2");
        QVERIFY(scene().counters == (std::vector<Counter>{{"tries", 5}, {"multiplier", 2}}));
        QCOMPARE(sentences().join('|'),
                 "When tries changes, if score > tries, win the game|"
                 "When the game starts, set tries to 1, and lose the game");
        table->setCurrentCell(0, 0);
        table->setFocus();
        QString question;
        QVERIFY(editor_->press(Qt::Key_Delete, {[&](QWidget& box) {
                                   question = dynamic_cast<QMessageBox&>(box).text();
                                   WindowFixture::click(QMessageBox::Yes)(box);
                               }}));
        QVERIFY(question.contains("When tries changes"));
        QCOMPARE(sentences().join('|'), "When the game starts, lose the game");
    }

    void deletingSaysWhatWentAndIsOneStep() {
        start(std::string(bankRules) + R"(, {"group": 7, "when": "start", "do": [{"action": "win"}]})");
        const Scene before = scene();
        run("delete", {3});
        QCOMPARE(status(), "This also shortened a rule: When a is hit, toggle door, and disable that wall");
        document().undoStack()->undo();
        QVERIFY(scene() == before);
        run("delete", {1, 2});
        QVERIFY(scene().rules.empty() && scene().groups.empty() && status().contains("Deleted: 3"));
        document().undoStack()->undo();
        QVERIFY(scene() == before);
    }

    void groupingTakesRulesAlongAndUngroupingSpreadsThem() {
        start(R"({"id": 8, "when": "hit", "of": 4, "do": [{"action": "toggle", "target": 3}]},
                 {"id": 9, "when": "hit", "of": 7, "do": [{"action": "toggle", "target": 3}]},
                 {"id": 10, "when": "cleared", "of": 7, "do": [{"action": "win"}]},
                 {"id": 11, "when": "start", "do": [{"action": "disable", "target": 9}, {"action": "reset", "target": 7}]})");
        run("group", {3, 4});
        QVERIFY(scene().rules[0].group == 12 && scene().rules[1].group == 0);
        run("ungroup", {7});
        QCOMPARE(status(), "This also deleted a rule: When bank is cleared, win the game");
        QCOMPARE(sentences().mid(1).join('|'),
                 "When a is hit, toggle door|When b is hit, toggle door|When the game starts, "
                 "disable Rule 9, disable Rule 13, reset a, and reset b");
    }

    void rulesOutlastSplittingJoiningAndBecomingAZone() {
        start(R"({"when": "hit", "of": 3, "do": [{"action": "win"}]},
                 {"when": "hit", "of": 4, "do": [{"action": "toggle", "target": 3}]})");
        const Scene before = scene();
        ToolContext& tools = window().toolbox().context();
        document().select(Selection::of(3));
        tools.picks = NodePicks::ofNodes(scene(), 3, {1});
        QCOMPARE(NodeCommands::split(tools), QString());
        QVERIFY(scene().rules.size() == 3 && scene().rules[1].of.id == 10 &&
                scene().rules[2].actions[1].target.id == 10);
        QCOMPARE(NodeCommands::join(tools), QString());
        QVERIFY(scene().rules == before.rules);
        run("part-zone", {4});
        QCOMPARE(sentences()[1], "When peg is entered, toggle door");
    }

    void theClipboardKeepsWhatRulesName() {
        start(bankRules);
        run("edit-copy", {7});
        QVERIFY(status().contains("not copied"));
        QCOMPARE(parseScene(QApplication::clipboard()->text().toStdString(), "").scene.rules[1].actions.size(), 1U);
        run("edit-paste");
        QVERIFY(scene().rules[2].of.id == 12 && scene().rules[3].of.id == 10 &&
                scene().rules[3].actions[0].target.id == 3);
        run("edit-copy", {9});
        run("edit-paste");
        QCOMPARE(sentences()[4], sentences()[1]);

        start(R"({"when": "hit", "of": 4, "do": [{"action": "toggle", "target": 3}]})");
        const Scene before = scene();
        run("edit-cut", {4});
        QVERIFY(scene().rules.empty());
        run("edit-paste-in-place");
        QVERIFY(scene() == before);
    }

    void eachLinkedCopyHasRulesOfItsOwn() {
        start(bankRules);
        run("make-prefab", {7});
        run("duplicate");
        // The copy is group 12, with walls 10 and 11 and rules 13 and 14.
        const auto rule = [this](Id id) -> const Rule& { return *scene().rules.find(id); };
        QVERIFY(rule(13).actions[0].target.id == 12 && rule(14).of.id == 10 && rule(14).actions[0].target.id == 3);
        run("rule-up", {9});
        QVERIFY(scene().rules[2].id == 14 && scene().rules[3].id == 13);
        click(0, Key::Of);
        type("b");
        QVERIFY(rule(9).of.id == 2 && rule(14).of.id == 11 && rule(13).when == Rule::When::Cleared);
        run("new-rule", {10});
        QVERIFY(scene().rules.size() == 6 && scene().rules[5].of.id == 1 && scene().rules[5].group == 7);

        run("new-rule", {4});
        run("make-prefab", {4});
        document().select(Selection::of(12));
        window().findChild<Shell*>()->command("swap-prefab")->menu()->actions().at(1)->trigger();
        const Rule last = scene().rules[scene().rules.size() - 1];
        QVERIFY(scene().rules.size() == 5 && last.group == 12 && scene().walls.find(last.of.id)->group == 12);
        run("edit-rules", {last.id});
        click(1, Key::Action);
        choose("toggle …");
        const Vec2 center = scene().walls.find(last.of.id)->outline.circle->center;
        user().click(center + Vec2{0, 20});
        choose("peg");
        run("part-zone", {last.of.id});
        QCOMPARE(sentences().mid(3).join('|'), "When peg is entered, toggle peg|When peg is entered, toggle peg");
        QVERIFY(scene().rules[3].of != scene().rules[4].of);
        run("unlink-copy", {12});
        run("delete", {last.id});
        QCOMPARE(scene().rules.size(), 4U);
    }

    void rulesBehaveInTheSelection() {
        start(std::string(bankRules) + R"(, {"id": 10, "when": "hit", "do": [{"action": "place", "at": [5, 5]}]})");
        const Scene before = scene();
        run("flip-horizontal", {10});
        QVERIFY(scene() == before && status().contains("no place"));
        run("duplicate");
        QCOMPARE(sentences()[3], ObjectWords::titleOf(scene(), 10).replace(QChar::Nbsp, ' '));
        run("select-kind", {10});
        QVERIFY(document().selection() == Selection({9, 10, 11}));
        run("select-kind", {7});
        QVERIFY(document().selection() == Selection({1, 2, 3}));
        run("select-all");
        QCOMPARE(document().selection().size(), 11U);
        window().findChild<QWidget*>("properties")->raise();
        // The lower tabs come back, before a user could press another key.
        QCoreApplication::processEvents();
        run("find-object");
        type("toggle door");
        QVERIFY(document().selection() == Selection::of(9));
    }

    void koreanHasItsOwnOrder() {
        appearance::setLanguage("ko");
        const Scene host = level(R"({"when": "cleared", "of": 7, "if": [["lives", ">", 0]],
            "do": [{"action": "add", "counter": "score", "value": 500}, {"action": "reset", "target": 7, "after": 1}]})");
        QCOMPARE(ObjectWords::titleOf(host, 8),
                 "bank 클리어 시, lives > 0일 때, score에 500 더하기, 그리고 1초 뒤 bank 초기화");
    }
};

CAROM_TEST(RuleEditingTest);

}  // namespace carom::test

#include "rule_editing_test.moc"
