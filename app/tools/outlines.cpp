#include "app/tools/outlines.h"

#include <algorithm>

#include "core/scene/wall_edits.h"

namespace carom {
namespace {

/// Of a closed chain.
bool isFlatChain(const std::vector<Node>& nodes) {
    const Vec2 first = nodes.front().point;
    const Vec2 far = std::ranges::max(nodes, {}, [&](const Node& node) { return distance(first, node.point); }).point;
    if (far == first || nodes.size() == 2) {
        return far == first || nodes.front().bulge == -nodes.back().bulge;
    }
    return std::ranges::all_of(nodes, [&](const Node& node) {
        return node.bulge == 0 && std::abs(cross(normalized(far - first), node.point - first)) <= jointGap;
    });
}

}  // namespace

const Outline* outlineOf(const Scene& scene, Id id) {
    const Outline* outline = nullptr;
    forEachOutlineList([&](auto list) {
        if (const auto* object = outline ? nullptr : (scene.*list).find(id)) {
            outline = &object->outline;
        }
    });
    return outline;
}

const Outline* editableOutlineOf(const Scene& scene, Id id) {
    const Outline* outline = outlineOf(scene, id);
    return outline && isEditable(scene, *scene.findObject(id)) ? outline : nullptr;
}

Outline& editOutline(Scene& scene, Id id) {
    Outline* outline = nullptr;
    forEachUnindexedList([&](auto list) {
        if ((scene.*list).find(id)) {
            outline = &(scene.*list).edit(id).outline;
        }
    });
    return outline ? *outline : scene.walls.edit(id).outline;
}

Wall asWall(const Scene& scene, Id id) {
    if (const Wall* wall = scene.walls.find(id)) {
        return *wall;
    }
    Wall shape;
    forEachUnindexedList([&](auto list) {
        if (const auto* object = (scene.*list).find(id)) {
            shape.id = id;
            shape.outline = object->outline;
            shape.decks = decksOf(*object);
        }
    });
    return shape;
}

void reshape(Scene& scene, const Wall& shape) {
    if (scene.walls.find(shape.id)) {
        scene.walls.edit(shape.id) = shape;
    } else {
        editOutline(scene, shape.id) = shape.outline;
    }
}

bool isArea(const Scene& scene, Id id) {
    return scene.zones.find(id) != nullptr;
}

bool lacksItsArea(const Scene& scene, Id id) {
    const Outline* outline = isArea(scene, id) ? outlineOf(scene, id) : nullptr;
    return outline && !outline->circle && (!outline->closed || isFlatChain(outline->nodes));
}

}  // namespace carom
