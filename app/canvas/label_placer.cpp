#include "app/canvas/label_placer.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace carom {
namespace {

// What a label would move, in pixels, to get clear of each thing.
constexpr double costOfLabel = 10'000;
constexpr double costOfEdge = 400;
constexpr double costOfLine = 120;
constexpr double costOfHalfTurn = 36;

bool lineCrossesBox(const QLineF& line, const QRectF& box) {
    const auto crosses = [&](const QLineF& diagonal) {
        return line.intersects(diagonal) == QLineF::BoundedIntersection;
    };
    return box.contains(line.p1()) || box.contains(line.p2()) || crosses({box.topLeft(), box.bottomRight()}) ||
           crosses({box.topRight(), box.bottomLeft()});
}

/// The box that lies wholly beyond `point` in a direction.
QRectF boxBeyond(QSizeF size, QPointF point, QPointF direction) {
    const QPointF lean(std::clamp(2 * direction.x(), -1.0, 1.0), std::clamp(2 * direction.y(), -1.0, 1.0));
    return {point + QPointF((lean.x() - 1) * size.width(), (lean.y() - 1) * size.height()) / 2, size};
}

}  // namespace

QRectF LabelPlacer::place(QSizeF size, QPointF anchor, QPointF side) {
    constexpr int turns = 8;
    constexpr int leastGap = 8;
    constexpr int greatestGap = 200;
    QRectF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int gap = leastGap; gap <= greatestGap && gap < leastCost; gap += leastGap) {
        for (int turn = 1 - turns; turn <= turns; ++turn) {
            const double angle = std::atan2(side.y(), side.x()) + turn * std::numbers::pi / turns;
            const QPointF direction(std::cos(angle), std::sin(angle));
            const QRectF box = boxBeyond(size, anchor + gap * direction, direction);
            const double cost = gap + costOfHalfTurn * std::abs(turn) / turns + clutterAt(box);
            if (cost < leastCost) {
                leastCost = cost;
                best = box;
            }
        }
    }
    taken_.push_back(best);
    return best;
}

QRectF LabelPlacer::placeOnRay(QSizeF size, QPointF anchor, QPointF side) {
    constexpr int step = 4;
    constexpr int greatestGap = 48;
    QRectF box({}, size);
    for (int gap = qRound(size.height()); gap <= greatestGap; gap += step) {
        box.moveCenter(anchor + gap * side);
        if (clutterAt(box) == 0) {
            return taken_.emplace_back(box);
        }
    }
    return place(size, anchor, side);
}

double LabelPlacer::clutterAt(const QRectF& box) const {
    const QRectF padded = box.adjusted(-2, -2, 2, 2);
    const auto labels = std::ranges::count_if(taken_, [&](const QRectF& other) { return other.intersects(padded); });
    const auto lines = std::ranges::count_if(lines_, [&](const QLineF& line) { return lineCrossesBox(line, padded); });
    return costOfLabel * static_cast<double>(labels) + costOfLine * static_cast<double>(lines) +
           (view_.contains(box) ? 0 : costOfEdge);
}

}  // namespace carom
