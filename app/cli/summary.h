#pragma once

#include <string>

namespace carom {
class Simulation;
}

namespace carom::cli {

/// The score, each ball's fate, the broken walls, the crushes and the blocked launchers, as JSON with one object a
/// line.
std::string summaryJson(const Simulation& simulation);

}  // namespace carom::cli
