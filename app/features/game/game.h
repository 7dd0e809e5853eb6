#pragma once

#include <QObject>

#include "app/features/game/level_parts.h"
#include "app/shell/game_keys.h"

namespace carom {

class Document;
class Playback;
struct BallSample;

/// Records a player's keys, aims and putts as a take, which the playback follows. The document hears of it only if it
/// is kept. An edit ends the game, so what the player saw is always what the take replays.
class Game : public QObject {
    Q_OBJECT

public:
    /// What the levels before this one have added up to.
    struct Round {
        int levels = 0;
        double score = 0;
        double putts = 0;
        /// Summed over the levels that have a par.
        double overPar = 0;
    };

    Game(Document& document, Playback& playback, QObject* parent = nullptr);

    /// Plays a new game from the start, also while one is on.
    void start();
    /// The same, in a level that follows others. The round lasts until another scene is opened.
    void startNextLevel(const Round& before);
    /// Plays on from the cursor, without what was recorded after it.
    void takeOver();
    /// A game without a key or a putt leaves no take of its own.
    void leave();
    bool isOn() const { return on_; }
    /// Whether the frame on screen is past a win, a loss or a runaway.
    bool hasEnded() const;
    /// For the Referee.
    void setRunOut(bool runOut);
    bool hasRunOut() const { return runOut_; }
    const Round& roundBefore() const { return round_; }
    /// With this level, as far as it has been played.
    Round roundSoFar() const;

    const LevelParts& parts() const;
    const GameKeys& keys() const { return keys_; }
    /// Takes up the keys that are remembered now.
    void readKeys();

    /// Whether a game has been played, and neither kept nor discarded.
    bool hasTake() const { return take_ && (!on_ || played_); }
    /// Makes the take the level's recorded game, as one undo step.
    void keep();
    void discard();
    /// Removes the level's recorded game, and the take.
    void clear();

    /// A press or a putt in a paused game plays on from the cursor.
    void playOn();
    void setKey(Control control, bool down);
    void aim(const Input& input);
    void releaseKeys();
    void putt(const BallSample& ball, Vec2 velocity);
    /// The date of an input that is made now.
    double inputTime() const;
    /// Those that are being played back.
    const std::vector<Input>& inputs() const;

    /// The level has been edited since the game that is played back was recorded or opened.
    bool isOutdated() const { return outdated_; }

Q_SIGNALS:
    void onChanged(bool on);
    /// hasTake() may have changed.
    void takeChanged();
    /// keys() or hasRunOut() has changed.
    void displayChanged();

private:
    void setOn(bool on);
    void setTake(std::optional<Scene> take);
    /// Whether an input that is made now counts.
    bool isLive() const;
    void noticeOutdating();
    void followEdit();
    void followPlaying(bool playing);
    void dropFuture();
    void record(const Input& input);
    void write(std::vector<Input> changed);

    Document& document_;
    Playback& playback_;
    /// The level as it was when its own game was kept, or as it was opened.
    Scene kept_;
    /// The level as it was played, with the take as its inputs. There is always one while a game is on.
    std::optional<Scene> take_;
    /// What comes back if this game ends without a key or a putt.
    std::optional<Scene> takeBefore_;
    /// The latest frame of this stretch of play. The cursor may have left it before the keys are released.
    double playedTo_ = 0;
    Round round_;
    GameKeys keys_ = GameKeys::remembered();
    /// Worked out when it is asked for.
    mutable std::optional<LevelParts> parts_;
    bool runOut_ = false;
    bool on_ = false;
    /// This game has had a key or a putt.
    bool played_ = false;
    bool outdated_ = false;
};

}  // namespace carom
