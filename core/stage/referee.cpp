#include "core/stage/referee.h"

#include <algorithm>

#include "core/stage/score_line.h"

namespace carom::stage {
namespace {

constexpr int comebackSeconds = 600;
constexpr std::uint64_t mostComebackEvents = 20'000;
constexpr int comebackSecondsAFrame = 100;

bool isOutOfBalls(const GameState& game) {
    return game.ballsLeft == 0 && counterOf(game, Counter::balls) == 0 &&
           std::ranges::none_of(game.readyLaunchers, [](const LauncherReadiness& each) { return each.extras > 0; });
}

}  // namespace

bool Referee::staysEmpty(Trial& trial) {
    bool isBack = false;
    const EventListener listener = [&](const RuleEvent& event) {
        isBack = isBack || (event.when == Rule::When::Change && event.word == Counter::balls);
    };
    for (std::size_t i = 0; trial.triesKeys && i < controlNames.size(); ++i) {
        trial.run.apply({.control = static_cast<Control>(i), .down = trial.seconds % 2 == 0});
    }
    ++trial.seconds;
    return trial.run.advanceTo(trial.run.time() + 1, listener, mostComebackEvents) && !isBack &&
           isOutOfBalls(trial.run.game());
}

bool Referee::hasRunOut(const Take& take, const LevelParts& parts) {
    if (parts.endsByRule || !isOutOfBalls(take.game())) {
        trial_.reset();
        nextLook_ = 0;
        return false;
    }
    if (take.level().rules.empty()) {
        return true;
    }
    // Again and again, as a chance to play on may lapse.
    if (!trial_ && take.time() >= nextLook_) {
        trial_ = Trial{take.simulation()};
        nextLook_ = take.time() + 1;
    }
    std::uint64_t spent = 0;
    for (int second = 0; trial_ && second < comebackSecondsAFrame && spent < mostComebackEvents; ++second) {
        const std::uint64_t before = trial_->run.eventCount();
        const bool isEmpty = staysEmpty(*trial_);
        spent += trial_->run.eventCount() - before;
        if (!isEmpty) {
            trial_.reset();
        } else if (trial_->seconds == comebackSeconds) {
            if (trial_->triesKeys) {
                return true;
            }
            trial_ = Trial{take.simulation(), true};
        }
    }
    return false;
}

}  // namespace carom::stage
