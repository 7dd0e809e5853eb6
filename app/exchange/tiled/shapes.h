#pragma once

#include <array>

#include "app/exchange/tiled/map_model.h"
#include "core/geometry/affine.h"
#include "core/text/message.h"

/// Between Tiled's shapes and outlines.
namespace carom::tiled {

/// The child element or key that marks a shape. A rectangle has none.
inline constexpr std::array<std::pair<Shape, const char*>, 6> shapeNames{{{Shape::Ellipse, "ellipse"},
                                                                          {Shape::Capsule, "capsule"},
                                                                          {Shape::Polygon, "polygon"},
                                                                          {Shape::Polyline, "polyline"},
                                                                          {Shape::Point, "point"},
                                                                          {Shape::Text, "text"}}};

constexpr bool isLine(Shape shape) {
    return shape == Shape::Polygon || shape == Shape::Polyline;
}

/// Null where the figure makes a wall by itself.
Message whyNoOutline(const Figure& figure);
/// From a figure's own coordinates to those of its layer or tile.
Affine placementOf(const Figure& figure);
/// For a figure that has one, seen through `outer`. Nothing where it lies far beyond the limits of a scene.
std::optional<Outline> outlineOf(const Figure& figure, const Affine& outer);

/// Null where the tileset says nothing about the tile.
const Tile* tileOf(const Cell& cell);
/// The size of a tile's image, or `otherwise` where that is not known.
Vec2 imageSizeOf(const Cell& cell, Vec2 otherwise);
/// From the pixels of a tile's image to a box of `size` whose top left corner is the origin.
Affine tileInBox(const Cell& cell, Vec2 imageSize, Vec2 size);

/// The nearest that Tiled has, with arcs as short segments. It stops soon after `mostPoints`.
Figure figureOf(const Outline& outline, std::size_t mostPoints = SIZE_MAX);

}  // namespace carom::tiled
