#pragma once

#include <optional>

#include <QObject>

#include "core/stage/level_parts.h"

namespace carom {

class Shell;
class StageCover;

namespace stage {
class Stage;
}

/// Plays the document's level on a stage, and then hands the game to the playback as a take. The document hears of it
/// only if it is kept. An edit ends the game, so what the player saw is always what the take replays.
class Game : public QObject {
    Q_OBJECT

public:
    Game(Shell& shell, QObject* parent);

    /// Plays a new game from the start.
    void start();
    /// Plays on from the cursor, without what was recorded after it.
    void takeOver();
    /// Shows the take, or else the level's recorded game.
    void watch();
    /// A game without a key or a putt leaves no take of its own.
    void leave();
    bool isOn() const { return view_ != nullptr; }

    const stage::LevelParts& parts() const;

    /// Whether a game has been played, and neither kept nor discarded.
    bool hasTake() const { return take_.has_value(); }
    /// Makes these inputs the take, and rewinds to their start. The player's own comes back after them.
    void adopt(const std::vector<Input>& inputs);
    bool isAdopted() const { return isAdopted_; }
    /// Makes the take the level's recorded game, as one undo step.
    void keep();
    void discard();
    /// Removes the level's recorded game, and the take.
    void clear();

    /// The level has been edited since the game that is played back was recorded or opened.
    bool isOutdated() const { return outdated_; }

Q_SIGNALS:
    void onChanged(bool on);
    /// hasTake() may have changed.
    void takeChanged();

private:
    /// Puts up the stage, unless it is there, for level().
    stage::Stage& openStage();
    void closeStage();
    /// With the game that is played back as its recorded one.
    Scene level() const;
    void goToNextLevel();
    void goToFirstLevel();
    bool openLevel(const QString& path);
    void setTake(std::optional<Scene> take, bool isAdopted = false);
    void noticeOutdating();
    void followEdit();
    void followReset();

    Shell& shell_;
    StageCover* view_ = nullptr;
    /// The level as it was when its own game was kept, or as it was opened.
    Scene kept_;
    /// The level as it was played, with the take as its inputs.
    std::optional<Scene> take_;
    bool isAdopted_ = false;
    /// The player's own take, while an adopted one stands in its place.
    std::optional<Scene> setAside_;
    /// The file that the round on the stage began with, once it has gone on to another.
    std::optional<QString> firstLevel_;
    bool isChangingLevel_ = false;
    /// Worked out when it is asked for.
    mutable std::optional<stage::LevelParts> parts_;
    bool outdated_ = false;
};

}  // namespace carom
