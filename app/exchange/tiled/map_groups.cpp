#include "app/exchange/tiled/map_groups.h"

#include <algorithm>
#include <climits>
#include <deque>

#include "app/exchange/tiled/own_properties.h"
#include "app/exchange/tiled/properties.h"
#include "core/io/custom_properties.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"

namespace carom::tiled {
namespace {

/// 0 for none, and -1 for what can be no id.
Id wholeOfJson(const std::string* json, Id most) {
    const double number = json ? parseNumber(textOfJson(*json)).value_or(-1) : 0;
    return number >= 0 && number <= static_cast<double>(most) ? static_cast<Id>(number) : -1;
}

/// Tiled numbers what it copies in a row, so a whole set is a run with one copy of each of `size` originals.
std::vector<std::vector<std::size_t>> wholeSetsAmong(const std::vector<std::size_t>& copies, std::size_t size,
                                                     const std::vector<Membership>& members) {
    std::vector<std::vector<std::size_t>> sets;
    std::deque<std::size_t> run;
    std::set<int> numbers;
    for (std::size_t i = 0; i < copies.size(); ++i) {
        const Membership& last = members[copies[i]];
        for (; numbers.contains(last.number); run.pop_front()) {
            numbers.erase(members[run.front()].number);
        }
        run.push_back(copies[i]);
        numbers.insert(last.number);
        const Membership& first = members[run.front()];
        const Membership* next = i + 1 < copies.size() ? &members[copies[i + 1]] : nullptr;
        const auto movedAlong = [&last](const Membership& other) { return distance(other.shift, last.shift) < 0.1; };
        // The first may have been copied alone, just before the set.
        const bool startsTooSoon = next && next->number == first.number && movedAlong(*next) && !movedAlong(first);
        if (run.size() == size && !startsTooSoon) {
            sets.emplace_back(run.begin(), run.end());
            run.clear();
            numbers.clear();
        }
    }
    return sets;
}

}  // namespace

Membership membershipOf(const MapObject& object, const Properties& properties) {
    const std::string* name = findProperty(properties, groupNameProperty);
    return {.group = wholeOfJson(findProperty(properties, groupProperty), limits::id),
            .groupName = name ? std::optional(textOfJson(*name)) : std::nullopt,
            .number = static_cast<int>(std::max(Id{0}, wholeOfJson(findProperty(properties, numberProperty), INT_MAX))),
            .id = object.id};
}

std::string groupListText(const Scene& scene, const std::function<Id(Id)>& idInMap) {
    std::string list;
    std::size_t place = 0;
    for (std::string& keys : carriedGroups(scene)) {
        keys.pop_back();
        list += (place == 0 ? "" : ", ") + keys + ", \"" + numberProperty + "\": ";
        list += std::to_string(idInMap(scene.groups[place++].id)) + '}';
    }
    return '[' + list + ']';
}

MapGroups::MapGroups(const Map& map, Imported& imported) : imported_(imported) {
    if (const std::string* json = findProperty(map.properties, groupListProperty)) {
        try {
            readList(textOfJson(*json));
        } catch (const JsonError& error) {
            imported.skip(translate("Files", "the list of groups"),
                          translate("Files", "it is damaged: %1").arg(error.what()));
        }
        mendList();
    }
    for (const auto& [id, drawn] : listed_) {
        if (drawn.fewestMembers == 0) {
            objectless_[outerOf(id)].push_back(id);
        }
    }
}

void MapGroups::readList(const std::string& text) {
    const JsonTree tree = parseJson(text);
    for (const JsonValue keys : JsonValue(tree)) {
        DrawnGroup drawn = readCarriedGroup(keys.json(), translate("Files", "a group"), imported_);
        UnknownKeys& unknown = drawn.group.unknown;
        if (const auto number = std::ranges::find(unknown, numberProperty, &JsonMember::key); number != unknown.end()) {
            numbers_.emplace(drawn.group.id, wholeOfJson(&number->json, INT_MAX));
            unknown.erase(number);
        }
        drawn.order = static_cast<double>(listed_.size());
        if (drawn.group.id != 0 && !listed_.try_emplace(drawn.group.id, drawn).second) {
            imported_.skip(describe(drawn.group), translate("Files", "another group has its id"));
        }
    }
}

void MapGroups::mendList() {
    const auto setFree = [this](Group& group, Message why) {
        imported_.skip(describe(group), why);
        group.group = 0;
    };
    for (auto& [id, drawn] : listed_) {
        if (drawn.group.group != 0 && !listed_.contains(drawn.group.group)) {
            setFree(drawn.group, translate("Files", "the group around it is not in the map's list, so it is in none"));
        }
    }
    // Short circles are cut first, so that the groups which hang on them stay there.
    for (const bool cutsAll : {false, true}) {
        for (auto& [id, drawn] : listed_) {
            Id outer = outerOf(id);
            for (std::size_t depth = 1; outer != 0 && outer != id && depth < limits::groupDepth; ++depth) {
                outer = outerOf(outer);
            }
            if (outer == id || (cutsAll && outer != 0)) {
                setFree(
                    drawn.group,
                    translate("Files", "it lies within itself or too deep, so it is taken out of the group around it"));
            }
        }
    }
}

Id MapGroups::outsideCopies(Id group) const {
    Id outside = group;
    for (; group != 0; group = outerOf(group)) {
        outside = listed_.at(group).group.isCopy() ? outerOf(group) : outside;
    }
    return outside;
}

Id MapGroups::placeOf(Id group, CopySet& set) {
    if (group != 0 && !set.places.contains(group)) {
        const Id outer =
            group == set.root ? placeOf(outsideCopies(outerOf(group)), originals_) : placeOf(outerOf(group), set);
        // To place the outer one may have placed this one.
        if (set.places.try_emplace(group, std::ssize(drawn_) + 1).second) {
            drawn_.emplace_back(listed_.at(group)).group.group = outer;
            placeObjectless(group, set);
        }
    }
    return group == 0 ? 0 : set.places[group];
}

void MapGroups::placeObjectless(Id outer, CopySet& set) {
    for (const Id inner : objectless_[outer]) {
        // One more than the limit, so that the import lists them as too many.
        if (drawn_.size() > limits::groups) {
            return;
        }
        placeOf(inner, set);
    }
}

void MapGroups::findCopySets(const std::vector<Membership>& members, std::vector<Id>& places) {
    struct Held {
        std::set<int> numbers{};
        std::vector<std::size_t> copies{};
    };
    // By depth and id, so that the outermost come first.
    std::map<std::pair<std::size_t, Id>, Held> held;
    for (std::size_t i = 0; i < members.size(); ++i) {
        std::vector<Id> around;
        for (Id group = members[i].group; members[i].number != 0 && listed_.contains(group); group = outerOf(group)) {
            around.push_back(group);
        }
        for (std::size_t step = 0; step < around.size(); ++step) {
            Held& own = held[{around.size() - step, around[step]}];
            own.numbers.insert(members[i].number);
            if (members[i].number != members[i].id) {
                own.copies.push_back(i);
            }
        }
    }
    for (auto& [key, own] : held) {
        std::erase_if(own.copies, [&](std::size_t i) { return places[i] != 0; });
        std::ranges::stable_sort(own.copies, {}, [&](std::size_t i) { return members[i].id; });
        for (const std::vector<std::size_t>& whole : wholeSetsAmong(own.copies, own.numbers.size(), members)) {
            CopySet set{key.second};
            for (const std::size_t i : whole) {
                places[i] = placeOf(members[i].group, set);
            }
        }
    }
}

/// A group whose objects all have another name for it is renamed. Other objects go to a new group of their name.
void MapGroups::followNames(const std::vector<Membership>& members, std::vector<Id>& places) {
    const auto groupAt = [this](Id place) -> Group& { return drawn_[static_cast<std::size_t>(place - 1)].group; };
    const auto agrees = [&](std::size_t i) {
        return !members[i].groupName || (places[i] != 0 && *members[i].groupName == plainText(groupAt(places[i]).name));
    };
    std::set<Id> named{0};
    for (std::size_t i = 0; i < members.size(); ++i) {
        named.insert(agrees(i) ? places[i] : 0);
    }
    std::map<std::string, Id> made;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string name = members[i].groupName.value_or("");
        if (named.insert(places[i]).second) {
            groupAt(places[i]).name = name;
        } else if (!agrees(i) && !name.empty()) {
            if (made.try_emplace(name, drawn_.size() + 1).second) {
                drawn_.emplace_back().group.name = name;
            }
            places[i] = made[name];
        }
    }
}

std::vector<Id> MapGroups::assign(std::vector<Membership> members, double scale) {
    std::vector<Id> places(members.size());
    findCopySets(members, places);
    for (std::size_t i = 0; i < members.size(); ++i) {
        Membership& member = members[i];
        if (member.group == 0 || places[i] != 0) {
            continue;
        }
        const std::string what = "object " + std::to_string(member.id);
        if (!listed_.contains(member.group)) {
            imported_.skip(what, translate("Files", "its caromGroup is not in the map's list of groups"));
            continue;
        }
        const Id home = member.keepsId ? member.group : outsideCopies(member.group);
        if (home != member.group) {
            imported_.skip(
                what, translate("Files", "it is a copy of only a part of a linked copy, so it stays outside that"));
            member.groupName.reset();
        }
        places[i] = placeOf(home, originals_);
    }
    placeObjectless(0, originals_);
    followNames(members, places);
    for (DrawnGroup& drawn : drawn_) {
        drawn.toScene = Affine::scaling({scale, scale});
    }
    return places;
}

std::map<Id, Id> MapGroups::idsOfNumbers() const {
    std::map<Id, Id> ids;
    for (const DrawnGroup& drawn : drawn_) {
        if (const auto number = numbers_.find(drawn.group.id); number != numbers_.end()) {
            ids[number->second] = drawn.group.id;
        }
    }
    return ids;
}

}  // namespace carom::tiled
