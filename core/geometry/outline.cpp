#include "core/geometry/outline.h"

#include <algorithm>

namespace carom {
namespace {

int chordCount(const Piece& piece, double tolerance) {
    constexpr double mostChords = 4096;
    if (!piece.isArc()) {
        return 1;
    }
    // A chord under an arc of length s sags by less than s² / 8r.
    const double needed = std::ceil(piece.length() / std::sqrt(8 * piece.radius() * tolerance));
    return static_cast<int>(std::clamp(needed, 1.0, mostChords));
}

}  // namespace

Outline Outline::rectangle(const Box& box) {
    return {.nodes = {{box.low}, {{box.high.x, box.low.y}}, {box.high}, {{box.low.x, box.high.y}}}, .closed = true};
}

std::size_t Outline::pieceCount() const {
    if (circle) {
        return 2;
    }
    return closed || nodes.size() < 2 ? nodes.size() : nodes.size() - 1;
}

Piece Outline::piece(std::size_t index) const {
    if (circle) {
        const Vec2 spoke{index == 0 ? circle->radius : -circle->radius, 0};
        return {circle->center - spoke, circle->center + spoke, 1};
    }
    return {nodes[index].point, nodes[index + 1 == nodes.size() ? 0 : index + 1].point, nodes[index].bulge};
}

Box Outline::bounds() const {
    if (circle) {
        return Box::around(circle->center, circle->radius);
    }
    Box box;
    for (std::size_t i = 0; i < pieceCount(); ++i) {
        box = box.with(piece(i).bounds());
    }
    return box;
}

bool Outline::encloses(Vec2 point) const {
    if (circle) {
        return distance(point, circle->center) < circle->radius;
    }
    bool inside = false;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        inside = inside != piece(i).crossesRayFrom(point);
    }
    return inside;
}

Vec2 Outline::centroid() const {
    if (circle) {
        return circle->center;
    }
    const Box box = bounds();
    const std::vector<Vec2> points = flattened(*this, 1e-6 * box.longerSide());
    double area = 0;
    Vec2 moment;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i] - box.center();
        const Vec2 to = points[(i + 1) % points.size()] - box.center();
        area += cross(from, to);
        moment += cross(from, to) * (from + to);
    }
    // The halves of a figure of eight may cancel.
    return area != 0 ? box.nearestTo(box.center() + moment / (3 * area)) : box.center();
}

void Outline::translate(Vec2 offset) {
    if (circle) {
        circle->center += offset;
    }
    for (Node& node : nodes) {
        node.point += offset;
    }
}

std::vector<Vec2> flattened(const Outline& outline, double tolerance) {
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < outline.pieceCount(); ++index) {
        const Piece piece = outline.piece(index);
        if (index == 0) {
            points.push_back(piece.from);
        }
        const int chords = chordCount(piece, tolerance);
        for (int chord = 1; chord < chords; ++chord) {
            points.push_back(piece.pointAt(static_cast<double>(chord) / chords));
        }
        points.push_back(piece.to);
    }
    return points;
}

}  // namespace carom
