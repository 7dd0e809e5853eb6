#include "core/sim/rules/zone_sensors.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/bounce_law.h"

namespace carom {
namespace {

/// A ball that enters more zones than this in one place is going round the bottom of a hollow.
constexpr int mostEntriesInPlace = 16;

/// The first parameter in (after, limit] at which the path has just got across the piece, either way.
template <class Path>
double firstCrossing(const Path& path, const Collider& piece, double after, double limit) {
    limit = std::min(limit, path.horizon(piece.bounds.widened(tolerance::skin * piece.unit)));
    double found = infinity;
    if (limit <= 0 || limit == infinity) {
        return found;
    }
    const double border = tolerance::zoneBorder * piece.unit;
    const Profile profile(path, piece.face);
    profile.forEachStretch(limit, [&](double low, double high, double first, double last) {
        const double side = last > first ? 1 : -1;
        // A flight that starts within rounding of the far edge must not slip past it.
        const double edge = border + tolerance::rounding * piece.unit;
        if (side * first <= edge && side * last > edge) {
            const bool startsPast = side * first >= border;
            const double x = startsPast ? low : profile.crossing(side * border, -side, low, high);
            found = x > after && piece.faces(path.start, path.offset(x), tolerance::skin * piece.unit) ? x : infinity;
        }
        return found < infinity;
    });
    return found;
}

}  // namespace

ZoneSensors::ZoneSensors(const Scene& scene, float unit, const ZoneSensors& old, double time,
                         const Controls& controls) {
    Zones zones{{}, {}, ColliderSet(), length(scene.world.gravity), {}, {}, {}};
    std::vector<Box> boxes;
    std::vector<Collider> borders;
    for (Zone zone : scene.zones) {
        if (!scene.isSimulated(zone)) {
            continue;
        }
        zone.outline.closed = true;
        const bool isField = zone.kind == Zone::Kind::Field;
        zone.pull = isField ? zone.pull : 0;
        zone.captureSpeed = isField ? std::nullopt : zone.captureSpeed;
        Wall fence;
        fence.id = zone.id;
        fence.outline = zone.outline;
        fence.motion = zone.motion;
        fence.decks = zone.decks;
        boxes.push_back(Mover::rangeOf(fence).widened(tolerance::skin * unit));
        zones.movers.push_back(zone.motion ? static_cast<MoverIndex>(movers_.size()) : noMover);
        if (zone.motion) {
            movers_.emplace_back(scene, fence, unit);
        } else {
            appendColliders(scene, fence, unit, borders);
        }
        zones.centers.push_back(zone.pull != 0 ? zone.outline.centroid() : Vec2{});
        zones.places[zone.id] = static_cast<std::uint32_t>(zones.list.size());
        zones.strongestGravity = std::max(zones.strongestGravity, length(zone.gravity.value_or(Vec2{})));
        zones.needLooks = zones.needLooks || zone.motion || zone.pull != 0 || zone.captureSpeed;
        zones.list.push_back(std::move(zone));
    }
    for (std::uint32_t i = 0; i < movers_.size(); ++i) {
        if (const Mover* was = old.findMover(movers_[i].wall())) {
            movers_[i].carryOn(*was, time);
        }
        movers_[i].steer(time, controls);
        phases_.set(i, movers_[i].phaseEnd());
    }
    if (!zones.list.empty()) {
        zones.tree = Bvh(std::move(boxes));
        zones.borders = ColliderSet(std::move(borders));
        zones_ = std::make_shared<const Zones>(std::move(zones));
    }
}

void ZoneSensors::carryOn(const WorldState& world, BallIndex ball, const ZoneSensors& old, BallIndex oldBall) {
    if (zones_ && old.zones_) {
        visits_[ball].inside = old.visits_[oldBall].inside;
        // A zone that is gone is not left.
        std::erase_if(visits_[ball].inside, [&](Id zone) { return !world.isStanding(zone); });
    }
}

void ZoneSensors::followSwitch(WorldState& world, BallIndex ball) {
    std::erase_if(visits_[ball].inside, [&](Id zone) { return world.isDisabled(zone); });
    if (const Body& body = world.bodies[ball]; body.isFree()) {
        Kinematics state = world.stateOf(ball);
        if (locate(world, ball, state)) {
            body.role == Body::Role::Loose ? world.release(ball, state) : world.wake(ball);
        }
        findLook(world, ball, world.time);
    }
}

void ZoneSensors::forget(BallIndex ball) {
    if (zones_) {
        visits_[ball] = {};
    }
}

std::vector<Id> ZoneSensors::idsAt(const WorldState& world, Decks decks, Vec2 point, double time) const {
    return valuesOf(zonesAt(world, decks, point, time), [&](std::uint32_t index) { return zones_->list[index].id; });
}

std::vector<std::uint32_t> ZoneSensors::zonesAt(const WorldState& world, Decks decks, Vec2 point, double time) const {
    std::vector<std::uint32_t> found;
    if (zones_) {
        zones_->tree.query(Box::around(point), [&](std::uint32_t index) {
            const Zone& zone = zones_->list[index];
            const MoverIndex mover = zones_->movers[index];
            if (zone.decks.meets(decks) && !world.isDisabled(zone.id) &&
                (mover == noMover ? zone.outline.encloses(point) : movers_[mover].encloses(point, time))) {
                found.push_back(index);
            }
        });
    }
    std::ranges::sort(found);
    return found;
}

ZoneSensors::Medium ZoneSensors::mediumOf(const WorldState& world, const std::vector<std::uint32_t>& zones,
                                          const Kinematics& state) const {
    Medium medium{world.scene->world.gravity, world.scene->world.resistance};
    for (const std::uint32_t index : zones) {
        if (const Zone& zone = zones_->list[index]; zone.kind == Zone::Kind::Field) {
            medium = {zone.gravity.value_or(medium.gravity), zone.resistance.value_or(medium.resistance)};
        }
    }
    if (!zones.empty() && zones_->needLooks) {
        addPulls(medium, zones, state, world.time);
    }
    return medium;
}

void ZoneSensors::enter(WorldState& world, BallIndex ball, const Kinematics& state,
                        const std::vector<std::uint32_t>& zones, Id quietZone) {
    const Id id = world.bodies[ball].id;
    Visit& visit = visits_[ball];
    const std::vector<Id> before = std::exchange(visit.inside, {});
    visit.over.clear();
    visit.captureSpeed = 0;
    visit.locatedAt = world.time;
    for (const Id zone : before) {
        if (std::ranges::none_of(zones, [&](std::uint32_t index) { return zones_->list[index].id == zone; })) {
            world.events.emplace_back(ZoneExit{world.time, id, zone});
            world.note(Rule::When::Leave, id, zone);
        }
    }
    for (const std::uint32_t index : zones) {
        const Zone& zone = zones_->list[index];
        const ZoneEntry entry{world.time, id, zone.id, zone.kind};
        const bool isNew = std::ranges::count(before, zone.id) == 0 && zone.id != quietZone;
        if (isNew && zone.captureSpeed && lengthSquared(state.velocity) > square(*zone.captureSpeed)) {
            visit.over.push_back(zone.id);
            visit.captureSpeed = std::max(visit.captureSpeed, *zone.captureSpeed);
            continue;
        }
        visit.inside.push_back(zone.id);
        if (isNew) {
            world.note(Rule::When::Enter, id, zone.id);
            world.addScore(world.scorecard.zoneScore, zone.score);
            ++visit.entries;
        }
        // An edit may turn the field that a ball is in into a goal.
        if (isNew || entry.removesBall()) {
            world.events.emplace_back(entry);
        }
        if (entry.removesBall()) {
            world.remove(ball, state.position);
            return;
        }
    }
}

bool ZoneSensors::locate(WorldState& world, BallIndex ball, Kinematics& state, Id quietZone) {
    Body& body = world.bodies[ball];
    const std::vector<std::uint32_t> zones = zonesAt(world, body, state.position);
    const Medium medium = mediumOf(world, zones, state);
    const bool changes = body.gravity != medium.gravity || body.resistance != medium.resistance ||
                         (medium.stops && state.velocity != Vec2{});
    body.gravity = medium.gravity;
    body.resistance = medium.resistance;
    state.velocity = medium.stops ? Vec2{} : state.velocity;
    if (zones_) {
        visits_[ball].valley = noCollider;
        visits_[ball].pulling = medium.pulling;
        enter(world, ball, state, zones, quietZone);
    }
    return changes && body.role != Body::Role::Gone;
}

void ZoneSensors::predict(const WorldState& world, BallIndex ball, double time) {
    if (!zones_) {
        return;
    }
    const Body& body = world.bodies[ball];
    findLook(world, ball, time);
    if (body.role == Body::Role::Held) {
        visits_[ball].time = infinity;
        return;
    }
    Visit& visit = visits_[ball];
    if (visit.valley != noCollider && body.flight.startTime > visit.settledAt) {
        visit.time = time;
        visit.border = noCollider;
        return;
    }
    // Only a free flight outlasts an edit, and its parameter is its time.
    findCrossing(body.flight, visit, time > body.flight.startTime ? time - body.flight.startTime : -1);
}

void ZoneSensors::findCrossing(const Flight& flight, Visit& visit, double after) const {
    visit.time = visit.at = infinity;
    visit.border = noCollider;
    if (flight.kind == Flight::Kind::Rest) {
        return;
    }
    const ColliderSet& borders = zones_->borders;
    const auto search = [&](const auto& path, double limit) {
        const auto consider = [&](std::uint32_t piece, double /*until*/) {
            const double at = firstCrossing(path, borders.colliders[piece], after, limit);
            if (at < visit.at || (at == visit.at && at < infinity && piece < visit.border)) {
                visit.at = at;
                visit.border = piece;
            }
        };
        const double margin = borders.colliders.empty() ? 0 : 2 * borders.colliders[0].reach(0);
        borders.tree.along(
            path, std::max(after, 0.0), limit, margin, [&] { return visit.at; }, consider);
    };
    const auto* sliding = std::get_if<Sliding>(&flight.detail);
    if (sliding) {
        search(flight.track(), sliding->extent);
    } else {
        search(flight.path, flight.duration);
    }
    if (visit.at < infinity) {
        const double elapsed = !sliding ? visit.at
                               : visit.at < sliding->extent
                                   ? sliding->glide.timeAt(flight.track().distanceAt(visit.at), flight.duration)
                                   : flight.duration;
        visit.time = flight.startTime + std::min(elapsed, flight.duration);
    }
    // The valley may bend or end, and a ball that lies on its very edge crosses it at once.
    const double look =
        std::clamp(visit.time, visit.settledAt + tolerance::tick / 64, visit.settledAt + lossyHop.seconds);
    if (visit.valley != noCollider && look != visit.time) {
        visit.time = look;
        visit.border = noCollider;
    }
}

void ZoneSensors::carryOut(WorldState& world, BallIndex ball) {
    Visit& visit = visits_[ball];
    visit.locatedAt = world.time;
    if (visit.time <= world.time || visit.valley != noCollider) {
        visit.border = visit.time <= world.time ? visit.border : noCollider;
        crossBorder(world, ball);
    } else if (Kinematics state = world.stateOf(ball); locate(world, ball, state)) {
        // One that moves in steps takes up the change with its next.
        const Body& body = world.bodies[ball];
        body.role == Body::Role::Loose&& body.flight.kind != Flight::Kind::Carried ? world.release(ball, state)
                                                                                   : world.wake(ball);
    }
    if (world.replanned.empty() || world.replanned.front() != ball) {
        findLook(world, ball, world.time);
    }
}

void ZoneSensors::crossBorder(WorldState& world, BallIndex ball) {
    Visit& visit = visits_[ball];
    const Body& body = world.bodies[ball];
    const Flight& flight = body.flight;
    const bool slides = flight.kind == Flight::Kind::Slide;
    Kinematics state = world.stateOf(ball);
    if (visit.border != noCollider) {
        state.position = flight.path.start + (slides ? flight.track().offset(visit.at) : flight.path.offset(visit.at));
    }
    const double after = visit.border != noCollider ? visit.at : flight.elapsedAt(world.time);
    const bool wasInValley = visit.valley != noCollider;
    const ColliderIndex piece = wasInValley ? visit.valley : visit.border;
    if (settleInHollow(world, ball, state, piece) || settleInValley(world, ball, state, piece)) {
        if (body.role == Body::Role::Loose) {
            return;
        }
    } else if (((wasInValley ? locate(world, ball, state) : locateAtBorder(world, ball, state)) || wasInValley) &&
               body.role == Body::Role::Loose) {
        world.release(ball, state);
        return;
    }
    findCrossing(flight, visit, after);
}

/// A pull is not aimed anew where no zone changes, since each new flight would cross that border again at once.
bool ZoneSensors::locateAtBorder(WorldState& world, BallIndex ball, Kinematics& state) {
    Visit& visit = visits_[ball];
    if (visit.pulling.step == infinity) {
        return locate(world, ball, state);
    }
    const Visit before = visit;
    const Vec2 gravity = world.bodies[ball].gravity;
    const bool changes = locate(world, ball, state);
    if (visit.inside != before.inside) {
        return changes;
    }
    visit.pulling = before.pulling;
    world.bodies[ball].gravity = gravity;
    return false;
}

/// Returns false unless the ball keeps entering zones in one place, too slowly for a hop.
bool ZoneSensors::settleInHollow(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece) {
    Visit& visit = visits_[ball];
    const double hopSpeed = lossyHop.seconds * zones_->strongestGravity;
    if (!(length(state.velocity) < hopSpeed) || distance(state.position, visit.place) > hopSpeed * lossyHop.seconds) {
        visit.place = state.position;
        visit.entries = 0;
    }
    if (visit.entries <= std::max<std::ptrdiff_t>(mostEntriesInPlace, 2 * std::ssize(visit.inside))) {
        return false;
    }
    Body& body = world.bodies[ball];
    body.gravity = {};
    visit.valley = piece;
    visit.settledAt = world.time;
    if (body.role == Body::Role::Loose) {
        world.release(ball, {state.position, {}});
    }
    return true;
}

/// Returns false, and does nothing, where the piece is no valley or the ball is too fast to stay in it.
bool ZoneSensors::settleInValley(WorldState& world, BallIndex ball, const Kinematics& state, ColliderIndex piece) {
    Body& body = world.bodies[ball];
    const Collider& border = zones_->borders.colliders[piece];
    const Proximity part = border.nearest(state.position);
    // A ball on a wall can cross only along that wall.
    const bool slides = body.flight.kind == Flight::Kind::Slide &&
                        std::abs(dot(body.flight.path.velocity, part.normal)) > tolerance::seamAngle;
    const Vec2 along = state.velocity == Vec2{} ? body.flight.path.velocity : normalized(state.velocity);
    const Vec2 way = !slides ? part.normal : dot(along, part.normal) < 0 ? -along : along;
    const double across = dot(state.velocity, way);
    if (std::abs(across) >= lossyHop.seconds * zones_->strongestGravity || part.curvature == infinity) {
        return false;
    }
    const Vec2 aside = 2 * tolerance::zoneBorder * border.unit * part.normal;
    std::vector<std::uint32_t> zones = zonesAt(world, body, state.position + aside);
    const std::vector<std::uint32_t> farZones =
        zonesAt(world, body, state.position - part.distance * part.normal - aside);
    const Medium near = mediumOf(world, zones, {state.position});
    const Medium far = mediumOf(world, farZones, {state.position});
    const double turning = slides ? 0 : part.curvature * square(cross(state.velocity, way));
    const double nearPull = turning - dot(near.gravity, way);
    const double farPull = dot(far.gravity, way) - turning;
    const double weaker = std::min(nearPull, farPull);
    if (!(weaker > 0) || 4 * (square(across) + 2 * nearPull * part.distance) >= square(lossyHop.seconds * weaker)) {
        return false;
    }
    const double share = nearPull / (nearPull + farPull);
    const Vec2 gravity = project(mix(near.gravity, far.gravity, share), way).along + turning * way;
    body.gravity = length(gravity) > tolerance::force * weaker ? gravity : Vec2{};
    body.resistance = near.resistance + share * (far.resistance - near.resistance);
    const std::vector<std::uint32_t> own = zonesAt(world, body, state.position);
    zones.insert(zones.end(), farZones.begin(), farZones.end());
    zones.insert(zones.end(), own.begin(), own.end());
    std::ranges::sort(zones);
    zones.erase(std::unique(zones.begin(), zones.end()), zones.end());
    enter(world, ball, state, zones);
    visits_[ball].valley = body.role == Body::Role::Gone ? noCollider : piece;
    visits_[ball].settledAt = world.time;
    if (body.role == Body::Role::Loose) {
        world.release(ball, {state.position, slides ? Vec2{} : project(state.velocity, way).along});
    }
    return true;
}

}  // namespace carom
