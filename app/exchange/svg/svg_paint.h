#pragma once

#include "app/exchange/svg/svg_clips.h"

namespace carom::svg {

inline constexpr const char* clippedAway = "a clip path, a mask or a viewport hides all of it";

/// Where and how a shape is shown.
struct Appearance {
    Affine toScene{};
    /// Scene units to one pixel of the page.
    double pixel = 1;
    Style style{};
    Clips clips{};
};

struct PaintedOutline {
    Outline outline{};
    std::string color{};
    double thickness = 0;
};

/// The outlines of what a shape paints: its fill's borders, or else its stroke's dashes and dots. Where it paints
/// nothing, the reason is listed.
std::vector<PaintedOutline> paintedOutlines(const Element& shape, const Appearance& appearance);

}  // namespace carom::svg
