#include "core/sim/parts/zone_watch.h"

#include <utility>

#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// The first parameter in (after, limit] at which the path has just got across the piece, either way.
template <class Path>
double firstCrossing(const Path& path, const Collider& piece, double after, double limit) {
    limit = std::min(limit, path.horizon(piece.bounds.widened(tolerance::skin)));
    double found = infinity;
    if (limit <= 0 || limit == infinity) {
        return found;
    }
    const Profile profile(path, piece.face);
    profile.forEachStretch(limit, [&](double low, double high, double first, double last) {
        const double side = last > first ? 1 : -1;
        // A flight that starts within rounding of the far edge must not slip past it.
        const double edge = tolerance::zoneBorder + tolerance::rounding;
        if (side * first <= edge && side * last > edge) {
            const bool startsPast = side * first >= tolerance::zoneBorder;
            const double x = startsPast ? low : profile.crossing(side * tolerance::zoneBorder, -side, low, high);
            found = x > after && piece.faces(path.start, path.offset(x), tolerance::skin) ? x : infinity;
        }
        return found < infinity;
    });
    return found;
}

}  // namespace

ZoneWatch::ZoneWatch(const Scene& scene) {
    std::vector<Region> regions;
    for (const Zone& zone : scene.zones) {
        if (scene.isSimulated(zone)) {
            Wall fence;
            fence.outline = zone.outline;
            fence.outline.closed = true;
            regions.push_back({zone, fence.outline.bounds().widened(tolerance::skin), {}});
            regions.back().zone.outline.closed = true;
            appendColliders(scene, fence, regions.back().border);
        }
    }
    if (!regions.empty()) {
        regions_ = std::make_shared<const std::vector<Region>>(std::move(regions));
    }
}

void ZoneWatch::carryOn(BallIndex ball, const ZoneWatch& old, BallIndex oldBall) {
    if (regions_ && old.regions_) {
        visits_[ball].inside = old.visits_[oldBall].inside;
    }
}

bool ZoneWatch::locate(Table& table, BallIndex ball, Vec2 center) {
    Body& body = table.bodies[ball];
    const Vec2 oldGravity = std::exchange(body.gravity, table.scene->world.gravity);
    const double oldResistance = std::exchange(body.resistance, table.scene->world.resistance);
    if (!regions_) {
        return body.gravity != oldGravity || body.resistance != oldResistance;
    }
    const std::vector<Id> before = std::exchange(visits_[ball].inside, {});
    for (const auto& [zone, bounds, border] : *regions_) {
        if (!bounds.contains(center) || !zone.outline.encloses(center)) {
            continue;
        }
        visits_[ball].inside.push_back(zone.id);
        table.ledger.zoneScore += std::ranges::count(before, zone.id) == 0 ? zone.score : 0;
        if (zone.kind != Zone::Kind::Field) {
            table.ledger.fates.push_back({body.id, zone.id, zone.kind, table.time});
            table.remove(ball, center);
            return false;
        }
        body.gravity = zone.gravity.value_or(body.gravity);
        body.resistance = zone.resistance.value_or(body.resistance);
    }
    return body.gravity != oldGravity || body.resistance != oldResistance;
}

void ZoneWatch::predict(const Body& body, BallIndex ball, double time) {
    if (regions_) {
        // Only a free flight outlasts an edit, and its parameter is its time.
        findCrossing(body.flight, visits_[ball], time > body.flight.startTime ? time - body.flight.startTime : -1);
    }
}

void ZoneWatch::findCrossing(const Flight& flight, Visit& visit, double after) const {
    visit.time = infinity;
    visit.at = infinity;
    if (flight.kind == Flight::Kind::Rest) {
        return;
    }
    const auto* sliding = std::get_if<Sliding>(&flight.detail);
    const Box reached = flight.duration < infinity ? flight.bounds(0, flight.duration) : Box::around({}, infinity);
    for (const Region& region : *regions_) {
        for (std::size_t i = 0; region.bounds.overlaps(reached) && i < region.border.size(); ++i) {
            const Collider& piece = region.border[i];
            visit.at = std::min(visit.at, sliding ? firstCrossing(flight.track(), piece, after, sliding->extent)
                                                  : firstCrossing(flight.path, piece, after, flight.duration));
        }
    }
    if (visit.at < infinity) {
        const double elapsed = sliding ? sliding->glide.timeAt(flight.track().distanceAt(visit.at)) : visit.at;
        visit.time = flight.startTime + std::min(elapsed, flight.duration);
    }
}

void ZoneWatch::carryOut(Table& table, BallIndex ball) {
    Visit& visit = visits_[ball];
    const Body& body = table.bodies[ball];
    const Flight& flight = body.flight;
    const bool slides = flight.kind == Flight::Kind::Slide;
    const Vec2 center = flight.path.start + (slides ? flight.track().offset(visit.at) : flight.path.offset(visit.at));
    if (locate(table, ball, center) && body.role == Body::Role::Loose) {
        table.release(ball, {center, table.stateOf(ball).velocity}, slides);
    } else {
        findCrossing(flight, visit, visit.at);
    }
}

}  // namespace carom
