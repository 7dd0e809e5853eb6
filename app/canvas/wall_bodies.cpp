#include "app/canvas/wall_bodies.h"

#include <QPainter>

#include "app/canvas/part_shapes.h"

namespace carom {
namespace {

/// A longer outline is a landscape, and filling it would slow each drag.
constexpr std::size_t mostBodyPieces = 1000;

struct Occupant {
    Vec2 point;
    Decks decks;

    double x() const { return point.x; }
};

/// Each thing that makes a room of the wall round it, in order of x.
std::vector<Occupant> occupantsOf(const Scene& scene) {
    std::vector<Occupant> occupants;
    for (const Ball& ball : scene.balls) {
        occupants.push_back({ball.position, decksOf(ball)});
    }
    for (const Launcher& launcher : scene.launchers) {
        // One that a rule fires may wait inside a brick.
        if (launcher.trigger != Launcher::Trigger::Rule) {
            occupants.push_back({launcher.position, decksOf(launcher)});
        }
    }
    for (const Zone& zone : scene.zones) {
        occupants.push_back({zone.outline.bounds().center(), zone.decks});
    }
    std::ranges::sort(occupants, {}, &Occupant::x);
    return occupants;
}

bool isOccupied(const Wall& wall, const Box& bounds, const std::vector<Occupant>& occupants) {
    return std::any_of(std::ranges::lower_bound(occupants, bounds.low.x, {}, &Occupant::x),
                       std::ranges::upper_bound(occupants, bounds.high.x, {}, &Occupant::x), [&](const Occupant& it) {
                           return it.decks.meets(wall.decks) && bounds.contains(it.point) &&
                                  wall.outline.encloses(it.point);
                       });
}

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
    const std::vector<Occupant> occupants = occupantsOf(scene);
    // The index is quicker, but lags behind a drag.
    const Box level = state.index.size() > mostBodyPieces ? state.index.bounds() : shownBounds(scene);
    std::vector<Id> solid;
    for (const Wall& wall : among) {
        const Outline& outline = wall.outline;
        if ((!outline.closed && !outline.circle) || wall.oneWay || outline.pieceCount() > mostBodyPieces ||
            !isShown(scene, wall)) {
            continue;
        }
        const Box bounds = outline.bounds();
        const bool isPlain = !wall.motion && !wall.hits && wall.score == 0;
        // With slack for the walls that end on it.
        const bool isRoundAll = bounds.widened(wall.thickness + bounds.longerSide() / 20).contains(level);
        if (!(isPlain && isRoundAll) && !isOccupied(wall, bounds, occupants)) {
            solid.push_back(wall.id);
        }
    }
    return Selection(std::move(solid));
}

void fillWallBody(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    const QColor color = state.theme.legible(surfaceColor(state.document.scene(), wall.surface));
    const QPainterPath area = areaPath(state.camera, placed(wall.outline, placement));
    const bool isSlit = breadthOf(area.toFillPolygon()) <= wall.thickness * state.camera.zoom;
    const float tint = color == state.theme.foreground ? 0.25F : 0.45F;
    painter.fillPath(area, isSlit ? color : faded(color, tint));
}

}  // namespace carom
