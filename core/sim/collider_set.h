#pragma once

#include "core/geometry/path_tree.h"
#include "core/sim/collider.h"
#include "core/sim/tolerances.h"

namespace carom {

/// Pieces that keep their places to each other, with the tree that finds them.
struct ColliderSet {
    explicit ColliderSet(std::vector<Collider> pieces = {});

    /// Calls visit(index, part, gap) for each part that holds a ball and is at most `within` from touching it.
    /// `heading` settles which part counts at the border between a face and an end.
    template <class Visit>
    void forEachContact(Vec2 center, double radius, Vec2 heading, double within, Visit visit) const {
        const double unit = colliders.empty() ? 1 : colliders.front().unit;
        tree.bvh().query(Box::around(center, radius + within + 2 * tolerance::skin * unit), [&](std::uint32_t index) {
            const Collider& collider = colliders[index];
            const auto keepIfTouching = [&](const Proximity& part) {
                const double gap = part.distance - collider.reach(radius);
                if (gap <= within + tolerance::touch * unit && collider.holds(center, part, gap)) {
                    visit(index, part, gap);
                }
            };
            keepIfTouching(collider.nearest(center, heading));
            // A ball can lie in the mouth of an arc, on both its ends.
            if (collider.face.curvature > 0 && !collider.faces(center, 2 * tolerance::rounding * unit * heading)) {
                const bool fromIsNearest = lengthSquared(center - collider.from) <= lengthSquared(center - collider.to);
                keepIfTouching(Collider::toEnd(fromIsNearest ? collider.to : collider.from, center));
            }
        });
    }

    std::size_t byteSize() const { return colliders.capacity() * sizeof(Collider) + tree.bvh().byteSize(); }

    std::vector<Collider> colliders;
    PathTree tree;
};

}  // namespace carom
