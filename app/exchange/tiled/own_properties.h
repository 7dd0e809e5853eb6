#pragma once

#include "app/exchange/drawn_groups.h"
#include "app/exchange/tiled/map_model.h"
#include "core/geometry/affine.h"

/// The properties that Carom adds to a map. Each object is there twice: plainly, for Tiled and for games, and exactly.
namespace carom::tiled {

/// On the map it holds the scene's settings, and on an object its keys.
inline constexpr const char* carriedProperty = "carom";
inline constexpr const char* kindProperty = "caromKind";
inline constexpr const char* outlineProperty = "caromOutline";
/// The id that an object was given in the map. A copy has the same number but another id.
inline constexpr const char* numberProperty = "caromNumber";
inline constexpr const char* layerProperty = "caromLayer";
/// On an object, the id and the name of its group. On the map, the keys of all groups.
inline constexpr const char* groupProperty = "caromGroup";
inline constexpr const char* groupNameProperty = "caromGroupName";
inline constexpr const char* groupListProperty = "caromGroups";
/// On the map.
inline constexpr const char* ruleListProperty = "caromRules";
/// The materials as they were exported, from which each wall got its caromBounce and the like.
inline constexpr const char* exportedMaterialsProperty = "caromExportedMaterials";

bool isOwnProperty(std::string_view name);

/// A key of an object that games can read, and that people can edit in Tiled.
struct PlainKey {
    const char* property;
    const char* key;
    /// The value as JSON, which is always of one Tiled type. Empty where there is none.
    std::string json;
    /// What deleting the property does.
    void (*unset)(AnyObject&);
    bool isDefault = false;
};

/// The same keys in the same order for any object of one kind.
std::vector<PlainKey> plainKeysOf(const AnyObject& object, const Scene& scene);

/// Replaces what XML cannot hold, or would not give back.
std::string plainText(const std::string& text);
/// A custom value as one of Tiled's types: a list, or an object that is of no class, becomes its text.
std::string plainValue(const TypedProperty& property);
/// Walls have a layer to themselves, so that a game can take all of it as solid. Tiled can tint and fade only a whole
/// layer, so sensors and what is disabled have theirs too.
enum class LayerRole { Walls, Markers, Sensors, Disabled, Art };
LayerRole layerRoleOf(const AnyObject& object);
std::string layerTitle(const std::string& name, LayerRole role);

const char* kindNameOf(const AnyObject& object);

/// The scene's name for a layer, where the writer gave it another and nobody has renamed it.
std::optional<std::string> originalNameOf(const MapLayer& layer);

struct RestoredObject {
    AnyObject object;
    IdClaim claim;
    Trace trace;
};

/// Reads these properties back. Where the plain and the exact disagree, someone has edited the plain, and it wins.
class RoundTripReader {
public:
    /// Brings the map's settings into the scene.
    RoundTripReader(const Map& map, Imported& imported);

    /// The object that was written, with any edits, seen through `outer`. `properties` are all that it has and
    /// inherits. Nothing for an object that is not ours, or that has lost its shape.
    std::optional<RestoredObject> restore(const MapObject& source, const Properties& properties, const Affine& outer);
    /// Sets what properties such as caromBounce say, where they were edited, and unsets those that were deleted.
    void applyPlainKeys(const Properties& properties, AnyObject& object, const std::string& what);

private:
    Imported& imported_;
    CarriedKeysReader keys_;
    /// Only its materials count.
    Imported exported_;
};

}  // namespace carom::tiled
