#pragma once

#include "app/exchange/import.h"
#include "core/io/scene_json.h"
#include "core/scene/capacity.h"
#include "core/scene/validation.h"

/// What a drawing or a map has no words for travels in it as JSON, with the keys of a scene file.
namespace carom {

/// A JSON object with all keys but those of the shape and the group.
std::string carriedKeys(AnyObject object);
/// A scene file without objects, groups, rules or background, on one line.
std::string carriedSettings(const Scene& scene);

/// An outline to the last digit: `circle`, `closed` or `open`, then x,y,radius or each node's x,y,bulge.
std::string outlineText(const Outline& outline);
/// Nothing for damaged text.
std::optional<Outline> parseOutline(std::string_view text);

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
};

/// What tells an exported object from the copies that another program has made of it, the strongest sign first.
struct IdClaim {
    /// It has the id that the export gave it in that program's terms, which a copy never gets.
    bool keepsFileId = false;
    bool keepsName = false;
    /// From where it was exported, by shiftBetween.
    double shift = infinity;
};

/// How far an outline has moved and grown.
double shiftBetween(const Box& before, const Box& after);

/// Of objects with one id, the one with the best of `claims` keeps it, or else the first. The others, and those with an
/// id of 0, get new ones from `nextId` or above.
void makeIdsUnique(const std::vector<Object*>& objects, const std::vector<IdClaim>& claims, Id nextId);
std::vector<Object*> commonsOf(std::vector<AnyObject>& objects);
/// Replaces the scene's objects, whose ids are unique.
void setObjects(Scene& scene, std::vector<AnyObject> objects);
/// Why the scene is not valid, if so. A recorded game and shots that edits have broken are dropped and listed first.
std::optional<std::string> settleScene(Imported& imported);

}  // namespace carom
