#include "app/exchange/drawn_rules.h"

#include <algorithm>

#include "app/exchange/shared_move.h"
#include "core/geometry/lists.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/rule_references.h"
#include "core/scene/transform.h"
#include "core/text/text.h"

namespace carom {
namespace {

class RulePlacer {
public:
    RulePlacer(Imported& imported, const CarriedRules& carried, const std::map<Id, Trace>& traces,
               const std::stop_token& stop)
        : imported_(imported), scene_(imported.scene), tree_(scene_), carried_(carried), traces_(traces), stop_(stop) {
        for (const auto& [id, trace] : traces) {
            exportedIds_[id] = trace.exportedId;
        }
    }

    PlacedRules place(std::vector<DrawnGroup>& groups) {
        noteGroups(groups);
        followUndoneGroups();
        addRulesOfGroups(groups);
        addOtherRules();
        PlacedRules placed{.exportedIds = numberRules()};
        relink();
        dropLost();
        declareCounters();
        placed.unmoved = scene_.rules;
        moveAndCheck();
        dropLost();
        return placed;
    }

private:
    /// Where the rules of a group go, and how they move.
    struct Home {
        Id group = 0;
        Affine move{};
    };
    struct Instance {
        Rule rule{};
        double number = 0;
        Affine move{};
        IdClaim claim{};
    };

    std::vector<Id> objectsWithin(Id group) const {
        std::vector<Id> ids;
        forEachObject(scene_, tree_.contentsOf(group), [&](auto, const Object& object) { ids.push_back(object.id); });
        return ids;
    }

    void noteGroups(std::vector<DrawnGroup>& groups) {
        plainMoves_[0] = carried_.toScene;
        homes_[0] = places_[0] = {0, sharedMoveOf(scene_, idsOf(scene_), traces_, carried_.toScene)};
        for (DrawnGroup& drawn : groups) {
            throwIfStopped(stop_);
            const Id id = drawn.group.id;
            const std::vector<Id> objects = objectsWithin(id);
            plainMoves_[id] = drawn.toScene;
            if (objects.empty() && drawn.toScene == plainMoves_.at(drawn.group.group)) {
                drawn.toScene = places_.at(drawn.group.group).move;
            }
            const Home& own = places_[id] = {id, sharedMoveOf(scene_, objects, traces_, drawn.toScene)};
            if (drawn.exportedId != 0) {
                exportedIds_[id] = drawn.exportedId;
                Home& home = homes_.try_emplace(drawn.exportedId, own).first->second;
                home = id == drawn.exportedId ? own : home;
            }
        }
    }

    /// The rules of a group that is gone stay with its objects. A new group that is mostly those takes its place.
    void followUndoneGroups() {
        std::multimap<std::size_t, std::pair<Id, std::vector<Id>>, std::greater<>> bySize;
        for (const auto& [group, members] : carried_.members) {
            std::vector<Id> left = homes_.contains(group) ? std::vector<Id>() : members;
            std::erase_if(left, [&](Id id) { return !traces_.contains(id) || exportedIds_.at(id) != id; });
            if (const std::size_t size = left.size(); size > 0) {
                bySize.emplace(size, std::pair(group, std::move(left)));
            }
        }
        std::map<Id, std::size_t> sizes;
        for (const auto& [size, undone] : bySize) {
            throwIfStopped(stop_);
            const auto& [group, left] = undone;
            Id around = groupOf(scene_, left.front());
            for (const Id id : left) {
                while (!isWithin(scene_, id, around)) {
                    around = groupOf(scene_, around);
                }
            }
            homes_[group] = {around, sharedMoveOf(scene_, left, traces_, plainMoves_.at(around))};
            if (around != 0 && !exportedIds_.contains(around)) {
                sizes[around] = sizes.contains(around) ? sizes[around] : objectsWithin(around).size();
                if (2 * size > sizes[around]) {
                    exportedIds_[around] = group;
                }
            }
        }
    }

    /// Returns false once a level would hold no more.
    bool add(const CarriedRule& carried, const Home& home) {
        bytes_ += carried.bytes;
        if (instances_.size() == limits::rules || bytes_ > import_limits::fileBytes) {
            imported_.skip(describe(*carried.rule),
                           translate("Files", "the rules are too many or too long, so it is dropped"));
            return false;
        }
        const bool isOriginal = home.group == carried.rule->group;
        instances_.push_back({*carried.rule, carried.number, home.move, {.keepsFileId = isOriginal}});
        instances_.back().rule.group = home.group;
        placed_.emplace(carried.rule->group, carried.rule->id);
        return true;
    }

    void addRulesOfGroups(const std::vector<DrawnGroup>& groups) {
        std::map<Id, std::vector<CarriedRule>> listed;
        for (const CarriedRule& carried : carried_.list) {
            if (carried.rule->group != 0) {
                listed[carried.rule->group].push_back(carried);
            }
        }
        for (const DrawnGroup& drawn : groups) {
            throwIfStopped(stop_);
            for (const CarriedRule& carried : drawn.rules ? *drawn.rules : listed[drawn.exportedId]) {
                if (!add(carried, places_.at(drawn.group.id))) {
                    break;
                }
            }
        }
    }

    void addOtherRules() {
        const std::set<std::pair<Id, Id>> placed = placed_;
        for (const CarriedRule& carried : carried_.list) {
            const Rule& rule = *carried.rule;
            if (placed.contains({rule.group, rule.id})) {
                continue;
            }
            if (const auto home = homes_.find(rule.group); home != homes_.end()) {
                add(carried, home->second);
            } else {
                imported_.skip(describe(rule), translate("Files", "its group is gone, so it is dropped"));
            }
        }
    }

    /// Puts them in the scene, and returns the exported ids of those that have got another.
    std::map<Id, Id> numberRules() {
        std::ranges::stable_sort(instances_, {}, &Instance::number);
        const std::vector<Id> exported = valuesOf(instances_, [](const Instance& each) { return each.rule.id; });
        std::vector<Object*> commons;
        for (Instance& each : instances_) {
            each.rule.id = scene_.findObject(each.rule.id) ? 0 : each.rule.id;
            commons.push_back(&each.rule);
        }
        makeIdsUnique(commons, valuesOf(instances_, &Instance::claim), scene_.nextId());
        std::map<Id, Id> renumbered;
        for (std::size_t i = 0; i < instances_.size(); ++i) {
            const Id id = instances_[i].rule.id;
            if (exported[i] != 0) {
                exportedIds_[id] = exported[i];
            }
            if (exported[i] != 0 && exported[i] != id) {
                renumbered[id] = exported[i];
            }
        }
        scene_.rules = ObjectList<Rule>(
            valuesOf(instances_, [](const Instance& each) { return std::make_shared<const Rule>(each.rule); }));
        // The id of a rule that is dropped is not given out again.
        scene_.idsGivenBelow = scene_.nextId();
        return renumbered;
    }

    void relink() {
        std::set<Id> named;
        for (const Rule& rule : scene_.rules) {
            forEachSubject(rule, [&](const Subject& subject) { named.insert(subject.id); });
        }
        for (const Art& art : scene_.art) {
            forEachSubject(art, [&](const Subject& subject) { named.insert(subject.id); });
        }
        for (const auto& [id, exported] : exportedIds_) {
            Id scope = scene_.groups.find(id) ? id : groupOf(scene_, id);
            for (bool goesOn = named.contains(exported); goesOn; scope = groupOf(scene_, scope)) {
                Id& heir = heirs_.try_emplace({scope, exported}, id).first->second;
                heir = id == exported ? id : heir;
                goesOn = scope != 0;
            }
        }
        for (const Instance& each : instances_) {
            throwIfStopped(stop_);
            forEachSubject(scene_.rules.edit(each.rule.id), [&](Subject& subject) {
                subject.id = subject.id == 0 ? 0 : heirOf(subject.id, each.rule.group);
            });
        }
        for (std::size_t i = 0; i < scene_.art.size(); ++i) {
            throwIfStopped(stop_);
            relinkArt(scene_.art.edit(scene_.art[i].id));
        }
    }

    void relinkArt(Art& art) {
        forEachSubject(art, [&](Subject& subject) {
            subject.id = subject.id == 0 ? 0 : heirOf(subject.id, art.group);
            const unsigned kinds = &subject == &art.follows ? Subjects::ofFollows : Subjects::ofShownWith;
            if (subject.isSet() && (Subjects::of(scene_, subject) & kinds) == 0) {
                subject = {};
                imported_.skip(translate("Files", "art %1").arg(art.id),
                               translate("Files", "it has lost the object that it follows or is shown with"));
            }
        });
    }

    /// What an exported id means to a rule of this group: the nearest thing that had it. Else -1.
    Id heirOf(Id exported, Id group) const {
        const auto exportedIdOf = [&](Id id) { return exportedIds_.contains(id) ? exportedIds_.at(id) : -id; };
        std::set<Id> passed;
        for (; !heirs_.contains({group, exported}); group = groupOf(scene_, group)) {
            if (group == 0) {
                return -1;
            }
            passed.insert(exportedIdOf(group));
        }
        const Id heir = heirs_.at({group, exported});
        // What a duplicate has lost, it does not borrow from its original.
        for (Id around = heir; around != group; around = groupOf(scene_, around)) {
            if (passed.contains(exportedIdOf(around))) {
                return -1;
            }
        }
        return heir;
    }

    void dropLost() {
        const ObjectList<Rule> before = scene_.rules;
        for (const Id id : dropLostReferences(scene_)) {
            imported_.skip(describe(*before.find(id)),
                           scene_.rules.find(id)
                               ? translate("Files", "an action of it has lost its object, so that action is dropped")
                               : translate("Files", "it has lost its object, so it is dropped"));
        }
    }

    /// A group that is pasted from another drawing brings rules without their counters.
    void declareCounters() {
        for (const Rule& rule : scene_.rules) {
            forEachCounterName(rule, [&](const std::string& name) {
                if ((Subjects::of(scene_, {.word = name}) & Subjects::Counters) == 0 &&
                    scene_.counters.size() < limits::counters && complaintOfCounterName(name, {}).empty()) {
                    scene_.counters.push_back({name});
                    imported_.skip(translate("Files", R"(counter "%1")").arg(excerpt(name)),
                                   translate("Files", "a rule names it but the level lacks it, so it starts at 0"));
                }
            });
        }
    }

    void moveAndCheck() {
        std::set<Id> faulty;
        for (const Instance& each : instances_) {
            throwIfStopped(stop_);
            if (!scene_.rules.find(each.rule.id)) {
                continue;
            }
            Rule& rule = scene_.rules.edit(each.rule.id);
            if (each.move != Affine()) {
                transform(rule, each.move);
            }
            std::optional<Fault> fault = findFaultOfValues(rule);
            if (fault = fault ? fault : findRuleFault(scene_, rule); fault) {
                imported_.skip(describe(rule), translate("Files", "it is dropped: %1").arg(fault->text()));
                faulty.insert(rule.id);
            }
        }
        scene_.rules.removeIf([&](const Rule& rule) { return faulty.contains(rule.id); });
    }

    Imported& imported_;
    Scene& scene_;
    /// Without the rules.
    GroupTree tree_;
    const CarriedRules& carried_;
    const std::map<Id, Trace>& traces_;
    const std::stop_token& stop_;

    /// Of objects, groups and rules, by their ids in the scene.
    std::map<Id, Id> exportedIds_;
    /// These two are by the ids of the scene's groups, with 0 for the level.
    std::map<Id, Affine> plainMoves_;
    std::map<Id, Home> places_;
    /// By exported id.
    std::map<Id, Home> homes_;
    /// From a group of the scene and an exported id, to what has that id within the group.
    std::map<std::pair<Id, Id>, Id> heirs_;
    std::vector<Instance> instances_;
    /// The exported group and id of each.
    std::set<std::pair<Id, Id>> placed_;
    std::size_t bytes_ = 0;
};

}  // namespace

PlacedRules placeRules(Imported& imported, const CarriedRules& carried, std::vector<DrawnGroup>& groups,
                       const std::map<Id, Trace>& traces, const std::stop_token& stop) {
    return RulePlacer(imported, carried, traces, stop).place(groups);
}

}  // namespace carom
