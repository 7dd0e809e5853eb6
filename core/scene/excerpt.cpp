#include "core/scene/excerpt.h"

#include <set>

#include "core/scene/capacity.h"
#include "core/scene/groups.h"
#include "core/scene/materials.h"
#include "core/scene/named.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"
#include "core/scene/schema.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

/// Returns its name in `scene`.
std::string adoptMaterial(Scene& scene, Material material) {
    material.name = unusedName(std::string(material.name), [&](const std::string& name) {
        material.name = name;
        return scene.findMaterial(name) && *scene.findMaterial(name) != material;
    });
    if (!scene.findMaterial(material.name)) {
        scene.materials.push_back(material);
    }
    return material.name;
}

void adoptLayer(Scene& scene, Layer layer) {
    if (!scene.findLayer(layer.name)) {
        layer.hidden = false;
        layer.locked = false;
        scene.layers.push_back(std::move(layer));
    }
}

/// A prefab whose name `host` gives to a different one gets a number.
void keepPrefabsApart(Scene& added, const Scene& host) {
    const std::map<std::string, Id> taken = prefabsOf(host);
    for (const auto& [name, copy] : prefabsOf(added)) {
        if (const auto namesake = taken.find(name);
            namesake != taken.end() && !holdTheSame(added, copy, host, namesake->second)) {
            const std::map<std::string, Id> own = prefabsOf(added);
            renamePrefab(added, name, unusedName(name, [&](const std::string& other) {
                             return taken.contains(other) || own.contains(other);
                         }));
        }
    }
}

template <class T>
void raiseIds(ObjectList<T>& list, Id offset) {
    std::vector<std::shared_ptr<const T>> raised;
    for (T object : list) {
        object.id += offset;
        object.group = object.group == 0 ? 0 : object.group + offset;
        if constexpr (hasSubjects<T>) {
            forEachSubject(object, [&](Subject& subject) { subject.id += subject.id == 0 ? 0 : offset; });
        }
        raised.push_back(std::make_shared<const T>(std::move(object)));
    }
    list = ObjectList<T>(std::move(raised));
}

template <class Adapt>
std::optional<SceneWithCopies> addCopies(Scene scene, const Scene& source, std::span<const Affine> placements,
                                         bool takesFreeIdsBack, Adapt adapt) {
    bool fits = canAdd(scene, source, placements.size());
    std::vector<Id> copies;
    const std::vector<Id> originals = idsOf(source);
    for (std::size_t i = 0; fits && i < placements.size(); ++i) {
        // A group comes after its members, and a rule may name anything, so their ids are set aside first.
        std::map<Id, Id> newIds;
        std::size_t next = copies.size();
        for (const Id id : originals) {
            const bool returns = takesFreeIdsBack && !scene.findObject(id);
            copies.push_back(returns ? id : scene.freeId());
            scene.idsGivenBelow = returns ? std::max(scene.idsGivenBelow, id + 1) : copies.back() + 1;
            if (!source.rules.empty() || !source.art.empty() || source.groups.find(id)) {
                newIds[id] = copies.back();
            }
        }
        forEachList([&]<class T>(ObjectList<T> Scene::*list) {
            for (T copy : source.*list) {
                copy.group = copy.group == 0 ? 0 : newIds.at(copy.group);
                if constexpr (hasSubjects<T>) {
                    relink(copy, newIds);
                }
                adapt(copy);
                copy.id = copies[next++];
                transform(copy, placements[i]);
                fits = fits && isWithinLimits(copy);
                (scene.*list).add(std::move(copy));
            }
        });
    }
    if (!fits) {
        return {};
    }
    adoptCounters(scene, source.counters);
    return SceneWithCopies{std::move(scene), std::move(copies)};
}

}  // namespace

Scene openExcerptOf(const Scene& scene, std::span<const Id> ids) {
    const std::set<Id> wanted(ids.begin(), ids.end());
    std::set<std::string> materials;
    std::set<std::string> layers;
    Scene excerpt;
    forEachList([&](auto list) {
        excerpt.*list = scene.*list;
        (excerpt.*list).removeIf([&](const Object& object) { return !wanted.contains(object.id); });
        for (std::size_t i = 0; i < (excerpt.*list).size(); ++i) {
            if (const Object& object = (excerpt.*list)[i]; object.group != 0 && !wanted.contains(object.group)) {
                (excerpt.*list).edit(object.id).group = 0;
            }
            const auto& object = (excerpt.*list)[i];
            layers.insert(object.layer);
            forEachSurface(object, [&](const Surface& surface) { materials.insert(surface.material); });
        }
    });
    excerpt.materials = scene.materials;
    excerpt.layers = scene.layers;
    std::erase_if(excerpt.materials, [&](const Material& material) { return !materials.contains(material.name); });
    std::erase_if(excerpt.layers, [&](const Layer& layer) { return !layers.contains(layer.name); });
    adoptCounters(excerpt, scene.counters);
    return excerpt;
}

Scene excerptOf(const Scene& scene, std::span<const Id> ids) {
    Scene excerpt = openExcerptOf(scene, ids);
    dropLostReferences(excerpt);
    excerpt.counters.clear();
    adoptCounters(excerpt, scene.counters);
    return excerpt;
}

std::optional<SceneWithCopies> withCopies(const Scene& scene, std::span<const Id> ids,
                                          std::span<const Affine> placements) {
    return addCopies(scene, openExcerptOf(scene, ids), placements, false,
                     [&](Object& copy) { copy.group = copy.group == 0 ? groupOf(scene, copy.id) : copy.group.id; });
}

std::optional<SceneWithCopies> withPasted(const Scene& scene, const Scene& source, Vec2 offset, Provenance provenance) {
    Scene used = (provenance == Provenance::ThisScene ? openExcerptOf : excerptOf)(source, idsOf(source));
    Scene host = scene;
    std::map<std::string, std::string> names;
    for (const Material& material : used.materials) {
        if (!material.name.empty()) {
            names[material.name] = adoptMaterial(host, material);
        }
    }
    for (const Layer& layer : used.layers) {
        adoptLayer(host, layer);
    }
    keepPrefabsApart(used, scene);
    const Affine placement = Affine::translation(offset);
    return addCopies(std::move(host), used, {&placement, 1}, provenance == Provenance::ThisScene, [&](auto& copy) {
        forEachSurface(copy, [&](Surface& surface) {
            surface.material = names.contains(surface.material) ? names[surface.material] : surface.material;
        });
        if (const Layer* layer = scene.findLayer(copy.layer); layer && (layer->hidden || layer->locked)) {
            copy.layer.clear();
        }
    });
}

Scene withIdsRaised(Scene scene, Id offset) {
    scene.idsGivenBelow = scene.nextId() + offset;
    forEachList([&](auto list) { raiseIds(scene.*list, offset); });
    forEachReference(scene, [&](Id& id) { id += offset; });
    return scene;
}

std::vector<Id> idsOf(const Scene& scene) {
    std::vector<Id> ids;
    forEachList([&](auto list) {
        for (const Object& object : scene.*list) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

}  // namespace carom
