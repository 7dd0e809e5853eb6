#include "core/sim/crowd/pile_solver.h"

#include <numbers>

#include "core/sim/bounce_law.h"
#include "core/sim/impacts.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Enough for a blow to pass down a short stack and come back. A deeper pile absorbs it.
constexpr int mostBounceRounds = 12;
constexpr int substeps = 3;
constexpr double substep = tolerance::tick / substeps;

/// A contact between balls is a heavily damped spring, as stiff as the substep can carry.
constexpr double springRate = 2 * std::numbers::pi * 0.25 / substep;
constexpr double springDamping = 10;
constexpr double springSum = 2 * springDamping + substep * springRate;
constexpr double pushRate = springRate / springSum;
constexpr double softness = 1 / (1 + substep * springRate * springSum);
/// Overlapping balls part by at most this many times their reach a second.
constexpr double fastestPush = 10;

/// Whether a touch closes within the tick, and so fast that its rebound would be a hop.
bool isBlow(const Touch& touch, Vec2 relative, double bounce, Vec2 gravity, double spin = 0) {
    const double closing = -dot(relative, touch.normal);
    if (closing <= tolerance::restSpeed || touch.gap > closing * tolerance::tick) {
        return false;
    }
    // Following a curved or turning surface looks like closing on it at a shallow angle.
    const double steepest = 2 * lossyHop.grazingAngle;
    // A wall as quick as a flipper turns so far in a tick that it strikes the ball anew.
    const double turn = 3 * std::abs(spin) * tolerance::tick;
    const double shallow =
        touch.impulse > 0 ? steepest : std::max(turn < steepest ? turn : 0, tolerance::collapseShare);
    return closing > shallow * length(relative) && 2 * bounce * closing > lossyHop.seconds * length(gravity);
}

bool bounceOnce(Table& table, PileStep& step) {
    const double maxSpeed = table.scene->world.maxSpeed;
    const std::size_t before = table.impacts.size();
    for (const Touch& touch : step.pairs) {
        Grain& a = step.grains[touch.a];
        Grain& b = step.grains[touch.b];
        const Body& first = table.bodies[a.ball];
        const Body& second = table.bodies[b.ball];
        if (isBlow(touch, a.velocity - b.velocity, first.coefficients.bounce * second.coefficients.bounce, a.gravity)) {
            const auto impacts = impactsOf(first, {a.position, a.velocity}, second, {b.position, b.velocity},
                                           touch.normal, table.time, maxSpeed);
            a.velocity = impacts[0].velocityOut;
            b.velocity = impacts[1].velocityOut;
            table.report(impacts[a.ball < b.ball ? 0 : 1]);
            table.report(impacts[a.ball < b.ball ? 1 : 0]);
        }
    }
    for (const Touch& touch : step.walls) {
        Grain& grain = step.grains[touch.a];
        const double spin = touch.mover == Touch::none ? 0 : table.movers[touch.mover].poseWithoutPlacement().spin;
        // A dead wall is hit too, for its score and its hits.
        if (isBlow(touch, grain.velocity - touch.wallVelocity, 0.5, grain.gravity, spin) &&
            std::ranges::count(table.justBroken, touch.piece->wall) == 0) {
            Impact impact = impactOf(table.bodies[grain.ball], {grain.position, grain.velocity}, touch.normal,
                                     touch.wallVelocity, touch.piece->coefficients, maxSpeed);
            impact.time = table.time;
            impact.other = touch.piece->wall;
            impact.piece = touch.piece->piece;
            grain.velocity = impact.velocityOut;
            table.report(impact);
        }
    }
    return table.impacts.size() > before;
}

class ContactSolver {
public:
    explicit ContactSolver(PileStep& step) : step_(step) {}

    void run() {
        for (int i = 0; i < substeps; ++i) {
            for (Grain& grain : step_.grains) {
                grain.velocity += substep * grain.gravity;
            }
            forEachTouch([&](Touch& touch) { push(touch, touch.impulse * touch.normal); });
            forEachTouch([&](Touch& touch) { press(touch, i * substep, true); });
            forEachTouch([&](Touch& touch) { rub(touch); });
            for (Grain& grain : step_.grains) {
                if (grain.resistance > 0 && grain.velocity != Vec2{}) {
                    grain.velocity =
                        std::max(1 - grain.resistance * substep / length(grain.velocity), 0.0) * grain.velocity;
                }
                grain.shift += substep * grain.velocity;
            }
            // The push that parts overlapping balls has moved them, and must not stay in their velocities.
            forEachTouch([&](Touch& touch) { press(touch, (i + 1) * substep, false); });
        }
    }

private:
    template <class Visit>
    void forEachTouch(Visit visit) {
        std::for_each(step_.pairs.begin(), step_.pairs.end(), visit);
        std::for_each(step_.walls.begin(), step_.walls.end(), visit);
    }

    Vec2 relativeVelocity(const Touch& touch) const {
        return step_.grains[touch.a].velocity -
               (touch.b == Touch::none ? touch.wallVelocity : step_.grains[touch.b].velocity);
    }

    double massOf(const Touch& touch) const {
        return 1 /
               (step_.grains[touch.a].inverseMass + (touch.b == Touch::none ? 0 : step_.grains[touch.b].inverseMass));
    }

    void push(const Touch& touch, Vec2 impulse) {
        step_.grains[touch.a].velocity += step_.grains[touch.a].inverseMass * impulse;
        if (touch.b != Touch::none) {
            step_.grains[touch.b].velocity -= step_.grains[touch.b].inverseMass * impulse;
        }
    }

    void press(Touch& touch, double elapsed, bool parts) {
        const bool isWall = touch.b == Touch::none;
        const Vec2 otherShift = isWall ? elapsed * touch.wallVelocity : step_.grains[touch.b].shift;
        const double gap = touch.gap + dot(step_.grains[touch.a].shift - otherShift, touch.normal);
        const double speed = dot(relativeVelocity(touch), touch.normal);
        double change = -massOf(touch) * (speed + std::max(gap, 0.0) / substep);
        if (gap <= 0 && parts && !isWall) {
            const double wanted = std::min(-pushRate * gap, fastestPush * touch.reach);
            change = (1 - softness) * massOf(touch) * (wanted - speed) - softness * touch.impulse;
        }
        change = std::max(change, -touch.impulse);
        touch.impulse += change;
        touch.pressed = touch.pressed || touch.impulse > 0;
        push(touch, change * touch.normal);
    }

    void rub(const Touch& touch) {
        if (touch.friction == 1 || touch.impulse == 0) {
            return;
        }
        if (touch.friction != lastFriction_) {
            lastFriction_ = touch.friction;
            lost_ = 1 - portable::exp(frictionRate * substep * portable::log(touch.friction));
        }
        push(touch, -lost_ * massOf(touch) * project(relativeVelocity(touch), touch.normal).along);
    }

    PileStep& step_;
    double lastFriction_ = 1;
    double lost_ = 0;
};

}  // namespace

void bounceWithinPile(Table& table, PileStep& step) {
    for (int round = 0; round < mostBounceRounds && bounceOnce(table, step); ++round) {
    }
    for (Grain& grain : step.grains) {
        grain.startVelocity = grain.velocity;
    }
}

void solveContacts(PileStep& step) {
    ContactSolver(step).run();
}

}  // namespace carom
