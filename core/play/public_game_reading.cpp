#include <algorithm>

#include "core/geometry/lists.h"
#include "core/play/game_contents.h"
#include "core/scene/limits.h"

namespace carom::play {
namespace {

static_assert(static_cast<int>(Game::Outcome::Stopped) == static_cast<int>(Outcome::Stopped));

Ball publicBall(const BallSample& sample) {
    return {sample.id, vectorOf(sample.position), vectorOf(sample.velocity), sample.radius, sample.resting};
}

Vec2 checkedDirection(Vector given) {
    const Vec2 direction = checked("direction", given, std::numeric_limits<double>::max());
    // Its square might leave the range of a double.
    const double size = std::max(std::abs(direction.x), std::abs(direction.y));
    return size > 0 ? normalized(direction / size) : throw std::invalid_argument("direction: it has no length");
}

}  // namespace

const GameState& Game::State::summary() {
    if (!summary_) {
        summary_ = simulation_.game();
        std::vector<WallPose>& poses = summary_->movingWalls;
        poses.insert(poses.end(), summary_->movingZones.begin(), summary_->movingZones.end());
        std::ranges::sort(poses, {}, &WallPose::wall);
    }
    return *summary_;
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

const std::vector<Game::Event>& Game::events() const {
    return state_->events;
}

double Game::time() const {
    return state_->simulation().time();
}

double Game::score() const {
    return state_->simulation().counter(Counter::score);
}

std::int64_t Game::ballsLeft() const {
    return static_cast<std::int64_t>(state_->simulation().counter(Counter::ballsLeft));
}

double Game::counter(std::string_view name) const {
    checkCounterName(state_->scene(), name);
    return state_->simulation().counter(name);
}

Game::Outcome Game::outcome() const {
    return static_cast<Outcome>(state_->simulation().outcome());
}

std::optional<double> Game::endTime() const {
    return outcome() == Outcome::Playing ? std::nullopt : std::optional(state_->summary().endTime);
}

std::string Game::stopReason() const {
    return outcome() == Outcome::Stopped ? state_->summary().runaway.message : std::string();
}

std::vector<Ball> Game::balls() const {
    return valuesOf(state_->simulation().balls(), publicBall);
}

void Game::readPositions(std::vector<Vector>& positions) const {
    std::vector<Vec2>& centers = state_->centers;
    state_->simulation().readPositions(centers);
    positions.resize(centers.size());
    std::ranges::transform(centers, positions.begin(), vectorOf);
}

std::optional<Ball> Game::ball(Id id) const {
    const std::optional<BallSample> sample = state_->simulation().ball(id);
    return sample ? std::optional(publicBall(*sample)) : std::nullopt;
}

std::optional<int> Game::deck(Id ball) const {
    const std::optional<BallSample> sample = state_->simulation().ball(ball);
    return sample ? std::optional(sample->deck) : std::nullopt;
}

bool Game::isHeld(Id ball) const {
    return state_->simulation().ball(ball).value_or(BallSample()).held;
}

Id Game::launcherOf(Id ball) const {
    return state_->simulation().ball(ball).value_or(BallSample()).origin.launcher;
}

bool Game::isEnabled(Id object) const {
    const Scene& scene = state_->scene();
    const carom::Object* found = scene.findObject(object);
    const bool isPlaced = scene.walls.find(object) || scene.zones.find(object) || scene.launchers.find(object);
    return (isPlaced ? scene.isSimulated(*found) : scene.rules.find(object) != nullptr) &&
           state_->simulation().isEnabled(object);
}

bool Game::isControlEnabled(Control control) const {
    return std::ranges::count(state_->summary().disabledControls, checkedControl(control)) == 0;
}

int Game::hitsTaken(Id wall) const {
    return state_->simulation().hitsTaken(wall);
}

bool Game::isBroken(Id wall) const {
    const Wall* found = state_->scene().walls.find(wall);
    return found && found->hits && hitsTaken(wall) >= *found->hits;
}

Placement Game::placement(Id wall) const {
    const Wall* still = state_->scene().walls.find(wall);
    const WallPose* pose =
        still && !still->motion ? nullptr : findSorted(state_->summary().movingWalls, wall, &WallPose::wall);
    if (!pose) {
        return {};
    }
    return {vectorOf(pose->placement.xAxis), vectorOf(pose->placement.yAxis), vectorOf(pose->placement.origin)};
}

std::optional<Game::Readiness> Game::readiness(Id launcher) const {
    const auto* found = findSorted(state_->summary().readyLaunchers, launcher, &LauncherReadiness::launcher);
    return found ? std::optional(Readiness{found->isLoaded, found->extras, found->angle, found->charge}) : std::nullopt;
}

std::optional<Game::RayHit> Game::cast(const Ray& ray) const {
    const carom::Ray own{checked("from", ray.from, limits::coordinate),
                         checkedDirection(ray.direction),
                         checked("length", ray.length, 0, infinity),
                         checked("radius", ray.radius, 0, limits::coordinate),
                         checkedDeck(ray.deck),
                         ray.meetsBalls};
    const std::optional<carom::RayHit> hit = state_->simulation().cast(own);
    if (!hit) {
        return std::nullopt;
    }
    return RayHit{hit->object, hit->isBall, hit->distance, vectorOf(own.from + hit->distance * own.direction),
                  vectorOf(hit->normal)};
}

Game::Spot Game::lookAt(Vector point, double radius, int deck) const {
    Sighting found = state_->simulation().lookAt(checked("point", point, limits::coordinate),
                                                 checked("radius", radius, 0, limits::coordinate), checkedDeck(deck));
    return {std::move(found.zones), std::move(found.walls), std::move(found.wallsAround), std::move(found.balls)};
}

}  // namespace carom::play
