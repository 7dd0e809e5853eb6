#include "core/sim/crowd/collapse.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// The balls part at this share of the speed at which the first two closed, so that rounding starts no new impact.
constexpr double partingShare = 1e-2;
constexpr int mostRounds = 2000;

struct Member {
    BallIndex ball = 0;
    Kinematics state;
    double inverseMass = 0;
};

struct Link {
    std::size_t a = 0;
    std::size_t b = 0;
    /// Towards a.
    Vec2 normal;
    double impulse = 0;
};

class Cluster {
public:
    Cluster(const Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed)
        : table_(table) {
        link(placeOf(first), second);
        std::vector<BallIndex> near;
        for (std::size_t i = 0; i < members_.size(); ++i) {
            const Member member = members_[i];
            const double radius = table.bodies[member.ball].radius;
            // Near enough to meet within a millisecond at that speed.
            const double within = std::min(slowSpeed * 1e-3, radius) + tolerance::touch;
            pairs.ballsNear(Box::around(member.state.position, radius + within), near);
            for (const BallIndex other : near) {
                const Body& body = table.bodies[other];
                const Kinematics state = table.stateOf(other);
                const Vec2 apart = member.state.position - state.position;
                const bool isLinked = (i == 0 && other == second) || (places_.contains(other) && places_[other] <= i);
                if (!isLinked && body.role == Body::Role::Loose && length(apart) <= radius + body.radius + within &&
                    std::abs(dot(member.state.velocity - state.velocity, normalized(apart))) <= slowSpeed) {
                    link(i, other);
                }
            }
        }
    }

    void solve() {
        const double parting = -partingShare * separation(links_[0]);
        for (int round = 0; round < mostRounds; ++round) {
            double worst = 0;
            for (Link& link : links_) {
                Member& a = members_[link.a];
                Member& b = members_[link.b];
                const double missing = parting - separation(link);
                const double change = std::max(missing / (a.inverseMass + b.inverseMass), -link.impulse);
                link.impulse += change;
                a.state.velocity += change * a.inverseMass * link.normal;
                b.state.velocity -= change * b.inverseMass * link.normal;
                worst = std::max(worst, missing);
            }
            if (worst < parting / 4) {
                return;
            }
        }
    }

    const std::vector<Member>& members() const { return members_; }

private:
    std::size_t placeOf(BallIndex ball) {
        const auto [place, isNew] = places_.emplace(ball, members_.size());
        if (isNew) {
            members_.push_back({ball, table_.stateOf(ball), 1 / table_.bodies[ball].mass});
        }
        return place->second;
    }

    void link(std::size_t a, BallIndex other) {
        const std::size_t b = placeOf(other);
        links_.push_back({a, b, normalized(members_[a].state.position - members_[b].state.position)});
    }

    double separation(const Link& link) const {
        return dot(members_[link.a].state.velocity - members_[link.b].state.velocity, link.normal);
    }

    const Table& table_;
    std::vector<Member> members_;
    std::map<BallIndex, std::size_t> places_;
    std::vector<Link> links_;
};

}  // namespace

void solveCollapse(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed) {
    Cluster cluster(table, pairs, first, second, slowSpeed);
    cluster.solve();
    for (const Member& member : cluster.members()) {
        table.release(member.ball, member.state, table.bodies[member.ball].flight.kind != Flight::Kind::Free);
    }
}

}  // namespace carom
