#pragma once

#include <functional>
#include <set>

#include "core/scene/scene.h"

/// The files that a scene's looks and rules name. The picture to trace is not among them.
namespace carom {

struct Media {
    std::set<std::string> pictures{};
    std::set<std::string> sounds{};
};

Media mediaOf(const Scene& scene);
/// Objects that name no file stay shared with the scene's copies.
void renameMedia(Scene& scene, const std::function<std::string(const std::string&)>& newNameOf);

}  // namespace carom
