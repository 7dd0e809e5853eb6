#include "core/sim/simulation.h"

#include <algorithm>

#include "core/sim/engine.h"
#include "core/sim/subnormals.h"

namespace carom {
namespace {

BallSample sampleOf(const WorldState& world, const Body& body) {
    const Kinematics state = body.flight.at(world.time);
    return {body.id,
            state.position,
            state.velocity,
            body.radius,
            body.mass,
            body.flight.kind == Flight::Kind::Rest,
            world.originOf(body),
            body.deck,
            body.role == Body::Role::Held};
}

}  // namespace

bool ballsAreIndependent(const Scene& scene, bool ballsMeet) {
    const auto linksBalls = [&](const Wall& wall) {
        return (Mover::isNeededFor(wall) || wall.hits) && scene.isSimulated(wall);
    };
    return !ballsMeet && scene.rules.empty() && std::none_of(scene.walls.begin(), scene.walls.end(), linksBalls);
}

Simulation::Simulation(const Scene& scene) : engine_(std::make_unique<Engine>(scene)) {}
Simulation::Simulation(const Simulation& other) : engine_(std::make_unique<Engine>(*other.engine_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other) {
    *this = Simulation(other);
    return *this;
}

bool Simulation::advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget) {
    const SubnormalsKept kept;
    return engine_->advanceTo(time, listener, eventBudget);
}

void Simulation::changeScene(const Scene& scene) {
    const SubnormalsKept kept;
    engine_->changeScene(scene);
}

void Simulation::setScript(const Scene& script) {
    engine_->setScript(script);
}

void Simulation::setComingInputs(std::vector<Input> inputs) {
    engine_->setComingInputs(std::move(inputs));
}

void Simulation::apply(const Input& input) {
    const SubnormalsKept kept;
    engine_->apply(input);
}

void Simulation::perform(const Action& action) {
    const SubnormalsKept kept;
    engine_->perform(action);
}

Id Simulation::addBall(const Ball& ball) {
    const SubnormalsKept kept;
    return engine_->addBall(ball);
}

bool Simulation::removeBall(Id id) {
    const SubnormalsKept kept;
    return engine_->removeBall(id);
}

double Simulation::time() const {
    return engine_->world().time;
}

std::uint64_t Simulation::eventCount() const {
    return engine_->eventCount();
}

Simulation::Footprint Simulation::footprint() const {
    return engine_->footprint();
}

std::size_t Simulation::ballCount() const {
    return engine_->world().inPlay;
}

std::vector<BallSample> Simulation::balls() const {
    std::vector<BallSample> samples;
    samples.reserve(engine_->world().bodies.size());
    for (const Body& body : engine_->world().bodies) {
        if (body.role != Body::Role::Gone) {
            samples.push_back(sampleOf(engine_->world(), body));
        }
    }
    return samples;
}

void Simulation::readPositions(std::vector<Vec2>& positions) const {
    engine_->readPositions(positions);
}

std::optional<BallSample> Simulation::ball(Id id) const {
    const std::optional<BallIndex> index = engine_->world().findInPlay(id);
    return index ? std::optional(sampleOf(engine_->world(), engine_->world().bodies[*index])) : std::nullopt;
}

Origin Simulation::originOf(Id ball) const {
    const Body* body = engine_->world().findBody(ball);
    return body ? engine_->world().originOf(*body) : Origin{};
}

GameState Simulation::game() const {
    return engine_->game();
}

Outcome Simulation::outcome() const {
    return engine_->world().scorecard.outcome;
}

double Simulation::counter(std::string_view name) const {
    return engine_->counter(name);
}

void Simulation::trackWallContacts(Id ball) {
    engine_->trackWallContacts(ball);
}

void Simulation::setExecutor(std::shared_ptr<const Executor> executor) {
    engine_->setExecutor(std::move(executor));
}

}  // namespace carom
