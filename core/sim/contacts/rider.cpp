#include "core/sim/contacts/rider.h"

#include "core/sim/impacts.h"

namespace carom {
namespace {

/// A wall turns by at most this many radians in a step, which is also the share of its speed that a ball may be off by
/// as it leaves over the wall's end.
constexpr double rideTurn = 0.004;
/// In a step, gravity bends a path by at most this share of the wall's size.
constexpr double rideFallShare = 1e-3;

/// How far off the wall a ball may be that rides it, or that has ridden it in a pile.
double hoverOf(const WallContact& wall, const Body& body, Vec2 velocity) {
    const double step = stepAlong(wall, velocity, body.gravity, 2.5 * rideTurn);
    return liftOf(wall, velocity, step) * step;
}

/// No faster than from a fall through its hover, or along a seam, a ball has only come to lie on a wall.
bool isImpact(const WallSet& wallSet, const WallContact& wall, const Body& body, Vec2 velocity, bool onWall) {
    const Vec2 relative = velocity - wall.velocity;
    const double speed = length(relative);
    WallContact seen = wall;
    seen.curvature = onWall && wall.curvature < infinity ? std::max(wall.curvature, 0.0) : 0;
    // It falls by gravity, by its own resistance, and by the wall's turning or curving into it.
    const double fall = length(body.gravity) + body.resistance + seen.curvature * square(speed) +
                        std::abs(wall.spin) * (2 * speed + length(wall.velocity));
    const double height = 4 * tolerance::touch * wallSet.unit() + hoverOf(seen, body, velocity);
    const double gentle = std::sqrt(2 * height * fall) + (onWall ? tolerance::seamAngle : tolerance::force) * speed +
                          tolerance::parallel * length(velocity);
    return -dot(relative, wall.normal) > gentle;
}

}  // namespace

void Rider::meet(WorldState& world, BallIndex ball, ColliderIndex collider) {
    const Kinematics state = world.stateOf(ball);
    if (!hit(world, ball, state,
             world.wallSet.contactWith(collider, state.position, world.bodies[ball].radius, world.time))) {
        ride(world, ball, state, false);
    }
}

void Rider::finishStep(WorldState& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    const Kinematics state = body.flight.after(body.flight.duration);
    bool onMover = std::get<Carrying>(body.flight.detail).onMover;
    if (body.flight.target != noCollider) {
        const WallContact wall = world.wallSet.contactWith(body.flight.target, state.position, body.radius, world.time);
        if (hit(world, ball, state, wall)) {
            return;
        }
        onMover = onMover || wall.mover != noMover;
    }
    if (onMover) {
        ride(world, ball, state, body.flight.target != noCollider);
    } else {
        world.release(ball, state, true);
    }
}

/// Returns false where it is no impact.
bool Rider::hit(WorldState& world, BallIndex ball, const Kinematics& state, const WallContact& wall) {
    Body& body = world.bodies[ball];
    const bool onWall = body.flight.kind != Flight::Kind::Free;
    if (!isImpact(world.wallSet, wall, body, state.velocity, onWall)) {
        return false;
    }
    const Rebound out = bounce(world.around(body), body, wall, state, world.time, true, world.impacts);
    world.countImpacts();
    if (out.settles) {
        ride(world, ball, {state.position, out.velocity}, true);
    } else {
        world.release(ball, {state.position, out.velocity}, onWall);
    }
    return true;
}

/// Finds the walls that carry the ball, and returns the step that suits them.
double Rider::findWalls(const WorldState& world, const Body& body, const Kinematics& state, bool hasSettled) {
    const WallSet& wallSet = world.wallSet;
    std::vector<WallContact>& walls = work_.walls;
    walls.clear();
    const double window = tolerance::tick / 16;
    wallSet.addContacts(state.position, body.probe(), world.time, window * length(state.velocity), window, walls);
    const double instant = 4 * (std::nextafter(world.time, infinity) - world.time);
    std::erase_if(walls, [&](const WallContact& wall) {
        const double touch = tolerance::touch * wallSet.unit() + instant * distance(state.velocity, wall.velocity);
        // The shape cast finds the instant of an impact.
        return wall.gap > touch + hoverOf(wall, body, state.velocity) ||
               (!hasSettled && wall.gap > touch && isImpact(wallSet, wall, body, state.velocity, true));
    });
    dropHidden(wallSet, walls);
    double duration = tolerance::tick;
    for (const WallContact& wall : walls) {
        duration = std::min(duration, stepAlong(wall, state.velocity, body.gravity, rideTurn));
        if (wall.mover != noMover) {
            const double size =
                std::max(wallSet.movers()[wall.mover].pieces().tree.bvh().bounds().longerSide(), body.radius);
            duration =
                std::min(duration, std::max(std::sqrt(rideFallShare * size / length(body.gravity)), duration / 256));
        }
    }
    return duration;
}

void Rider::ride(WorldState& world, BallIndex ball, Kinematics state, bool hasSettled) {
    const WallSet& wallSet = world.wallSet;
    Body& body = world.bodies[ball];
    double duration = findWalls(world, body, state, hasSettled);
    const std::vector<WallContact>& walls = work_.walls;
    const Vec2 velocity = withoutClosing(wallSet, state.velocity, walls);
    Course course;
    if (!hasRoomFor(wallSet, velocity, duration, walls)) {
        course = planCourse(wallSet, body.probe(), world.time, state.position, velocity, duration, walls);
        duration = course.duration > 0 ? course.duration : duration;
    }
    // The clock must show the whole step, or the walls would fall behind the ball.
    duration = timeAfter(world.time, duration) - world.time;
    if (course.crusher == noMover) {
        work_.island.clear();
        work_.island.add({ball, &body, state.position, velocity}, walls);
        work_.step.run(wallSet, work_.island, world.time, duration, world.scene->world.maxSpeed);
        course = work_.step.results()[0].course;
    }
    course.crusher = world.crusherOf(ball, state.position, course, walls);
    if (course.crusher == noMover) {
        const ContactStep::Result& result = work_.step.results()[0];
        world.follow(ball, state.position, course, {velocity, result.velocity, duration, result.onMover});
        return;
    }
    const Vec2 normal = std::ranges::find(walls, course.crusher, &WallContact::mover)->normal;
    const Contact& behind =
        *std::ranges::min_element(walls, {}, [&](const Contact& c) { return dot(c.normal, normal); });
    const double bounce = combine(body.coefficients, wallSet[behind.collider].coefficients).bounce;
    state.velocity = velocityAfterCrush(body, state.velocity, -behind.normal, bounce);
    world.crush(ball, course.crusher, state.position);
    world.release(ball, state, true);
}

}  // namespace carom
