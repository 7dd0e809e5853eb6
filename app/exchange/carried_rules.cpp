#include "app/exchange/carried_rules.h"

#include "core/io/custom_properties.h"
#include "core/io/json_values.h"
#include "core/io/scene_json.h"
#include "core/scene/excerpt.h"
#include "core/scene/groups.h"
#include "core/scene/schema.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom {
namespace {

/// Gathers the text of some rules.
class RuleListText {
public:
    void add(const Rule& rule, std::size_t number) {
        rules_.append(rules_.empty() ? "" : ", ").append(io::writeRule(rule));
        numbers_.push_back({std::to_string(rule.id), std::to_string(number)});
    }

    std::string text(const std::vector<JsonMember>& members = {}) const {
        std::vector<JsonMember> keys{{"rules", '[' + rules_ + ']'}, {"numbers", joinProperties(numbers_)}};
        if (!members.empty()) {
            keys.push_back({"members", joinProperties(members)});
        }
        return joinProperties(keys);
    }

private:
    std::string rules_;
    std::vector<JsonMember> numbers_;
};

void forEachNumberedRule(const Scene& scene, auto visit) {
    std::size_t number = scene.rules.empty() ? 0 : idsOf(scene).size() - scene.rules.size();
    for (const Rule& rule : scene.rules) {
        visit(rule, ++number);
    }
}

std::vector<JsonMember> memberLists(const Scene& scene) {
    std::set<Id> named;
    for (const Rule& rule : scene.rules) {
        named.insert(rule.group);
        forEachSubject(rule, [&](const Subject& subject) { named.insert(subject.id); });
    }
    std::erase_if(named, [&](Id id) { return !scene.groups.find(id); });
    const GroupTree tree(scene);
    std::vector<JsonMember> lists;
    for (const Id group : named) {
        std::string ids;
        forEachObject(scene, tree.contentsOf(group), [&](auto, const Object& object) {
            ids.append(ids.empty() ? "" : ", ").append(std::to_string(object.id));
        });
        lists.push_back({std::to_string(group), '[' + ids + ']'});
    }
    return lists;
}

/// 0 for what can be no id.
Id carriedIdOf(std::string_view text) {
    const double number = parseNumber(text).value_or(0);
    return number >= 1 && number <= static_cast<double>(limits::id) ? static_cast<Id>(number) : 0;
}

void forEachUnder(JsonValue keys, std::string_view name, auto visit) {
    if (const std::optional<JsonValue> list = keys.find(name)) {
        for (const JsonValue item : *list) {
            visit(item);
        }
    }
}

}  // namespace

std::string carriedRules(const Scene& scene) {
    RuleListText all;
    forEachNumberedRule(scene, [&](const Rule& rule, std::size_t number) { all.add(rule, number); });
    return scene.rules.empty() ? std::string() : all.text(memberLists(scene));
}

std::map<Id, std::string> carriedRulesOfGroups(const Scene& scene) {
    std::map<Id, RuleListText> lists;
    forEachNumberedRule(scene, [&](const Rule& rule, std::size_t number) {
        if (rule.group != 0) {
            lists[rule.group].add(rule, number);
        }
    });
    std::map<Id, std::string> texts;
    for (const auto& [group, list] : lists) {
        texts[group] = list.text();
    }
    return texts;
}

CarriedRules readCarriedRules(const std::string& json, Imported& imported) {
    CarriedRules carried;
    if (json.empty()) {
        return carried;
    }
    try {
        const JsonTree tree = parseJson(json);
        const JsonValue keys(tree);
        io::requireObject(keys);
        io::requireList(keys.find("rules").value_or(keys));
        std::map<Id, double> numbers;
        forEachUnder(keys, "numbers", [&](JsonValue number) {
            numbers[carriedIdOf(number.key())] = static_cast<double>(carriedIdOf(number.text()));
        });
        forEachUnder(keys, "members", [&](JsonValue ids) {
            for (const JsonValue id : ids) {
                carried.members[carriedIdOf(ids.key())].push_back(carriedIdOf(id.text()));
            }
        });
        forEachUnder(keys, "rules", [&](JsonValue item) {
            // Alone, so that a fault's place is quick to find.
            const std::string text = item.json();
            try {
                const JsonTree alone = parseJson(text);
                const auto rule = std::make_shared<const Rule>(io::readRule(JsonValue(alone)));
                carried.list.push_back({rule, numbers.try_emplace(rule->id, infinity).first->second, text.size()});
            } catch (const JsonError& error) {
                Rule known;
                known.id = item.find("id") ? carriedIdOf(item.find("id")->text()) : 0;
                known.name = item.find("name") ? item.find("name")->text() : "";
                imported.skip(describe(known), translate("Files", "it is damaged: %1").arg(error.what()));
            }
        });
    } catch (const JsonError& error) {
        imported.skip(translate("Files", "the list of rules"),
                      translate("Files", "it is damaged: %1").arg(error.what()));
    }
    return carried;
}

std::string describe(const Rule& rule) {
    if (!rule.name.empty()) {
        return translate("Files", R"(rule "%1")").arg(excerpt(rule.name));
    }
    return rule.id == 0 ? std::string(translate("Files", "a rule")) : translate("Files", "rule %1").arg(rule.id);
}

}  // namespace carom
