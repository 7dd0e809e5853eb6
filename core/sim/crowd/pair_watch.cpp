#include "core/sim/crowd/pair_watch.h"

#include "core/sim/crowd/pair_search.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Searching more neighbours than this costs more than renewing a shorter box sooner.
constexpr std::size_t crowdedBox = 6;

}  // namespace

void PairWatch::noteFlight(const Table& table, BallIndex ball) {
    if (active_) {
        plans_.resize(table.bodies.size());
        ++plans_[ball].flight;
        renewBox(table, ball);
    }
}

void PairWatch::renewBox(const Table& table, BallIndex ball) {
    const Body& body = table.bodies[ball];
    const Flight& flight = body.flight;
    Plan& plan = plans_[ball];
    plan.boxUntil = infinity;
    const double margin = body.radius + tolerance::skin;
    if (body.role == Body::Role::Gone) {
        grid_.set(ball, {});
    } else if (flight.kind == Flight::Kind::Rest || flight.kind == Flight::Kind::Carried) {
        const Box needed = flight.bounds(0, flight.kind == Flight::Kind::Rest ? 0 : flight.duration).widened(margin);
        const Box held = grid_.boxOf(ball);
        if (!held.contains(needed) || !needed.widened(body.radius).contains(held)) {
            grid_.set(ball, needed.widened(body.radius / 4));
        }
    } else {
        const double from = flight.elapsedAt(table.time);
        const double speed = length(flight.after(from).velocity);
        plan.stride = std::max(plan.stride, 2 * margin);
        const double pace = speed + std::sqrt(square(speed) + 2 * flight.mostAcceleration() * plan.stride);
        // A ball that falls for ever gets ever faster, and must not cost ever more.
        const double span = std::max(2 * plan.stride / std::max(pace, tolerance::restSpeed), tolerance::tick);
        if (from + span < flight.duration) {
            plan.boxUntil = std::max(table.time + span, std::nextafter(table.time, infinity));
        }
        grid_.set(ball, flight.bounds(from, std::min(from + span, flight.duration)).widened(margin));
    }
}

void PairWatch::search(const Table& table, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    if (!active_) {
        return;
    }
    const Body& body = table.bodies[ball];
    Plan& plan = plans_[ball];
    plan.time = infinity;
    if (body.role == Body::Role::Gone) {
        return;
    }
    grid_.query(grid_.boxOf(ball), near_);
    for (const BallIndex other : near_) {
        const Body& partner = table.bodies[other];
        if (other == ball || (body.role != Body::Role::Loose && partner.role != Body::Role::Loose)) {
            continue;
        }
        const PairMeeting meeting =
            ball < other ? firstMeeting(body, partner, table.time) : firstMeeting(partner, body, table.time);
        const auto book = [&](Plan& into, BallIndex with) {
            into = {meeting.time, into.boxUntil, into.stride, into.flight, with, plans_[with].flight, meeting.touches};
        };
        if (meeting.time < plan.time) {
            book(plan, other);
        }
        if (meeting.time < plans_[other].time) {
            book(plans_[other], ball);
            rescheduled.push_back(other);
        }
    }
    plan.stride *= near_.size() > crowdedBox ? 0.7 : 1;
}

std::optional<BallIndex> PairWatch::carryOut(const Table& table, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    Plan& plan = plans_[ball];
    if (plan.boxUntil < plan.time) {
        plan.stride *= 1.4;
        renewBox(table, ball);
    } else if (plan.touches && plan.partnersFlight == plans_[plan.partner].flight) {
        return plan.partner;
    }
    search(table, ball, rescheduled);
    return std::nullopt;
}

}  // namespace carom
