#include "app/document/rule_edits.h"

#include <iterator>
#include <set>
#include <utility>

#include <QString>

#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

bool ruleNames(const Rule& rule, auto isMeant) {
    bool found = false;
    forEachSubject(rule, [&](const Subject& subject) { found = found || (subject.id != 0 && isMeant(subject.id)); });
    return found;
}

void noteGroupsAround(const Scene& scene, Id group, std::set<Id>& groups) {
    while (group != 0 && groups.insert(group).second) {
        group = groupOf(scene, group);
    }
}

std::set<Id> groupsEmptiedByDeleting(const Scene& before, const Scene& scene) {
    std::set<Id> emptied;
    std::set<Id> alive;
    const auto countOf = [](const Scene& of) {
        return of.walls.size() + of.balls.size() + of.zones.size() + of.launchers.size() + of.art.size();
    };
    if (countOf(scene) < countOf(before)) {
        forEachObjectList([&](auto list) {
            for (const Object& object : before.*list) {
                noteGroupsAround(before, object.group, scene.findObject(object.id) ? alive : emptied);
            }
            for (const Object& object : scene.*list) {
                noteGroupsAround(scene, object.group, alive);
            }
        });
    }
    std::erase_if(emptied, [&](Id group) { return alive.contains(group); });
    return emptied;
}

/// None where they are too many to name one by one.
std::vector<Id> partsOfKinds(const Scene& scene, std::vector<Id> parts, unsigned kinds) {
    constexpr std::size_t mostNamed = 12;
    std::erase_if(parts, [&](Id part) { return (Subjects::of(scene, {part}) & kinds) == 0; });
    return parts.size() <= mostNamed ? parts : std::vector<Id>();
}

std::vector<Action> spreadActions(const Scene& scene, const Rule& rule, Id whole, const std::vector<Id>& parts) {
    std::vector<Action> actions;
    for (Action action : rule.actions) {
        std::vector<Id> targets =
            action.target.id == whole ? partsOfKinds(scene, parts, Subjects::of(action.kind)) : std::vector<Id>();
        // Such a rule of the group has nothing to reset, and would only clutter the sentence.
        std::erase_if(targets, [&](Id id) {
            const Rule* member = action.kind == Action::Kind::Reset ? scene.rules.find(id) : nullptr;
            return member && scene.groups.find(whole) && member->enabled && !member->once &&
                   member->when != Rule::When::Every;
        });
        for (const Id target : targets.empty() ? std::vector{action.target.id} : targets) {
            action.target.id = target;
            actions.push_back(action);
        }
    }
    return actions;
}

/// A rule for each part that its event may name.
std::vector<Rule> spreadEvents(const Scene& scene, const Rule& rule, Id whole, const std::vector<Id>& parts) {
    std::vector<Rule> rules{rule};
    const unsigned ofKinds = rule.when == Rule::When::Cleared ? 0 : Subjects::of(rule.when);
    for (const auto& [subject, kinds] : {std::pair{&Rule::of, ofKinds}, {&Rule::ball, Subjects::ofBall}}) {
        const std::vector<Id> ids = (rule.*subject).id == whole ? partsOfKinds(scene, parts, kinds) : std::vector<Id>();
        if (ids.size() == 1 || (!ids.empty() && !rule.once)) {
            for (Rule each : std::exchange(rules, {})) {
                for (const Id id : ids) {
                    (each.*subject).id = id;
                    rules.push_back(each);
                }
            }
        }
    }
    return rules;
}

}  // namespace

std::vector<Id> rulesAbout(const Scene& scene, const Selection& selection) {
    std::set<Id> around;
    if (!scene.rules.empty() && !scene.groups.empty()) {
        for (const Id id : selection) {
            noteGroupsAround(scene, scene.rules.find(id) ? 0 : groupOf(scene, id), around);
        }
    }
    const auto isMeant = [&](Id id) { return selection.contains(id) || around.contains(id); };
    std::vector<Id> rules;
    for (const Rule& rule : scene.rules) {
        if (selection.contains(rule.id) || ruleNames(rule, isMeant)) {
            rules.push_back(rule.id);
        }
    }
    return rules;
}

bool disablesGroup(const Rule& rule, Id group) {
    return std::ranges::any_of(rule.actions, [=](const Action& action) {
        return action.target.id == group &&
               (action.kind == Action::Kind::Disable || action.kind == Action::Kind::Toggle);
    });
}

std::vector<Id> mendRules(const Scene& before, Scene& scene) {
    if (scene.rules.empty()) {
        return {};
    }
    const std::set<Id> emptied = groupsEmptiedByDeleting(before, scene);
    std::vector<Id> touched = dropLostReferences(scene);
    std::set<Id> going;
    for (std::size_t i = 0; i < scene.rules.size(); ++i) {
        const Rule::When when = scene.rules[i].when;
        if ((when == Rule::When::Hit || when == Rule::When::Break) && scene.zones.find(scene.rules[i].of.id)) {
            scene.rules.edit(scene.rules[i].id).when = Rule::When::Enter;
        }
        // A pasted rule may name a zone that an undo has made a wall again.
        const Rule& rule = scene.rules[i];
        if (emptied.contains(rule.group) || (!before.rules.find(rule.id) && findRuleFault(scene, rule))) {
            going.insert(rule.id);
        }
    }
    scene.rules.removeIf([&](const Rule& rule) { return going.contains(rule.id); });
    touched.insert(touched.end(), going.begin(), going.end());
    return touched;
}

void takeRulesAlong(Scene& scene, Id group) {
    const auto isInside = [&](Id id) { return id == group || isWithin(scene, id, group); };
    std::set<Id> taken;
    for (const Rule& rule : scene.rules) {
        if (rule.group == groupOf(scene, group) && ruleNames(rule, isInside) && !disablesGroup(rule, group)) {
            taken.insert(rule.id);
        }
    }
    const auto reachesOut = [&](Id rule) {
        return ruleNames(*scene.rules.find(rule), [&](Id id) { return !isInside(id) && !taken.contains(id); });
    };
    // Rules may name each other.
    while (std::erase_if(taken, reachesOut) > 0) {
    }
    for (const Id rule : taken) {
        scene.rules.edit(rule).group = group;
    }
}

bool spreadRules(Scene& scene, Id whole, const std::vector<Id>& parts) {
    const ObjectList<Rule> before = scene.rules;
    std::vector<std::vector<Id>> families;
    for (Rule rule : before) {
        if (!ruleNames(rule, [=](Id id) { return id == whole; })) {
            continue;
        }
        rule.actions = spreadActions(scene, rule, whole, parts);
        const std::vector<Rule> rules = spreadEvents(scene, rule, whole, parts);
        if (scene.freeId() + std::ssize(rules) > limits::id) {
            continue;
        }
        scene.rules.edit(rule.id) = rules.front();
        std::vector<Id>& family = families.emplace_back(1, rule.id);
        for (std::size_t i = 1; i < rules.size(); ++i) {
            family.push_back(scene.add(rules[i]));
            moveRuleBehind(scene, family[i], family[i - 1]);
        }
    }
    for (const std::vector<Id>& family : families) {
        if (family.size() > 1) {
            spreadRules(scene, family.front(), family);
        }
    }
    return scene.rules != before;
}

void mergeRules(Scene& scene, const std::vector<Id>& absorbed, Id kept) {
    std::map<Id, Id> newIds{{kept, kept}};
    for (const Id id : absorbed) {
        newIds[id] = kept;
    }
    for (Art art : ObjectList<Art>(scene.art)) {
        if (relink(art, newIds); art != *scene.art.find(art.id)) {
            scene.art.edit(art.id) = art;
        }
    }
    const ObjectList<Rule> before = scene.rules;
    std::vector<Rule> merged;
    for (Rule rule : before) {
        if (absorbed.empty() || !ruleNames(rule, [&](Id id) { return newIds.contains(id); })) {
            continue;
        }
        relink(rule, newIds);
        for (const Action& action : std::exchange(rule.actions, {})) {
            if (action.target.id != kept || std::ranges::count(rule.actions, action) == 0) {
                rule.actions.push_back(action);
            }
        }
        scene.rules.edit(rule.id) = rule;
        const Id id = std::exchange(rule.id, 0);
        if (std::ranges::count(merged, rule) > 0) {
            scene.rules.removeIf([=](const Rule& repeat) { return repeat.id == id; });
        }
        merged.push_back(std::move(rule));
    }
}

void moveRuleBehind(Scene& scene, Id rule, Id other) {
    std::vector<ObjectList<Rule>::Shared> rules = scene.rules.shared();
    const auto moved = rules[scene.rules.positionOf(rule)];
    std::erase(rules, moved);
    rules.insert(std::next(std::ranges::find(rules, other, [](const auto& each) { return each->id; })), moved);
    scene.rules = ObjectList<Rule>(std::move(rules));
}

std::vector<Id> rulesOfCounter(const Scene& scene, const std::string& name) {
    std::vector<Id> rules;
    for (const Rule& rule : scene.rules) {
        forEachCounterName(rule, [&](const std::string& named) {
            if (named == name && (rules.empty() || rules.back() != rule.id)) {
                rules.push_back(rule.id);
            }
        });
    }
    return rules;
}

void renameCounter(Scene& scene, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& name) { name = name == from ? to : name; };
    for (const Id rule : rulesOfCounter(scene, from)) {
        forEachCounterName(scene.rules.edit(rule), rename);
    }
    for (Counter& counter : scene.counters) {
        rename(counter.name);
    }
    const auto braced = [](const std::string& name) { return QString::fromStdString('{' + name + '}'); };
    const auto reworded = [&](const std::string& text) {
        return text.empty() ? text : QString::fromStdString(text).replace(braced(from), braced(to)).toStdString();
    };
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        for (const T& object : ObjectList<T>(scene.*list)) {
            if constexpr (std::is_same_v<T, Rule>) {
                if (reworded(object.message) != object.message) {
                    scene.rules.edit(object.id).message = reworded(object.message);
                }
            } else if constexpr (requires { object.look; }) {
                if (reworded(object.look->text) != object.look->text) {
                    (scene.*list).edit(object.id).look->text = reworded(object.look->text);
                }
            }
        }
    });
}

void removeCounter(Scene& scene, const std::string& name) {
    const Selection users(rulesOfCounter(scene, name));
    for (const Id rule : users) {
        std::erase_if(scene.rules.edit(rule).actions,
                      [&](const Action& action) { return action.counts() && action.counter == name; });
    }
    const Selection readers(rulesOfCounter(scene, name));
    scene.rules.removeIf([&](const Rule& rule) {
        return readers.contains(rule.id) || (users.contains(rule.id) && rule.actions.empty());
    });
    std::erase_if(scene.counters, [&](const Counter& counter) { return counter.name == name; });
}

}  // namespace carom
