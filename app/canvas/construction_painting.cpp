#include "app/canvas/construction_painting.h"

#include <QPainter>

#include "app/canvas/construction_figure.h"
#include "app/canvas/marks.h"
#include "app/canvas/theme.h"
#include "app/playback/bounce_numbers.h"

namespace carom {
namespace {

/// A label that had to go further from what it names gets a line to it.
constexpr double leaderPixels = 17;

QColor translucent(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

void drawFigureLine(QPainter& painter, Vec2 from, Vec2 to, const QColor& color, double width) {
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(asPoint(from), asPoint(to));
}

/// Quiets the level behind the figure.
void drawVeil(QPainter& painter, const Theme& theme, const ConstructionFigure& figure) {
    const double radius = 1.5 * figure.reach;
    QRadialGradient veil(asPoint(figure.impact), radius);
    veil.setColorAt(0.6, translucent(theme.background, 0.62F));
    veil.setColorAt(1, translucent(theme.background, 0));
    painter.fillRect(Camera().toPixels(Box::around(figure.impact, radius)).toRect(), veil);
}

/// A velocity's two projections, and its angle to the normal. `end` is the arrow's end that is away from the impact.
void drawProjections(QPainter& painter, const ConstructionFigure& figure, Vec2 corner, Vec2 end, const QColor& color) {
    if (end == figure.impact) {
        return;
    }
    const QPolygonF sides{asPoint(figure.impact), asPoint(corner), asPoint(end)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(color, 0.06F));
    painter.drawPolygon(sides);
    painter.setPen(QPen(translucent(color, 0.42F), 8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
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
            drawFigureLine(painter, label.anchor, nearest, translucent(label.color, 0.55F), 1);
        }
    }
    painter.setBrush(translucent(theme.background, 0.82F));
    for (const auto& label : labels) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(label.box, 4, 4);
        painter.setPen(label.color);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
}

}  // namespace

void drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme, const Construction& construction) {
    const ConstructionFigure figure(camera, construction);
    if (!figure.view.intersects(Camera().toPixels(Box::around(figure.impact, figure.reach)))) {
        return;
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
        painter.setPen(QPen(translucent(theme.foreground, 0.55F), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(asPoint(figure.impact), figure.ballRadius, figure.ballRadius);
        drawFigureLine(painter, figure.wallFrom, figure.wallTo, colors.wall, 2.5);
    }
    drawArrow(painter, pixels, figure.impact - figure.ballRadius * figure.normal, figure.normalTip, theme.foreground);
    drawArrow(painter, pixels, figure.incomingTail, figure.impact, colors.incoming, 3);
    drawArrow(painter, pixels, figure.impact, figure.outgoingTip, colors.outgoing, 3);
    drawFramePoints(painter, theme, figure);
    drawFigureLabels(painter, theme, figure.labels(construction, theme, QFontMetricsF(painter.font())));
    painter.restore();
}

}  // namespace carom
