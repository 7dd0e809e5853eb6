#include <utility>

#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QUndoStack>

#include "app/document/rule_edits.h"
#include "app/features/rules/counter_editor.h"
#include "app/features/rules/rule_arrows.h"
#include "app/features/rules/rule_card.h"
#include "app/features/rules/rule_list.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/groups.h"

namespace carom {
namespace {

/// The Rules dock and menu. It lists the rules of the objects that were selected last, and does nothing while covered.
class RulesPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RulesPanel)

public:
    explicit RulesPanel(Shell& shell);

protected:
    bool event(QEvent* event) override;

private:
    void addCommands();
    QToolButton* makeCommandButton(QAction* command, const QString& icon);
    void comeForward();
    void followSelection();
    void relist();
    void enable();
    void addRule();
    void moveRule(int step);
    void removeRules();

    Shell& shell_;
    RuleSentenceList* list_;
    CounterEditor* counters_;
    QLineEdit* search_;
    QLabel* scope_;
    QWidget* scopeRow_;
    QBoxLayout* buttons_;
    QDockWidget* dock_ = nullptr;
    QList<QAction*> forOpenRule_;
    QAction* remove_ = nullptr;
    /// Whose rules are listed. Empty for all.
    Selection about_;
    bool isActive_ = false;
};

bool holdsOnlyRules(const Scene& scene, const Selection& selection) {
    return !selection.empty() && std::ranges::all_of(selection, [&](Id id) { return scene.rules.find(id) != nullptr; });
}

RulesPanel::RulesPanel(Shell& shell)
    : shell_(shell),
      list_(new RuleSentenceList(shell)),
      counters_(new CounterEditor(shell.document)),
      search_(new QLineEdit),
      scope_(makeNote("rules.scope")),
      scopeRow_(new QWidget),
      buttons_(makeRow({})) {
    search_->setObjectName("rules.search");
    search_->setAccessibleName(tr("Search the rules"));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    scope_->setWordWrap(false);
    scope_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* all = makeTextButton("rules.all", tr("Show All"));
    makeRow({{scope_, 1}, all}, scopeRow_)->setContentsMargins(4, 0, 0, 0);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(list_);
    splitter->addWidget(counters_);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    counters_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    splitter->setSizes({1, 8 * fontMetrics().height()});
    addCommands();
    fillPanel(this, {4, 4, 4, 4}, 3, {buttons_, scopeRow_, {splitter, 1}});
    dock_ = shell.addDock(this, {"rules", tr("Rules"), Dock::Place::Main, 445},
                          addCommand(shell.menu(Menu::View, 445), "view-rules", tr("Rules")));

    RuleArrows* arrows = shell.canvas.addLayer(std::make_unique<RuleArrows>());
    const Document* document = &shell.document;
    const auto outdate = [arrows] { arrows->outdate(); };
    connect(document, &Document::sceneChanged, this, outdate);
    connect(document, &Document::sceneReset, this, outdate);
    connect(document, &Document::selectionChanged, this, outdate);
    connect(document, &Document::rulesLost, this, [&shell, arrows](const QString& notice) {
        shell.notify(notice);
        arrows->setNotice(notice);
    });
    connect(dock_, &QDockWidget::visibilityChanged, this, [this, arrows](bool visible) {
        arrows->setSentencesVisible(!visible);
        if (std::exchange(isActive_, visible) != visible) {
            visible ? relist() : list_->card().stopAsking();
        }
    });
    connect(document, &Document::selectionChanged, this, &RulesPanel::followSelection);
    connect(document, &Document::sceneReset, this, &RulesPanel::relist);
    connect(document->undoStack(), &QUndoStack::indexChanged, this, &RulesPanel::relist);
    connect(search_, &QLineEdit::textChanged, this, &RulesPanel::relist);
    connect(all, &QPushButton::clicked, this, [this] {
        about_ = {};
        relist();
    });
    enable();
}

bool RulesPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A word typed outside a field must not run the canvas's commands.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z && !(key->modifiers() & ~Qt::ShiftModifier)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void RulesPanel::addCommands() {
    QMenu& menu = *shell_.menuBar(270).addMenu(tr("&Rules"));
    const auto add = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys, auto command) {
        return addCommand(menu, id, text, keys, this, [this, command] {
            shell_.toolbox.finishGesture();
            comeForward();
            command();
        });
    };
    add("edit-rules", tr("&Edit Rules"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [this] { list_->setFocus(); });
    QAction* create = add("new-rule", tr("&New Rule"), {Qt::CTRL | Qt::Key_R}, [this] { addRule(); });
    remove_ = add("delete-rule", tr("De&lete Rule"), {}, [this] { removeRules(); });
    menu.addSeparator();
    forOpenRule_ = {add("rule-up", tr("Move Rule &Up"), {Qt::ALT | Qt::Key_Up}, [this] { moveRule(-1); }),
                    add("rule-down", tr("Move Rule &Down"), {Qt::ALT | Qt::Key_Down}, [this] { moveRule(1); }),
                    add("add-condition", tr("Add &Condition"), {}, [this] { list_->card().addCondition(); }),
                    add("add-action", tr("Add &Action"), {}, [this] { list_->card().offerActions(); })};
    menu.addSeparator();
    add("new-counter", tr("New C&ounter"), {}, [this] { counters_->add(); });
    add("delete-counter", tr("Delete Coun&ter"), {}, [this] { counters_->remove(); });

    QPushButton* button = buttonFor(create, commandName(*create));
    button->setIcon(themedIcon("list-add"));
    buttons_->addWidget(button);
    buttons_->addWidget(search_, 1);
    buttons_->addWidget(makeCommandButton(forOpenRule_[0], "rule-up"));
    buttons_->addWidget(makeCommandButton(forOpenRule_[1], "rule-down"));
    buttons_->addWidget(makeCommandButton(remove_, "list-remove"));
}

QToolButton* RulesPanel::makeCommandButton(QAction* command, const QString& icon) {
    QToolButton* button = makePanelButton(command->objectName() + "-button", icon, nameWithKeys(*command));
    connect(button, &QToolButton::clicked, command, &QAction::trigger);
    connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void RulesPanel::comeForward() {
    bringForward(*dock_);
    isActive_ = true;
    list_->card().stopAsking();
    relist();
}

void RulesPanel::followSelection() {
    const Scene& scene = shell_.document.committedScene();
    const Selection& selection = shell_.document.selection();
    if (!holdsOnlyRules(scene, selection)) {
        about_ = selection;
    } else if (!std::ranges::includes(Selection(rulesAbout(scene, about_)), selection)) {
        about_ = {};
    }
    relist();
}

void RulesPanel::relist() {
    enable();
    if (!isActive_) {
        return;
    }
    const Scene& scene = shell_.document.committedScene();
    const Selection wanted(rulesAbout(scene, about_));
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    const auto isFound = [&](const Rule& rule) {
        const QString text = RuleWords::nameOf(scene, {rule.id}) + ' ' + RuleWords::sentenceOf(scene, rule) + ' ' +
                             (rule.group == 0 ? QString() : RuleWords::nameOf(scene, {rule.group}));
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<Id> rules;
    for (const Rule& rule : scene.rules) {
        if (rule.id == shell_.document.selection().only() ||
            ((about_.empty() || wanted.contains(rule.id)) && (words.isEmpty() || isFound(rule)))) {
            rules.push_back(rule.id);
        }
    }
    const std::vector<Id> roots = rootsOf(scene, about_.ids());
    const bool isOne = roots.size() == 1 && scene.findObject(roots.front());
    scope_->setText(isOne ? tr("Rules of %1").arg(RuleWords::nameOf(scene, {roots.front()}))
                          : tr("Rules of the selection"));
    scopeRow_->setVisible(!about_.empty());
    list_->display(std::move(rules), !words.isEmpty() ? tr("No rule has these words.")
                                     : about_.empty()
                                         ? tr("A rule makes something happen, such as a score, a door or a "
                                              "win. Select a wall, a zone or a group, and click New Rule.")
                                         : tr("None yet. New Rule starts one."));
}

void RulesPanel::enable() {
    const Scene& scene = shell_.document.committedScene();
    for (QAction* action : forOpenRule_) {
        action->setEnabled(scene.rules.find(shell_.document.selection().only()) != nullptr);
    }
    remove_->setEnabled(holdsOnlyRules(scene, shell_.document.selection()));
}

void RulesPanel::addRule() {
    Scene scene = shell_.document.committedScene();
    if (!hasIdsFor(scene, 2)) {
        shell_.notify(EditCommands::beyondLimits());
        return;
    }
    std::vector<Id> roots = rootsOf(scene, about_.ids());
    std::erase_if(roots, [&](Id id) { return scene.rules.find(id) || !scene.findObject(id); });
    const auto isBesideFirst = [&](Id id) { return groupOf(scene, id) == groupOf(scene, roots.front()); };
    if (roots.size() > 1 && std::ranges::all_of(roots, isBesideFirst)) {
        roots = {addGroup(scene, roots)};
        takeRulesAlong(scene, roots.front());
        shell_.notify(tr("A rule watches one object or group, so the selection is now a group."));
    }
    const Id rule = scene.add(RuleQuestions::newRuleOf(scene, roots.empty() ? 0 : roots.front()));
    search_->clear();
    shell_.document.apply(tr("New Rule"), scene, Selection::of(rule));
    list_->setFocus();
}

void RulesPanel::moveRule(int step) {
    const std::vector<Id>& rules = list_->rules();
    const auto place = std::ranges::find(rules, list_->card().ruleId()) - rules.begin();
    if (const auto first = std::min(place, place + step); first >= 0 && first + 1 < std::ssize(rules)) {
        Scene scene = shell_.document.committedScene();
        moveRuleBehind(scene, *(rules.begin() + first), *(rules.begin() + first + 1));
        shell_.document.apply(tr("Move Rule"), scene);
    }
}

void RulesPanel::removeRules() {
    Scene scene = shell_.document.committedScene();
    removeObjects(scene, shell_.document.selection());
    shell_.document.apply(tr("Delete Rule"), scene, about_);
}

}  // namespace

void addRulesFeature(Shell& shell) {
    new RulesPanel(shell);
}

}  // namespace carom
