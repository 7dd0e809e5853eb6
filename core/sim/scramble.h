#pragma once

#include <cstdint>

#include "core/scene/objects.h"

/// Chance that is the same on every platform.
namespace carom {

/// One round of the SplitMix64 generator.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

constexpr double drawnFrom(const Range& range, std::uint64_t bits) {
    return range.low + (range.high - range.low) * static_cast<double>(bits >> 11U) * 0x1p-53;
}

}  // namespace carom
