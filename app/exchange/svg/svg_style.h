#pragma once

#include "app/exchange/svg/svg_document.h"

namespace carom::svg {

struct Paint {
    enum class Kind { None, Color, CurrentColor };

    Kind kind = Kind::None;
    /// "#rrggbb"
    std::string color{};
    /// False where `color` stands for a gradient or a pattern.
    bool isEven = true;
};

/// The inherited properties that say what shows of a shape, and in which colour.
struct Style {
    Paint fill{Paint::Kind::Color, "#000000"};
    Paint stroke{};
    Paint color{Paint::Kind::Color, "#000000"};
    double fillOpacity = 1;
    double strokeOpacity = 1;
    double strokeWidth = 1;
    /// Lengths of dashes and gaps in turn. Empty for a solid stroke.
    std::vector<double> dashes{};
    double dashOffset = 0;
    std::string lineCap{};
    bool fillsEvenOdd = false;
    bool clipsEvenOdd = false;
    Measures measures{};
    bool isVisible = true;
    bool hasMarkers = false;

    /// The style of `element`, whose parent has this one.
    Style inheritedBy(const Element& element) const;
    /// Each is empty where nothing is painted.
    std::string fillColor() const;
    std::string strokeColor() const;
};

/// By `display` or `opacity`, which nothing within the element can undo. A clip path takes no notice of the second.
bool isHiddenWithContents(const Element& element, bool opacityCounts = true);

}  // namespace carom::svg
