#include <QCoreApplication>

#include "app/widgets/property.h"
#include "core/scene/capacity.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/materials.h"
#include "core/scene/parts.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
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

/// The first choice is to stand still, and a new motion suits the shape.
void chooseMotion(Property& row) {
    row.get = [get = row.get](const Scene& scene, Id id) -> std::optional<PropertyValue> {
        return numberOr(get(scene, id), -1) + 1;
    };
    row.set = [get = row.get](Scene& scene, Id id, const PropertyValue& value) {
        if (get(scene, id) == value) {
            return;
        }
        const int choice = static_cast<int>(std::get<double>(value));
        const auto kind = static_cast<Motion::Kind>(std::max(choice - 1, 0));
        const auto setTo = [&](auto& shape, const Motion& motion) {
            shape.motion = choice > 0 ? std::optional(motion) : std::nullopt;
        };
        if (const Zone* zone = scene.zones.find(id)) {
            const Motion motion = usualMotion(zone->outline, kind);
            setTo(scene.zones.edit(id), motion);
        } else {
            Wall& wall = scene.walls.edit(id);
            const Wall* twin = findMirrorTwin(scene, wall);
            setTo(wall, twin ? usualMotionOfTwin(wall, *twin, kind) : usualMotion(wall.outline, kind));
        }
    };
}

/// A bound that is typed past the other takes that along.
void takeAlong(Property& row, const Property& other, bool isLow) {
    row.set = [set = row.set, other, isLow](Scene& scene, Id id, const PropertyValue& value) {
        set(scene, id, value);
        if (const std::optional<double> own = std::get<Inherited>(value).own) {
            const double bound = numberOr(other.get(scene, id), *own);
            if (isLow ? bound < *own : bound > *own) {
                other.set(scene, id, *own);
            }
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
        {Shape,
         {"wall.thickness", "wall.closed", "wall.center", "wall.radius", "zone.center", "zone.radius", "art.closed",
          "art.center", "art.radius"}},
        {Game, {"wall.oneWay", "wall.hits",       "wall.score",         "wall.deck",       "wall.enabled",
                "ball.deck",   "ball.minSpeed",   "ball.maxSpeed",      "ball.leastAngle", "ball.puttSpeed",
                "zone.deck",   "zone.enabled",    "launcher.maxInPlay", "launcher.delay",  "launcher.enabled",
                "art.deck",    "art.look.hidden", "art.follows",        "art.shownWith",   "art.hiddenWith"}},
        {Motion, {"wall.motion.", "wall.surfaceSpeed", "zone.motion."}},
        {Look, {"wall.look.", "ball.look.", "zone.look.", "launcher.look."}},
        {BallLook, {"launcher.ball.look."}},
        {Stage, {"world.stage."}},
        {LaunchedBall, {"launcher.ball."}},
        {Level, {"world.game."}},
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
        addBall();
        addZone();
        addLauncher();
        addArt();
        addWorld();
        addGame();
        addStage();
        return std::move(rows_);
    }

    std::vector<Property> rowsOfMaterialLook() && {
        addLook("material", tr("Of each hit on what is made of it."));
        return std::move(rows_);
    }

    static QStringList themeNames() {
        return {tr("Slate"), tr("Neon"), tr("Parlour"), tr("Garden"), tr("Paper"), tr("Candy")};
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

    /// An optional number that nothing stands in for.
    Property& addOptional(const QString& key, const QString& name, const QString& help, const QString& emptyText) {
        Property& row = addBare(key, name, help);
        row.emptyText = emptyText;
        inherit(row, [](const Scene&, Id) { return 0.0; });
        return row;
    }

    void addEnabled(const QString& owner) {
        add(owner + ".enabled", tr("Enabled"), tr("Without this, it is out of play until a rule enables it."),
            {tr("Disabled")});
    }

    void addDecks(const QString& owner) {
        add(owner + ".deck", tr("Decks"),
            tr("Its height levels, such as 1 or 0, 2-4. Only the balls on one of them meet it."));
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

    void addPaints(const QString& owner) {
        const QString paintHelp =
            tr("A named colour follows the theme. Automatic leaves it to the material or the theme.");
        const QString automatic = tr("automatic");
        add(owner + ".look.fill", tr("Fill"), paintHelp);
        add(owner + ".look.outline", tr("Outline"), paintHelp);
        addOptional(owner + ".look.outlineWidth", tr("Line width"), tr("The width of the outline."), automatic);
        add(owner + ".look.glow", tr("Glow"), paintHelp);
        addOptional(owner + ".look.opacity", tr("Opacity"), tr("From 0, which is clear, to 1."), automatic);
        add(owner + ".look.picture", tr("Picture"), tr("A file that is stretched over the shape."));
    }

    void addLettering(const QString& owner) {
        add(owner + ".look.text", tr("Text"),
            tr("It is fitted into the shape. A counter's name in braces shows its value, as in Score {score}."));
        add(owner + ".look.ink", tr("Ink"), tr("The colour of the text."));
        add(owner + ".look.align", tr("Align"), tr("Where the text stands in the shape."),
            {tr("Centre"), tr("Left"), tr("Right")});
        add(owner + ".look.angle", tr("Tilt"), tr("Of the picture and the text. A positive value turns clockwise."));
    }

    void addInvisible(const QString& owner) {
        add(owner + ".look.hidden", tr("Invisible"),
            tr("A player does not see it, though it acts and sounds as ever."));
    }

    void addLook(const QString& owner, const QString& soundHelp) {
        addPaints(owner);
        addLettering(owner);
        if (owner.endsWith("ball") || owner == "material") {
            addOptional(owner + ".look.trail", tr("Trail"),
                        tr("How long the trail of a ball lasts. With 0 it has none."), tr("automatic"));
        }
        add(owner + ".look.sound", tr("Sound"), soundHelp);
        addInvisible(owner);
    }

    void addArt() {
        add("art.name", tr("Name"), nameHelp_);
        addLettering("art");
        addPaints("art");
        add("art.over", tr("On top"), tr("It lies over the walls and balls of its deck, and not under them."));
        add("art.closed", tr("Closed"), tr("Joins the last point to the first."));
        addCircle("art", tr("The circle's radius."));
        add("art.follows", tr("Follows"), tr("A moving wall or zone, whose motion it shares.")).admits =
            [](const Scene& scene, Id id) {
                const Wall* wall = scene.walls.find(id);
                const Zone* zone = scene.zones.find(id);
                return (wall && wall->motion) || (zone && zone->motion);
            };
        const auto switches = [](const Scene& scene, Id id) {
            return (Subjects::of(scene, {id}) & Subjects::ofShownWith) != 0;
        };
        add("art.shownWith", tr("Shown with"), tr("It shows only while this is enabled and unbroken.")).admits =
            switches;
        add("art.hiddenWith", tr("Hidden with"), tr("It hides while this is enabled and unbroken.")).admits = switches;
        addInvisible("art");
        add("art.deck", tr("Decks"), tr("It is painted with the lowest of these height levels."));
    }

    void addStage() {
        add("world.stage.theme", tr("Theme"), tr("It gives the level its colours and its style."), themeNames());
        add("world.stage.backdrop", tr("Backdrop"), tr("The colour of all that lies behind the level."));
        add("world.stage.picture", tr("Picture"), tr("A file that is shown behind the level."));
        addOptional("world.stage.follow", tr("Follow"),
                    tr("The view follows the ball, and its shorter side spans this much. Leave it empty to show the "
                       "whole level."),
                    tr("whole level"));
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
        addDecks("wall");
        addEnabled("wall");
        addMotion("wall");
        add("wall.surfaceSpeed", tr("Conveyor"),
            tr("The surface moves at this speed in the direction drawn, or clockwise round a circle. A negative value "
               "turns it round. It carries a ball only where their friction is under 1."));
        addLook("wall", tr("Of each hit. A harder hit is louder."));
    }

    void addMotion(const QString& owner) {
        const QString turnHelp = tr("A positive value turns clockwise.");
        chooseMotion(add(owner + ".motion.kind", tr("Motion"),
                         tr("Spinners and shuttles move by themselves. The player works flippers and paddles."),
                         {tr("Still"), tr("Spinner"), tr("Shuttle"), tr("Flipper"), tr("Paddle")}));
        add(owner + ".motion.control", tr("Control"), tr("The flipper is raised while this is held."),
            {tr("Left"), tr("Right"), tr("Launch"), tr("Nudge left"), tr("Nudge right"), tr("Action")});
        add(owner + ".motion.pivot", tr("Pivot"), tr("The point that it turns about."));
        add(owner + ".motion.angle", tr("Angle"), turnHelp);
        add(owner + ".motion.spin", tr("Speed"), turnHelp);
        const auto rise = add(owner + ".motion.flipSpeed", tr("Speed"), tr("How fast the flipper rises.")).get;
        inherit(addBare(owner + ".motion.returnSpeed", tr("Return"),
                        tr("How fast the flipper falls back. Leave it empty to use its speed.")),
                [rise](const Scene& scene, Id id) { return numberOr(rise(scene, id), 0); });
        add(owner + ".motion.offset", tr("Offset"), tr("From where it is drawn to the end of its track."));
        add(owner + ".motion.speed", tr("Speed"), tr("How fast it travels."));
    }

    void addBall() {
        add("ball.name", tr("Name"), nameHelp_);
        add("ball.position", tr("Position"), tr("Where the ball starts. y runs down."));
        add("ball.velocity", tr("Velocity"), tr("The velocity that the ball starts with."));
        add("ball.radius", tr("Radius"), tr("0 makes the ball a point."));
        add("ball.mass", tr("Mass"),
            tr("When two balls meet, the heavier gives way less. It has no effect on a flight or against a wall."));
        addSurface("ball");
        addBallInGame("ball");
    }

    void addBallInGame(const QString& owner) {
        addLook(owner, tr("Of each hit on a ball, or on a plain wall that has no sound of its own."));
        add(owner + ".deck", tr("Deck"),
            tr("The height level where it starts, from 0 to 31. It meets only what is on the same deck."));
        takeAlong(addOptional(owner + ".minSpeed", tr("Min speed"),
                              tr("A ball that leaves an impact slower than this is sped up to it."), noLimit_),
                  fieldOf(owner + ".maxSpeed"), true);
        takeAlong(addOptional(owner + ".maxSpeed", tr("Max speed"),
                              tr("A ball that leaves an impact faster than this is slowed to it."), noLimit_),
                  fieldOf(owner + ".minSpeed"), false);
        add(owner + ".leastAngle", tr("Min angle"),
            tr("A ball that leaves an impact flatter than this is turned to it, so that it cannot go from side to side "
               "for ever."));
        addOptional(owner + ".puttSpeed", tr("Max putt"),
                    tr("The speed of the hardest putt. With 0 the player cannot putt this ball."), tr("not set"));
    }

    void addZone() {
        add("zone.name", tr("Name"), tr("Shown in the zone."));
        add("zone.kind", tr("Kind"),
            tr("A goal or a drain removes a ball whose centre enters. A field changes how it moves. A sensor only "
               "scores, and sets off rules."),
            {tr("Goal"), tr("Drain"), tr("Field"), tr("Sensor")});
        add("zone.score", tr("Score"), tr("Added to the score when a ball enters."));
        addOptional("zone.captureSpeed", tr("Capture"),
                    tr("A ball enters only once it is inside and no faster than this, so a hard putt runs over a cup."),
                    tr("any speed"));
        add("zone.pull", tr("Pull"),
            tr("Makes a magnet: an acceleration towards the zone's centre, added to gravity. A negative value "
               "repels."));
        addSwitched("zone.gravity", "zone.setsGravity", tr("Own gravity"), tr("Gravity"), Vec2{0, -500});
        addSwitched("zone.resistance", "zone.setsResistance", tr("Own resistance"), tr("Resistance"), 500.0);
        addCircle("zone", tr("A ball enters when its centre does."));
        addDecks("zone");
        addEnabled("zone");
        addMotion("zone");
        addLook("zone", tr("Of each ball that enters."));
    }

    void addLauncher() {
        const QString ballHelp = tr("Of each ball that is launched.");
        add("launcher.name", tr("Name"), nameHelp_);
        add("launcher.position", tr("Position"), ballHelp);
        add("launcher.angle", tr("Angle"), tr("Each ball gets an angle from this range. 0 is right, and -90 is up."));
        add("launcher.speed", tr("Speed"),
            tr("Each ball gets a speed from this range. A plunger's rises through it while the key is held."));
        add("launcher.aim", tr("Player aims"), tr("The player points it, within its range of angles."));
        add("launcher.trigger", tr("Trigger"), tr("When the next ball is launched."),
            {tr("Timer"), tr("Launch key"), tr("No ball in play"), tr("Plunger"), tr("A rule")});
        add("launcher.charge", tr("Charge"), tr("How long the key must be held for the plunger's highest speed."));
        Property& count =
            add("launcher.count", tr("Balls"), tr("How many it launches. A scene holds 1,000,000 balls in all."));
        count.set = setCount;
        // Rules bring their own balls.
        count.get = [get = count.get](const Scene& scene, Id id) {
            const Launcher* launcher = scene.launchers.find(id);
            return launcher && launcher->trigger == Launcher::Trigger::Rule ? std::nullopt : get(scene, id);
        };
        add("launcher.interval", tr("Interval"), tr("The least time between two balls."));
        add("launcher.delay", tr("Delay"), tr("It fires nothing before this time of the game."));
        addOptional("launcher.maxInPlay", tr("Max in play"), tr("It waits while so many of its balls are in play."),
                    noLimit_);
        addEnabled("launcher");
        addLook("launcher", tr("Of each launch."));
        add("launcher.ball.radius", tr("Radius"), ballHelp);
        add("launcher.ball.mass", tr("Mass"), ballHelp);
        addSurface("launcher.ball");
        addBallInGame("launcher.ball");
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

    void addGame() {
        add("world.game.title", tr("Title"), tr("What a player sees as the name of this level."));
        add("world.game.help", tr("Help"), tr("A sentence or two that tell a player what to do."));
        addOptional("world.game.par", tr("Par"), tr("How many putts a good player needs."), tr("not set"));
        add("world.game.next", tr("Next level"),
            tr("The scene that follows a win, as a path from this scene's folder."));
    }

    const std::vector<Property> fields_ = schemaProperties();
    const QString nameHelp_ = tr("A name of your own for this object.");
    const QString noLimit_ = tr("no limit");
    std::vector<Property> rows_;
};

}  // namespace

std::vector<Property> propertyTable() {
    return PropertyTable().rows();
}

std::vector<Property> materialLookTable() {
    return PropertyTable().rowsOfMaterialLook();
}

QStringList themeNames() {
    return PropertyTable::themeNames();
}

}  // namespace carom
