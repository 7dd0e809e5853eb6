#pragma once

#include <functional>

#include "core/geometry/outline.h"

namespace carom {

/// A part of the plane, painted and erased by filled outlines.
class PaintedRegion {
public:
    /// Is told the number of pieces that are about to be looked at, and may throw.
    using Meter = std::function<void(std::size_t)>;

    explicit PaintedRegion(Meter meter) : meter_(std::move(meter)) {}

    /// Lays one shape over the others. Its outlines count as closed.
    void paint(const std::vector<Outline>& outlines, bool isEvenOdd, bool erases = false);
    bool contains(Vec2 point) const;
    Box bounds() const { return bounds_; }

    /// Its borders, without the stretches of outlines that have paint on both sides.
    std::vector<Outline> borders() const;
    /// The stretches of the lines that lie within it.
    std::vector<Outline> clipLines(const std::vector<Outline>& lines) const;
    /// The borders of what it shares with a filled shape.
    std::vector<Outline> clipArea(const std::vector<Outline>& outlines, bool isEvenOdd) const;

private:
    struct Loop {
        Outline outline;
        Box box;
        int winding = 1;
    };
    struct Coat {
        std::vector<Loop> loops;
        bool isEvenOdd = false;
        bool erases = false;
    };
    struct Edge {
        Piece piece;
        Box box;
    };
    /// Is given a point on each side of a stretch.
    using Keeps = std::function<bool(Vec2, Vec2)>;

    std::vector<Edge> edgesNear(const Box& box) const;
    std::vector<Outline> keptParts(const Outline& outline, const std::vector<Edge>& cutters, const Keeps& keeps) const;

    Meter meter_;
    std::vector<Coat> coats_;
    std::vector<Edge> edges_;
    Box bounds_;
};

}  // namespace carom
