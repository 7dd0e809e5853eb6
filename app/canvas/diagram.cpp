#include "app/canvas/diagram.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <QFontMetricsF>
#include <QPainter>

#include "app/canvas/marks.h"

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

ConstructionColors ConstructionColors::of(const Theme& theme) {
    return theme.dark ? ConstructionColors{0xff7a70, 0x55d47e, 0x6db4ff}
                      : ConstructionColors{0xd42a20, 0x12843c, 0x1560d0};
}

Diagram::Diagram(QPainter& target, const Camera& view, const Theme& look, double lineWeight)
    : painter(target),
      camera(view),
      theme(look),
      colors(ConstructionColors::of(look)),
      weight(lineWeight),
      placer_(QRectF({}, view.size)) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void Diagram::line(Vec2 from, Vec2 to, const QColor& color, double width, Qt::PenStyle style) {
    path(std::vector{from, to}, color, width, style);
    placer_.avoid({camera.toPixel(from), camera.toPixel(to)});
}

void Diagram::path(std::span<const Vec2> points, const QColor& color, double width, Qt::PenStyle style) {
    QPolygonF pixels;
    for (const Vec2 point : points) {
        pixels << camera.toPixel(point);
    }
    // Qt would work out every dash of a line that runs far out of sight.
    constexpr double longestDashed = 20'000;
    const QRectF bounds = pixels.boundingRect();
    const bool isHuge = bounds.width() + bounds.height() > longestDashed;
    painter.setPen(QPen(color, weight * width, isHuge ? Qt::SolidLine : style, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(pixels);
}

void Diagram::arrow(Vec2 from, Vec2 to, const QColor& color, double width) {
    // The head grows with the weight too.
    painter.save();
    painter.scale(weight, weight);
    drawArrow(painter, {camera.zoom / weight, camera.offset / weight, camera.size / weight}, from, to, color, width);
    painter.restore();
    placer_.avoid({camera.toPixel(from), camera.toPixel(to)});
}

void Diagram::projections(Vec2 impact, Vec2 corner, Vec2 end, const QColor& color) {
    if (end == impact) {
        return;
    }
    const QPolygonF sides{camera.toPixel(impact), camera.toPixel(corner), camera.toPixel(end)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, 0.06F));
    painter.drawPolygon(sides);
    painter.setPen(QPen(faded(color, 0.42F), weight * 8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(sides);
    placer_.avoid({sides[0], sides[1]});
    placer_.avoid({sides[1], sides[2]});
}

void Diagram::angle(Vec2 impact, Vec2 normal, Vec2 end, double radius, const QColor& color) {
    if (end == impact) {
        return;
    }
    constexpr double arcUnitsPerDegree = 16;
    const QLineF zero({}, asPoint(normal));
    const double sweep = std::remainder(zero.angleTo({{}, asPoint(end - impact)}), 360);
    painter.setPen(QPen(color, weight * 1.2));
    painter.drawArc(camera.toPixels(Box::around(impact, radius)), qRound(arcUnitsPerDegree * zero.angle()),
                    qRound(arcUnitsPerDegree * sweep));
    const Vec2 middle = normalized(normalized(end - impact) + normal);
    label(figureNumber(std::abs(sweep), 1) + "°", color, impact + radius * middle, middle);
    wishes_.back().kind = Wish::Kind::Angle;
}

void Diagram::mark(Vec2 at, Mark kind) {
    constexpr double radius = 4.5;
    if (kind == Mark::FrameEnd) {
        painter.setPen(QPen(theme.foreground, weight * 1.6));
        painter.setBrush(theme.background);
        painter.drawRect(camera.toPixels(Box::around(at, weight * (radius - 0.5) / camera.zoom)));
    } else if (kind == Mark::FrameStart) {
        spot(at, radius, theme.foreground, theme.background);
    } else {
        spot(at, radius, theme.background, theme.foreground);
    }
}

void Diagram::ring(Vec2 at, double radius, const QColor& rim, const QColor& fill) {
    painter.setPen(QPen(rim, weight * 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(camera.toPixel(at), weight * radius, weight * radius);
}

void Diagram::spot(Vec2 at, double radius, const QColor& rim, const QColor& fill) {
    ring(at, radius, rim, fill);
    const QRectF box = camera.toPixels(Box::around(at, 0.8 * weight * radius / camera.zoom));
    placer_.avoid({box.topLeft(), box.bottomRight()});
    placer_.avoid({box.topRight(), box.bottomLeft()});
}

void Diagram::label(const QString& text, const QColor& color, Vec2 anchor, Vec2 side) {
    // The placer's gaps are for lines of weight 1.
    const QPointF lean = asPoint(normalized(side));
    wishes_.push_back({{text, color, camera.toPixel(anchor) + 6 * (weight - 1) * lean, {}}, lean});
}

void Diagram::labelLine(const QString& text, const QColor& color, Vec2 from, Vec2 to, Vec2 side) {
    constexpr double leastLabelledPixels = 4;
    if (camera.zoom * distance(from, to) >= leastLabelledPixels) {
        label(text, color, mix(from, to, 0.5), side);
    }
}

void Diagram::caption(const QString& text, Vec2 anchor, Vec2 side) {
    label(text, faded(theme.foreground, 0.65F), anchor, side);
    wishes_.back().kind = Wish::Kind::Caption;
}

std::vector<Diagram::Label> Diagram::finish() {
    // A label that had to go further from what it names gets a line to it.
    const double leaderPixels = 17 * weight;
    const QFontMetricsF metrics(painter.font());
    std::vector<Label> labels;
    for (auto& [placed, side, kind] : wishes_) {
        const QSizeF size = metrics.size(0, placed.text);
        const QPointF anchor = placed.anchor;
        const QRectF box = placed.box = kind == Wish::Kind::Angle
                                            ? placer_.placeOnRay(size + QSizeF(2, 0), anchor, side)
                                            : placer_.place(size + QSizeF(8, 2), anchor, side);
        const QLineF leader(
            anchor, {std::clamp(anchor.x(), box.left(), box.right()), std::clamp(anchor.y(), box.top(), box.bottom())});
        if (kind != Wish::Kind::Caption && leader.length() > leaderPixels) {
            painter.setPen(QPen(faded(placed.color, 0.55F), weight));
            painter.drawLine(leader);
        }
        labels.push_back(placed);
    }
    wishes_.clear();
    painter.setBrush(faded(theme.background, 0.82F));
    for (const Label& placed : labels) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(placed.box, 4, 4);
        painter.setPen(placed.color);
        painter.drawText(placed.box, Qt::AlignCenter, placed.text);
    }
    return labels;
}

QString figureNumber(double value, int decimals) {
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return value < 0 && digits.toDouble() != 0 ? "−" + digits : digits;
}

}  // namespace carom
