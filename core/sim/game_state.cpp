#include <utility>

#include "core/sim/world_state.h"

namespace carom {

double Scorecard::counter(std::string_view name) const {
    if (name == Counter::score || name == Counter::multiplier) {
        return name == Counter::score ? wallScore + zoneScore : multiplier;
    }
    const auto found = counters.find(name);
    return found == counters.end() ? 0 : found->second;
}

bool Scorecard::isBroken(Id wall) const {
    const auto found = damage.find(wall);
    return found != damage.end() && found->second.isBroken;
}

bool WorldState::isStanding(Id id) const {
    const Object* object = scene->walls.find(id);
    object = object ? object : scene->zones.find(id);
    return object && scene->isSimulated(*object) && !isDisabled(id) && !scorecard.isBroken(id);
}

int WorldState::comebacksOf(Id ball) const {
    const auto found = comebacks_.find(ball);
    return found == comebacks_.end() ? 0 : found->second;
}

void WorldState::followSettings(const Scene& old) {
    const bool narrated = std::exchange(narrates, false);
    for (const Counter& counter : scene->counters) {
        if (std::ranges::count(old.counters, counter) == 0) {
            changeCounter(counter.name, counter.value, false);
        }
    }
    narrates = narrated;
    std::erase_if(scorecard.disabled, [&](Id id) { return !scene->findObject(id); });
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        if constexpr (requires(T object) { object.enabled; }) {
            for (const T& object : (*scene).*list) {
                // Most objects are enabled, and then most scenes need no search.
                const T* was = object.enabled && !isDisabled(object.id) ? &object : (old.*list).find(object.id);
                if (was && was->enabled == object.enabled) {
                    continue;
                }
                if (object.enabled) {
                    scorecard.disabled.erase(object.id);
                } else {
                    scorecard.disabled.insert(object.id);
                }
            }
        }
    });
}

void WorldState::recount() {
    const bool narrated = std::exchange(narrates, false);
    standing_.assign(scene->groups.size(), 0);
    launcherTallies.clear();
    inPlay = counted = moving_ = 0;
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        if (const Body& body = bodies[ball]; body.role != Body::Role::Gone) {
            ++inPlay;
            moving_ += body.isMoving ? 1 : 0;
            noteStanding(body.id, 1, 0);
            if (body.role != Body::Role::Held || !holds.at(ball).locks) {
                noteCounted(ball, 1);
            }
        }
    }
    const auto countAll = [&](const auto& objects) {
        for (auto object = objects.begin(); !standing_.empty() && object != objects.end(); ++object) {
            if (isStanding(object->id)) {
                noteStanding(object->id, 1, 0);
            }
        }
    };
    countAll(scene->walls);
    countAll(scene->zones);
    narrates = narrated;
}

void WorldState::setNarrating(bool narrating) {
    narrates = narrating;
    countsImpacts = wallsCount || narrates;
    owesRest = owesEmpty = false;
    moving_ = 0;
    for (auto body = bodies.begin(); narrates && body != bodies.end(); ++body) {
        body->isMoving = body->isFree() && body->flight.kind != Flight::Kind::Rest;
        moving_ += body->isMoving ? 1 : 0;
    }
}

void WorldState::addScore(double& sum, double score) {
    const double before = scorecard.wallScore + scorecard.zoneScore;
    sum += score * scorecard.multiplier;
    if (scorecard.wallScore + scorecard.zoneScore != before) {
        noteChange(Counter::score);
    }
}

void WorldState::changeCounter(std::string_view name, double value, bool adds) {
    const double before = scorecard.counter(name);
    double& counter = name == Counter::score        ? scorecard.zoneScore
                      : name == Counter::multiplier ? scorecard.multiplier
                                                    : scorecard.counters[std::string(name)];
    counter = adds ? counter + value : value;
    scorecard.wallScore = name == Counter::score && !adds ? 0 : scorecard.wallScore;
    if (scorecard.counter(name) != before) {
        noteChange(name);
    }
}

void WorldState::noteStanding(Id id, int by, Id ball) {
    const Object* object = standing_.empty() ? nullptr : scene->findObject(id);
    for (const Group* group = object ? scene->find(object->group) : nullptr; group; group = scene->find(group->group)) {
        int& count = standing_[scene->groups.positionOf(group->id)];
        count += by;
        if (count == 0) {
            note(Rule::When::Cleared, ball, group->id);
        }
    }
}

void WorldState::noteCounted(BallIndex ball, int by) {
    counted = by > 0 ? counted + 1 : counted - 1;
    owesEmpty = counted == 0 && narrates;
    noteChange(Counter::balls);
    const Launcher* launcher = scene->launchers.find(originOf(bodies[ball]).launcher);
    if (launcher && launcher->maxInPlay) {
        launcherTallies.emplace_back(launcher->id, by);
    }
}

void WorldState::noteMoving() {
    for (const BallIndex ball : replanned) {
        Body& body = bodies[ball];
        if (const bool moves = body.isFree() && body.flight.kind != Flight::Kind::Rest; moves != body.isMoving) {
            body.isMoving = moves;
            moving_ = moves ? moving_ + 1 : moving_ - 1;
            owesRest = moving_ == 0;
            lastMoved = body.id;
        }
    }
}

void WorldState::hold(BallIndex ball, Id on, bool locks) {
    wake(ball);
    bodies[ball].role = Body::Role::Held;
    holds[ball].on = on;
    if (std::exchange(holds[ball].locks, locks) != locks) {
        noteCounted(ball, locks ? -1 : 1);
    }
}

void WorldState::endHold(BallIndex ball) {
    if (const auto hold = holds.extract(ball)) {
        bodies[ball].role = Body::Role::Loose;
        if (hold.mapped().locks) {
            noteCounted(ball, 1);
        }
    }
}

void WorldState::bringBack(BallIndex ball) {
    bodies[ball].role = Body::Role::Loose;
    ++inPlay;
    ++comebacks_[bodies[ball].id];
    noteStanding(bodies[ball].id, 1, 0);
    noteCounted(ball, 1);
}

}  // namespace carom
