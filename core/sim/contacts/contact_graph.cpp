#include "core/sim/contacts/contact_graph.h"

#include <numeric>
#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/contacts/course.h"
#include "core/sim/scramble.h"

namespace carom {
namespace {

constexpr std::uint32_t none = Island::none;
/// In a tick, gravity bends a path by at most this share of a radius, and a wall turns by at most this many radians.
constexpr double fallShare = 0.025;
constexpr double mostTurn = 0.01;
/// Neither gravity nor speed makes a tick shorter than this.
constexpr double shortestTick = tolerance::tick / 256;

std::uint64_t keyOf(std::uint32_t first, std::uint32_t second) {
    return std::uint64_t{first} << 32U | second;
}

/// A tick is halved rather than fitted, so that it mostly stays the same and its impulses carry over.
double halvedTo(double duration, double longest) {
    while (duration > longest) {
        duration /= 2;
    }
    return duration;
}

/// Lists the indices of `groups` group by group, and where each group starts.
void sortByGroup(std::size_t count, std::size_t groupCount, auto groupOf, std::vector<std::uint32_t>& order,
                 std::vector<std::uint32_t>& starts) {
    starts.assign(groupCount + 2, 0);
    for (std::uint32_t i = 0; i < count; ++i) {
        ++starts[groupOf(i) + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    order.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        order[starts[groupOf(i) + 1]++] = i;
    }
    starts.pop_back();
}

}  // namespace

double ContactGraph::gather(WorldState& world, BallBroadPhase& pairs) {
    double duration = 0;
    do {
        duration = listBalls(world);
        findNeighbours(world, pairs);
    } while (!findPairs(world));
    duration = findWalls(world, duration);
    findIslands();
    warmShare_ = lastDuration_ > 0 ? std::min(duration / lastDuration_, 2.0) : 1;
    lastDuration_ = balls_.empty() ? 0 : duration;

    // A sleeping island keeps its impulses, or it would sag when it wakes.
    work_.oldWalls.swap(wallEdges_);
    std::ranges::sort(work_.oldWalls, {}, &Edge::key);
    wallEdges_.clear();
    std::ranges::copy_if(work_.oldWalls, std::back_inserter(wallEdges_),
                         [&](const Edge& edge) { return world.bodies[edge.key >> 32U].role == Body::Role::Asleep; });
    return duration;
}

double ContactGraph::listBalls(const WorldState& world) {
    balls_.clear();
    work_.nodes.clear();
    work_.nodeOf.assign(world.bodies.size(), none);
    double radii = 0;
    double sized = 0;
    double fastest = 0;
    double strongest = 0;
    for (BallIndex ball = 0; ball < world.bodies.size(); ++ball) {
        const Body& body = world.bodies[ball];
        if (body.role == Body::Role::Piled) {
            const auto* step = std::get_if<Carrying>(&body.flight.detail);
            const Kinematics state = step && world.time >= body.flight.startTime + step->span
                                         ? Kinematics{body.flight.positionAt(world.time), step->to}
                                         : world.stateOf(ball);
            work_.nodeOf[ball] = static_cast<std::uint32_t>(balls_.size());
            balls_.push_back(ball);
            work_.nodes.emplace_back() = {state.position, state.velocity, body.radius};
            radii += body.radius;
            sized += body.radius > 0 ? 1 : 0;
            fastest = std::max(fastest, lengthSquared(state.velocity));
            strongest = std::max(strongest, lengthSquared(body.gravity));
        }
    }
    const double gravity = std::sqrt(strongest);
    const double radius = sized > 0 ? radii / sized : infinity;
    const double longest = std::min(std::sqrt(fallShare * radius / gravity), radius / std::sqrt(fastest));
    const double duration = halvedTo(tolerance::tick, std::max(longest, shortestTick));
    for (Node& node : work_.nodes) {
        // Others may pass on a speed that it does not have yet.
        node.lookout = 2 * (length(node.velocity) + gravity * duration) * duration + node.radius / 8;
    }
    return duration;
}

void ContactGraph::findNeighbours(const WorldState& world, BallBroadPhase& pairs) {
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        const Node& node = work_.nodes[i];
        pairs.enclosePiled(world, balls_[i], Box::around(node.position, node.radius + node.lookout), node.velocity);
    }
    std::vector<Edge>& found = work_.found;
    found.clear();
    const std::vector<BallIndex> moved = pairs.takeMovedPiled();
    for (const BallIndex ball : moved) {
        pairs.piledNear(pairs.piledBox(ball), work_.near);
        for (const BallIndex other : work_.near) {
            if (other != ball && world.bodies[ball].radius + world.bodies[other].radius > 0) {
                found.push_back({keyOf(std::min(ball, other), std::max(ball, other))});
            }
        }
    }
    if (moved.empty()) {
        return;
    }
    std::ranges::sort(found, {}, &Edge::key);
    const auto isSame = [](const Edge& a, const Edge& b) { return a.key == b.key; };
    found.erase(std::unique(found.begin(), found.end(), isSame), found.end());
    // Neighbours that have parted do no harm for a while, but a ball that has left must not keep its impulses.
    unpruned_ += moved.size();
    if (unpruned_ > balls_.size() / 2 ||
        std::ranges::any_of(moved, [&](BallIndex ball) { return pairs.piledBox(ball).isEmpty(); })) {
        unpruned_ = 0;
        std::erase_if(neighbours_, [&](const Edge& edge) {
            return !pairs.piledBox(edge.key >> 32U).overlaps(pairs.piledBox(static_cast<BallIndex>(edge.key)));
        });
    }
    work_.merged.clear();
    std::ranges::set_union(neighbours_, found, std::back_inserter(work_.merged), {}, &Edge::key, &Edge::key);
    neighbours_.swap(work_.merged);
}

/// Returns false where it has woken a ball.
bool ContactGraph::findPairs(WorldState& world) {
    bool isWhole = true;
    work_.pairs.resize(neighbours_.size());
    std::size_t count = 0;
    const bool keepsBallsApart = world.keepsBallsApart();
    for (std::uint32_t i = 0, all = neighbours_.size(); i < all; ++i) {
        const std::array<BallIndex, 2> ends{static_cast<BallIndex>(neighbours_[i].key >> 32U),
                                            static_cast<BallIndex>(neighbours_[i].key)};
        const std::uint32_t a = work_.nodeOf[ends[0]];
        const std::uint32_t b = work_.nodeOf[ends[1]];
        if (keepsBallsApart && !world.canMeet(ends[0], ends[1])) {
            continue;
        }
        if (a != none && b != none) {
            const Node& first = work_.nodes[a];
            const Node& second = work_.nodes[b];
            const double within = first.radius + second.radius + std::max(first.lookout, second.lookout);
            // Which pairs are near cannot be guessed, so this is arithmetic rather than a branch.
            const bool isNear = lengthSquared(first.position - second.position) <= square(within);
            work_.pairs[count] = {a, b, i};
            count += static_cast<std::size_t>(isNear);
            WarmStart& warm = neighbours_[i].warm;
            warm = {static_cast<int>(isNear) * warm.course, static_cast<int>(isNear) * warm.velocity};
        } else if (a != b) {
            const Node& node = work_.nodes[std::min(a, b)];
            const BallIndex other = ends[a == none ? 0 : 1];
            const Body& body = world.bodies[other];
            if (body.role == Body::Role::Asleep &&
                distance(node.position, body.flight.path.start) <= node.radius + body.radius + node.lookout) {
                world.wake(other);
                isWhole = false;
            }
        }
    }
    work_.pairs.resize(count);
    return isWhole;
}

double ContactGraph::findWalls(const WorldState& world, double duration) {
    work_.walls.clear();
    double longest = duration;
    WallSet::LastPose lastPose;
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        Node& node = work_.nodes[i];
        const Body& body = world.bodies[balls_[i]];
        node.firstWall = static_cast<std::uint32_t>(work_.walls.size());
        world.wallSet.addContacts(node.position, body.probe(), world.time, node.lookout, 1.5 * duration, work_.walls,
                                  &lastPose);
        dropHidden(world.wallSet, work_.walls, node.firstWall);
        node.wallCount = static_cast<std::uint32_t>(work_.walls.size()) - node.firstWall;
        for (const WallContact& wall : std::span(work_.walls).subspan(node.firstWall)) {
            longest = std::min(longest, mostTurn / std::abs(wall.spin));
        }
    }
    return halvedTo(duration, std::max(longest, std::nextafter(world.time, infinity) - world.time));
}

void ContactGraph::findIslands() {
    const std::vector<Node>& nodes = work_.nodes;
    // Each node's parent is a lower one. In the end its island takes the parent's place.
    std::vector<std::uint32_t>& islandOf = work_.islandOf;
    islandOf.resize(nodes.size());
    std::iota(islandOf.begin(), islandOf.end(), 0);
    for (const Pair& pair : work_.pairs) {
        // Rem's algorithm, which joins two trees as it climbs them.
        for (std::uint32_t a = pair.a, b = pair.b; islandOf[a] != islandOf[b];) {
            if (islandOf[a] < islandOf[b]) {
                std::swap(a, b);
            }
            a = std::exchange(islandOf[a], islandOf[b]);
        }
    }
    std::uint32_t count = 0;
    for (std::uint32_t i = 0; i < nodes.size(); ++i) {
        islandOf[i] = islandOf[i] == i ? count++ : islandOf[islandOf[i]];
    }
    sortByGroup(
        nodes.size(), count, [&](std::uint32_t i) { return islandOf[i]; }, work_.nodeOrder, work_.ballStarts);
    sortByGroup(
        work_.pairs.size(), count, [&](std::uint32_t i) { return islandOf[work_.pairs[i].a]; }, work_.pairOrder,
        work_.pairStarts);
}

void ContactGraph::load(const WorldState& world, std::size_t index, Island& island) {
    const auto scaled = [&](const WarmStart& warm) {
        return WarmStart{warmShare_ * warm.course, warmShare_ * warm.velocity};
    };
    island.clear();
    for (std::uint32_t i = work_.ballStarts[index]; i < work_.ballStarts[index + 1]; ++i) {
        Node& node = work_.nodes[work_.nodeOrder[i]];
        const BallIndex ball = balls_[work_.nodeOrder[i]];
        node.place = static_cast<std::uint32_t>(island.balls.size());
        island.add({.index = ball,
                    .body = &world.bodies[ball],
                    .position = node.position,
                    .velocity = node.velocity,
                    .lookout = node.lookout},
                   std::span(work_.walls).subspan(node.firstWall, node.wallCount));
    }
    for (Island::Contact& contact : island.contacts) {
        const std::uint64_t key = keyOf(island.balls[contact.a].index, island.walls[contact.wall].collider);
        const Edge* old = findSorted(work_.oldWalls, key, &Edge::key);
        contact.warm = old ? scaled(old->warm) : WarmStart{};
    }
    island.contacts.resize(island.walls.size() + work_.pairStarts[index + 1] - work_.pairStarts[index]);
    Island::Contact* next = island.contacts.data() + island.walls.size();
    for (std::uint32_t i = work_.pairStarts[index]; i < work_.pairStarts[index + 1]; ++i) {
        const Pair& pair = work_.pairs[work_.pairOrder[i]];
        const Node& a = work_.nodes[pair.a];
        const Node& b = work_.nodes[pair.b];
        const Edge& edge = neighbours_[pair.edge];
        const Vec2 apart = a.position - b.position;
        const double span = length(apart);
        // Balls on one spot part in a direction of their own, so that many do not line up.
        const Vec2 normal =
            span > 0 ? (1 / span) * apart : portable::direction(drawnFrom({0, 360}, scrambled(edge.key)));
        *next++ = {a.place, b.place, none, normal, span - a.radius - b.radius, scaled(edge.warm)};
    }
}

void ContactGraph::store(std::size_t index, const Island& island) {
    std::uint32_t next = work_.pairStarts[index];
    for (const Island::Contact& contact : island.contacts) {
        if (contact.b != none) {
            neighbours_[work_.pairs[work_.pairOrder[next++]].edge].warm = contact.warm;
        } else if (contact.warm.course > 0) {
            wallEdges_.push_back(
                {keyOf(island.balls[contact.a].index, island.walls[contact.wall].collider), contact.warm});
        }
    }
}

void ContactGraph::dropWall(Island& island, std::uint32_t ball, MoverIndex mover) {
    const Island old = std::exchange(island, {});
    for (std::uint32_t i = 0; i < old.balls.size(); ++i) {
        const std::span<const WallContact> had = old.wallsOf(old.balls[i]);
        std::vector<WallContact> walls(had.begin(), had.end());
        std::erase_if(walls, [&](const WallContact& wall) { return i == ball && wall.mover == mover; });
        island.add(old.balls[i], walls);
    }
    std::ranges::copy_if(old.contacts, std::back_inserter(island.contacts),
                         [](const Island::Contact& contact) { return contact.b != none; });
}

std::size_t ContactGraph::byteSize() const {
    return balls_.capacity() * sizeof(BallIndex) + (neighbours_.capacity() + wallEdges_.capacity()) * sizeof(Edge);
}

}  // namespace carom
