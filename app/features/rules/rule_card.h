#pragma once

#include <QFrame>
#include <QPointer>

#include "app/features/rules/rule_questions.h"

class QBoxLayout;
class QCheckBox;
class QLabel;
class QMenu;
class QToolButton;

namespace carom {

class RuleChooser;
class RuleLine;
class Shell;
class SoundChooser;
class TextField;

/// The open rule, with a line for each clause. Each edit is an undo step, and none leaves a rule that a file refuses.
class RuleCard : public QFrame {
    Q_OBJECT

public:
    explicit RuleCard(Shell& shell, QWidget* parent = nullptr);

    /// 0 for none.
    void display(Id rule);
    Id ruleId() const { return rule_.id; }
    /// The part that has to be in view.
    QRect workingPlace() const;

    void addCondition();
    void offerActions();
    /// Drops the open question, and with it a change that waits for its target.
    void stopAsking();

private:
    struct Row {
        QWidget* holder = nullptr;
        RuleLine* line = nullptr;
        QToolButton* more = nullptr;
    };

    void addRow();
    QLayout* makeAnnouncementRow();
    /// Applies the rule with one of its values changed.
    template <class Value, class Owner>
    void change(Value Owner::*member, const Value& value);
    /// Within the group that the rule is in now.
    void moveToNewGroup(const QString& name);
    void refresh();
    void showBreakpoint();
    QString warning() const;
    std::size_t firstActionRow() const { return 1 + rule_.conditions.size(); }
    /// The place among the conditions, or the actions.
    std::size_t indexOfRow(std::size_t row) const;
    /// Ends what the tools are doing. False where no rule is left to edit.
    bool prepare();
    void ask(std::size_t row, RulePhrase::Key key);
    QMenu* makeMenu();
    void offer(const RuleQuestion& question, RulePhrase::Key key, std::size_t row, QPoint place);
    void showRowMenu(std::size_t row);
    /// Takes the clause of a row out, and puts it back at each of `shifts` from where it was.
    std::optional<Rule> withRowAt(std::size_t row, const std::vector<int>& shifts) const;
    /// Applies the rule, or first asks for a target that it lacks. True where it was applied.
    bool propose(const Rule& rule);
    bool apply(const Rule& rule);

    Shell& shell_;
    /// As committed, or a change that waits for a target.
    Rule rule_;
    TextField* name_;
    QBoxLayout* clauses_;
    std::vector<Row> rows_;
    RuleLine* group_;
    QBoxLayout* footer_;
    QCheckBox* enabled_;
    QCheckBox* once_;
    SoundChooser* sound_;
    TextField* message_;
    QToolButton* breakpoint_;
    QLabel* warning_;
    RuleChooser* chooser_;
    QPointer<QMenu> menu_;
    RuleLine* askedLine_ = nullptr;
    RulePhrase::Key askedKey_ = RulePhrase::Key::None;
    bool isApplying_ = false;
};

}  // namespace carom
