#include "app/tools/snapper.h"

#include <QPainter>

#include "app/tools/picking.h"
#include "app/tools/scene_edits.h"
#include "core/geometry/portable_math.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

constexpr double lockDegrees = 15;

/// Divides by a whole number for small steps, so that three tenths are 0.3 in the file. Adding 0 turns -0 into 0.
double roundedTo(double value, double step) {
    const double steps = std::round(value / step) + 0.0;
    return step < 1 ? steps / std::round(1 / step) : steps * step;
}

}  // namespace

bool Snapper::usesGrid(const Pointer& pointer) const {
    return isOn(pointer) && state_.gridVisible;
}

// Off the grid, digits finer than a pixel would be noise.
double Snapper::stepFor(const Pointer& pointer) const {
    return usesGrid(pointer) ? state_.camera.gridStep() : std::pow(10, std::floor(-std::log10(state_.camera.zoom)));
}

Vec2 Snapper::snap(const Pointer& pointer, std::optional<Vec2> anchor, const Selection& ignored) {
    marker_.reset();
    if (anchor && pointer.holds(Qt::ShiftModifier)) {
        return clampedToLimits(*anchor + snapOffset(pointer, *anchor));
    }
    if (const auto feature = isOn(pointer) ? featureNear(pointer.position, ignored) : std::nullopt) {
        return snapTo(clampedToLimits(*feature));
    }
    const double step = stepFor(pointer);
    const Vec2 point = clampedToLimits({roundedTo(pointer.position.x, step), roundedTo(pointer.position.y, step)});
    if (usesGrid(pointer)) {
        marker_ = point;
        marksFeature_ = false;
    }
    return point;
}

Vec2 Snapper::snapOffset(const Pointer& pointer, Vec2 anchor) {
    marker_.reset();
    const Vec2 offset = pointer.position - anchor;
    const double step = stepFor(pointer);
    if (!pointer.holds(Qt::ShiftModifier)) {
        return {roundedTo(offset.x, step), roundedTo(offset.y, step)};
    }
    const Vec2 direction = portable::direction(roundedTo(portable::degreesOf(offset), lockDegrees));
    return roundedTo(dot(offset, direction), step) * direction;
}

double Snapper::snapRadius(const Pointer& pointer, Vec2 center) {
    marker_.reset();
    return std::min(roundedTo(distance(pointer.position, center), stepFor(pointer)), limits::coordinate);
}

Vec2 Snapper::snapTo(Vec2 point) {
    marker_ = point;
    marksFeature_ = true;
    return point;
}

// Lifted pieces are left out: they follow the mouse, which would stick to them.
std::optional<Vec2> Snapper::featureNear(Vec2 point, const Selection& ignored) const {
    const double reach = reachPixels / state_.camera.zoom;
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 feature) {
        if (distance(point, feature) <= (best ? distance(point, *best) : reach)) {
            best = feature;
        }
    };
    state_.index.queryStill(Box::around(point, reach), [&](const IndexedPiece& indexed) {
        const Piece& piece = indexed.piece;
        if (ignored.contains(indexed.wall)) {
            return;
        }
        consider(piece.from);
        consider(piece.to);
        consider(piece.midpoint());
        if (piece.isArc() && std::abs(piece.bulge) >= 1) {
            consider(piece.center());
        }
    });
    return best;
}

void Snapper::paint(QPainter& painter) const {
    if (!marker_) {
        return;
    }
    const QPointF at = state_.camera.toPixel(*marker_);
    painter.setPen(QPen(state_.theme.snap, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (marksFeature_) {
        painter.drawEllipse(at, 7, 7);
    } else {
        painter.drawLine(at - QPointF(4, 0), at + QPointF(4, 0));
        painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
    }
}

}  // namespace carom
