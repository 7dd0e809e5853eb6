#pragma once

#include "core/sim/contacts/contact_graph.h"
#include "core/sim/contacts/contact_step.h"
#include "core/sim/contacts/simultaneous_impact.h"

namespace carom {

/// Moves the balls that are in lasting contact with each other, island by island, from tick to tick.
class Pile {
public:
    /// Takes the world's next tick.
    void tick(WorldState& world, BallBroadPhase& pairs);
    std::size_t byteSize() const { return members_.capacity() * sizeof(Member) + graph_.byteSize(); }

private:
    /// What the last tick found out about a ball.
    struct Member {
        /// It has been all but still since then, and at that pace give or take a factor of two.
        double stillSince = infinity;
        double stillPace = 0;
        /// A step that was cut short for a jam grows back slowly, since to find the jam again is dear.
        double longestStep = infinity;
        bool onBall = false;
        bool onWall = false;
        bool sleepy = false;
    };
    struct Work {
        Island island;
        ContactStep step;
        SimultaneousImpact impact;
        std::vector<SimultaneousImpact::Blow> blows;
        std::vector<bool> disturbed;
    };

    void dismiss(WorldState& world);
    void strike(WorldState& world, double duration);
    double move(WorldState& world, double duration);
    void noteOutcome(WorldState& world, double duration);

    ContactGraph graph_;
    std::vector<Member> members_;
    double lastTick_ = -infinity;
    Scratch<Work> work_;
};

}  // namespace carom
