#include "core/sim/coast.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

void addResistance(Flight& flight, double resistance) {
    Parabola& path = flight.path;
    const Vec2 gravity = path.acceleration;
    const double speed = length(path.velocity);
    const Vec2 heading = normalized(speed > 0 ? path.velocity : gravity);
    const double sideways = std::abs(cross(gravity, heading));
    path.acceleration = gravity - resistance * heading;
    if (speed == 0 || sideways <= tolerance::force * length(gravity)) {
        const double braking = -dot(path.acceleration, heading);
        flight.stops = braking > 0;
        flight.duration = flight.stops ? speed / braking : infinity;
        return;
    }
    flight.duration = speed * std::min(tolerance::coastTurn / sideways, 0.25 / length(path.acceleration));
    path.acceleration = gravity - resistance * normalized(path.rate(flight.duration / 2));
}

}  // namespace

Flight planCoast(const Surroundings& around, const Probe& probe, double time, const Kinematics& state) {
    Flight flight{
        .kind = Flight::Kind::Free, .startTime = time, .path = {state.position, state.velocity, around.gravity}};
    if (around.resistance > 0) {
        addResistance(flight, around.resistance);
    }
    if (const Hit hit = around.level.firstHit(flight.path, flight.duration, probe); hit.at < flight.duration) {
        flight.duration = hit.at;
        flight.target = hit.collider;
        flight.tied = hit.tied;
        flight.stops = false;
    }
    return flight;
}

}  // namespace carom
