#pragma once

#include "app/exchange/svg/svg_document.h"
#include "core/geometry/outline.h"

namespace carom::svg {

bool isShape(const Element& element);

/// Nothing where it is absent or `auto`. One that is not understood is listed too.
std::optional<double> lengthOf(const Element& element, const char* name, double whole, const Measures& measures);
/// Two lengths along the axes, each 0 where absent.
Vec2 pointOf(const Element& element, const char* x, const char* y, const Measures& measures);

/// One outline for each subpath of a shape.
std::vector<Outline> outlinesOf(const Element& shape, const Affine& toScene, const Measures& measures);

/// The element's `transform`, `translate`, `rotate` and `scale`, about its `transform-origin`.
Affine ownTransform(const Element& element, const Measures& measures);

}  // namespace carom::svg
