#include "app/features/rules/rule_list.h"

#include <iterator>
#include <utility>

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "app/canvas/breakpoint_mark.h"
#include "app/features/rules/rule_card.h"
#include "app/shell/shell.h"

namespace carom {
namespace {

constexpr QMargins ruleRowMargins(10, 4, 6, 6);

}  // namespace

RuleSentenceList::RuleSentenceList(Shell& shell, QWidget* parent)
    : QAbstractScrollArea(parent), shell_(shell), card_(new RuleCard(shell, viewport())) {
    setObjectName("rules.list");
    setAccessibleName(tr("Rules"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    connect(&shell.playback, &Playback::breakpointsChanged, viewport(), qOverload<>(&QWidget::update));
}

void RuleSentenceList::display(std::vector<Id> rules, const QString& empty) {
    rules_ = std::move(rules);
    empty_ = empty;
    const Id lone = shell_.document.selection().only();
    card_->display(lone);
    card_->setVisible(card_->ruleId() != 0);
    revealsCard_ = true;
    arrange();
}

QRect RuleSentenceList::placeOf(Id rule) const {
    const auto row = std::ranges::find(shown_, rule, &Shown::rule);
    return row == shown_.end() ? QRect() : row->place;
}

int RuleSentenceList::layOutRows() {
    const Scene& scene = shell_.document.committedScene();
    const QSize view = viewport()->size();
    const int lineHeight = fontMetrics().height();
    const int around = ruleRowMargins.top() + lineHeight + ruleRowMargins.bottom();
    const int start = -verticalScrollBar()->value();
    int top = start;
    shown_.clear();
    for (const Id id : rules_) {
        const auto known = heights_.find(id);
        int high = known == heights_.end() ? around + 2 * lineHeight : known->second;
        if (id == card_->ruleId()) {
            card_->layout()->activate();
            high = card_->heightForWidth(view.width());
            card_->setGeometry(0, top, view.width(), high);
        } else if (const Rule* rule = top + high > 0 && top < view.height() ? scene.rules.find(id) : nullptr) {
            RulePhraseLayout sentence(RuleWords::phrasesOf(scene, *rule), *this,
                                      view.width() - ruleRowMargins.left() - ruleRowMargins.right(), false);
            high = heights_[id] = around + sentence.height();
            const QString name = RuleWords::nameOf(scene, {id});
            shown_.push_back({id, QRect(0, top, view.width(), high),
                              rule->group == 0 ? name : QString(name + " · " + RuleWords::nameOf(scene, {rule->group})),
                              std::move(sentence)});
        }
        top += high;
    }
    return top - start;
}

void RuleSentenceList::arrange() {
    if (isArranging_) {
        return;
    }
    const QScopedValueRollback arranging(isArranging_, true);
    const bool reveals = std::exchange(revealsCard_, false) && card_->ruleId() != 0;
    QScrollBar& bar = *verticalScrollBar();
    const int room = viewport()->height();
    // Scrolling brings rows into view whose heights were only guessed.
    constexpr int mostPasses = 6;
    for (int pass = 1, scrolled = -1; scrolled != bar.value(); ++pass) {
        scrolled = bar.value();
        bar.setRange(0, std::max(0, layOutRows() - room));
        if (reveals && pass < mostPasses) {
            const int shift = pass == 1 && clickedTop_ ? card_->y() - *clickedTop_ : 0;
            const QRect wanted = card_->workingPlace().translated(0, card_->y() - shift);
            bar.setValue(scrolled + shift + std::min(wanted.top(), std::max(0, wanted.bottom() + 1 - room)));
        }
    }
    bar.setPageStep(room);
    viewport()->update();
}

bool RuleSentenceList::viewportEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::LayoutRequest || type == QEvent::Resize || type == QEvent::PaletteChange) {
        revealsCard_ = type != QEvent::PaletteChange && card_->geometry().intersects(viewport()->rect());
        arrange();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void RuleSentenceList::scrollContentsBy(int /*dx*/, int /*dy*/) {
    arrange();
}

void RuleSentenceList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QColor faint = palette().color(QPalette::PlaceholderText);
    const QColor accent = palette().color(QPalette::Highlight);
    const auto underline = [&](const QRect& row) {
        painter.fillRect(row.left(), row.bottom(), row.width(), 1, faded(faint, 0.25F));
    };
    if (rules_.empty()) {
        painter.setPen(faint);
        painter.drawText(viewport()->rect().adjusted(16, 16, -16, -16), Qt::AlignHCenter | Qt::TextWordWrap, empty_);
    }
    if (const QRect open = card_->geometry(); card_->ruleId() != 0) {
        painter.fillRect(open, faded(accent, 0.05F));
        painter.fillRect(open.left(), open.top(), 3, open.height(), accent);
        underline(open);
    }
    for (const Shown& row : shown_) {
        const QRect inside = row.place - ruleRowMargins;
        if (shell_.document.selection().contains(row.rule)) {
            painter.fillRect(row.place, faded(accent, 0.13F));
        }
        QRect caption = inside;
        if (shell_.playback.breakpoints().contains(row.rule)) {
            painter.setPen(Qt::NoPen);
            drawBreakpointMark(painter, inside.topLeft() + QPointF(breakpointMarkRadius, fontMetrics().height() / 2.0));
            caption.setLeft(inside.left() + qRound(2.5 * breakpointMarkRadius));
        }
        painter.setPen(faint);
        painter.drawText(caption, Qt::TextSingleLine,
                         fontMetrics().elidedText(row.caption, Qt::ElideRight, caption.width()));
        painter.setPen(palette().color(QPalette::Text));
        row.sentence.draw(painter, inside.topLeft() + QPoint(0, fontMetrics().height()));
        underline(row.place);
    }
}

void RuleSentenceList::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const auto row = std::ranges::find_if(shown_, [=](const Shown& each) { return each.place.contains(point); });
    if (row == shown_.end() || event->button() != Qt::LeftButton) {
        return;
    }
    Document& document = shell_.document;
    const Id clicked = row->rule;
    const QScopedValueRollback pinned(clickedTop_, std::optional(row->place.top()));
    std::vector<Id> ids;
    std::ranges::copy_if(rules_, std::back_inserter(ids), [&](Id id) { return document.selection().contains(id); });
    if (event->modifiers().testFlag(Qt::ShiftModifier) && !ids.empty()) {
        const auto here = std::ranges::find(rules_, clicked);
        document.select(Selection(std::vector(std::min(here, std::ranges::find(rules_, ids.front())),
                                              std::next(std::max(here, std::ranges::find(rules_, ids.back()))))));
    } else {
        const bool adds = event->modifiers().testFlag(Qt::ControlModifier);
        document.select(Selection(adds ? ids : std::vector<Id>()).toggled(Selection::of(clicked)));
    }
}

void RuleSentenceList::keyPressEvent(QKeyEvent* event) {
    const bool goesUp = event->key() == Qt::Key_Up;
    if ((goesUp || event->key() == Qt::Key_Down) && !rules_.empty()) {
        const auto place = std::ranges::find(rules_, card_->ruleId()) - rules_.begin();
        const auto next = place == std::ssize(rules_) ? 0 : place + (goesUp ? -1 : 1);
        setFocus();
        shell_.document.select(Selection::of(
            rules_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(rules_) - 1))]));
    } else if (event->key() == Qt::Key_Escape) {
        shell_.document.select({});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

}  // namespace carom

#include "moc_rule_list.cpp"
