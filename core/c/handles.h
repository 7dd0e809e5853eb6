#pragma once

#include <utility>

#include <carom/game.h>

#include "core/c/calls.h"

// NOLINTBEGIN(readability-identifier-naming): the C header names them.
struct carom_level {
    explicit carom_level(carom::play::Level source) : level(std::move(source)), counters(level.counters()) {}

    carom::play::Level level;
    /// The caller holds pointers into these.
    std::vector<std::string> counters;
};

struct carom_game {
    explicit carom_game(carom::play::Game source) : game(std::move(source)) {}

    carom::play::Game game;
    /// The caller holds a pointer into this.
    mutable std::string stopReason;
    /// Kept for its capacity.
    mutable std::vector<carom::play::Vector> positions;
};
// NOLINTEND(readability-identifier-naming)

namespace carom::c {

/// Each throws for a null handle.
inline const play::Level& levelOf(const carom_level* level) {
    return given(level, "level").level;
}

inline play::Game& gameOf(carom_game* game) {
    return given(game, "game").game;
}

inline const play::Game& gameOf(const carom_game* game) {
    return given(game, "game").game;
}

inline carom_vector toC(play::Vector vector) {
    return {vector.x, vector.y};
}

inline play::Vector fromC(carom_vector vector) {
    return {vector.x, vector.y};
}

}  // namespace carom::c
