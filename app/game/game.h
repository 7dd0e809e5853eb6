#pragma once

#include <QObject>

#include "core/scene/scene.h"

namespace carom {

class Document;
class Playback;
struct BallSample;

/// Records a player's keys and putts as the scene's inputs, which the playback follows. Any other edit ends the game,
/// so what the player saw is always what the scene replays.
class Game : public QObject {
    Q_OBJECT

public:
    Game(Document& document, Playback& playback, QObject* parent = nullptr);

    /// Plays a new game from the start, in place of the recorded one.
    void start();
    /// Plays on from the cursor, and drops what was recorded after it.
    void takeOver();
    void leave();
    void clear();
    bool isOn() const { return on_; }

    /// A press or a putt in a paused game plays on from the cursor.
    void setKey(Control control, bool down);
    void releaseKeys();
    void putt(const BallSample& ball, Vec2 velocity);
    /// The date of an input that is made now.
    double inputTime() const;

    /// The level has been edited since its game was recorded or opened.
    bool isOutdated() const { return outdated_; }

Q_SIGNALS:
    void onChanged(bool on);

private:
    void setOn(bool on);
    void followEdit();
    void followPlaying(bool playing);
    void dropFuture();
    void record(const Input& input);
    void write(std::vector<Input> inputs);

    Document& document_;
    Playback& playback_;
    /// The scene after the last input, or as it was opened.
    Scene recorded_;
    /// The latest frame of this stretch of play. The cursor may have left it before the keys are released.
    double playedTo_ = 0;
    bool on_ = false;
    bool hasUndoStep_ = false;
    bool outdated_ = false;
};

}  // namespace carom
