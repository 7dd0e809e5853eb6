#include "app/features/rules/rule_line.h"

#include <utility>

#include <QKeyEvent>
#include <QPainter>

#include "app/canvas/theme.h"

namespace carom {

RulePhraseLayout::RulePhraseLayout(const RulePhrases& phrases, const QWidget& widget, int width, bool roomy) {
    const int padding = roomy ? 3 : 0;
    QFont font = widget.font();
    font.setWordSpacing(padding);
    text_ = std::make_unique<QTextLayout>(RuleWords::textOf(phrases), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text_->setTextOption(option);
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const RulePhrase& phrase : phrases) {
        QTextCharFormat format;
        format.setForeground(widget.palette().color(phrase.isImplied   ? QPalette::PlaceholderText
                                                    : phrase.isValue() ? QPalette::Link
                                                                       : QPalette::Text));
        if (phrase.isValue()) {
            format.setFontWordSpacing(0);
        }
        const QString words = phrase.text.trimmed();
        formats.append({start + static_cast<int>(phrase.text.indexOf(words)), static_cast<int>(words.size()), format});
        start += static_cast<int>(phrase.text.size());
    }
    text_->setFormats(formats);
    text_->beginLayout();
    const int lineHeight = widget.fontMetrics().height() + 2 * padding + 1;
    for (QTextLine line = text_->createLine(); line.isValid(); line = text_->createLine()) {
        // A hanging indent tells a clause's second line from the next clause.
        const int indent = padding * (height_ == 0 ? 1 : 5);
        line.setLineWidth(std::max(width - indent - padding, 1));
        line.setPosition(
            {static_cast<double>(indent), height_ + padding + widget.fontMetrics().ascent() - line.ascent()});
        height_ += lineHeight;
    }
    text_->endLayout();
    for (const QTextLayout::FormatRange& range : formats) {
        std::vector<QRectF>& boxes = boxes_.emplace_back();
        for (int i = 0; roomy && i < text_->lineCount(); ++i) {
            const QTextLine line = text_->lineAt(i);
            const int from = std::max(range.start, line.textStart());
            const int to = std::min(range.start + range.length, line.textStart() + line.textLength());
            if (from < to) {
                const double right = std::min(line.cursorToX(to), line.naturalTextRect().right());
                boxes.emplace_back(QPointF(line.cursorToX(from) - 2.5, i * lineHeight + 1.5),
                                   QPointF(right + 2.5, (i + 1) * lineHeight - 1.5));
            }
        }
    }
}

RuleLine::RuleLine(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void RuleLine::display(RulePhrases phrases) {
    phrases_ = std::move(phrases);
    setAccessibleName(RuleWords::textOf(phrases_));
    updateGeometry();
    update();
}

void RuleLine::setOpenKey(RulePhrase::Key key) {
    open_ = key;
    update();
}

std::vector<RulePhrase::Key> RuleLine::keys() const {
    std::vector<RulePhrase::Key> found;
    for (const RulePhrase& phrase : phrases_) {
        if (phrase.key != RulePhrase::Key::None && std::ranges::count(found, phrase.key) == 0) {
            found.push_back(phrase.key);
        }
    }
    return found;
}

QRect RuleLine::placeOf(RulePhrase::Key key) const {
    const RulePhraseLayout words(phrases_, *this, width(), true);
    for (std::size_t i = 0; i < phrases_.size(); ++i) {
        if (phrases_[i].key == key && !words.boxesOf(i).empty()) {
            return words.boxesOf(i).front().toRect();
        }
    }
    return {};
}

RulePhrase::Key RuleLine::keyAt(QPointF point) const {
    const RulePhraseLayout words(phrases_, *this, width(), true);
    for (std::size_t i = 0; i < phrases_.size(); ++i) {
        if (phrases_[i].key != RulePhrase::Key::None &&
            std::ranges::any_of(words.boxesOf(i), [=](const QRectF& box) { return box.contains(point); })) {
            return phrases_[i].key;
        }
    }
    return RulePhrase::Key::None;
}

int RuleLine::heightForWidth(int width) const {
    return RulePhraseLayout(phrases_, *this, width, true).height();
}

QSize RuleLine::sizeHint() const {
    return {0, fontMetrics().height()};
}

void RuleLine::paintEvent(QPaintEvent* /*event*/) {
    const RulePhraseLayout words(phrases_, *this, width(), true);
    const QColor accent = palette().color(QPalette::Link);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < phrases_.size(); ++i) {
        const RulePhrase& phrase = phrases_[i];
        if (phrase.key == RulePhrase::Key::None) {
            continue;
        }
        const bool isMarked = phrase.key == open_ || (hasFocus() && phrase.key == current_);
        const bool isPlain = !phrase.isValue() || phrase.isImplied;
        painter.setPen(isMarked ? QPen(accent, 1) : QPen(Qt::NoPen));
        painter.setBrush(phrase.key == hovered_ ? faded(accent, 0.28F)
                         : isPlain              ? faded(palette().color(QPalette::Text), 0.07F)
                                                : faded(accent, 0.14F));
        for (const QRectF& box : words.boxesOf(i)) {
            painter.drawRoundedRect(box, 3, 3);
        }
    }
    painter.setPen(palette().color(QPalette::Text));
    words.draw(painter, {});
}

void RuleLine::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = keyAt(event->position());
    setCursor(hovered_ == RulePhrase::Key::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void RuleLine::mousePressEvent(QMouseEvent* event) {
    current_ = keyAt(event->position());
    update();
    if (event->button() == Qt::LeftButton && current_ != RulePhrase::Key::None) {
        Q_EMIT chosen(current_);
    }
}

void RuleLine::leaveEvent(QEvent* /*event*/) {
    hovered_ = RulePhrase::Key::None;
    update();
}

void RuleLine::keyPressEvent(QKeyEvent* event) {
    const std::vector<RulePhrase::Key> all = keys();
    const auto place = std::ranges::find(all, current_) - all.begin();
    if (!all.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const auto next = (place + std::ssize(all) + (event->key() == Qt::Key_Left ? -1 : 1)) % std::ssize(all);
        current_ = all[static_cast<std::size_t>(next)];
        update();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && place < std::ssize(all)) {
        Q_EMIT chosen(current_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RuleLine::focusInEvent(QFocusEvent* event) {
    if (const std::vector<RulePhrase::Key> all = keys(); !all.empty() && std::ranges::count(all, current_) == 0) {
        current_ = all.front();
    }
    QWidget::focusInEvent(event);
}

}  // namespace carom

#include "moc_rule_line.cpp"
