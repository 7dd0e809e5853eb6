#include "core/sim/crowd/pile_touches.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// Keys of walls have this bit, those of moving walls the next too, and the ball is in the upper half.
constexpr std::uint64_t wallKey = 1U << 31U;
constexpr std::uint64_t moverKey = 1U << 30U;

double travelOf(const Grain& grain) {
    return (length(grain.velocity) + length(grain.gravity) * tolerance::tick) * tolerance::tick;
}

class Gatherer {
public:
    Gatherer(Table& table, const PairWatch& pairs)
        : table_(table), pairs_(pairs), grainOf_(table.bodies.size(), Touch::none) {}

    PileStep gather() {
        addNewGrains();
        for (std::uint32_t grain = 0; grain < step_.grains.size(); ++grain) {
            addPairs(grain);
            addWalls(grain);
        }
        const auto byKey = [](const Touch& x, const Touch& y) { return x.key < y.key; };
        if (!std::is_sorted(step_.pairs.begin(), step_.pairs.end(), byKey)) {
            std::sort(step_.pairs.begin(), step_.pairs.end(), byKey);
        }
        return std::move(step_);
    }

private:
    void addNewGrains() {
        for (BallIndex ball = 0; ball < table_.bodies.size(); ++ball) {
            const Body& body = table_.bodies[ball];
            if (body.role == Body::Role::Piled && grainOf_[ball] == Touch::none) {
                grainOf_[ball] = static_cast<std::uint32_t>(step_.grains.size());
                const Kinematics state = table_.stateOf(ball);
                step_.grains.push_back(
                    {ball, state.position, state.velocity, {}, {}, body.gravity, body.resistance, 1 / body.mass});
                // Others may pass on a speed that it does not have yet.
                step_.grains.back().lookout = 2 * travelOf(step_.grains.back()) + body.radius / 8;
            }
        }
    }

    void addPairs(std::uint32_t a) {
        const BallIndex ball = step_.grains[a].ball;
        const Vec2 center = step_.grains[a].position;
        const Body& body = table_.bodies[ball];
        pairs_.piledNear(Box::around(center, body.radius + step_.grains[a].lookout), near_);
        for (const BallIndex other : near_) {
            const Body& partner = table_.bodies[other];
            const double reach = body.radius + partner.radius;
            if (partner.role == Body::Role::Asleep && distance(center, partner.flight.path.start) - reach <
                                                          travelOf(step_.grains[a]) + islandGapShare * reach) {
                table_.wake(other);
                addNewGrains();
            }
            const std::uint32_t b = grainOf_[other];
            if (b == Touch::none || b == a || reach == 0) {
                continue;
            }
            const Vec2 apart = center - step_.grains[b].position;
            const double gap = length(apart) - reach;
            // Each pair once: the earlier grain adds it, unless only the later one looks that far.
            const bool isMine = gap <= step_.grains[a].lookout && (a < b || gap > step_.grains[b].lookout);
            if (isMine) {
                step_.pairs.push_back({.key = std::uint64_t{std::min(ball, other)} << 32U | std::max(ball, other),
                                       .a = a,
                                       .b = b,
                                       .normal = apart == Vec2{} ? Vec2{0, -1} : apart / (gap + reach),
                                       .gap = gap,
                                       .reach = reach,
                                       .friction = body.coefficients.friction * partner.coefficients.friction});
            }
        }
    }

    void addWalls(std::uint32_t a) {
        const Grain& grain = step_.grains[a];
        const Body& body = table_.bodies[grain.ball];
        std::vector<Contact> still = table_.level.contacts(grain.position, body.radius, {}, step_.grains[a].lookout);
        for (const Contact& contact : unhidden(std::move(still), table_.level.colliders())) {
            Touch& touch = addWall(a, contact, table_.level[contact.collider], contact.collider);
            // A ball that starts overlapping a wall can only move out, and is not pushed.
            touch.gap = contact.gap < -tolerance::touch ? 0 : contact.gap;
        }
        for (std::uint32_t i = 0; i < table_.movers.size(); ++i) {
            Mover& mover = table_.movers[i];
            if (mover.passesOver(body.id)) {
                mover.noticeClearance(body.id, grain.position, body.radius, table_.time);
            }
            if (!mover.passesOver(body.id) &&
                mover.range().overlaps(Box::around(grain.position, body.radius + step_.grains[a].lookout))) {
                addMover(a, i);
            }
        }
    }

    void addMover(std::uint32_t a, std::uint32_t index) {
        const Mover& mover = table_.movers[index];
        const Vec2 center = step_.grains[a].position;
        const double radius = table_.bodies[step_.grains[a].ball].radius;
        const Pose now = mover.poseAt(table_.time);
        const Pose then = mover.poseAt(table_.time, tolerance::tick);
        const Vec2 local = now.toWall(center);
        const double within =
            step_.grains[a].lookout + 2 * length(now.velocityAt(center)) * tolerance::tick + tolerance::touch;
        std::vector<Contact> near;
        for (ColliderIndex i = 0; i < mover.colliders().size(); ++i) {
            const Collider& piece = mover.colliders()[i];
            const Proximity part = piece.nearest(local);
            const double gap = part.distance - piece.reach(radius);
            if (gap <= within && piece.holds(local, part, gap)) {
                near.push_back({part, i, gap});
            }
        }
        for (const Contact& contact : unhidden(std::move(near), mover.colliders())) {
            // The tangent as it will lie at the end of the tick keeps the ball on its side, however far the wall turns.
            const Collider& piece = mover.colliders()[contact.collider];
            const Vec2 foot = local - contact.distance * contact.normal;
            Touch& touch = addWall(a, contact, piece, moverKey | (index << 20U) | contact.collider);
            touch.normal = then.placement.mapVector(contact.normal);
            touch.mover = index;
            // The ball goes straight while the wall turns. One too small to take up the difference keeps that far off.
            const double pace =
                distance(step_.grains[a].velocity, now.velocityAt(center)) + length(now.velocityAt(center)) / 2;
            touch.gap -= std::max(std::abs(now.spin) * pace * square(tolerance::tick) - touch.reach / 2, 0.0);
            const double gapThen = dot(center - then.placement.map(foot), touch.normal) - piece.reach(radius);
            const Vec2 surface = now.velocityAt(now.placement.map(foot + piece.halfThickness * contact.normal));
            touch.wallVelocity =
                surface + ((contact.gap - gapThen) / tolerance::tick - dot(surface, touch.normal)) * touch.normal;
        }
    }

    Touch& addWall(std::uint32_t a, const Contact& contact, const Collider& piece, std::uint64_t name) {
        const BallIndex ball = step_.grains[a].ball;
        step_.walls.push_back({.key = std::uint64_t{ball} << 32U | wallKey | name,
                               .a = a,
                               .normal = contact.normal,
                               .gap = contact.gap,
                               .reach = piece.reach(table_.bodies[ball].radius),
                               .friction = table_.bodies[ball].coefficients.friction * piece.coefficients.friction,
                               .curvature = contact.curvature,
                               .piece = &piece});
        return step_.walls.back();
    }

    /// Drops the parts that lie behind the tangent of a nearer one, such as the end of the next tile of a floor.
    static std::vector<Contact> unhidden(std::vector<Contact> contacts, const std::vector<Collider>& pieces) {
        std::ranges::stable_sort(contacts, {}, &Contact::gap);
        const auto footOf = [&](const Contact& c) {
            return (pieces[c.collider].halfThickness - c.distance) * c.normal;
        };
        std::vector<Contact> kept;
        for (const Contact& contact : contacts) {
            const auto hides = [&](const Contact& nearer) {
                return dot(footOf(contact) - footOf(nearer), nearer.normal) <= tolerance::slack;
            };
            if (std::ranges::none_of(kept, hides)) {
                kept.push_back(contact);
            }
        }
        return kept;
    }

    Table& table_;
    const PairWatch& pairs_;
    PileStep step_;
    std::vector<std::uint32_t> grainOf_;

    std::vector<BallIndex> near_;
};

}  // namespace

PileStep gatherPile(Table& table, const PairWatch& pairs) {
    return Gatherer(table, pairs).gather();
}

}  // namespace carom
