#include "core/sim/contacts/mover_broad_phase.h"

#include "core/sim/walls/mover_cast.h"

namespace carom {
namespace {

/// How much of a flight to search now, from `start` into it. 0 where it never comes near a wall with a motion.
double lookAhead(const WallSet& wallSet, const Flight& flight, double start, double berth) {
    const Box all = wallSet.ranges().bvh().bounds().widened(berth);
    const Parabola path = flight.tangentParabola(start);
    if (flight.kind == Flight::Kind::Rest) {
        return all.contains(path.start) ? infinity : 0;
    }
    if (flight.kind != Flight::Kind::Slide && path.horizon(all) <= 0) {
        return 0;
    }
    const double stride = wallSet.ranges().spacing() + berth + distance(path.start, all.nearestTo(path.start));
    const double speed = length(path.velocity);
    return 2 * stride / (speed + std::sqrt(square(speed) + 2 * flight.mostAcceleration() * stride));
}

}  // namespace

void MoverBroadPhase::predict(const WorldState& world, BallIndex ball) {
    const WallSet& wallSet = world.wallSet;
    if (wallSet.movers().empty()) {
        return;
    }
    meetings_.resize(world.bodies.size());
    const Body& body = world.bodies[ball];
    const Flight& flight = body.flight;
    const double now = world.time;
    Meeting& first = meetings_[ball];
    const bool isPassedOver = body.isFree() && wallSet.isPassedOver(body.id);
    // A new velocity makes the wait void, but the ball must not look for ever at one instant.
    const double look = now == flight.startTime ? timeAfter(now, tolerance::tick / 1024) : infinity;
    const double lookAt = isPassedOver ? std::max(std::min(first.lookAt, look), now) : 0;
    first = {isPassedOver ? lookAt : infinity, lookAt};
    const double berth = body.radius + 2 * tolerance::skin * wallSet.unit();
    const double start = flight.elapsedAt(now);
    const bool searches = body.role == Body::Role::Loose || body.role == Body::Role::Asleep;
    const double ahead = searches ? lookAhead(wallSet, flight, start, berth) : 0;
    const double span = std::min(ahead, flight.duration - start);
    const Box box = ahead == 0 ? Box{} : flight.bounds(start, span < infinity ? start + span : start).widened(berth);
    boxes_.set(ball, box);
    // A step has been cast already.
    if (ahead == 0 || flight.kind == Flight::Kind::Carried) {
        return;
    }
    if (ahead < flight.duration - start) {
        first.time = std::min(first.time, timeAfter(now, ahead));
    }
    wallSet.ranges().bvh().query(box, [&](MoverIndex mover) {
        if (now > flight.startTime && wallSet.movers()[mover].switchTime() >= flight.startTime) {
            first = {now, lookAt, noCollider, true};
        } else if (wallSet.movesFor(mover, body.probe()) && !first.isOutdated) {
            const MoverMeeting meeting = firstMeeting(wallSet, mover, flight, body.probe(), now, span);
            const double time = meeting.collider == noCollider ? timeAfter(now, meeting.after) : now + meeting.after;
            if (meeting.after < infinity && std::pair(time, meeting.collider) < std::pair(first.time, first.collider)) {
                first = {time, lookAt, meeting.collider};
            }
        }
    });
}

void MoverBroadPhase::carryOut(WorldState& world, BallIndex ball) {
    const Meeting meeting = meetings_[ball];
    const Body& body = world.bodies[ball];
    bool isClear = false;
    if (world.wallSet.isPassedOver(body.id)) {
        const Parabola path = body.flight.tangentParabola(body.flight.elapsedAt(world.time));
        const WallSet::Clearance clearance = world.wallSet.noticeClearance(body.probe(), path, world.time);
        isClear = clearance.isClear;
        meetings_[ball].lookAt = timeAfter(world.time, clearance.wait);
    }
    if (meeting.collider == noCollider && !meeting.isOutdated && !isClear) {
        predict(world, ball);
    } else if (body.role != Body::Role::Loose) {
        world.hasten(ball);
        predict(world, ball);
    } else if (meeting.collider == noCollider) {
        world.replan(ball);
    } else {
        rider_.meet(world, ball, meeting.collider);
    }
}

void MoverBroadPhase::noticeChange(WorldState& world, MoverIndex mover, std::vector<BallIndex>& rescheduled) {
    const Mover& wall = world.wallSet.movers()[mover];
    std::vector<BallIndex> near;
    boxes_.query(wall.range(), near);
    for (const BallIndex ball : near) {
        const Body& body = world.bodies[ball];
        if (body.role != Body::Role::Loose) {
            continue;
        }
        if (wall.switchTime() == world.time || body.flight.kind == Flight::Kind::Carried) {
            world.replan(ball);
        } else {
            predict(world, ball);
            rescheduled.push_back(ball);
        }
    }
}

}  // namespace carom
