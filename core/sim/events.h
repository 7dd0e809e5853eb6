#pragma once

#include <functional>
#include <tuple>
#include <variant>

#include "core/scene/scene.h"

namespace carom {

/// One bounce, with all the terms of the law:
/// velocityOut = otherVelocity + friction * along - bounce * across + kick * normal, then the speed limit.
struct Impact {
    double time = 0;
    Id ball = 0;
    /// What was hit.
    Id other = 0;
    /// The index of the wall's piece.
    std::size_t piece = 0;
    /// The ball's centre.
    Vec2 position{};
    double ballRadius = 0;
    /// The unit normal, towards the ball.
    Vec2 normal{};
    Vec2 velocityIn{};
    Vec2 velocityOut{};
    /// Of the surface that was hit. For two balls it is that of their centre of mass, which shares the change by mass.
    Vec2 otherVelocity{};
    /// The projections of the incoming relative velocity on the wall and on its normal.
    Vec2 along{};
    Vec2 across{};
    bool otherIsBall = false;
    Coefficients ballCoefficients{};
    Coefficients otherCoefficients{};
    /// The rebound was too small to be a hop, so the ball stays on the wall.
    bool settles = false;
    /// The speed limit cut the result.
    bool limited = false;
    /// It was solved together with others of the same instant, and `velocityOut` is the result of them all.
    bool joint = false;

    double bounce() const { return ballCoefficients.bounce * otherCoefficients.bounce; }
    double friction() const { return ballCoefficients.friction * otherCoefficients.friction; }

    friend bool operator==(const Impact&, const Impact&) = default;
};

/// A wall has taken its last hit. It follows that impact.
struct WallBreak {
    Id wall = 0;
    double time = 0;
    Id ball = 0;

    friend bool operator==(const WallBreak&, const WallBreak&) = default;
};

/// A ball's centre has come into a zone, or has started there.
struct ZoneEntry {
    double time = 0;
    Id ball = 0;
    Id zone = 0;
    Zone::Kind kind = Zone::Kind::Goal;

    /// A goal or a drain takes the ball out of play, and nothing more is told of it.
    bool removesBall() const { return kind == Zone::Kind::Goal || kind == Zone::Kind::Drain; }

    friend bool operator==(const ZoneEntry&, const ZoneEntry&) = default;
};

/// A ball has left a zone. It comes before the entries of the same crossing.
struct ZoneExit {
    double time = 0;
    Id ball = 0;
    Id zone = 0;

    friend bool operator==(const ZoneExit&, const ZoneExit&) = default;
};

/// A launcher has fired a new ball, or sent on one that lay in its mouth.
struct Launch {
    double time = 0;
    Id ball = 0;
    Id launcher = 0;

    friend bool operator==(const Launch&, const Launch&) = default;
};

/// A moving wall left a ball no room, and passed over it.
struct Crush {
    Id ball = 0;
    Id wall = 0;
    double time = 0;
    Vec2 position{};

    friend bool operator==(const Crush&, const Crush&) = default;
};

/// A ball has begun a slide along a wall or a rest on it, which no impact tells of. It comes again with each step of a
/// slide, and only for the ball of Simulation::trackWallContacts, since it costs a search.
struct WallTouch {
    double time = 0;
    Id ball = 0;
    Id wall = 0;

    friend bool operator==(const WallTouch&, const WallTouch&) = default;
};

/// A rule has taken a ball out of play.
struct Removal {
    double time = 0;
    Id ball = 0;

    friend bool operator==(const Removal&, const Removal&) = default;
};

/// A corner of a ball's path that no impact tells of: where it is launched or leaves play, and just before and after a
/// putt, a rule or the game's end acts on it.
struct Waypoint {
    double time = 0;
    Id ball = 0;
    Vec2 position{};
    Vec2 velocity{};
    /// The ball was put here, and did not fly here.
    bool jumps = false;

    friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

/// Something that a rule could fire on, whether or not one does.
struct RuleEvent {
    double time = 0;
    Rule::When when = Rule::When::Start;
    Id ball = 0;
    /// What `of` would name. For `every` it is the rule.
    Id object = 0;
    /// A control or a counter.
    std::string word{};

    friend bool operator==(const RuleEvent&, const RuleEvent&) = default;
};

/// A rule has fired. It follows its cause.
struct Firing {
    double time = 0;
    Id ball = 0;
    Id rule = 0;
    RuleEvent cause{};

    friend bool operator==(const Firing&, const Firing&) = default;
};

/// A rule would have fired, but for a condition.
struct HeldBack {
    Firing firing{};
    /// The first that failed, and the values on its two sides.
    std::size_t condition = 0;
    double value = 0;
    double otherValue = 0;
    double time = firing.time;
    Id ball = firing.ball;

    friend bool operator==(const HeldBack&, const HeldBack&) = default;
};

/// Any event but an impact, which is far larger and far commoner.
using GameEvent = std::variant<WallBreak, ZoneEntry, ZoneExit, Launch, Crush, WallTouch, Removal, Waypoint, RuleEvent,
                               Firing, HeldBack>;

template <class... Kinds>
class Listener {
    template <class Kind>
    using Slot = std::function<void(const Kind&)>;

public:
    Listener() = default;
    /// Each handler asks for the kinds of event that it can be called with, in place of any handler before it.
    template <class... Handlers>
    Listener(const Handlers&... handlers) {
        (subscribe(handlers), ...);
    }

    template <class Kind>
    bool wants() const {
        return static_cast<bool>(std::get<Slot<Kind>>(slots_));
    }
    template <class Kind>
    void tell(const Kind& event) const {
        if (wants<Kind>()) {
            std::get<Slot<Kind>>(slots_)(event);
        }
    }

    template <class Handler>
    void subscribe(const Handler& handler) {
        static_assert((std::is_invocable_v<Handler, const Kinds&> || ...), "it handles no kind of event");
        const auto fill = [&]<class Kind>(Slot<Kind>& slot) {
            if constexpr (std::is_invocable_v<Handler, const Kind&>) {
                slot = handler;
            }
        };
        (fill(std::get<Slot<Kinds>>(slots_)), ...);
    }

private:
    std::tuple<Slot<Kinds>...> slots_;
};

/// Reads a run's events, all kinds in one order: `{[](const Impact&) {...}, [](const Crush&) {...}}`.
using EventListener = Listener<Impact, WallBreak, ZoneEntry, ZoneExit, Launch, Crush, WallTouch, Removal, Waypoint,
                               RuleEvent, Firing, HeldBack>;

}  // namespace carom
