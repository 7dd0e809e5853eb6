#pragma once

#include "core/io/scene_file.h"

namespace carom::test {

inline Scene shipped(const std::string& name) {
    return loadScene(CAROM_SOURCE_DIR "/resources/examples/" + name + ".carom").scene;
}

inline std::string gameFile(const std::string& name) {
    return CAROM_SOURCE_DIR "/tests/fixtures/games/" + name + ".carom";
}

/// An example with the inputs of its recorded game.
inline Scene recorded(const std::string& name) {
    Scene scene = shipped(name);
    scene.inputs = loadScene(gameFile(name)).scene.inputs;
    return scene;
}

}  // namespace carom::test
