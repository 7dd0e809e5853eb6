#pragma once

#include <vector>

#include "core/stage/cards.h"

namespace carom::stage {

/// A card in the middle of its room. Its words shrink until it fits, and its buttons do not.
struct CardLayout {
    static CardLayout of(const Card& card, const Palette& palette, const Box& room);

    Box box{};
    /// All but the panel and the buttons, from the box's corner.
    Sketch words{};
    std::vector<Button> buttons{};
};

}  // namespace carom::stage
