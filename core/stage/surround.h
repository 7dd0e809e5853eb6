#pragma once

#include <span>

#include "core/stage/buttons.h"
#include "core/stage/camera.h"
#include "core/stage/score_line.h"

namespace carom::stage {

/// A control's button on the screen.
struct Pad {
    Control control = Control::Launch;
    std::string label{};
    Box box{};
};

/// The places of all that stands round a level: above and below it, or on its two sides where that leaves the level
/// larger. Lengths are in a unit that grows with the view.
struct Surround {
    static Surround of(Vec2 viewSize, const Camera& camera, const LevelParts& parts);

    /// In the corner, from left to right. While the game runs, a narrow view keeps the first two for the score's sake.
    std::vector<Button> placed(std::vector<Button> buttons, bool isPlaying) const;
    /// `buttons` are those that have been placed.
    void drawFigures(Sketch& sketch, const Palette& palette, std::span<const Figure> figures,
                     std::span<const Button> buttons) const;
    /// `key` is the name of its key, or empty.
    static void drawPad(Sketch& sketch, const Palette& palette, const Pad& pad, const std::string& key, bool isHeld);
    /// With its top at `top`, which it moves on.
    void drawBanner(Sketch& sketch, const Palette& palette, const std::string& text, double& top) const;

    Box inPixels(const Box& box) const { return {unit * box.low, unit * box.high}; }

    /// Pixels.
    double unit = 1;
    Vec2 size{};
    bool isBeside = false;
    /// What the level is fitted into, and the part of it that the level takes.
    Box field{};
    Box level{};
    /// Clear of the buttons.
    Box cardRoom{};
    /// Beside the level where there is room, and else over its upper part.
    Box bannerRoom{};
    std::vector<Pad> pads{};
};

}  // namespace carom::stage
