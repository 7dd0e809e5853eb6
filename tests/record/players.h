#pragma once

#include "tests/record/take.h"

/// Each plays its example as tests/core/sim/example_games_test.cpp expects, or gives nothing if it finds no way to.
namespace carom::record {

/// Clears the middle bank, takes the ramp, raises the multiplier and starts multiball, and then lets the game end.
std::optional<Take> playPinball(const Scene& scene);
/// Wins, and loses no life.
std::optional<Take> playBreakout(const Scene& scene);
/// Holes out within par, by putts that still work when they are a little off.
std::optional<Take> playMinigolf(const Scene& scene);
/// Wins.
std::optional<Take> playPachinko(const Scene& scene);
/// Clears the table within par.
std::optional<Take> playPool(const Scene& scene);

}  // namespace carom::record
