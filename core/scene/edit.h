#pragma once

#include "core/scene/scene.h"

namespace carom {

/// One object's value before and after an edit, with its place in file order. A null side is absent.
template <class T>
struct ObjectChange {
    std::shared_ptr<const T> before{};
    std::shared_ptr<const T> after{};
    std::size_t positionBefore = 0;
    std::size_t positionAfter = 0;

    Id id() const { return after ? after->id : before->id; }
};

struct SettingsChange {
    Settings before;
    Settings after;
};

/// The difference between two scenes: the before and after values of whatever differs. It serves undo and redo, and
/// tells views what to refresh.
struct Edit {
    std::vector<ObjectChange<Wall>> walls;
    std::vector<ObjectChange<Ball>> balls;
    std::vector<ObjectChange<Zone>> zones;
    std::vector<ObjectChange<Launcher>> launchers;
    std::vector<ObjectChange<Art>> art;
    std::vector<ObjectChange<Group>> groups;
    std::vector<ObjectChange<Rule>> rules;
    std::optional<SettingsChange> settings;
    /// Both 0 where it stays as it is.
    Id nextIdBefore = 0;
    Id nextIdAfter = 0;

    /// Calls visit(&Edit::walls, &Scene::walls) and so on.
    static void forEachList(auto visit) {
        carom::forEachList([&]<class T>(ObjectList<T> Scene::*list) {
            const std::tuple all{&Edit::walls, &Edit::balls,  &Edit::zones, &Edit::launchers,
                                 &Edit::art,   &Edit::groups, &Edit::rules};
            visit(std::get<std::vector<ObjectChange<T>> Edit::*>(all), list);
        });
    }

    /// Quick when one scene is a changed copy of the other.
    static Edit between(const Scene& before, const Scene& after);

    bool isEmpty() const;
    Edit inverted() const;
    /// `scene` must equal the scene before the edit.
    void applyTo(Scene& scene) const;
};

}  // namespace carom
