#pragma once

#include <array>
#include <limits>

#include "core/scene/field.h"
#include "core/scene/limits.h"
#include "core/scene/parts.h"

/// Every field of a scene, stated once. describe() calls `visit` with each field of a record, in the file's order. The
/// file, validation, transforms, the Properties panel and what SVG and Tiled carry are all such visitors.
namespace carom::schema {

inline constexpr OwnId anId{{1, limits::id}};
inline constexpr Reference aReference{anId};
inline constexpr Vector aPoint{{-limits::coordinate, limits::coordinate, Unit::Length, Follows::Point}};
inline constexpr Vector anOffset{{-limits::coordinate, limits::coordinate, Unit::Length, Follows::Offset}};
inline constexpr Vector aVelocity{{-limits::speed, limits::speed, Unit::Speed, Follows::Direction}};
inline constexpr Vector aGravity{{-limits::acceleration, limits::acceleration, Unit::Acceleration, Follows::Direction}};
inline constexpr Number aLength{0, limits::coordinate, Unit::Length, Follows::Size};
inline constexpr Number aSpeed{0, limits::speed, Unit::Speed};
inline constexpr Number aResistance{0, limits::acceleration, Unit::Acceleration};
inline constexpr Number aBounce{0, limits::bounce};
inline constexpr Number aShare{0, 1};
inline constexpr Number aScore{-limits::score, limits::score};
inline constexpr Number aHeading{-limits::degrees, limits::degrees, Unit::Degrees, Follows::Heading};
inline constexpr Number aTurn{-limits::degrees, limits::degrees, Unit::Degrees, Follows::Turn};
inline constexpr Number aDuration{0, limits::seconds, Unit::Seconds};
inline constexpr Whole aDeck{0, Decks::count - 1};
inline constexpr Naming aSubject{aPoint};

inline constexpr auto motionKinds = std::to_array<std::string_view>({"spin", "shuttle", "flipper", "paddle"});
inline constexpr auto zoneKinds = std::to_array<std::string_view>({"goal", "drain", "field", "sensor"});
inline constexpr auto triggers = std::to_array<std::string_view>({"timer", "control", "empty", "plunger", "rule"});
inline constexpr auto events =
    std::to_array<std::string_view>({"start", "hit", "break", "enter", "leave", "cleared", "launch", "putt", "rest",
                                     "empty", "press", "release", "every", "change"});
inline constexpr auto actionKinds =
    std::to_array<std::string_view>({"enable", "disable", "toggle", "reset", "set", "add", "launch", "place", "hold",
                                     "throw", "push", "deck", "remove", "win", "lose"});
inline constexpr auto comparisons = std::to_array<std::string_view>({"==", "!=", "<", "<=", ">", ">="});
inline constexpr auto alignments = std::to_array<std::string_view>({"center", "left", "right"});
inline constexpr auto themes =
    std::to_array<std::string_view>({"slate", "neon", "parlour", "garden", "paper", "candy"});
inline constexpr auto awaitedEvents = std::to_array<std::string_view>({"rest", "empty"});

/// A launcher's pattern for its balls, which has no place, velocity or group of its own.
struct LaunchedBall;

inline constexpr auto never = [](const auto&) { return false; };
inline constexpr auto isCircle = [](const auto& object) { return object.outline.circle.has_value(); };
inline constexpr auto isChain = [](const auto& object) { return !object.outline.circle; };

/// Puts what every object has around its own fields.
template <class T>
void describeObject(auto& visit, auto describeOwn, bool isPlaced = true) {
    visit(field<T>("id", anId, &T::id));
    visit(field<T>("name", Text{}, &T::name));
    visit(field<T>("layer", Text{}, &T::layer));
    if (isPlaced) {
        visit(field<T>("group", aReference, &T::group).since(2));
    }
    describeOwn();
    visit(field<T>("properties", Json{}, &T::properties));
}

template <class T>
void describeSurface(auto& visit, auto... surface) {
    visit(field<T>("material", MaterialName{}, surface..., &Surface::material));
    visit(field<T>("bounce", aBounce, surface..., &Surface::bounce));
    visit(field<T>("friction", aShare, surface..., &Surface::friction));
}

template <class T>
void describeOutline(auto& visit) {
    constexpr Points points{aPoint, {-limits::bulge, limits::bulge}};
    visit(field<T>("points", points, &T::outline, &Outline::nodes).when(isChain).derived().shape());
    visit(field<T>("center", aPoint, &T::outline, &Outline::circle, &Circle::center).when(isCircle).shape());
    visit(field<T>("radius", aLength, &T::outline, &Outline::circle, &Circle::radius).when(isCircle).shape());
}

void describe(Record<Look>, auto visit) {
    using T = Look;
    const auto hasText = [](const T& look) { return !look.text.empty(); };
    const auto hasContent = [](const T& look) { return !look.text.empty() || !look.picture.empty(); };
    visit(field<T>("fill", Paint{}, &T::fill));
    visit(field<T>("outline", Paint{}, &T::outline));
    visit(field<T>("outlineWidth", aLength, &T::outlineWidth));
    visit(field<T>("glow", Paint{}, &T::glow));
    visit(field<T>("opacity", aShare, &T::opacity));
    visit(field<T>("picture", PictureName{}, &T::picture));
    visit(field<T>("text", Text{}, &T::text));
    visit(field<T>("ink", Paint{}, &T::ink).when(hasText));
    visit(field<T>("align", Choice{alignments}, &T::align).when(hasText));
    visit(field<T>("angle", Number{aTurn.low, aTurn.high, Unit::Degrees, Follows::Lettering}, &T::angle)
              .when(hasContent));
    visit(field<T>("trail", Number{0, limits::trail, Unit::Seconds}, &T::trail));
    visit(field<T>("sound", SoundName{}, &T::sound));
    visit(field<T>("hidden", Flag{}, &T::hidden));
}

template <class T>
void describeLook(auto& visit) {
    visit(field<T>("look", Record<Look>{}, &T::look).since(2));
}

void describe(Record<PieceSurface>, auto visit) {
    describeSurface<PieceSurface>(visit);
    visit(field<PieceSurface>("kick", aSpeed, &Surface::kick));
}

void describe(Record<Motion>, auto visit) {
    using T = Motion;
    const auto spins = [](const T& motion) { return motion.kind == T::Kind::Spin; };
    const auto flips = [](const T& motion) { return motion.kind == T::Kind::Flipper; };
    const auto travels = [](const T& motion) { return !turnsOnPivot(motion); };
    constexpr Message why = translate("Files", "is below %1, which only a spin allows");
    constexpr Number spin{-limits::speed, limits::speed, Unit::DegreesPerSecond, Follows::Turn};
    constexpr Number swing{0, limits::speed, Unit::DegreesPerSecond, Follows::Nothing, why};
    constexpr Number travel{0, limits::speed, Unit::Speed, Follows::Nothing, why};
    visit(field<T>("kind", Choice{motionKinds}, &T::kind).required());
    visit(field<T>("pivot", aPoint, &T::pivot).when(turnsOnPivot).always());
    visit(field<T>("offset", anOffset, &T::offset).when(travels));
    visit(field<T>("angle", aTurn, &T::angle).when(flips));
    visit(field<T>("speed", spin, &T::speed).alternative("spin", spins));
    visit(field<T>("speed", swing, &T::speed).alternative("flipSpeed", flips));
    visit(field<T>("speed", travel, &T::speed).alternative("speed", travels));
    visit(field<T>("returnSpeed", swing, &T::returnSpeed).when(flips));
    visit(field<T>("control", Choice{controlNames}, &T::control).when(flips).always());
}

void describe(Record<Wall>, auto visit) {
    using T = Wall;
    describeObject<T>(visit, [&] {
        describeOutline<T>(visit);
        visit(field<T>("closed", Flag{}, &T::outline, &Outline::closed).when(isChain).shape());
        visit(field<T>("thickness", aLength, &T::thickness));
        describeSurface<T>(visit, &T::surface);
        visit(field<T>("kick", aSpeed, &T::surface, &Surface::kick));
        visit(field<T>("pieces", PerPiece{}, &T::pieces));
        visit(field<T>("oneWay", Flag{}, &T::oneWay));
        visit(field<T>("hits", Whole{1, std::numeric_limits<int>::max()}, &T::hits));
        visit(field<T>("score", aScore, &T::score));
        visit(field<T>("motion", Record<Motion>{}, &T::motion));
        visit(field<T>("surfaceSpeed", Number{-limits::speed, limits::speed, Unit::Speed}, &T::surfaceSpeed).since(2));
        visit(field<T>("deck", DeckSet{}, &T::decks).since(2));
        visit(field<T>("enabled", Flag{}, &T::enabled).since(2));
        describeLook<T>(visit);
    });
}

void describeBall(auto& visit, bool isPlaced) {
    using T = Ball;
    describeObject<T>(
        visit,
        [&] {
            const auto position = field<T>("position", aPoint, &T::position);
            const auto velocity = field<T>("velocity", aVelocity, &T::velocity);
            visit(isPlaced ? position.required().shape() : position.when(never));
            visit(isPlaced ? velocity : velocity.when(never));
            visit(field<T>("radius", aLength, &T::radius));
            visit(field<T>("mass", Number{limits::lightestMass, limits::heaviestMass}, &T::mass));
            describeSurface<T>(visit, &T::surface);
            visit(field<T>("deck", aDeck, &T::deck).since(2));
            visit(field<T>("minSpeed", aSpeed, &T::minSpeed).since(2));
            visit(field<T>("maxSpeed", aSpeed, &T::maxSpeed).since(2));
            visit(field<T>("leastAngle", Number{0, 90, Unit::Degrees}, &T::leastAngle).since(2));
            visit(field<T>("puttSpeed", aSpeed, &T::puttSpeed).since(2));
            describeLook<T>(visit);
        },
        isPlaced);
}

void describe(Record<Ball>, auto visit) {
    describeBall(visit, true);
}

void describe(Record<LaunchedBall>, auto visit) {
    describeBall(visit, false);
}

void describe(Record<Zone>, auto visit) {
    using T = Zone;
    const auto isField = [](const T& zone) { return zone.kind == T::Kind::Field; };
    const auto captures = [](const T& zone) { return zone.kind != T::Kind::Field; };
    constexpr Number pull{-limits::acceleration, limits::acceleration, Unit::Acceleration};
    describeObject<T>(visit, [&] {
        visit(field<T>("kind", Choice{zoneKinds}, &T::kind).always());
        describeOutline<T>(visit);
        visit(field<T>("closed", Flag{}, &T::outline, &Outline::closed).when(never).derived().shape());
        visit(field<T>("score", aScore, &T::score));
        visit(field<T>("gravity", aGravity, &T::gravity).when(isField));
        visit(field<T>("resistance", aResistance, &T::resistance).when(isField));
        visit(field<T>("pull", pull, &T::pull).when(isField).since(2));
        visit(field<T>("captureSpeed", aSpeed, &T::captureSpeed).when(captures).since(2));
        visit(field<T>("motion", Record<Motion>{}, &T::motion).since(2));
        visit(field<T>("deck", DeckSet{}, &T::decks).since(2));
        visit(field<T>("enabled", Flag{}, &T::enabled).since(2));
        describeLook<T>(visit);
    });
}

void describe(Record<Launcher>, auto visit) {
    using T = Launcher;
    const auto isPlunger = [](const T& launcher) { return launcher.trigger == T::Trigger::Plunger; };
    describeObject<T>(visit, [&] {
        visit(field<T>("position", aPoint, &T::position).required().shape());
        visit(field<T>("angle", Interval{aHeading}, &T::angle).always());
        visit(field<T>("speed", Interval{aSpeed}, &T::speed).always());
        visit(field<T>("count", Whole{0, limits::balls}, &T::count));
        visit(field<T>("interval", aDuration, &T::interval));
        visit(field<T>("delay", aDuration, &T::delay).since(2));
        visit(field<T>("trigger", Choice{triggers}, &T::trigger));
        visit(field<T>("charge", aDuration, &T::charge).when(isPlunger).since(2));
        visit(field<T>("aim", Flag{}, &T::aim).since(2));
        visit(field<T>("maxInPlay", Whole{1, limits::balls}, &T::maxInPlay).since(2));
        visit(field<T>("enabled", Flag{}, &T::enabled).since(2));
        describeLook<T>(visit);
        visit(field<T>("ball", Record<LaunchedBall>{}, &T::ball));
    });
}

void describe(Record<Art>, auto visit) {
    using T = Art;
    describeObject<T>(visit, [&] {
        describeOutline<T>(visit);
        visit(field<T>("closed", Flag{}, &T::outline, &Outline::closed).when(isChain).shape());
        visit(field<T>("over", Flag{}, &T::over));
        visit(field<T>("deck", DeckSet{}, &T::decks));
        visit(field<T>("follows", aSubject, &T::follows));
        visit(field<T>("shownWith", aSubject, &T::shownWith));
        visit(field<T>("hiddenWith", aSubject, &T::hiddenWith));
        describeLook<T>(visit);
    });
}

void describe(Record<Group>, auto visit) {
    using T = Group;
    const auto isCopy = [](const T& group) { return group.isCopy(); };
    constexpr Vector axis{{-limits::coordinate, limits::coordinate, Unit::None, Follows::Offset}};
    describeObject<T>(visit, [&] {
        visit(field<T>("prefab", Text{}, &T::prefab));
        visit(field<T>("origin", aPoint, &T::placement, &Affine::origin).when(isCopy).always());
        visit(field<T>("xAxis", axis, &T::placement, &Affine::xAxis).when(isCopy));
        visit(field<T>("yAxis", axis, &T::placement, &Affine::yAxis).when(isCopy));
    });
}

void describe(Record<Action>, auto visit) {
    using T = Action;
    const auto counts = [](const T& action) { return action.counts(); };
    const auto hasValue = [](const T& action) { return action.counts() || action.kind == T::Kind::Deck; };
    const auto places = [](const T& action) { return action.kind == T::Kind::Place; };
    const auto holds = [](const T& action) { return action.kind == T::Kind::Hold; };
    const auto sends = [](const T& action) { return action.kind == T::Kind::Throw || action.kind == T::Kind::Push; };
    visit(field<T>("action", Choice{actionKinds}, &T::kind).required());
    visit(field<T>("target", aSubject, &T::target));
    visit(field<T>("counter", Text{}, &T::counter).when(counts).required());
    visit(field<T>("value", aScore, &T::value).when(hasValue).required());
    visit(field<T>("at", aSubject, &T::at).when(places).required());
    visit(field<T>("turn", aTurn, &T::turn).when(places));
    visit(field<T>("on", aSubject, &T::on).when(holds));
    visit(field<T>("lock", Flag{}, &T::lock).when(holds));
    visit(field<T>("velocity", aVelocity, &T::velocity).when(sends).required());
    visit(field<T>("after", Waiting{aDuration, {awaitedEvents}}, &T::after));
}

void describe(Record<Rule>, auto visit) {
    using T = Rule;
    const auto repeats = [](const T& rule) { return rule.when == T::When::Every; };
    describeObject<T>(visit, [&] {
        visit(field<T>("when", Choice{events}, &T::when).required());
        visit(field<T>("of", aSubject, &T::of));
        visit(field<T>("ball", aSubject, &T::ball));
        visit(field<T>("seconds", aDuration, &T::seconds).when(repeats).required());
        visit(field<T>("if", Comparisons{{comparisons}, aScore}, &T::conditions));
        visit(field<T>("do", List{true}, &T::actions).required());
        visit(field<T>("once", Flag{}, &T::once));
        visit(field<T>("enabled", Flag{}, &T::enabled));
        visit(field<T>("sound", SoundName{}, &T::sound));
        visit(field<T>("message", Text{}, &T::message));
    });
}

void describe(Record<GameInfo>, auto visit) {
    using T = GameInfo;
    visit(field<T>("title", Text{}, &T::title));
    visit(field<T>("help", Text{}, &T::help));
    visit(field<T>("par", Whole{1, std::numeric_limits<int>::max()}, &T::par));
    visit(field<T>("next", Text{}, &T::next));
}

void describe(Record<Staging>, auto visit) {
    using T = Staging;
    visit(field<T>("theme", Choice{themes}, &T::theme));
    visit(field<T>("backdrop", Paint{}, &T::backdrop));
    visit(field<T>("picture", PictureName{}, &T::picture));
    visit(field<T>("follow", Number{1 / limits::coordinate, limits::coordinate, Unit::Length}, &T::follow));
}

void describe(Record<World>, auto visit) {
    using T = World;
    constexpr Number frameRate{limits::lowestFrameRate, limits::highestFrameRate, Unit::PerSecond};
    visit(field<T>("gravity", aGravity, &T::gravity));
    visit(field<T>("frameRate", frameRate, &T::frameRate));
    visit(field<T>("maxSpeed", Number{limits::lowestMaxSpeed, limits::speed, Unit::Speed}, &T::maxSpeed));
    visit(field<T>("ballsCollide", Flag{}, &T::ballsCollide));
    visit(field<T>("resistance", aResistance, &T::resistance));
    visit(field<T>("seed", Whole{0, std::numeric_limits<std::uint64_t>::max()}, &T::seed));
    visit(field<T>("open", Flag{}, &T::open));
}

void describe(Record<Material>, auto visit) {
    using T = Material;
    visit(field<T>("bounce", aBounce, &T::bounce));
    visit(field<T>("friction", aShare, &T::friction));
    visit(field<T>("kick", aSpeed, &T::kick));
    visit(field<T>("color", Color{}, &T::color));
    describeLook<T>(visit);
}

void describe(Record<Layer>, auto visit) {
    using T = Layer;
    visit(field<T>("name", Text{}, &T::name).always());
    visit(field<T>("hidden", Flag{}, &T::hidden));
    visit(field<T>("locked", Flag{}, &T::locked));
    visit(field<T>("off", Flag{}, &T::off));
}

void describe(Record<Background>, auto visit) {
    using T = Background;
    visit(field<T>("image", Text{}, &T::image).always());
    visit(field<T>("position", aPoint, &T::position));
    visit(field<T>("scale", Number{1 / limits::coordinate, limits::coordinate}, &T::scale));
    visit(field<T>("opacity", aShare, &T::opacity));
}

void describe(Record<Input>, auto visit) {
    using T = Input;
    const auto isKey = [](const T& input) { return input.isKey(); };
    const auto isPutt = [](const T& input) { return input.isPutt(); };
    const auto isOfLauncher = [](const T& input) { return input.isPutt() && input.launcher != 0; };
    visit(field<T>("time", aDuration, &T::time).always());
    visit(field<T>("control", Choice{controlNames}, &T::control).when(isKey).always());
    visit(field<T>("down", Flag{}, &T::down).when(isKey).always());
    visit(field<T>("ball", aReference, &T::ball));
    visit(field<T>("launcher", aReference, &T::launcher));
    visit(field<T>("shot", Whole{0, limits::balls}, &T::shot).when(isOfLauncher).always());
    visit(field<T>("velocity", aVelocity, &T::velocity).when(isPutt).always());
    visit(field<T>("angle", aHeading, &T::angle).since(2));
}

void describe(Record<Expectation>, auto visit) {
    using T = Expectation;
    const auto isPutt = [](const T& pin) { return pin.launcher == 0 && !pin.wins; };
    const auto isLaunch = [](const T& pin) { return pin.launcher != 0; };
    visit(field<T>("name", Text{}, &T::name).since(2));
    visit(field<T>("ball", aReference, &T::ball));
    visit(field<T>("velocity", aVelocity, &T::velocity).when(isPutt).always());
    visit(field<T>("launcher", aReference, &T::launcher));
    visit(field<T>("angle", aHeading, &T::angle).when(isLaunch).always());
    visit(field<T>("speed", aSpeed, &T::speed).when(isLaunch).always());
    visit(field<T>("time", aDuration, &T::time).since(2));
    visit(field<T>("zone", aReference, &T::zone));
    visit(field<T>("wins", Flag{}, &T::wins).since(2));
    visit(field<T>("within", aDuration, &T::within));
    visit(field<T>("inputs", List{.isOnOneLine = true}, &T::inputs).since(2));
}

void describe(Record<MeantFault>, auto visit) {
    using T = MeantFault;
    visit(field<T>("kind", Choice{faultNames}, &T::kind).required());
    visit(field<T>("first", aReference, &T::first));
    visit(field<T>("second", aReference, &T::second));
    visit(field<T>("at", aPoint, &T::at));
}

void describe(Record<Scene>, auto visit) {
    using T = Scene;
    visit(field<T>("game", Record<GameInfo>{}, &T::game).since(2));
    visit(field<T>("stage", Record<Staging>{}, &T::stage).since(2));
    visit(field<T>("world", Record<World>{}, &T::world));
    visit(field<T>("materials", Dictionary{}, &T::materials));
    visit(field<T>("layers", List{}, &T::layers));
    visit(field<T>("background", Record<Background>{}, &T::background));
    visit(field<T>("walls", List{}, &T::walls));
    visit(field<T>("balls", List{}, &T::balls));
    visit(field<T>("zones", List{}, &T::zones));
    visit(field<T>("launchers", List{}, &T::launchers));
    visit(field<T>("art", List{}, &T::art).since(2));
    visit(field<T>("groups", List{}, &T::groups).since(2));
    visit(field<T>("counters", NamedNumbers{aScore}, &T::counters).since(2));
    visit(field<T>("rules", List{}, &T::rules).since(2));
    visit(field<T>("inputs", List{}, &T::inputs));
    visit(field<T>("expect", List{}, &T::expect));
    visit(field<T>("meant", List{}, &T::meant).since(2));
}

/// Calls visit(id) for each id that a record, const or not, names.
template <class T>
void forEachReferenceOf(T& record, auto visit) {
    describe(Record<std::remove_const_t<T>>{}, [&](const auto& part) {
        if constexpr (std::is_same_v<decltype(part.type), Reference>) {
            if (auto& id = part.find(record)->id; id != 0) {
                visit(id);
            }
        }
    });
}

}  // namespace carom::schema

namespace carom {

/// Calls visit(id) for each id that the recorded game, a pin or a meant fault names.
void forEachReference(auto& settings, auto visit) {
    const auto visitAll = [&](auto& records) {
        for (auto& record : records) {
            schema::forEachReferenceOf(record, visit);
        }
    };
    visitAll(settings.inputs);
    visitAll(settings.expect);
    visitAll(settings.meant);
    for (auto& pin : settings.expect) {
        visitAll(pin.inputs);
    }
}

}  // namespace carom
