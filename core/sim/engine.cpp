#include "core/sim/engine.h"

#include <utility>

#include <queue>

#include "core/sim/planner.h"
#include "core/sim/tolerances.h"
#include "core/sim/wall_event.h"

namespace carom {

Engine::Engine(const Scene& scene)
    : scene_(std::make_shared<const Scene>()), level_(std::make_shared<const Level>(*scene_)) {
    changeScene(scene);
}

bool Engine::advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget) {
    using Due = std::pair<double, std::size_t>;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> queue;
    const auto enqueue = [&](std::size_t index) {
        if (const double end = bodies_[index].flight.endTime(); end <= time && end < infinity) {
            queue.emplace(end, index);
        }
    };
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        enqueue(i);
    }
    const Surroundings around = surroundings();
    for (; !queue.empty(); --eventBudget) {
        if (eventBudget == 0) {
            return false;
        }
        const auto [due, index] = queue.top();
        queue.pop();
        time_ = due;
        ++eventCount_;
        if (const std::optional<Impact> impact = finishFlight(around, bodies_[index]); impact && observer) {
            observer(*impact);
        }
        enqueue(index);
    }
    time_ = std::max(time_, time);
    return true;
}

Simulation::Footprint Engine::footprint() const {
    return {sizeof(Engine) + bodies_.capacity() * sizeof(Body), level_->byteSize(), level_.get()};
}

const Body* Engine::findBody(Id id) const {
    const auto found =
        std::lower_bound(bodies_.begin(), bodies_.end(), id, [](const Body& body, Id key) { return body.id < key; });
    return found != bodies_.end() && found->id == id ? &*found : nullptr;
}

void Engine::changeScene(const Scene& scene) {
    const auto oldScene = std::exchange(scene_, std::make_shared<const Scene>(scene));
    const auto oldLevel = level_;
    if (scene.walls != oldScene->walls || scene.materials != oldScene->materials || scene.layers != oldScene->layers) {
        auto level = std::make_shared<const Level>(scene);
        if (level->colliders() != level_->colliders()) {
            level_ = std::move(level);
        }
    }
    const bool sameGravity = scene.world.gravity == oldScene->world.gravity;

    std::vector<Body> bodies;
    bodies.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        if (!scene.isSimulated(ball)) {
            continue;
        }
        Body body{ball.id, ball.radius, ball.mass, scene.coefficients(ball.surface)};
        const Body* running = findBody(ball.id);
        const Ball* was = oldScene->balls.find(ball.id);
        if (!running || was->position != ball.position || was->velocity != ball.velocity) {
            body.flight = planPlacedBall(surroundings(), body, time_, {ball.position, ball.velocity});
        } else if (sameGravity && running->radius == body.radius && running->coefficients == body.coefficients) {
            body.rattle = running->rattle;
            body.flight = level_ == oldLevel ? running->flight : carriedOn(*running, *oldLevel);
        } else {
            body.flight = planPlacedBall(surroundings(), body, time_, running->flight.at(time_));
        }
        bodies.push_back(body);
    }
    std::sort(bodies.begin(), bodies.end(), [](const Body& a, const Body& b) { return a.id < b.id; });
    bodies_ = std::move(bodies);
}

Flight Engine::carriedOn(const Body& body, const Level& oldLevel) const {
    const Flight fresh = planPlacedBall(surroundings(), body, time_, body.flight.at(time_));
    Flight old = body.flight;
    if (old.kind != Flight::Kind::Free || fresh.kind != Flight::Kind::Free || old.target == noCollider ||
        fresh.target == noCollider || oldLevel[old.target] != (*level_)[fresh.target] ||
        distance(old.after(old.duration).position, fresh.after(fresh.duration).position) > tolerance::touch) {
        return fresh;
    }
    // The edit is not in this flight's way. Keeping its bits keeps a chaotic path still while a far wall is dragged.
    old.target = fresh.target;
    old.tied = fresh.tied;
    return old;
}

}  // namespace carom
