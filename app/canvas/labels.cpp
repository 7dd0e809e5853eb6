#include "app/canvas/labels.h"

#include <algorithm>
#include <set>
#include <utility>

#include <QAbstractScrollArea>
#include <QPainter>

#include "app/canvas/theme.h"

namespace carom {
namespace {

/// Between a label that has moved and what it made way for.
constexpr double labelGapPixels = 4;

bool isFreePlace(const QRectF& place, const std::vector<QRectF>& taken) {
    return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); });
}

}  // namespace

std::optional<QRectF> nearestFreePlace(const QRectF& wanted, const QRectF& room, const std::vector<QRectF>& taken) {
    // The best place is, along each axis, either where it was wanted or next to something.
    std::vector lefts{wanted.left()};
    std::vector tops{wanted.top()};
    for (const QRectF& other : taken) {
        lefts.insert(lefts.end(), {other.left() - labelGapPixels - wanted.width(), other.right() + labelGapPixels});
        tops.insert(tops.end(), {other.top() - labelGapPixels - wanted.height(), other.bottom() + labelGapPixels});
    }
    const auto way = [&](const QRectF& place) { return QLineF(place.topLeft(), wanted.topLeft()).length(); };
    std::optional<QRectF> best;
    for (const double left : lefts) {
        for (const double top : tops) {
            const QRectF place({std::max(room.left(), std::min(left, room.right() - wanted.width())),
                                std::max(room.top(), std::min(top, room.bottom() - wanted.height()))},
                               wanted.size());
            if ((!best || way(place) < way(*best)) && isFreePlace(place, taken)) {
                best = place;
            }
        }
    }
    return best;
}

std::vector<QRectF> cardsOver(const QWidget& canvas, const QWidget* except) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(&canvas);
    std::vector<QRectF> cards;
    for (const QWidget* child : canvas.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child != except && (!area || child != area->viewport()) && !child->isWindow() && child->isVisible()) {
            cards.emplace_back(child->geometry());
        }
    }
    return cards;
}

void placeCard(QWidget& card, const QRect& wanted) {
    const QWidget& canvas = *card.parentWidget();
    card.setGeometry(nearestFreePlace(wanted, canvas.rect(), cardsOver(canvas, &card)).value_or(wanted).toRect());
}

void Labels::add(Rank rank, std::vector<QRectF> places, Paint paint) {
    labels_.push_back({rank, std::move(places), std::move(paint)});
}

void Labels::addText(const QPainter& painter, Rank rank, const std::vector<QPointF>& centers, const QString& text,
                     const QColor& color, Id group) {
    // The margin keeps two labels from reading as one.
    QRectF box({}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(2, 0));
    std::vector<QRectF> places;
    for (const QPointF center : centers) {
        box.moveCenter(center);
        places.push_back(box);
    }
    add(rank, std::move(places), [font = painter.font(), text, color](QPainter& into, const QRectF& place) {
        into.setFont(font);
        into.setPen(color);
        into.drawText(place, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
    });
    labels_.back().group = group;
    labels_.back().text = text;
}

void Labels::addTag(const QPainter& painter, Rank rank, const Theme& theme, QPointF pixel, const QString& text) {
    constexpr double gap = 16;
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 6);
    add(rank, {QRectF(pixel + QPointF(gap, gap), size)},
        [font = painter.font(), text, plate = faded(theme.foreground, 0.78F), ink = theme.background](
            QPainter& into, const QRectF& place) {
            into.setPen(Qt::NoPen);
            into.setBrush(plate);
            into.drawRoundedRect(place, 4, 4);
            into.setFont(font);
            into.setPen(ink);
            into.drawText(place, Qt::AlignCenter | Qt::TextSingleLine, text);
        });
}

void Labels::addNotice(const QPainter& painter, const Theme& theme, const QString& text) {
    addTag(painter, Rank::Notice, theme, {-8, 6}, text);
}

std::optional<QRectF> Labels::placeOf(const Label& label, const QRectF& view) const {
    const bool roams = label.rank <= Rank::Notice;
    for (const QRectF& place : label.places) {
        if ((roams ? view.contains(place) : view.intersects(place)) && isFreePlace(place, taken_)) {
            return place;
        }
    }
    return roams ? nearestFreePlace(label.places.front(), view, taken_) : std::nullopt;
}

void Labels::draw(QPainter& painter, QSizeF view) {
    std::ranges::stable_sort(labels_, {}, &Label::rank);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::set<std::pair<Id, QString>> said;
    for (const Label& label : std::exchange(labels_, {})) {
        const std::optional<QRectF> place = placeOf(label, {{}, view});
        if (place && (label.group == 0 || said.emplace(label.group, label.text).second)) {
            taken_.push_back(*place);
            label.paint(painter, *place);
        }
    }
    painter.restore();
    taken_.clear();
}

}  // namespace carom
