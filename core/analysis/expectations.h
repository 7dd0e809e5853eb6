#pragma once

#include <stop_token>

#include "core/analysis/shot.h"

namespace carom {

/// What became of a pinned shot.
struct Verdict {
    enum class Kind {
        Met,
        /// It ended in `zone`, another goal or drain.
        WrongZone,
        /// It reaches its zone, but only at `time`.
        Late,
        /// It was still in play at `position` when time ran out.
        Missed,
        /// Its ball or launcher is gone, or switched off.
        NoSource,
        NoZone,
    };

    Kind kind = Kind::Met;
    double time = 0;
    Id zone = 0;
    Vec2 position{};

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// One for each entry of the scene's `expect` list, or fewer after a stop.
std::vector<Verdict> runExpectations(const Scene& scene, const std::stop_token& stop = {});

/// The entry that pins this shot.
Expectation expectationOf(const Scene& scene, const Shot& shot, Id zone, double within);

}  // namespace carom
