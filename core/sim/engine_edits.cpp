#include "core/sim/engine.h"
#include "core/sim/planner.h"
#include "core/sim/shove.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Forgetting the balls that are gone costs a rebuild, so it waits until there are this many more than in play.
constexpr std::size_t goneBallsKept = 4096;

bool hasSameWalls(const Scene& a, const Scene& b) {
    return a.walls == b.walls && a.materials == b.materials && a.layers == b.layers;
}

bool hasSameLevel(const Scene& a, const Scene& b) {
    return hasSameWalls(a, b) && a.world == b.world && a.balls == b.balls && a.zones == b.zones &&
           a.launchers == b.launchers && a.nextId() == b.nextId();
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
bool stillHolds(const Flight& old, const Level& oldLevel, const Flight& fresh, const Level& level) {
    if (old.kind != Flight::Kind::Free || fresh.kind != Flight::Kind::Free ||
        (old.target == noCollider) != (fresh.target == noCollider)) {
        return false;
    }
    if (old.target == noCollider) {
        return old.duration == infinity && fresh.duration == infinity;
    }
    return oldLevel[old.target] == level[fresh.target] &&
           distance(old.after(old.duration).position, fresh.after(fresh.duration).position) <=
               tolerance::touch * level.unit();
}

}  // namespace

void Engine::changeScene(const Scene& scene) {
    recording_.replace(scene.inputs, table_.time);
    if (hasSameLevel(scene, *table_.scene)) {
        table_.scene = std::make_shared<const Scene>(scene);
        return;
    }
    const Engine old = *this;
    table_.scene = std::make_shared<const Scene>(scene);
    rebuild(old);
}

void Engine::setScript(const Scene& script) {
    recording_.replace(script.inputs, table_.time);
    launchers_.setScene(script);
}

void Engine::apply(const Input& input) {
    takeInput(input);
    followUp();
}

Id Engine::addBall(const Ball& ball) {
    if (table_.bodies.size() > 2 * table_.inPlay + table_.scene->balls.size() + goneBallsKept) {
        rebuild(Engine(*this));
    }
    watchPairsWith(ball);
    const Id id = enter(ball);
    followUp();
    return id;
}

void Engine::watchPairsWith(const Ball& newcomer) {
    // Unwatched balls are all points, or one alone.
    if (pairs_.isActive() || !table_.scene->world.ballsCollide || table_.bodies.empty() ||
        (newcomer.radius == 0 && table_.bodies.front().radius == 0)) {
        return;
    }
    pairs_ = PairWatch(true);
    for (BallIndex ball = 0; ball < table_.bodies.size(); ++ball) {
        pairs_.noteFlight(table_, ball);
        schedule(ball);
    }
}

bool Engine::removeBall(Id id) {
    const std::optional<BallIndex> ball = table_.findInPlay(id);
    if (ball) {
        table_.remove(*ball, table_.stateOf(*ball).position);
        followUp();
    }
    return ball.has_value();
}

void Engine::rebuildWalls(const Table& old) {
    const Scene& scene = *table_.scene;
    if (hasSameWalls(scene, *old.scene) && unitOf(scene) == old.level.unit()) {
        return;
    }
    Level& level = table_.level = Level(scene);
    level.carryOn(old.level, table_.time);
    for (const BrokenWall& broken : table_.ledger.broken) {
        level.breakWall(broken.wall);
    }
    phases_ = EventQueue(level.movers().size());
    for (MoverIndex mover = 0; mover < level.movers().size(); ++mover) {
        level.steer(mover, table_.time, controls_);
        phases_.set(mover, level.movers()[mover].phaseEnd());
    }
    const auto counts = [](const Wall& wall) { return wall.hits || wall.score != 0; };
    table_.countsImpacts = std::any_of(scene.walls.begin(), scene.walls.end(), counts);
}

void Engine::rebuild(const Engine& old) {
    const Scene& scene = *table_.scene;
    rebuildWalls(old.table_);
    launchers_.setScene(scene);

    std::vector<Body>& bodies = table_.bodies;
    bodies.clear();
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        if (scene.isSimulated(ball)) {
            bodies.push_back({ball.id, ball.radius, ball.mass, scene.coefficients(ball.surface)});
        }
    }
    std::ranges::sort(bodies, {}, &Body::id);
    // For each ball, the old one that it carries on from, or null for one that starts now.
    std::vector<const Body*> sources;
    for (const Body& body : bodies) {
        const Ball* was = old.table_.scene->balls.find(body.id);
        const Ball& now = *scene.balls.find(body.id);
        const bool isUnmoved = was && was->position == now.position && was->velocity == now.velocity;
        sources.push_back(isUnmoved ? old.table_.findBody(body.id) : nullptr);
    }
    table_.origins.clear();
    Id lastId = scene.nextId() - 1;
    for (const Body& body : old.table_.bodies) {
        // The last one stays even when it is gone, so that its id is not used again.
        if (body.launched && (body.role != Body::Role::Gone || &body == &old.table_.bodies.back())) {
            // A new object may have taken its id.
            lastId = std::max(lastId + 1, body.id);
            bodies.push_back({.id = lastId,
                              .radius = body.radius,
                              .mass = body.mass,
                              .coefficients = body.coefficients,
                              .launched = true});
            table_.origins.push_back(old.table_.originOf(body));
            sources.push_back(&body);
        }
    }

    queue_ = EventQueue(bodies.size());
    zones_ = ZoneWatch(scene, unitOf(scene));
    zones_.resize(bodies.size());
    movers_ = {};
    pairs_ = PairWatch(ballsCanMeet(scene, bodies));
    collisions_ = {};
    pile_ = {};
    table_.nextTick = infinity;
    table_.inPlay = bodies.size();
    const Shove shove({*old.table_.scene, old.table_.level}, {scene, table_.level}, table_.ledger.broken, table_.time);
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        if (sources[ball]) {
            carryOn(ball, old, static_cast<BallIndex>(sources[ball] - old.table_.bodies.data()), shove);
        } else {
            const Ball& start = *scene.balls.find(bodies[ball].id);
            place(ball, {start.position, start.velocity});
        }
    }
    followUp();
}

void Engine::carryOn(BallIndex ball, const Engine& old, BallIndex oldBall, const Shove& shove) {
    const Body& was = old.table_.bodies[oldBall];
    const Kinematics state = old.table_.stateOf(oldBall);
    Body& body = table_.bodies[ball];
    if (was.role == Body::Role::Gone) {
        body.role = was.role;
        table_.setFlight(ball, was.flight);
        --table_.inPlay;
        return;
    }
    zones_.carryOn(ball, old.zones_, oldBall);
    const Vec2 center = shove.pushed(state.position, body.probe());
    place(ball, {center, state.velocity});
    if (body.role == Body::Role::Gone) {
        return;
    }
    if (was.role != Body::Role::Loose) {
        table_.pile(ball, {body.flight.path.start, state.velocity}, {});
    } else if (center == state.position && body.gravity == was.gravity && body.resistance == was.resistance &&
               body.radius == was.radius && stillHolds(was.flight, old.table_.level, body.flight, table_.level)) {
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
