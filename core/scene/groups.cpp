#include "core/scene/groups.h"

#include <iterator>
#include <set>
#include <utility>

#include "core/scene/layers.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

std::set<Id> groupsWithObjects(const Scene& scene) {
    std::set<Id> used;
    const auto noteAll = [&](auto list) {
        for (const Object& object : scene.*list) {
            for (Id group = object.group; group != 0 && used.insert(group).second;) {
                group = groupOf(scene, group);
            }
        }
    };
    forEachObjectList(noteAll);
    noteAll(&Scene::rules);
    return used;
}

}  // namespace

GroupTree::GroupTree(const Scene& scene) {
    forEachList([&](auto list) {
        for (const Object& object : scene.*list) {
            if (object.group != 0) {
                members_[object.group].push_back(object.id);
            }
        }
    });
}

const std::vector<Id>& GroupTree::membersOf(Id group) const {
    static const std::vector<Id> none;
    const auto found = members_.find(group);
    return found == members_.end() ? none : found->second;
}

std::vector<Id> GroupTree::contentsOf(Id group) const {
    std::vector<Id> contents = membersOf(group);
    for (std::size_t i = 0; i < contents.size(); ++i) {
        const std::vector<Id>& inner = membersOf(contents[i]);
        contents.insert(contents.end(), inner.begin(), inner.end());
    }
    return contents;
}

Id groupOf(const Scene& scene, Id id) {
    const Object* object = scene.findObject(id);
    return object ? object->group.id : 0;
}

bool isWithin(const Scene& scene, Id id, Id group) {
    do {
        id = groupOf(scene, id);
    } while (id != group && id != 0);
    return id == group;
}

Id outermostOf(const Scene& scene, Id id, Id open) {
    for (Id outer = groupOf(scene, id); outer != 0 && outer != open && !isWithin(scene, open, outer);) {
        id = std::exchange(outer, groupOf(scene, outer));
    }
    return id;
}

std::vector<Id> withContents(const Scene& scene, std::vector<Id> ids) {
    const auto isGroup = [&](Id id) { return scene.groups.find(id) != nullptr; };
    if (scene.groups.empty() || std::ranges::none_of(ids, isGroup)) {
        return ids;
    }
    const GroupTree tree(scene);
    for (std::size_t i = 0, given = ids.size(); i < given; ++i) {
        const std::vector<Id> contents = tree.contentsOf(ids[i]);
        ids.insert(ids.end(), contents.begin(), contents.end());
    }
    return ids;
}

std::vector<std::vector<Id>> unitsOf(const Scene& scene, std::span<const Id> ids) {
    std::vector<std::vector<Id>> units;
    std::map<Id, std::size_t> unitOfGroup;
    for (const Id root : rootsOf(scene, ids)) {
        if (scene.groups.find(root)) {
            unitOfGroup[root] = units.size();
        }
        units.push_back({root});
    }
    for (const Id id : ids) {
        for (Id outer = groupOf(scene, id); outer != 0; outer = groupOf(scene, outer)) {
            if (const auto unit = unitOfGroup.find(outer); unit != unitOfGroup.end()) {
                units[unit->second].push_back(id);
            }
        }
    }
    return units;
}

std::vector<Id> rootsOf(const Scene& scene, std::span<const Id> ids) {
    std::set<Id> groups;
    std::ranges::copy_if(ids, std::inserter(groups, groups.end()), [&](Id id) { return scene.groups.find(id); });
    std::vector<Id> roots;
    std::ranges::copy_if(ids, std::back_inserter(roots),
                         [&](Id id) { return groups.empty() || !groups.contains(groupOf(scene, id)); });
    return roots;
}

Id addGroup(Scene& scene, std::span<const Id> ids, const std::string& name) {
    const std::vector<Id> roots = rootsOf(scene, ids);
    Group group;
    group.name = name;
    group.group = roots.empty() ? 0 : groupOf(scene, roots.front());
    for (const Id root : roots) {
        while (!isWithin(scene, root, group.group)) {
            group.group = groupOf(scene, group.group);
        }
    }
    const Id id = scene.add(group);
    for (const Id root : roots) {
        editObject(scene, root)->group = id;
    }
    return id;
}

void ungroup(Scene& scene, std::span<const Id> ids) {
    const GroupTree tree(scene);
    std::set<Id> dissolved;
    for (const Id root : rootsOf(scene, ids)) {
        for (const Id member : tree.membersOf(root)) {
            editObject(scene, member)->group = groupOf(scene, root);
        }
        dissolved.insert(root);
    }
    scene.groups.removeIf([&](const Group& group) { return dissolved.contains(group.id); });
}

void removeEmptyGroups(Scene& scene, const Scene& before) {
    const std::set<Id> used = groupsWithObjects(scene);
    if (used.size() < scene.groups.size()) {
        const std::set<Id> usedBefore = groupsWithObjects(before);
        scene.groups.removeIf([&](const Group& group) {
            const bool wasEmpty = before.groups.find(group.id) && !usedBefore.contains(group.id);
            return !used.contains(group.id) && !wasEmpty;
        });
    }
    // An empty group goes with the one around it.
    for (std::size_t count = 0; std::exchange(count, scene.groups.size()) != scene.groups.size();) {
        const ObjectList<Group> groups = scene.groups;
        scene.groups.removeIf([&](const Group& group) { return group.group != 0 && !groups.find(group.group); });
    }
}

std::size_t depthOf(const Scene& scene, Id id) {
    std::size_t depth = 0;
    for (const Group* group = scene.groups.find(id); group && depth <= limits::groupDepth; ++depth) {
        group = scene.find(group->group);
    }
    return depth;
}

}  // namespace carom
