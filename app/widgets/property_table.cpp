#include <QCoreApplication>

#include "app/widgets/property.h"
#include "core/scene/capacity.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/materials.h"
#include "core/scene/parts.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

QString percentOf(double share) {
    // Enough digits that a slight loss does not read as none, too few to show the product's rounding.
    return QString::number(100 * share, 'g', 12);
}

double numberOr(const std::optional<PropertyValue>& value, double otherwise) {
    return value && std::holds_alternative<double>(*value) ? std::get<double>(*value) : otherwise;
}

/// Shows an optional number as a field that may be empty, with what then holds in grey.
void inherit(Property& row, const std::function<double(const Scene&, Id)>& fallback) {
    row.kind = Property::Kind::Override;
    row.isOptional = false;
    row.get = [fallback, get = row.get](const Scene& scene, Id id) -> std::optional<PropertyValue> {
        const std::optional<PropertyValue> value = get(scene, id);
        if (!value) {
            return std::nullopt;
        }
        const double* own = std::get_if<double>(&*value);
        return Inherited{own ? std::optional(*own) : std::nullopt, fallback(scene, id)};
    };
    row.set = [set = row.set](Scene& scene, Id id, const PropertyValue& value) {
        const std::optional<double> own = std::get<Inherited>(value).own;
        set(scene, id, own ? PropertyValue(*own) : Unset{});
    };
}

/// Shows an optional count as 0 where it is not set.
void countFromZero(Property& row) {
    row.range.low = 0;
    row.get = [get = row.get](const Scene& scene, Id id) {
        const std::optional<PropertyValue> value = get(scene, id);
        return value ? numberOr(value, 0) : value;
    };
    row.set = [set = row.set](Scene& scene, Id id, const PropertyValue& value) {
        set(scene, id, numberOr(value, 0) > 0 ? value : Unset{});
    };
}

/// The first choice is a still wall, and a new motion suits the wall's shape.
void chooseMotion(Property& row) {
    row.get = [get = row.get](const Scene& scene, Id id) -> std::optional<PropertyValue> {
        return numberOr(get(scene, id), -1) + 1;
    };
    row.set = [get = row.get](Scene& scene, Id id, const PropertyValue& value) {
        const int choice = static_cast<int>(std::get<double>(value));
        if (choice == 0) {
            scene.walls.edit(id).motion.reset();
        } else if (get(scene, id) != value) {
            const auto kind = static_cast<Motion::Kind>(choice - 1);
            Wall& wall = scene.walls.edit(id);
            const Wall* twin = findMirrorTwin(scene, wall);
            wall.motion = twin ? usualMotionOfTwin(wall, *twin, kind) : usualMotion(wall.outline, kind);
        }
    };
}

/// All launchers and balls share one limit, so the count stops at what is left of it.
void setCount(Scene& scene, Id id, const PropertyValue& value) {
    scene.launchers.edit(id).count = 0;
    const double room = std::max(0.0, static_cast<double>(limits::balls) - countsOf(scene).balls);
    scene.launchers.edit(id).count = static_cast<int>(std::min(std::get<double>(value), room));
}

/// Without the rounding that turns and scalings leave behind.
double tidied(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

/// The transform that makes a placement `percent` as wide as high, at its mean scale and without any shear.
Affine stretchingOf(const Affine& placement, double percent) {
    const Vec2 down = placement.meanScale() * normalized(placement.yAxis);
    const Vec2 across = std::copysign(1.0, placement.determinant()) * Vec2{down.y, -down.x};
    const double factor = std::sqrt(percent / 100);
    return Affine{factor * across, down / factor, placement.origin} * placement.inverse();
}

/// By the y axis, which a mirror from left to right leaves alone.
double turnOf(const Affine& placement) {
    return tidied(portable::degreesOf({placement.yAxis.y, -placement.yAxis.x}));
}

Property::Fold foldOf(const QString& key) {
    using enum Property::Fold;
    static const std::vector<std::pair<Property::Fold, QStringList>> beginnings{
        {Shape, {"wall.thickness", "wall.closed", "wall.center", "wall.radius", "zone.center", "zone.radius"}},
        {Game, {"wall.oneWay", "wall.hits", "wall.score"}},
        {Motion, {"wall.motion."}},
        {LaunchedBall, {"launcher.ball."}},
        {Simulation, {"world.frameRate", "world.maxSpeed", "world.seed"}}};
    for (const auto& [fold, starts] : beginnings) {
        if (std::ranges::any_of(starts, [&](const QString& start) { return key.startsWith(start); })) {
            return fold;
        }
    }
    return None;
}

/// Gives the schema's fields their words and their order.
class PropertyTable {
    Q_DECLARE_TR_FUNCTIONS(PropertyTable)

public:
    std::vector<Property> rows() && {
        addGroup();
        addWall();
        addMotion();
        addBall();
        addZone();
        addLauncher();
        addWorld();
        return std::move(rows_);
    }

private:
    /// Throws std::out_of_range for a key that the schema lacks.
    const Property& fieldOf(const QString& key) const {
        return fields_.at(static_cast<std::size_t>(std::ranges::find(fields_, key, &Property::key) - fields_.begin()));
    }

    Property& addBare(const QString& key, const QString& name, const QString& help) {
        Property& row = rows_.emplace_back(fieldOf(key));
        row.name = name;
        row.help = help;
        row.fold = foldOf(key);
        return row;
    }

    /// The row is valid until the next is added.
    Property& add(const QString& key, const QString& name, const QString& help, const QStringList& choices = {}) {
        Property& row = addBare(key, name, help);
        row.choices = choices;
        if (row.isOptional && row.range.whole) {
            countFromZero(row);
        } else if (row.isOptional && row.kind == Property::Kind::Number) {
            inherit(row, [](const Scene&, Id) { return 0.0; });
        }
        return row;
    }

    Property& addCoefficient(const QString& key, const QString& name, const QString& help, double Coefficients::*part) {
        Property& row = addBare(key, name, help);
        row.ofSurface = true;
        inherit(row, [part, material = fieldOf(key.section('.', 0, -2) + ".material").get](const Scene& scene, Id id) {
            return scene.coefficients({.material = std::get<std::string>(material(scene, id).value_or(""))}).*part;
        });
        return row;
    }

    void addSurface(const QString& owner) {
        Property& material =
            add(owner + ".material", tr("Material"), tr("Choosing a material replaces the object's own values below."));
        material.ofSurface = true;
        material.set = [](Scene& scene, Id id, const PropertyValue& value) {
            paintObject(scene, id, std::get<std::string>(value));
        };
        Property& bounce = addCoefficient(
            owner + ".bounce", tr("Bounce"),
            tr("The share of the speed into the wall that comes back: 0 is dead, 1 loses nothing, and more is a "
               "bumper. The ball's and the wall's are multiplied. Leave it empty to use the material's."),
            &Coefficients::bounce);
        bounce.slider = {0, 2};
        bounce.words = [](double value) {
            return value == 0 ? tr("does not bounce")
                              : tr("returns %1% of the speed into the wall").arg(percentOf(value));
        };
        Property& friction =
            addCoefficient(owner + ".friction", tr("Friction"),
                           tr("The share of the speed along the wall that is KEPT: 1 is slippery and 0 sticks. "
                              "The ball's and the wall's are multiplied. Leave it empty to use the material's."),
                           &Coefficients::friction);
        friction.slider = friction.range;
        friction.words = [](double value) { return tr("keeps %1% of the speed along the wall").arg(percentOf(value)); };
    }

    void addCircle(const QString& owner, const QString& radiusHelp) {
        add(owner + ".center", tr("Centre"), tr("The circle's centre. y runs down."));
        add(owner + ".radius", tr("Radius"), radiusHelp).range.excludesLow = true;
    }

    /// An optional value behind a check box, which starts it at `usual`.
    void addSwitched(const QString& key, const QString& boxKey, const QString& boxName, const QString& name,
                     const PropertyValue& usual) {
        const QString help = tr("Takes the place of the world's value for a ball whose centre is inside.");
        const Property& field = fieldOf(key);
        Property& box =
            rows_.emplace_back(Property{.key = boxKey, .kind = Property::Kind::Flag, .name = boxName, .help = help});
        box.get = [get = field.get](const Scene& scene, Id id) {
            const std::optional<PropertyValue> value = get(scene, id);
            return value ? !std::holds_alternative<Unset>(*value) : value;
        };
        box.set = [usual, isOn = box.get, set = field.set](Scene& scene, Id id, const PropertyValue& on) {
            if (isOn(scene, id) != on) {
                set(scene, id, std::get<bool>(on) ? usual : Unset{});
            }
        };
        addBare(key, name, help);
    }

    void addWall() {
        add("wall.name", tr("Name"), nameHelp_);
        addSurface("wall");
        addCoefficient(
            "wall.kick", tr("Kick"),
            tr("Added to the speed away from the wall at each impact. Leave it empty to use the material's."),
            &Coefficients::kick);
        add("wall.thickness", tr("Thickness"), tr("Widens the wall by half of this on each side."));
        add("wall.closed", tr("Closed"), tr("Joins the last point to the first."));
        addCircle("wall", tr("A circle is a ring: a ball can hit it from inside too."));
        add("wall.oneWay", tr("One-way"),
            tr("Balls pass the way that the chevrons point, and bounce off the side that has them."));
        add("wall.hits", tr("Hits to break"), tr("The wall is gone after this many impacts. With 0 it never breaks."));
        add("wall.score", tr("Score"), tr("Added to the score at each impact."));
    }

    void addMotion() {
        const QString turnHelp = tr("A positive value turns clockwise.");
        chooseMotion(add("wall.motion.kind", tr("Motion"),
                         tr("Spinners and shuttles move by themselves. The player works flippers and paddles."),
                         {tr("Still"), tr("Spinner"), tr("Shuttle"), tr("Flipper"), tr("Paddle")}));
        add("wall.motion.control", tr("Control"), tr("The flipper is raised while this is held."),
            {tr("Left"), tr("Right"), tr("Launch"), tr("Nudge left"), tr("Nudge right"), tr("Action")});
        add("wall.motion.pivot", tr("Pivot"), tr("The point that the wall turns about."));
        add("wall.motion.angle", tr("Angle"), turnHelp);
        add("wall.motion.spin", tr("Speed"), turnHelp);
        const auto rise = add("wall.motion.flipSpeed", tr("Speed"), tr("How fast the flipper rises.")).get;
        inherit(addBare("wall.motion.returnSpeed", tr("Return"),
                        tr("How fast the flipper falls back. Leave it empty to use its speed.")),
                [rise](const Scene& scene, Id id) { return numberOr(rise(scene, id), 0); });
        add("wall.motion.offset", tr("Offset"), tr("From where the wall is drawn to the end of its track."));
        add("wall.motion.speed", tr("Speed"), tr("How fast the wall travels."));
    }

    void addBall() {
        add("ball.name", tr("Name"), nameHelp_);
        add("ball.position", tr("Position"), tr("Where the ball starts. y runs down."));
        add("ball.velocity", tr("Velocity"), tr("The velocity that the ball starts with."));
        add("ball.radius", tr("Radius"), tr("0 makes the ball a point."));
        add("ball.mass", tr("Mass"),
            tr("When two balls meet, the heavier gives way less. It has no effect on a flight or against a wall."));
        addSurface("ball");
    }

    void addZone() {
        add("zone.name", tr("Name"), tr("Shown in the zone."));
        add("zone.kind", tr("Kind"),
            tr("A goal or a drain removes a ball whose centre enters. A field changes how it moves."),
            {tr("Goal"), tr("Drain"), tr("Field"), tr("Sensor")});
        add("zone.score", tr("Score"), tr("Added to the score when a ball enters."));
        addCircle("zone", tr("A ball enters when its centre does."));
        addSwitched("zone.gravity", "zone.setsGravity", tr("Own gravity"), tr("Gravity"), Vec2{0, -500});
        addSwitched("zone.resistance", "zone.setsResistance", tr("Own resistance"), tr("Resistance"), 500.0);
    }

    void addLauncher() {
        const QString ballHelp = tr("Of each ball that is launched.");
        add("launcher.name", tr("Name"), nameHelp_);
        add("launcher.position", tr("Position"), ballHelp);
        add("launcher.angle", tr("Angle"), tr("Each ball gets an angle from this range. 0 is right, and -90 is up."));
        add("launcher.speed", tr("Speed"), tr("Each ball gets a speed from this range."));
        add("launcher.trigger", tr("Trigger"), tr("When the next ball is launched."),
            {tr("Timer"), tr("Launch key"), tr("No ball in play"), tr("Plunger"), tr("A rule")});
        add("launcher.count", tr("Balls"), tr("How many it launches. A scene holds 1,000,000 balls in all.")).set =
            setCount;
        add("launcher.interval", tr("Interval"), tr("The least time between two balls."));
        add("launcher.ball.radius", tr("Radius"), ballHelp);
        add("launcher.ball.mass", tr("Mass"), ballHelp);
        addSurface("launcher.ball");
    }

    /// A row of a linked copy's placement. `change` gives the transform that makes `read` give a value.
    template <class Read, class Change>
    void addPlacement(Property row, Read read, Change change) {
        row.get = [read](const Scene& scene, Id id) {
            const Group* group = scene.groups.find(id);
            return group && group->isCopy() ? std::optional<PropertyValue>(read(group->placement)) : std::nullopt;
        };
        row.set = [read, change](Scene& scene, Id id, const PropertyValue& value) {
            const Affine placement = scene.groups.find(id)->placement;
            const auto old = read(placement);
            if (const auto wish = std::get<std::remove_const_t<decltype(old)>>(value); wish != old) {
                scene = withTransformed(scene, withContents(scene, {id}), change(placement, wish)).value_or(scene);
            }
        };
        rows_.push_back(std::move(row));
    }

    void addGroup() {
        add("group.name", tr("Name"), nameHelp_);
        Property& prefab =
            add("group.prefab", tr("Prefab"), tr("All copies of a prefab change together. Type here to rename it."));
        prefab.get = [get = prefab.get](const Scene& scene, Id id) {
            const std::optional<PropertyValue> name = get(scene, id);
            return name == PropertyValue(std::string()) ? std::nullopt : name;
        };
        prefab.set = [](Scene& scene, Id id, const PropertyValue& value) {
            const std::string old = scene.groups.find(id)->prefab;
            if (const auto& name = std::get<std::string>(value); !name.empty() && name != old) {
                renamePrefab(scene, old, unusedPrefabName(scene, name));
            }
        };
        Property position = fieldOf("group.origin");
        position.name = tr("Position");
        position.help = tr("Where this copy is. The others stay.");
        addPlacement(
            position, [](const Affine& at) { return at.origin; },
            [](const Affine& at, Vec2 wish) { return Affine::translation(wish - at.origin); });
        addPlacement({.key = "group.turn",
                      .unit = "°",
                      .range = {-360, 360},
                      .name = tr("Turn"),
                      .help = tr("A positive value turns clockwise.")},
                     turnOf,
                     [](const Affine& at, double wish) { return Affine::rotation(wish - turnOf(at), at.origin); });
        addPlacement(
            {.key = "group.scale",
             .unit = "%",
             .range = {0.01, 1e6},
             .name = tr("Scale"),
             .help = tr("Of this copy, against the prefab's own size.")},
            [](const Affine& at) { return tidied(100 * at.meanScale()); },
            [](const Affine& at, double wish) {
                return Affine::scaling(Vec2{wish, wish} / (100 * at.meanScale()), at.origin);
            });
        addPlacement(
            {.key = "group.stretch",
             .unit = "%",
             .range = {0.01, 1e6},
             .name = tr("Stretch"),
             .help = tr("Its width against its height. At 100 it has the prefab's own proportions.")},
            [](const Affine& at) { return tidied(100 * length(at.xAxis) / length(at.yAxis)); }, stretchingOf);
        addPlacement(
            {.key = "group.mirrored",
             .kind = Property::Kind::Flag,
             .name = tr("Mirrored"),
             .help = tr("Swaps this copy's left and right.")},
            [](const Affine& at) { return at.determinant() < 0; },
            [](const Affine& at, bool) {
                return at * Affine::scaling({-1, 1}) * at.inverse();
            });
    }

    void addWorld() {
        add("world.gravity", tr("Gravity"),
            tr("y runs down, so a positive y pulls down. Use 0, 0 for a table seen from above."));
        add("world.frameRate", tr("Frame rate"),
            tr("Frames only sample the motion: the rate never changes where a ball goes."));
        add("world.maxSpeed", tr("Speed limit"), tr("A ball that leaves an impact faster than this is slowed to it."));
        add("world.resistance", tr("Resistance"),
            tr("Slows every ball at this rate, as felt or grass does on a table seen from above."));
        add("world.ballsCollide", tr("Balls collide"), tr("Without this, balls pass through each other."));
        add("world.seed", tr("Seed"),
            tr("Settles the angles and speeds that launchers pick. The same seed gives the same game."));
    }

    const std::vector<Property> fields_ = schemaProperties();
    const QString nameHelp_ = tr("A name of your own for this object.");
    std::vector<Property> rows_;
};

}  // namespace

std::vector<Property> propertyTable() {
    return PropertyTable().rows();
}

}  // namespace carom
