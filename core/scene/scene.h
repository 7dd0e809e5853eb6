#pragma once

#include <string_view>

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

    /// Every id below this has been given out, though its object may be gone.
    Id idsGivenBelow = 1;
    /// The same with the steps that have been undone. It only steers add(), and is neither compared nor saved.
    Id idsUndoneBelow = 1;

    /// Each gives the object freeId(), and returns it.
    Id add(Wall wall);
    Id add(Ball ball);
    Id add(Zone zone);
    Id add(Launcher launcher);

    Id largestId() const;
    /// Above every id that the scene has had. Launched balls are numbered from it.
    Id nextId() const { return std::max(idsGivenBelow, largestId() + 1); }
    Id freeId() const { return std::max(nextId(), idsUndoneBelow); }
    /// Each find returns null where there is no such thing.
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

/// Calls visit(&Scene::walls) and so on for each list of objects.
template <class Visit>
void forEachObjectList(Visit visit) {
    visit(&Scene::walls);
    visit(&Scene::balls);
    visit(&Scene::zones);
    visit(&Scene::launchers);
}

}  // namespace carom
