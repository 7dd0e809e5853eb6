#include <algorithm>

#include "core/play/game_contents.h"
#include "core/scene/capacity.h"
#include "core/scene/limits.h"
#include "core/text/text.h"

namespace carom::play {
namespace {

Wall checkedWall(const Game::NewWall& given) {
    if (given.points.empty()) {
        throw std::invalid_argument("points: a wall needs one at least");
    }
    if (!given.bulges.empty() && given.bulges.size() != given.points.size()) {
        throw std::invalid_argument("bulges: give none, or one for each point");
    }
    if (given.decks == 0) {
        throw std::invalid_argument("decks: it names no deck");
    }
    Wall wall;
    for (std::size_t i = 0; i < given.points.size(); ++i) {
        const double bulge = given.bulges.empty() ? 0 : given.bulges[i];
        wall.outline.nodes.push_back({checked("points", given.points[i], limits::coordinate),
                                      checked("bulges", bulge, -limits::bulge, limits::bulge)});
    }
    wall.outline.closed = given.closed;
    wall.thickness = checked("thickness", given.thickness, 0, limits::coordinate);
    wall.surface.bounce = checked("bounce", given.bounce, 0, limits::bounce);
    wall.surface.friction = checked("friction", given.friction, 0, 1);
    wall.surface.kick = checked("kick", given.kick, 0, limits::speed);
    wall.score = checked("score", given.score, -limits::score, limits::score);
    if (checked("hits", given.hits, 0, std::numeric_limits<int>::max()) > 0) {
        wall.hits = given.hits;
    }
    wall.oneWay = given.oneWay;
    wall.decks.bits = given.decks;
    return wall;
}

}  // namespace

void Game::State::editScene(const std::function<void(Scene&)>& edit) {
    Scene edited = scene();
    // Balls are numbered from here, and would else be numbered anew when the highest id goes.
    edited.idsGivenBelow = edited.nextId();
    edit(edited);
    change().changeScene(edited);
    scene_ = std::make_shared<const Scene>(std::move(edited));
}

bool Game::placeBall(Id ball, Vector position, Vector velocity) {
    Action place{Action::Kind::Throw, {ball}};
    place.at.point = checked("position", position, limits::coordinate);
    place.velocity = checked("velocity", velocity, limits::speed);
    const std::optional<BallSample> now = state_->simulation().ball(ball);
    if (!now || outcome() != Outcome::Playing) {
        return false;
    }
    if (now->held || now->position != *place.at.point || now->velocity != place.velocity) {
        state_->act(place, Journal::Call::PlaceBall, ball, position, velocity);
    }
    return true;
}

Id Game::addWall(const NewWall& wall) {
    Wall added = checkedWall(wall);
    if (const std::optional<Limit> limit = countsOf(state_->scene()).with(countsOf(added)).excess()) {
        throw std::invalid_argument("addWall: with this one, " + tooManyText(limit->name, limit->most));
    }
    if (outcome() != Outcome::Playing) {
        return 0;
    }
    // Balls have taken the ids above the level's.
    const Id id = added.id = --state_->lastAddedWall;
    // By being enabled, it waits for the balls in its way.
    added.enabled = false;
    state_->editScene([&](Scene& scene) { scene.walls.add(std::move(added)); });
    state_->change().perform({Action::Kind::Enable, {id}});
    state_->journal.note(Journal::Call::AddWall, wall);
    return id;
}

bool Game::removeWall(Id wall) {
    const Wall* found = state_->scene().walls.find(wall);
    if (!found || !state_->scene().isSimulated(*found) || outcome() != Outcome::Playing) {
        return false;
    }
    // This may clear a group.
    state_->change().perform({Action::Kind::Disable, {wall}});
    state_->editScene([&](Scene& scene) { scene.walls.removeIf([&](const Wall& each) { return each.id == wall; }); });
    state_->journal.note(Journal::Call::RemoveWall, wall);
    return true;
}

void Game::setGravity(Vector gravity) {
    const Vec2 wanted = checked("gravity", gravity, limits::acceleration);
    if (wanted != state_->scene().world.gravity && outcome() == Outcome::Playing) {
        state_->editScene([&](Scene& scene) { scene.world.gravity = wanted; });
        state_->journal.note(Journal::Call::SetGravity, gravity);
    }
}

Vector Game::gravity() const {
    return vectorOf(state_->scene().world.gravity);
}

std::vector<Object> Game::addedWalls() const {
    std::vector<Object> added;
    for (const Wall& wall : state_->scene().walls) {
        if (wall.id < 0) {
            added.push_back({.id = wall.id, .thickness = wall.thickness});
        }
    }
    return added;
}

std::vector<Vector> Game::outline(Id id, double tolerance) const {
    return outlineIn(state_->scene(), id, tolerance);
}

}  // namespace carom::play
