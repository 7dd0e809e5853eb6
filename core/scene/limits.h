#pragma once

#include <cstddef>

#include "core/scene/id.h"

/// What a scene may hold. The reader refuses more, and the editor must never produce more.
namespace carom::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t points = 2'000'000;
/// Those placed and those that launchers hold, together.
inline constexpr std::size_t balls = 1'000'000;
/// Still and moving ones together.
inline constexpr std::size_t walls = 250'000;
inline constexpr std::size_t zones = 100'000;
inline constexpr std::size_t launchers = 100'000;
inline constexpr std::size_t art = 100'000;
inline constexpr std::size_t groups = 250'000;
inline constexpr std::size_t rules = 100'000;
inline constexpr std::size_t counters = 1000;
/// Of a rule that fires every so many seconds.
inline constexpr double shortestPeriod = 1e-3;
/// Of groups within each other.
inline constexpr std::size_t groupDepth = 32;
/// Also bounds radii, thickness and offsets.
inline constexpr double coordinate = 1e6;
inline constexpr double bulge = 1e6;
inline constexpr double bounce = 100;
/// Bounds maxSpeed, kick and each component of a velocity.
inline constexpr double speed = 1e8;
/// Bounds resistance and each component of gravity.
inline constexpr double acceleration = 1e8;
inline constexpr double lightestMass = 1e-9;
inline constexpr double heaviestMass = 1e12;
inline constexpr double lowestFrameRate = 1e-3;
inline constexpr double highestFrameRate = 1e6;
inline constexpr double lowestMaxSpeed = 1e-3;
inline constexpr double degrees = 1e6;
/// Bounds times and intervals.
inline constexpr double seconds = 1e9;
/// Seconds.
inline constexpr double trail = 10;
inline constexpr double score = 1e12;
/// Leaves room for launched balls below 2^53, past which JSON readers lose digits.
inline constexpr Id id = 1'000'000'000'000'000;

}  // namespace carom::limits
