#include "app/tools/picking.h"

#include <set>

#include "app/canvas/art_layer.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/wall_bodies.h"
#include "app/tools/outlines.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

/// A rule may have taken it from the deck where it starts.
bool isOnPickableDeck(const CanvasState& state, const BallSample& ball) {
    return state.tierOf(decksOf(ball)) != faintTier || state.isSelected(ball.id);
}

/// Calls visit(id, centre, radius) for each place where an editable ball is drawn: its start, and where it flies.
/// Launchers count as balls.
template <class Visit>
void forEachDrawnBall(const CanvasState& state, Visit visit) {
    const Scene& scene = state.document.scene();
    for (const Ball& ball : scene.balls) {
        if (state.isPickable(ball)) {
            visit(ball.id, ball.position, ball.radius);
        }
    }
    for (const Launcher& launcher : scene.launchers) {
        if (state.isPickable(launcher)) {
            visit(launcher.id, launcher.position, launcherPixels / state.camera.zoom);
        }
    }
    if (!state.isRunning()) {
        return;
    }
    for (const BallSample& sample : state.frame->balls) {
        if (const Ball* ball = scene.balls.find(sample.id);
            ball && isEditable(scene, *ball) && isOnPickableDeck(state, sample)) {
            visit(sample.id, sample.position, sample.radius);
        }
    }
}

/// Leaves out the walls that the run has broken, as the canvas does.
template <class Visit>
void forEachEditablePiece(const CanvasState& state, const Box& region, Visit visit) {
    const Scene& scene = state.document.scene();
    state.index.query(region, [&](const IndexedPiece& piece) {
        if (const Wall* wall = scene.walls.find(piece.wall);
            wall && state.isPickable(*wall) && shownPlacement(state, wall->id)) {
            visit(*wall, piece);
        }
    });
}

/// Calls visit(id, piece, thickness) for the editable pieces that the index lacks: of other kinds, and of walls on the
/// move.
template <class Visit>
void forEachLoosePiece(const CanvasState& state, Visit visit) {
    const Scene& scene = state.document.scene();
    const auto visitOutline = [&](const auto& object, const Affine& placement, double thickness) {
        for (std::size_t i = 0; state.isPickable(object) && i < object.outline.pieceCount(); ++i) {
            visit(object.id, placed(object.outline.piece(i), placement), thickness);
        }
    };
    forEachUnindexed(state, [&](const auto& object) { visitOutline(object, shownPlacement(state, object), 0); });
    if (state.isRunning()) {
        for (const WallPose& pose : state.frame->game.movingWalls) {
            if (const Wall* wall = scene.walls.find(pose.wall); wall && shownPlacement(state, wall->id)) {
                visitOutline(*wall, pose.placement, wall->thickness);
            }
        }
    }
}

/// The editable filled walls that lie round a point, where they are shown.
Selection solidWallsRound(const CanvasState& state, Vec2 point) {
    const ObjectList<Wall>& walls = state.document.scene().walls;
    // A ray from inside a wall crosses it an odd number of times.
    std::set<Id> crossed;
    state.index.query(Box::spanning(point, {std::max(point.x, 2 * limits::coordinate), point.y}),
                      [&](const IndexedPiece& indexed) {
                          if (indexed.piece.crossesRayFrom(point) && crossed.erase(indexed.wall) == 0) {
                              crossed.insert(indexed.wall);
                          }
                      });
    if (state.isRunning()) {
        for (const WallPose& pose : state.frame->game.movingWalls) {
            crossed.erase(pose.wall);
            if (const Wall* wall = walls.find(pose.wall);
                wall && wall->outline.encloses(pose.placement.inverse().map(point))) {
                crossed.insert(pose.wall);
            }
        }
    }
    std::vector<ObjectList<Wall>::Shared> round;
    for (const Id id : crossed) {
        if (const Wall* wall = walls.find(id); wall && (wall->outline.closed || wall->outline.circle) &&
                                               state.isPickable(*wall) && shownPlacement(state, id)) {
            round.push_back(walls.shared()[walls.positionOf(id)]);
        }
    }
    return round.empty() ? Selection() : solidWalls(state, ObjectList<Wall>(std::move(round)));
}

struct PickHit {
    enum class Rank { Ball, Wall, Zone, Art, Inside, InsideArt };

    Rank rank = Rank::Ball;
    /// For an inside, its size.
    double gap = 0;
    Id id = 0;
    int tier = groundTier;
};

void addInsides(std::vector<PickHit>& hits, const CanvasState& state, Vec2 point, bool all) {
    const Scene& scene = state.document.scene();
    const double reach = reachPixels / state.camera.zoom;
    for (const Zone& zone : scene.zones) {
        const Vec2 within = shownPlacement(state, zone).inverse().map(point);
        const Box bounds = zone.outline.bounds();
        const double gap = distance(within, bounds.center());
        const bool atMiddle = gap < 5 * reach;
        if ((all || atMiddle || state.document.selection().contains(zone.id)) && state.isPickable(zone) &&
            zone.outline.encloses(within)) {
            hits.push_back(atMiddle ? PickHit{PickHit::Rank::Zone, reach + gap, zone.id}
                                    : PickHit{PickHit::Rank::Inside, bounds.longerSide(), zone.id});
        }
    }
    // A table's outer wall is filled too while it holds no ball and something lies outside it.
    const Vec2 seen = state.camera.visible().size();
    const double widest = all ? infinity : std::min(seen.x, seen.y) / 3;
    for (const Id id : solidWallsRound(state, point)) {
        const Box bounds = scene.walls.find(id)->outline.bounds();
        if (std::min(bounds.size().x, bounds.size().y) <= widest) {
            hits.push_back({PickHit::Rank::Inside, bounds.longerSide(), id});
        }
    }
    for (const Art& art : scene.art) {
        const Vec2 size = art.outline.bounds().size();
        const bool isHeld = std::min(size.x, size.y) <= widest || state.document.selection().contains(art.id);
        if (isHeld && (art.outline.closed || art.outline.circle) && state.isPickable(art) &&
            art.outline.encloses(shownPlacement(state, art).inverse().map(point))) {
            hits.push_back({PickHit::Rank::InsideArt, std::max(size.x, size.y), art.id});
        }
    }
}

/// Halves the piece until a part of it lies in the region, or none can.
bool touches(const Piece& piece, const Box& region, double precision) {
    if (!piece.bounds().overlaps(region)) {
        return false;
    }
    return region.contains(piece.from) || piece.length() < precision ||
           touches(piece.part(0, 0.5), region, precision) || touches(piece.part(0.5, 1), region, precision);
}

}  // namespace

std::vector<Id> objectsAt(const CanvasState& state, Vec2 point, Insides insides) {
    using Rank = PickHit::Rank;
    const double reach = reachPixels / state.camera.zoom;
    std::vector<PickHit> hits;
    forEachDrawnBall(state, [&](Id id, Vec2 center, double radius) {
        if (distance(point, center) <= std::max(radius + reach / 2, reach)) {
            hits.push_back({Rank::Ball, distance(point, center), id});
        }
    });
    forEachEditablePiece(state, Box::around(point, reach), [&](const Wall& wall, const IndexedPiece& piece) {
        const double gap = distance(point, piece.piece.closestPoint(point)) - wall.thickness / 2;
        const auto& circle = wall.outline.circle;
        const bool inSmallPeg =
            circle && circle->radius < 4 * reach && distance(point, circle->center) < circle->radius;
        if (gap <= reach || inSmallPeg) {
            hits.push_back({Rank::Wall, std::max(gap, 0.0), wall.id, state.tierOf(wall.decks)});
        }
    });
    const Scene& scene = state.document.scene();
    forEachLoosePiece(state, [&](Id id, const Piece& piece, double thickness) {
        if (const double gap = distance(point, piece.closestPoint(point)) - thickness / 2; gap <= reach) {
            const Rank other = scene.art.find(id) ? Rank::Art : Rank::Zone;
            hits.push_back({scene.walls.find(id) ? Rank::Wall : other, std::max(gap, 0.0), id});
        }
    });
    if (insides != Insides::None) {
        addInsides(hits, state, point, insides == Insides::All);
    }
    std::sort(hits.begin(), hits.end(), [](const PickHit& a, const PickHit& b) {
        return std::tie(a.rank, a.gap, b.tier, b.id) < std::tie(b.rank, b.gap, a.tier, a.id);
    });
    std::vector<Id> ids;
    for (const PickHit& hit : hits) {
        if (std::find(ids.begin(), ids.end(), hit.id) == ids.end()) {
            ids.push_back(hit.id);
        }
    }
    return ids;
}

Id launchedBallAt(const CanvasState& state, Vec2 point) {
    if (!state.isRunning()) {
        return 0;
    }
    const double reach = reachPixels / state.camera.zoom;
    Id nearest = 0;
    double least = infinity;
    for (const BallSample& ball : state.frame->balls) {
        const double gap = distance(point, ball.position);
        if (ball.origin.launcher != 0 && gap <= std::max(ball.radius + reach / 2, reach) && gap < least &&
            isOnPickableDeck(state, ball)) {
            nearest = ball.id;
            least = gap;
        }
    }
    return nearest;
}

std::vector<Id> objectsIn(const CanvasState& state, const Box& region) {
    std::vector<Id> ids;
    forEachDrawnBall(state, [&](Id id, Vec2 center, double radius) {
        if (region.widened(radius).contains(center)) {
            ids.push_back(id);
        }
    });
    forEachEditablePiece(state, region, [&](const Wall& wall, const IndexedPiece& piece) {
        if (touches(piece.piece, region.widened(wall.thickness / 2), 1 / state.camera.zoom)) {
            ids.push_back(wall.id);
        }
    });
    forEachLoosePiece(state, [&](Id id, const Piece& piece, double thickness) {
        const Art* art = state.document.scene().art.find(id);
        if (art ? region.contains(placed(art->outline, shownPlacement(state, *art)).bounds())
                : touches(piece, region.widened(thickness / 2), 1 / state.camera.zoom)) {
            ids.push_back(id);
        }
    });
    return ids;
}

std::optional<IndexedPiece> nearestPiece(const CanvasState& state, Id object, Vec2 point) {
    const auto gap = [&](const IndexedPiece& indexed) { return distance(point, indexed.piece.closestPoint(point)); };
    std::optional<IndexedPiece> best;
    queryOutlines(state, Box::around(point, reachPixels / state.camera.zoom), [&](const IndexedPiece& indexed) {
        if (indexed.wall == object && (!best || gap(indexed) < gap(*best))) {
            best = indexed;
        }
    });
    return best;
}

std::vector<NodeRef> nodesNear(const CanvasState& state, Vec2 point, double reach) {
    std::vector<NodeRef> nodes;
    const Scene& scene = state.document.scene();
    queryOutlines(state, Box::around(point, reach), [&](const IndexedPiece& piece) {
        const Outline* outline = outlineOf(scene, piece.wall);
        const Wall* wall = scene.walls.find(piece.wall);
        const bool isIdleArt = scene.art.find(piece.wall) && !state.document.selection().contains(piece.wall);
        if (!outline || outline->circle || isIdleArt ||
            (wall && (!state.isPickable(*wall) || !shownPlacement(state, wall->id)))) {
            return;
        }
        if (distance(point, piece.piece.from) <= reach) {
            nodes.push_back({piece.wall, piece.number, piece.piece.from});
        }
        const bool isLast = !outline->closed && piece.number + 2 == outline->nodes.size();
        if (isLast && distance(point, piece.piece.to) <= reach) {
            nodes.push_back({piece.wall, piece.number + std::size_t{1}, piece.piece.to});
        }
    });
    const auto rank = [&](const NodeRef& node) {
        return std::tuple(distance(point, node.point), !state.document.selection().contains(node.object),
                          !scene.walls.find(node.object), -node.object);
    };
    std::sort(nodes.begin(), nodes.end(), [&](const NodeRef& a, const NodeRef& b) { return rank(a) < rank(b); });
    return nodes;
}

bool isOpenEnd(const Scene& scene, const NodeRef& node) {
    const Outline& outline = *outlineOf(scene, node.object);
    return !outline.closed && (node.node == 0 || node.node + 1 == outline.nodes.size());
}

Id velocityTipAt(const CanvasState& state, Vec2 point) {
    const Scene& scene = state.document.scene();
    const bool allDrawn = state.velocitiesVisible && !state.isRunning() && scene.balls.size() <= mostAnnotatedBalls;
    for (const Ball& ball : scene.balls) {
        const double gap = distance(point, ball.position + arrowSeconds * ball.velocity);
        if (gap * state.camera.zoom <= reachPixels && gap < distance(point, ball.position) &&
            (allDrawn || state.document.selection().contains(ball.id)) && state.isPickable(ball)) {
            return ball.id;
        }
    }
    return 0;
}

}  // namespace carom
