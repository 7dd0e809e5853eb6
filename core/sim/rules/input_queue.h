#pragma once

#include <algorithm>
#include <memory>

#include "core/geometry/box.h"
#include "core/scene/settings.h"

namespace carom {

/// A recorded game's inputs in order of time, and how far they have been played.
class InputQueue {
public:
    double nextTime() const { return played_ < inputs_->size() ? (*inputs_)[played_].time : infinity; }
    const Input& take() { return (*inputs_)[played_++]; }

    /// Inputs before `now` count as played, and so do as many of those at `now` as were played before. So a key that is
    /// added during a run acts exactly as if the scene had held it from the start.
    void replace(std::vector<Input> inputs, double now) {
        const auto countBefore = [&](const std::vector<Input>& list) {
            return static_cast<std::size_t>(std::ranges::lower_bound(list, now, {}, &Input::time) - list.begin());
        };
        std::ranges::stable_sort(inputs, {}, &Input::time);
        const std::size_t playedNow = played_ - std::min(played_, countBefore(*inputs_));
        played_ = countBefore(inputs) +
                  std::min(playedNow, static_cast<std::size_t>(std::ranges::count(inputs, now, &Input::time)));
        inputs_ = std::make_shared<const std::vector<Input>>(std::move(inputs));
    }

private:
    std::shared_ptr<const std::vector<Input>> inputs_ = std::make_shared<const std::vector<Input>>();
    std::size_t played_ = 0;
};

}  // namespace carom
