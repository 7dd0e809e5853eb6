#include "app/widgets/part_properties.h"

#include "app/widgets/property_access.h"
#include "core/scene/capacity.h"
#include "core/scene/limits.h"
#include "core/scene/parts.h"

namespace carom {
namespace {

constexpr NumberRange anyPlace{-limits::coordinate, limits::coordinate};
constexpr NumberRange anyAngle{-limits::degrees, limits::degrees};
constexpr NumberRange anySpeed{0, limits::speed};
constexpr NumberRange anyScore{-limits::score, limits::score};

Property choiceRow(const QString& key, const QString& name, const QString& help, Property::Access access,
                   const QStringList& choices) {
    access.kind = Property::Kind::Choice;
    return {.key = key,
            .name = name,
            .unit = {},
            .range = {},
            .help = help,
            .access = std::move(access),
            .choices = choices};
}

bool movesAs(const Wall& wall, Motion::Kind kind) {
    return wall.motion && wall.motion->kind == kind;
}

/// The first choice is a still wall.
Property::Access motionKindAccess() {
    Property::Access access = accessors::computed<Wall>(
        [](const Wall& wall) { return wall.motion ? static_cast<double>(wall.motion->kind) + 1 : 0; },
        [](Wall& wall, double /*choice*/) { wall.motion.reset(); });
    access.set = [stop = access.set](Scene& scene, Id id, const PropertyValue& value) {
        const int choice = static_cast<int>(std::get<double>(value));
        if (choice == 0) {
            stop(scene, id, value);
        } else if (const auto kind = static_cast<Motion::Kind>(choice - 1); !movesAs(*scene.walls.find(id), kind)) {
            Wall& wall = scene.walls.edit(id);
            const Wall* twin = findMirrorTwin(scene, wall);
            wall.motion = twin ? usualMotionOfTwin(wall, *twin, kind) : usualMotion(wall.outline, kind);
        }
    };
    return access;
}

/// A key that only some kinds of motion have.
template <class Member>
Property::Access motionAccess(Member pointer, Motion::Kind kind, std::optional<Motion::Kind> other = {}) {
    return accessors::part<Wall>([=](auto& wall) {
        auto& motion = wall.motion;
        return motion && (motion->kind == kind || motion->kind == other) ? &((*motion).*pointer) : nullptr;
    });
}

Property::Access returnSpeedAccess() {
    return accessors::onlyWhere<Wall>(
        [](const Wall& wall) { return movesAs(wall, Motion::Kind::Flipper); },
        accessors::computed<Wall>(
            [](const Wall& wall) {
                return wall.motion ? Inherited{wall.motion->returnSpeed, wall.motion->speed} : Inherited{};
            },
            [](Wall& wall, const Inherited& speed) {
                if (wall.motion) {
                    wall.motion->returnSpeed = speed.own;
                }
            }));
}

/// Whether a field sets one of the world's values, for which it starts with `usual`.
template <class Value>
Property::Access fieldSwitch(std::optional<Value> Zone::*pointer, Value usual) {
    return accessors::onlyWhere<Zone>(
        [](const Zone& zone) { return zone.kind == Zone::Kind::Field; },
        accessors::computed<Zone>([=](const Zone& zone) { return (zone.*pointer).has_value(); },
                                  [=](Zone& zone, bool on) {
                                      zone.*pointer =
                                          on ? std::optional((zone.*pointer).value_or(usual)) : std::nullopt;
                                  }));
}

template <class Member>
Property::Access fieldValue(Member pointer) {
    return accessors::part<Zone>([=](auto& zone) {
        auto& value = zone.*pointer;
        return zone.kind == Zone::Kind::Field && value ? &*value : nullptr;
    });
}

/// An end that is typed past the other takes that along.
Property::Access rangeAccess(Range Launcher::*pointer) {
    Property::Access access = accessors::computed<Launcher>(
        [=](const Launcher& launcher) {
            return Vec2{(launcher.*pointer).low, (launcher.*pointer).high};
        },
        [=](Launcher& launcher, Vec2 ends) {
            Range& range = launcher.*pointer;
            range =
                ends.x != range.low ? Range{ends.x, std::max(ends.x, ends.y)} : Range{std::min(ends.x, ends.y), ends.y};
        });
    access.kind = Property::Kind::Range;
    return access;
}

/// All launchers and balls share one limit, so the count stops at what is left of it.
Property::Access countAccess() {
    Property::Access access = accessors::member<Launcher>(&Launcher::count);
    access.set = [](Scene& scene, Id id, const PropertyValue& value) {
        scene.launchers.edit(id).count = 0;
        const double room = std::max(0.0, static_cast<double>(limits::balls) - loadOf(scene).balls);
        scene.launchers.edit(id).count = static_cast<int>(std::min(std::get<double>(value), room));
    };
    return access;
}

}  // namespace

std::vector<Property> PartProperties::ofWall() {
    const auto hits =
        accessors::computed<Wall>([](const Wall& wall) { return static_cast<double>(wall.hits.value_or(0)); },
                                  [](Wall& wall, double count) {
                                      wall.hits = count > 0 ? std::optional(static_cast<int>(count)) : std::nullopt;
                                  });
    const QString plain;
    return {
        {"wall.oneWay", tr("One-way"), plain, NumberRange{},
         tr("Balls pass the way that the chevrons point, and bounce off the side that has them."),
         accessors::member<Wall>(&Wall::oneWay)},
        {"wall.hits", tr("Hits to break"), plain, NumberRange{.high = std::numeric_limits<int>::max(), .whole = true},
         tr("The wall is gone after this many impacts. With 0 it never breaks."), hits},
        {"wall.score", tr("Score"), plain, anyScore, tr("Added to the score at each impact."),
         accessors::member<Wall>(&Wall::score)},
    };
}

std::vector<Property> PartProperties::ofMotion() {
    using enum Motion::Kind;
    const QString turnHelp = tr("A positive value turns clockwise.");
    return {
        choiceRow("wall.motion", tr("Motion"),
                  tr("Spinners and shuttles move by themselves. The player works flippers and paddles."),
                  motionKindAccess(), {tr("Still"), tr("Spinner"), tr("Shuttle"), tr("Flipper"), tr("Paddle")}),
        choiceRow("motion.control", tr("Control"), tr("The flipper is raised while this is held."),
                  motionAccess(&Motion::control, Flipper), {tr("Left"), tr("Right"), tr("Launch")}),
        {"motion.pivot", tr("Pivot"), tr("px"), anyPlace, tr("The point that the wall turns about."),
         motionAccess(&Motion::pivot, Spin, Flipper)},
        {"motion.angle", tr("Angle"), "°", anyAngle, turnHelp, motionAccess(&Motion::angle, Flipper)},
        {"motion.spin", tr("Speed"), tr("°/s"), NumberRange{-limits::speed, limits::speed}, turnHelp,
         motionAccess(&Motion::speed, Spin)},
        {"motion.flipSpeed", tr("Speed"), tr("°/s"), anySpeed, tr("How fast the flipper rises."),
         motionAccess(&Motion::speed, Flipper)},
        {"motion.returnSpeed", tr("Return"), tr("°/s"), anySpeed,
         tr("How fast the flipper falls back. Leave it empty to use its speed."), returnSpeedAccess()},
        {"motion.offset", tr("Offset"), tr("px"), anyPlace, tr("From where the wall is drawn to the end of its track."),
         motionAccess(&Motion::offset, Shuttle, Paddle)},
        {"motion.speed", tr("Speed"), tr("px/s"), anySpeed, tr("How fast the wall travels."),
         motionAccess(&Motion::speed, Shuttle, Paddle)},
    };
}

std::vector<Property> PartProperties::ofZone() {
    using accessors::circle, accessors::member;
    const QString plain;
    const QString fieldHelp = tr("Takes the place of the world's value for a ball whose centre is inside.");
    return {
        {"zone.name", tr("Name"), plain, NumberRange{}, tr("Shown in the zone."), member<Zone>(&Zone::name)},
        choiceRow("zone.kind", tr("Kind"),
                  tr("A goal or a drain removes a ball whose centre enters. A field changes how it moves."),
                  member<Zone>(&Zone::kind), {tr("Goal"), tr("Drain"), tr("Field")}),
        {"zone.score", tr("Score"), plain, anyScore, tr("Added to the score when a ball enters."),
         member<Zone>(&Zone::score)},
        {"zone.center", tr("Centre"), tr("px"), anyPlace, tr("The circle's centre. y runs down."),
         circle<Zone>(&Circle::center)},
        {"zone.radius", tr("Radius"), tr("px"), NumberRange{0, limits::coordinate, true},
         tr("A ball enters when its centre does."), circle<Zone>(&Circle::radius)},
        {"zone.setsGravity", tr("Own gravity"), plain, NumberRange{}, fieldHelp,
         fieldSwitch(&Zone::gravity, Vec2{0, -500})},
        {"zone.gravity", tr("Gravity"), tr("px/s²"), NumberRange{-limits::acceleration, limits::acceleration},
         fieldHelp, fieldValue(&Zone::gravity)},
        {"zone.setsResistance", tr("Own resistance"), plain, NumberRange{}, fieldHelp,
         fieldSwitch(&Zone::resistance, 500.0)},
        {"zone.resistance", tr("Resistance"), tr("px/s²"), NumberRange{0, limits::acceleration}, fieldHelp,
         fieldValue(&Zone::resistance)},
    };
}

std::vector<Property> PartProperties::ofLauncher() {
    using accessors::coefficient, accessors::member, accessors::part;
    const QString plain;
    const QString ballHelp = tr("Of each ball that is launched.");
    return {
        {"launcher.name", tr("Name"), plain, NumberRange{}, tr("A name of your own for this object."),
         member<Launcher>(&Launcher::name)},
        {"launcher.position", tr("Position"), tr("px"), anyPlace, ballHelp, member<Launcher>(&Launcher::position)},
        {"launcher.angle", tr("Angle"), "°", anyAngle,
         tr("Each ball gets an angle from this range. 0 is right, and -90 is up."), rangeAccess(&Launcher::angle)},
        {"launcher.speed", tr("Speed"), tr("px/s"), anySpeed, tr("Each ball gets a speed from this range."),
         rangeAccess(&Launcher::speed)},
        choiceRow("launcher.trigger", tr("Trigger"), tr("When the next ball is launched."),
                  member<Launcher>(&Launcher::trigger), {tr("Timer"), tr("Launch key"), tr("No ball in play")}),
        {"launcher.count", tr("Balls"), plain, NumberRange{.high = limits::balls, .whole = true},
         tr("How many it launches. A scene holds 1,000,000 balls in all."), countAccess()},
        {"launcher.interval", tr("Interval"), tr("s"), NumberRange{0, limits::seconds},
         tr("The least time between two balls."), member<Launcher>(&Launcher::interval)},
        {"launcher.radius", tr("Radius"), tr("px"), NumberRange{0, limits::coordinate}, ballHelp,
         part<Launcher>([](auto& launcher) { return &launcher.ball.radius; })},
        {"launcher.mass", tr("Mass"), plain, NumberRange{limits::lightestMass, limits::heaviestMass}, ballHelp,
         part<Launcher>([](auto& launcher) { return &launcher.ball.mass; })},
        {"launcher.material", tr("Material"), plain, NumberRange{}, ballHelp, accessors::material<Launcher>()},
        {"launcher.bounce", tr("Bounce"), plain, NumberRange{0, limits::bounce}, ballHelp,
         coefficient<Launcher>(&Surface::bounce, &Coefficients::bounce)},
        {"launcher.friction", tr("Friction"), plain, NumberRange{0, 1},
         tr("The share of its speed along a wall that a launched ball KEEPS."),
         coefficient<Launcher>(&Surface::friction, &Coefficients::friction)},
    };
}

}  // namespace carom
