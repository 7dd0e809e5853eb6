#pragma once

#include <QRectF>

#include "core/geometry/box.h"

namespace carom {

/// The least 1, 2 or 5 times a power of ten that is at least `least`.
inline double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

/// Maps between the scene and the viewport's pixels, in doubles.
struct Camera {
    /// Shows the whole range of coordinates in a small window.
    static constexpr double leastZoom = 1e-4;
    static constexpr double greatestZoom = 1e4;

    double zoom = 1;
    /// Where the scene's origin lies in the viewport.
    Vec2 offset;
    QSize size;

    QPointF toPixel(Vec2 point) const { return {point.x * zoom + offset.x, point.y * zoom + offset.y}; }
    QRectF toPixels(const Box& box) const { return {toPixel(box.low), toPixel(box.high)}; }
    Vec2 toScene(QPointF pixel) const { return (Vec2{pixel.x(), pixel.y()} - offset) / zoom; }
    Box toScene(const QRectF& pixels) const { return {toScene(pixels.topLeft()), toScene(pixels.bottomRight())}; }
    Box visible() const { return toScene(QRectF({}, size)); }

    /// The side of a grid cell in scene units: 1, 2 or 5 times a power of ten.
    double gridStep() const {
        constexpr double smallestCellPixels = 9;
        return roundStep(smallestCellPixels / zoom);
    }
};

}  // namespace carom
