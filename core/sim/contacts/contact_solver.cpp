#include "core/sim/contacts/contact_solver.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace carom {
namespace {

constexpr std::size_t fewestToColour = 32;
constexpr std::uint32_t colourCount = 32;
/// The walls take turns among so many particles, or each of their constraints would wait for the one before.
constexpr std::uint32_t wallParticles = 16;

}  // namespace

void ContactSolver::clear() {
    particles.clear();
    constraints.clear();
}

void ContactSolver::findMasses() {
    const auto walls = static_cast<std::uint32_t>(particles.size());
    particles.emplace_back();
    for (Constraint& constraint : constraints) {
        constraint.b = std::min(constraint.b, walls);
        constraint.mass =
            1 / (particles[constraint.a].inverseMass + particles[constraint.b].inverseMass + constraint.softness);
    }
}

void ContactSolver::prepare() {
    findMasses();
    colour();
}

void ContactSolver::prepareLike(const ContactSolver& other) {
    findMasses();
    constraintIn_ = other.constraintIn_;
}

void ContactSolver::colour() {
    // The last colour takes all that find no other, and all of a small problem, each in a block of its own.
    constexpr std::uint32_t last = colourCount - 1;
    usedColours_.assign(particles.size(), constraints.size() < fewestToColour ? ~0U : 0);
    colours_.resize(constraints.size());
    std::array<std::uint32_t, colourCount> next{};
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        std::uint32_t& ofA = usedColours_[constraints[i].a];
        std::uint32_t& ofB = constraints[i].b + 1 < particles.size() ? usedColours_[constraints[i].b] : ofA;
        const std::uint32_t colour = std::countr_zero(~(ofA | ofB) | 1U << last);
        ofA |= 1U << colour;
        ofB |= 1U << colour;
        colours_[i] = colour;
        next[colour] += colour == last ? width : 1;
    }
    std::uint32_t lanes = 0;
    for (std::uint32_t& count : next) {
        count = std::exchange(lanes, lanes + (count + width - 1) / width * width);
    }
    constraintIn_.assign(lanes, wall);
    for (std::uint32_t i = 0; i < constraints.size(); ++i) {
        constraintIn_[next[colours_[i]]] = i;
        next[colours_[i]] += colours_[i] == last ? width : 1;
    }
}

void ContactSolver::pack() {
    const auto walls = static_cast<std::uint32_t>(particles.size() - 1);
    velocities_.assign(walls + wallParticles, doubles::Two{});
    trends_.resize(walls);
    for (std::size_t i = 0; i < walls; ++i) {
        velocities_[i] = doubles::Two{particles[i].velocity.x, particles[i].velocity.y};
        trends_[i] = {velocities_[i]};
    }
    const Constraint idle{.a = walls, .b = walls};
    blocks_.resize(constraintIn_.size() / width);
    for (std::uint32_t i = 0; i < blocks_.size(); ++i) {
        Block& block = blocks_[i];
        const std::uint32_t spare = walls + i % wallParticles;
        for (std::uint32_t lane = 0; lane < width; ++lane) {
            const std::uint32_t index = constraintIn_[width * i + lane];
            const Constraint& each = index == wall ? idle : constraints[index];
            block.a[lane] = each.a == walls ? spare : each.a;
            block.b[lane] = each.b == walls ? spare : each.b;
            block.normalX[lane] = each.normal.x;
            block.normalY[lane] = each.normal.y;
            block.inverseMassA[lane] = particles[each.a].inverseMass;
            block.inverseMassB[lane] = particles[each.b].inverseMass;
            block.least[lane] = each.least;
            block.softness[lane] = each.softness;
            block.mass[lane] = each.mass;
            block.impulse[lane] = each.impulse;
        }
        block.change = block.direction = {};
    }
}

void ContactSolver::unpack() {
    for (std::size_t i = 0; i < trends_.size(); ++i) {
        particles[i].velocity = {velocities_[i][0], velocities_[i][1]};
    }
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        for (std::size_t lane = 0; lane < width && constraintIn_[width * i + lane] != wall; ++lane) {
            constraints[constraintIn_[width * i + lane]].impulse = blocks_[i].impulse[lane];
        }
    }
}

/// On its way it takes each impulse onward by `share` of its direction, as `extrapolate` has done for the velocities.
/// Only where it is inlined does it get the wide instructions.
template <class Vector>
CAROM_ALWAYS_INLINE ContactSolver::Iteration ContactSolver::iterate(double share) {
    constexpr std::size_t count = sizeof(Vector) / sizeof(double);
    struct Part {
        Vector values;
    };
    doubles::Two* const all = velocities_.data();
    Vector worst{};
    // Lane by lane, so that the sum does not depend on the vector's width.
    std::array<Part, width / count> squares{};
    for (Block& block : blocks_) {
        for (std::size_t first = 0; first < width; first += count) {
            const auto in = [&](const Lanes& lanes) -> const Vector& { return doubles::view<Vector>(&lanes[first]); };
            doubles::Points<Vector> a{};
            doubles::Points<Vector> b{};
            doubles::gather(all, &block.a[first], a);
            doubles::gather(all, &block.b[first], b);
            const Vector onward = share * in(block.direction);
            const Vector had = in(block.impulse) + onward;
            const Vector parting = (a.x - b.x) * in(block.normalX) + (a.y - b.y) * in(block.normalY);
            Vector impulse = in(block.mass) * (in(block.least) - parting - in(block.softness) * had);
            doubles::raise(impulse, -had);
            const Vector pushX = impulse * in(block.normalX);
            const Vector pushY = impulse * in(block.normalY);
            a = {a.x + in(block.inverseMassA) * pushX, a.y + in(block.inverseMassA) * pushY};
            b = {b.x - in(block.inverseMassB) * pushX, b.y - in(block.inverseMassB) * pushY};
            const Vector speed = impulse * (in(block.inverseMassA) + in(block.inverseMassB));
            doubles::view<Vector>(&block.impulse[first]) = had + impulse;
            doubles::view<Vector>(&block.direction[first]) = onward + in(block.change);
            doubles::view<Vector>(&block.change[first]) = impulse;
            doubles::scatter(a, all, &block.a[first]);
            doubles::scatter(b, all, &block.b[first]);
            squares[first / count].values = squares[first / count].values + impulse * speed;
            Vector size = -speed;
            doubles::raise(size, speed);
            doubles::raise(worst, size);
        }
    }
    Iteration result;
    for (std::size_t lane = 0; lane < width; ++lane) {
        result.worst = std::max<double>(result.worst, worst[lane % count]);
        result.squares += squares[lane / count].values[lane % count];
    }
    return result;
}

void ContactSolver::extrapolate(double share) {
    doubles::Two* velocity = velocities_.data();
    for (Trend& trend : trends_) {
        const doubles::Two onward = *velocity + share * trend.direction;
        trend = {onward, onward - trend.before};
        *velocity++ = onward;
    }
}

double ContactSolver::solve(const Goal& goal) {
    pack();
    double lastSquares = 0;
    double share = 0;
    for (int count = 1;; ++count) {
        const Iteration done = doubles::withWidest([&]<class Vector>() { return iterate<Vector>(share); });
        if (done.worst <= (count < goal.few ? goal.fine : goal.coarse) || count >= goal.most) {
            unpack();
            return done.worst;
        }
        // An iteration that changed more than the last has overshot, so the search starts afresh.
        share = done.squares < lastSquares ? done.squares / lastSquares : 0;
        extrapolate(share);
        lastSquares = done.squares;
    }
}

}  // namespace carom
