#include "core/stage/take.h"

#include <algorithm>
#include <utility>

#include "core/scene/recorded_game.h"
#include "core/stage/input_date.h"

namespace carom::stage {
namespace {

/// Far finer than a player's timing, and short to read in a file.
constexpr double inputDatesASecond = 10'000;
/// For how long a key is held that went down and up between two frames. In no time it would move no flipper.
constexpr double shortestTapSeconds = 0.05;

Scene withInputs(Scene level, std::vector<Input> inputs) {
    setRecordedGame(level, std::move(inputs));
    return level;
}

}  // namespace

Take::Take(const Scene& level, std::optional<double> until)
    : level_(withInputs(level, {})), playerBegins_(until.value_or(0)), simulation_(level_) {
    std::vector<Input> recorded = level.inputs;
    std::ranges::stable_sort(recorded, {}, &Input::time);
    for (const Input& input : recorded) {
        if (!until || (*until > 0 && input.time <= *until)) {
            insert(input);
        }
    }
    for (std::size_t i = 0; until && i < controlNames.size(); ++i) {
        setKey(static_cast<Control>(i), false);
    }
}

bool Take::advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget) {
    if (std::exchange(hasNews_, false)) {
        const std::span<const Input> rest = pending();
        simulation_.setComingInputs({rest.begin(), rest.end()});
    }
    const bool hasArrived = simulation_.advanceTo(time, listener, eventBudget);
    game_ = simulation_.game();
    balls_ = simulation_.balls();
    return hasArrived;
}

double Take::dateIn(double delay) const {
    const double now = std::max(time(), playerBegins_) + delay;
    return inputDate(now, now, inputDatesASecond);
}

void Take::insert(const Input& input) {
    inputs_.insert(std::ranges::upper_bound(inputs_, input.time, {}, &Input::time), input);
    if (input.isKey()) {
        lastKeys_.at(static_cast<std::size_t>(input.control)) = input;
    }
    hasNews_ = true;
}

void Take::record(Input input, double delay) {
    // What comes after the end is no part of the game, but no key stays down for ever.
    if (game_.outcome == Outcome::Playing || (input.isKey() && !input.down)) {
        input.time = std::max(dateIn(delay), input.isKey() ? keyOf(input.control).time : 0);
        hasBeenPlayed_ = hasBeenPlayed_ || input.down || !input.isKey();
        insert(input);
    }
}

void Take::setKey(Control control, bool down, double delay) {
    if (isHeld(control) != down) {
        const bool isTap = !down && delay == 0 && keyOf(control).time == dateIn(0);
        record({.control = control, .down = down}, isTap ? shortestTapSeconds : delay);
    }
}

std::span<const Input> Take::pending() const {
    return {std::ranges::lower_bound(inputs_, time(), {}, &Input::time), inputs_.end()};
}

Scene Take::recording() const {
    return withInputs(level_, inputs_);
}

}  // namespace carom::stage
