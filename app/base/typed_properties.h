#pragma once

#include <functional>

#include "core/scene/excerpt.h"

/// Custom properties with the types that JSON cannot tell. An object's `properties` name those under `propertyTypes`.
namespace carom {

struct TypedProperty {
    std::string key{};
    std::string json{};
    /// `color`, `file`, `object`, or a game's own type such as `class:Door` or `int:Mood`. Else empty.
    std::string type{};

    /// The value is the id of an object, or 0.
    bool isReference() const { return type == "object"; }

    friend bool operator==(const TypedProperty&, const TypedProperty&) = default;
};

/// A type that does not fit its value is dropped. Text that is not a JSON object has no properties.
std::vector<TypedProperty> splitTypedProperties(const std::string& text);
std::string joinTypedProperties(const std::vector<TypedProperty>& properties);

/// An object's `properties` with `newId(id)` in place of each reference.
std::string withReferencesChanged(const std::string& properties, const std::function<Id(Id)>& newId);
/// The same for the ids that `newIds` has, as core/scene/prefabs.h needs it.
void relinkReferences(Object& object, const std::map<Id, Id>& newIds);
/// Makes each set of copies of the objects of `source` refer to each other as the originals do. A reference to anything
/// else stays within one scene, and becomes 0 from another.
void copyReferences(const Scene& source, SceneWithCopies& result, Provenance provenance = Provenance::OtherScene);

/// withCopies and withPasted, and then copyReferences: `core/scene` cannot read properties.
std::optional<SceneWithCopies> withLinkedCopies(const Scene& scene, std::span<const Id> ids,
                                                std::span<const Affine> placements);
std::optional<SceneWithCopies> withLinkedPaste(const Scene& scene, const Scene& source, Vec2 offset,
                                               Provenance provenance = Provenance::OtherScene);

}  // namespace carom
