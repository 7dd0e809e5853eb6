#pragma once

#include <limits>

#include "core/io/key_table.h"
#include "core/scene/limits.h"
#include "core/scene/scene.h"

/// The keys of everything in a scene file, each described once for both reading and writing.
namespace carom::io {

inline constexpr WholeCodec anId{1, limits::id};
inline constexpr VectorCodec aPoint{limits::coordinate};
inline constexpr VectorCodec aVelocity{limits::speed};
inline constexpr VectorCodec aGravity{limits::acceleration};
inline constexpr NumberCodec aLength{0, limits::coordinate};
inline constexpr NumberCodec aSpeed{0, limits::speed};
inline constexpr NumberCodec aResistance{0, limits::acceleration};
inline constexpr NumberCodec aBounce{0, limits::bounce};
inline constexpr NumberCodec aShare{0, 1};
inline constexpr NumberCodec anAngle{-limits::degrees, limits::degrees};
inline constexpr NumberCodec aDuration{0, limits::seconds};

KeyTable<Wall> wallKeys();
KeyTable<Ball> ballKeys();
KeyTable<Zone> zoneKeys();
KeyTable<Launcher> launcherKeys();

KeyTable<World> worldKeys();
KeyTable<Material> materialKeys();
KeyTable<Layer> layerKeys();
KeyTable<Background> backgroundKeys();
KeyTable<Input> inputKeys();
KeyTable<Expectation> expectationKeys();

Scene readScene(JsonValue root, Reading& reading);
void writeScene(const Scene& scene, std::string& out);

}  // namespace carom::io
