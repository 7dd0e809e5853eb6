#pragma once

#include "tests/record/take.h"

/// Each plays its example as tests/core/sim/example_games_test.cpp expects, or gives nothing if it finds no way to.
namespace carom::record {

/// At least three hard flips, a bumper and a target.
std::optional<Take> playPinball(const Scene& scene);
/// At least five returns and five bricks, and no ball lost.
std::optional<Take> playBreakout(const Scene& scene);
/// Sinks the third putt.
std::optional<Take> playMinigolf(const Scene& scene);
/// Two shots after the break, each of which pots a ball other than the cue ball.
std::optional<Take> playPool(const Scene& scene);

}  // namespace carom::record
