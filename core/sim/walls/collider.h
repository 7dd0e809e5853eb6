#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/geometry/affine.h"
#include "core/geometry/path_tree.h"
#include "core/geometry/paths.h"
#include "core/scene/scene.h"
#include "core/sim/tolerances.h"

namespace carom {

/// How a point lies to one part of a collider's centre line.
struct Proximity {
    double distance = 0;
    /// Towards the point. The left normal for a point on the line.
    Vec2 normal{};
    /// Of the curve that keeps this distance: positive on the inside of an arc, negative round an end or a dome.
    double curvature = 0;
};

/// One piece of wall, prepared for the simulation: a face between two round ends.
struct Collider {
    enum class Shape : std::uint8_t { Segment, MinorArc, MajorArc, Ring, Dot };

    Shape shape = Shape::Dot;
    bool oneWay = false;
    /// It breaks, or may be switched.
    bool mayGo = false;
    /// The level's, which scales the tolerances.
    float unit = 1;
    /// The face is the zero contour. Its normal is the left one for a segment, else the one away from the centre.
    Contours face{};
    Vec2 from{};
    Vec2 to{};
    /// Unit tangents at the ends, each pointing into the piece.
    Vec2 intoFrom{};
    Vec2 intoTo{};
    Box bounds{};
    double halfThickness = 0;
    Coefficients coefficients{};
    Id wall = 0;
    std::uint32_t piece = 0;
    Decks decks{};
    /// Where another one-way piece joins `from` or `to`, the degrees of the direction in which it leaves.
    std::array<std::optional<float>, 2> joints{};

    static Collider of(const Piece& piece, float unit = 1);
    static Collider of(const Circle& circle, float unit = 1);

    /// The same piece, turned and shifted.
    Collider placed(const Affine& placement) const;

    bool hasEnds() const { return shape != Shape::Ring; }
    /// How far from the centre line a ball's centre stays.
    double reach(double ballRadius) const;
    /// Whether the face, not an end, is nearest to point + step. A positive margin lengthens the face.
    bool faces(Vec2 point, Vec2 step = {}, double margin = 0) const;
    /// The face's contour value at a signed distance from it.
    double levelAt(double distance) const { return distance * (1 + 0.5 * face.curvature * distance); }

    Proximity toFace(Vec2 point) const;
    static Proximity toEnd(Vec2 end, Vec2 point);
    /// To the nearest part. At the border between two parts, to the one that `heading` leads onto.
    Proximity nearest(Vec2 point, Vec2 heading = {}) const;
    /// To an arc's ends and its middle, which all touch a ball that fits it exactly.
    std::array<Proximity, 3> toCupSides(Vec2 point) const;
    /// The sign of the face's contour value on the side of the left normal. For a ring that is the outside.
    double leftSide() const { return dot(face.normal, leftNormal(intoFrom)) < 0 ? -1 : 1; }
    Vec2 leftNormalAt(Vec2 point) const;
    /// False where a one-way wall lets a ball through: it is on the wrong side, or part of the way through.
    bool holds(Vec2 center, const Proximity& part, double gap) const;
    /// Whether the end of a one-way piece holds a ball that touches it from this direction.
    bool endHolds(bool isFrom, Vec2 normal) const;

    friend bool operator==(const Collider&, const Collider&) = default;
};

void appendColliders(const Scene& scene, const Wall& wall, float unit, std::vector<Collider>& colliders);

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
