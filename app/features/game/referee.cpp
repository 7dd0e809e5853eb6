#include "app/features/game/referee.h"

#include <algorithm>
#include <cmath>

#include "app/features/game/game.h"
#include "app/playback/playback.h"

namespace carom {
namespace {

constexpr int comebackSeconds = 600;
constexpr std::uint64_t mostComebackEventsASecond = 20'000;

bool isOutOfBalls(const GameState& game) {
    return game.ballsLeft == 0 && counterOf(game, Counter::balls) == 0 &&
           std::ranges::none_of(game.readyLaunchers, [](const LauncherReadiness& each) { return each.extras > 0; });
}

/// Only running the rules tells what they will do. In doubt, the game goes on.
bool ballMayComeBack(Simulation run, bool triesKeys, const std::stop_token& stop) {
    bool isBack = false;
    const EventListener listener = [&](const RuleEvent& event) {
        isBack = isBack || (event.when == Rule::When::Change && event.word == Counter::balls);
    };
    for (int second = 0; second < comebackSeconds && !isBack; ++second) {
        for (std::size_t i = 0; triesKeys && i < controlNames.size(); ++i) {
            run.apply({.control = static_cast<Control>(i), .down = second % 2 == 0});
        }
        if (stop.stop_requested() || !run.advanceTo(run.time() + 1, listener, mostComebackEventsASecond) ||
            !isOutOfBalls(run.game())) {
            return true;
        }
    }
    return isBack;
}

}  // namespace

double counterOf(const GameState& game, std::string_view name) {
    const auto found = std::ranges::find(game.counters, name, &Counter::name);
    return found == game.counters.end() ? 0 : found->value;
}

Referee::Referee(Game& game, const Playback& playback, QObject* parent)
    : QObject(parent), game_(game), playback_(playback) {
    connect(&playback, &Playback::frameChanged, this, &Referee::followFrame);
    connect(&game, &Game::onChanged, this, &Referee::followFrame);
}

void Referee::followFrame() {
    const Frame& frame = playback_.frame();
    if (!game_.isOn() || !frame.started || game_.parts().endsByRule || !isOutOfBalls(frame.game)) {
        worker_.cancel();
        lookedAt_.reset();
        game_.setRunOut(false);
    } else if (playback_.timeline().sceneAt(frame.time).rules.empty()) {
        game_.setRunOut(true);
    } else if (!worker_.isBusy() && (!lookedAt_ || std::abs(frame.time - *lookedAt_) >= 1)) {
        // Again and again, as a chance to play on may lapse.
        lookedAt_ = frame.time;
        worker_.start(
            [timeline = playback_.timeline(), time = frame.time](const std::stop_token& stop) {
                Replay replay(timeline);
                return replay.seek(time, stop) && !ballMayComeBack(replay.simulation(), false, stop) &&
                       !ballMayComeBack(replay.simulation(), true, stop);
            },
            [this](bool isOver) { game_.setRunOut(isOver); });
    }
}

}  // namespace carom

#include "moc_referee.cpp"
