#pragma once

#include <carom/level.h>

#include "core/io/scene_file.h"
#include "core/scene/groups.h"

namespace carom::play {

struct Level::Contents {
    Contents(std::string_view bytes, LoadedScene loaded);

    /// The file, for saved games.
    std::string source;
    Scene scene;
    std::vector<std::string> warnings;
    std::vector<Object> objects;
    std::vector<Entry> groups;
    std::vector<Entry> rules;
    GroupTree tree;
};

/// For Carom's own code.
struct LevelAccess {
    static const Scene& sceneOf(const Level& level) { return level.contents_->scene; }
};

/// For Level::outline.
std::vector<Vector> outlineIn(const Scene& scene, Id id, double tolerance);

inline Vector vectorOf(Vec2 vector) {
    return {vector.x, vector.y};
}

}  // namespace carom::play
