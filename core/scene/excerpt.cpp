#include "core/scene/excerpt.h"

#include <set>

#include "core/scene/capacity.h"
#include "core/scene/materials.h"
#include "core/scene/schema.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

/// Returns its name in `scene`.
std::string adoptMaterial(Scene& scene, Material material) {
    const std::string stem = material.name;
    for (int number = 2;; ++number) {
        const Material* namesake = scene.findMaterial(material.name);
        if (!namesake) {
            scene.materials.push_back(material);
        }
        if (!namesake || *namesake == material) {
            return material.name;
        }
        material.name = stem + " " + std::to_string(number);
    }
}

void adoptLayer(Scene& scene, Layer layer) {
    if (!scene.findLayer(layer.name)) {
        layer.hidden = false;
        layer.locked = false;
        scene.layers.push_back(std::move(layer));
    }
}

template <class T>
void raiseIds(ObjectList<T>& list, Id offset) {
    std::vector<std::shared_ptr<const T>> raised;
    for (T object : list) {
        object.id += offset;
        raised.push_back(std::make_shared<const T>(std::move(object)));
    }
    list = ObjectList<T>(std::move(raised));
}

template <class Adapt>
std::optional<SceneWithCopies> addCopies(Scene scene, const Scene& source, std::span<const Affine> placements,
                                         Provenance provenance, Adapt adapt) {
    bool fits = canAdd(scene, source, placements.size());
    std::vector<Id> copies;
    for (std::size_t i = 0; fits && i < placements.size(); ++i) {
        forEachObjectList([&](auto list) {
            for (auto copy : source.*list) {
                adapt(copy);
                transform(copy, placements[i]);
                fits = fits && isWithinLimits(copy);
                if (provenance == Provenance::ThisScene && !scene.findObject(copy.id)) {
                    copies.push_back(copy.id);
                    (scene.*list).add(std::move(copy));
                } else {
                    copies.push_back(scene.add(std::move(copy)));
                }
            }
        });
    }
    if (!fits) {
        return {};
    }
    return SceneWithCopies{std::move(scene), std::move(copies)};
}

}  // namespace

Scene excerptOf(const Scene& scene, std::span<const Id> ids) {
    const std::set<Id> wanted(ids.begin(), ids.end());
    std::set<std::string> materials;
    std::set<std::string> layers;
    Scene excerpt;
    forEachObjectList([&](auto list) {
        excerpt.*list = scene.*list;
        (excerpt.*list).removeIf([&](const Object& object) { return !wanted.contains(object.id); });
        for (const auto& object : excerpt.*list) {
            layers.insert(object.layer);
            forEachSurface(object, [&](const Surface& surface) { materials.insert(surface.material); });
        }
    });
    excerpt.materials = scene.materials;
    excerpt.layers = scene.layers;
    std::erase_if(excerpt.materials, [&](const Material& material) { return !materials.contains(material.name); });
    std::erase_if(excerpt.layers, [&](const Layer& layer) { return !layers.contains(layer.name); });
    return excerpt;
}

std::optional<SceneWithCopies> withCopies(const Scene& scene, std::span<const Id> ids,
                                          std::span<const Affine> placements) {
    return addCopies(scene, excerptOf(scene, ids), placements, Provenance::OtherScene, [](const Object&) {});
}

std::optional<SceneWithCopies> withPasted(const Scene& scene, const Scene& source, Vec2 offset, Provenance provenance) {
    const Scene used = excerptOf(source, idsOf(source));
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
    const Affine placement = Affine::translation(offset);
    return addCopies(std::move(host), used, {&placement, 1}, provenance, [&](auto& copy) {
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
    forEachObjectList([&](auto list) { raiseIds(scene.*list, offset); });
    forEachReference(scene, [&](Id& id) { id += offset; });
    return scene;
}

std::vector<Id> idsOf(const Scene& scene) {
    std::vector<Id> ids;
    forEachObjectList([&](auto list) {
        for (const Object& object : scene.*list) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

}  // namespace carom
