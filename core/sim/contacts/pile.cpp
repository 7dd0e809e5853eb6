#include "core/sim/contacts/pile.h"

namespace carom {
namespace {

/// An island sleeps once all its balls have been slower, for half a second, than a fall of this many seconds makes
/// them, or than this share of their radius a second.
constexpr double stillFall = 5e-4;
constexpr double stillShare = 1e-4;
constexpr double secondsToSleep = 0.5;
/// A ball on one support whose pace keeps doubling is toppling, unless it is below this share of the pace that counts
/// as still.
constexpr double topplingShare = 1.0 / 64;
/// Enough for a blow to pass down a short stack and come back. A deeper pile absorbs it.
constexpr int mostBounceRounds = 12;
/// A jam is yet to come while one of its gaps is wider than this many times the room of a pinch.
constexpr double mostPlay = 3;

double stillPaceOf(const Body& body) {
    return stillFall * length(body.gravity) + stillShare * body.radius;
}

/// Whether a contact closes within the tick, and so fast that its rebound would be a hop.
bool isBlow(const WorldState& world, const Island& island, const Island::Contact& contact, double duration) {
    const Vec2 relative = island.relativeVelocity(contact);
    const double closing = -dot(relative, contact.normal);
    if (closing <= tolerance::restSpeed * world.wallSet.unit() || contact.gap > closing * duration) {
        return false;
    }
    const Body& body = *island.balls[contact.a].body;
    // A dead wall is hit too, for its score and its hits.
    const double bounce = contact.b == Island::none ? 0.5 : island.coefficientsOf(contact, world.wallSet).bounce;
    if (square(2 * bounce * closing) <= square(lossyHop.seconds) * lengthSquared(body.gravity)) {
        return false;
    }
    // Following a curved surface looks like closing on it at a shallow angle.
    const double shallow = contact.warm.course > 0 ? 2 * lossyHop.grazingAngle : tolerance::collapseShare;
    if (contact.b != Island::none) {
        return closing > shallow * length(relative);
    }
    const WallContact& wall = island.walls[contact.wall];
    return closing > shallow * length(relative) + 2 * liftOf(wall, island.balls[contact.a].velocity, duration) &&
           !world.hasJustFallen(wall);
}

}  // namespace

void Pile::tick(WorldState& world, BallBroadPhase& pairs) {
    members_.resize(world.bodies.size());
    if (world.time > lastTick_) {
        dismiss(world);
    }
    const double duration = graph_.gather(world, pairs);
    double shortest = duration;
    for (std::size_t i = 0; i < graph_.islandCount(); ++i) {
        graph_.load(world, i, work_.island);
        double tried = duration;
        for (const Island::Ball& ball : work_.island.balls) {
            tried = std::min(tried, members_[ball.index].longestStep);
        }
        strike(world, duration);
        const double taken = move(world, tried);
        noteOutcome(world, taken);
        for (const Island::Ball& ball : work_.island.balls) {
            members_[ball.index].longestStep = taken == duration ? infinity : (taken == tried ? 1.25 : 1) * taken;
        }
        graph_.store(i, work_.island);
        shortest = std::min(shortest, taken);
    }
    lastTick_ = world.time;
    world.nextTick = graph_.islandCount() == 0 ? infinity : world.time + shortest;
}

/// Sets loose the balls that pressed on no other, and puts still islands to sleep.
void Pile::dismiss(WorldState& world) {
    const auto wasInLastTick = [&](BallIndex ball) {
        return world.bodies[ball].role == Body::Role::Piled && !world.bodies[ball].isNewInPile;
    };
    // A blow since the last tick, or a ball that has been taken away, keeps its whole island awake.
    std::vector<bool>& disturbed = work_.disturbed;
    disturbed.assign(world.bodies.size(), false);
    for (const BallIndex ball : graph_.balls()) {
        const Body& body = world.bodies[ball];
        if (members_[ball].sleepy &&
            (!wasInLastTick(ball) || length(world.stateOf(ball).velocity) > stillPaceOf(body))) {
            disturbed[body.island] = true;
        }
    }
    for (const BallIndex ball : graph_.balls()) {
        Body& body = world.bodies[ball];
        Member& member = members_[ball];
        if (!wasInLastTick(ball)) {
            continue;
        }
        if (!member.onBall) {
            world.release(ball, world.stateOf(ball), member.onWall);
            member = {};
        } else if (member.sleepy && !disturbed[body.island]) {
            body.role = Body::Role::Asleep;
            world.setFlight(ball, Flight::resting(world.time, body.flight.positionAt(world.time)));
            member = {};
        }
    }
}

/// Applies the law to the contacts that close too fast to be lasting ones.
void Pile::strike(WorldState& world, double duration) {
    Island& island = work_.island;
    for (int round = 0; round < mostBounceRounds; ++round) {
        work_.blows.clear();
        for (std::uint32_t i = 0; i < island.contacts.size(); ++i) {
            if (isBlow(world, island, island.contacts[i], duration)) {
                work_.blows.push_back({i});
            }
        }
        if (work_.blows.empty()) {
            return;
        }
        work_.impact.strike(world.wallSet, island, work_.blows, world.time, world.scene->world.maxSpeed, world.impacts);
        world.countImpacts();
    }
}

/// Returns how long the island's step is. It shortens that to close in on a jam, and then lets the wall crush a ball.
double Pile::move(WorldState& world, double duration) {
    Island& island = work_.island;
    const auto crush = [&](std::uint32_t index, MoverIndex mover) {
        Island::Ball& ball = island.balls[index];
        world.crush(ball.index, mover, ball.position);
        ContactGraph::dropWall(island, index, mover);
    };
    while (true) {
        const auto jam = work_.step.run(world.wallSet, island, world.time, duration, world.scene->world.maxSpeed);
        const std::vector<ContactStep::Result>& results = work_.step.results();
        const auto pinched =
            std::ranges::find_if(results, [](const auto& each) { return each.course.crusher != noMover; });
        if (jam) {
            const WallContact& wall = island.walls[jam->wall];
            const double room = world.wallSet.pinchRoom(island.balls[jam->ball].body->radius);
            const bool isEarly = length(wall.velocity) * duration > room ||
                                 (jam->play > mostPlay * room && duration > tolerance::tinyStep);
            if (isEarly && world.time + duration / 4 > world.time) {
                duration /= 4;
            } else {
                crush(jam->ball, wall.mover);
            }
        } else if (pinched != results.end()) {
            crush(pinched - results.begin(), pinched->course.crusher);
        } else {
            return duration;
        }
        for (Island::Contact& contact : island.contacts) {
            contact.warm = {};
        }
    }
}

void Pile::noteOutcome(WorldState& world, double duration) {
    const Island& island = work_.island;
    bool isSleepy = true;
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        const ContactStep::Result& result = work_.step.results()[i];
        Member& member = members_[ball.index];
        const double pace = std::sqrt(std::max(lengthSquared(result.velocity), lengthSquared(result.course.velocity)));
        const double stillPace = stillPaceOf(*ball.body);
        if (pace > stillPace || result.onMover) {
            member.stillSince = infinity;
        } else if (member.stillSince == infinity ||
                   (result.supports == 1 && pace > std::max(2 * member.stillPace, topplingShare * stillPace))) {
            member.stillSince = world.time;
            member.stillPace = pace;
        }
        member.onBall = result.onBall;
        member.onWall = result.onWall || result.onMover;
        isSleepy = isSleepy && world.time - member.stillSince >= secondsToSleep;
        world.bodies[ball.index].island = island.balls.front().index;
        world.bodies[ball.index].isNewInPile = false;
        world.follow(ball.index, ball.position, result.course, {ball.velocity, result.velocity, duration});
    }
    for (const Island::Contact& contact : island.contacts) {
        const Island::Ball& a = island.balls[contact.a];
        // A ball that lies unpressed among others would only join them again.
        if (contact.b != Island::none &&
            !(members_[a.index].onBall && members_[island.balls[contact.b].index].onBall) &&
            contact.gap < 2 * island.allowedOverlapOf(contact) &&
            length(island.relativeVelocity(contact)) < tolerance::tick * length(a.body->gravity)) {
            members_[a.index].onBall = members_[island.balls[contact.b].index].onBall = true;
        }
    }
    for (const Island::Ball& ball : island.balls) {
        members_[ball.index].sleepy = isSleepy;
    }
}

}  // namespace carom
