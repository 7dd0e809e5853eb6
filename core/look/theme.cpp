#include "core/look/theme.h"

#include <charconv>

namespace carom::look {
namespace {

// In the order of Staging::Theme. Floor and backdrop are both dark or both light, so that one ink suits both.
constexpr std::array allThemes{
    Theme{.palette = {0x11151e, 0x252e40, 0x7f8da8, 0x3fd6cb, 0xf4f6fa, 0x0a0d14, 0xf2555a, 0xf7934c, 0xf9cf58,
                      0x4fcf8b, 0x4c9df5, 0xa97cf2, 0xa87850, 0xb4bfd0, 0xcdb583, 0x2f7fc4},
          .shadow = 0.5,
          .bevel = 0.6,
          .vignette = 0.3},
    Theme{.palette = {0x05030d, 0x150d33, 0x35c8ff, 0xff3fb4, 0xf6f2ff, 0x05030d, 0xff3864, 0xff8f2e, 0xffe93d,
                      0x2dfc9a, 0x3d8bff, 0xb45cff, 0xd9773a, 0x9fb0ff, 0x8f6a34, 0x1257c9},
          .floor = Theme::Floor::Grid,
          .bevel = 0.5,
          .vignette = 0.5,
          .glows = true,
          .trail = 0.2},
    Theme{.palette = {0x1b1210, 0x1b7a55, 0x7d4526, 0xe0b354, 0xfaf3e0, 0x120c0a, 0xc9302c, 0xe8772a, 0xf2bf2e,
                      0x35b06a, 0x2559b5, 0x6d3a96, 0x6e3a1f, 0xc4c0b6, 0xd8bd85, 0x23668f},
          .shadow = 0.6,
          .bevel = 0.8,
          .vignette = 0.42},
    Theme{.palette = {0x1f4229, 0x58a846, 0xe6d9b8, 0xffd447, 0xffffff, 0x10230f, 0xdc4636, 0xf08a33, 0xffd447,
                      0x2e7a3a, 0x3f8fe0, 0x9a62d0, 0xa9713f, 0xa5abab, 0xf0dca0, 0x3fa9dd},
          .floor = Theme::Floor::Stripes,
          .shadow = 0.5,
          .bevel = 0.65,
          .vignette = 0.12},
    Theme{.palette = {0xe6dfce, 0xfbf8ee, 0x8e9bb3, 0xf0694f, 0xffffff, 0x272b38, 0xee5d55, 0xf5a04f, 0xf7d560,
                      0x7cc48a, 0x62a3e0, 0xab8ad6, 0xd1a474, 0xc3c8d0, 0xf0dfae, 0xa3d3ee},
          .ball = "accent",
          .floor = Theme::Floor::Grid,
          .shadow = 0.2,
          .isInked = true},
    Theme{.palette = {0xffd0e2, 0xfff3ee, 0xf383b6, 0x27c4bd, 0xffffff, 0x5c2350, 0xff5277, 0xff9d57, 0xffd34f,
                      0x62d996, 0x5cb6ff, 0xb583f7, 0xb9774f, 0xc3b5e6, 0xffe0a3, 0x8adcf5},
          .ball = "dark",
          .floor = Theme::Floor::Dots,
          .shadow = 0.28,
          .bevel = 1,
          .vignette = 0.04},
};

}  // namespace

const Theme& Theme::of(Staging::Theme theme) {
    return allThemes.at(static_cast<std::size_t>(theme));
}

Rgba Theme::color(std::string_view paint) const {
    if (paint.starts_with('#')) {
        std::uint32_t digits = 0;
        std::from_chars(paint.data() + 1, paint.data() + paint.size(), digits, 16);
        return paint.size() > 7 ? Rgba::of(digits >> 8U).faded((digits & 255U) / 255.0) : Rgba::of(digits);
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(paletteWords, paint) - paletteWords.begin());
    return place < palette.size() ? Rgba::of(palette.at(place)) : Rgba{};
}

Rgba Theme::inkOn(Rgba ground) const {
    return color(lightnessOf(ground) > 0.64 ? "dark" : "light");
}

Rgba Theme::shaded(Rgba lit, double share) const {
    return lit.mixed(color("dark").faded(lit.a / 255.0), share);
}

double lightnessOf(Rgba color) {
    return (0.299 * color.r + 0.587 * color.g + 0.114 * color.b) / 255;
}

Rgba lightened(Rgba color, double share) {
    return color.mixed(white.faded(color.a / 255.0), share);
}

std::string_view paletteWordFor(Rgba color, std::string_view grey) {
    const double most = std::max({color.r, color.g, color.b});
    const double spread = most - std::min({color.r, color.g, color.b});
    if (spread < 0.25 * most || most < 40) {
        const std::string_view pale = lightnessOf(color) > 0.78 ? "light" : grey;
        return lightnessOf(color) < 0.33 ? "dark" : pale;
    }
    double hue = 240 + 60 * (color.r - color.g) / spread;
    if (most == color.r) {
        hue = std::fmod(360 + 60 * (color.g - color.b) / spread, 360);
    } else if (most == color.g) {
        hue = 120 + 60 * (color.b - color.r) / spread;
    }
    if (hue >= 15 && hue < 65 && most < 170) {
        return "wood";
    }
    using Band = std::pair<double, std::string_view>;
    constexpr std::array hues{Band{15, "red"},   Band{40, "orange"},  Band{68, "yellow"},   Band{172, "green"},
                              Band{255, "blue"}, Band{335, "purple"}, Band{infinity, "red"}};
    return std::ranges::upper_bound(hues, hue, {}, &Band::first)->second;
}

}  // namespace carom::look
