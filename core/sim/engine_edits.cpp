#include "core/sim/engine.h"
#include "core/sim/flight/planner.h"
#include "core/sim/timeline/wall_push.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Forgetting the balls that are gone costs a rebuild, so it waits until there are this many more than in play.
constexpr std::size_t goneBallsKept = 4096;

bool hasSameWalls(const Scene& a, const Scene& b) {
    return a.walls == b.walls && a.materials == b.materials && a.layers == b.layers &&
           a.rules.empty() == b.rules.empty();
}

bool hasSameLevel(const Scene& a, const Scene& b) {
    return hasSameWalls(a, b) && a.world == b.world && a.balls == b.balls && a.zones == b.zones &&
           a.launchers == b.launchers && a.nextId() == b.nextId() && a.rules == b.rules && a.counters == b.counters &&
           a.groups == b.groups;
}

/// Points never meet, and neither does a ball that is alone.
bool ballsCanMeet(const Scene& scene, const std::vector<Body>& bodies) {
    const auto hasSize = [](const auto& ball) { return ball.radius > 0; };
    const bool anySized = std::ranges::any_of(bodies, hasSize) ||
                          std::any_of(scene.launchers.begin(), scene.launchers.end(),
                                      [&](const Launcher& launcher) { return hasSize(launcher.ball); });
    std::size_t count = bodies.size();
    for (const Launcher& launcher : scene.launchers) {
        count += static_cast<std::size_t>(launcher.count);
    }
    return scene.world.ballsCollide && anySized && count > 1;
}

/// Whether a flight that was planned among the old walls is the one that would be planned now.
bool stillHolds(const Flight& old, const WallSet& oldWallSet, const Flight& fresh, const WallSet& wallSet) {
    if (old.kind != Flight::Kind::Free || fresh.kind != Flight::Kind::Free ||
        (old.target == noCollider) != (fresh.target == noCollider)) {
        return false;
    }
    if (old.target == noCollider) {
        return old.duration == infinity && fresh.duration == infinity;
    }
    return oldWallSet[old.target] == wallSet[fresh.target] &&
           distance(old.after(old.duration).position, fresh.after(fresh.duration).position) <=
               tolerance::touch * wallSet.unit();
}

}  // namespace

void Engine::changeScene(const Scene& scene) {
    inputs_.replace(scene.inputs, world_.time);
    if (hasSameLevel(scene, *world_.scene)) {
        world_.scene = std::make_shared<const Scene>(scene);
        return;
    }
    const Engine old = *this;
    world_.scene = std::make_shared<const Scene>(scene);
    rebuild(old);
}

void Engine::setScript(const Scene& script) {
    inputs_.replace(script.inputs, world_.time);
    launchers_.setScene(script, world_);
}

Id Engine::addBall(const Ball& ball) {
    start();
    if (world_.bodies.size() > 2 * world_.inPlay + world_.scene->balls.size() + goneBallsKept) {
        rebuild(Engine(*this));
    }
    startBroadPhaseFor(ball);
    const Id id = enter(ball);
    if (world_.isOver()) {
        endGame(world_.scorecard.outcome);
    }
    followUp();
    return id;
}

void Engine::startBroadPhaseFor(const Ball& newcomer) {
    // Without a broad phase the balls are all points, or one alone.
    if (pairs_.isActive() || !world_.scene->world.ballsCollide || world_.bodies.empty() ||
        (newcomer.radius == 0 && world_.bodies.front().radius == 0)) {
        return;
    }
    pairs_ = BallBroadPhase(true);
    ballsAreIndependent_ = ballsAreIndependent(*world_.scene, pairs_.isActive());
    for (BallIndex ball = 0; ball < world_.bodies.size(); ++ball) {
        pairs_.noteFlight(world_, ball);
        schedule(ball);
    }
}

bool Engine::removeBall(Id id) {
    start();
    const std::optional<BallIndex> ball = world_.findInPlay(id);
    if (ball) {
        world_.remove(*ball, world_.stateOf(*ball).position);
        followUp();
    }
    return ball.has_value();
}

void Engine::rebuildWalls(const WorldState& old) {
    const Scene& scene = *world_.scene;
    if (hasSameWalls(scene, *old.scene) && unitOf(scene) == old.wallSet.unit()) {
        return;
    }
    WallSet& wallSet = world_.wallSet = WallSet(scene);
    wallSet.carryOn(old.wallSet, world_.time);
    for (const WallBreak& broken : world_.scorecard.broken) {
        wallSet.setPresent(broken.wall, false, world_.time);
    }
    for (const Id id : world_.scorecard.disabled) {
        wallSet.setPresent(id, false, world_.time);
    }
    for (const Id wall : old.scorecard.disabled) {
        if (scene.walls.find(wall) && world_.isStanding(wall)) {
            clearances_.awaitWall(wall);
        }
    }
    for (const Id wall : clearances_.waitingWalls()) {
        wallSet.setPresent(wall, false, world_.time);
    }
    phases_ = EventQueue(wallSet.movers().size());
    for (MoverIndex mover = 0; mover < wallSet.movers().size(); ++mover) {
        wallSet.steer(mover, std::min(world_.time, world_.scorecard.endTime), controls_);
        phases_.set(mover, wallSet.movers()[mover].phaseEnd());
    }
    const auto counts = [](const Wall& wall) { return wall.hits || wall.score != 0; };
    world_.wallsCount = std::any_of(scene.walls.begin(), scene.walls.end(), counts);
    world_.countsImpacts = world_.wallsCount || world_.narrates;
}

/// Returns, for each ball, the old one that it carries on from, or null for one that starts now.
std::vector<const Body*> Engine::rebuildBodies(const WorldState& old) {
    const Scene& scene = *world_.scene;
    std::vector<Body>& bodies = world_.bodies;
    bodies.clear();
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        if (scene.isSimulated(ball)) {
            bodies.push_back({ball.id, ball.radius, ball.mass, scene.coefficients(ball.surface)});
        }
    }
    std::ranges::sort(bodies, {}, &Body::id);
    std::vector<const Body*> sources;
    for (const Body& body : bodies) {
        const Ball* was = old.scene->balls.find(body.id);
        const Ball& now = *scene.balls.find(body.id);
        const bool isUnmoved = was && was->position == now.position && was->velocity == now.velocity;
        sources.push_back(isUnmoved ? old.findBody(body.id) : nullptr);
    }
    world_.origins.clear();
    Id lastId = scene.nextId() - 1;
    for (const Body& body : old.bodies) {
        // The last one stays even when it is gone, so that its id is not used again.
        if (body.launched && (body.role != Body::Role::Gone || &body == &old.bodies.back())) {
            // A new object may have taken its id.
            lastId = std::max(lastId + 1, body.id);
            bodies.push_back({.id = lastId,
                              .radius = body.radius,
                              .mass = body.mass,
                              .coefficients = body.coefficients,
                              .launched = true});
            world_.origins.push_back(old.originOf(body));
            sources.push_back(&body);
        }
    }
    return sources;
}

/// Takes over what rules have done to the balls.
void Engine::carryOnGame(const WorldState& old, const std::vector<const Body*>& sources) {
    std::vector<BallIndex> newIndices(old.bodies.size(), noBall);
    std::map<Id, Id> newIds;
    world_.holds.clear();
    world_.lastPutts.clear();
    for (BallIndex ball = 0; ball < sources.size(); ++ball) {
        Body& body = world_.bodies[ball];
        const Body* was = sources[ball];
        const Ball* pattern = world_.patternOf(body);
        const Ball* oldPattern = was ? old.patternOf(*was) : nullptr;
        const bool keepsDeck = was && (!pattern || !oldPattern || oldPattern->deck == pattern->deck);
        world_.setDeck(ball, keepsDeck ? was->deck : pattern->deck);
        if (!was) {
            continue;
        }
        const auto oldBall = static_cast<BallIndex>(was - old.bodies.data());
        newIndices[oldBall] = ball;
        body.role = was->isFree() ? Body::Role::Loose : was->role;
        body.isMoving = was->isMoving && was->role != Body::Role::Gone;
        if (was->role == Body::Role::Held) {
            world_.holds[ball] = old.holds.at(oldBall);
        }
        if (old.lastPutts.contains(oldBall)) {
            world_.lastPutts[ball] = old.lastPutts.at(oldBall);
        }
    }
    for (BallIndex ball = 0; ball < old.bodies.size(); ++ball) {
        const Id id = newIndices[ball] == noBall ? 0 : world_.bodies[newIndices[ball]].id;
        if (old.bodies[ball].launched && id != old.bodies[ball].id) {
            newIds[old.bodies[ball].id] = id;
        }
    }
    rules_.renumber(newIds);
    clearances_.carryOn(world_, newIndices);
    world_.recount();
}

void Engine::rebuild(const Engine& old) {
    const Scene& scene = *world_.scene;
    world_.followSettings(*old.world_.scene);
    rebuildWalls(old.world_);
    launchers_.setScene(scene, world_);
    rules_.setScene(world_);
    const std::vector<const Body*> sources = rebuildBodies(old.world_);
    carryOnGame(old.world_, sources);
    const auto isGoverned = [](const Ball& ball) { return ball.minSpeed || ball.maxSpeed || ball.leastAngle > 0; };
    governs_ = std::any_of(scene.balls.begin(), scene.balls.end(), isGoverned) ||
               std::ranges::any_of(scene.launchers.shared(), isGoverned, &Launcher::ball);

    const std::vector<Body>& bodies = world_.bodies;
    queue_ = EventQueue(bodies.size());
    zones_ = ZoneSensors(scene, unitOf(scene), old.zones_, world_.time, controls_);
    zones_.resize(bodies.size());
    movers_ = {};
    pairs_ = BallBroadPhase(ballsCanMeet(scene, bodies));
    ballsAreIndependent_ = ballsAreIndependent(scene, pairs_.isActive());
    collisions_ = {};
    pile_ = {};
    world_.nextTick = infinity;
    const WallPush push({*old.world_.scene, old.world_.wallSet}, {scene, world_.wallSet}, world_.time);
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        if (sources[ball]) {
            carryOn(ball, old, static_cast<BallIndex>(sources[ball] - old.world_.bodies.data()), push);
        } else {
            const Ball& start = *scene.balls.find(bodies[ball].id);
            place(ball, {start.position, start.velocity});
        }
        // An edit has set the ball out anew, or given it the id of another.
        if (world_.time > 0 && bodies[ball].role != Body::Role::Gone &&
            (!sources[ball] || sources[ball]->id != bodies[ball].id)) {
            world_.noteWaypoint(bodies[ball].id, world_.stateOf(ball), true);
        }
    }
    if (world_.isOver()) {
        endGame(world_.scorecard.outcome);
    }
    followUp();
    scheduleGame();
}

void Engine::carryOn(BallIndex ball, const Engine& old, BallIndex oldBall, const WallPush& push) {
    const Body& was = old.world_.bodies[oldBall];
    const Kinematics state = old.world_.stateOf(oldBall);
    Body& body = world_.bodies[ball];
    if (was.role == Body::Role::Gone) {
        world_.setFlight(ball, was.flight);
        return;
    }
    zones_.carryOn(world_, ball, old.zones_, oldBall);
    if (was.role == Body::Role::Held) {
        attach(ball, state.position);
        return;
    }
    const Vec2 center = push.pushed(state.position, body.probe());
    place(ball, {center, state.velocity});
    if (body.role == Body::Role::Gone) {
        return;
    }
    if (was.role != Body::Role::Loose) {
        world_.pile(ball, {body.flight.path.start, state.velocity}, {});
    } else if (center == state.position && body.gravity == was.gravity && body.resistance == was.resistance &&
               body.radius == was.radius && stillHolds(was.flight, old.world_.wallSet, body.flight, world_.wallSet)) {
        // The edit is not in this flight's way. Keeping its bits keeps a chaotic path still while a far wall is
        // dragged.
        Flight kept = was.flight;
        kept.target = body.flight.target;
        kept.tied = body.flight.tied;
        body.flight = kept;
        body.rattle = was.rattle;
    }
}

}  // namespace carom
