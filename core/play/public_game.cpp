#include <array>
#include <utility>

#include <carom/game.h>

#include "core/geometry/lists.h"
#include "core/play/level_contents.h"
#include "core/scene/limits.h"
#include "core/sim/simulation.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::play {
namespace {

double checked(const char* name, double value, double low, double high) {
    if (value >= low && value <= high) {
        return value;
    }
    const std::string text = std::isfinite(value) ? numberText(value) : std::to_string(value);
    throw std::invalid_argument(std::string(name) + ": " + text + " is outside " + numberText(low) + " to " +
                                numberText(high));
}

Vec2 checked(const char* name, Vector vector, double limit) {
    return {checked(name, vector.x, -limit, limit), checked(name, vector.y, -limit, limit)};
}

Ball publicBall(const BallSample& sample) {
    return {sample.id, vectorOf(sample.position), vectorOf(sample.velocity), sample.radius, sample.resting};
}

Impact publicImpact(const carom::Impact& impact) {
    return {impact.time,
            impact.ball,
            impact.other,
            impact.otherIsBall,
            vectorOf(impact.position),
            vectorOf(impact.normal),
            vectorOf(impact.velocityIn),
            vectorOf(impact.velocityOut)};
}

Scene withoutRecordedGame(Scene scene) {
    scene.inputs.clear();
    return scene;
}

}  // namespace

struct Game::State {
    explicit State(const Scene& scene) : simulation(scene), summary(simulation.game()) {}

    Simulation simulation;
    GameState summary;
    std::array<bool, 3> keysDown{};
    bool keepsImpacts = true;
    std::vector<Impact> impacts;
    std::vector<Exit> exits;
    std::vector<Id> brokenWalls;
    /// Kept for its capacity.
    std::vector<Vec2> centers;
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(const Level& level) : state_(std::make_unique<State>(withoutRecordedGame(level.contents_->scene))) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    *this = Game(other);
    return *this;
}

Game Game::replay(const Level& level) {
    return Game(std::make_unique<State>(level.contents_->scene));
}

void Game::setKey(Key key, bool down) {
    constexpr std::array controls{Control::Left, Control::Right, Control::Launch};
    const auto index = static_cast<std::size_t>(key);
    if (std::exchange(state_->keysDown.at(index), down) != down) {
        state_->simulation.apply({.control = controls.at(index), .down = down});
    }
}

bool Game::putt(Id ball, Vector velocity) {
    const Input input{.ball = ball, .velocity = checked("velocity", velocity, limits::speed)};
    const bool isInPlay = state_->simulation.ball(ball).has_value();
    if (isInPlay) {
        state_->simulation.apply(input);
    }
    return isInPlay;
}

Id Game::addBall(const NewBall& ball) {
    carom::Ball added;
    added.position = checked("position", ball.position, limits::coordinate);
    added.velocity = checked("velocity", ball.velocity, limits::speed);
    added.radius = checked("radius", ball.radius, 0, limits::coordinate);
    added.mass = checked("mass", ball.mass, limits::lightestMass, limits::heaviestMass);
    added.surface.bounce = checked("bounce", ball.bounce, 0, limits::bounce);
    added.surface.friction = checked("friction", ball.friction, 0, 1);
    if (static_cast<std::int64_t>(state_->simulation.ballCount()) + ballsLeft() >= std::int64_t{limits::balls}) {
        throw std::invalid_argument("addBall: with this one, " + tooManyText("balls", limits::balls));
    }
    return state_->simulation.addBall(added);
}

bool Game::removeBall(Id ball) {
    return state_->simulation.removeBall(ball);
}

void Game::advance(double seconds) {
    advanceTo(time() + checked("seconds", seconds, 0, limits::seconds));
}

void Game::advanceTo(double time) {
    State& state = *state_;
    checked("time", time, state.simulation.time(), limits::seconds);
    state.impacts.clear();
    state.exits.clear();
    state.brokenWalls.clear();
    const auto keepImpact = [&](const carom::Impact& impact) { state.impacts.push_back(publicImpact(impact)); };
    const auto keepBreak = [&](const WallBreak& broken) { state.brokenWalls.push_back(broken.wall); };
    const auto keepExit = [&](const ZoneEntry& entry) {
        if (entry.removesBall()) {
            state.exits.push_back({entry.time, entry.ball, entry.zone, entry.kind == Zone::Kind::Goal});
        }
    };
    state.simulation.advanceTo(
        time, state.keepsImpacts ? EventListener(keepBreak, keepExit, keepImpact) : EventListener(keepBreak, keepExit));
    state.summary = state.simulation.game();
}

void Game::keepImpacts(bool keeps) {
    state_->keepsImpacts = keeps;
}

const std::vector<Impact>& Game::impacts() const {
    return state_->impacts;
}

const std::vector<Exit>& Game::exits() const {
    return state_->exits;
}

const std::vector<Id>& Game::brokenWalls() const {
    return state_->brokenWalls;
}

double Game::time() const {
    return state_->simulation.time();
}

double Game::score() const {
    return state_->summary.score;
}

std::int64_t Game::ballsLeft() const {
    return state_->summary.ballsLeft;
}

std::vector<Ball> Game::balls() const {
    return valuesOf(state_->simulation.balls(), publicBall);
}

void Game::readPositions(std::vector<Vector>& positions) const {
    std::vector<Vec2>& centers = state_->centers;
    state_->simulation.readPositions(centers);
    positions.resize(centers.size());
    std::ranges::transform(centers, positions.begin(), vectorOf);
}

std::optional<Ball> Game::ball(Id id) const {
    const std::optional<BallSample> sample = state_->simulation.ball(id);
    return sample ? std::optional(publicBall(*sample)) : std::nullopt;
}

Placement Game::placement(Id wall) const {
    const WallPose* pose = findSorted(state_->summary.movingWalls, wall, &WallPose::wall);
    if (!pose) {
        return {};
    }
    return {vectorOf(pose->placement.xAxis), vectorOf(pose->placement.yAxis), vectorOf(pose->placement.origin)};
}

}  // namespace carom::play
