#include "core/sim/approach.h"
#include "core/sim/rules/zone_sensors.h"

namespace carom {
namespace {

/// A pull is aimed anew each time that the ball may have gone this many radians round its centre.
constexpr double pullTurn = 0.01;
/// After an impact it is aimed sooner, but not before this share of a step, or each aim might cause the next.
constexpr double earlyShare = 1.0 / 8;
/// Within this share of its zone's size a pull fades out, since it has no direction at the very centre.
constexpr double pullCoreShare = 5e-4;
/// A moving border that a ball crosses and crosses back within this many seconds may go unseen.
constexpr double shortestLook = tolerance::tick / 64;

/// The first time at which `holds`, which does at `late` and does not at `early`.
double firstTimeThat(double early, double late, auto holds) {
    double middle = (early + late) / 2;
    while (middle > early && middle < late) {
        (holds(middle) ? late : early) = middle;
        middle = (early + late) / 2;
    }
    return late;
}

double timeOfSlowing(const Flight& flight, double speed, double now) {
    const auto isSlow = [&](double time) { return lengthSquared(flight.at(time).velocity) <= square(speed); };
    if (isSlow(now)) {
        return now;
    }
    // Only a free flight can slow down and then speed up again.
    double slowest = flight.endTime();
    if (const Parabola& path = flight.path; flight.kind == Flight::Kind::Free && !flight.stops) {
        const double turning =
            path.acceleration == Vec2{} ? 0 : -dot(path.velocity, path.acceleration) / lengthSquared(path.acceleration);
        slowest = std::min(slowest, flight.startTime + turning);
    }
    return slowest > now && slowest < infinity && isSlow(slowest) ? firstTimeThat(now, slowest, isSlow) : infinity;
}

/// When the flight is next past a moving border, or the search pauses.
double timeOfPassing(const Flight& flight, const Mover& zone, bool isInside, double unit, double now, double limit) {
    const double border = tolerance::zoneBorder * unit;
    const auto isPast = [&](double time) {
        const Vec2 center = flight.positionAt(time);
        return zone.encloses(center, time) != isInside && zone.distanceTo(center, 2 * border, time) >= border;
    };
    const double acceleration = flight.mostAcceleration();
    const auto timeFor = [&](double room, double speed) {
        return room > 0 ? 2 * room / (speed + std::sqrt(square(speed) + 2 * acceleration * room)) : 0;
    };
    const Pose motion = zone.poseWithoutPlacement();
    limit = std::min({limit, flight.endTime(), zone.phaseEnd()});
    double last = now;
    double time = now;
    for (int count = 0; count < mostApproachSteps && time < infinity; ++count) {
        const Parabola path = flight.tangentParabola(flight.elapsedAt(time));
        double step = isInside ? 0 : timeFor(zone.clearanceAt(path.start), length(path.velocity));
        if (step < tolerance::tick) {
            if (isPast(time)) {
                return firstTimeThat(last, time, isPast);
            }
            const double speed = distance(path.velocity, motion.velocity) + (motion.spin != 0 ? zone.topSpeed() : 0);
            step = std::max(step, timeFor(zone.distanceTo(path.start, zone.range().longerSide(), time), speed));
        }
        if (time >= limit) {
            return infinity;
        }
        last = time;
        time = std::min(timeAfter(time, std::max(step, shortestLook)), limit);
    }
    // It goes on from the last time that was looked at.
    return time < infinity ? last : infinity;
}

}  // namespace

const Mover* ZoneSensors::findMover(Id zone) const {
    if (movers_.empty() || !zones_->places.contains(zone)) {
        return nullptr;
    }
    const MoverIndex mover = zones_->movers[zones_->places.at(zone)];
    return mover == noMover ? nullptr : &movers_[mover];
}

std::optional<Vec2> ZoneSensors::centerOf(Id zone, double time) const {
    if (!zones_ || !zones_->places.contains(zone)) {
        return std::nullopt;
    }
    const Vec2 center = zones_->list[zones_->places.at(zone)].outline.centroid();
    const Mover* mover = findMover(zone);
    return mover ? mover->poseAt(time).placement.map(center) : center;
}

std::vector<WallPose> ZoneSensors::posesAt(double time) const {
    std::vector<WallPose> poses;
    poses.reserve(movers_.size());
    for (const Mover& mover : movers_) {
        poses.push_back({mover.wall(), mover.poseAt(time).placement});
    }
    return poses;
}

std::vector<Id> ZoneSensors::steer(const WorldState& world, const Controls& controls, bool byKeys,
                                   std::vector<BallIndex>& rescheduled) {
    std::vector<Id> changed;
    const auto steerOne = [&](std::uint32_t index) {
        if (movers_[index].steer(world.time, controls)) {
            phases_.set(index, movers_[index].phaseEnd());
            changed.push_back(movers_[index].wall());
        }
    };
    for (std::uint32_t i = 0; byKeys && i < movers_.size(); ++i) {
        steerOne(i);
    }
    while (phases_.firstTime() <= world.time) {
        steerOne(phases_.firstIndex());
    }
    for (BallIndex ball = 0; !changed.empty() && ball < visits_.size(); ++ball) {
        findLook(world, ball, world.time);
        rescheduled.push_back(ball);
    }
    return changed;
}

// Taking the pull from the middle of each step makes this the leapfrog scheme, which keeps an orbit's energy.
void ZoneSensors::addPulls(Medium& medium, const std::vector<std::uint32_t>& zones, const Kinematics& state,
                           double time) const {
    const auto forEachPull = [&](auto visit) {
        for (const std::uint32_t index : zones) {
            if (const Zone& zone = zones_->list[index]; zone.pull != 0) {
                const MoverIndex mover = zones_->movers[index];
                const Pose pose = mover == noMover ? Pose{} : movers_[mover].poseAt(time);
                const Vec2 center = pose.placement.map(zones_->centers[index]);
                visit(zone.pull, center - state.position, state.velocity - pose.velocityAt(center),
                      pullCoreShare * zone.outline.bounds().longerSide());
            }
        }
    };
    const double weight = length(medium.gravity);
    forEachPull([&](double pull, Vec2 inwards, Vec2 velocity, double core) {
        const double radius = std::max(length(inwards), core);
        const double pace = std::max(length(velocity), std::sqrt((std::abs(pull) + weight) * radius));
        medium.pulling.step = std::min(medium.pulling.step, pullTurn * radius / pace);
        medium.pulling.slack = std::min(medium.pulling.slack, earlyShare * pullTurn * radius);
        medium.stops = medium.stops || (radius == core && pull > weight && velocity == state.velocity &&
                                        lengthSquared(velocity) < pull * core);
    });
    forEachPull([&](double pull, Vec2 inwards, Vec2 velocity, double core) {
        const Vec2 halfway = inwards - medium.pulling.step / 2 * velocity;
        medium.gravity += pull / std::max(length(halfway), core) * halfway;
    });
    medium.pulling.time = time;
    medium.pulling.place = state.position + medium.pulling.step / 2 * state.velocity;
    medium.gravity = medium.stops ? Vec2{} : medium.gravity;
}

void ZoneSensors::findLook(const WorldState& world, BallIndex ball, double time) {
    const Body& body = world.bodies[ball];
    const Flight& flight = body.flight;
    Visit& visit = visits_[ball];
    visit.look = infinity;
    if (!zones_->needLooks || !body.isFree()) {
        return;
    }
    if (const auto [aimedAt, place, step, slack] = visit.pulling; step < infinity && visit.valley == noCollider) {
        const bool isStill = flight.kind == Flight::Kind::Rest;
        const bool hasTurned = isStill ? distance(flight.path.start, place) > slack
                                       : flight.startTime > aimedAt && flight.kind != Flight::Kind::Carried;
        if (hasTurned && body.role == Body::Role::Loose) {
            visit.look = timeAfter(aimedAt, earlyShare * step);
        } else if (!isStill || hasMovers()) {
            visit.look = timeAfter(aimedAt, isStill ? std::max(step, tolerance::tick) : step);
        }
    }
    double change = visit.over.empty() ? infinity : timeOfSlowing(flight, visit.captureSpeed, time);
    for (const Mover& zone : movers_) {
        if (zone.decks().meets(body.decks()) && !world.isDisabled(zone.wall())) {
            const bool isInside =
                std::ranges::count(visit.inside, zone.wall()) + std::ranges::count(visit.over, zone.wall()) > 0;
            change = std::min(change, timeOfPassing(flight, zone, isInside, world.wallSet.unit(), time,
                                                    std::min(change, visit.look)));
        }
    }
    // What a look has just left as it was, it would leave so again.
    visit.look =
        std::max(std::min(visit.look, change <= visit.locatedAt ? timeAfter(time, shortestLook) : change), time);
}

}  // namespace carom
