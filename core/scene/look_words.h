#pragma once

#include <array>
#include <string_view>

/// The words that a Look may hold in place of a colour or a file.
namespace carom {

/// For no paint and no sound, where an empty text leaves the choice to the material or the theme.
inline constexpr std::string_view noneWord = "none";

/// Each theme gives each of these a colour, so a level that is painted with them follows its theme.
inline constexpr auto paletteWords =
    std::to_array<std::string_view>({"backdrop", "floor", "wall", "accent", "light", "dark", "red", "orange", "yellow",
                                     "green", "blue", "purple", "wood", "metal", "sand", "water"});

/// The sounds that Carom synthesises.
inline constexpr auto soundWords =
    std::to_array<std::string_view>({"tick", "clack", "knock", "thud", "ping", "bumper", "crack", "flip", "launch",
                                     "putt", "sink", "splash", "whoosh", "drain", "chime", "bonus", "win", "lose"});

/// A file's name has an ending, and a word has none.
constexpr bool namesSoundFile(std::string_view sound) {
    return sound.find('.') != std::string_view::npos;
}

}  // namespace carom
