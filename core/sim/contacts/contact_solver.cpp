#include "core/sim/contacts/contact_solver.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace carom {
namespace {

constexpr std::size_t fewestToColour = 32;
constexpr int colourCount = 32;

}  // namespace

void ContactSolver::clear() {
    particles.clear();
    constraints.clear();
}

void ContactSolver::prepare() {
    const auto walls = static_cast<std::uint32_t>(particles.size());
    particles.emplace_back();
    for (Constraint& constraint : constraints) {
        constraint.b = std::min(constraint.b, walls);
        constraint.mass =
            1 / (particles[constraint.a].inverseMass + particles[constraint.b].inverseMass + constraint.softness);
    }
    if (constraints.size() >= fewestToColour) {
        sortByColour();
    }
}

void ContactSolver::sortByColour() {
    usedColours_.assign(particles.size(), 0);
    colours_.resize(constraints.size());
    std::array<std::uint32_t, colourCount + 1> starts{};
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        const Constraint& constraint = constraints[i];
        // The last colour takes all that find no other.
        const int colour =
            std::min(std::countr_one(usedColours_[constraint.a] | usedColours_[constraint.b]), colourCount - 1);
        usedColours_[constraint.a] |= 1U << colour;
        usedColours_[constraint.b] |= 1U << colour;
        usedColours_.back() = 0;
        colours_[i] = colour;
        ++starts[colour + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted_.resize(constraints.size());
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        sorted_[starts[colours_[i]]++] = constraints[i];
    }
    constraints.swap(sorted_);
}

ContactSolver::Iteration ContactSolver::iterate() {
    Iteration result;
    Particle* const all = particles.data();
    double* change = changes_.data();
    for (Constraint& constraint : constraints) {
        Particle& a = all[constraint.a];
        Particle& b = all[constraint.b];
        const Vec2 first = a.velocity;
        const Vec2 second = b.velocity;
        const double missing =
            constraint.least - dot(first - second, constraint.normal) - constraint.softness * constraint.impulse;
        const double impulse = std::max(constraint.mass * missing, -constraint.impulse);
        const Vec2 push = impulse * constraint.normal;
        const double speed = impulse * (a.inverseMass + b.inverseMass);
        a.velocity = first + a.inverseMass * push;
        b.velocity = second - b.inverseMass * push;
        constraint.impulse += impulse;
        *change++ = impulse;
        result.worst = std::max(result.worst, std::abs(speed));
        result.squares += impulse * speed;
    }
    return result;
}

void ContactSolver::extrapolate(double share) {
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        const double onward = share * direction_[i];
        constraints[i].impulse += onward;
        direction_[i] = onward + changes_[i];
    }
    for (std::size_t i = 0; i < particles.size(); ++i) {
        Vec2& velocity = particles[i].velocity;
        velocity += share * velocityDirection_[i];
        velocityDirection_[i] = velocity - before_[i];
        before_[i] = velocity;
    }
}

double ContactSolver::solve(const Goal& goal) {
    changes_.resize(constraints.size());
    before_.resize(particles.size());
    std::ranges::transform(particles, before_.begin(), &Particle::velocity);
    double lastSquares = 0;
    for (int count = 1;; ++count) {
        const Iteration done = iterate();
        if (done.worst <= (count < goal.few ? goal.fine : goal.coarse) || count >= goal.most) {
            return done.worst;
        }
        if (count == 1) {
            direction_.assign(constraints.size(), 0);
            velocityDirection_.assign(particles.size(), {});
        }
        // An iteration that changed more than the last has overshot, so the search starts afresh.
        extrapolate(done.squares < lastSquares ? done.squares / lastSquares : 0);
        lastSquares = done.squares;
    }
}

}  // namespace carom
