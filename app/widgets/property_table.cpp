#include <QCoreApplication>

#include "app/widgets/part_properties.h"
#include "app/widgets/property_access.h"
#include "core/scene/limits.h"

namespace carom {

/// Says in plain words what a surface's numbers do.
class SurfaceWords {
    Q_DECLARE_TR_FUNCTIONS(SurfaceWords)

public:
    static QString bounce(double value);
    static QString friction(double value);
};

namespace {

QString percentOf(double share) {
    // Enough digits that a slight loss does not read as none, too few to show the product's rounding.
    return QString::number(100 * share, 'g', 12);
}

}  // namespace

QString SurfaceWords::bounce(double value) {
    return value == 0 ? tr("does not bounce") : tr("returns %1% of the speed into the wall").arg(percentOf(value));
}

QString SurfaceWords::friction(double value) {
    return tr("keeps %1% of the speed along the wall").arg(percentOf(value));
}

namespace {

class PropertyTable {
    Q_DECLARE_TR_FUNCTIONS(PropertyTable)

public:
    static std::vector<Property> rows();
    static std::vector<Property> worldGameRows();
};

std::vector<Property> PropertyTable::rows() {
    using accessors::circle, accessors::coefficient, accessors::material, accessors::member, accessors::part;

    const NumberRange none;
    const NumberRange place{-limits::coordinate, limits::coordinate};
    const NumberRange size{0, limits::coordinate};
    const NumberRange bounce{0, limits::bounce};
    const NumberRange usualBounce{0, 2};
    const NumberRange share{0, 1};
    const QString nameHelp = tr("A name of your own for this object.");
    const QString materialHelp = tr("Choosing a material replaces the object's own values below.");
    const QString bounceHelp =
        tr("The share of the speed into the wall that comes back: 0 is dead, 1 loses nothing, and more is a bumper. "
           "The ball's and the wall's are multiplied. Leave it empty to use the material's.");
    const QString frictionHelp =
        tr("The share of the speed along the wall that is KEPT: 1 is slippery and 0 sticks. "
           "The ball's and the wall's are multiplied. Leave it empty to use the material's.");

    return {
        {"wall.name", tr("Name"), {}, none, nameHelp, member<Wall>(&Wall::name)},
        {"wall.material", tr("Material"), {}, none, materialHelp, material<Wall>()},
        {"wall.bounce",
         tr("Bounce"),
         {},
         bounce,
         bounceHelp,
         coefficient<Wall>(&Surface::bounce, &Coefficients::bounce),
         usualBounce,
         &SurfaceWords::bounce},
        {"wall.friction", tr("Friction"), QString(), share, frictionHelp,
         coefficient<Wall>(&Surface::friction, &Coefficients::friction), share, &SurfaceWords::friction},
        {"wall.kick", tr("Kick"), tr("px/s"), NumberRange{0, limits::speed},
         tr("Added to the speed away from the wall at each impact. Leave it empty to use the material's."),
         coefficient<Wall>(&Surface::kick, &Coefficients::kick)},
        {"wall.thickness", tr("Thickness"), tr("px"), size, tr("Widens the wall by half of this on each side."),
         member<Wall>(&Wall::thickness)},
        {"wall.closed", tr("Closed"), {}, none, tr("Joins the last point to the first."), part<Wall>([](auto& wall) {
             return wall.outline.circle ? nullptr : &wall.outline.closed;
         })},
        {"wall.center", tr("Centre"), tr("px"), place, tr("The circle's centre. y runs down."),
         circle<Wall>(&Circle::center)},
        {"wall.radius", tr("Radius"), tr("px"), NumberRange{0, limits::coordinate, true},
         tr("A circle is a ring: a ball can hit it from inside too."), circle<Wall>(&Circle::radius)},

        {"ball.name", tr("Name"), {}, none, nameHelp, member<Ball>(&Ball::name)},
        {"ball.position", tr("Position"), tr("px"), place, tr("Where the ball starts. y runs down."),
         member<Ball>(&Ball::position)},
        {"ball.velocity", tr("Velocity"), tr("px/s"), NumberRange{-limits::speed, limits::speed},
         tr("The velocity that the ball starts with."), member<Ball>(&Ball::velocity)},
        {"ball.radius", tr("Radius"), tr("px"), size, tr("0 makes the ball a point."), member<Ball>(&Ball::radius)},
        {"ball.mass",
         tr("Mass"),
         {},
         NumberRange{limits::lightestMass, limits::heaviestMass},
         tr("When two balls meet, the heavier gives way less. It has no effect on a flight or against a wall."),
         member<Ball>(&Ball::mass)},
        {"ball.material", tr("Material"), {}, none, materialHelp, material<Ball>()},
        {"ball.bounce",
         tr("Bounce"),
         {},
         bounce,
         bounceHelp,
         coefficient<Ball>(&Surface::bounce, &Coefficients::bounce),
         usualBounce,
         &SurfaceWords::bounce},
        {"ball.friction", tr("Friction"), QString(), share, frictionHelp,
         coefficient<Ball>(&Surface::friction, &Coefficients::friction), share, &SurfaceWords::friction},

        {"world.gravity", tr("Gravity"), tr("px/s²"), NumberRange{-limits::acceleration, limits::acceleration},
         tr("y runs down, so a positive y pulls down. Use 0, 0 for a table seen from above."),
         member<World>(&World::gravity)},
        {"world.frameRate", tr("Frame rate"), tr("1/s"), NumberRange{limits::lowestFrameRate, limits::highestFrameRate},
         tr("Frames only sample the motion: the rate never changes where a ball goes."),
         member<World>(&World::frameRate)},
        {"world.maxSpeed", tr("Speed limit"), tr("px/s"), NumberRange{limits::lowestMaxSpeed, limits::speed},
         tr("A ball that leaves an impact faster than this is slowed to it."), member<World>(&World::maxSpeed)},
    };
}

std::vector<Property> PropertyTable::worldGameRows() {
    using accessors::member;
    // Above this a typed number would lose its last digits.
    constexpr double largestSeed = 9'007'199'254'740'991;
    return {
        {"world.resistance", tr("Resistance"), tr("px/s²"), NumberRange{0, limits::acceleration},
         tr("Slows every ball at this rate, as felt or grass does on a table seen from above."),
         member<World>(&World::resistance)},
        {"world.ballsCollide", tr("Balls collide"), QString(), NumberRange{},
         tr("Without this, balls pass through each other."), member<World>(&World::ballsCollide)},
        {"world.seed", tr("Seed"), QString(), NumberRange{.high = largestSeed, .whole = true},
         tr("Settles the angles and speeds that launchers pick. The same seed gives the same game."),
         member<World>(&World::seed)},
    };
}

}  // namespace

std::vector<Property> propertyTable() {
    std::vector<Property> all;
    for (const auto& rows : {PropertyTable::rows(), PropertyTable::worldGameRows(), PartProperties::ofWall(),
                             PartProperties::ofMotion(), PartProperties::ofZone(), PartProperties::ofLauncher()}) {
        all.insert(all.end(), rows.begin(), rows.end());
    }
    std::ranges::stable_sort(all, {}, [](const Property& row) { return row.access.owner; });
    return all;
}

}  // namespace carom
