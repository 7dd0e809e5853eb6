#include <charconv>

#include "core/io/scene_keys.h"
#include "core/text/text.h"

namespace carom::io {
namespace {

constexpr NumberCodec aScore{-limits::score, limits::score};

template <class T>
using Keys = std::vector<Key<T>>;

template <class T>
Keys<T> joined(std::initializer_list<Keys<T>> groups) {
    Keys<T> all;
    for (const Keys<T>& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

/// Puts what every object has around its own keys.
template <class T>
Keys<T> objectKeys(std::initializer_list<Keys<T>> own) {
    return joined<T>(
        {{key<T>("id", anId, &T::id), key<T>("name", TextCodec{}, &T::name), key<T>("layer", TextCodec{}, &T::layer)},
         joined(own),
         {key<T>("properties", RawCodec{}, &T::properties)}});
}

template <class T, class... Path>
Keys<T> surfaceKeys(Path... surface) {
    return {key<T>("material", MaterialNameCodec{}, surface..., &Surface::material),
            key<T>("bounce", aBounce, surface..., &Surface::bounce),
            key<T>("friction", aShare, surface..., &Surface::friction)};
}

template <class Codec, class Value>
struct CirclePartCodec {
    Codec codec;
    Value Circle::*part;

    void read(JsonValue json, Circle& circle, Reading& reading) const { codec.read(json, circle.*part, reading); }
    void write(const Circle& circle, std::string& out) const { codec.write(circle.*part, out); }
};

template <class T>
Keys<T> outlineKeys() {
    const CirclePartCodec<VectorCodec, Vec2> center{aPoint, &Circle::center};
    const CirclePartCodec<NumberCodec, double> radius{aLength, &Circle::radius};
    const auto hasPoints = [](const T& object) { return !object.outline.circle; };
    return {key<T>("points", PointsCodec{}, &T::outline, &Outline::nodes).onlyWhen(hasPoints),
            key<T>("center", center, &T::outline, &Outline::circle),
            key<T>("radius", radius, &T::outline, &Outline::circle)};
}

void checkOutline(JsonValue json, const Outline& outline) {
    if (outline.circle && !outline.nodes.empty()) {
        json.refuse(R"(give either "points", or "center" and "radius", but not both)");
    }
    if (outline.circle ? !json.find("center") || !json.find("radius") : outline.nodes.empty()) {
        json.refuse(R"(the shape is missing; give "points", or both "center" and "radius")");
    }
}

struct PiecesCodec {
    using Pieces = std::map<std::size_t, PieceSurface>;

    KeyTable<PieceSurface> table{
        joined<PieceSurface>({surfaceKeys<PieceSurface>(), {key<PieceSurface>("kick", aSpeed, &Surface::kick)}})};

    void read(JsonValue json, Pieces& pieces, Reading& reading) const {
        requireObject(json);
        for (const JsonValue member : json) {
            const std::string_view digits = trimmed(member.key());
            std::size_t index = 0;
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
            if (error != std::errc() || end != digits.data() + digits.size()) {
                member.refuse("the key is not a piece's index, counted from 0");
            }
            if (pieces.contains(index)) {
                member.refuse("the piece is given twice");
            }
            table.read(member, pieces[index], reading);
        }
    }

    void write(const Pieces& pieces, std::string& out) const {
        ItemWriter members(out, "{}", oneLine);
        for (const auto& [index, surface] : pieces) {
            members.startMember(std::to_string(index));
            table.write(surface, out);
        }
        members.finish();
    }
};

KeyTable<Motion> motionKeys() {
    using T = Motion;
    const auto turns = [](const T& motion) { return motion.kind == T::Kind::Spin || motion.kind == T::Kind::Flipper; };
    const auto flips = [](const T& motion) { return motion.kind == T::Kind::Flipper; };
    return KeyTable<T>(
        {
            key<T>("kind", ChoiceCodec{{"spin", "shuttle", "flipper", "paddle"}}, &T::kind).required(),
            key<T>("pivot", aPoint, &T::pivot).alsoWhen(turns),
            key<T>("offset", aPoint, &T::offset),
            key<T>("angle", anAngle, &T::angle),
            key<T>("speed", NumberCodec{-limits::speed, limits::speed}, &T::speed),
            key<T>("returnSpeed", aSpeed, &T::returnSpeed),
            key<T>("control", ChoiceCodec{{"left", "right", "launch"}}, &T::control).alsoWhen(flips),
        },
        [](JsonValue json, T& motion) {
            if (motion.speed < 0 && motion.kind != T::Kind::Spin) {
                json.find("speed")->refuseValue("is below 0, which only a spin allows");
            }
        });
}

KeyTable<Ball> ballKeysWith(const Key<Ball>& position) {
    using T = Ball;
    return KeyTable<T>(objectKeys<T>({
        {
            position,
            key<T>("velocity", aVelocity, &T::velocity),
            key<T>("radius", aLength, &T::radius),
            key<T>("mass", NumberCodec{limits::lightestMass, limits::heaviestMass}, &T::mass),
        },
        surfaceKeys<T>(&T::surface),
    }));
}

}  // namespace

KeyTable<Wall> wallKeys() {
    using T = Wall;
    const Keys<T> keys = objectKeys<T>({
        outlineKeys<T>(),
        {
            key<T>("closed", FlagCodec{}, &T::outline, &Outline::closed),
            key<T>("thickness", aLength, &T::thickness),
        },
        surfaceKeys<T>(&T::surface),
        {
            key<T>("kick", aSpeed, &T::surface, &Surface::kick),
            key<T>("pieces", PiecesCodec{}, &T::pieces),
            key<T>("oneWay", FlagCodec{}, &T::oneWay),
            key<T>("hits", WholeCodec{1, std::numeric_limits<int>::max()}, &T::hits),
            key<T>("score", aScore, &T::score),
            key<T>("motion", motionKeys(), &T::motion),
        },
    });
    return KeyTable<T>(keys, [](JsonValue json, T& wall) { checkOutline(json, wall.outline); });
}

KeyTable<Ball> ballKeys() {
    return ballKeysWith(key<Ball>("position", aPoint, &Ball::position).required());
}

KeyTable<Zone> zoneKeys() {
    using T = Zone;
    const Keys<T> keys = objectKeys<T>({
        {key<T>("kind", ChoiceCodec{{"goal", "drain", "field"}}, &T::kind).always()},
        outlineKeys<T>(),
        {
            key<T>("closed", FlagCodec{}, &T::outline, &Outline::closed).onlyWhen([](const T&) { return false; }),
            key<T>("score", aScore, &T::score),
            key<T>("gravity", aGravity, &T::gravity),
            key<T>("resistance", aResistance, &T::resistance),
        },
    });
    return KeyTable<T>(keys, [](JsonValue json, T& zone) {
        checkOutline(json, zone.outline);
        zone.outline.closed = !zone.outline.circle;
    });
}

KeyTable<Launcher> launcherKeys() {
    using T = Launcher;
    return KeyTable<T>(objectKeys<T>({{
        key<T>("position", aPoint, &T::position).required(),
        key<T>("angle", RangeCodec{anAngle}, &T::angle).always(),
        key<T>("speed", RangeCodec{aSpeed}, &T::speed).always(),
        key<T>("count", WholeCodec{0, limits::balls}, &T::count),
        key<T>("interval", aDuration, &T::interval),
        key<T>("trigger", ChoiceCodec{{"timer", "control", "empty"}}, &T::trigger),
        key<T>("ball", ballKeysWith(key<Ball>("position", aPoint, &Ball::position)), &T::ball),
    }}));
}

}  // namespace carom::io
