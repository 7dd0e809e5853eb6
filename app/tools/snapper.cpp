#include "app/tools/snapper.h"

#include <QPainter>

#include "app/tools/edit_commands.h"
#include "app/tools/mirror.h"
#include "app/tools/picking.h"
#include "core/geometry/noise.h"
#include "core/geometry/portable_math.h"
#include "core/scene/limits.h"
#include "core/scene/wall_edits.h"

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
    if (pinned_) {
        return snapTo(*pinned_);
    }
    if (anchor && pointer.holds(Qt::ShiftModifier)) {
        return clampedToLimits(*anchor + snapOffset(pointer, *anchor));
    }
    const double step = stepFor(pointer);
    const Vec2 rounded = clampedToLimits({roundedTo(pointer.position.x, step), roundedTo(pointer.position.y, step)});
    if (isOn(pointer)) {
        marker_ = featureNear(pointer.position, ignored);
        marker_ = marker_ ? marker_ : lineNear(pointer.position, rounded, ignored);
    }
    if (!marker_ && usesGrid(pointer)) {
        marker_ = {rounded, Mark::Grid};
    }
    return marker_ ? clampedToLimits(marker_->point) : rounded;
}

Vec2 Snapper::snapOffset(const Pointer& pointer, Vec2 anchor) {
    marker_.reset();
    const Vec2 offset = pointer.position - anchor;
    const double step = stepFor(pointer);
    if (!pointer.holds(Qt::ShiftModifier)) {
        return {roundedTo(offset.x, step), roundedTo(offset.y, step)};
    }
    const Vec2 direction = portable::direction(roundedTo(portable::degreesOf(offset), lockDegrees));
    return withoutNoise(roundedTo(dot(offset, direction), step) * direction);
}

double Snapper::snapRadius(const Pointer& pointer, Vec2 center) {
    marker_.reset();
    // A typed radius comes back from coordinates, with their rounding in its last digits.
    constexpr double typedStep = 1e-9;
    const double radius = distance(pinned_.value_or(pointer.position), center);
    return std::min(roundedTo(radius, pinned_ ? typedStep : stepFor(pointer)), limits::coordinate);
}

Vec2 Snapper::snapTo(Vec2 point) {
    marker_ = {point, Mark::Point};
    return point;
}

// Lifted pieces are left out: they follow the mouse, which would stick to them.
std::optional<Snapper::Target> Snapper::featureNear(Vec2 point, const Selection& ignored) const {
    const double reach = reachPixels / state_.camera.zoom;
    std::optional<Target> best;
    const auto consider = [&](Vec2 feature, Mark mark = Mark::Point) {
        if (distance(point, feature) <= (best ? distance(point, best->point) : reach)) {
            best = {feature, mark};
        }
    };
    state_.index.queryStill(Box::around(point, reach), [&](const IndexedPiece& indexed) {
        const Piece& piece = indexed.piece;
        if (ignored.contains(indexed.wall)) {
            return;
        }
        consider(piece.from);
        consider(piece.to);
        consider(piece.midpoint(), Mark::Midpoint);
        if (piece.isArc() && std::abs(piece.bulge) >= 1) {
            consider(piece.center());
        }
    });
    return best;
}

std::optional<Snapper::Target> Snapper::lineNear(Vec2 point, Vec2 rounded, const Selection& ignored) const {
    // Less than half the smallest cell, so that the grid beside a wall stays within reach.
    constexpr double linePixels = 4;
    double reach = linePixels / state_.camera.zoom;
    std::optional<Target> best;
    const auto consider = [&](Vec2 nearest, Vec2 target) {
        if (distance(point, nearest) <= reach) {
            reach = distance(point, nearest);
            best = {distance(target, rounded) <= jointGap ? rounded : target, Mark::Line};
        }
    };
    state_.index.queryStill(Box::around(point, reach), [&](const IndexedPiece& indexed) {
        if (!ignored.contains(indexed.wall)) {
            consider(indexed.piece.closestPoint(point), indexed.piece.closestPoint(rounded));
        }
    });
    if (mirror_.isOn()) {
        consider(mirror_.foot(point), mirror_.foot(rounded));
    }
    return best;
}

void Snapper::paint(QPainter& painter) const {
    if (!marker_) {
        return;
    }
    const QPointF at = state_.camera.toPixel(marker_->point);
    painter.setPen(QPen(state_.theme.snap, 1.5));
    painter.setBrush(Qt::NoBrush);
    switch (marker_->mark) {
        case Mark::Grid:
            painter.drawLine(at - QPointF(4, 0), at + QPointF(4, 0));
            painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
            break;
        case Mark::Point:
            painter.drawEllipse(at, 7, 7);
            break;
        case Mark::Midpoint:
            painter.drawPolygon(QPolygonF({{0, -9}, {8, 5}, {-8, 5}}).translated(at));
            break;
        case Mark::Line:
            painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(at));
            break;
    }
}

}  // namespace carom
