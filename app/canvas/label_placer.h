#pragma once

#include <vector>

#include <QLineF>
#include <QRectF>

namespace carom {

/// Finds places for the labels of a drawing, in pixels: near what they name, and clear of its lines and of each other.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& view) : view_(view) {}

    void avoid(const QLineF& line) { lines_.push_back(line); }
    /// `side` is the unit direction from `anchor` in which the label would best lie. Earlier labels get first choice.
    QRectF place(QSizeF size, QPointF anchor, QPointF side);
    /// The same, but centred on the ray towards `side` where there is room: for a label between two lines.
    QRectF placeOnRay(QSizeF size, QPointF anchor, QPointF side);

private:
    double clutterAt(const QRectF& box) const;

    QRectF view_;
    std::vector<QLineF> lines_;
    std::vector<QRectF> taken_;
};

}  // namespace carom
