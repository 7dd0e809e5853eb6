#include "core/sim/contacts/simultaneous_impact.h"

#include "core/sim/impacts.h"

namespace carom {
namespace {

using Blow = SimultaneousImpact::Blow;

/// Of the fastest closing speed: as exact as rounding allows.
constexpr double finestShare = 1e-14;
/// A great many blows at once are a pile landing, where a hundredth will do.
constexpr double coarsestShare = 1e-2;
constexpr std::size_t visitsForFinest = 4000;
constexpr int mostImpactIterations = 500;

/// What the law would give if the blow came alone: one impact for each of its balls, the lower id first.
void addImpacts(const WallSet& wallSet, const Island& island, const Blow& blow, double time, double maxSpeed,
                std::vector<Impact>& impacts) {
    const Island::Contact& contact = island.contacts[blow.contact];
    const Island::Ball& a = island.balls[contact.a];
    const std::size_t first = impacts.size();
    if (contact.b == Island::none) {
        impacts.push_back(
            wallImpact(*a.body, {a.position, a.velocity}, wallSet, island.walls[contact.wall], time, maxSpeed));
    } else {
        const Island::Ball& b = island.balls[contact.b];
        const auto both = impactsOf(*a.body, {a.position, a.velocity}, *b.body, {b.position, b.velocity},
                                    contact.normal, time, maxSpeed);
        impacts.push_back(both[a.index < b.index ? 0 : 1]);
        impacts.push_back(both[a.index < b.index ? 1 : 0]);
    }
    for (Impact& impact : std::span(impacts).subspan(first)) {
        impact.settles = blow.settles;
        if (blow.settles) {
            impact.velocityOut -= project(impact.velocityOut - impact.otherVelocity, impact.normal).across;
        }
    }
}

}  // namespace

void SimultaneousImpact::strike(const WallSet& wallSet, Island& island, std::span<const Blow> blows, double time,
                                double maxSpeed, std::vector<Impact>& impacts) {
    gather(island, blows);
    if (!balls_.empty()) {
        compress();
        restitute(wallSet, island, blows);
        rub(wallSet, island, blows);
    }
    for (const Blow& blow : blows) {
        const std::size_t first = impacts.size();
        addImpacts(wallSet, island, blow, time, maxSpeed, impacts);
        const Island::Contact& contact = island.contacts[blow.contact];
        for (Impact& impact : std::span(impacts).subspan(first)) {
            const std::uint32_t ball = impact.ball == island.balls[contact.a].body->id ? contact.a : contact.b;
            impact.joint = particleOf_[ball] != Island::none;
            if (impact.joint) {
                const Vec2 out = solver_.particles[particleOf_[ball]].velocity;
                impact.limited = lengthSquared(out) > square(maxSpeed);
                impact.velocityOut = impact.limited ? maxSpeed * normalized(out) : out;
            } else {
                island.balls[ball].velocity = impact.velocityOut;
            }
        }
    }
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        const Vec2 out = solver_.particles[i].velocity;
        island.balls[balls_[i]].velocity = lengthSquared(out) > square(maxSpeed) ? maxSpeed * normalized(out) : out;
    }
}

void SimultaneousImpact::gather(const Island& island, std::span<const Blow> blows) {
    // The last count is the walls'.
    const auto walls = static_cast<std::uint32_t>(island.balls.size());
    blowCounts_.assign(walls + 1, 0);
    particleOf_.assign(walls, Island::none);
    for (const Blow& blow : blows) {
        ++blowCounts_[island.contacts[blow.contact].a];
        ++blowCounts_[std::min(island.contacts[blow.contact].b, walls)];
    }
    blowCounts_[walls] = 0;
    solver_.clear();
    balls_.clear();
    before_.clear();
    const auto particleOf = [&](std::uint32_t ball) {
        if (ball != Island::none && particleOf_[ball] == Island::none) {
            particleOf_[ball] = static_cast<std::uint32_t>(balls_.size());
            balls_.push_back(ball);
            before_.push_back(island.balls[ball].velocity);
            solver_.particles.push_back({before_.back(), 1 / island.balls[ball].body->mass});
        }
        return ball == Island::none ? ball : particleOf_[ball];
    };
    for (std::uint32_t i = 0; i < blows.size(); ++i) {
        const Island::Contact& contact = island.contacts[blows[i].contact];
        if (blowCounts_[contact.a] > 1 || blowCounts_[std::min(contact.b, walls)] > 1) {
            const double least =
                contact.b == Island::none ? dot(island.walls[contact.wall].velocity, contact.normal) : 0;
            solver_.constraints.push_back(
                {particleOf(contact.a), particleOf(contact.b), contact.normal, least, 0, 0, i});
        }
    }
    solver_.prepare();
}

void SimultaneousImpact::compress() {
    double fastest = 0;
    for (const ContactSolver::Constraint& each : solver_.constraints) {
        fastest = std::max(fastest, each.least - dot(solver_.relativeVelocity(each), each.normal));
    }
    const int few = static_cast<int>(visitsForFinest / solver_.constraints.size()) + 1;
    solver_.solve(
        {finestShare * fastest, std::min(few, mostImpactIterations), coarsestShare * fastest, mostImpactIterations});
    stopped_.resize(balls_.size());
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        stopped_[i] = solver_.particles[i].velocity;
    }
}

void SimultaneousImpact::restitute(const WallSet& wallSet, const Island& island, std::span<const Blow> blows) {
    const auto coefficientsOf = [&](const ContactSolver::Constraint& each) {
        Coefficients both = island.coefficientsOf(island.contacts[blows[each.contact].contact], wallSet);
        return blows[each.contact].settles ? Coefficients{0, both.friction, 0} : both;
    };
    // Each is twice an energy: that of the stop, what the contacts still part by, and that of the rebound.
    double stop = 0;
    double parting = 0;
    double rebound = 0;
    double highestBounce = 0;
    for (const ContactSolver::Constraint& each : solver_.constraints) {
        parting += each.impulse * (dot(solver_.relativeVelocity(each), each.normal) - each.least);
    }
    for (const ContactSolver::Constraint& each : solver_.constraints) {
        const double bounce = coefficientsOf(each).bounce;
        highestBounce = std::max(highestBounce, each.impulse > 0 ? bounce : 0);
        solver_.push(each, bounce * each.impulse * each.normal);
    }
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        const ContactSolver::Particle& particle = solver_.particles[i];
        stop += lengthSquared(stopped_[i] - before_[i]) / particle.inverseMass;
        rebound += lengthSquared(particle.velocity - stopped_[i]) / particle.inverseMass;
    }
    // Neither an overshoot of the solver nor unequal bounces in a wedge may give back more than was taken.
    const double exact = stop > 0 ? std::clamp(1 - parting / stop, 0.0, 1.0) : 1;
    const double returned = rebound > square(highestBounce) * stop ? highestBounce * std::sqrt(stop / rebound) : 1;
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        Vec2& velocity = solver_.particles[i].velocity;
        velocity = before_[i] + exact * (stopped_[i] - before_[i] + returned * (velocity - stopped_[i]));
    }
    for (const ContactSolver::Constraint& each : solver_.constraints) {
        solver_.particles[each.a].velocity += coefficientsOf(each).kick * each.normal;
    }
}

void SimultaneousImpact::rub(const WallSet& wallSet, const Island& island, std::span<const Blow> blows) {
    // Each contact is a damper that alone would leave the share f of its sliding speed.
    rubbed_.assign(solver_.constraints.size(), 0);
    const std::size_t iterations = std::min<std::size_t>(visitsForFinest / rubbed_.size() + 1, mostImpactIterations);
    double first = 0;
    for (std::size_t iteration = 0; iteration < iterations; ++iteration) {
        double worst = 0;
        for (std::size_t i = 0; i < rubbed_.size(); ++i) {
            const ContactSolver::Constraint& each = solver_.constraints[i];
            const Island::Contact& contact = island.contacts[blows[each.contact].contact];
            const double friction = island.coefficientsOf(contact, wallSet).friction;
            const Vec2 surface = contact.b == Island::none ? island.walls[contact.wall].surfaceVelocity : Vec2{};
            const double sliding = dot(solver_.relativeVelocity(each) - surface, leftNormal(each.normal));
            const double change = -(1 - friction) * each.mass * sliding - friction * rubbed_[i];
            rubbed_[i] += change;
            solver_.push(each, change * leftNormal(each.normal));
            worst = std::max(worst, std::abs(change) / each.mass);
        }
        first = std::max(first, worst);
        if (worst <= finestShare * first) {
            return;
        }
    }
}

}  // namespace carom
