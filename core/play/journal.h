#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/packing.h"

namespace carom::play {

/// The calls that have changed a game. The engine is deterministic, so with the level they are all of its state.
class Journal {
public:
    /// Saved games hold these numbers.
    enum class Call : std::uint8_t {
        Advance,
        SetControl,
        Putt,
        Aim,
        AddBall,
        RemoveBall,
        PlaceBall,
        AddWall,
        RemoveWall,
        SetGravity,
        SetEnabled,
        SetControlEnabled,
        Reset,
        Launch,
        SetCounter,
        Win,
        Lose
    };

    void note(Call call, const auto&... arguments) {
        if (isKept_) {
            startEntry();
            pack(open_, call, arguments...);
        }
    }
    /// The steps between two calls change no bit, so only the last is kept.
    void noteAdvance(double time, bool keepsEvents) { advance_ = {time, keepsEvents}; }

    bool isKept() const { return isKept_; }
    void drop();
    void appendTo(std::string& bytes) const;

private:
    void startEntry();
    void packAdvance(std::string& bytes) const;

    /// Copies of a game share these.
    std::vector<std::shared_ptr<const std::string>> fullPages_;
    std::string open_;
    std::optional<std::pair<double, bool>> advance_;
    bool isKept_ = true;
};

}  // namespace carom::play
