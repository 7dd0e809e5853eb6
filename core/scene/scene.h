#pragma once

#include <span>
#include <string_view>
#include <tuple>

#include "core/scene/object_list.h"
#include "core/scene/settings.h"

namespace carom {

/// A surface with its material looked up.
struct Coefficients {
    double bounce = 1;
    /// The share of the speed along the wall that is kept.
    double friction = 1;
    double kick = 0;

    friend bool operator==(const Coefficients&, const Coefficients&) = default;
};

/// A level as a plain value. Copying it is cheap, and a copy may be read on another thread.
struct Scene : Settings {
    ObjectList<Wall> walls{};
    ObjectList<Ball> balls{};
    ObjectList<Zone> zones{};
    ObjectList<Launcher> launchers{};
    ObjectList<Art> art{};
    ObjectList<Group> groups{};
    ObjectList<Rule> rules{};

    /// Every id below this has been given out, though its object may be gone.
    Id idsGivenBelow = 1;
    /// The same with the steps that have been undone. It only steers add(), and is neither compared nor saved.
    Id idsUndoneBelow = 1;

    template <class T>
    static consteval ObjectList<T> Scene::*listOf() {
        return std::get<ObjectList<T> Scene::*>(std::tuple{&Scene::walls, &Scene::balls, &Scene::zones,
                                                           &Scene::launchers, &Scene::art, &Scene::groups,
                                                           &Scene::rules});
    }

    /// Gives the object freeId(), and returns it.
    template <class T>
    Id add(T object) {
        const Id id = object.id = freeId();
        (this->*listOf<T>()).add(std::move(object));
        idsGivenBelow = id + 1;
        return id;
    }

    Id largestId() const;
    /// Above every id that the scene has had. Launched balls are numbered from it.
    Id nextId() const { return std::max(idsGivenBelow, largestId() + 1); }
    Id freeId() const { return std::max(nextId(), idsUndoneBelow); }
    /// Each find returns null where there is no such thing.
    template <class T>
    const T* find(Ref<T> object) const {
        return (this->*listOf<T>()).find(object);
    }
    const Object* findObject(Id id) const;
    const Material* findMaterial(std::string_view name) const;
    const Layer* findLayer(std::string_view name) const;

    /// False on a layer that is off.
    bool isSimulated(const Object& object) const;
    Coefficients coefficients(const Surface& surface) const;

    friend bool operator==(const Scene& a, const Scene& b);
};

/// What one piece is made of. A piece's material replaces the wall's whole surface; its own values override either.
Surface surfaceOfPiece(const Wall& wall, std::size_t piece);

/// Calls visit(&Scene::walls) and so on for each kind of AnyObject.
template <class Visit>
void forEachObjectList(Visit visit) {
    [&]<class... T>(const std::variant<T...>*) { (visit(Scene::listOf<T>()), ...); }(static_cast<AnyObject*>(nullptr));
}

/// The same, and then for the groups and the rules.
template <class Visit>
void forEachList(Visit visit) {
    forEachObjectList(visit);
    visit(&Scene::groups);
    visit(&Scene::rules);
}

/// In the order of forEachList.
inline constexpr std::array kindNames{"wall", "ball", "zone", "launcher", "art", "group", "rule"};

template <class T>
const char* kindName() {
    std::size_t index = 0;
    const char* name = nullptr;
    forEachList([&]<class Each>(ObjectList<Each> Scene::*) {
        name = std::is_same_v<T, Each> ? kindNames.at(index) : name;
        ++index;
    });
    return name;
}

/// Calls visit(&Scene::walls, wall) or the like for each of the objects that the scene has, but for no group or rule.
template <class Visit>
void forEachObject(const Scene& scene, std::span<const Id> ids, Visit visit) {
    for (const Id id : ids) {
        forEachObjectList([&](auto list) {
            if (const auto* object = (scene.*list).find(id)) {
                visit(list, *object);
            }
        });
    }
}

}  // namespace carom
