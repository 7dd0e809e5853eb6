#pragma once

#include <QPainterPath>
#include <QString>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/stroke_batch.h"
#include "core/geometry/affine.h"
#include "core/scene/objects.h"

class QPainter;

/// How outlines, motions and launchers are drawn, and what picking must agree on with that.
namespace carom {

inline constexpr double launcherPixels = 9;

/// Where a wall is shown: maps its outline to there. Nothing for one that is broken.
std::optional<Affine> shownPlacement(const CanvasState& state, Id wall);
Affine shownPlacement(const CanvasState& state, const Zone& zone);
/// `placement` may only turn and shift.
Piece placed(const Piece& piece, const Affine& placement);
Outline placed(Outline outline, const Affine& placement);

/// Its pieces, for a pen of up to this width.
StrokeBatch batchOf(const Camera& camera, const Outline& outline, double width, const Affine& placement = {});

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
/// Such as "decks 0, 1". Empty for what is on the ground alone, and in a game.
QString deckCaption(const CanvasState& state, Decks decks);
/// Puts that beside a round thing, once for all of a group.
void addDeckCaption(const QPainter& painter, const CanvasState& state, Decks decks, QPointF center, double radius,
                    Id group = 0);

/// A spinner's arrow covers the turn of this time.
inline constexpr double spinArrowSeconds = 0.25;

/// The turn that is drawn for a flipper or a spinner.
double shownTurn(const Motion& motion);

/// All of a wall in one colour, and at least this wide.
void strokeWall(QPainter& painter, const Camera& camera, const Wall& wall, const QColor& color, double leastPixels,
                const Affine& placement = {});
/// The pivot or track of a wall or zone that moves, and the range that it sweeps when it is selected.
void drawMotion(QPainter& painter, const CanvasState& state, Id id, const Motion& motion, const Outline& outline,
                double thickness = 0);

void drawLauncher(QPainter& painter, const CanvasState& state, const Launcher& launcher);
void drawLaunchers(QPainter& painter, const CanvasState& state, int tier);

}  // namespace carom
