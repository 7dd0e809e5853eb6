#pragma once

#include "core/io/scene_file.h"

namespace carom::test {

/// A table of 30 objects and no rule, with a recorded game of 20 s.
inline Scene playedSmallPinball() {
    return loadScene(CAROM_SOURCE_DIR "/tests/fixtures/scenes/small-pinball.carom").scene;
}

inline Scene smallPinball() {
    Scene scene = playedSmallPinball();
    scene.inputs.clear();
    return scene;
}

}  // namespace carom::test
