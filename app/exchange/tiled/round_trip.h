#pragma once

#include "app/exchange/tiled/own_properties.h"
#include "core/geometry/affine.h"

namespace carom::tiled {

/// The scene's name for a layer, where the writer gave it another and nobody has renamed it.
std::optional<std::string> originalNameOf(const MapLayer& layer);

struct RestoredObject {
    AnyObject object;
    IdClaim claim;
};

/// Reads what own_properties.h describes. Where the plain and the exact disagree, someone has edited the plain, and it
/// wins.
class RoundTripReader {
public:
    /// Brings the map's settings into the scene.
    RoundTripReader(const Map& map, Imported& imported);

    /// The object that was written, with any edits, seen through `outer`. `properties` are all that it has and
    /// inherits. Nothing for an object that is not ours, or that has lost its shape.
    std::optional<RestoredObject> restore(const MapObject& source, const Properties& properties, const Affine& outer);
    /// Sets what properties such as caromBounce say, where they were edited, and unsets those that were deleted.
    void applyPlainKeys(const Properties& properties, AnyObject& wall, const std::string& what);

private:
    Imported& imported_;
    CarriedKeysReader keys_;
    /// Only its materials count.
    Imported exported_;
};

}  // namespace carom::tiled
