#pragma once

#include "core/look/theme.h"
#include "core/scene/sensor_roles.h"

namespace carom::look {

/// An object's look, with what it leaves open taken from its material's.
Look inheritedLook(const Scene& scene, const Look& own, const Surface& surface);

/// A look with its paints looked up.
struct Coat {
    Look look{};
    Rgba fill{};
    Rgba outline{};
    Rgba glow{};

    double opacity() const { return look.hidden ? 0 : look.opacity.value_or(1); }
};

/// What all of a level's things are drawn with.
struct Studio {
    /// The fill is the object's, else that of its material's look, else the palette's nearest to the material's colour,
    /// else `usual`. A grey material leaves it `grey`.
    Coat coatOf(const Look& own, const Surface& surface, std::string_view usual, std::string_view grey = "wall") const;
    Rgba color(std::string_view paint) const { return theme.color(paint); }

    const Scene& scene;
    Theme theme{};
    /// The width of a fine line, which suits the level's size and its balls'.
    double unit = 1;
    SensorRoles sensors{scene};
};

}  // namespace carom::look
