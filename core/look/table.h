#pragma once

#include <map>

#include "core/look/props.h"

namespace carom::look {

/// What lies under the balls of one deck, and over them.
struct Storey {
    PropStack under{};
    PropStack over{};
};

/// All of a level but its balls, by deck. A thing lies on the lowest of its decks. The props refer to the studio and
/// the walls.
std::map<int, Storey> layTable(const Studio& studio, const std::vector<WallLook>& walls, const Box& level);

}  // namespace carom::look
