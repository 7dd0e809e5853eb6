#pragma once

#include <span>

#include "core/geometry/bvh.h"
#include "core/sim/collider.h"

namespace carom {

using ColliderIndex = std::uint32_t;
inline constexpr ColliderIndex noCollider = ~ColliderIndex{0};

/// A part of a wall that a ball touches.
struct Contact : Proximity {
    ColliderIndex collider = noCollider;
    /// Negative for an overlap.
    double gap = 0;
};

/// The ball that a search sweeps along a path.
struct Probe {
    double radius = 0;
    /// How deep it may cut any wall unnoticed.
    double slack = 0;
    /// The walls that it sets off along, which rounding must not make it hit at once.
    std::span<const Contact> beside{};
};

struct Hit {
    /// The path's parameter.
    double at = infinity;
    ColliderIndex collider = noCollider;
    /// Another collider is met at the same instant, give or take rounding.
    bool tied = false;
};

/// The still walls. Copies share the geometry, and each knows which walls it has lost.
class Level {
public:
    explicit Level(const Scene& scene);

    /// Colliders are in order of wall id, then piece.
    const Collider& operator[](ColliderIndex index) const { return geometry_->colliders[index]; }
    const std::vector<Collider>& colliders() const { return geometry_->colliders; }
    std::size_t sharedBytes() const { return colliders().capacity() * sizeof(Collider) + geometry_->tree.byteSize(); }

    void breakWall(Id wall);

    /// The earliest collider that a Parabola or Track meets up to the parameter `limit`.
    template <class Path>
    Hit firstHit(const Path& path, double limit, const Probe& probe) const;

    /// What a ball touches, or is `within` a gap of, in order of collider. `heading` settles which part counts at the
    /// border between a face and an end.
    std::vector<Contact> contacts(Vec2 center, double radius, Vec2 heading = {}, double within = 0) const;

    /// Those whose centre line the point is on.
    std::vector<const Collider*> piecesThrough(Vec2 point) const;

private:
    struct Geometry {
        std::vector<Collider> colliders;
        Bvh tree;
        /// How far a path may stray from the chord that stands in for it in the tree.
        double chordTolerance = 1;
    };

    bool isBroken(ColliderIndex index) const { return !broken_.empty() && broken_[index]; }
    double reachOf(ColliderIndex index, const Probe& probe) const;

    std::shared_ptr<const Geometry> geometry_;
    /// Empty until a wall breaks.
    std::vector<bool> broken_;
};

}  // namespace carom
