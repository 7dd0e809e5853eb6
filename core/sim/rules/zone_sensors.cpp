#include "core/sim/rules/zone_sensors.h"

#include <utility>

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

ZoneSensors::ZoneSensors(const Scene& scene, float unit) {
    std::vector<Zone> list;
    std::vector<Box> boxes;
    std::vector<Collider> borders;
    double strongest = length(scene.world.gravity);
    for (const Zone& zone : scene.zones) {
        if (scene.isSimulated(zone)) {
            list.push_back(zone);
            list.back().outline.closed = true;
            Wall fence;
            fence.outline = list.back().outline;
            boxes.push_back(fence.outline.bounds().widened(tolerance::skin * unit));
            appendColliders(scene, fence, unit, borders);
            strongest = std::max(strongest, length(zone.gravity.value_or(Vec2{})));
        }
    }
    if (!list.empty()) {
        zones_ = std::make_shared<const Zones>(
            Zones{std::move(list), Bvh(std::move(boxes)), ColliderSet(std::move(borders)), strongest});
    }
}

void ZoneSensors::carryOn(BallIndex ball, const ZoneSensors& old, BallIndex oldBall) {
    if (zones_ && old.zones_) {
        visits_[ball].inside = old.visits_[oldBall].inside;
        // A zone that is gone is not left.
        std::erase_if(visits_[ball].inside,
                      [&](Id zone) { return std::ranges::find(zones_->list, zone, &Zone::id) == zones_->list.end(); });
    }
}

std::vector<std::uint32_t> ZoneSensors::zonesAt(Vec2 point) const {
    std::vector<std::uint32_t> found;
    if (zones_) {
        zones_->tree.query(Box::around(point), [&](std::uint32_t zone) {
            if (zones_->list[zone].outline.encloses(point)) {
                found.push_back(zone);
            }
        });
    }
    std::ranges::sort(found);
    return found;
}

ZoneSensors::Medium ZoneSensors::mediumOf(const World& world, const std::vector<std::uint32_t>& zones) const {
    Medium medium{world.gravity, world.resistance};
    for (const std::uint32_t index : zones) {
        if (const Zone& zone = zones_->list[index]; zone.kind == Zone::Kind::Field) {
            medium = {zone.gravity.value_or(medium.gravity), zone.resistance.value_or(medium.resistance)};
        }
    }
    return medium;
}

void ZoneSensors::enter(WorldState& world, BallIndex ball, Vec2 center, const std::vector<std::uint32_t>& zones) {
    const Id id = world.bodies[ball].id;
    const std::vector<Id> before = std::exchange(visits_[ball].inside, {});
    for (const Id zone : before) {
        if (std::ranges::none_of(zones, [&](std::uint32_t index) { return zones_->list[index].id == zone; })) {
            world.events.emplace_back(ZoneExit{world.time, id, zone});
        }
    }
    for (const std::uint32_t index : zones) {
        const Zone& zone = zones_->list[index];
        const ZoneEntry entry{world.time, id, zone.id, zone.kind};
        const bool isNew = std::ranges::count(before, zone.id) == 0;
        visits_[ball].inside.push_back(zone.id);
        if (isNew) {
            world.scorecard.zoneScore += zone.score;
            ++visits_[ball].entries;
        }
        // An edit may turn the field that a ball is in into a goal.
        if (isNew || entry.removesBall()) {
            world.events.emplace_back(entry);
        }
        if (entry.removesBall()) {
            world.remove(ball, center);
            return;
        }
    }
}

bool ZoneSensors::locate(WorldState& world, BallIndex ball, Vec2 center) {
    Body& body = world.bodies[ball];
    const std::vector<std::uint32_t> zones = zonesAt(center);
    const Medium medium = mediumOf(world.scene->world, zones);
    const bool changes = body.gravity != medium.gravity || body.resistance != medium.resistance;
    body.gravity = medium.gravity;
    body.resistance = medium.resistance;
    if (zones_) {
        visits_[ball].valley = noCollider;
        enter(world, ball, center, zones);
    }
    return changes && body.role != Body::Role::Gone;
}

void ZoneSensors::predict(const Body& body, BallIndex ball, double time) {
    if (!zones_) {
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
    } else if ((locate(world, ball, state.position) || wasInValley) && body.role == Body::Role::Loose) {
        world.release(ball, state);
        return;
    }
    findCrossing(flight, visit, after);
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
    std::vector<std::uint32_t> zones = zonesAt(state.position + aside);
    const std::vector<std::uint32_t> farZones = zonesAt(state.position - part.distance * part.normal - aside);
    const Medium near = mediumOf(world.scene->world, zones);
    const Medium far = mediumOf(world.scene->world, farZones);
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
    const std::vector<std::uint32_t> own = zonesAt(state.position);
    zones.insert(zones.end(), farZones.begin(), farZones.end());
    zones.insert(zones.end(), own.begin(), own.end());
    std::ranges::sort(zones);
    zones.erase(std::unique(zones.begin(), zones.end()), zones.end());
    enter(world, ball, state.position, zones);
    visits_[ball].valley = body.role == Body::Role::Gone ? noCollider : piece;
    visits_[ball].settledAt = world.time;
    if (body.role == Body::Role::Loose) {
        world.release(ball, {state.position, slides ? Vec2{} : project(state.velocity, way).along});
    }
    return true;
}

}  // namespace carom
