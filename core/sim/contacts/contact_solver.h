#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/intrinsics.h"
#include "core/geometry/vec2.h"

namespace carom {

/// Finds the least impulses with which no contact closes faster than it may. Every impact of several balls and every
/// lasting contact goes through it.
///
/// The method is projected Gauss-Seidel with nonlinear conjugate gradients, which needs about N iterations for a stack
/// N deep where the plain method needs N squared. A large problem is solved colour by colour, so that neighbouring
/// constraints share no ball, and vector instructions take several at once.
class ContactSolver {
public:
    static constexpr std::uint32_t wall = ~std::uint32_t{0};

    struct Particle {
        Vec2 velocity{};
        double inverseMass = 0;
    };
    /// dot(normal, a's velocity - b's) must be at least `least`. A wall counts as still.
    struct Constraint {
        std::uint32_t a = 0;
        std::uint32_t b = wall;
        Vec2 normal{};
        double least = 0;
        double impulse = 0;
        double mass = 0;
        /// The caller's name for it.
        std::uint32_t contact = 0;
        /// The speed by which it gives way for each unit of impulse.
        double softness = 0;
    };

    void clear();
    /// Call it once all particles and constraints are in. Their impulses count as applied.
    void prepare();
    /// The same, and quicker, where the other's constraints join the same particles.
    void prepareLike(const ContactSolver& other);
    void push(const Constraint& constraint, Vec2 impulse) {
        particles[constraint.a].velocity += particles[constraint.a].inverseMass * impulse;
        particles[constraint.b].velocity -= particles[constraint.b].inverseMass * impulse;
    }
    Vec2 relativeVelocity(const Constraint& constraint) const {
        return particles[constraint.a].velocity - particles[constraint.b].velocity;
    }

    /// How well to solve: to `fine` if that takes at most `few` iterations, and else to `coarse`, in at most `most`.
    struct Goal {
        double fine = 0;
        int few = 0;
        double coarse = 0;
        int most = 0;
    };
    /// Returns the largest speed by which a constraint was off in the last iteration.
    double solve(const Goal& goal);

    /// After `prepare`, the last stands for the walls.
    std::vector<Particle> particles;
    std::vector<Constraint> constraints;

private:
    struct Iteration {
        double worst = 0;
        double squares = 0;
    };

    static constexpr std::uint32_t width = 4;
    using Lanes = std::array<double, width>;
    /// Constraints that share no particle, one in each lane.
    struct alignas(sizeof(Lanes)) Block {
        std::array<std::uint32_t, width> a{};
        std::array<std::uint32_t, width> b{};
        Lanes normalX{};
        Lanes normalY{};
        Lanes inverseMassA{};
        Lanes inverseMassB{};
        Lanes least{};
        Lanes softness{};
        Lanes mass{};
        Lanes impulse{};
        /// The last iteration's change, and the search direction.
        Lanes change{};
        Lanes direction{};
    };
    struct Trend {
        doubles::Two before{};
        doubles::Two direction{};
    };

    void findMasses();
    void colour();
    void pack();
    void unpack();
    template <class Vector>
    CAROM_ALWAYS_INLINE Iteration iterate(double share);
    void extrapolate(double share);

    std::vector<std::uint32_t> colours_;
    /// For each lane of each block, or `wall` for an idle one.
    std::vector<std::uint32_t> constraintIn_;
    std::vector<std::uint32_t> usedColours_;
    std::vector<Block> blocks_;
    /// For each particle.
    std::vector<doubles::Two> velocities_;
    std::vector<Trend> trends_;
};

}  // namespace carom
