#pragma once

#include <QPainterPath>
#include <QString>

#include "app/canvas/canvas_layer.h"
#include "core/geometry/affine.h"
#include "core/scene/objects.h"

class QPainter;

/// How zones, launchers and moving walls are drawn, and what picking must agree on with that.
namespace carom {

inline constexpr double launcherPixels = 9;

/// Where a wall is shown: maps its outline to there. Nothing for one that is broken.
std::optional<Affine> shownPlacement(const CanvasState& state, Id wall);
/// `placement` may only turn and shift.
Piece placed(const Piece& piece, const Affine& placement);

/// In pixels, as if the outline were closed.
QPainterPath areaPath(const Camera& camera, const Outline& outline);
/// In pixels: the part of a ring that lies between two angles. The radii are in scene units.
QPainterPath fanPath(const Camera& camera, Vec2 center, const Range& degrees, const Range& radii);

inline double middleOf(const Range& range) {
    return (range.low + range.high) / 2;
}

/// The end of a piece that is furthest from `pivot`, or that point of a circle.
Vec2 tipOf(const Outline& outline, Vec2 pivot);

/// Such as "+50".
QString scoreText(double score);

/// A spinner's arrow covers the turn of this time.
inline constexpr double spinArrowSeconds = 0.25;

/// The turn that is drawn for a flipper or a spinner.
double shownTurn(const Motion& motion);

/// All of a wall in one colour, and at least this wide.
void strokeWall(QPainter& painter, const Camera& camera, const Wall& wall, const QColor& color, double leastPixels,
                const Affine& placement = {});
/// A moving wall's pivot or track, and the range that it sweeps when it is selected. Nothing for a still wall.
void drawMotion(QPainter& painter, const CanvasState& state, const Wall& wall);

/// Draws zones, tinted by kind, and launchers with their fans.
void drawZonesAndLaunchers(QPainter& painter, const CanvasState& state);

}  // namespace carom
