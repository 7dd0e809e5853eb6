#include "core/sim/contacts/jam_proof.h"

#include <algorithm>
#include <span>
#include <utility>

namespace carom {
namespace {

/// A jam leaves at least this share of the wall's speed with nowhere to go.
constexpr double jamShare = 1e-4;
/// It may take this many solves to tell a jam from a narrow wedge.
constexpr int jamRounds = 16;
constexpr int iterationsInARound = 3000;

/// Any impulses on equal balls at rest prove a least speed for each solution: their work, over the speed that they
/// give. These are what the solver has added to `before`.
double provenSpeed(const ContactSolver& solver, std::span<const double> before) {
    std::vector<Vec2> velocities(solver.particles.size());
    double work = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const ContactSolver::Constraint& each = solver.constraints[i];
        const double impulse = std::max(each.impulse - before[i], 0.0);
        work += impulse * each.least;
        velocities[each.a] += impulse * each.normal;
        velocities[each.b] -= impulse * each.normal;
    }
    double squares = 0;
    // The last stands for the walls.
    for (const Vec2 velocity : std::span(velocities).first(velocities.size() - 1)) {
        squares += lengthSquared(velocity);
    }
    return work > 0 ? work / std::sqrt(squares) : 0;
}

}  // namespace

bool isInfeasible(ContactSolver& solver, double advance, double squirt) {
    const std::vector<double> atRest(solver.constraints.size());
    std::vector<double> before = atRest;
    double proven = 0;
    for (int round = 0; round < jamRounds; ++round) {
        if (solver.solve({0, 0, jamShare * advance, iterationsInARound}) <= jamShare * advance) {
            return false;
        }
        const double last = std::exchange(proven, provenSpeed(solver, atRest));
        // In a jam, later rounds add only impulses that cancel. They prove it even where the wall has little leverage.
        if (std::max(proven, provenSpeed(solver, before)) >= squirt * advance) {
            return true;
        }
        // In a jam the proof grows steadily, and in a wedge it levels off.
        if (round > 0 && proven + 2 * (proven - last) * (jamRounds - 1 - round) < squirt * advance) {
            return false;
        }
        std::ranges::transform(solver.constraints, before.begin(), &ContactSolver::Constraint::impulse);
    }
    return false;
}

}  // namespace carom
