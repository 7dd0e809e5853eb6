#pragma once

#include "app/panels/property.h"
#include "core/scene/materials.h"

/// Builds the getters and setters of the property table.
namespace carom::accessors {

template <class T>
struct OwnerOf;

template <>
struct OwnerOf<Wall> {
    static constexpr Property::Owner owner = Property::Owner::Wall;
    static const Wall* find(const Scene& scene, Id id) { return scene.walls.find(id); }
    static Wall& edit(Scene& scene, Id id) { return scene.walls.edit(id); }
};

template <>
struct OwnerOf<Ball> {
    static constexpr Property::Owner owner = Property::Owner::Ball;
    static const Ball* find(const Scene& scene, Id id) { return scene.balls.find(id); }
    static Ball& edit(Scene& scene, Id id) { return scene.balls.edit(id); }
};

template <>
struct OwnerOf<World> {
    static constexpr Property::Owner owner = Property::Owner::World;
    static const World* find(const Scene& scene, Id /*id*/) { return &scene.world; }
    static World& edit(Scene& scene, Id /*id*/) { return scene.world; }
};

template <class Value>
constexpr Property::Kind kindOf() {
    if constexpr (std::is_same_v<Value, Vec2>) {
        return Property::Kind::Vector;
    } else if constexpr (std::is_same_v<Value, bool>) {
        return Property::Kind::Flag;
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return Property::Kind::Text;
    } else {
        return Property::Kind::Number;
    }
}

/// `locate` takes a T, const or not, and returns a pointer to the value, or null where that object has none.
template <class T, class Locate>
Property::Access part(Locate locate) {
    using Value = std::remove_pointer_t<std::invoke_result_t<Locate, T&>>;
    return {OwnerOf<T>::owner, kindOf<Value>(),
            [locate](const Scene& scene, Id id) -> std::optional<PropertyValue> {
                const T* object = OwnerOf<T>::find(scene, id);
                if (const Value* value = object ? locate(*object) : nullptr) {
                    return *value;
                }
                return std::nullopt;
            },
            [locate](Scene& scene, Id id, const PropertyValue& value) {
                if (Value* place = locate(OwnerOf<T>::edit(scene, id))) {
                    *place = std::get<Value>(value);
                }
            }};
}

template <class T, class Member>
Property::Access member(Member pointer) {
    return part<T>([pointer](auto& object) { return &(object.*pointer); });
}

template <class Member>
Property::Access circle(Member pointer) {
    return part<Wall>([pointer](auto& wall) {
        auto& shape = wall.outline.circle;
        return shape ? &((*shape).*pointer) : nullptr;
    });
}

/// Choosing a material drops the object's own values, which would hide it.
template <class T>
Property::Access material() {
    Property::Access result = part<T>([](auto& object) { return &object.surface.material; });
    result.kind = Property::Kind::Material;
    result.set = [](Scene& scene, Id id, const PropertyValue& value) {
        paintObject(scene, id, std::get<std::string>(value));
    };
    return result;
}

template <class T>
Property::Access coefficient(std::optional<double> Surface::*own, double Coefficients::*inherited) {
    return {OwnerOf<T>::owner, Property::Kind::Override,
            [=](const Scene& scene, Id id) -> std::optional<PropertyValue> {
                if (const T* object = OwnerOf<T>::find(scene, id)) {
                    const Coefficients ofMaterial = scene.coefficients({.material = object->surface.material});
                    return Inherited{object->surface.*own, ofMaterial.*inherited};
                }
                return std::nullopt;
            },
            [=](Scene& scene, Id id, const PropertyValue& value) {
                OwnerOf<T>::edit(scene, id).surface.*own = std::get<Inherited>(value).own;
            }};
}

}  // namespace carom::accessors
