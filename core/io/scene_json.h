#pragma once

#include "core/io/json_tree.h"
#include "core/scene/scene.h"

/// A scene as JSON, field by field from the schema. The reading functions throw JsonError.
namespace carom::io {

inline constexpr int formatVersion = 2;

/// Gives a valid scene. Each warning names its place.
Scene readScene(JsonValue root, std::vector<std::string>& warnings);
std::string writeScene(const Scene& scene);

/// Sets the keys that `json` has, but for those of the shape. The materials are those of `scene`.
AnyObject readBesideShape(JsonValue json, AnyObject object, const Scene& scene, int version = formatVersion);
std::string writeBesideShape(const AnyObject& object);

/// One rule by itself. What it names is not checked.
Rule readRule(JsonValue json);
std::string writeRule(const Rule& rule);

}  // namespace carom::io
