#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "core/look/ball_looks.h"

namespace carom::look {

/// The balls in play, and their trails.
class Flock {
public:
    Flock(const Studio& studio, bool leavesTrails) : studio_(studio), leavesTrails_(leavesTrails) {}

    /// Call it once for each frame, before the decks are drawn.
    void follow(double time, std::span<const BallSample> balls);
    /// A corner of a trail, between two frames.
    void turn(Id ball, double time, Vec2 position, bool jumps);
    void forget() { trails_.clear(); }
    void draw(DisplayList& list, const View& view, const GameState& game, std::span<const BallSample> balls, int deck);

private:
    /// What all balls of one look and size share.
    struct Breed {
        Ball pattern{};
        BallLook look{};
        /// A few balls are painted between pixels, so that they roll smoothly, and a crowd is stamped.
        std::shared_ptr<const Drawing> shadow{};
        std::shared_ptr<const Drawing> body{};
        std::shared_ptr<const Drawing> stamp{};
    };
    struct Footstep {
        double time = 0;
        Vec2 position{};
    };

    /// Null for a ball that is not seen.
    const Breed* breedOf(const BallSample& ball);
    double trailSeconds(const Breed& breed) const;
    void addTrail(Marks& marks, const BallSample& ball, const Breed& breed) const;

    const Studio& studio_;
    bool leavesTrails_;
    double time_ = 0;
    /// By radius, and by the ball or the launcher that they are of.
    std::multimap<double, Breed> breeds_;
    std::unordered_map<Id, const Breed*> bySource_;
    std::map<Id, std::deque<Footstep>> trails_;
};

}  // namespace carom::look
