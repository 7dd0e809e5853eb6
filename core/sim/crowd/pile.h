#pragma once

#include "core/sim/crowd/pair_watch.h"
#include "core/sim/crowd/pile_step.h"

namespace carom {

/// Moves the balls that are in lasting contact with each other or with a moving wall, together, on the internal tick.
class Pile {
public:
    /// Takes the table's next tick.
    void tick(Table& table, const PairWatch& pairs);
    /// A moving wall has changed its motion. Balls that only lie on it are set loose, so that its blow is exact.
    void noticeSteering(Table& table, const Mover& mover);
    std::size_t byteSize() const {
        return members_.capacity() * sizeof(Member) + impulses_.capacity() * sizeof(Impulse);
    }

private:
    /// What the last tick found out about a ball.
    struct Member {
        int stillTicks = 0;
        bool onBall = false;
        bool onMover = false;
        bool onWall = false;
        bool sleepy = false;
        /// Tells a ball that was in that tick from one that has joined since.
        double tickTime = -infinity;
    };
    struct Impulse {
        std::uint64_t key = 0;
        double size = 0;
    };

    void dismiss(Table& table);
    void recall(std::vector<Touch>& touches) const;
    void remember(const Table& table, const PileStep& step);
    void noteContacts(const Table& table, const PileStep& step);
    void findSleepers(const Table& table, const PileStep& step);

    std::vector<Member> members_;
    /// In order of key.
    std::vector<Impulse> impulses_;
    double lastTick_ = -infinity;
};

}  // namespace carom
