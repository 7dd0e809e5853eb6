#include "app/game/game.h"

#include <utility>

#include "app/document/document.h"
#include "app/playback/playback.h"
#include "core/scene/recorded_game.h"

namespace carom {
namespace {

/// Far finer than a player's timing, and short to read in a file.
constexpr FrameGrid inputGrid{10'000};

void addReleases(std::vector<Input>& inputs, double time) {
    for (const Control control : {Control::Left, Control::Right, Control::Launch}) {
        if (endsHeld(inputs, control)) {
            inputs.push_back({.time = time, .control = control});
        }
    }
}

}  // namespace

Game::Game(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback), recorded_(document.scene()) {
    connect(&document, &Document::sceneChanged, this, &Game::followEdit);
    connect(&document, &Document::sceneReset, this, [this] {
        setOn(false);
        recorded_ = document_.scene();
        outdated_ = false;
    });
    connect(&playback, &Playback::shotChanged, this, &Game::leave);
    connect(&playback, &Playback::playingChanged, this, &Game::followPlaying);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (playback_.isPlaying()) {
            playedTo_ = playback_.reachedTime();
        }
    });
    connect(&playback, &Playback::timeChanged, this, [this](double time) {
        // A look at the past must not overwrite it.
        if (on_ && playback_.isPlaying() && time < playedTo_) {
            playback_.pause();
        }
    });
}

void Game::start() {
    leave();
    playback_.rewind();
    takeOver();
}

void Game::takeOver() {
    if (playback_.shot()) {
        playback_.setShot({});
    }
    playback_.pause();
    playback_.setLoop({});
    playback_.forgetEdits();
    document_.select({});
    recorded_ = document_.scene();
    outdated_ = false;
    hasUndoStep_ = hasUndoStep_ && on_;
    setOn(true);
    playback_.play();
}

void Game::leave() {
    if (on_) {
        playback_.pause();
        setOn(false);
    }
}

void Game::clear() {
    leave();
    Scene scene = document_.committedScene();
    setRecordedGame(scene, {});
    document_.apply(tr("Clear Recorded Game"), scene);
}

void Game::setKey(Control control, bool down) {
    if (on_ && down) {
        playback_.play();
    }
    if (on_ && playback_.isPlaying() && endsHeld(recorded_.inputs, control) != down) {
        record({.time = inputTime(), .control = control, .down = down});
    }
}

void Game::releaseKeys() {
    for (const Control control : {Control::Left, Control::Right, Control::Launch}) {
        setKey(control, false);
    }
}

void Game::putt(const BallSample& ball, Vec2 velocity) {
    if (on_) {
        playback_.play();
        record(ball.putt(inputTime(), velocity));
    }
}

// Strictly later than what has been shown: a replay would take an input of that very instant before some of its events.
double Game::inputTime() const {
    return inputGrid.timeAfter(playback_.reachedTime());
}

void Game::setOn(bool on) {
    if (std::exchange(on_, on) != on) {
        Q_EMIT onChanged(on);
    }
}

void Game::followEdit() {
    const Scene& scene = document_.scene();
    outdated_ = !scene.inputs.empty() && !isSameButForGame(scene, recorded_);
    if (on_ && scene != recorded_) {
        setOn(false);
        playback_.pause();
    }
}

void Game::followPlaying(bool playing) {
    // Opening another scene pauses too.
    if (!on_ || document_.scene() != recorded_) {
        return;
    }
    if (playing) {
        dropFuture();
        return;
    }
    std::vector<Input> inputs = recorded_.inputs;
    addReleases(inputs, std::max(inputTime(), inputGrid.timeAfter(playedTo_)));
    write(std::move(inputs));
}

void Game::dropFuture() {
    playedTo_ = playback_.reachedTime();
    std::vector<Input> inputs = recorded_.inputs;
    std::ranges::stable_sort(inputs, {}, &Input::time);
    const double now = inputTime();
    if (std::erase_if(inputs, [&](const Input& input) { return playedTo_ == 0 || input.time > now; }) > 0) {
        // So that Undo brings back what is dropped.
        hasUndoStep_ = false;
    }
    addReleases(inputs, now);
    write(std::move(inputs));
}

void Game::record(const Input& input) {
    std::vector<Input> inputs = recorded_.inputs;
    inputs.push_back(input);
    write(std::move(inputs));
}

void Game::write(std::vector<Input> inputs) {
    if (inputs != recorded_.inputs) {
        setRecordedGame(recorded_, std::move(inputs));
        document_.applySettings(tr("Record Game"), recorded_, std::exchange(hasUndoStep_, true));
    }
}

}  // namespace carom
