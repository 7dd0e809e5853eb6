#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/stage/buttons.h"
#include "core/stage/round.h"
#include "core/stage/score_line.h"

namespace carom::stage {

/// What a card says, from the top down.
struct Card {
    std::string title{};
    std::vector<std::string> paragraphs{};
    std::vector<Hint> hints{};
    std::vector<std::vector<std::string>> table{};
    /// In large letters, above a line in the accent's colour.
    std::string result{};
    std::string praise{};
    std::vector<Button> buttons{};
    std::string footnote{};

    /// A line for each part.
    std::string text() const;
};

/// `isSideways` where the level would be much larger with the screen turned.
Card titleCard(const Scene& level, const LevelParts& parts, const Host& host, bool isSideways);
Card pauseCard(const LevelParts& parts, const Host& host, const std::vector<Figure>& figures);
/// `round` includes this level, and `best` is from before this game.
Card endCard(const Scene& level, const LevelParts& parts, const GameState& game, const Round& round,
             std::optional<double> best);
/// What a game that has ended adds up to, if that can be a best: it is the round's end, and has something to count.
std::optional<double> finalResult(const Scene& level, const LevelParts& parts, const GameState& game,
                                  const Round& round);
bool isBetter(const Round& round, std::optional<double> best);

}  // namespace carom::stage
