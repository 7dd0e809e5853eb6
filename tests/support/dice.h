#pragma once

#include <initializer_list>
#include <random>

#include "core/geometry/portable_math.h"

namespace carom::test {

/// Seeded random choices that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    /// Each power of ten is as likely as any other.
    double scaleBetween(double low, double high) {
        return portable::exp(between(portable::log(low), portable::log(high)));
    }
    int wholeBetween(int low, int high) { return low + static_cast<int>(between(0, high - low + 1)); }
    bool chance(double share) { return between(0, 1) < share; }
    Vec2 heading() { return portable::direction(between(0, 360)); }
    double oneOf(std::initializer_list<double> values) { return values.begin()[engine_() % values.size()]; }

private:
    std::mt19937_64 engine_;
};

}  // namespace carom::test
