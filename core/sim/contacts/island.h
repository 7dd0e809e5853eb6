#pragma once

#include <utility>

#include "core/sim/bounce_law.h"
#include "core/sim/contacts/ball_cast.h"
#include "core/sim/contacts/contact_solver.h"
#include "core/sim/flight/body.h"

namespace carom {

/// A contact's impulses in the last step, from which the next starts.
struct WarmStart {
    /// That which set the balls' course, and that which then set their velocities.
    double course = 0;
    double velocity = 0;
};

/// Balls that are solved together, with all that they touch.
struct Island {
    static constexpr std::uint32_t none = ContactSolver::wall;

    struct Ball {
        BallIndex index = 0;
        const Body* body = nullptr;
        Vec2 position{};
        Vec2 velocity{};
        /// Its run of `walls`.
        std::uint32_t firstWall = 0;
        std::uint32_t wallCount = 0;
        /// Within this gap it has no other walls.
        double lookout = 0;
        /// The body's, where the loops over contacts find it sooner.
        double radius = 0;
    };
    struct Contact {
        std::uint32_t a = 0;
        /// Exactly one of these two is none.
        std::uint32_t b = none;
        std::uint32_t wall = none;
        /// Towards a.
        Vec2 normal{};
        double gap = 0;
        WarmStart warm{};
    };

    void clear() {
        balls.clear();
        contacts.clear();
        walls.clear();
    }
    void add(const Ball& ball, std::span<const WallContact> itsWalls = {}) {
        Ball& added = balls.emplace_back();
        added = ball;
        added.firstWall = static_cast<std::uint32_t>(walls.size());
        added.wallCount = static_cast<std::uint32_t>(itsWalls.size());
        added.radius = ball.body->radius;
        for (const WallContact& wall : itsWalls) {
            contacts.push_back({static_cast<std::uint32_t>(balls.size() - 1), none,
                                static_cast<std::uint32_t>(walls.size()), wall.normal, wall.gap});
            walls.push_back(wall);
        }
    }

    /// It has too many balls for their paths to be foreseen.
    bool isHeap() const { return balls.size() > 16; }
    std::span<const WallContact> wallsOf(const Ball& ball) const {
        return std::span(walls).subspan(ball.firstWall, ball.wallCount);
    }
    /// Only between two balls.
    double allowedOverlapOf(const auto& pair) const {
        return allowedOverlap(balls[pair.a].radius, balls[pair.b].radius);
    }

    Vec2 relativeVelocity(const Contact& contact) const {
        return balls[contact.a].velocity -
               (contact.b == none ? walls[contact.wall].surfaceVelocity : balls[contact.b].velocity);
    }
    double closing(const Contact& contact) const { return -dot(relativeVelocity(contact), contact.normal); }
    Coefficients coefficientsOf(const Contact& contact, const WallSet& wallSet) const {
        const Coefficients& own = balls[contact.a].body->coefficients;
        if (contact.b == none) {
            return combine(own, wallSet[walls[contact.wall].collider].coefficients);
        }
        const Coefficients& other = balls[contact.b].body->coefficients;
        return combine(own, {other.bounce, other.friction});
    }

    std::vector<Ball> balls;
    std::vector<Contact> contacts;
    std::vector<WallContact> walls;
};

/// An island's contacts, ball by ball.
class ContactLinks {
public:
    void build(const Island& island) {
        first_.assign(island.balls.size() + 1, Island::none);
        next_.resize(2 * island.contacts.size());
        std::uint32_t end = 0;
        for (const Island::Contact& contact : island.contacts) {
            for (const std::size_t ball : {contact.a, contact.b}) {
                next_[end] = std::exchange(first_[std::min(ball, island.balls.size())], end);
                ++end;
            }
        }
    }
    /// Visits none for a wall.
    void forEachContactOf(std::uint32_t ball, auto visit) const {
        for (std::uint32_t end = ball == Island::none ? ball : first_[ball]; end != Island::none; end = next_[end]) {
            visit(end / 2);
        }
    }

private:
    /// Chains of ends, of which each contact has two.
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

/// Working memory that is kept for its capacity, and that a copy of its owner does not take along.
template <class T>
struct Scratch : T {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) : T() {}
    Scratch& operator=(const Scratch& /*other*/) { return *this; }  // NOLINT(*-self-assignment): it copies nothing
    ~Scratch() = default;
};

}  // namespace carom
