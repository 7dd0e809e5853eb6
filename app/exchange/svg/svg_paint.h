#pragma once

#include <array>

#include "app/exchange/svg/svg_clips.h"

namespace carom::svg {

inline constexpr Message clippedAway = translate("Files", "a clip path, a mask or a viewport hides all of it");

/// Where and how a shape is shown.
struct Appearance {
    Affine toScene{};
    /// Scene units to one pixel of the page.
    double pixel = 1;
    Style style{};
    Clips clips{};
    /// It is shown through a `use`.
    bool isCopy = false;
};

struct PaintedOutline {
    Outline outline{};
    std::string color{};
    double thickness = 0;
    bool isFilled = false;
    /// How far the paint reaches beyond the start and the end of an open line.
    std::array<double, 2> caps{infinity, infinity};
};

/// What `toScene` has done to the width of a stroke along an outline of the scene, where that is narrowest.
double leastStrokeScale(const Outline& outline, const Affine& toScene);

/// The outlines of what a shape paints: its fill's borders, or else its stroke's dashes and dots. Where it paints
/// nothing, the reason is listed.
std::vector<PaintedOutline> paintedOutlines(const Element& shape, const Appearance& appearance);

}  // namespace carom::svg
