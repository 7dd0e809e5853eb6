#pragma once

#include <memory>

#include "app/exchange/painted_region.h"
#include "app/exchange/svg/svg_style.h"

namespace carom::svg {

/// What is left to see of an element: the part that all its clip paths, masks and viewports share.
class Clips {
public:
    /// Adds the element's `clip-path` and `mask`. One that cannot be followed is listed.
    void addOwn(const Element& element, const Affine& toScene, const Measures& measures);
    /// Adds the viewport of an inner `svg` or a `symbol`, unless it lets its content overflow.
    void addViewport(const Element& element, const Affine& toScene, const Box& viewport);

    std::vector<Outline> clipLines(std::vector<Outline> lines) const;
    std::vector<Outline> clipArea(std::vector<Outline> outlines, bool isEvenOdd) const;

private:
    std::vector<std::shared_ptr<const PaintedRegion>> regions_;
};

}  // namespace carom::svg
