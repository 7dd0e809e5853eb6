#include "app/canvas/construction.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <QFontMetricsF>
#include <QPainter>

#include "app/canvas/camera.h"
#include "app/canvas/marks.h"
#include "app/canvas/theme.h"
#include "app/playback/bounce_numbers.h"
#include "core/sim/bounce_law.h"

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

namespace {

constexpr double leastReachPixels = 90;
constexpr double greatestReachPixels = 200;
/// A figure that is this near to its best size is drawn true to scale.
constexpr double trueScaleLeeway = 1.4;
/// A projection that is shorter on screen is not seen, so it gets no label.
constexpr double leastLabelledPixels = 4;

LabelPlacer placerAround(const ConstructionFigure& f) {
    LabelPlacer placer(f.view);
    for (const auto& [from, to] :
         {std::pair(f.wallFrom, f.wallTo), std::pair(f.impact, f.normalTip), std::pair(f.incomingTail, f.impact),
          std::pair(f.impact, f.outgoingTip), std::pair(f.incomingTail, f.incomingCorner),
          std::pair(f.incomingCorner, f.outgoingCorner), std::pair(f.outgoingCorner, f.outgoingTip)}) {
        placer.avoid({asPoint(from), asPoint(to)});
    }
    return placer;
}

}  // namespace

ConstructionColors ConstructionColors::of(const Theme& theme) {
    return theme.dark ? ConstructionColors{0xff7a70, 0x55d47e, 0x6db4ff}
                      : ConstructionColors{0xd42a20, 0x12843c, 0x1560d0};
}

ConstructionFigure::ConstructionFigure(const Camera& camera, const Construction& construction)
    : view({}, camera.size),
      reach(std::clamp(0.3 * std::min(view.width(), view.height()), leastReachPixels, greatestReachPixels)),
      impact(camera.zoom * construction.impact.position + camera.offset),
      ballRadius(camera.zoom * construction.impact.ballRadius),
      normal(construction.numbers.normal) {
    const BounceNumbers& n = construction.numbers;
    const double seconds = construction.frameSeconds;
    const Vec2 in = seconds * (n.incoming - n.surfaceVelocity);
    const Vec2 out = seconds * (n.outgoing - n.surfaceVelocity);
    const Vec2 start = construction.frameStart - construction.impact.position;
    const Vec2 end = construction.frameEnd - construction.impact.position;
    const double truePixels = camera.zoom * std::max({length(in), length(out), length(start), length(end)});
    if (truePixels > 0 && std::max(reach / truePixels, truePixels / reach) > trueScaleLeeway) {
        magnification = reach / truePixels;
    } else if (truePixels > 0) {
        reach = truePixels;
    }
    const double scale = magnification * camera.zoom;
    tangent = dot(in, leftNormal(normal)) < 0 ? -leftNormal(normal) : leftNormal(normal);
    const Vec2 contact = impact - ballRadius * normal;
    wallFrom = contact - 1.2 * reach * tangent;
    wallTo = contact + 1.2 * reach * tangent;
    normalTip = impact + 1.1 * reach * normal;
    incomingTail = impact - scale * in;
    incomingCorner = impact - scale * project(in, normal).along;
    outgoingCorner = impact + scale * project(out, normal).along;
    outgoingTip = impact + scale * out;
    frameStart = impact + scale * start;
    frameEnd = impact + scale * end;
    angleRadius = 0.42 * reach;
}

std::vector<ConstructionFigure::Label> ConstructionFigure::labels(const Construction& construction, const Theme& theme,
                                                                  const QFontMetricsF& metrics) const {
    const BounceNumbers& n = construction.numbers;
    const ConstructionColors colors = ConstructionColors::of(theme);
    LabelPlacer placer = placerAround(*this);
    std::vector<Label> placed;
    const auto add = [&](const QString& text, const QColor& color, Vec2 anchor, Vec2 side) {
        const QSizeF size = metrics.size(0, text) + QSizeF(8, 2);
        placed.push_back({text, color, anchor, placer.place(size, asPoint(anchor), asPoint(side))});
    };
    const auto addSide = [&](const QString& text, const QColor& color, Vec2 from, Vec2 to, Vec2 side) {
        if (distance(from, to) >= leastLabelledPixels) {
            add(text, color, mix(from, to, 0.5), side);
        }
    };
    const auto addAngle = [&](double degrees, const QColor& color, Vec2 end) {
        const Vec2 middle = normalized(normalized(end - impact) + normal);
        const Vec2 anchor = impact + angleRadius * middle;
        const QString text = tr("%1°").arg(degrees, 0, 'f', 1);
        const QSizeF size = metrics.size(0, text) + QSizeF(2, 0);
        placed.push_back({text, color, anchor, placer.placeOnRay(size, asPoint(anchor), asPoint(middle))});
    };
    const QString relative = n.surfaceVelocity == Vec2{} ? QString() : tr(" (relative)");
    const bool plain = !n.limited && !n.settles;

    add(tr("impact"), theme.foreground, impact, -normal);
    addAngle(n.angleIn, colors.incoming, incomingTail);
    if (n.angleOut) {
        addAngle(*n.angleOut, colors.outgoing, outgoingTip);
    }
    add(tr("normal"), theme.foreground, normalTip, normal);
    add(tr("incoming") + relative, colors.incoming, incomingTail, normalized(incomingTail - impact));
    add(n.angleOut ? tr("outgoing") + relative : tr("stops"), colors.outgoing, outgoingTip,
        normalized(outgoingTip - impact));
    add(n.otherIsBall ? tr("other ball") : tr("wall"), colors.wall, mix(wallFrom, wallTo, 0.97), -normal);
    addSide(tr("along"), colors.incoming, incomingCorner, impact, -normal);
    addSide(tr("across"), colors.incoming, incomingTail, incomingCorner, -tangent);
    const QString kept = n.limited ? tr("along, limited") : tr("f × along");
    addSide(n.joint ? tr("along, of all impacts") : kept, colors.outgoing, impact, outgoingCorner, -normal);
    const QString turned = n.wall.kick == 0 ? tr("−b × across") : tr("−b × across + kick");
    const QString across = plain ? turned : tr("across, limited");
    addSide(n.joint ? tr("across, of all impacts") : across, colors.outgoing, outgoingCorner, outgoingTip, tangent);
    add(tr("frame start\nt = %1").arg(n.share, 0, 'f', 2), theme.foreground, frameStart, -tangent);
    add(tr("frame end\n1 − t = %1").arg(1 - n.share, 0, 'f', 2), theme.foreground, frameEnd, tangent);

    const QString factor = QString::number(magnification, magnification < 10 ? 'g' : 'f', magnification < 10 ? 2 : 0);
    const QString caption = magnification == 1 ? tr("An arrow is one frame’s travel")
                                               : tr("An arrow is one frame’s travel, drawn × %1").arg(factor);
    const double captionDepth = std::min(ballRadius, reach) + 2.5 * metrics.height();
    add(caption, theme.foreground, impact - captionDepth * normal, -normal);
    placed.back().anchor = {placed.back().box.center().x(), placed.back().box.center().y()};
    placed.back().color.setAlphaF(0.65F);
    return placed;
}

namespace {

/// A label that had to go further from what it names gets a line to it.
constexpr double leaderPixels = 17;

void drawFigureLine(QPainter& painter, Vec2 from, Vec2 to, const QColor& color, double width) {
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(asPoint(from), asPoint(to));
}

/// Quiets the level behind the figure.
void drawVeil(QPainter& painter, const Theme& theme, const ConstructionFigure& figure) {
    const double radius = 1.5 * figure.reach;
    QRadialGradient veil(asPoint(figure.impact), radius);
    veil.setColorAt(0.6, faded(theme.background, 0.62F));
    veil.setColorAt(1, faded(theme.background, 0));
    painter.fillRect(Camera().toPixels(Box::around(figure.impact, radius)).toRect(), veil);
}

/// A velocity's two projections, and its angle to the normal. `end` is the arrow's end that is away from the impact.
void drawProjections(QPainter& painter, const ConstructionFigure& figure, Vec2 corner, Vec2 end, const QColor& color) {
    if (end == figure.impact) {
        return;
    }
    const QPolygonF sides{asPoint(figure.impact), asPoint(corner), asPoint(end)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, 0.06F));
    painter.drawPolygon(sides);
    painter.setPen(QPen(faded(color, 0.42F), 8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(sides);

    constexpr double arcUnitsPerDegree = 16;
    const QLineF normal({}, asPoint(figure.normal));
    const double sweep = std::remainder(normal.angleTo({{}, asPoint(end - figure.impact)}), 360);
    painter.setPen(QPen(color, 1.2));
    painter.drawArc(Camera().toPixels(Box::around(figure.impact, figure.angleRadius)),
                    qRound(arcUnitsPerDegree * normal.angle()), qRound(arcUnitsPerDegree * sweep));
}

void drawFramePoints(QPainter& painter, const Theme& theme, const ConstructionFigure& figure) {
    constexpr double radius = 4.5;
    painter.setPen(QPen(theme.foreground, 1.6));
    painter.setBrush(theme.background);
    painter.drawEllipse(asPoint(figure.frameStart), radius, radius);
    painter.drawRect(Camera().toPixels(Box::around(figure.frameEnd, radius - 0.5)));
    painter.setPen(QPen(theme.background, 1));
    painter.setBrush(theme.foreground);
    painter.drawEllipse(asPoint(figure.impact), radius, radius);
}

void drawFigureLabels(QPainter& painter, const Theme& theme, const std::vector<ConstructionFigure::Label>& labels) {
    for (const auto& label : labels) {
        const Vec2 nearest{std::clamp(label.anchor.x, label.box.left(), label.box.right()),
                           std::clamp(label.anchor.y, label.box.top(), label.box.bottom())};
        if (distance(nearest, label.anchor) > leaderPixels) {
            drawFigureLine(painter, label.anchor, nearest, faded(label.color, 0.55F), 1);
        }
    }
    painter.setBrush(faded(theme.background, 0.82F));
    for (const auto& label : labels) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(label.box, 4, 4);
        painter.setPen(label.color);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
}

}  // namespace

std::vector<ConstructionFigure::Label> drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme,
                                                        const Construction& construction) {
    const ConstructionFigure figure(camera, construction);
    if (!figure.view.intersects(Camera().toPixels(Box::around(figure.impact, figure.reach)))) {
        return {};
    }
    const ConstructionColors colors = ConstructionColors::of(theme);
    const Camera pixels{.zoom = 1, .offset = {}, .size = camera.size};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawVeil(painter, theme, figure);
    drawProjections(painter, figure, figure.incomingCorner, figure.incomingTail, colors.incoming);
    drawProjections(painter, figure, figure.outgoingCorner, figure.outgoingTip, colors.outgoing);
    // A ball that is larger than this has its wall out of sight.
    if (figure.ballRadius < figure.view.width() + figure.view.height()) {
        painter.setPen(QPen(faded(theme.foreground, 0.55F), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(asPoint(figure.impact), figure.ballRadius, figure.ballRadius);
        drawFigureLine(painter, figure.wallFrom, figure.wallTo, colors.wall, 2.5);
    }
    drawArrow(painter, pixels, figure.impact - figure.ballRadius * figure.normal, figure.normalTip, theme.foreground);
    drawArrow(painter, pixels, figure.incomingTail, figure.impact, colors.incoming, 3);
    drawArrow(painter, pixels, figure.impact, figure.outgoingTip, colors.outgoing, 3);
    drawFramePoints(painter, theme, figure);
    auto labels = figure.labels(construction, theme, QFontMetricsF(painter.font()));
    drawFigureLabels(painter, theme, labels);
    painter.restore();
    return labels;
}

}  // namespace carom
