#pragma once

#include "core/sim/flight/flight.h"

/// The walls' last word on a ball that moves in steps, whether in a pile or alone on a moving wall.
namespace carom {

/// The points or velocities with dot(normal, it) >= least.
struct HalfPlane {
    Vec2 normal;
    double least = 0;
    /// What it lets pass for rounding.
    double give = 0;

    double depthOf(Vec2 point) const { return least - dot(normal, point); }
};

/// Calls visit(point) for each place on the borders of some half-planes that may be the nearest to `wanted` within them
/// all: its foot on each border, and the corner of each two.
template <class Thing, class PlaneOf, class Visit>
void forEachFootAndCorner(Vec2 wanted, std::span<const Thing> things, PlaneOf planeOf, Visit visit) {
    for (std::size_t i = 0; i < things.size(); ++i) {
        const HalfPlane one = planeOf(things[i]);
        const Vec2 foot = wanted + one.depthOf(wanted) * one.normal;
        visit(foot);
        for (std::size_t j = 0; j < i; ++j) {
            const HalfPlane other = planeOf(things[j]);
            if (const double slope = dot(other.normal, leftNormal(one.normal)); std::abs(slope) > tolerance::parallel) {
                visit(foot + other.depthOf(foot) / slope * leftNormal(one.normal));
            }
        }
    }
}

/// The straight way that a ball takes through a step.
struct Course {
    Vec2 velocity{};
    /// Shorter than the step where a wall is in the way.
    double duration = 0;
    /// The wall that it ends on, if any.
    ColliderIndex target = noCollider;
    /// The wall that leaves the ball no room, if any. The rest then means nothing.
    MoverIndex crusher = noMover;
};

/// The speed away from a wall with which a straight course of `duration` stays clear of it, however it curves or turns.
double liftOf(const WallContact& wall, Vec2 velocity, double duration);

/// The longest step that follows this wall accurately, for turns of at most `turn` radians.
double stepAlong(const WallContact& wall, Vec2 velocity, Vec2 gravity, double turn);

/// Drops, from `first` on, the parts that lie behind the tangent of a nearer one, such as the end of a floor's next
/// tile.
void dropHidden(const WallSet& wallSet, std::vector<WallContact>& walls, std::size_t first = 0);

/// The nearest velocity that closes on none of the walls that the ball touches, or else `velocity`.
Vec2 withoutClosing(const WallSet& wallSet, Vec2 velocity, std::span<const WallContact> walls);

/// Whether the walls leave room for a course of this duration, lift included.
bool hasRoomFor(const WallSet& wallSet, Vec2 wanted, double duration, std::span<const WallContact> walls);

/// Which of the moving walls that leave a ball no room has to pass over it.
MoverIndex wallToGiveWay(const WallSet& wallSet, double time, Vec2 position, double duration,
                         std::span<const WallContact> walls);

/// The course nearest to `wanted` that `walls` allow. It is cast against all walls, still and moving, so no error of a
/// solver takes a ball through one.
Course planCourse(const WallSet& wallSet, const Probe& ball, double time, Vec2 position, Vec2 wanted, double duration,
                  std::span<const WallContact> walls);

}  // namespace carom
