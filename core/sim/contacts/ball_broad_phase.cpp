#include "core/sim/contacts/ball_broad_phase.h"

#include <utility>

#include "core/sim/contacts/ball_cast.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Searching more neighbours than this costs more than renewing a shorter box sooner.
constexpr std::size_t crowdedBox = 4;
/// A piled ball's box leaves it this share of its radius to move in.
constexpr double spareShare = 0.3;

/// It also reaches ahead by so many seconds of its travel, up to this share of its radius.
constexpr double leadSeconds = 0.1;
constexpr double leadShare = 1;

}  // namespace

void BallBroadPhase::noteFlight(const WorldState& world, BallIndex ball) {
    if (active_) {
        plans_.resize(world.bodies.size());
        ++plans_[ball].flight;
        renewBox(world, ball);
    }
}

void BallBroadPhase::renewBox(const WorldState& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    const Flight& flight = body.flight;
    Plan& plan = plans_[ball];
    plan.boxUntil = infinity;
    const double unit = world.wallSet.unit();
    const double margin = body.radius + tolerance::skin * unit;
    const bool isPiled = body.role == Body::Role::Piled || body.role == Body::Role::Asleep;
    if (!isPiled && !piled_.held().empty() && !piled_.boxOf(ball).isEmpty()) {
        setPiledBox(ball, {});
    }
    if (body.role != Body::Role::Loose) {
        loose_.set(ball, {});
    }
    if (!body.isFree()) {
        return;
    }
    if (flight.kind == Flight::Kind::Rest || flight.kind == Flight::Kind::Carried) {
        const Vec2 shift = flight.kind == Flight::Kind::Rest ? Vec2{} : flight.duration * flight.path.velocity;
        const Box needed = Box::spanning(flight.path.start, flight.path.start + shift).widened(margin);
        if (body.role == Body::Role::Loose) {
            loose_.set(ball, needed);
        } else if (isPiled && !piled_.boxOf(ball).contains(needed)) {
            setPiledBox(ball, needed.widened(spareShare * body.radius));
        }
    } else {
        const double from = flight.elapsedAt(world.time);
        const double speed = length(flight.after(from).velocity);
        plan.stride = std::max(plan.stride, 2 * margin);
        const double pace = speed + std::sqrt(square(speed) + 2 * flight.mostAcceleration() * plan.stride);
        // A ball that falls for ever gets ever faster, and must not cost ever more.
        const double span = std::max(2 * plan.stride / std::max(pace, tolerance::restSpeed * unit), tolerance::tick);
        if (from + span < flight.duration) {
            plan.boxUntil = timeAfter(world.time, span);
        }
        loose_.set(ball, flight.bounds(from, std::min(from + span, flight.duration)).widened(margin));
    }
}

void BallBroadPhase::setPiledBox(BallIndex ball, const Box& box) {
    piled_.set(ball, box);
    if (!std::exchange(plans_[ball].hasMoved, true)) {
        movedPiled_.push_back(ball);
    }
}

void BallBroadPhase::enclosePiled(const WorldState& world, BallIndex ball, const Box& needed, Vec2 velocity) {
    const double radius = world.bodies[ball].radius;
    const double spare = spareShare * radius;
    const Box held = piled_.boxOf(ball);
    if (!held.contains(needed) || held.longerSide() > 1.25 * (needed.longerSide() + 2 * spare) + leadShare * radius) {
        const double speed = length(velocity);
        const Vec2 lead = speed > 0 ? std::min(leadSeconds, leadShare * radius / speed) * velocity : Vec2{};
        setPiledBox(ball, needed.with(Box{needed.low + lead, needed.high + lead}).widened(spare));
    }
}

std::vector<BallIndex> BallBroadPhase::takeMovedPiled() {
    for (const BallIndex ball : movedPiled_) {
        plans_[ball].hasMoved = false;
    }
    return std::exchange(movedPiled_, {});
}

void BallBroadPhase::ballsNear(const Box& region, std::vector<BallIndex>& found) const {
    piledNear(region, found);
    loose_.query(region, found);
}

void BallBroadPhase::piledNear(const Box& region, std::vector<BallIndex>& found) const {
    found.clear();
    piled_.query(region, found);
}

void BallBroadPhase::searchReplanned(const WorldState& world, std::vector<BallIndex>& rescheduled) {
    if (!active_) {
        return;
    }
    // After the tick of a large pile, it is quicker for the few loose balls to look for it than the other way round.
    const bool looseAreFewer = loose_.held().size() < world.replanned.size();
    for (const BallIndex ball : world.replanned) {
        plans_[ball].time = infinity;
    }
    for (const BallIndex ball : world.replanned) {
        if (!looseAreFewer || world.bodies[ball].role == Body::Role::Loose) {
            search(world, ball, rescheduled);
        }
    }
    for (std::size_t i = 0; looseAreFewer && i < loose_.held().size(); ++i) {
        piledNear(loose_.boxOf(loose_.held()[i]), near_);
        bookNear(world, loose_.held()[i], rescheduled);
    }
}

void BallBroadPhase::search(const WorldState& world, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    near_.clear();
    const Body::Role role = world.bodies[ball].role;
    if (role == Body::Role::Loose) {
        ballsNear(loose_.boxOf(ball), near_);
    } else if (world.bodies[ball].isFree()) {
        loose_.query(piled_.boxOf(ball), near_);
    }
    bookNear(world, ball, rescheduled);
    plans_[ball].stride *= near_.size() > crowdedBox ? 0.85 : 1;
}

void BallBroadPhase::bookNear(const WorldState& world, BallIndex ball, std::vector<BallIndex>& rescheduled) {
    for (const BallIndex other : near_) {
        prefetch(world.bodies[other]);
        prefetch(plans_[other]);
    }
    for (const BallIndex other : near_) {
        if (other == ball || !world.canMeet(ball, other)) {
            continue;
        }
        const PairMeeting meeting = firstMeeting(world.bodies[std::min(ball, other)],
                                                 world.bodies[std::max(ball, other)], world.time, world.wallSet.unit());
        if (meeting.time == infinity) {
            continue;
        }
        for (const auto& [one, with] : {std::pair(ball, other), std::pair(other, ball)}) {
            Plan& into = plans_[one];
            const bool ties = std::abs(meeting.time - into.time) <= tolerance::instant && into.partner != with;
            if (meeting.time < into.time) {
                into.tied = ties || (into.tied && into.time - meeting.time <= tolerance::instant);
                into.time = meeting.time;
                into.partner = with;
                into.partnersFlight = plans_[with].flight;
                into.touches = meeting.touches;
                rescheduled.push_back(one);
            } else {
                into.tied = into.tied || ties;
            }
        }
    }
}

std::optional<BallIndex> BallBroadPhase::carryOut(const WorldState& world, BallIndex ball,
                                                  std::vector<BallIndex>& rescheduled) {
    Plan& plan = plans_[ball];
    if (plan.boxUntil < plan.time) {
        plan.stride *= 1.2;
        renewBox(world, ball);
    } else if (const std::optional<BallIndex> partner = partnerBy(ball, plan.time)) {
        return partner;
    }
    plan.time = infinity;
    search(world, ball, rescheduled);
    return std::nullopt;
}

}  // namespace carom
