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
    };

    explicit Surveyor(const Outline& outline);

    /// The nearest point of each piece, and of each arc's ends, up to a distance.
    std::vector<Foot> feetWithin(Vec2 point, double reach) const;
    /// How many times a closed outline goes round the point; 0 for an open one.
    int winding(Vec2 point) const;

private:
    struct Side {
        Point from;
        Point to;
        Point center;
        long double sweep = 0;
    };

    std::vector<Side> sides_;
    bool closed_;
};

}  // namespace carom::test
