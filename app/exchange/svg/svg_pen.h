#pragma once

#include <string_view>

#include "app/exchange/svg/svg_budget.h"
#include "core/geometry/arc_fitting.h"

namespace carom::svg {

/// Takes strokes in an element's own coordinates, and makes outlines of lines and arcs in the scene's.
class Pen {
public:
    Pen(const Affine& toScene, Budget& budget) : toScene_(toScene), budget_(budget) {}

    Vec2 position() const { return position_; }
    void moveTo(Vec2 point);
    void lineTo(Vec2 point);
    void cubicTo(Vec2 firstControl, Vec2 secondControl, Vec2 end);
    /// As the path command A.
    void arcTo(Vec2 radii, double degrees, bool isLarge, bool isClockwise, Vec2 end);
    void close();
    void ellipse(Vec2 center, Vec2 radii);

    /// One outline for each subpath: a lone node where it has no length. Curves far out of range stay so, but are not
    /// fitted.
    std::vector<Outline> finish();

private:
    void append(const Node& from, Vec2 to);
    void appendCurve(const Curve& curve, const Box& hull, Vec2 end);
    void endSubpath();

    Affine toScene_;
    Budget& budget_;
    Vec2 position_;
    Vec2 start_;
    Outline subpath_;
    std::vector<Outline> outlines_;
    std::size_t points_ = 0;
};

/// Draws the `d` of a path up to its first error. Returns whether there was none.
bool drawPathData(std::string_view data, Pen& pen);

/// Throws Refusal for more points than a scene holds.
void checkPointCount(std::size_t points);

}  // namespace carom::svg
