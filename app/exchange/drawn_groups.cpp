#include "app/exchange/drawn_groups.h"

#include <algorithm>

#include "app/base/typed_properties.h"
#include "app/exchange/drawn_rules.h"
#include "app/exchange/linked_copies.h"
#include "core/io/custom_properties.h"
#include "core/scene/layers.h"
#include "core/scene/limits.h"
#include "core/scene/prefabs.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom {
namespace {

/// On a linked copy, its two digests. On a group that holds no object, empty text.
constexpr const char* heldKey = "caromHeld";

std::size_t drawnPlaceOf(const Object& member) {
    return static_cast<std::size_t>(member.group.id);
}

struct GroupTally {
    std::size_t objects = 0;
    /// Those that have kept the id with which they were exported.
    std::size_t originals = 0;
    /// Its own objects and groups, with the members of those that are dissolved.
    std::size_t members = 0;
    /// The most objects that the layer of any of its objects has.
    std::size_t layerSize = 0;
    bool stays = false;
};

std::vector<GroupTally> talliesOf(const std::vector<DrawnGroup>& groups, const std::vector<AnyObject>& objects,
                                  const std::vector<Trace>& traces) {
    std::map<std::string_view, std::size_t> layerSizes;
    for (const AnyObject& object : objects) {
        ++layerSizes[commonOf(object).layer];
    }
    std::vector<GroupTally> tallies(groups.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Object& object = commonOf(objects[i]);
        GroupTally& tally = tallies.at(drawnPlaceOf(object));
        ++tally.objects;
        ++tally.members;
        tally.originals += traces[i].exported && commonOf(*traces[i].exported).id == object.id ? 1 : 0;
        tally.layerSize = std::max(tally.layerSize, layerSizes[object.layer]);
    }
    for (std::size_t place = groups.size(); place > 0; --place) {
        GroupTally& tally = tallies[place];
        GroupTally& outer = tallies.at(drawnPlaceOf(groups[place - 1].group));
        tally.stays = (tally.objects > 0 ? tally.members : 0) >= groups[place - 1].fewestMembers;
        outer.objects += tally.objects;
        outer.originals += tally.originals;
        outer.members += tally.stays ? 1 : tally.members;
        outer.layerSize = std::max(outer.layerSize, tally.layerSize);
    }
    return tallies;
}

/// For each place, the place of the innermost group that stays, which may be that group itself.
std::vector<std::size_t> chooseGroups(std::vector<DrawnGroup>& groups, const std::vector<GroupTally>& tallies,
                                      Imported& imported) {
    std::vector<std::size_t> homes(tallies.size());
    std::vector<std::size_t> depths(tallies.size());
    std::size_t count = 0;
    for (std::size_t place = 1; place < tallies.size(); ++place) {
        Group& group = groups[place - 1].group;
        const GroupTally& tally = tallies[place];
        const std::size_t outer = drawnPlaceOf(group);
        if (group.id == 0 && group.name.empty() && outer != 0 && !tallies[outer].stays && tallies[outer].members == 1) {
            group.name = groups[outer - 1].group.name;
        }
        const bool onlyWraps =
            groups[place - 1].isForeign &&
            (tally.objects == tallies[0].objects || (group.name.empty() && tally.objects >= tally.layerSize));
        homes[place] = homes[outer];
        if (!tally.stays || onlyWraps) {
            continue;
        }
        if (depths[homes[outer]] == limits::groupDepth || count == limits::groups) {
            imported.skip(describe(group),
                          translate("Files", "groups nest too deep or are too many, so it is ungrouped"));
            continue;
        }
        depths[place] = depths[homes[outer]] + 1;
        homes[place] = place;
        ++count;
    }
    return homes;
}

/// Of groups with one id, that with the most original objects keeps it. One without objects goes by the one around it.
void numberGroups(std::vector<AnyObject>& objects, std::vector<DrawnGroup>& groups,
                  const std::vector<GroupTally>& tallies, const std::vector<std::size_t>& homes, Id nextId) {
    std::vector<Object*> all = commonsOf(objects);
    std::vector<IdClaim> claims(all.size(), {.keepsFileId = true});
    std::vector<std::size_t> originals(homes.size());
    for (std::size_t place = 1; place < homes.size(); ++place) {
        DrawnGroup& drawn = groups[place - 1];
        drawn.exportedId = drawn.group.id;
        originals[place] = tallies[place].objects > 0 ? tallies[place].originals : originals[drawnPlaceOf(drawn.group)];
        if (homes[place] == place) {
            all.push_back(&drawn.group);
            claims.push_back({.shift = -static_cast<double>(originals[place])});
        }
    }
    makeIdsUnique(all, claims, nextId);
    for (Object* member : all) {
        const std::size_t home = homes[drawnPlaceOf(*member)];
        member->group = home == 0 ? 0 : groups[home - 1].group.id;
    }
}

/// Makes the members of a duplicated group refer to each other. `oldIds` has those that have lost their ids.
void relinkDuplicates(Scene& scene, const std::vector<DrawnGroup>& groups, const std::map<Id, Id>& oldIds) {
    const GroupTree tree(scene);
    for (auto drawn = groups.rbegin(); drawn != groups.rend(); ++drawn) {
        if (!oldIds.contains(drawn->group.id)) {
            continue;
        }
        std::vector<Id> ids = tree.contentsOf(drawn->group.id);
        ids.insert(ids.begin(), drawn->group.id);
        std::map<Id, Id> newIds;
        for (const Id id : ids) {
            if (const auto old = oldIds.find(id); old != oldIds.end()) {
                newIds.emplace(old->second, id);
            }
        }
        for (const Id id : ids) {
            if (!scene.findObject(id)->properties.empty()) {
                relinkReferences(*editObject(scene, id), newIds);
            }
        }
    }
}

void setGroupsInOrder(Scene& scene, std::vector<DrawnGroup> groups) {
    std::ranges::stable_sort(groups, {}, &DrawnGroup::order);
    std::vector<std::shared_ptr<const Group>> shared;
    shared.reserve(groups.size());
    for (DrawnGroup& drawn : groups) {
        shared.push_back(std::make_shared<const Group>(std::move(drawn.group)));
    }
    scene.groups = ObjectList<Group>(std::move(shared));
}

}  // namespace

std::vector<std::string> carriedGroups(const Scene& scene) {
    if (scene.groups.empty()) {
        return {};
    }
    const GroupTree tree(scene);
    std::map<std::string, std::string> prefabDigests;
    Scene used = scene;
    used.rules = {};
    removeEmptyGroups(used);
    Scene bare;
    bare.groups = scene.groups;
    for (const Group& group : scene.groups) {
        std::string held;
        if (group.isCopy()) {
            held = digestOf(scene, tree, group.id);
            held += ' ' + prefabDigests.try_emplace(group.prefab, held).first->second;
        }
        if (const bool isEmpty = !used.groups.find(group.id); isEmpty || group.isCopy()) {
            bare.groups.edit(group.id).unknown.push_back({heldKey, '"' + (isEmpty ? "" : held) + '"'});
        }
    }
    const JsonTree json = parseJson(io::writeScene(bare));
    std::vector<std::string> texts;
    for (const JsonValue list : JsonValue(json)) {
        for (auto group = list.begin(); list.key() == "groups" && group != list.end(); ++group) {
            texts.push_back((*group).json());
        }
    }
    return texts;
}

DrawnGroup readCarriedGroup(const std::string& json, const std::string& what, Imported& imported) {
    try {
        const JsonTree tree = parseJson(json);
        const JsonValue keys(tree);
        if (keys.type() != JsonType::Object) {
            keys.refuseValue(translate("Files", "is not an object"));
        }
        DrawnGroup drawn;
        std::vector<JsonMember> own;
        double outer = 0;
        for (const JsonValue member : keys) {
            if (member.key() == heldKey) {
                const std::string_view held = member.text();
                drawn.fewestMembers = held.empty() ? 0 : 1;
                drawn.digest = held.substr(0, held.find(' '));
                drawn.prefabDigest = held.substr(drawn.digest.size());
            } else if (member.key() == "group") {
                outer = parseNumber(member.text()).value_or(-1);
            } else {
                own.push_back({std::string(member.key()), member.json()});
            }
        }
        const JsonTree alone =
            parseJson(joinProperties({{"format", "\"carom\""},
                                      {"version", std::to_string(io::formatVersion)},
                                      {"groups", '[' + (own.empty() ? "{}" : joinProperties(own)) + ']'}}));
        std::vector<std::string> warnings;
        drawn.group = io::readScene(JsonValue(alone), warnings).groups[0];
        drawn.group.id = keys.find("id") ? drawn.group.id : 0;
        drawn.group.group = std::abs(outer) <= static_cast<double>(limits::id) ? static_cast<Id>(outer) : -1;
        return drawn;
    } catch (const JsonError& error) {
        imported.skip(what, translate("Files", "its Carom settings are damaged: %1").arg(error.what()));
        return {};
    }
}

std::string describe(const Group& group) {
    const std::string& name = group.name.empty() ? group.prefab : group.name;
    return name.empty() ? translate("Files", "a group") : translate("Files", R"(group "%1")").arg(excerpt(name));
}

void setObjects(Imported& imported, std::vector<AnyObject> objects, const std::vector<Trace>& traces,
                std::vector<DrawnGroup> groups, const CarriedRules& rules, const std::stop_token& stop) {
    Scene& scene = imported.scene;
    const bool hasArt =
        std::ranges::any_of(objects, [](const AnyObject& it) { return std::holds_alternative<Art>(it); });
    if (groups.empty() && rules.list.empty() && !hasArt) {
        return setObjects(scene, std::move(objects));
    }
    const std::vector<GroupTally> tallies = talliesOf(groups, objects, traces);
    const std::vector<std::size_t> homes = chooseGroups(groups, tallies, imported);
    numberGroups(objects, groups, tallies, homes, scene.nextId());

    std::map<Id, Id> oldIds;
    const auto noteId = [&oldIds](Id id, Id old) {
        if (old != 0 && old != id) {
            oldIds[id] = old;
        }
    };
    bool namesObjects = !rules.list.empty() || hasArt;
    std::vector<DrawnGroup> kept;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (homes[i + 1] == i + 1) {
            noteId(groups[i].group.id, groups[i].exportedId);
            namesObjects = namesObjects || (groups[i].rules && !groups[i].rules->empty());
            kept.push_back(std::move(groups[i]));
        }
    }
    std::map<Id, Trace> traceOfId;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (traces[i].exported || (namesObjects && traces[i].exportedId != 0)) {
            noteId(commonOf(objects[i]).id, traces[i].exportedId);
            traceOfId[commonOf(objects[i]).id] = traces[i];
        }
    }
    setObjects(scene, std::move(objects));
    setGroupsInOrder(scene, kept);
    PlacedRules placed = namesObjects ? placeRules(imported, rules, kept, traceOfId, stop) : PlacedRules();
    oldIds.merge(placed.exportedIds);
    relinkDuplicates(scene, kept, oldIds);
    settleCopies(imported, kept, traceOfId, placed.unmoved, stop);
}

}  // namespace carom
