#include "app/features/game/game.h"

#include <utility>

#include "app/document/document.h"
#include "app/features/game/referee.h"
#include "app/playback/playback.h"
#include "core/scene/recorded_game.h"

namespace carom {
namespace {

/// Far finer than a player's timing, and short to read in a file.
constexpr FrameGrid inputGrid{10'000};

void addReleases(std::vector<Input>& inputs, double time) {
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        if (const auto control = static_cast<Control>(i); endsHeld(inputs, control)) {
            inputs.push_back({.time = time, .control = control});
        }
    }
}

}  // namespace

Game::Game(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback), kept_(document.scene()) {
    connect(&document, &Document::sceneChanged, this, &Game::followEdit);
    connect(&document, &Document::sceneReset, this, [this] {
        parts_.reset();
        round_ = {};
        setOn(false);
        kept_ = document_.scene();
        setTake({});
    });
    connect(&playback, &Playback::shotChanged, this, &Game::leave);
    connect(&playback, &Playback::playingChanged, this, &Game::followPlaying);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (playback_.isPlaying()) {
            playedTo_ = playback_.reachedTime();
            if (on_ && hasEnded()) {
                playback_.pause();
            }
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
    playback_.rewind();
    takeOver();
}

void Game::startNextLevel(const Round& before) {
    round_ = before;
    start();
}

void Game::takeOver() {
    if (playback_.shot()) {
        playback_.setShot({});
    }
    playback_.pause();
    playback_.setLoop({});
    playback_.forgetEdits();
    document_.select({});
    if (!on_) {
        takeBefore_ = take_;
        played_ = false;
        // Another window may have changed them.
        readKeys();
    }
    Scene level = document_.scene();
    setRecordedGame(level, inputs());
    setOn(true);
    setTake(std::move(level));
    playback_.play();
}

void Game::leave() {
    if (on_) {
        playback_.pause();
        setOn(false);
        setTake(played_ ? take_ : takeBefore_);
    }
}

bool Game::hasEnded() const {
    return playback_.frame().game.outcome != Outcome::Playing;
}

void Game::setRunOut(bool runOut) {
    if (std::exchange(runOut_, runOut) != runOut) {
        Q_EMIT displayChanged();
    }
}

Game::Round Game::roundSoFar() const {
    const GameState& game = playback_.frame().game;
    const double putts = counterOf(game, Counter::putts);
    const std::optional<int>& par = document_.scene().game.par;
    // A hole is not under par until it has been won.
    const double over = !par ? 0 : game.outcome == Outcome::Won ? putts - *par : std::max(putts - *par, 0.0);
    return {round_.levels + 1, round_.score + game.score, round_.putts + putts, round_.overPar + over};
}

const LevelParts& Game::parts() const {
    return parts_ ? *parts_ : parts_.emplace(LevelParts::of(document_.scene()));
}

void Game::readKeys() {
    keys_ = GameKeys::remembered();
    Q_EMIT displayChanged();
}

void Game::keep() {
    leave();
    if (!take_) {
        return;
    }
    Scene scene = document_.committedScene();
    kept_ = *take_;
    setRecordedGame(scene, kept_.inputs);
    std::erase_if(scene.inputs, [&](const Input& input) {
        return (kept_.find(input.ball) && !scene.find(input.ball)) ||
               (kept_.find(input.launcher) && !scene.find(input.launcher));
    });
    document_.apply(tr("Keep Recorded Game"), scene);
    setTake({});
}

void Game::discard() {
    leave();
    setTake({});
}

void Game::clear() {
    discard();
    Scene scene = document_.committedScene();
    setRecordedGame(scene, {});
    document_.apply(tr("Clear Recorded Game"), scene);
}

void Game::playOn() {
    if (on_ && !hasEnded()) {
        playback_.play();
    }
}

bool Game::isLive() const {
    return on_ && playback_.isPlaying() && !hasEnded();
}

void Game::setKey(Control control, bool down) {
    if (down) {
        playOn();
    }
    if (isLive() && endsHeld(inputs(), control) != down) {
        record({.time = inputTime(), .control = control, .down = down});
    }
}

void Game::aim(const Input& input) {
    if (isLive()) {
        record(input);
    }
}

void Game::releaseKeys() {
    for (std::size_t i = 0; i < controlNames.size(); ++i) {
        setKey(static_cast<Control>(i), false);
    }
}

void Game::putt(const BallSample& ball, Vec2 velocity) {
    playOn();
    if (isLive()) {
        record(ball.putt(inputTime(), velocity));
    }
}

// Strictly later than what has been shown: a replay would take an input of that very instant before some of its events.
double Game::inputTime() const {
    return inputGrid.timeAfter(playback_.reachedTime());
}

const std::vector<Input>& Game::inputs() const {
    return playback_.inputs();
}

void Game::setOn(bool on) {
    if (std::exchange(on_, on) != on) {
        Q_EMIT onChanged(on);
    }
}

void Game::setTake(std::optional<Scene> take) {
    take_ = std::move(take);
    playback_.setTake(take_ ? std::optional(take_->inputs) : std::nullopt);
    noticeOutdating();
    Q_EMIT takeChanged();
}

void Game::noticeOutdating() {
    outdated_ = !inputs().empty() && !isSameButForGame(document_.scene(), take_ ? *take_ : kept_);
}

void Game::followEdit() {
    parts_.reset();
    noticeOutdating();
    if (on_ && take_ && !isSameButForGame(document_.scene(), *take_)) {
        leave();
    }
}

void Game::followPlaying(bool playing) {
    // Opening another scene pauses too.
    if (!on_ || !take_ || !isSameButForGame(document_.scene(), *take_)) {
        return;
    }
    if (playing) {
        dropFuture();
        return;
    }
    std::vector<Input> released = inputs();
    addReleases(released, std::max(inputTime(), inputGrid.timeAfter(playedTo_)));
    write(std::move(released));
}

void Game::dropFuture() {
    playedTo_ = playback_.reachedTime();
    std::vector<Input> past = inputs();
    std::ranges::stable_sort(past, {}, &Input::time);
    const double now = inputTime();
    const auto isFuture = [&](const Input& input) { return playedTo_ == 0 || input.time > now; };
    // A retry takes the place of the game so far only once it has a key or a putt of its own.
    if (std::erase_if(past, isFuture) > 0 && std::exchange(played_, false)) {
        takeBefore_ = take_;
    }
    addReleases(past, now);
    write(std::move(past));
}

void Game::record(const Input& input) {
    std::vector<Input> longer = inputs();
    longer.push_back(input);
    played_ = true;
    write(std::move(longer));
}

void Game::write(std::vector<Input> changed) {
    if (take_ && changed != take_->inputs) {
        take_->inputs = std::move(changed);
        setTake(take_);
    }
}

}  // namespace carom

#include "moc_game.cpp"
