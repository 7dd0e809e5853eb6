#pragma once

#include "core/look/drawing.h"
#include "core/scene/look_words.h"
#include "core/scene/settings.h"

namespace carom::look {

inline constexpr Rgba white = Rgba::of(0xffffff);
inline constexpr Rgba black = Rgba::of(0x000000);

/// A palette, and the finish that all things in it share.
struct Theme {
    enum class Floor { Plain, Grid, Stripes, Dots };

    static const Theme& of(Staging::Theme theme);

    /// Clear for "none", and for what is no paint.
    Rgba color(std::string_view paint) const;
    /// The light or the dark colour, whichever shows better on `ground`.
    Rgba inkOn(Rgba ground) const;
    /// `share` of the way into the theme's shadows.
    Rgba shaded(Rgba lit, double share) const;

    /// In the order of paletteWords.
    std::array<std::uint32_t, paletteWords.size()> palette{};
    /// The paint of a ball that has none.
    std::string_view ball = "light";
    Floor floor = Floor::Plain;
    /// These three are from 0 to 1: how dark shadows are, how round things look, and how far the floor dims outwards.
    double shadow = 0;
    double bevel = 0;
    double vignette = 0;
    /// Things are tubes of light.
    bool glows = false;
    /// Things are flat, with a line of ink round them and a sharp shadow.
    bool isInked = false;
    /// The seconds that a ball's trail lasts.
    double trail = 0;
};

/// From 0 for black to 1 for white.
double lightnessOf(Rgba color);
Rgba lightened(Rgba color, double share);
/// The word of the palette that a person would call this colour by. All greys are `grey`.
std::string_view paletteWordFor(Rgba color, std::string_view grey);

}  // namespace carom::look
