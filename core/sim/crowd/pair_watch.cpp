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
    BoxGrid& grid = body.role == Body::Role::Loose ? loose_ : piled_;
    (body.role == Body::Role::Loose ? piled_ : loose_).set(ball, {});
    if (body.role == Body::Role::Gone) {
        grid.set(ball, {});
    } else if (flight.kind == Flight::Kind::Rest || flight.kind == Flight::Kind::Carried) {
        const Box needed = flight.bounds(0, flight.kind == Flight::Kind::Rest ? 0 : flight.duration).widened(margin);
        const Box held = grid.boxOf(ball);
        if (!held.contains(needed) || !needed.widened(body.radius).contains(held)) {
            grid.set(ball, needed.widened(body.radius / 4));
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
        grid.set(ball, flight.bounds(from, std::min(from + span, flight.duration)).widened(margin));
    }
}

void PairWatch::ballsNear(const Box& region, std::vector<BallIndex>& found) const {
    piledNear(region, found);
    loose_.query(region, found);
}

void PairWatch::piledNear(const Box& region, std::vector<BallIndex>& found) const {
    found.clear();
    piled_.query(region, found);
}

void PairWatch::searchReplanned(const Table& table, std::vector<BallIndex>& rescheduled) {
    if (!active_) {
        return;
    }
    // After the tick of a large pile, it is quicker for the few loose balls to look for it than the other way round.
    const bool looseAreFewer = loose_.held().size() < table.replanned.size();
    for (const BallIndex ball : table.replanned) {
        plans_[ball].time = infinity;
    }
    for (const BallIndex ball : table.replanned) {
        if (!looseAreFewer || table.bodies[ball].role == Body::Role::Loose) {
            search(table, ball, rescheduled);
        }
    }
    for (std::size_t i = 0; looseAreFewer && i < loose_.held().size(); ++i) {
        piledNear(loose_.boxOf(loose_.held()[i]), near_);
        bookNear(table, loose_.held()[i], rescheduled);
    }
}

void PairWatch::search(const Table& table, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    near_.clear();
    const Body::Role role = table.bodies[ball].role;
    if (role == Body::Role::Loose) {
        ballsNear(loose_.boxOf(ball), near_);
    } else if (role != Body::Role::Gone) {
        loose_.query(piled_.boxOf(ball), near_);
    }
    bookNear(table, ball, rescheduled);
    plans_[ball].stride *= near_.size() > crowdedBox ? 0.85 : 1;
}

void PairWatch::bookNear(const Table& table, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    for (const BallIndex other : near_) {
        prefetch(table.bodies[other]);
        prefetch(plans_[other]);
    }
    for (const BallIndex other : near_) {
        if (other == ball) {
            continue;
        }
        const PairMeeting meeting =
            firstMeeting(table.bodies[std::min(ball, other)], table.bodies[std::max(ball, other)], table.time);
        if (meeting.time == infinity) {
            continue;
        }
        for (const auto& [one, with] : {std::pair(ball, other), std::pair(other, ball)}) {
            if (Plan& into = plans_[one]; meeting.time < into.time) {
                into = {meeting.time, into.boxUntil,       into.stride,    into.flight,
                        with,         plans_[with].flight, meeting.touches};
                rescheduled.push_back(one);
            }
        }
    }
}

std::optional<BallIndex> PairWatch::carryOut(const Table& table, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    Plan& plan = plans_[ball];
    if (plan.boxUntil < plan.time) {
        plan.stride *= 1.2;
        renewBox(table, ball);
    } else if (plan.touches && plan.partnersFlight == plans_[plan.partner].flight) {
        return plan.partner;
    }
    plan.time = infinity;
    search(table, ball, rescheduled);
    return std::nullopt;
}

}  // namespace carom
