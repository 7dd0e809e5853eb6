#include "core/io/scene_keys.h"

namespace carom::io {

KeyTable<World> worldKeys() {
    using T = World;
    return KeyTable<T>({
        key<T>("gravity", aGravity, &T::gravity),
        key<T>("frameRate", NumberCodec{limits::lowestFrameRate, limits::highestFrameRate}, &T::frameRate),
        key<T>("maxSpeed", NumberCodec{limits::lowestMaxSpeed, limits::speed}, &T::maxSpeed),
        key<T>("ballsCollide", FlagCodec{}, &T::ballsCollide),
        key<T>("resistance", aResistance, &T::resistance),
        key<T>("seed", WholeCodec{0, std::numeric_limits<std::uint64_t>::max()}, &T::seed),
        key<T>("open", FlagCodec{}, &T::open),
    });
}

KeyTable<Material> materialKeys() {
    using T = Material;
    return KeyTable<T>({
        key<T>("bounce", aBounce, &T::bounce),
        key<T>("friction", aShare, &T::friction),
        key<T>("kick", aSpeed, &T::kick),
        key<T>("color", ColorCodec{}, &T::color),
    });
}

KeyTable<Layer> layerKeys() {
    using T = Layer;
    return KeyTable<T>({
        key<T>("name", TextCodec{}, &T::name).always(),
        key<T>("hidden", FlagCodec{}, &T::hidden),
        key<T>("locked", FlagCodec{}, &T::locked),
        key<T>("off", FlagCodec{}, &T::off),
    });
}

KeyTable<Background> backgroundKeys() {
    using T = Background;
    return KeyTable<T>({
        key<T>("image", TextCodec{}, &T::image).always(),
        key<T>("position", aPoint, &T::position),
        key<T>("scale", NumberCodec{1 / limits::coordinate, limits::coordinate}, &T::scale),
        key<T>("opacity", aShare, &T::opacity),
    });
}

KeyTable<Input> inputKeys() {
    using T = Input;
    const auto isKey = [](const T& input) { return !input.isPutt(); };
    const auto isPutt = [](const T& input) { return input.isPutt(); };
    const auto isOfLauncher = [](const T& input) { return input.launcher != 0; };
    return KeyTable<T>(
        {
            key<T>("time", aDuration, &T::time).always(),
            key<T>("control", ChoiceCodec{{"left", "right", "launch"}}, &T::control).alsoWhen(isKey),
            key<T>("down", FlagCodec{}, &T::down).alsoWhen(isKey),
            key<T>("ball", anId, &T::ball),
            key<T>("launcher", anId, &T::launcher),
            key<T>("shot", WholeCodec{0, limits::balls}, &T::shot).alsoWhen(isOfLauncher),
            key<T>("velocity", aVelocity, &T::velocity).alsoWhen(isPutt),
        },
        [](JsonValue json, T& input) {
            if (!input.isPutt() && !json.find("control")) {
                json.refuse(R"(give "control" for a key, or "ball" or "launcher" for a putt)");
            }
            if (input.ball != 0 && input.launcher != 0) {
                json.refuse(R"(a putt names either "ball" or "launcher", not both)");
            }
        });
}

KeyTable<Expectation> expectationKeys() {
    using T = Expectation;
    const auto isPutt = [](const T& shot) { return shot.launcher == 0; };
    const auto isLaunch = [](const T& shot) { return shot.launcher != 0; };
    return KeyTable<T>({
        key<T>("ball", anId, &T::ball),
        key<T>("velocity", aVelocity, &T::velocity).alsoWhen(isPutt),
        key<T>("launcher", anId, &T::launcher),
        key<T>("angle", anAngle, &T::angle).alsoWhen(isLaunch),
        key<T>("speed", aSpeed, &T::speed).alsoWhen(isLaunch),
        key<T>("zone", anId, &T::zone),
        key<T>("within", aDuration, &T::within),
    });
}

}  // namespace carom::io
