#pragma once

#include <unordered_map>

#include <QAbstractScrollArea>

#include "app/features/rules/rule_line.h"

namespace carom {

class RuleCard;
class Shell;

/// Rules as wrapped sentences, with the card in place of a lone selected one. Only those in view are ever laid out,
/// which Qt's item views cannot do for rows of different heights.
class RuleSentenceList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit RuleSentenceList(Shell& shell, QWidget* parent = nullptr);

    /// `empty` stands in place of no rules.
    void display(std::vector<Id> rules, const QString& empty);
    const std::vector<Id>& rules() const { return rules_; }
    RuleCard& card() const { return *card_; }
    /// In the viewport. Empty for a rule that is out of view.
    QRect placeOf(Id rule) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Shown {
        Id rule = 0;
        QRect place;
        QString caption;
        RulePhraseLayout sentence;
    };

    /// Returns the height of all rows.
    int layOutRows();
    void arrange();

    Shell& shell_;
    RuleCard* card_;
    std::vector<Id> rules_;
    QString empty_;
    /// As last seen. Those in view are measured again.
    std::unordered_map<Id, int> heights_;
    std::vector<Shown> shown_;
    /// Where the rule that was clicked stood, so that it stays under the mouse.
    std::optional<int> clickedTop_;
    bool revealsCard_ = false;
    bool isArranging_ = false;
};

}  // namespace carom
