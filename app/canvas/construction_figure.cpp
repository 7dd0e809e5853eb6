#include "app/canvas/construction_figure.h"

#include <QFontMetricsF>

#include "app/canvas/camera.h"
#include "app/canvas/label_placer.h"
#include "app/canvas/theme.h"
#include "app/playback/bounce_numbers.h"
#include "core/sim/bounce_law.h"

namespace carom {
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

}  // namespace carom
