#include "core/sim/collider_set.h"

namespace carom {

ColliderSet::ColliderSet(std::vector<Collider> pieces) : colliders(std::move(pieces)) {
    joinOneWayPieces(colliders);
    std::vector<Box> boxes;
    boxes.reserve(colliders.size());
    std::vector<double> radii;
    radii.reserve(colliders.size());
    for (const Collider& collider : colliders) {
        boxes.push_back(collider.bounds.widened(collider.halfThickness));
        const Vec2 size = collider.bounds.size();
        radii.push_back((collider.shape == Collider::Shape::Ring ? size.x : length(size)) / 2 + collider.halfThickness);
    }
    tree = PathTree(std::move(boxes), radii);
}

}  // namespace carom
