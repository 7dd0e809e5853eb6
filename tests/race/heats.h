#pragma once

#include <functional>

#include "tests/race/runner.h"

namespace carom::race {

/// One scene of the race, with the peers' settings that are worth trying on it.
struct Heat {
    std::string name;
    std::function<Scene()> scene;
    std::vector<Setting> peers;
    int frames = 600;
};

std::vector<Heat> heats();

}  // namespace carom::race
