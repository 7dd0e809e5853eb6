#pragma once

#include "app/widgets/property.h"
#include "core/scene/materials.h"

/// Builds the getters and setters of the property table.
namespace carom::accessors {

template <class T, Property::Owner Which, ObjectList<T> Scene::*List>
struct ListOwner {
    static constexpr Property::Owner owner = Which;
    static const T* find(const Scene& scene, Id id) { return (scene.*List).find(id); }
    static T& edit(Scene& scene, Id id) { return (scene.*List).edit(id); }
};

template <class T>
struct OwnerOf;

template <>
struct OwnerOf<Wall> : ListOwner<Wall, Property::Owner::Wall, &Scene::walls> {};
template <>
struct OwnerOf<Ball> : ListOwner<Ball, Property::Owner::Ball, &Scene::balls> {};
template <>
struct OwnerOf<Zone> : ListOwner<Zone, Property::Owner::Zone, &Scene::zones> {};
template <>
struct OwnerOf<Launcher> : ListOwner<Launcher, Property::Owner::Launcher, &Scene::launchers> {};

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
    } else if constexpr (std::is_same_v<Value, Inherited>) {
        return Property::Kind::Override;
    } else {
        return Property::Kind::Number;
    }
}

/// Whole numbers and enumerators are shown as doubles.
template <class Value>
using Shown = std::conditional_t<kindOf<Value>() == Property::Kind::Number, double, Value>;

/// `locate` takes a T, const or not, and returns a pointer to the value, or null where that object has none.
template <class T, class Locate>
Property::Access part(Locate locate) {
    using Value = std::remove_pointer_t<std::invoke_result_t<Locate, T&>>;
    return {OwnerOf<T>::owner, kindOf<Value>(),
            [locate](const Scene& scene, Id id) -> std::optional<PropertyValue> {
                const T* object = OwnerOf<T>::find(scene, id);
                if (const Value* value = object ? locate(*object) : nullptr) {
                    return static_cast<Shown<Value>>(*value);
                }
                return std::nullopt;
            },
            [locate](Scene& scene, Id id, const PropertyValue& value) {
                if (Value* place = locate(OwnerOf<T>::edit(scene, id))) {
                    *place = static_cast<Value>(std::get<Shown<Value>>(value));
                }
            }};
}

/// For a value that is not stored as it is shown: read(object) gives it, and write(object, value) sets it.
template <class T, class Read, class Write>
Property::Access computed(Read read, Write write) {
    using Value = std::invoke_result_t<Read, const T&>;
    return {OwnerOf<T>::owner, kindOf<Value>(),
            [read](const Scene& scene, Id id) {
                const T* object = OwnerOf<T>::find(scene, id);
                return object ? std::optional<PropertyValue>(read(*object)) : std::nullopt;
            },
            [write](Scene& scene, Id id, const PropertyValue& value) {
                write(OwnerOf<T>::edit(scene, id), std::get<Value>(value));
            }};
}

template <class T, class Applies>
Property::Access onlyWhere(Applies applies, Property::Access access) {
    access.get = [applies, get = access.get](const Scene& scene, Id id) {
        const T* object = OwnerOf<T>::find(scene, id);
        return object && applies(*object) ? get(scene, id) : std::nullopt;
    };
    return access;
}

/// A launcher's is that of its balls.
auto& surfaceOf(auto& object) {
    if constexpr (requires { object.ball; }) {
        return object.ball.surface;
    } else {
        return object.surface;
    }
}

template <class T, class Member>
Property::Access member(Member pointer) {
    return part<T>([pointer](auto& object) { return &(object.*pointer); });
}

template <class T, class Member>
Property::Access circle(Member pointer) {
    return part<T>([pointer](auto& object) {
        auto& shape = object.outline.circle;
        return shape ? &((*shape).*pointer) : nullptr;
    });
}

/// Choosing a material drops the object's own values, which would hide it.
template <class T>
Property::Access material() {
    Property::Access result = part<T>([](auto& object) { return &surfaceOf(object).material; });
    result.kind = Property::Kind::Material;
    result.ofSurface = true;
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
                    const Coefficients ofMaterial = scene.coefficients({.material = surfaceOf(*object).material});
                    return Inherited{surfaceOf(*object).*own, ofMaterial.*inherited};
                }
                return std::nullopt;
            },
            [=](Scene& scene, Id id, const PropertyValue& value) {
                surfaceOf(OwnerOf<T>::edit(scene, id)).*own = std::get<Inherited>(value).own;
            },
            true};
}

}  // namespace carom::accessors
