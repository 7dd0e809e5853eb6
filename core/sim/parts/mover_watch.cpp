#include "core/sim/parts/mover_watch.h"

#include "core/sim/parts/mover_sweep.h"

namespace carom {
namespace {

/// How much of a flight to search now, from `start` into it. 0 where it never comes near a wall with a motion.
double lookAhead(const Level& level, const Flight& flight, double start, double berth) {
    const Box all = level.ranges().bvh().bounds().widened(berth);
    const Parabola path = flight.tangentParabola(start);
    if (flight.kind == Flight::Kind::Rest) {
        return all.contains(path.start) ? infinity : 0;
    }
    if (flight.kind != Flight::Kind::Slide && path.horizon(all) <= 0) {
        return 0;
    }
    const double stride = level.ranges().spacing() + berth + distance(path.start, all.nearestTo(path.start));
    const double speed = length(path.velocity);
    return 2 * stride / (speed + std::sqrt(square(speed) + 2 * flight.mostAcceleration() * stride));
}

}  // namespace

void MoverWatch::predict(const Table& table, BallIndex ball) {
    const Level& level = table.level;
    if (level.movers().empty()) {
        return;
    }
    meetings_.resize(table.bodies.size());
    const Body& body = table.bodies[ball];
    const Flight& flight = body.flight;
    const double now = table.time;
    const auto after = [&](double wait) { return std::max(now + wait, std::nextafter(now, infinity)); };
    Meeting& first = meetings_[ball];
    const bool isPassedOver = body.role != Body::Role::Gone && level.isPassedOver(body.id);
    // A new velocity makes the wait void, but the ball must not look for ever at one instant.
    const double look = now == flight.startTime ? after(tolerance::tick / 1024) : infinity;
    const double lookAt = isPassedOver ? std::max(std::min(first.lookAt, look), now) : 0;
    first = {isPassedOver ? lookAt : infinity, lookAt};
    const double berth = body.radius + 2 * tolerance::skin * level.unit();
    const double start = flight.elapsedAt(now);
    const bool searches = body.role == Body::Role::Loose || body.role == Body::Role::Asleep;
    const double ahead = searches ? lookAhead(level, flight, start, berth) : 0;
    const double span = std::min(ahead, flight.duration - start);
    const Box box = ahead == 0 ? Box{} : flight.bounds(start, span < infinity ? start + span : start).widened(berth);
    boxes_.set(ball, box);
    // A step has been swept already.
    if (ahead == 0 || flight.kind == Flight::Kind::Carried) {
        return;
    }
    if (ahead < flight.duration - start) {
        first.time = std::min(first.time, after(ahead));
    }
    level.ranges().bvh().query(box, [&](MoverIndex mover) {
        if (now > flight.startTime && level.movers()[mover].switchTime() >= flight.startTime) {
            first = {now, lookAt, noCollider, true};
        } else if (level.movesFor(mover, body.id) && !first.isOutdated) {
            const MoverMeeting meeting = firstMeeting(level, mover, flight, body.probe(), now, span);
            const double time = meeting.collider == noCollider ? after(meeting.after) : now + meeting.after;
            if (meeting.after < infinity && std::pair(time, meeting.collider) < std::pair(first.time, first.collider)) {
                first = {time, lookAt, meeting.collider};
            }
        }
    });
}

void MoverWatch::carryOut(Table& table, BallIndex ball) {
    const Meeting meeting = meetings_[ball];
    const Body& body = table.bodies[ball];
    bool isClear = false;
    if (table.level.isPassedOver(body.id)) {
        const Parabola path = body.flight.tangentParabola(body.flight.elapsedAt(table.time));
        const Level::Clearance clearance = table.level.noticeClearance(body.probe(), path, table.time);
        isClear = clearance.isClear;
        meetings_[ball].lookAt = std::max(table.time + clearance.wait, std::nextafter(table.time, infinity));
    }
    if (meeting.collider == noCollider && !meeting.isOutdated && !isClear) {
        predict(table, ball);
    } else if (body.role != Body::Role::Loose) {
        table.hasten(ball);
        predict(table, ball);
    } else if (meeting.collider == noCollider) {
        table.replan(ball);
    } else {
        rider_.meet(table, ball, meeting.collider);
    }
}

void MoverWatch::noticeChange(Table& table, MoverIndex mover, std::vector<BallIndex>& rescheduled) {
    const Mover& wall = table.level.movers()[mover];
    std::vector<BallIndex> near;
    boxes_.query(wall.range(), near);
    for (const BallIndex ball : near) {
        const Body& body = table.bodies[ball];
        if (body.role != Body::Role::Loose) {
            continue;
        }
        if (wall.switchTime() == table.time || body.flight.kind == Flight::Kind::Carried) {
            table.replan(ball);
        } else {
            predict(table, ball);
            rescheduled.push_back(ball);
        }
    }
}

}  // namespace carom
