#include "app/features/rules/rule_card.h"

#include <utility>

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

#include "app/canvas/breakpoint_mark.h"
#include "app/document/rule_edits.h"
#include "app/features/rules/rule_arrows.h"
#include "app/features/rules/rule_chooser.h"
#include "app/features/rules/rule_line.h"
#include "app/features/rules/type_ahead_menu.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/look_choosers.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

bool endsGameAtOnce(const Action& action) {
    return action.kind >= Action::Kind::Win && action.after == Delay{};
}

/// The one copy would lose what the other gains, though they are linked.
bool changesCopyOfOnePrefab(const Scene& scene, Id from, Id to) {
    for (Id left = copyAround(scene, from); left != 0; left = copyAround(scene, groupOf(scene, left))) {
        for (Id joined = copyAround(scene, to); joined != 0; joined = copyAround(scene, groupOf(scene, joined))) {
            if (left != joined && scene.groups.find(left)->prefab == scene.groups.find(joined)->prefab) {
                return true;
            }
        }
    }
    return false;
}

QToolButton* makeClauseAdder(const QString& name, const QString& text, const QString& tip) {
    QToolButton* button = makePanelButton(name, "list-add", tip);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    return button;
}

QIcon redBreakpointIcon(double pixelRatio) {
    constexpr int side = 16;
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    drawBreakpointMark(painter, QPointF(side, side) / 2);
    painter.end();
    return picture;
}

}  // namespace

template <class Value, class Owner>
void RuleCard::change(Value Owner::*member, const Value& value) {
    stopAsking();
    Rule rule = rule_;
    rule.*member = value;
    apply(rule);
}

RuleCard::RuleCard(Shell& shell, QWidget* parent)
    : QFrame(parent),
      shell_(shell),
      name_(new TextField),
      clauses_(makeColumn({})),
      group_(new RuleLine),
      footer_(makeColumn({group_})),
      enabled_(new QCheckBox(tr("Enabled"))),
      once_(new QCheckBox(tr("Once"))),
      sound_(new SoundChooser(SoundChooser::Empty::Silent)),
      message_(new TextField),
      breakpoint_(makePanelButton("rule.breakpoint", {}, tr("Breakpoint: pause when this rule fires or is held back"))),
      warning_(makeRefusalLabel()),
      chooser_(new RuleChooser(shell, this)) {
    name_->setObjectName("rule.name");
    name_->setAccessibleName(tr("The rule's name"));
    warning_->setObjectName("rule.warning");
    group_->setObjectName("rule.group");
    enabled_->setObjectName("rule.enabled");
    enabled_->setToolTip(tr("A disabled rule does nothing until another enables it."));
    once_->setObjectName("rule.once");
    once_->setToolTip(tr("The rule disables itself when it has fired."));
    QToolButton* condition = makeClauseAdder("rule.add-condition", tr("Condition"), tr("Add a condition"));
    QToolButton* action = makeClauseAdder("rule.add-action", tr("Action"), tr("Add an action"));
    clauses_->setSpacing(2);
    QBoxLayout* head = makeRow({{name_, 1}, enabled_, once_});
    head->setSpacing(6);
    breakpoint_->setCheckable(true);
    QLayout* buttons = makeButtonRow({condition, action});
    buttons->addWidget(breakpoint_);
    fillPanel(this, {8, 6, 4, 4}, 3, {head, clauses_, warning_, buttons, makeAnnouncementRow(), footer_});
    hide();

    connect(breakpoint_, &QToolButton::clicked, this,
            [this] { shell_.playback.setBreakpoints(shell_.playback.breakpoints().toggled(Selection::of(rule_.id))); });
    connect(&shell.playback, &Playback::breakpointsChanged, this, &RuleCard::showBreakpoint);
    connect(condition, &QToolButton::clicked, this, &RuleCard::addCondition);
    connect(action, &QToolButton::clicked, this, &RuleCard::offerActions);
    connect(name_, &TextField::entered, this, [this](const QString& text) { change(&Rule::name, text.toStdString()); });
    connect(name_, &TextField::finished, parent, qOverload<>(&QWidget::setFocus));
    for (const auto& [box, flag] : {std::pair{enabled_, &Rule::enabled}, {once_, &Rule::once}}) {
        box->setFocusPolicy(Qt::TabFocus);
        claimKey(*box, Qt::Key_Space);
        connect(box, &QCheckBox::clicked, this, [this, member = flag](bool on) { change(member, on); });
    }
    connect(group_, &RuleLine::chosen, this, [this](RulePhrase::Key key) { ask(0, key); });
    connect(chooser_, &RuleChooser::finished, this, &RuleCard::stopAsking);
    connect(chooser_, &RuleChooser::answered, this, [this](const Rule& rule, bool isFinal) {
        if (isFinal) {
            stopAsking();
        }
        propose(rule);
    });
    connect(chooser_, &RuleChooser::groupNamed, this, &RuleCard::moveToNewGroup);
    // The answers are copies of the rule as it was.
    const auto interrupt = [this] {
        if (!isApplying_) {
            stopAsking();
        }
    };
    connect(&shell.document, &Document::sceneChanged, this, interrupt);
    connect(&shell.document, &Document::sceneReset, this, interrupt);
    connect(&shell.files, &SceneFiles::aboutToReadDocument, this, [this] {
        for (TextField* field : findChildren<TextField*>()) {
            field->commit();
        }
    });
}

QLayout* RuleCard::makeAnnouncementRow() {
    sound_->setObjectName("rule.sound");
    sound_->setAccessibleName(tr("The rule's sound"));
    sound_->setToolTip(tr("What a player hears when the rule fires."));
    message_->setObjectName("rule.message");
    message_->setAccessibleName(tr("The rule's message"));
    message_->setToolTip(tr("What a player reads when the rule fires. {score} shows a counter."));
    connect(sound_, &WordChooser::chosen, this, [this](const std::string& sound) { change(&Rule::sound, sound); });
    connect(sound_, &WordChooser::refusalChanged, &shell_, &Shell::notify);
    connect(message_, &TextField::entered, this,
            [this](const QString& text) { change(&Rule::message, text.toStdString()); });
    connect(message_, &TextField::finished, parentWidget(), qOverload<>(&QWidget::setFocus));
    QBoxLayout* row = makeRow({sound_, sound_->makePlayButton("rule.sound.play"), {message_, 1}});
    row->setSpacing(2);
    return row;
}

void RuleCard::display(Id rule) {
    if (rule != rule_.id) {
        name_->revert();
        message_->revert();
        stopAsking();
    }
    const Rule* committed = shell_.document.committedScene().rules.find(rule);
    rule_ = committed ? *committed : Rule();
    refresh();
}

QRect RuleCard::workingPlace() const {
    return askedLine_ ? chooser_->geometry().adjusted(0, -askedLine_->height(), 0, 0) : rect();
}

void RuleCard::addRow() {
    const std::size_t place = rows_.size();
    const Row row{new QWidget, new RuleLine, makePanelButton("rule.more", "more", tr("Move, duplicate or remove"))};
    row.line->setObjectName("rule.line");
    row.more->setIconSize({14, 14});
    QBoxLayout* box = makeRow({{row.line, 1}, row.more}, row.holder);
    box->setContentsMargins(place == 0 ? 0 : 12, 0, 0, 0);
    box->setSpacing(0);
    box->setAlignment(row.more, Qt::AlignTop);
    clauses_->addWidget(row.holder);
    row.more->setVisible(place > 0);
    setTabOrder(place == 0 ? static_cast<QWidget*>(once_) : rows_.back().more, row.line);
    setTabOrder(row.line, row.more);
    rows_.push_back(row);
    connect(row.line, &RuleLine::chosen, this, [this, place](RulePhrase::Key key) { ask(place, key); });
    connect(row.more, &QToolButton::clicked, this, [this, place] { showRowMenu(place); });
    if (place > 0) {
        claimKey(*row.line, Qt::Key_Delete, [this, place] {
            stopAsking();
            if (const std::optional<Rule> rule = withRowAt(place, {})) {
                apply(*rule);
            }
        });
    }
}

void RuleCard::refresh() {
    const Scene& scene = shell_.document.committedScene();
    const std::vector<RulePhrases> lines = RuleWords::linesOf(scene, rule_);
    while (rows_.size() + 1 < lines.size()) {
        addRow();
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i].line->display(i + 1 < lines.size() ? lines[i] : RulePhrases());
        rows_[i].holder->setVisible(i + 1 < lines.size());
    }
    group_->display(lines.back());
    name_->display(QString::fromStdString(rule_.name), tr("Rule %1").arg(rule_.id));
    sound_->display(scene, rule_.sound);
    message_->display(QString::fromStdString(rule_.message), tr("Message"));
    enabled_->setChecked(rule_.enabled);
    once_->setChecked(rule_.once);
    showRefusal(*warning_, warning());
    showBreakpoint();
}

void RuleCard::showBreakpoint() {
    const bool isSet = shell_.playback.breakpoints().contains(rule_.id);
    breakpoint_->setChecked(isSet);
    breakpoint_->setIcon(isSet ? redBreakpointIcon(devicePixelRatioF()) : themedIcon("breakpoint"));
}

QString RuleCard::warning() const {
    const auto end = std::ranges::find_if(rule_.actions, endsGameAtOnce);
    if (end != rule_.actions.end() && std::next(end) != rule_.actions.end()) {
        return tr("The game ends before the later actions run.");
    }
    const bool waits = std::ranges::any_of(rule_.actions, [](const Action& each) { return each.after != Delay{}; });
    const Scene& scene = shell_.document.committedScene();
    for (Id group = rule_.group; waits && group != 0; group = groupOf(scene, group)) {
        if (disablesGroup(rule_, group)) {
            return tr(
                "It disables its own group, and so itself. Move it out of the group, so that its delayed actions "
                "are not lost.");
        }
    }
    return {};
}

std::size_t RuleCard::indexOfRow(std::size_t row) const {
    return row >= firstActionRow() ? row - firstActionRow() : row == 0 ? 0 : row - 1;
}

bool RuleCard::prepare() {
    shell_.toolbox.finishGesture();
    return rule_.id != 0;
}

void RuleCard::stopAsking() {
    if (menu_) {
        menu_->close();
    }
    if (RuleLine* line = std::exchange(askedLine_, nullptr)) {
        line->setOpenKey(RulePhrase::Key::None);
        const QWidget* focused = QApplication::focusWidget();
        const bool hadFocus = focused && chooser_->isAncestorOf(focused);
        chooser_->shut();
        if (hadFocus) {
            line->setFocus();
        }
        display(rule_.id);
    }
}

void RuleCard::ask(std::size_t row, RulePhrase::Key key) {
    RuleLine* line = key == RulePhrase::Key::Group ? group_ : rows_.at(row).line;
    // A second click closes the question. So does any click while a change waits, as the lines then change back.
    if (askedLine_) {
        const bool closes = (askedLine_ == line && askedKey_ == key) || RuleQuestions::findAimless(rule_);
        stopAsking();
        if (closes) {
            return;
        }
    }
    if (!prepare() || std::ranges::count(line->keys(), key) == 0) {
        return;
    }
    const Scene& scene = shell_.document.committedScene();
    RuleQuestion question = RuleQuestions::about(scene, rule_, key, indexOfRow(row));
    if (question.isMenu()) {
        offer(question, key, row, line->mapToGlobal(line->placeOf(key).bottomLeft()));
        return;
    }
    const carom::Box ball = question.isArrow ? placeOfBallOf(scene, rule_, indexOfRow(row)) : carom::Box();
    clauses_->removeWidget(chooser_);
    footer_->removeWidget(chooser_);
    line == group_ ? footer_->addWidget(chooser_) : clauses_->insertWidget(static_cast<int>(row) + 1, chooser_);
    askedLine_ = line;
    askedKey_ = key;
    line->setOpenKey(key);
    chooser_->open(std::move(question), rule_,
                   (ball.isEmpty() ? shell_.canvas.state().camera.visible() : ball).center());
}

QMenu* RuleCard::makeMenu() {
    stopAsking();
    menu_ = new TypeAheadMenu(this);
    menu_->setAttribute(Qt::WA_DeleteOnClose);
    return menu_;
}

void RuleCard::offer(const RuleQuestion& question, RulePhrase::Key key, std::size_t row, QPoint place) {
    QMenu* menu = makeMenu();
    for (const RuleQuestion::Option& option : question.options) {
        QAction* entry = menu->addAction(option.text, this, [this, rule = option.rule, key, row] {
            if (rule != rule_ && propose(rule)) {
                ask(row, RuleQuestions::nextKey(rule_, key, indexOfRow(row)));
            }
        });
        entry->setCheckable(option.rule == rule_);
        entry->setChecked(option.rule == rule_);
    }
    menu->popup(place);
}

void RuleCard::addCondition() {
    stopAsking();
    if (prepare()) {
        const std::vector<std::string> names = counterNames(shell_.document.committedScene());
        Rule rule = rule_;
        const std::string& usual = names.size() > Counter::builtIn.size() ? names.back() : names.front();
        const bool watches = rule.when == Rule::When::Change && !rule.of.word.empty();
        rule.conditions.push_back({watches ? rule.of.word : usual, Condition::Comparison::Greater});
        if (apply(rule)) {
            ask(rule_.conditions.size(), RulePhrase::Key::Tested);
        }
    }
}

void RuleCard::offerActions() {
    stopAsking();
    if (prepare()) {
        // Nothing runs after the game's end.
        const auto index =
            static_cast<std::size_t>(std::ranges::find_if(rule_.actions, endsGameAtOnce) - rule_.actions.begin());
        const QWidget* button = findChild<QWidget*>("rule.add-action");
        offer(RuleQuestions::ofNewAction(shell_.document.committedScene(), rule_, index), RulePhrase::Key::Action,
              firstActionRow() + index, button->mapToGlobal(button->rect().bottomLeft()));
    }
}

std::optional<Rule> RuleCard::withRowAt(std::size_t row, const std::vector<int>& shifts) const {
    const auto index = static_cast<std::ptrdiff_t>(indexOfRow(row));
    const auto rearrange = [&](auto& clauses) {
        if (index >= std::ssize(clauses)) {
            return false;
        }
        const auto clause = *(clauses.begin() + index);
        clauses.erase(clauses.begin() + index);
        for (const int shift : shifts) {
            if (index + shift < 0 || index + shift > std::ssize(clauses)) {
                return false;
            }
            clauses.insert(clauses.begin() + index + shift, clause);
        }
        return true;
    };
    Rule rule = rule_;
    const bool announces = !rule.sound.empty() || !rule.message.empty();
    const bool holds = row < firstActionRow() ? rearrange(rule.conditions)
                                              : rearrange(rule.actions) && (announces || !rule.actions.empty());
    return holds ? std::optional(rule) : std::nullopt;
}

void RuleCard::showRowMenu(std::size_t row) {
    QMenu* menu = makeMenu();
    const auto add = [&](const QString& text, const std::vector<int>& shifts) {
        const std::optional<Rule> rule = withRowAt(row, shifts);
        menu->addAction(text, this, [this, rule] { apply(rule.value_or(rule_)); })->setEnabled(rule.has_value());
    };
    add(tr("Move Up"), {-1});
    add(tr("Move Down"), {1});
    add(tr("Duplicate"), {0, 1});
    add(tr("Remove"), {});
    menu->popup(rows_[row].more->mapToGlobal(rows_[row].more->rect().bottomLeft()));
}

bool RuleCard::propose(const Rule& rule) {
    const std::optional<std::size_t> aimless = RuleQuestions::findAimless(rule);
    if (!aimless) {
        return apply(rule);
    }
    if (rule.id == rule_.id) {
        rule_ = rule;
        refresh();
        ask(firstActionRow() + *aimless, RulePhrase::Key::Target);
    }
    return false;
}

void RuleCard::moveToNewGroup(const QString& name) {
    stopAsking();
    Scene scene = shell_.document.committedScene();
    addGroup(scene, {&rule_.id, 1}, name.toStdString());
    if (const std::optional<std::string> fault = findSceneFault(scene)) {
        shell_.notify(QString::fromStdString(*fault));
    } else {
        shell_.document.apply(tr("Edit Rule"), scene);
    }
}

bool RuleCard::apply(const Rule& rule) {
    const QScopedValueRollback applying(isApplying_, true);
    Scene scene = shell_.document.committedScene();
    const Rule* old = scene.rules.find(rule.id);
    if (!old || (rule.group != 0 && !scene.groups.find(rule.group))) {
        return false;
    }
    if (changesCopyOfOnePrefab(scene, old->group, rule.group)) {
        shell_.notify(tr("That copy has this rule already, as all copies of the prefab do."));
        return false;
    }
    scene.rules.edit(rule.id) = rule;
    forEachCounterName(rule, [&](const std::string& name) {
        if ((Subjects::of(scene, {.word = name}) & Subjects::Counters) == 0) {
            scene.counters.push_back({name});
        }
    });
    if (const std::optional<Fault> fault = findRuleFault(scene, rule)) {
        shell_.notify(QString::fromStdString(fault->text()));
    } else {
        shell_.document.apply(tr("Edit Rule"), scene);
    }
    display(rule_.id);
    return rule_ == rule;
}

}  // namespace carom

#include "moc_rule_card.cpp"
