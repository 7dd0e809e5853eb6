#include "core/sim/simulation.h"

#include "core/sim/engine.h"

namespace carom {
namespace {

BallSample sampleOf(const Table& table, const Body& body) {
    const Kinematics state = body.flight.at(table.time);
    return {body.id,
            state.position,
            state.velocity,
            body.radius,
            body.mass,
            body.flight.kind == Flight::Kind::Rest,
            table.originOf(body)};
}

}  // namespace

Simulation::Simulation(const Scene& scene) : engine_(std::make_unique<Engine>(scene)) {}
Simulation::Simulation(const Simulation& other) : engine_(std::make_unique<Engine>(*other.engine_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other) {
    if (this != &other) {
        engine_ = std::make_unique<Engine>(*other.engine_);
    }
    return *this;
}

bool Simulation::advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget) {
    return engine_->advanceTo(time, observer, eventBudget);
}

void Simulation::changeScene(const Scene& scene) {
    engine_->changeScene(scene);
}

void Simulation::setScript(const Scene& script) {
    engine_->setScript(script);
}

void Simulation::apply(const Input& input) {
    engine_->apply(input);
}

Id Simulation::addBall(const Ball& ball) {
    return engine_->addBall(ball);
}

bool Simulation::removeBall(Id id) {
    return engine_->removeBall(id);
}

double Simulation::time() const {
    return engine_->table().time;
}

std::uint64_t Simulation::eventCount() const {
    return engine_->eventCount();
}

Simulation::Footprint Simulation::footprint() const {
    return engine_->footprint();
}

std::vector<BallSample> Simulation::balls() const {
    std::vector<BallSample> samples;
    samples.reserve(engine_->table().bodies.size());
    for (const Body& body : engine_->table().bodies) {
        if (body.role != Body::Role::Gone) {
            samples.push_back(sampleOf(engine_->table(), body));
        }
    }
    return samples;
}

void Simulation::readPositions(std::vector<Vec2>& positions) const {
    engine_->readPositions(positions);
}

std::optional<BallSample> Simulation::ball(Id id) const {
    const std::optional<BallIndex> index = engine_->table().findInPlay(id);
    return index ? std::optional(sampleOf(engine_->table(), engine_->table().bodies[*index])) : std::nullopt;
}

Origin Simulation::originOf(Id ball) const {
    const Body* body = engine_->table().findBody(ball);
    return body ? engine_->table().originOf(*body) : Origin{};
}

GameState Simulation::game() const {
    return engine_->game();
}

const std::vector<Fate>& Simulation::fates() const {
    return engine_->table().ledger.fates;
}

const std::vector<Crush>& Simulation::crushes() const {
    return engine_->table().ledger.crushes;
}

void Simulation::watchTouches(Id ball) {
    engine_->watchTouches(ball);
}

std::vector<Id> Simulation::touchedWalls() const {
    return {engine_->touchedWalls().begin(), engine_->touchedWalls().end()};
}

void Simulation::setThreads(int count) {
    engine_->setThreads(count);
}

}  // namespace carom
