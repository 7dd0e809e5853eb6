#pragma once

#include <array>
#include <cstddef>

namespace carom::players {

/// The errors are standard deviations. They are chosen to span beginners and experts, and were not measured on people.
struct Skill {
    const char* name = "";
    /// The seconds from a bounce that could not be foreseen to the first key that answers it.
    double reaction = 0;
    /// Seconds, degrees, and a share of the strength that was meant.
    double timing = 0;
    double aim = 0;
    double strength = 0;
    /// How many random shots it thinks of, beside the plain ones.
    std::size_t ideas = 0;
};

inline constexpr auto skills = std::to_array<Skill>({{"novice", 0.4, 0.06, 6, 0.2, 3},
                                                     {"casual", 0.3, 0.04, 3.5, 0.12, 6},
                                                     {"skilled", 0.23, 0.025, 1.5, 0.06, 12},
                                                     {"expert", 0.17, 0.012, 0.5, 0.025, 24}});

}  // namespace carom::players
