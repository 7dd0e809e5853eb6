#include "app/features/parts/stand_ins.h"

#include <set>

#include "core/scene/groups.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

/// Whether it can serve under another name.
template <class T>
bool servesAs(const T& object, const T& standIn) {
    if constexpr (std::is_same_v<T, Launcher>) {
        return object.isPlayers();
    } else if constexpr (std::is_same_v<T, Zone>) {
        return object.kind == standIn.kind && (object.kind == Zone::Kind::Goal || object.kind == Zone::Kind::Drain);
    } else {
        return false;
    }
}

/// 0 where the level has none.
template <class T>
Id counterpartOf(const T& standIn, const Scene& level) {
    Id like = 0;
    for (const T& object : level.*Scene::listOf<T>()) {
        if (!level.isSimulated(object)) {
            continue;
        }
        if (!object.name.empty() && object.name == standIn.name) {
            return object.id;
        }
        like = like == 0 && servesAs(object, standIn) ? object.id : like;
    }
    return like;
}

}  // namespace

std::vector<Id> namedOutside(const Scene& scene, std::span<const Id> ids) {
    const GroupTree tree(scene);
    std::set<Id> seen(ids.begin(), ids.end());
    std::vector<Id> found(ids.begin(), ids.end());
    const auto note = [&](Id id) {
        if (id != 0 && seen.insert(id).second) {
            found.push_back(id);
        }
    };
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (const Rule* rule = scene.rules.find(found[i])) {
            forEachSubject(*rule, [&](const Subject& subject) { note(subject.id); });
        } else if (i >= ids.size()) {
            std::ranges::for_each(tree.membersOf(found[i]), note);
        }
    }
    return {found.begin() + std::ssize(ids), found.end()};
}

void replaceStandIns(SceneWithCopies& pasted, std::span<const Id> standIns, const Scene& level) {
    // Every move of the mouse comes here, and the rest walks the whole level.
    if (standIns.empty()) {
        return;
    }
    Scene& scene = pasted.scene;
    std::map<Id, Id> counterparts;
    forEachList([&](auto list) {
        for (const Id id : standIns) {
            const auto* standIn = (scene.*list).find(id);
            if (const Id counterpart = standIn ? counterpartOf(*standIn, level) : 0; counterpart != 0) {
                counterparts[id] = counterpart;
            }
        }
    });
    std::set<Id> going(standIns.begin(), standIns.end());
    std::vector<Id> own;
    for (const Id id : pasted.copies) {
        if (scene.rules.find(id)) {
            relink(scene.rules.edit(id), counterparts);
        } else if (scene.art.find(id)) {
            relink(scene.art.edit(id), counterparts);
        }
        if (!going.contains(id)) {
            own.push_back(id);
        }
    }
    for (const Id id : namedOutside(scene, own)) {
        going.erase(id);
    }
    for (const Id id : going) {
        if (scene.groups.find(id)) {
            ungroup(scene, {&id, 1});
        }
    }
    forEachList(
        [&](auto list) { (scene.*list).removeIf([&](const Object& object) { return going.contains(object.id); }); });
    std::erase_if(pasted.copies, [&](Id id) { return going.contains(id); });
}

}  // namespace carom
