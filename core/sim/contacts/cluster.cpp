#include "core/sim/contacts/cluster.h"

#include "core/sim/contacts/joint_impact.h"
#include "core/sim/planner.h"

namespace carom {
namespace {

/// After a collapse the balls part at this share of the speed at which the first two closed, so that rounding starts no
/// new impact.
constexpr double partingShare = 1e-2;
/// A small collapse is solved to this share of that speed, or its later impacts would no longer tie.
constexpr double fineCollapseShare = 1e-9;
constexpr std::size_t collapseVisitsForFine = 8000;
constexpr int mostCollapseSweeps = 2000;
/// A blow takes a round for each ball that it passes, and may echo.
constexpr std::size_t roundsForABall = 16;

/// The balls that touch the first two, directly or through loose ones, with their contact first.
/// within(body) is the gap that counts as touching, and links(island, contact) may leave a contact out.
Island clusterOf(const Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, auto within,
                 auto links) {
    Island island;
    std::map<BallIndex, std::uint32_t> places;
    const auto link = [&](std::uint32_t a, BallIndex other, bool always) {
        const auto [place, isNew] = places.emplace(other, island.balls.size());
        if (isNew) {
            const Kinematics state = impactStateOf(table, other);
            island.add({other, &table.bodies[other], state.position, state.velocity});
        }
        const Island::Ball& one = island.balls[a];
        const Island::Ball& two = island.balls[place->second];
        const Island::Contact contact{a, place->second, Island::none, normalized(one.position - two.position),
                                      distance(one.position, two.position) - one.body->radius - two.body->radius};
        if (always || (contact.gap <= within(*one.body) && links(island, contact))) {
            island.contacts.push_back(contact);
        } else if (isNew) {
            island.balls.pop_back();
            places.erase(place);
        }
    };
    const Kinematics state = impactStateOf(table, first);
    island.add({first, &table.bodies[first], state.position, state.velocity});
    places[first] = 0;
    link(0, second, true);
    std::vector<BallIndex> near;
    for (std::uint32_t i = 0; i < island.balls.size(); ++i) {
        const Body& body = *island.balls[i].body;
        if (body.role != Body::Role::Loose) {
            continue;
        }
        pairs.ballsNear(Box::around(island.balls[i].position, body.radius + within(body)), near);
        for (const BallIndex other : near) {
            const auto place = places.find(other);
            const bool isDone =
                place != places.end() &&
                (place->second + i == 1 || (place->second <= i && table.bodies[other].role == Body::Role::Loose));
            if (!isDone && body.radius + table.bodies[other].radius > 0) {
                link(i, other, false);
            }
        }
    }
    return island;
}

void addWalls(const Table& table, Island& island) {
    for (std::uint32_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        const std::size_t first = island.walls.size();
        if (ball.body->role == Body::Role::Loose) {
            table.level.addContacts(ball.position, ball.body->probe(), table.time, 0, 0, island.walls);
        }
        dropHidden(table.level, island.walls, first);
        for (auto wall = static_cast<std::uint32_t>(first); wall < island.walls.size(); ++wall) {
            island.contacts.push_back({i, Island::none, wall, island.walls[wall].normal, island.walls[wall].gap});
        }
    }
}

}  // namespace

Kinematics impactStateOf(const Table& table, BallIndex ball) {
    const Body& body = table.bodies[ball];
    Kinematics state = table.stateOf(ball);
    if (body.role == Body::Role::Piled) {
        state.velocity = std::get<Carrying>(body.flight.detail).velocityAfter(table.nextTick - body.flight.startTime);
    }
    return state;
}

void sendOn(Table& table, BallIndex ball, Vec2 velocity) {
    table.wake(ball);
    Body& body = table.bodies[ball];
    const Kinematics state = table.stateOf(ball);
    if (body.role == Body::Role::Piled) {
        Flight& flight = body.flight;
        const Vec2 was = impactStateOf(table, ball).velocity;
        const double squared = lengthSquared(state.velocity) + lengthSquared(velocity) - lengthSquared(was);
        const Vec2 now = std::sqrt(std::max(squared, 0.0)) * normalized(state.velocity + velocity - was);
        flight.duration = std::max(flight.endTime() - table.time, 0.0);
        flight.startTime = table.time;
        flight.path.start = state.position;
        flight.detail = Carrying{now, velocity, table.nextTick - table.time};
        body.isNewInPile = true;
        table.replanned.push_back(ball);
        return;
    }
    body.rattle = {};
    if (body.flight.kind == Flight::Kind::Free) {
        table.setFlight(ball, planFreeFlight(table.around(body), body, table.time, {state.position, velocity}));
    } else {
        table.release(ball, {state.position, velocity}, false);
    }
}

int strikeTogether(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed,
                   double pressed) {
    const double touch = tolerance::touch * table.level.unit();
    Island island = clusterOf(
        table, pairs, first, second, [&](const Body& /*body*/) { return touch; }, [](const auto&...) { return true; });
    addWalls(table, island);
    const std::vector<Island::Ball> before = island.balls;
    JointImpact impact;
    std::vector<JointImpact::Blow> blows;
    const auto mostRounds = static_cast<int>(roundsForABall * island.balls.size());
    int round = 0;
    for (; round < mostRounds; ++round) {
        blows.clear();
        for (std::uint32_t i = 0; i < island.contacts.size(); ++i) {
            const Island::Contact& contact = island.contacts[i];
            const Coefficients both = island.coefficientsOf(contact, table.level);
            const double closing = island.closing(contact);
            const bool isWall = contact.b == Island::none;
            const double weight = isWall       ? -dot(island.balls[contact.a].body->gravity, contact.normal)
                                  : round == 0 ? pressed
                                               : 0;
            const double slow =
                isWall ? std::max(slowSpeed, tolerance::seamAngle * length(island.relativeVelocity(contact)))
                : isLossless(both) ? tolerance::skin * slowSpeed
                                   : slowSpeed;
            const bool isGone = isWall && std::ranges::count(table.justBroken,
                                                             table.level[island.walls[contact.wall].collider].wall) > 0;
            if ((closing > slow && !isGone) || i + round == 0) {
                blows.push_back({i, 2 * (both.bounce * closing + both.kick) < hopBounds(both).seconds * weight});
            }
        }
        if (round == 0 && blows.size() == 1) {
            return 0;
        }
        if (blows.empty()) {
            break;
        }
        impact.strike(table.level, island, blows, table.time, table.scene->world.maxSpeed, table.impacts);
        table.countImpacts();
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        if (round == mostRounds && ball.body->role == Body::Role::Loose) {
            table.pile(ball.index, {ball.position, ball.velocity}, {});
            table.hasten(ball.index);
        } else if (i < 2 || ball.velocity != before[i].velocity) {
            sendOn(table, ball.index, ball.velocity);
        }
    }
    return round;
}

void solveCollapse(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed) {
    // Near enough to meet within a millisecond at that speed.
    const auto within = [&](const Body& body) {
        return std::min(slowSpeed * 1e-3, body.radius) + tolerance::touch * table.level.unit();
    };
    const Island island = clusterOf(table, pairs, first, second, within, [&](const Island& sofar, const auto& contact) {
        return sofar.balls[contact.b].body->role == Body::Role::Loose && std::abs(sofar.closing(contact)) <= slowSpeed;
    });
    const double parting = partingShare * island.closing(island.contacts[0]);
    ContactSolver solver;
    for (const Island::Ball& ball : island.balls) {
        solver.particles.push_back({ball.velocity, 1 / ball.body->mass});
    }
    for (const Island::Contact& contact : island.contacts) {
        solver.constraints.push_back({contact.a, contact.b, contact.normal, parting});
    }
    solver.prepare();
    const int few = static_cast<int>(collapseVisitsForFine / island.contacts.size());
    solver.solve({fineCollapseShare * parting, std::min(few, mostCollapseSweeps), parting / 4, mostCollapseSweeps});
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        table.release(ball.index, {ball.position, solver.particles[i].velocity},
                      ball.body->flight.kind != Flight::Kind::Free);
    }
}

}  // namespace carom
