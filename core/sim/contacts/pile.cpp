#include "core/sim/contacts/pile.h"

#include <bit>
#include <utility>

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
/// Beside the largest island. Fewer take less time than handing them to another thread.
constexpr std::size_t fewestBallsToShare = 64;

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

/// Somewhat below the closing speed of any blow.
double slowestBlowIn(const Island& island) {
    double weakest = infinity;
    double bounce = 0;
    for (const Island::Ball& ball : island.balls) {
        weakest = std::min(weakest, lengthSquared(ball.body->gravity));
        bounce = std::max(bounce, ball.body->coefficients.bounce);
    }
    return 0.49 * lossyHop.seconds * std::sqrt(weakest) / std::max(square(bounce), 0.5);
}

}  // namespace

void Pile::tick(WorldState& world, BallBroadPhase& pairs, const Executor* executor) {
    members_.resize(world.bodies.size());
    if (world.time > lastTick_) {
        dismiss(world);
    }
    const double duration = graph_.gather(world, pairs);
    work_.strides.resize(std::max(work_.strides.size(), graph_.islandCount()));
    const std::span strides = std::span(work_.strides).first(graph_.islandCount());
    std::size_t largest = 0;
    for (std::size_t i = 0; i < strides.size(); ++i) {
        Stride& stride = strides[i];
        graph_.load(world, i, stride.island);
        stride.duration = duration;
        for (const Island::Ball& ball : stride.island.balls) {
            stride.duration = std::min(stride.duration, members_[ball.index].longestStep);
        }
        strike(world, stride.island, duration);
        largest = std::max(largest, stride.island.balls.size());
    }
    const bool spreads = executor && graph_.balls().size() - largest >= fewestBallsToShare;
    work_.steps.resize(std::max(work_.steps.size(), spreads ? executor->threadCount() : 1));
    if (spreads) {
        executor->forEach(strides.size(),
                          [&](std::size_t i, std::size_t part) { attempt(world, work_.steps[part], strides[i]); });
    }
    double shortest = duration;
    for (std::size_t i = 0; i < strides.size(); ++i) {
        Stride& stride = strides[i];
        const double tried = stride.duration;
        if (!spreads) {
            attempt(world, work_.steps.front(), stride);
        }
        resolveJams(world, stride);
        noteOutcome(world, stride);
        const double taken = stride.duration;
        for (const Island::Ball& ball : stride.island.balls) {
            members_[ball.index].longestStep = taken == duration ? infinity : (taken == tried ? 1.25 : 1) * taken;
        }
        graph_.store(i, stride.island);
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
void Pile::strike(WorldState& world, Island& island, double duration) {
    const double slowest = slowestBlowIn(island);
    // A bit for each contact whose balls have new velocities.
    std::vector<std::uint64_t>& suspects = work_.suspects;
    suspects.assign(island.contacts.size() / 64 + 1, ~std::uint64_t{0});
    suspects.back() = (std::uint64_t{1} << island.contacts.size() % 64) - 1;
    for (int round = 0; round < mostBounceRounds; ++round) {
        work_.blows.clear();
        for (std::uint32_t word = 0; word < suspects.size(); ++word) {
            for (std::uint64_t bits = std::exchange(suspects[word], 0); bits != 0; bits &= bits - 1) {
                const std::uint32_t i = 64 * word + std::countr_zero(bits);
                const Island::Contact& contact = island.contacts[i];
                if (island.closing(contact) > slowest && isBlow(world, island, contact, duration)) [[unlikely]] {
                    work_.blows.push_back({i});
                }
            }
        }
        if (work_.blows.empty()) {
            return;
        }
        work_.impact.strike(world.wallSet, island, work_.blows, world.time, world.scene->world.maxSpeed, world.impacts);
        world.countImpacts();
        if (round == 0) {
            work_.links.build(island);
        }
        for (const SimultaneousImpact::Blow& blow : work_.blows) {
            for (const std::uint32_t ball : {island.contacts[blow.contact].a, island.contacts[blow.contact].b}) {
                work_.links.forEachContactOf(ball,
                                             [&](std::uint32_t i) { suspects[i / 64] |= std::uint64_t{1} << i % 64; });
            }
        }
    }
}

void Pile::attempt(const WorldState& world, ContactStep& step, Stride& stride) {
    stride.jam = step.run(world.wallSet, stride.island, world.time, stride.duration, world.scene->world.maxSpeed);
    step.swapResults(stride.results);
}

/// Shortens the step to close in on a jam, and then lets the wall crush a ball.
void Pile::resolveJams(WorldState& world, Stride& stride) {
    const auto crush = [&](std::uint32_t index, MoverIndex mover) {
        const Island::Ball& ball = stride.island.balls[index];
        world.crush(ball.index, mover, ball.position);
        ContactGraph::dropWall(stride.island, index, mover);
    };
    auto& [island, duration, jam, results] = stride;
    while (true) {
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
            return;
        }
        for (Island::Contact& contact : island.contacts) {
            contact.warm = {};
        }
        attempt(world, work_.steps.front(), stride);
    }
}

void Pile::noteOutcome(WorldState& world, const Stride& stride) {
    const Island& island = stride.island;
    bool isSleepy = true;
    bool allStay = true;
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        const ContactStep::Result& result = stride.results[i];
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
        // One that is tossed within a heap would land again at once, and sink in until the next tick.
        member.onBall =
            result.onBall || (island.isHeap() && ball.body->coefficients.bounce < 1 && ball.body->gravity != Vec2{});
        allStay = allStay && member.onBall;
        member.onWall = result.onWall || result.onMover;
        isSleepy = isSleepy && world.time - member.stillSince >= secondsToSleep;
        world.bodies[ball.index].island = island.balls.front().index;
        world.bodies[ball.index].isNewInPile = false;
        world.follow(ball.index, ball.position, result.course, {ball.velocity, result.velocity, stride.duration});
    }
    for (const Island::Contact& contact : std::span(island.contacts).first(allStay ? 0 : island.contacts.size())) {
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
