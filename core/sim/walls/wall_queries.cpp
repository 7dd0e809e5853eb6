#include <set>

#include "core/sim/walls/shape_cast.h"
#include "core/sim/walls/wall_set.h"

namespace carom {

Hit WallSet::firstHitAt(const Parabola& line, double limit, const Probe& probe, double time) const {
    Hit best = firstHit(line, limit, probe);
    const double margin = probe.radius + 2 * tolerance::skin * unit();
    const auto wanted = [&] { return best.at; };
    const auto search = [&](MoverIndex mover, double /*until*/) {
        if (!movesFor(mover, probe)) {
            return;
        }
        const Pose pose = movers_[mover].poseAt(time);
        const Parabola local{pose.toWall(line.start), pose.vectorToWall(line.velocity)};
        const ColliderSet& pieces = movers_[mover].pieces();
        pieces.tree.along(local, 0, limit, margin, wanted, [&](std::uint32_t own, double /*until*/) {
            const ColliderIndex index = firstColliderOf(mover) + own;
            const Collider& piece = pieces.colliders[own];
            const double at = timeOfImpact(local, piece, reachOf(piece, index, probe), limit, best.at);
            if (at < best.at || (at == best.at && at < infinity && index < best.collider)) {
                best = {at, index};
            }
        });
    };
    ranges().along(line, 0, limit, margin, wanted, search);
    return best;
}

std::vector<Id> WallSet::wallsNear(Vec2 point, double within, Decks decks, double time) const {
    std::set<Id> found;
    const double reach = within + tolerance::touch * unit();
    geometry_->still.tree.bvh().query(Box::around(point, reach), [&](std::uint32_t index) {
        const Collider& piece = geometry_->still.colliders[index];
        if (!isAbsent(index) && piece.decks.meets(decks) &&
            piece.nearest(point).distance - piece.halfThickness < reach) {
            found.insert(piece.wall);
        }
    });
    ranges().bvh().query(Box::around(point, reach), [&](MoverIndex index) {
        const Mover& mover = movers_[index];
        if (mover.isPresent() && mover.decks().meets(decks) && mover.distanceTo(point, reach, time) < reach) {
            found.insert(mover.wall());
        }
    });
    return {found.begin(), found.end()};
}

std::vector<Id> WallSet::wallsAround(const Scene& scene, Vec2 point, Decks decks, double time) const {
    std::set<Id> found;
    // A wall around the point has a piece straight to its right.
    const Bvh& still = geometry_->still.tree.bvh();
    still.query(Box::spanning(point, {std::max(point.x, still.bounds().high.x), point.y}), [&](std::uint32_t index) {
        if (const Collider& piece = geometry_->still.colliders[index]; !isAbsent(index) && piece.decks.meets(decks)) {
            found.insert(piece.wall);
        }
    });
    std::erase_if(found, [&](Id wall) {
        const Outline& outline = scene.walls.find(wall)->outline;
        return !((outline.closed || outline.circle) && outline.encloses(point));
    });
    ranges().bvh().query(Box::around(point), [&](MoverIndex index) {
        const Mover& mover = movers_[index];
        if (mover.isPresent() && mover.decks().meets(decks) && mover.encloses(point, time)) {
            found.insert(mover.wall());
        }
    });
    return {found.begin(), found.end()};
}

}  // namespace carom
