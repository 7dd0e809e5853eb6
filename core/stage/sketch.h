#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/look/scenery.h"

namespace carom::stage {

/// The colours of the cards and the score, from a level's theme.
struct Palette {
    static Palette of(const look::Scenery& scenery);

    look::Rgba panel{};
    /// These three can be read on the panel.
    look::Rgba ink{};
    look::Rgba faint{};
    look::Rgba accent{};
    look::Rgba onAccent{};
    /// For what lies on the level, whatever its colour there: one on top of the other.
    look::Rgba light{};
    look::Rgba dark{};
};

struct Type {
    double size = 16;
    look::Rgba color{};
    bool isBold = false;
    Look::Align align = Look::Align::Center;
};

/// A guess, since only a painter knows its font. It shrinks a line that turns out wider than its place.
double widthOf(std::string_view text, const Type& type);
/// Breaks at spaces where it can, and at the text's own line ends. What needs more than `mostLines` ends in "…".
std::vector<std::string> wrapped(std::string_view text, const Type& type, double width, std::size_t mostLines);

inline Box boxAt(Vec2 corner, Vec2 size) {
    return {corner, corner + size};
}

/// Gathers marks.
struct Sketch {
    void panel(const Box& box, double radius, look::Rgba fill, look::Rgba stroke = {}, double width = 1);
    void disc(Vec2 center, double radius, look::Rgba fill, look::Rgba stroke = {}, double width = 1);
    void line(std::span<const Vec2> points, look::Rgba color, double width);
    void line(Vec2 from, Vec2 to, look::Rgba color, double width);
    void polygon(std::span<const Vec2> points, look::Rgba fill);
    void words(std::string text, Vec2 at, const Type& type, double width);
    void addTo(look::DisplayList& list, const Affine& placement = {}, double opacity = 1);

    std::vector<look::Mark> marks{};
};

}  // namespace carom::stage
