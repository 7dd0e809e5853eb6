#include "app/canvas/construction.h"

#include <algorithm>

#include <QPainter>

#include "app/playback/bounce_numbers.h"
#include "core/sim/bounce_law.h"

namespace carom {
namespace {

constexpr double leastReachPixels = 90;
constexpr double greatestReachPixels = 200;
/// A figure that is this near to its best size is drawn true to scale.
constexpr double trueScaleLeeway = 1.4;
/// A frame's travel that is shorter on screen leaves no room to tell its start and end from the impact.
constexpr double leastFramePixels = 30;

/// Quiets the level behind the figure.
void drawVeil(QPainter& painter, const Theme& theme, const ConstructionFigure& figure) {
    const double radius = 1.5 * figure.reach;
    QRadialGradient veil(asPoint(figure.impact), radius);
    veil.setColorAt(0.6, faded(theme.background, 0.62F));
    veil.setColorAt(1, faded(theme.background, 0));
    painter.fillRect(Camera().toPixels(Box::around(figure.impact, radius)).toRect(), veil);
}

}  // namespace

ConstructionFigure::ConstructionFigure(const Camera& camera, const Construction& construction)
    : reach(
          std::clamp(0.3 * std::min(camera.size.width(), camera.size.height()), leastReachPixels, greatestReachPixels)),
      impact(camera.zoom * construction.impact.position + camera.offset),
      ballRadius(camera.zoom * construction.impact.ballRadius),
      normal(construction.numbers.normal) {
    const BounceNumbers& n = construction.numbers;
    const Vec2 in = construction.frameSeconds * (n.incoming - n.surfaceVelocity);
    const Vec2 out = construction.frameSeconds * (n.outgoing - n.surfaceVelocity);
    const double truePixels = camera.zoom * length(in);
    if (truePixels > 0) {
        gain = length(out) / length(in);
        if (std::max(reach / truePixels, truePixels / reach) > trueScaleLeeway) {
            magnification = reach / truePixels;
        } else {
            reach = truePixels;
        }
    }
    const double scale = magnification * camera.zoom;
    const double outScale = scale / std::max(1.0, gain / greatestDrawnGain);
    tangent = dot(in, leftNormal(normal)) < 0 ? -leftNormal(normal) : leftNormal(normal);
    incomingTail = impact - scale * in;
    incomingCorner = impact - scale * project(in, normal).along;
    outgoingCorner = impact + outScale * project(out, normal).along;
    outgoingTip = impact + outScale * out;

    const Vec2 center = construction.impact.position;
    const double travel = std::max(distance(construction.frameStart, center), distance(construction.frameEnd, center));
    magnifiesFrame =
        truePixels < leastFramePixels && !construction.hasOtherImpacts && scale * travel <= greatestDrawnGain * reach;
    const auto toPixel = [&](Vec2 point) { return impact + (magnifiesFrame ? scale : camera.zoom) * (point - center); };
    frameStart = toPixel(construction.frameStart);
    frameEnd = toPixel(construction.frameEnd);
    for (const Vec2 point : construction.framePath) {
        framePath.push_back(toPixel(point));
    }
}

Box ConstructionFigure::struck() const {
    const double radius = std::clamp(ballRadius, 0.12 * reach, 0.3 * reach);
    return Box::around(contact() - radius * normal, radius);
}

std::vector<QRectF> ConstructionFigure::strokes() const {
    constexpr double halfWidth = 5;
    std::vector<QRectF> boxes;
    const auto add = [&](const Box& box) { boxes.push_back(Camera().toPixels(box.widened(halfWidth))); };
    add(Box::spanning(impact, incomingTail).with(incomingCorner));
    add(Box::spanning(impact, outgoingTip).with(outgoingCorner));
    add(Box::spanning(impact, normalTip()));
    add(struck());
    // In pieces, since one box round a slanting wall is mostly empty.
    for (const double from : {-1.0, -0.5, 0.0, 0.5}) {
        add(Box::spanning(wallPoint(from), wallPoint(from + 0.5)));
    }
    return boxes;
}

QRectF ConstructionFigure::bounds() const {
    constexpr QMarginsF forLabels(70, 30, 70, 30);
    Box all = Box::spanning(incomingTail, outgoingTip).with(incomingCorner).with(outgoingCorner).with(normalTip());
    // These are true to scale, so at a high zoom they are far away.
    for (const Vec2 point : {wallPoint(-1), wallPoint(1), struck().low, struck().high, frameStart, frameEnd}) {
        all = all.with(Box::around(impact, 1.5 * reach).nearestTo(point));
    }
    return Camera().toPixels(all) + forLabels;
}

void ConstructionFigure::draw(Diagram& diagram, const Construction& construction) const {
    const BounceNumbers& n = construction.numbers;
    const ConstructionColors& colors = diagram.colors;
    const QColor ink = diagram.theme.foreground;

    diagram.keepOff(Camera().toPixels(struck()));
    diagram.label(tr("impact\nt = %1").arg(figureNumber(n.share, 3)), ink, impact, -normal);
    diagram.projections(impact, incomingCorner, incomingTail, colors.incoming);
    diagram.projections(impact, outgoingCorner, outgoingTip, colors.outgoing);
    diagram.angle(impact, normal, incomingTail, 0.42 * reach, colors.incoming);
    diagram.angle(impact, normal, outgoingTip, 0.42 * reach, colors.outgoing);
    // A ball that is larger than this has its wall out of sight.
    if (ballRadius < diagram.camera.size.width() + diagram.camera.size.height()) {
        diagram.painter.setPen(QPen(faded(ink, 0.55F), 1, Qt::DashLine));
        diagram.painter.setBrush(Qt::NoBrush);
        diagram.painter.drawEllipse(asPoint(impact), ballRadius, ballRadius);
        diagram.line(wallPoint(-1), wallPoint(1), colors.wall, 2.5);
        diagram.label(n.otherIsBall ? tr("other ball") : tr("wall"), colors.wall, wallPoint(0.94), -normal);
    }
    diagram.path(framePath, ink, 1.5, Qt::DotLine);
    diagram.arrow(contact(), normalTip(), ink, 1.5);
    diagram.label(tr("normal"), ink, normalTip(), normal);
    diagram.arrow(incomingTail, impact, colors.incoming);
    diagram.arrow(impact, outgoingTip, colors.outgoing);
    labelVelocities(diagram, construction);
    drawFrame(diagram, construction);

    const QString factor = QString::number(magnification, magnification < 10 ? 'g' : 'f', magnification < 10 ? 2 : 0);
    const QString caption = magnification == 1 ? tr("An arrow is one frame’s travel")
                                               : tr("An arrow is one frame’s travel, drawn × %1").arg(factor);
    const double depth = std::min(ballRadius, reach) + 3.5 * diagram.painter.fontMetrics().height();
    diagram.caption(caption, impact - depth * normal, -normal);
}

void ConstructionFigure::labelVelocities(Diagram& diagram, const Construction& construction) const {
    const BounceNumbers& n = construction.numbers;
    const ConstructionColors& colors = diagram.colors;
    const QString relative = n.surfaceVelocity == Vec2{} ? QString() : tr(" (relative)");
    diagram.label(tr("incoming") + relative, colors.incoming, incomingTail, incomingTail - impact);
    QString outgoing = n.angleOut ? tr("outgoing") + relative : tr("stops");
    if (gain > greatestDrawnGain) {
        outgoing += '\n' + tr("%1 × as fast, drawn shorter").arg(figureNumber(gain, 1));
    }
    // A long arrow's tip may be out of sight.
    const bool seesTip = diagram.camera.visible().contains(outgoingTip);
    diagram.label(outgoing, colors.outgoing, seesTip ? outgoingTip : mix(impact, outgoingTip, 1 / std::max(gain, 1.0)),
                  outgoingTip - impact);
    diagram.labelLine(tr("along"), colors.incoming, incomingCorner, impact, -normal);
    diagram.labelLine(tr("across"), colors.incoming, incomingTail, incomingCorner, -tangent);
    const QString kept = n.limited ? tr("along, limited") : tr("f × along");
    diagram.labelLine(n.joint ? tr("along, of all impacts") : kept, colors.outgoing, impact, outgoingCorner, -normal);
    const QString reversed = n.wall.kick == 0 ? tr("−b × across") : tr("−b × across + kick");
    const QString across = n.limited || n.settles ? tr("across, limited") : reversed;
    diagram.labelLine(n.joint ? tr("across, of all impacts") : across, colors.outgoing, outgoingCorner, outgoingTip,
                      tangent);
}

void ConstructionFigure::drawFrame(Diagram& diagram, const Construction& construction) const {
    const QColor ink = diagram.theme.foreground;
    const QString scaled = magnifiesFrame ? tr(" (magnified)") : QString();
    diagram.mark(impact, Diagram::Mark::Impact);
    diagram.mark(frameStart, Diagram::Mark::FrameStart);
    diagram.label(tr("frame start") + scaled, ink, frameStart, -tangent);
    if (!construction.leavesPlay) {
        diagram.mark(frameEnd, Diagram::Mark::FrameEnd);
        const QString rest = tr("1 − t = %1 later").arg(figureNumber(1 - construction.numbers.share, 3));
        diagram.label(tr("frame end") + scaled + '\n' + rest, ink, frameEnd, tangent);
    }
}

std::vector<Diagram::Label> drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme,
                                             const Construction& construction, const std::vector<QRectF>& cards) {
    const ConstructionFigure figure(camera, construction);
    const Camera pixels{.zoom = 1, .offset = {}, .size = camera.size};
    if (!pixels.visible().overlaps(Box::around(figure.impact, figure.reach).with(figure.frameEnd))) {
        return {};
    }
    painter.save();
    Diagram diagram(painter, pixels, theme);
    for (const QRectF& card : cards) {
        diagram.keepOff(card);
    }
    drawVeil(painter, theme, figure);
    figure.draw(diagram, construction);
    std::vector<Diagram::Label> labels = diagram.finish();
    painter.restore();
    return labels;
}

}  // namespace carom
