#pragma once

#include "core/sim/simulation.h"
#include "tests/core/audit/random_room.h"
#include "tests/core/audit/surveyor.h"

namespace carom::test {

/// All that a run shows at one instant.
struct Moment {
    double time = 0;
    std::vector<BallSample> balls;
    GameState game;

    explicit Moment(const Simulation& run) : time(run.time()), balls(run.balls()), game(run.game()) {}

    /// Null for one that is not in play.
    const BallSample* find(Id ball) const;
    /// Infinity for a wall that still stands.
    double brokeAt(Id wall) const;
    bool isDisabled(Id wall) const { return std::ranges::binary_search(game.disabled, wall); }
    /// Whether a rule has switched this wall since `before`, or with 0 has put a ball somewhere new.
    bool witnesses(Id wall, const Moment& before) const;
};

/// A copy of a run, carried on to a later time.
Simulation carriedOn(Simulation run, double time);

/// Measures a room's walls where they are at a moment. Walls go by their place in the scene's list.
class RoomSurvey {
public:
    explicit RoomSurvey(const Room& room);

    const Room& room() const { return room_; }
    const Surveyor& surveyor(std::size_t wall) const { return surveyors_[wall]; }

    /// A point in the coordinates in which the wall was drawn.
    Surveyor::Point asDrawn(std::size_t wall, const Moment& moment, Vec2 point) const;
    /// Those of the wall's normals, as it is placed, that a ball is within `gap` of touching. None once it is broken.
    std::vector<Surveyor::Point> normalsNear(std::size_t wall, const Moment& moment, const BallSample& ball,
                                             double gap) const;

    /// A centre nearer than this to the wall's centre line overlaps the wall.
    double leastDistance(std::size_t wall, double radius) const;
    /// The most that a point may keep from a wall. The engine's own figure follows the level's size and place.
    double mostSkin() const { return mostSkin_; }
    /// A ball this near a surface may be pinched by it: riders of turning walls and piled balls hover a little.
    double pinchGap() const { return 2e-3 * room_.size; }

private:
    Affine placement(std::size_t wall, const Moment& moment) const;

    const Room& room_;
    std::vector<Surveyor> surveyors_;
    double leastSkin_ = 0;
    double mostSkin_ = 0;
};

}  // namespace carom::test
