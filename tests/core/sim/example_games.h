#pragma once

#include <algorithm>
#include <filesystem>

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

/// A level without rules, with its recorded game, which stays as it is when the examples change.
inline Scene plainLevel(const std::string& name) {
    return loadScene(CAROM_SOURCE_DIR "/tests/fixtures/scenes/" + name + ".carom").scene;
}

/// An example's name, and those of the levels that follow it.
inline std::vector<std::string> levelsOf(const std::string& game) {
    std::vector<std::string> names;
    for (std::string name = game; !name.empty();
         name = std::filesystem::path(shipped(name).game.next).stem().string()) {
        names.push_back(name);
    }
    return names;
}

/// An example's first wall is its outer one, and a hole of minigolf may have more borders.
inline bool isOnTable(const Scene& scene, Vec2 point) {
    return std::any_of(scene.walls.begin(), scene.walls.end(), [&](const Wall& wall) {
        return (wall.id == scene.walls[0].id || wall.name.starts_with("Border")) && wall.outline.encloses(point);
    });
}

/// A recorded game lasts so many seconds, unless a rule ends it sooner.
inline int longestGameOf(const Scene& scene) {
    return scene.rules.empty() ? 20 : 600;
}

}  // namespace carom::test
