#pragma once

#include "core/sim/contacts/contact_graph.h"
#include "core/sim/contacts/contact_step.h"
#include "core/sim/contacts/simultaneous_impact.h"
#include "core/sim/executor.h"

namespace carom {

/// Moves the balls that are in lasting contact with each other, island by island, from tick to tick.
class Pile {
public:
    /// Takes the world's next tick. Islands spread over the executor's threads, if there is one.
    void tick(WorldState& world, BallBroadPhase& pairs, const Executor* executor);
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
    /// An island's step, as it has last been tried.
    struct Stride {
        Island island;
        double duration = 0;
        std::optional<ContactStep::Jam> jam;
        std::vector<ContactStep::Result> results;
    };
    struct Work {
        /// At least one for each island, and one for each thread.
        std::vector<Stride> strides;
        std::vector<ContactStep> steps;
        SimultaneousImpact impact;
        std::vector<SimultaneousImpact::Blow> blows;
        std::vector<std::uint64_t> suspects;
        ContactLinks links;
        std::vector<bool> disturbed;
    };

    void dismiss(WorldState& world);
    void strike(WorldState& world, Island& island, double duration);
    static void attempt(const WorldState& world, ContactStep& step, Stride& stride);
    void resolveJams(WorldState& world, Stride& stride);
    void noteOutcome(WorldState& world, const Stride& stride);

    ContactGraph graph_;
    std::vector<Member> members_;
    double lastTick_ = -infinity;
    Scratch<Work> work_;
};

}  // namespace carom
