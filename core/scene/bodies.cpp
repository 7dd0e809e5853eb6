#include "core/scene/bodies.h"

namespace carom {
namespace {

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

}  // namespace

bool isShown(const Scene& scene, const Object& object) {
    const Layer* layer = scene.findLayer(object.layer);
    return !layer || !layer->hidden;
}

std::vector<Id> solidWalls(const Scene& scene, const ObjectList<Wall>& among, const Box& level,
                           std::size_t mostPieces) {
    const std::vector<Occupant> occupants = occupantsOf(scene);
    std::vector<Id> solid;
    for (const Wall& wall : among) {
        const Outline& outline = wall.outline;
        if ((!outline.closed && !outline.circle) || wall.oneWay || outline.pieceCount() > mostPieces ||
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
    return solid;
}

}  // namespace carom
