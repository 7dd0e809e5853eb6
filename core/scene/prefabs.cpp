#include "core/scene/prefabs.h"

#include <set>

#include "core/scene/groups.h"
#include "core/scene/named.h"
#include "core/scene/rule_references.h"
#include "core/scene/schema.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"

namespace carom {
namespace {

/// In the file's order.
template <class T>
std::vector<const T*> thoseIn(const ObjectList<T>& list, const std::vector<Id>& ids) {
    std::vector<const T*> found;
    for (const Id id : ids) {
        if (const T* object = list.find(id)) {
            found.push_back(object);
        }
    }
    std::ranges::sort(found, {}, [&](const T* object) { return list.positionOf(object->id); });
    return found;
}

Affine placementBetween(const Group& from, const Group& to) {
    return to.placement * from.placement.inverse();
}

/// Compares values of the schema's types, to the digits that survive another program's files.
struct Likeness {
    static bool isNear(double a, double b) { return std::abs(a - b) <= 1e-6 * (1 + std::abs(a)); }

    template <class Type, class Value>
    static bool holds(const Type& type, const Value& a, const Value& b) {
        if constexpr (std::is_base_of_v<schema::OwnId, Type> || std::is_same_v<Type, schema::Json>) {
            return true;
        } else if constexpr (std::is_same_v<Value, double>) {
            return isNear(a, b);
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            return isNear(a.x, b.x) && isNear(a.y, b.y);
        } else if constexpr (std::is_same_v<Value, Range>) {
            return isNear(a.high - a.low, b.high - b.low) &&
                   isNear(type.follows == schema::Follows::Heading ? std::remainder(a.low - b.low, 360) : a.low - b.low,
                          0);
        } else if constexpr (std::is_same_v<Type, schema::Points>) {
            return std::ranges::equal(a, b, [&](const Node& p, const Node& q) {
                return holds(type.point, p.point, q.point) && isNear(p.bulge, q.bulge);
            });
        } else if constexpr (std::is_same_v<Value, Subject>) {
            return a.word == b.word && holds(type.point, a.point.value_or(Vec2{}), b.point.value_or(Vec2{}));
        } else if constexpr (std::is_same_v<Type, schema::List>) {
            return std::ranges::equal(a, b,
                                      []<class T>(const T& p, const T& q) { return holds(schema::Record<T>{}, p, q); });
        } else if constexpr (schema::isRecord<Type>) {
            bool same = true;
            describe(type, [&](const auto& part) {
                const auto* ofA = part.find(a);
                const auto* ofB = part.find(b);
                same = same && (part.key == "layer" || (ofA && ofB ? holds(part.type, *ofA, *ofB) : ofA == ofB));
            });
            return same;
        } else {
            return a == b;
        }
    }
};

/// Gives other copies what one copy holds now.
class CopyWriter {
public:
    /// The members of two copies answer to each other as they did in `before`.
    CopyWriter(const Scene& before, Scene& scene, Id source, const Relink& relink)
        : before_(before),
          now_(scene),
          scene_(scene),
          source_(source),
          relink_(relink),
          treeBefore_(before),
          treeNow_(scene),
          contents_(treeNow_.contentsOf(source)) {}

    void write(Id target) {
        const std::map<Id, Id> ids = idsWithin(target);
        const std::vector<Id> old = treeNow_.contentsOf(target);
        stale_.insert(old.begin(), old.end());
        const Affine placement = placementBetween(*now_.groups.find(source_), *now_.groups.find(target));
        const std::string layer = old.empty() ? std::string() : now_.findObject(old.front())->layer;
        forEachList([&]<class T>(ObjectList<T> Scene::*list) {
            for (const T* member : thoseIn(now_.*list, contents_)) {
                const Id id = ids.at(member->id);
                const T* twin = (now_.*list).find(id);
                stale_.erase(id);
                if (const T* was = (before_.*list).find(member->id);
                    twin && was && *was == *member && !namesStale(*twin)) {
                    continue;
                }
                T image = *member;
                transform(image, placement);
                fits_ = fits_ && isWithinLimits(image) && id <= limits::id;
                image.id = id;
                image.group = ids.at(member->group);
                image.layer = twin ? twin->layer : (std::is_constructible_v<AnyObject, T> ? layer : std::string());
                if constexpr (hasSubjects<T>) {
                    carom::relink(image, ids);
                }
                if (relink_) {
                    relink_(image, ids);
                }
                if (twin) {
                    (scene_.*list).edit(id) = std::move(image);
                } else {
                    (scene_.*list).add(std::move(image));
                }
            }
        });
        order(&Scene::rules, ids);
        order(&Scene::art, ids);
    }

    /// Returns whether all is within the limits.
    bool finish() {
        forEachList([&](auto list) {
            (scene_.*list).removeIf([&](const Object& object) { return stale_.contains(object.id); });
        });
        return fits_;
    }

private:
    /// A wall that becomes a zone keeps its id, but its twins get new ones.
    template <class T>
    bool namesStale(const T& twin) const {
        bool found = false;
        if constexpr (hasSubjects<T>) {
            forEachSubject(twin, [&](const Subject& subject) {
                found = found || (stale_.contains(subject.id) && !now_.rules.find(subject.id));
            });
        }
        return found;
    }

    /// Rules fire and art is painted in their order, and they answer to their twins by it.
    template <class T>
    void order(ObjectList<T> Scene::*list, const std::map<Id, Id>& ids) {
        ObjectList<T>& written = scene_.*list;
        std::vector<std::size_t> places;
        for (const T* member : thoseIn(now_.*list, contents_)) {
            places.push_back(written.positionOf(ids.at(member->id)));
        }
        if (!std::ranges::is_sorted(places)) {
            auto ordered = written.shared();
            auto next = places.begin();
            for (const std::size_t place : std::set(places.begin(), places.end())) {
                ordered[place] = written.shared()[*next++];
            }
            written = ObjectList<T>(std::move(ordered));
        }
    }

    /// The id in `target` of each member of the source, which is a new one where it has no twin.
    std::map<Id, Id> idsWithin(Id target) {
        std::map<Id, Id> ids{{source_, target}};
        const std::vector<Id> ofSource = treeBefore_.contentsOf(source_);
        const std::vector<Id> ofTarget = treeBefore_.contentsOf(target);
        forEachList([&](auto list) {
            const auto members = thoseIn(before_.*list, ofSource);
            const auto twins = thoseIn(before_.*list, ofTarget);
            for (std::size_t i = 0; i < std::min(members.size(), twins.size()); ++i) {
                if ((now_.*list).find(members[i]->id) && (now_.*list).find(twins[i]->id) &&
                    isWithin(now_, twins[i]->id, target)) {
                    ids[members[i]->id] = twins[i]->id;
                }
            }
        });
        for (const Id member : contents_) {
            if (ids.try_emplace(member, scene_.freeId()).second) {
                scene_.idsGivenBelow = scene_.freeId() + 1;
            }
        }
        return ids;
    }

    const Scene& before_;
    /// As it was before any copy was written.
    const Scene now_;
    Scene& scene_;
    Id source_;
    const Relink& relink_;
    GroupTree treeBefore_;
    GroupTree treeNow_;
    std::vector<Id> contents_;
    std::set<Id> stale_;
    bool fits_ = true;
};

void unlinkCopiesWithinTheirOwn(Scene& scene) {
    for (std::size_t i = 0; i < scene.groups.size(); ++i) {
        const Group& group = scene.groups[i];
        Id outer = group.isCopy() ? copyAround(scene, group.group) : 0;
        while (outer != 0 && scene.groups.find(outer)->prefab != group.prefab) {
            outer = copyAround(scene, groupOf(scene, outer));
        }
        if (outer != 0) {
            unlinkCopy(scene, group.id);
        }
    }
}

/// For each prefab that has changed, the copy in which most did. The innermost come first.
std::vector<Id> editedCopies(const Scene& before, const Scene& scene) {
    std::map<Id, std::size_t> changeCounts;
    const auto noteAround = [&](const Object* object, const Scene& holder) {
        for (Id id = object ? object->group.id : 0; id != 0; id = groupOf(holder, id)) {
            const Group* was = before.groups.find(id);
            const Group* now = scene.groups.find(id);
            if (was && now && now->isCopy() && was->prefab == now->prefab && was->placement == now->placement) {
                ++changeCounts[id];
            }
        }
    };
    const Edit edit = Edit::between(before, scene);
    Edit::forEachList([&](auto changes, auto) {
        for (const auto& change : edit.*changes) {
            noteAround(change.before.get(), before);
            noteAround(change.after.get(), scene);
        }
    });
    std::map<std::string, Id> edited;
    for (const auto& [id, count] : changeCounts) {
        Id& most = edited.try_emplace(scene.groups.find(id)->prefab, id).first->second;
        most = count > changeCounts.at(most) ? id : most;
    }
    std::vector<Id> copies;
    std::ranges::transform(edited, std::back_inserter(copies), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(copies, std::greater(), [&](Id id) { return depthOf(scene, id); });
    return copies;
}

}  // namespace

std::map<std::string, Id> prefabsOf(const Scene& scene) {
    std::map<std::string, Id> prefabs;
    for (const Group& group : scene.groups) {
        if (group.isCopy()) {
            prefabs.try_emplace(group.prefab, group.id);
        }
    }
    return prefabs;
}

std::string unusedPrefabName(const Scene& scene, const std::string& wish) {
    const std::map<std::string, Id> taken = prefabsOf(scene);
    return unusedName(wish, [&](const std::string& name) { return taken.contains(name); });
}

Id copyAround(const Scene& scene, Id id) {
    const Group* group = scene.groups.find(scene.groups.find(id) ? id : groupOf(scene, id));
    while (group && !group->isCopy()) {
        group = scene.find(group->group);
    }
    return group ? group->id : 0;
}

std::vector<Id> withWholeCopies(const Scene& scene, std::vector<Id> ids, Id open) {
    if (std::ranges::none_of(scene.groups.shared(), &Group::isCopy)) {
        return ids;
    }
    const std::set<Id> given(ids.begin(), ids.end());
    const GroupTree tree(scene);
    for (const Group& group : scene.groups) {
        if (group.isCopy() && !given.contains(group.id) && group.id != open && !isWithin(scene, open, group.id)) {
            const std::vector<Id> contents = tree.contentsOf(group.id);
            if (!contents.empty() && std::ranges::all_of(contents, [&](Id id) {
                    return given.contains(id) || scene.groups.find(id) || scene.rules.find(id);
                })) {
                ids.push_back(group.id);
            }
        }
    }
    return withContents(scene, std::move(ids));
}

void makePrefab(Scene& scene, Id group, const std::string& name) {
    const Box bounds = boundsOf(scene, withContents(scene, {group}));
    Group& copy = scene.groups.edit(group);
    copy.prefab = name;
    const Vec2 middle = bounds.isEmpty() ? Vec2{} : bounds.center();
    // A whole number reads better, unless the level is in metres.
    copy.placement = Affine::translation(
        bounds.longerSide() >= 20 ? Vec2{std::round(middle.x), std::round(middle.y)} + Vec2{} : middle);
}

void unlinkCopy(Scene& scene, Id group) {
    Group& plain = scene.groups.edit(group);
    plain.prefab.clear();
    plain.placement = {};
}

void renamePrefab(Scene& scene, const std::string& from, const std::string& to) {
    for (std::size_t i = 0; i < scene.groups.size(); ++i) {
        if (scene.groups[i].prefab == from) {
            scene.groups.edit(scene.groups[i].id).prefab = to;
        }
    }
}

bool swapPrefab(Scene& scene, Id group, Id model, const Relink& relink) {
    if (isWithin(scene, group, model) || isWithin(scene, model, group)) {
        return false;
    }
    const Scene nothing;
    CopyWriter writer(nothing, scene, model, relink);
    writer.write(group);
    scene.groups.edit(group).prefab = scene.groups.find(model)->prefab;
    return writer.finish();
}

bool updateCopies(const Scene& before, Scene& scene, const Relink& relink) {
    if (std::ranges::none_of(scene.groups.shared(), &Group::isCopy)) {
        return true;
    }
    unlinkCopiesWithinTheirOwn(scene);
    bool fits = true;
    for (const Id source : editedCopies(before, scene)) {
        const Group* edited = scene.groups.find(source);
        const std::string prefab = edited ? edited->prefab : std::string();
        const ObjectList<Group> groups = scene.groups;
        CopyWriter writer(before, scene, source, relink);
        for (const Group& copy : groups) {
            if (edited && copy.prefab == prefab && copy.id != source) {
                writer.write(copy.id);
            }
        }
        fits = writer.finish() && fits;
    }
    return fits;
}

bool holdTheSame(const Scene& scene, Id group, const Scene& otherScene, Id other) {
    const std::vector<Id> contents = GroupTree(scene).contentsOf(group);
    const std::vector<Id> others = GroupTree(otherScene).contentsOf(other);
    const Affine placement = placementBetween(*scene.groups.find(group), *otherScene.groups.find(other));
    bool same = true;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        same = same && std::ranges::equal(thoseIn(scene.*list, contents), thoseIn(otherScene.*list, others),
                                          [&](const T* member, const T* twin) {
                                              T image = *member;
                                              transform(image, placement);
                                              return Likeness::holds(schema::Record<T>{}, image, *twin);
                                          });
    });
    return same;
}

}  // namespace carom
