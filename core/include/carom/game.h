#pragma once

#include <optional>

#include <carom/level.h>

namespace carom::play {

/// Left and Right work flippers and paddles, and Launch the launchers that wait for it.
enum class Key { Left, Right, Launch };

/// A ball at the game's time.
struct Ball {
    Id id = 0;
    Vector position{};
    Vector velocity{};
    double radius = 0;
    bool resting = false;
};

struct NewBall {
    Vector position{};
    Vector velocity{};
    double radius = 0;
    double mass = 1;
    double bounce = 1;
    /// The share of the speed along a wall that is kept: 1 is slippery.
    double friction = 1;
};

/// Two balls that meet have an impact each.
struct Impact {
    double time = 0;
    Id ball = 0;
    /// The wall or ball that it hit.
    Id other = 0;
    bool otherIsBall = false;
    /// The ball's centre.
    Vector position{};
    /// Of length 1, towards the ball.
    Vector normal{};
    Vector velocityIn{};
    Vector velocityOut{};
};

/// A ball has left play through a goal or a drain.
struct Exit {
    double time = 0;
    Id ball = 0;
    Id zone = 0;
    bool isGoal = false;
};

/// Takes a point of a wall's outline to where it is now: origin + x * xAxis + y * yAxis.
struct Placement {
    Vector xAxis{1, 0};
    Vector yAxis{0, 1};
    Vector origin{};
};

/// A level in play. The same calls at the same times give the same bits, whatever the steps between them. A copy
/// carries on by itself, which serves for saving, rewinding and looking ahead. Use each game on one thread at a time.
/// A value that a level could not hold throws std::invalid_argument, and changes nothing.
class Game {
public:
    /// Starts at time 0. It keeps what it needs of the level.
    explicit Game(const Level& level);
    /// The same, but it also plays the game that was recorded in the level.
    static Game replay(const Level& level);

    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Says whether a key is down from now on. Repeating it does nothing, so it may be called in every frame.
    void setKey(Key key, bool down);
    /// Gives a ball this velocity. False if it is not in play.
    bool putt(Id ball, Vector velocity);
    /// The ball gets an id that has not been used in this game. A game holds a million balls at most, with those
    /// in its launchers.
    Id addBall(const NewBall& ball);
    /// False if it is not in play.
    bool removeBall(Id ball);

    void advance(double seconds);
    /// No rounding adds up with this one, so it matches the editor's frames to the bit.
    void advanceTo(double time);

    /// On at first. A game that does not read impacts() runs faster without them, to the same bits.
    void keepImpacts(bool keeps);

    /// What happened in the last advance, in order of time. Each list lasts until the next.
    const std::vector<Impact>& impacts() const;
    const std::vector<Exit>& exits() const;
    const std::vector<Id>& brokenWalls() const;

    double time() const;
    double score() const;
    /// How many the launchers still hold.
    std::int64_t ballsLeft() const;
    /// Those in play, in order of id.
    std::vector<Ball> balls() const;
    /// Only their centres, into a list whose memory is used again.
    void readPositions(std::vector<Vector>& positions) const;
    std::optional<Ball> ball(Id id) const;
    /// It moves nothing for a wall without a motion.
    Placement placement(Id wall) const;

private:
    struct State;

    explicit Game(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace carom::play
