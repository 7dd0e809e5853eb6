#include "core/geometry/outline.h"

namespace carom {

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

void Outline::translate(Vec2 offset) {
    if (circle) {
        circle->center += offset;
    }
    for (Node& node : nodes) {
        node.point += offset;
    }
}

}  // namespace carom
