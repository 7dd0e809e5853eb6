#pragma once

#include <span>

#include "core/look/coat.h"

/// The strokes that all kinds of thing are made of.
namespace carom::look {

using Marks = std::vector<Mark>;

/// Light comes from the top left, and shadows fall this way.
inline constexpr Vec2 shadowWay{0.55, 0.85};

void append(Marks& marks, Marks more);
/// Each by itself, so that they show through each other.
void fadeAll(Marks& marks, double share);

Path discPath(Vec2 center, double radius);
Path linePath(std::span<const Vec2> points);
/// As if the outline were closed.
Path areaPath(Outline outline);
Path shifted(Path path, Vec2 offset);
/// Adds an arrowhead that points along the unit vector `way`.
void addChevron(Path& path, Vec2 center, Vec2 way, double size);

Brush linearBrush(Rgba from, Rgba to, Vec2 start, Vec2 end);
Brush radialBrush(Rgba inner, Rgba outer, Vec2 center, double radius);

Shape filled(Path path, const Brush& brush);
Shape stroked(Path path, Rgba color, double width);
Shape disc(Vec2 center, double radius, Rgba color);

/// A blur round a line of this width, which fades to nothing `reach` beyond it.
void addHalo(Marks& marks, const Path& path, Rgba color, double width, double reach);
/// A ball or a dome, in the theme's finish.
void addSphere(Marks& marks, const Studio& studio, const Circle& circle, Rgba color);
/// The coat's picture and text, fitted into an outline that is `margin` wider all round. The text keeps its braces.
void addFace(Marks& marks, const Studio& studio, const Coat& coat, const Outline& outline, double margin = 0);

/// Where a grid of this step, with each other row set off by half, lies at least `margin` inside the outline.
std::vector<Vec2> spotsWithin(const Outline& outline, double step, double margin);
/// From 0 to 1, and always the same for the same two numbers.
double chance(Id seed, int draw);

}  // namespace carom::look
