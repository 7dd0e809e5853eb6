#pragma once

#include <string>
#include <vector>

#include "core/stage/level_parts.h"
#include "core/stage/stage.h"

/// What a player is told of a game while it runs. The editor says the same of a run that it plays back.
namespace carom::stage {

/// 0 for one that the game does not have.
double counterOf(const GameState& game, std::string_view name);
/// As in "12,500".
std::string figureText(double value);

struct Figure {
    std::string label{};
    std::string value{};

    std::string text() const { return label + ' ' + value; }
};

/// The score, the balls, the putts and the designer's counters, as far as the level has them.
std::vector<Figure> figuresOf(const Scene& scene, const LevelParts& parts, const GameState& game);

/// What some controls do in a level.
struct Hint {
    std::vector<Control> controls{};
    /// The keys, or what to do with the mouse or a finger.
    std::string means{};
    std::string effect{};
};

std::vector<Hint> hintsOf(const LevelParts& parts, const Host& host);
/// A tilt, or a launcher that is blocked.
std::vector<std::string> troublesOf(const Scene& scene, const LevelParts& parts, const GameState& game);
/// That of a game which is still playing is for one that has run out of balls.
std::string endingOf(Outcome outcome);

}  // namespace carom::stage
