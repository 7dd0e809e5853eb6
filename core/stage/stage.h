#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/look/drawing.h"
#include "core/look/sounds.h"

namespace carom::stage {

/// What a player's keys do. The controls come first, in their own order. Confirm works a card's first button.
enum class Key { Left, Right, Launch, NudgeLeft, NudgeRight, Action, Restart, Confirm, Pause, Mute, FullScreen };
inline constexpr std::size_t keyCount = 11;

/// What a stage cannot do by itself, and asks of its host.
enum class Request {
    /// Answer with Stage::playNext.
    NextLevel,
    /// The last level is over. Answer with Stage::play and the first one.
    FirstLevel,
    /// Stage::recording is to be saved as a scene file.
    SaveRecording,
    /// To or from.
    FullScreen,
    Leave,
    /// Stage::preferences has changed.
    KeepPreferences
};

/// What a host keeps from one visit to the next, where it can.
struct Preferences {
    bool isMuted = false;
    /// Of a whole game: the highest score, or in a putting game the fewest putts.
    std::optional<double> best{};
};

/// What a stage knows of its host.
struct Host {
    /// As the title card names them. Empty for one that the host does not have.
    std::array<std::string, keyCount> keyNames{"←", "→", "↓", "Z", "X", "C", "R", "Enter", "P", "M", "F"};
    /// Touch is the first way to play, so the cards speak of it. A touch or a key changes that.
    bool prefersTouch = false;
    bool prefersReducedMotion = false;
    bool canFillScreen = false;
    bool canLeave = false;
    /// The title card of a level that has a recorded game offers to show it.
    bool offersRecordedGame = false;
};

/// A mouse or a finger, in the view's pixels.
struct Pointer {
    /// A mouse also moves while it is up.
    enum class Phase { Down, Move, Up, Cancel };

    Phase phase = Phase::Move;
    Vec2 position{};
    /// Tells fingers apart.
    int id = 0;
    bool isTouch = false;
    /// The mouse's right button.
    bool isSecondary = false;
};

/// Something to click or touch, in the view's pixels.
struct Target {
    std::string label{};
    Box box{};
};

struct PlayedGame {
    Scene recording{};
    /// How far it was played.
    double time = 0;
};

/// A game as a player meets it: the title card, the controls, the view, the score, the sounds, pause, the end and the
/// scorecard. The editor, `carom --play` and the page are its hosts. They pass on input and time, and paint its list.
class Stage {
public:
    enum class Phase { Title, Playing, Paused, Ended };

    explicit Stage(const Host& host = {}, const Preferences& preferences = {});
    Stage(Stage&& other) noexcept;
    Stage& operator=(Stage&& other) noexcept;
    ~Stage();

    /// Begins a round at the level's title card, without its recorded game. It has a next level if `game.next` is set.
    void play(const Scene& level);
    /// The same, but the round and its scorecard go on.
    void playNext(const Scene& level);
    /// Plays on from `time` in the level's recorded game, without what was recorded after that.
    void takeOver(const Scene& level, double time);
    /// Shows the level's recorded game to its end, in place of a player's.
    void replay(const Scene& level);

    void resize(Vec2 size);
    void setKey(Key key, bool down);
    void point(const Pointer& pointer);
    /// For a view that is hidden or has lost the keyboard. It lets go of all that is held.
    void pause();
    /// Gives up the putt that is being aimed. False if there is none.
    bool dropPutt();
    /// By the real time since the last frame. A long gap counts as a short one, and the work is bounded, so that a
    /// heavy level slows down and never hangs.
    void advance(double seconds);

    look::DisplayList draw();
    /// Each gives what has come up since it was last called. A muted stage has no sounds.
    std::vector<look::SoundCue> takeSounds();
    std::vector<Request> takeRequests();

    Phase phase() const;
    /// False while nothing will change without input, so that a host need not paint.
    bool isAnimated() const;
    /// From the scene to the view's pixels.
    Affine placement() const;
    /// The buttons that can be seen.
    std::vector<Target> targets() const;
    /// What the cards and the score say, as plain text for a screen reader.
    std::string summary() const;
    const Preferences& preferences() const;
    const Simulation& simulation() const;
    /// The level with the game so far as its recorded one, which replays to the same bits.
    Scene recording() const;
    /// The latest game of this level that has had a key, an aim or a putt, which may be from before a restart.
    std::optional<PlayedGame> lastPlayed() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace carom::stage
