#pragma once

#include <cmath>

namespace carom::stage {

/// The date nearest to `wanted`, or else the next, that is strictly later than `past`: a replay would take an input of
/// the very instant that has been run before some of its events.
inline double inputDate(double wanted, double past, double datesASecond) {
    const double nearest = std::round(wanted * datesASecond);
    return (nearest / datesASecond > past ? nearest : nearest + 1) / datesASecond;
}

}  // namespace carom::stage
