#include "core/sim/flight/planner.h"

#include <functional>

#include "core/sim/bounce_law.h"
#include "core/sim/flight/body.h"
#include "core/sim/tolerances.h"
#include "core/sim/walls/shape_cast.h"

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

/// A flight through the air, up to the first wall. Against resistance it ends sooner: where the ball stops, or after a
/// slight turn, since the drag follows the motion. A ball at a standstill must be one that gravity can start.
Flight planCoast(const Surroundings& around, const Probe& probe, double time, const Kinematics& state) {
    Flight flight{
        .kind = Flight::Kind::Free, .startTime = time, .path = {state.position, state.velocity, around.gravity}};
    if (around.resistance > 0) {
        addResistance(flight, around.resistance);
    }
    if (const Hit hit = around.wallSet.firstHit(flight.path, flight.duration, probe); hit.at < flight.duration) {
        flight.duration = hit.at;
        flight.target = hit.collider;
        flight.tied = hit.tied;
        flight.stops = false;
    }
    return flight;
}

/// How far to look ahead: on a line to its end, on a curve only while gravity's pull stays nearly the same.
double stepLength(const Glide& glide, const Track& track, const Collider& support, Vec2 gravity) {
    double time = glide.stopTime(tolerance::restSpeed * support.unit);
    double longest = 2 * distance(support.from, support.to) + support.unit;
    if (track.curvature != 0) {
        const double bend = std::abs(track.curvature);
        longest = tolerance::turnStep / bend;
        time = std::min(time, gravity == Vec2{} ? infinity : tolerance::swingStep / std::sqrt(length(gravity) * bend));
    }
    return time == infinity ? longest : std::min(longest, glide.distanceAt(time));
}

/// Cuts the slide short where the wall would have to pull.
void endAtLiftOff(Flight& slide, const Contact& support) {
    auto& sliding = std::get<Sliding>(slide.detail);
    const double side = dot(support.normal, leftNormal(slide.path.velocity)) > 0 ? 1 : -1;
    const Track track = slide.track();
    const auto parameterAt = [&](double time) { return track.parameterAt(sliding.glide.distanceAt(time)); };
    const auto isPressedAt = [&](double time) {
        const Proximity wall{0, side * leftNormal(track.directionAt(parameterAt(time))), support.curvature};
        return pressure(wall, length(slide.after(time).velocity), slide.path.acceleration) >= 0;
    };
    if (isPressedAt(slide.duration)) {
        return;
    }
    constexpr int halvings = 40;
    double pressed = 0;
    double lifted = slide.duration;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (pressed + lifted) / 2;
        (isPressedAt(middle) ? pressed : lifted) = middle;
    }
    if (lifted < slide.duration) {
        sliding.extent = std::min(sliding.extent, parameterAt(lifted));
        slide.duration = lifted;
        slide.target = noCollider;
        slide.stops = false;
    }
}

/// The next step of a slide along `support`, from `start` along the unit `direction`. It ends at a wall in the way, at
/// the end of the support's face, where the ball lifts off or stops, or after a short turn of a curve.
/// `probe` is the ball, and `drag` the rate at which friction takes its speed.
Flight planSlide(const Surroundings& around, const Probe& probe, const Contact& support, double time, Vec2 start,
                 Vec2 direction, double speed, double drag) {
    const double side = dot(support.normal, leftNormal(direction)) > 0 ? 1 : -1;
    const Track track{start, direction, side * support.curvature};
    const Collider& wall = around.wallSet[support.collider];
    Sliding sliding{
        {speed, dot(around.gravity, direction) - around.resistance, drag}, around.resistance, track.curvature};
    Glide& glide = sliding.glide;

    const double limit = nextBorder(track, wall, track.parameterAt(stepLength(glide, track, wall, around.gravity)));
    const Hit hit = around.wallSet.firstHit(track, limit, probe);
    Flight slide{.kind = Flight::Kind::Slide,
                 .tied = hit.tied,
                 .target = hit.collider,
                 .startTime = time,
                 .path = {start, direction, around.gravity}};
    sliding.extent = std::min(limit, hit.at);

    const double covered = track.distanceAt(sliding.extent);
    if (track.curvature != 0 && covered > 0) {
        // With the mean pull over the step, gravity does exactly the work that the drop in height allows.
        glide.pull = dot(around.gravity, track.offset(sliding.extent)) / covered - around.resistance;
    }
    const double stop = glide.stopTime(tolerance::restSpeed * wall.unit);
    constexpr double allButRounding = 1 - 1e-12;
    slide.stops = stop < infinity && allButRounding * glide.distanceAt(stop) <= covered;
    if (slide.stops) {
        slide.duration = stop;
        slide.target = noCollider;
        sliding.extent = std::min(sliding.extent, track.parameterAt(glide.distanceAt(stop)));
    } else {
        slide.duration = glide.timeAt(covered, stop);
    }
    slide.detail = sliding;
    if (track.curvature != 0) {
        endAtLiftOff(slide, support);
    }
    return slide;
}

Vec2 tangentTowards(Vec2 heading, Vec2 normal) {
    const Vec2 tangent = leftNormal(normal);
    return dot(heading, tangent) < 0 ? -tangent : tangent;
}

/// Resistance would stop the ball within a tenth of a millisecond, so its direction no longer matters.
bool isAllButStopped(const Surroundings& around, Vec2 velocity) {
    return lengthSquared(velocity) <= square(1e-4 * around.resistance);
}

/// Tries the ways on from one place in order of merit, and takes the first that the shape cast lets the ball follow.
/// So every flight is cast, and a ball stops only when every way is blocked.
class Planner {
public:
    Planner(const Surroundings& around, const Body& body, double time, Vec2 position)
        : around_(around),
          body_(body),
          time_(time),
          position_(position),
          weight_(length(around.gravity)),
          unit_(around.wallSet.unit()) {}

    Flight plan(Vec2 velocity, bool onWall) const {
        const double speed = length(velocity);
        if (speed == 0 || (!onWall && isAllButStopped(around_, velocity))) {
            return fromStandstill();
        }
        const Vec2 heading = velocity / speed;
        const std::vector<Contact> contacts = around_.wallSet.contacts(position_, body_.probe(), heading);
        std::vector<Contact> beside = contacts;
        std::erase_if(beside, [&](const Contact& c) { return !movesAlong(c, velocity, around_.gravity, onWall); });
        if (beside.empty()) {
            return planCoast(around_, body_.probe(), time_, {position_, velocity});
        }
        if (std::abs(dot(heading, beside[0].normal)) > tolerance::seamAngle || fallsBackAtOnce(contacts, velocity)) {
            return fromStandstill();
        }
        const std::optional<Flight> flight = follow(heading, speed, beside, contacts);
        return flight ? *flight : fromStandstill();
    }

private:
    Coefficients coefficientsWith(const Contact& wall) const {
        return combine(body_.coefficients, around_.wallSet[wall.collider].coefficients);
    }

    /// The directions in which gravity can start the ball without leading it into a wall, steepest first.
    std::vector<Vec2> waysDown(const std::vector<Contact>& contacts) const {
        const Vec2 down = normalized(around_.gravity);
        std::vector<Vec2> ways{down};
        for (const Contact& contact : contacts) {
            if (dot(down, contact.normal) < 0) {
                ways.push_back(tangentTowards(down, contact.normal));
            }
        }
        std::erase_if(ways, [&](Vec2 way) {
            return dot(way, down) <= tolerance::force || dot(way, around_.gravity) <= around_.resistance ||
                   std::ranges::any_of(contacts,
                                       [&](const Contact& c) { return dot(way, c.normal) < -tolerance::force; });
        });
        std::stable_sort(ways.begin(), ways.end(), [&](Vec2 a, Vec2 b) { return dot(a, down) > dot(b, down); });
        return ways;
    }

    /// In the bottom of a wedge a slow ball would swing from wall to wall, ever faster, without end.
    bool fallsBackAtOnce(const std::vector<Contact>& contacts, Vec2 velocity) const {
        const double braking = -dot(around_.gravity, normalized(velocity));
        return contacts.size() > 1 &&
               2 * length(velocity) < hopBounds(coefficientsWith(contacts[0])).seconds * braking &&
               waysDown(contacts).empty();
    }

    Flight fromStandstill() const {
        for (const Vec2 way : waysDown(around_.wallSet.contacts(position_, body_.probe()))) {
            const std::vector<Contact> contacts = around_.wallSet.contacts(position_, body_.probe(), way);
            std::vector<Contact> beside = contacts;
            std::erase_if(beside,
                          [&](const Contact& c) { return std::abs(dot(way, c.normal)) > tolerance::seamAngle; });
            if (beside.empty()) {
                return planCoast(around_, body_.probe(), time_, {position_, {}});
            }
            if (const std::optional<Flight> flight = follow(way, 0, beside, contacts)) {
                return *flight;
            }
        }
        return Flight::resting(time_, position_);
    }

    std::optional<Flight> follow(Vec2 heading, double speed, std::vector<Contact> beside,
                                 const std::vector<Contact>& contacts) const {
        // The wall that the ball would sink deepest into, in a moment, is the one that carries it.
        constexpr double moment = 1e-4;
        const double pace = std::max(speed, weight_ * moment);
        const auto sinking = [&](const Contact& c) {
            return pressure(c, pace, around_.gravity) * moment / 2 - pace * dot(heading, c.normal);
        };
        std::ranges::stable_sort(beside, std::greater(), sinking);
        for (const Contact& wall : beside) {
            const Vec2 direction = tangentTowards(heading, wall.normal);
            const Vec2 start = position_ + driftCorrection(wall, contacts);
            const double pressed = pressure(wall, speed, around_.gravity);
            const double faint = tolerance::force * weight_;
            Flight flight;
            if (pressed > faint || (wall.curvature == 0 && pressed >= -faint)) {
                const double drag =
                    pressed > faint ? -frictionRate * portable::log(coefficientsWith(wall).friction) : 0;
                if (drag == infinity || isTooTight(wall)) {
                    return std::nullopt;
                }
                flight = planSlide(around_, body_.probe(tolerance::slack * unit_, beside), wall, time_, start,
                                   direction, speed, drag);
                if (flight.stops && flight.duration == 0) {
                    return std::nullopt;
                }
            } else {
                flight = planCoast(around_, body_.probe(0, beside), time_, {start, speed * direction});
            }
            if (!isBlocked(flight, beside)) {
                return flight;
            }
        }
        return std::nullopt;
    }

    /// Takes out the rounding and slack that a long slide would pile up, but never into another touching wall.
    Vec2 driftCorrection(const Contact& wall, const std::vector<Contact>& contacts) const {
        const Vec2 correction = -wall.gap * wall.normal;
        const bool hasRoom = std::all_of(contacts.begin(), contacts.end(), [&](const Contact& c) {
            return dot(correction, c.normal) >= 0 || c.gap + dot(correction, c.normal) >= -tolerance::rounding * unit_;
        });
        return hasRoom && wall.gap >= -tolerance::touch * unit_ ? correction : Vec2{};
    }

    /// The ball is too large to roll round the inside of this curve.
    bool isTooTight(const Contact& wall) const {
        const Collider& collider = around_.wallSet[wall.collider];
        return wall.curvature > 0 &&
               (collider.reach(body_.radius) + tolerance::rattleGap * unit_) * collider.face.curvature >= 1;
    }

    bool isBlocked(const Flight& flight, const std::vector<Contact>& beside) const {
        return std::ranges::count(beside, flight.target, &Contact::collider) > 0 &&
               distance(flight.after(flight.duration).position, flight.path.start) < tolerance::rounding * unit_;
    }

    const Surroundings& around_;
    const Body& body_;
    double time_;
    Vec2 position_;
    double weight_;
    double unit_;
};

/// The side of a centre that lies exactly on a wall: where it moves to, else against gravity, else the `left` normal's.
Vec2 startingSide(Vec2 left, Vec2 velocity, Vec2 gravity) {
    const auto sideOf = [&](Vec2 v) {
        return std::abs(dot(v, left)) > tolerance::parallel * length(v) ? dot(v, left) : 0;
    };
    const double side = sideOf(velocity) != 0 ? sideOf(velocity) : sideOf(-gravity);
    return side < 0 ? -left : left;
}

}  // namespace

bool movesAlong(const Proximity& wall, Vec2 velocity, Vec2 gravity, bool onWall) {
    const double across = std::abs(dot(velocity, wall.normal));
    const double speed = length(velocity);
    const double pressed = pressure(wall, speed, gravity);
    // What gravity gives in a picosecond is rounding, as at the top of a hop.
    if (across <= (onWall ? tolerance::seamAngle * speed : 0) + tolerance::parallel * (speed + length(gravity))) {
        return true;
    }
    return across <= losslessHop.grazingAngle * speed && 2 * across < losslessHop.seconds * pressed;
}

Flight planFreeFlight(const Surroundings& around, const Body& body, double time, const Kinematics& state) {
    return isAllButStopped(around, state.velocity) ? planAmongWalls(around, body, time, state, false)
                                                   : planCoast(around, body.probe(), time, state);
}

Flight planAmongWalls(const Surroundings& around, const Body& body, double time, const Kinematics& state, bool onWall) {
    return Planner(around, body, time, state.position).plan(state.velocity, onWall);
}

Flight planPlacedBall(const Surroundings& around, const Body& body, double time, Kinematics state) {
    Vec2 away;
    for (const Vec2 left : around.wallSet.leftNormalsThrough(state.position, body.decks(), time)) {
        away += startingSide(left, state.velocity, around.gravity);
    }
    state.position += tolerance::skin * around.wallSet.unit() * normalized(away);
    return planAmongWalls(around, body, time, state, false);
}

}  // namespace carom
