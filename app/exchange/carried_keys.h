#pragma once

#include <variant>

#include "app/exchange/import.h"
#include "core/io/reading.h"
#include "core/scene/capacity.h"

/// What a drawing or a map has no words for travels in it as JSON, with the keys of a scene file.
namespace carom {

using AnyObject = std::variant<Wall, Ball, Zone, Launcher>;

/// What one object adds to a scene's counts.
Load countsOf(const AnyObject& object);

/// A JSON object with all keys but `points`, `center`, `closed`, `position` and an outline's `radius`.
std::string carriedKeys(const AnyObject& object);
/// A scene file without objects or background, on one line.
std::string carriedSettings(const Settings& settings);

/// Reads such JSON back. A damaged value changes nothing, and is listed as skipped.
class CarriedKeysReader {
public:
    explicit CarriedKeysReader(Imported& imported) : imported_(imported) {}

    /// Replaces the scene's settings. Call it first: objects can only name the materials that it brings.
    void readSettings(const std::string& json);
    /// Sets the keys that `json` has, and keeps the object's kind, outline and position. `what` names it in the list.
    bool read(const std::string& json, AnyObject& object, const std::string& what);

private:
    Imported& imported_;
    /// Owns the names that `reading_` views.
    std::set<std::string> materials_;
    io::Reading reading_;
};

/// Replaces the scene's objects. Each keeps its id, unless that is 0 or an earlier object has it.
void setObjects(Scene& scene, std::vector<AnyObject> objects);

}  // namespace carom
