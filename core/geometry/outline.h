#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/geometry/piece.h"

namespace carom {

struct Node {
    Vec2 point;
    /// Of the piece from this node to the next.
    double bulge = 0;

    friend bool operator==(const Node&, const Node&) = default;
};

struct Circle {
    Vec2 center;
    double radius = 0;

    friend bool operator==(const Circle&, const Circle&) = default;
};

/// The centre line of a wall or the border of a zone: a chain of nodes, or a circle in their place.
struct Outline {
    std::vector<Node> nodes{};
    bool closed = false;
    std::optional<Circle> circle{};

    static Outline rectangle(const Box& box);
    static Outline ring(Vec2 center, double radius) { return {.circle = Circle{center, radius}}; }

    /// A circle counts as two half circles, and a lone node as one piece without length.
    std::size_t pieceCount() const;
    Piece piece(std::size_t index) const;
    Box bounds() const;
    /// By the even-odd rule, as if the outline were closed.
    bool encloses(Vec2 point) const;
    /// Of its area, as if it were closed. Exact for a circle and a polygon, and else to a millionth of its size.
    Vec2 centroid() const;
    void translate(Vec2 offset);

    friend bool operator==(const Outline&, const Outline&) = default;
};

/// Points along the outline whose chords stay within `tolerance` of it, with at most 4,096 chords to an arc. A closed
/// outline ends on its first point.
std::vector<Vec2> flattened(const Outline& outline, double tolerance);

}  // namespace carom
