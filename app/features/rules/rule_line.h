#pragma once

#include <memory>

#include <QTextLayout>
#include <QWidget>

#include "app/base/rule_words.h"

namespace carom {

/// Phrases wrapped to a width, with their values in colour.
class RulePhraseLayout {
public:
    /// A `roomy` one leaves space for a plate behind each value.
    RulePhraseLayout(const RulePhrases& phrases, const QWidget& widget, int width, bool roomy);

    int height() const { return height_; }
    /// One for each line that the phrase's words are on.
    const std::vector<QRectF>& boxesOf(std::size_t phrase) const { return boxes_.at(phrase); }
    void draw(QPainter& painter, QPointF corner) const { text_->draw(&painter, corner); }

private:
    std::unique_ptr<QTextLayout> text_;
    std::vector<std::vector<QRectF>> boxes_;
    int height_ = 0;
};

/// One clause of a rule. A click chooses a phrase, as do Left, Right and Enter.
class RuleLine : public QWidget {
    Q_OBJECT

public:
    explicit RuleLine(QWidget* parent = nullptr);

    void display(RulePhrases phrases);
    /// Marks the phrase that is being edited.
    void setOpenKey(RulePhrase::Key key);
    /// Each once, in the order of reading.
    std::vector<RulePhrase::Key> keys() const;
    QRect placeOf(RulePhrase::Key key) const;

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(carom::RulePhrase::Key key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    RulePhrase::Key keyAt(QPointF point) const;

    RulePhrases phrases_;
    RulePhrase::Key hovered_ = RulePhrase::Key::None;
    RulePhrase::Key current_ = RulePhrase::Key::None;
    RulePhrase::Key open_ = RulePhrase::Key::None;
};

}  // namespace carom
