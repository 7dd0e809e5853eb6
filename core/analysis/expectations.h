#pragma once

#include "core/analysis/shot_runner.h"

namespace carom {

/// What became of a pin.
struct Verdict {
    enum class Kind {
        Met,
        /// It reaches its zone or wins, but not in time.
        Late,
        Missed,
        /// Its ball or launcher is gone, or switched off.
        NoSource,
        /// Its zone is no goal, drain or cup in play.
        NoZone,
        /// Its launcher's ranges do not hold its angle or speed, or its ball cannot be putted so hard. A game putts
        /// a ball that is moving, at the time of its `end`.
        OutOfRange,
    };

    Kind kind = Kind::Met;
    /// Of a game, or a shot that has a source. It is followed beyond its time, to tell a late one from a miss.
    ShotEnd end{};

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// One for each entry, or fewer after a stop.
std::vector<Verdict> runExpectations(const Scene& scene, const std::vector<Expectation>& entries,
                                     const std::stop_token& stop = {});

/// A round time that leaves a shot which arrives at `time` some room.
double allowanceFor(double time);
/// For a game that is won at `time`.
Expectation pinOfGame(std::string name, std::vector<Input> inputs, double time);

}  // namespace carom
