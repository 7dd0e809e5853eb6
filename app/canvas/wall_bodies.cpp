#include "app/canvas/wall_bodies.h"

#include <QPainter>

#include "app/canvas/part_shapes.h"

namespace carom {
namespace {

/// A longer outline is a landscape, and filling it would slow each drag.
constexpr std::size_t mostBodyPieces = 1000;

/// Twice the area over the perimeter: the width of a long strip, or the radius of a circle.
double breadthOf(const QPolygonF& border) {
    double twiceArea = 0;
    double perimeter = 0;
    for (qsizetype i = 1; i < border.size(); ++i) {
        twiceArea += border[i - 1].x() * border[i].y() - border[i].x() * border[i - 1].y();
        perimeter += QLineF(border[i - 1], border[i]).length();
    }
    return perimeter > 0 ? std::abs(twiceArea) / perimeter : 0;
}

}  // namespace

Selection solidWalls(const CanvasState& state) {
    return solidWalls(state, state.document.scene().walls);
}

Selection solidWalls(const CanvasState& state, const ObjectList<Wall>& among) {
    const Scene& scene = state.document.scene();
    // The index is quicker, but lags behind a drag.
    const Box level = state.index.size() > mostBodyPieces ? state.index.bounds() : shownBounds(scene);
    return Selection(solidWalls(scene, among, level, mostBodyPieces));
}

void fillWallBody(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    const QColor color = state.theme.legible(surfaceColor(state.document.scene(), wall.surface));
    const QPainterPath area = areaPath(state.camera, placed(wall.outline, placement));
    const bool isSlit = breadthOf(area.toFillPolygon()) <= wall.thickness * state.camera.zoom;
    const float tint = color == state.theme.foreground ? 0.25F : 0.45F;
    painter.fillPath(area, isSlit ? color : faded(color, tint));
}

}  // namespace carom
