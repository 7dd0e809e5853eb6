#include "core/scene/layers.h"

namespace carom {
namespace {

std::vector<Id> objectsOnLayer(const Scene& scene, const std::string& layer) {
    std::vector<Id> ids;
    forEachObjectList([&](auto list) {
        for (const Object& object : scene.*list) {
            if (object.layer == layer) {
                ids.push_back(object.id);
            }
        }
    });
    return ids;
}

}  // namespace

Object* editObject(Scene& scene, Id id) {
    Object* found = nullptr;
    forEachList([&](auto list) {
        if (!found && (scene.*list).find(id)) {
            found = &(scene.*list).edit(id);
        }
    });
    return found;
}

void moveToLayer(Scene& scene, const std::vector<Id>& ids, const std::string& layer) {
    for (const Id id : ids) {
        if (Object* object = scene.groups.find(id) || scene.rules.find(id) ? nullptr : editObject(scene, id)) {
            object->layer = layer;
        }
    }
}

void renameLayer(Scene& scene, const std::string& from, const std::string& to) {
    if (const auto found = std::ranges::find(scene.layers, from, &Layer::name); found != scene.layers.end()) {
        moveToLayer(scene, objectsOnLayer(scene, from), to);
        found->name = to;
    }
}

void removeLayer(Scene& scene, const std::string& name) {
    if (const auto found = std::ranges::find(scene.layers, name, &Layer::name); found != scene.layers.end()) {
        moveToLayer(scene, objectsOnLayer(scene, name), {});
        scene.layers.erase(found);
    }
}

}  // namespace carom
