#pragma once

#include "app/exchange/svg/svg_level.h"
#include "app/exchange/svg/svg_paint.h"

namespace carom::svg {

/// Makes walls of what unmarked shapes paint, and settles what depends on more than one shape.
class PlainWalls {
public:
    explicit PlainWalls(LevelBuilder& level) : level_(level) {}

    /// `wall` has all but its shape and colour. A fill and a stroke around it make one wall.
    void add(PaintedOutline painted, Wall wall, std::size_t layer, const Element& shape);
    /// Draws back the round ends of thick walls to where their strokes end.
    void finish();

private:
    /// By a sum of their bounds.
    using Loops = std::multimap<double, Wall*>;
    struct ThickLine {
        Wall* wall = nullptr;
        std::array<double, 2> caps{};
    };

    bool joinsTwin(const PaintedOutline& painted, const Element& shape);

    LevelBuilder& level_;
    Loops fills_;
    Loops strokes_;
    std::vector<ThickLine> lines_;
};

}  // namespace carom::svg
