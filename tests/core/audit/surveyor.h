#pragma once

#include <complex>

#include "core/scene/objects.h"

namespace carom::test {

/// Measures a wall with angles and long doubles, sharing no code with the engine.
class Surveyor {
public:
    using Point = std::complex<long double>;

    struct Foot {
        long double distance = 0;
        /// From the wall to the point.
        Point normal;
        /// The point lies before the wall's left face, or the left of a joint. Beyond a free end it does not.
        bool onLeft = false;
    };

    explicit Surveyor(const Outline& outline);

    /// The nearest point of each piece, and of each arc's ends, up to a distance.
    std::vector<Foot> feetWithin(Point at, double reach) const;
    /// How many times a closed outline goes round the point; 0 for an open one.
    int winding(Point at) const;
    /// How often a straight line crosses the wall from its left, less how often from its right.
    int crossings(Point from, Point to) const;
    /// Whether it runs once round the point, against the angles and never turning back. It then cannot cross itself.
    bool circlesBackwards(Point center) const;
    /// No more than the longer side of a box round it.
    double extent() const;

    static Point pointOf(Vec2 point) { return {point.x, point.y}; }

private:
    struct Side {
        Point from;
        Point to;
        Point center;
        long double sweep = 0;

        /// The unit left normal at one of its points.
        Point leftAt(Point at) const;
    };

    long double angleSeenFrom(Point at) const;
    bool isLeftOfEnd(std::size_t side, bool last, Point at) const;
    bool boxMeets(Point from, Point to, long double reach) const;

    std::vector<Side> sides_;
    bool closed_;
    /// The corners of a box that holds it.
    Point low_;
    Point high_;
};

}  // namespace carom::test
