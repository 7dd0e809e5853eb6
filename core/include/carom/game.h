#pragma once

#include <limits>
#include <optional>

#include <carom/level.h>

namespace carom::play {

/// Left and Right work flippers and paddles, and Launch the launchers that wait for it. Game::Control has all six.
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

/// Takes a point of a wall's or zone's outline to where it is now: origin + x * xAxis + y * yAxis.
struct Placement {
    Vector xAxis{1, 0};
    Vector yAxis{0, 1};
    Vector origin{};
};

/// A level in play. The same calls at the same times give the same bits, whatever the steps between them. A copy
/// carries on by itself, which serves for saving, rewinding and looking ahead. Use each game on one thread at a time.
///
/// A call acts at the game's time, and so do the rules that it fires, so what is read next is current. Only a launcher
/// waits for the next advance, and then fires at that same time. A value that a level could not hold, or an id or a
/// name of nothing that the call can act on, throws std::invalid_argument and changes nothing.
class Game {
public:
    enum class Control { Left, Right, Launch, NudgeLeft, NudgeRight, Action };
    /// Stopped is for rules that ran away.
    enum class Outcome { Playing, Won, Lost, Stopped };

    /// Something that a rule could fire on, or has done.
    struct Event {
        /// Up to Change they are a rule's `when`. A Firing follows its cause, and has that one's ball, object and name.
        /// A Removal is of a ball by a rule.
        enum class Kind {
            Start,
            Hit,
            Break,
            Enter,
            Leave,
            Cleared,
            Launch,
            Putt,
            Rest,
            Empty,
            Press,
            Release,
            Every,
            Change,
            Firing,
            Removal
        };

        double time = 0;
        Kind kind = Kind::Start;
        Id ball = 0;
        /// What a rule's `of` would name. For Every it is the rule.
        Id object = 0;
        /// Of a control or a counter, as in the level's file.
        std::string name{};
        /// Of a Firing.
        Id rule = 0;
    };

    struct Readiness {
        /// It has a ball, and may fire it.
        bool isLoaded = false;
        /// The extra balls that it has yet to fire.
        int extras = 0;
        /// Where the player has pointed it, in degrees from +x towards +y.
        double angle = 0;
        /// How far a plunger is drawn, from 0 to 1.
        double charge = 0;
    };

    /// With a radius, it is a disc that goes in a straight line.
    struct Ray {
        Vector from{};
        /// Of any length but 0.
        Vector direction{};
        double length = std::numeric_limits<double>::infinity();
        double radius = 0;
        int deck = 0;
        bool meetsBalls = true;
    };

    struct RayHit {
        /// A wall or a ball.
        Id object = 0;
        bool isBall = false;
        double distance = 0;
        /// The disc's centre.
        Vector position{};
        /// Of length 1, towards the disc.
        Vector normal{};
    };

    /// What lies at a point. Each list is in order of id.
    struct Spot {
        /// Those that the point is in.
        std::vector<Id> zones{};
        /// Those whose line, with its thickness, is within the radius.
        std::vector<Id> walls{};
        /// The closed ones that the point is inside: a brick, but also the room.
        std::vector<Id> wallsAround{};
        /// Those within the radius.
        std::vector<Id> balls{};
    };

    struct NewWall {
        /// Its centre line. A single point with a thickness is a round peg.
        std::vector<Vector> points{};
        /// None for straight pieces. Else one for each point, which bends the piece after it as in the level's file.
        std::vector<double> bulges{};
        bool closed = false;
        double thickness = 0;
        double bounce = 1;
        double friction = 1;
        double kick = 0;
        /// For each hit.
        double score = 0;
        /// How many break it, or 0.
        int hits = 0;
        bool oneWay = false;
        /// Bit n is set for deck n.
        std::uint32_t decks = 1;
    };

    /// Starts at time 0, where the rules of `start` have fired. It keeps what it needs of the level.
    explicit Game(const Level& level);
    /// The same, but it also plays the game that was recorded in the level.
    static Game replay(const Level& level);

    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// The level, and a journal of the calls that have changed the game. The bytes are the same on every platform.
    std::string save() const;
    /// Plays the journal again, to the same bits, in the time that the engine took for it. What happened in the last
    /// advance is not listed again. Throws a std::runtime_error for bytes that are damaged, or of another revision of
    /// the engine.
    static Game restore(std::string_view bytes);
    /// For a game that makes changes without end. It frees the journal and keeps no more, so save() then throws.
    void dropJournal();
    Level level() const;

    // What a player does.

    /// Each says whether a key is down from now on. Repeating it does nothing, so it may be called in every frame.
    void setControl(Control control, bool down);
    void setKey(Key key, bool down);
    /// Gives a ball this velocity, cut to its `puttSpeed`. False if it is not in play, is held or cannot be putted.
    bool putt(Id ball, Vector velocity);
    /// Points a launcher that has `aim`, as near to these degrees as its range allows.
    void aim(Id launcher, double angle);

    // What a game's own code does. All but the first three act as a rule would, and do nothing once the game has ended.

    /// The ball gets an id that has not been used in this game. A game holds a million balls at most, with those
    /// in its launchers.
    Id addBall(const NewBall& ball);
    Id addBallOnDeck(const NewBall& ball, int deck);
    /// False if it is not in play.
    bool removeBall(Id ball);
    /// Moves a ball and frees it from any hold. False if it is not in play, or the game has ended.
    bool placeBall(Id ball, Vector position, Vector velocity = {});
    /// The wall comes on once no ball is in it. Its id is negative, and is not used again; 0 if the game has ended.
    /// This and the next two take time in proportion to the level and its balls.
    Id addWall(const NewWall& wall);
    /// Takes away an added wall or one of the level's, for good. False if there is none, or the game has ended.
    bool removeWall(Id wall);
    /// A field with a gravity of its own keeps it.
    void setGravity(Vector gravity);
    /// Switches a wall, a zone, a launcher, a rule, or all that a group holds.
    void setEnabled(Id object, bool enabled);
    /// A disabled control counts as up.
    void setControlEnabled(Control control, bool enabled);
    /// Makes one of those, or a ball of the level, as it was at the start. This alone mends a broken wall.
    void reset(Id object);
    /// Gives a launcher, or each in a group, an extra ball. One that the player fires waits for the player.
    void launch(Id launcher);
    /// For any counter but `balls` and `ballsLeft`.
    void setCounter(std::string_view name, double value);
    void win();
    void lose();

    void advance(double seconds);
    /// No rounding adds up with this one, so it matches the editor's frames to the bit.
    void advanceTo(double time);

    /// On at first. A game that does not read impacts() runs faster without them, to the same bits.
    void keepImpacts(bool keeps);
    /// Off at first, since events() cost time. It changes no bit. Call it before the first advance to miss none.
    void keepEvents(bool keeps);

    /// What happened in the last advance and through the calls before it, in order of time. Each list lasts until the
    /// next advance.
    const std::vector<Impact>& impacts() const;
    const std::vector<Exit>& exits() const;
    const std::vector<Id>& brokenWalls() const;
    const std::vector<Event>& events() const;

    double time() const;
    double score() const;
    /// How many the launchers still hold.
    std::int64_t ballsLeft() const;
    /// For any of Level::counters().
    double counter(std::string_view name) const;
    Outcome outcome() const;
    /// Nothing while it is being played.
    std::optional<double> endTime() const;
    /// Why it was Stopped, ending with the rule's name. Else empty.
    std::string stopReason() const;
    Vector gravity() const;

    /// Those in play, in order of id.
    std::vector<Ball> balls() const;
    /// Only their centres, into a list whose memory is used again.
    void readPositions(std::vector<Vector>& positions) const;
    std::optional<Ball> ball(Id id) const;
    /// Nothing for a ball that is not in play.
    std::optional<int> deck(Id ball) const;
    /// By a rule, or by the end of the game.
    bool isHeld(Id ball) const;
    /// The launcher that fired a ball in play, or 0.
    Id launcherOf(Id ball) const;

    /// For a wall, a zone, a launcher or a rule, and else false. A wall that waits for a ball to get clear of it is not
    /// enabled yet, and one that is broken still is.
    bool isEnabled(Id object) const;
    bool isControlEnabled(Control control) const;
    /// Those of addWall that have not been removed, oldest first.
    std::vector<Object> addedWalls() const;
    /// As Level::outline, with the walls that have been added and without those removed.
    std::vector<Vector> outline(Id id, double tolerance = 0.05) const;
    /// Of a wall with `hits`, and else 0.
    int hitsTaken(Id wall) const;
    bool isBroken(Id wall) const;
    /// It moves nothing for a wall or zone without a motion.
    Placement placement(Id wall) const;
    /// Nothing unless the player fires or aims the launcher, or it holds extra balls.
    std::optional<Readiness> readiness(Id launcher) const;

    /// The first wall or ball on a ray, with all standing where it is now. The ray passes what a ball would: other
    /// decks, walls that are disabled or broken, one-way walls from behind, held balls, and what it starts in or on and
    /// heads out of, such as the ball at whose centre it starts.
    std::optional<RayHit> cast(const Ray& ray) const;
    /// Leaves out what is disabled or broken.
    Spot lookAt(Vector point, double radius = 0, int deck = 0) const;

private:
    struct State;

    explicit Game(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace carom::play
