#pragma once

#include <QWidget>

#include "app/features/rules/rule_questions.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace carom {

class NumberField;
class RulePick;
class Shell;

/// Takes the answer to a question that no menu can: typed numbers, an entry of a searchable list, or a click on the
/// canvas. It is no popup, so that the canvas stays in reach.
class RuleChooser : public QWidget {
    Q_OBJECT

public:
    RuleChooser(Shell& shell, QWidget* parent);

    /// `current` is the rule as it is. A velocity is drawn from `arrowStart`.
    void open(RuleQuestion question, const Rule& current, Vec2 arrowStart);
    void shut();

Q_SIGNALS:
    /// Without `isFinal`, more may be typed.
    void answered(const carom::Rule& rule, bool isFinal);
    /// The rule is to get a new group.
    void groupNamed(const QString& name);
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString text;
        Subject subject{};
        /// In place of the subject.
        std::optional<std::size_t> option{};
        /// In place of both: the typed name is that of a new group.
        bool isNewGroup = false;
    };

    void addNumberField(std::size_t place);
    void offerEntry(const Entry& entry);
    void listWords();
    void listObjects();
    void offerNewGroup();
    void relist();
    Rule answerOf(const Entry& entry) const;
    void take(int row);

    Shell& shell_;
    RulePick* pick_;
    QLabel* prompt_;
    QBoxLayout* numberRow_;
    QLabel* refusal_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* note_;
    std::vector<NumberField*> fields_;
    RuleQuestion question_;
    Rule current_;
    std::vector<Entry> entries_;
};

}  // namespace carom
