#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/sim/simulation.h"
#include "core/stage/level_parts.h"

namespace carom::stage {

/// The levels of one game, and what they add up to.
struct Round {
    struct Level {
        double score = 0;
        double putts = 0;
        std::optional<int> par{};
        bool isWon = false;
    };

    /// With this level, as far as it has been played.
    Round with(const Scene& scene, const LevelParts& parts, const GameState& game) const;

    /// The putts of a putting game, and else the score.
    double total() const;
    /// Summed over the levels that have a par. Empty if none has.
    std::optional<double> overPar() const;
    /// As in "Total 7, 1 over par".
    std::string totalText() const;
    /// Rows that start with their name and end with their sum. A long round shows its latest levels.
    std::vector<std::vector<std::string>> scorecard() const;

    std::vector<Level> levels{};
    bool countsPutts = false;
    /// No part of it was only watched or taken over, so it can be a best.
    bool isPlayersOwn = true;
};

}  // namespace carom::stage
