#include <numeric>

#include "core/sim/engine.h"

namespace carom {
namespace {

/// Infinity where it misses, or is on its way out.
double distanceToBall(const Ray& ray, Vec2 center, double radius) {
    const double ahead = dot(center - ray.from, ray.direction);
    const double room = square(ray.radius + radius) - square(cross(center - ray.from, ray.direction));
    return ahead > 0 && room > 0 ? std::max(ahead - std::sqrt(room), 0.0) : infinity;
}

}  // namespace

void Engine::begin() {
    start();
    scheduleGame();
    followUp();
}

bool Engine::isEnabled(Id id) const {
    return !world_.isDisabled(id) && !clearances_.waitingWalls().contains(id);
}

bool Engine::takesPutt(Id ball) const {
    const Body* body = world_.findBody(ball);
    const Ball* pattern = body ? world_.patternOf(*body) : nullptr;
    return body && body->isFree() && (!pattern || pattern->puttSpeed != 0);
}

std::vector<BallIndex> Engine::ballsThatMayTouch(const Box& region) const {
    std::vector<BallIndex> balls;
    if (pairs_.isActive() && !world_.isOver() && region.longerSide() < infinity) {
        pairs_.ballsNear(region, balls);
        for (const auto& [ball, hold] : world_.holds) {
            balls.push_back(ball);
        }
        std::ranges::sort(balls);
    } else {
        balls.resize(world_.bodies.size());
        std::iota(balls.begin(), balls.end(), BallIndex{0});
    }
    return balls;
}

std::optional<RayHit> Engine::cast(const Ray& ray) const {
    const WallSet& wallSet = world_.wallSet;
    const double time = std::min(world_.time, world_.scorecard.endTime);
    Probe probe{.radius = ray.radius, .decks = Decks::only(ray.deck)};
    std::vector<WallContact> touched;
    wallSet.addContacts(ray.from, probe, time, 0, 0, touched);
    const std::vector<Contact> beside(touched.begin(), touched.end());
    probe.beside = beside;

    RayHit first;
    if (const Hit hit = wallSet.firstHitAt({ray.from, ray.direction}, ray.length, probe, time); hit.at < infinity) {
        const Vec2 center = ray.from + hit.at * ray.direction;
        first = {wallSet[hit.collider].wall, false, hit.at,
                 wallSet.contactWith(hit.collider, center, ray.radius, time).normal};
    }
    const double reach = std::min(first.distance, ray.length);
    const Box way = reach < infinity ? Box::spanning(ray.from, ray.from + reach * ray.direction).widened(ray.radius)
                                     : Box::around(ray.from, infinity);
    for (const BallIndex ball : ray.meetsBalls ? ballsThatMayTouch(way) : std::vector<BallIndex>()) {
        const Body& body = world_.bodies[ball];
        // The end of a game holds every ball.
        if (body.decks() != Decks::only(ray.deck) ||
            !(body.isFree() || (world_.isOver() && body.role == Body::Role::Held))) {
            continue;
        }
        const Vec2 center = world_.stateOf(ball).position;
        if (const double at = distanceToBall(ray, center, body.radius); at < first.distance && at <= ray.length) {
            first = {body.id, true, at, normalized(ray.from + at * ray.direction - center)};
        }
    }
    return first.object != 0 ? std::optional(first) : std::nullopt;
}

Sighting Engine::lookAt(Vec2 point, double radius, int deck) const {
    const double time = std::min(world_.time, world_.scorecard.endTime);
    const Decks decks = Decks::only(deck);
    Sighting found{zones_.idsAt(world_, decks, point, time), world_.wallSet.wallsNear(point, radius, decks, time),
                   world_.wallSet.wallsAround(*world_.scene, point, decks, time)};
    std::ranges::sort(found.zones);
    for (const BallIndex ball : ballsThatMayTouch(Box::around(point, radius))) {
        const Body& body = world_.bodies[ball];
        if (body.role != Body::Role::Gone && body.decks() == Decks::only(deck) &&
            distance(world_.stateOf(ball).position, point) <= radius + body.radius) {
            found.balls.push_back(body.id);
        }
    }
    return found;
}

void Simulation::begin() {
    engine_->begin();
}

bool Simulation::isEnabled(Id id) const {
    return engine_->isEnabled(id);
}

bool Simulation::takesPutt(Id ball) const {
    return engine_->takesPutt(ball);
}

int Simulation::hitsTaken(Id wall) const {
    const auto& damage = engine_->world().scorecard.damage;
    const auto found = damage.find(wall);
    return found == damage.end() ? 0 : found->second.hits;
}

std::optional<RayHit> Simulation::cast(const Ray& ray) const {
    return engine_->cast(ray);
}

Sighting Simulation::lookAt(Vec2 point, double radius, int deck) const {
    return engine_->lookAt(point, radius, deck);
}

}  // namespace carom
