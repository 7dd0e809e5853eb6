#include "core/sim/contacts/course.h"

#include "core/sim/walls/mover_cast.h"

namespace carom {
namespace {

/// The share of a step's bend that is allowed for: a half, and a margin.
constexpr double bendShare = 0.6;
/// A step that does not fit is tried again at a quarter of its length, so many times.
constexpr int mostShortenings = 8;

/// The allowed velocity nearest to the wanted one: itself, on one border, or at the corner of two.
template <class PlaneOf>
std::optional<Vec2> nearestAllowed(Vec2 wanted, std::span<const WallContact> walls, PlaneOf planeOf) {
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 velocity) {
        const double slack = 0x1p-48 * (std::abs(velocity.x) + std::abs(velocity.y));
        const auto allows = [&](const WallContact& wall) {
            const HalfPlane plane = planeOf(wall);
            return dot(wall.normal, velocity) >= plane.least - plane.give - slack;
        };
        if ((!best || lengthSquared(velocity - wanted) < lengthSquared(*best - wanted)) &&
            std::ranges::all_of(walls, allows)) {
            best = velocity;
        }
    };
    consider(wanted);
    if (best != wanted) {
        forEachFootAndCorner(wanted, walls, planeOf, consider);
    }
    return best;
}

/// The room that some walls leave a ball.
class Room {
public:
    Room(const WallSet& wallSet, std::span<const WallContact> walls) : unit_(wallSet.unit()), walls_(walls) {
        for (const WallContact& wall : walls) {
            wallSpeed_ = std::max(wallSpeed_, length(wall.velocity));
            moves_ = moves_ || wall.pusher() != noMover;
        }
    }

    bool moves() const { return moves_; }
    double wallSpeed() const { return wallSpeed_; }

    /// As if each wall were its tangent. In a slot of its own width the ball needs the slack.
    std::optional<Vec2> betweenTangents(Vec2 wanted, double duration) const {
        const std::optional<Vec2> strict = allowed(wanted, duration, {}, 0);
        return strict ? strict : allowed(wanted, duration, {}, tolerance::slack * unit_);
    }

    /// The same with the lift, unless a narrow place would make far too much of that.
    std::optional<Vec2> fit(Vec2 wanted, double duration) const {
        const std::optional<Vec2> plain = betweenTangents(wanted, duration);
        const auto lifts = [](const WallContact& wall) { return wall.spin != 0 || wall.curvature > 0; };
        if (!plain || std::ranges::none_of(walls_, lifts)) {
            return plain;
        }
        for (const double sinking : {0.0, tolerance::slack * unit_}) {
            const std::optional<Vec2> lifted = allowed(wanted, duration, plain, sinking);
            if (lifted && distance(*lifted, *plain) <= (length(*plain) + wallSpeed_) / 4) {
                return lifted;
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Vec2> allowed(Vec2 wanted, double duration, std::optional<Vec2> liftAt, double sinking) const {
        const double rounding = tolerance::rounding / 16 * unit_ / duration;
        const auto found = nearestAllowed(wanted, walls_, [&](const WallContact& wall) {
            // A ball that starts overlapping a wall can only move out, and is not pushed.
            const double gap = wall.gap < -tolerance::touch * unit_ ? 0
                               : sinking > 0                        ? std::max(wall.gap + sinking, 0.0)
                                                                    : wall.gap;
            const double lift = liftAt ? liftOf(wall, *liftAt, duration) : 0;
            // Or ever shorter steps would let a moving wall press it deeper and deeper.
            const bool isSunk = moves_ && wall.gap < -2 * tolerance::slack * unit_;
            return HalfPlane{wall.normal, dot(wall.normal, wall.velocity) - gap / duration + lift,
                             isSunk ? 0 : rounding};
        });
        const double fastest =
            length(wanted) + tolerance::fastestSquirt * wallSpeed_ + tolerance::skin * unit_ / duration;
        return found && length(*found) <= fastest ? found : std::nullopt;
    }

    double unit_;
    std::span<const WallContact> walls_;
    double wallSpeed_ = 0;
    bool moves_ = false;
};

class CoursePlanner {
public:
    CoursePlanner(const WallSet& wallSet, const Probe& ball, double time, Vec2 position,
                  std::span<const WallContact> walls)
        : wallSet_(wallSet), ball_(ball), time_(time), position_(position), walls_(walls), room_(wallSet, walls) {
        for (const WallContact& wall : walls) {
            if (wall.mover == noMover && wall.gap < -tolerance::slack * wallSet.unit()) {
                sunk_.push_back(wall);
            }
        }
    }

    Course amongStillWalls(Vec2 wanted, double duration) const {
        const std::optional<Vec2> fitted = room_.fit(wanted, duration);
        Course course{fitted ? *fitted : room_.betweenTangents(wanted, duration).value_or(Vec2{}), duration};
        castOnStillWalls(course);
        // Still walls always let a ball go slower.
        const auto goSlower = [&] { course = {course.duration / duration * course.velocity, duration}; };
        if (isBlocked(course, duration)) {
            goSlower();
        }
        castOnMovingWalls(course);
        const bool isAtSeam = isBlocked(course, duration) && clearSeam(course, duration);
        // A wall that the ball lies on and that is cast as a moving one is a conveyor.
        const auto met = std::ranges::find(walls_, course.target, &Contact::collider);
        if ((isAtSeam || (met != walls_.end() && met->mover != noMover)) && isBlocked(course, duration)) {
            goSlower();
            castOnMovingWalls(course);
        }
        return course;
    }

    Course amongMovingWalls(Vec2 wanted, double duration) const {
        const WallContact* nearest = nullptr;
        for (const WallContact& wall : walls_) {
            if (wall.pusher() != noMover) {
                duration = std::min(duration, wallSet_.movers()[wall.mover].phaseEnd() - time_);
                nearest = nearest && nearest->gap <= wall.gap ? nearest : &wall;
            }
        }
        double step = duration;
        for (int count = 0; count <= mostShortenings; ++count, step /= 4) {
            if (const std::optional<Course> course = attempt(wanted, step)) {
                return *course;
            }
        }
        // A rigid wall always leaves room for a ball that goes along with it.
        const double shortest = tolerance::slack * wallSet_.unit() / room_.wallSpeed();
        step = duration;
        while (step > shortest) {
            if (const std::optional<Course> course = attempt(nearest->velocity, step)) {
                return *course;
            }
            step /= 4;
        }
        if (const std::optional<Vec2> velocity = room_.betweenTangents(nearest->velocity, step)) {
            Course course{*velocity, step};
            castOnStillWalls(course);
            if (!isBlocked(course, step)) {
                return course;
            }
        }
        return {.crusher = wallToGiveWay(wallSet_, time_, position_, step, walls_)};
    }

    bool hasMovingWalls() const { return room_.moves(); }

private:
    std::optional<Course> attempt(Vec2 wanted, double duration) const {
        const std::optional<Vec2> velocity = room_.fit(wanted, duration);
        if (!velocity) {
            return std::nullopt;
        }
        Course course{*velocity, duration};
        castOnStillWalls(course);
        castOnMovingWalls(course);
        return isBlocked(course, duration) ? std::nullopt : std::optional(course);
    }

    /// A ball that has sunk a little into a conveyor grazes the end of its next piece, which is hidden from the plan
    /// and is no impact. This lifts the course over it, and returns false where anything else is in the way.
    bool clearSeam(Course& course, double duration) const {
        if (course.target == noCollider || std::ranges::count(walls_, course.target, &Contact::collider) > 0) {
            return false;
        }
        const WallContact seam = wallSet_.contactWith(course.target, position_, ball_.radius, time_);
        const double closing = -dot(course.velocity, seam.normal);
        if (seam.mover == noMover || seam.pusher() != noMover ||
            closing > tolerance::seamAngle * length(course.velocity)) {
            return false;
        }
        course = {course.velocity + std::max(closing, 0.0) * seam.normal, duration};
        castOnStillWalls(course);
        castOnMovingWalls(course);
        return true;
    }

    /// Whether it gets next to nowhere, for a wall that it was meant to pass.
    bool isBlocked(const Course& course, double duration) const {
        const double moved = course.duration * (length(course.velocity) + room_.wallSpeed());
        return course.duration < duration / 64 && (moved < tolerance::rounding * wallSet_.unit() ||
                                                   std::ranges::count(walls_, course.target, &Contact::collider) > 0);
    }

    void castOnStillWalls(Course& course) const {
        const Probe probe{ball_.radius, 2 * tolerance::slack * wallSet_.unit(), sunk_, ball_.ball, ball_.decks};
        if (const Hit hit = wallSet_.firstHit(Parabola{position_, course.velocity}, course.duration, probe);
            hit.at < course.duration) {
            course = {course.velocity, hit.at, hit.collider};
        }
    }

    void castOnMovingWalls(Course& course) const {
        if (!wallSet_.hasMovingWalls()) {
            return;
        }
        const Flight flight{.kind = Flight::Kind::Free, .startTime = time_, .path = {position_, course.velocity}};
        const Probe probe{ball_.radius, 2 * tolerance::slack * wallSet_.unit()};
        const Box reached = flight.bounds(0, course.duration).widened(ball_.radius + tolerance::skin * wallSet_.unit());
        const double span = course.duration;
        wallSet_.ranges().bvh().query(reached, [&](MoverIndex mover) {
            if (wallSet_.movesFor(mover, ball_)) {
                const MoverMeeting meeting = firstMeeting(wallSet_, mover, flight, probe, time_, span);
                if (meeting.after < course.duration) {
                    course = {course.velocity, meeting.after, meeting.collider};
                }
            }
        });
    }

    const WallSet& wallSet_;
    Probe ball_;
    double time_;
    Vec2 position_;
    std::span<const WallContact> walls_;
    Room room_;
    /// The still walls that it overlaps.
    std::vector<Contact> sunk_;
};

}  // namespace

double liftOf(const WallContact& wall, Vec2 velocity, double duration) {
    const Vec2 relative = velocity - wall.velocity;
    const double along = std::abs(cross(relative, wall.normal));
    const double rise =
        wall.curvature > 0 && along > 0 ? std::min(bendShare * wall.curvature * square(along) * duration, along) : 0;
    return wall.spin == 0
               ? rise
               : rise + bendShare * duration * std::abs(wall.spin) * (2 * length(relative) + length(wall.velocity));
}

double stepAlong(const WallContact& wall, Vec2 velocity, Vec2 gravity, double turn) {
    const double longest = std::min(tolerance::tick, turn / std::abs(wall.spin));
    if (wall.curvature == 0) {
        return longest;
    }
    // A sharp curve is soon left, or holds the ball still.
    const double bend = std::abs(wall.curvature);
    const double turning = bend * length(velocity - wall.velocity) + std::sqrt(bend * length(gravity)) / 2;
    return turning < infinity ? std::clamp(4 * turn / turning, longest / 16, longest) : longest;
}

void dropHidden(const WallSet& wallSet, std::vector<WallContact>& walls, std::size_t first) {
    const auto start = walls.begin() + static_cast<std::ptrdiff_t>(first);
    if (walls.end() - start < 2) {
        return;
    }
    std::ranges::stable_sort(start, walls.end(), {}, &Contact::gap);
    const auto footOf = [&](const Contact& c) { return (wallSet[c.collider].halfThickness - c.distance) * c.normal; };
    auto kept = start + 1;
    for (auto wall = kept; wall != walls.end(); ++wall) {
        const auto hides = [&](const WallContact& nearer) {
            return nearer.mover == wall->mover &&
                   dot(footOf(*wall) - footOf(nearer), nearer.normal) <= tolerance::slack * wallSet.unit() &&
                   (wall->gap > tolerance::touch * wallSet.unit() ||
                    (wall->curvature < 0 && dot(wall->normal, nearer.normal) > 1 - tolerance::slotAngle));
        };
        if (std::none_of(start, kept, hides)) {
            *kept++ = *wall;
        }
    }
    walls.erase(kept, walls.end());
}

Vec2 withoutClosing(const WallSet& wallSet, Vec2 velocity, std::span<const WallContact> walls) {
    const Room room(wallSet, walls);
    const double fastest = length(velocity) + tolerance::fastestSquirt * room.wallSpeed();
    const auto planeOf = [&](const WallContact& wall) {
        const bool touches = wall.gap <= tolerance::touch * wallSet.unit();
        return HalfPlane{wall.normal, touches ? dot(wall.normal, wall.velocity) : -2 * fastest, 0x1p-52 * fastest};
    };
    const std::optional<Vec2> found = nearestAllowed(velocity, walls, planeOf);
    return found && length(*found) <= fastest ? *found : velocity;
}

bool hasRoomFor(const WallSet& wallSet, Vec2 wanted, double duration, std::span<const WallContact> walls) {
    return walls.size() < 2 || Room(wallSet, walls).fit(wanted, duration);
}

// Best is one without which there is room, and that is not the ball's own room.
MoverIndex wallToGiveWay(const WallSet& wallSet, double time, Vec2 position, double duration,
                         std::span<const WallContact> walls) {
    const auto meritOf = [&](const WallContact& wall) {
        std::vector<WallContact> others(walls.begin(), walls.end());
        std::erase_if(others, [&](const WallContact& other) { return other.mover == wall.mover; });
        const bool moves = wall.pusher() != noMover;
        return std::tuple(moves, Room(wallSet, others).betweenTangents({}, duration).has_value(),
                          moves && !wallSet.movers()[wall.mover].encloses(position, time),
                          dot(wall.velocity, wall.normal) - wall.gap / duration);
    };
    return std::ranges::max_element(walls, {}, meritOf)->mover;
}

Course planCourse(const WallSet& wallSet, const Probe& ball, double time, Vec2 position, Vec2 wanted, double duration,
                  std::span<const WallContact> walls) {
    const CoursePlanner planner(wallSet, ball, time, position, walls);
    return planner.hasMovingWalls() ? planner.amongMovingWalls(wanted, duration)
                                    : planner.amongStillWalls(wanted, duration);
}

}  // namespace carom
