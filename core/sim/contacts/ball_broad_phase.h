#pragma once

#include "core/geometry/box_grid.h"
#include "core/sim/world_state.h"

namespace carom {

/// Finds which ball each ball meets next. Each has a box round the next stretch of its flight, and only balls whose
/// boxes overlap are searched. Two piled or sleeping balls are left to the pile.
class BallBroadPhase {
public:
    explicit BallBroadPhase(bool active = false) : active_(active) {}

    bool isActive() const { return active_; }
    /// Call it for each new flight, before any is searched.
    void noteFlight(const WorldState& world, BallIndex ball);
    /// For the world's replanned balls. Appends each ball whose next meeting has changed.
    void searchReplanned(const WorldState& world, std::vector<BallIndex>& rescheduled);
    double timeOf(BallIndex ball) const {
        return active_ ? std::min(plans_[ball].time, plans_[ball].boxUntil) : infinity;
    }
    /// Whether the ball may meet several others at the instant of its next meeting.
    bool isTied(BallIndex ball) const { return plans_[ball].tied; }
    /// The ball that it meets by then, if it is known.
    std::optional<BallIndex> partnerBy(BallIndex ball, double time) const {
        const bool meets = active_ && plans_[ball].time <= time && plans_[ball].touches &&
                           plans_[ball].partnersFlight == plans_[plans_[ball].partner].flight;
        return meets ? std::optional(plans_[ball].partner) : std::nullopt;
    }
    void prefetchFor(BallIndex ball) const {
        if (active_) {
            prefetch(plans_[ball]);
            loose_.prefetchFor(ball);
        }
    }
    /// Returns the ball that this one touches now. Where the event only renews the search, it does that instead.
    std::optional<BallIndex> carryOut(const WorldState& world, BallIndex ball, std::vector<BallIndex>& rescheduled);

    /// Replaces `found` by the balls in play that may touch `region` now, in order.
    void ballsNear(const Box& region, std::vector<BallIndex>& found) const;
    /// The same for the piled and sleeping ones alone.
    void piledNear(const Box& region, std::vector<BallIndex>& found) const;
    /// Empty unless the ball is piled or asleep.
    Box piledBox(BallIndex ball) const { return piled_.boxOf(ball); }
    /// Makes a piled ball's box hold `needed`, with room to move and not far more.
    void enclosePiled(const WorldState& world, BallIndex ball, const Box& needed, Vec2 velocity);
    /// The balls whose piled box has changed since the last call.
    std::vector<BallIndex> takeMovedPiled();
    std::size_t byteSize() const { return loose_.byteSize() + piled_.byteSize() + plans_.capacity() * sizeof(Plan); }

private:
    struct Plan {
        double time = infinity;
        double boxUntil = infinity;
        /// How far along the flight the box reaches. It grows in the open and shrinks in a crowd.
        double stride = 0;
        /// Counts the ball's flights, so that a meeting with an outdated one is known.
        std::uint32_t flight = 0;
        BallIndex partner = 0;
        std::uint32_t partnersFlight = 0;
        bool touches = false;
        bool tied = false;
        bool hasMoved = false;
    };

    void renewBox(const WorldState& world, BallIndex ball);
    void setPiledBox(BallIndex ball, const Box& box);
    void search(const WorldState& world, BallIndex ball, std::vector<BallIndex>& rescheduled);
    void bookNear(const WorldState& world, BallIndex ball, std::vector<BallIndex>& rescheduled);

    bool active_;
    BoxGrid loose_;
    BoxGrid piled_;
    std::vector<Plan> plans_;
    std::vector<BallIndex> near_;
    std::vector<BallIndex> movedPiled_;
};

}  // namespace carom
