#pragma once

#include <string>

#include "core/sim/timeline/queries.h"

namespace carom {

/// What the table and its CSV file say of an impact, beyond what the Impact holds.
struct ImpactRow {
    /// The last frame at or before the impact.
    std::int64_t frame = 0;
    std::string ballName;
    std::string wallName;
    double speedIn = 0;
    double speedOut = 0;
    /// Degrees from the normal, as seen from the wall.
    double angleIn = 0;
    double angleOut = 0;
    /// The share of the kinetic energy. Empty for a ball that had none.
    std::optional<double> energyKept;
};

ImpactRow describeImpact(const Timeline& timeline, const Impact& impact);

/// The impacts from `from` to `to`, both included. It owns all that it reads, so a worker may have a copy.
struct ImpactLog {
    Timeline timeline;
    double from = 0;
    double to = 0;
    ImpactFilter filter{};

    ImpactList first(std::size_t most, const std::stop_token& stop = {}) const;
    /// Every one of them, or nothing where they are more than `most` or the work is stopped.
    std::optional<std::string> csv(std::size_t most, const std::stop_token& stop = {}) const;
};

}  // namespace carom
