#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QColor>
#include <QRectF>
#include <QString>

#include "core/scene/id.h"

class QPainter;
class QWidget;

namespace carom {

struct Theme;

/// Gathers the words of one painting, and lays them over it so that none covers another. All is in viewport pixels.
class Labels {
public:
    /// Earlier ranks choose first. Where all its places are taken, a label up to `Notice` goes to the nearest free one.
    /// A later one would then seem to name something else, and is left out.
    enum class Rank { Board, Readout, Tool, Notice, Mark, Zone, Caption, Ruler };
    using Paint = std::function<void(QPainter&, const QRectF& place)>;

    /// Keeps all labels off what is painted by other means.
    void reserve(const QRectF& box) { taken_.push_back(box); }
    /// `places` are in order of preference.
    void add(Rank rank, std::vector<QRectF> places, Paint paint);
    /// Bare text in the painter's present font, centred on one of the points. A `group` other than 0 says the same
    /// text only once, in the first place that is free.
    void addText(const QPainter& painter, Rank rank, const std::vector<QPointF>& centers, const QString& text,
                 const QColor& color, Id group = 0);
    /// Text on a plate beside `pixel`.
    void addTag(const QPainter& painter, Rank rank, const Theme& theme, QPointF pixel, const QString& text);
    /// A tag in the view's corner.
    void addNotice(const QPainter& painter, const Theme& theme, const QString& text);

    /// Places and paints all that was added, and forgets it.
    void draw(QPainter& painter, QSizeF view);

private:
    struct Label {
        Rank rank;
        std::vector<QRectF> places;
        Paint paint;
        Id group = 0;
        QString text{};
    };

    std::optional<QRectF> placeOf(const Label& label, const QRectF& view) const;

    std::vector<Label> labels_;
    std::vector<QRectF> taken_;
};

/// The place in `room` nearest to `wanted` that overlaps nothing taken, if there is one.
std::optional<QRectF> nearestFreePlace(const QRectF& wanted, const QRectF& room, const std::vector<QRectF>& taken);

/// Where the shown widgets lie that float over a canvas, but for `except`.
std::vector<QRectF> cardsOver(const QWidget& canvas, const QWidget* except = nullptr);
/// Puts a widget that floats over its canvas at `wanted`, or as near as the others let it.
void placeCard(QWidget& card, const QRect& wanted);

}  // namespace carom
