#pragma once

#include "app/exchange/svg/svg_document.h"

namespace carom::svg {

struct Paint {
    enum class Kind { None, Color, CurrentColor };

    Kind kind = Kind::None;
    /// "#rrggbb"
    std::string color{};
};

/// The inherited properties that say whether a shape shows, and in which colour.
struct Style {
    Paint fill{Paint::Kind::Color, "#000000"};
    Paint stroke{};
    Paint color{Paint::Kind::Color, "#000000"};
    double fillOpacity = 1;
    double strokeOpacity = 1;
    double strokeWidth = 1;
    double fontSize = 16;
    bool isVisible = true;
    bool hasMarkers = false;

    /// The style of `element`, whose parent has this one.
    Style inheritedBy(const Element& element) const;
    /// Each is empty where nothing is painted.
    std::string fillColor() const;
    std::string strokeColor() const;
};

/// By `display` or `opacity`, which nothing within the element can undo.
bool isHiddenWithContents(const Element& element);

}  // namespace carom::svg
