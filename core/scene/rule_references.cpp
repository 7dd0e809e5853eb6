#include "core/scene/rule_references.h"

#include <set>

#include "core/scene/named.h"
#include "core/scene/schema.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom {
namespace {

using When = Rule::When;
using RuleVerdict = std::optional<Fault>;

std::string quotedWord(std::string_view word) {
    return std::string(1, '"').append(excerpt(word)) + '"';
}

std::string wordsFor(unsigned kinds) {
    constexpr std::array words{
        translate("Files", "a wall's id"),     translate("Files", "a ball's id"),   translate("Files", "a zone's id"),
        translate("Files", "a launcher's id"), translate("Files", "the id of art"), translate("Files", "a group's id"),
        translate("Files", "a rule's id"),     translate("Files", "a control"),     translate("Files", "a counter")};
    std::string text;
    const auto add = [&](unsigned kind, const std::string& word) {
        if ((kinds & kind) != 0) {
            text.append(text.empty() ? "" : ", ").append(word);
        }
    };
    for (unsigned i = 0; i < words.size(); ++i) {
        add(1U << i, words.at(i));
    }
    add(Subjects::AllBalls, quotedWord(Subject::allBalls));
    add(Subjects::Points, "[x, y]");
    add(Subjects::LastPutt, quotedWord(Subject::lastPutt));
    return text;
}

RuleVerdict checkCounter(const Scene& scene, const std::string& name, std::vector<Fault::Step> path) {
    const std::vector<std::string> names = counterNames(scene);
    if (std::ranges::count(names, name) > 0) {
        return {};
    }
    const std::vector<std::string_view> known(names.begin(), names.end());
    return Fault{std::move(path), quotedWord(name),
                 translate("Files", R"(is not in "counters"; the nearest counter is %1)")
                     .arg(quotedWord(nearestWord(name, known)))};
}

RuleVerdict checkAction(const Scene& scene, When when, const Action& action) {
    using Kind = Action::Kind;
    RuleVerdict fault = findSubjectFault(scene, action.target, Subjects::of(action.kind), "target");
    fault = fault ? fault : findSubjectFault(scene, action.at, action.kind == Kind::Place ? Subjects::ofAt : 0, "at");
    fault = fault ? fault : findSubjectFault(scene, action.on, action.kind == Kind::Hold ? Subjects::ofOn : 0, "on");
    fault = fault || !action.counts() ? fault : checkCounter(scene, action.counter, {{"counter"}});
    if (fault) {
        return fault;
    }
    if (action.counts() && Counter::isReadOnly(action.counter)) {
        return Fault{{{"counter"}}, quotedWord(action.counter), translate("Files", "can only be read")};
    }
    const bool isDeck = action.value >= 0 && action.value < Decks::count && action.value == std::floor(action.value);
    if (action.kind == Kind::Deck && !isDeck) {
        return Fault{{{"value"}}, numberText(action.value), complaintOf(schema::aDeck)};
    }
    if (action.kind == Kind::Place && !action.at.isSet()) {
        return Fault{{}, {}, translate("Files", R"(the key "%1" is missing)").arg("at")};
    }
    const bool eventHasOne = action.actsOnBalls() ? hasBall(when) : action.switches() && hasWallOrZone(when);
    if (Subjects::of(action.kind) != 0 && !action.target.isSet() && !eventHasOne) {
        return Fault{{}, {}, translate("Files", R"(it has nothing to act on; give it a "target")")};
    }
    return {};
}

}  // namespace

std::optional<Fault> findSubjectFault(const Scene& scene, const Subject& subject, unsigned allowed, const char* key) {
    const unsigned kinds = Subjects::of(scene, subject);
    if (!subject.isSet() || (kinds & allowed) != 0) {
        return {};
    }
    if (allowed == Subjects::Counters && !subject.word.empty()) {
        return checkCounter(scene, subject.word, {{key}});
    }
    const std::string value = subject.point     ? "[x, y]"
                              : subject.id != 0 ? std::to_string(subject.id)
                                                : quotedWord(subject.word);
    if (allowed == 0) {
        return Fault{{{key}}, value, translate("Files", "has no meaning here, so leave it out")};
    }
    if (subject.id != 0 && kinds == 0) {
        return Fault{{{key}}, value, translate("Files", "is the id of nothing in this scene")};
    }
    return Fault{{{key}}, value, translate("Files", "is not one of %1").arg(wordsFor(allowed))};
}

unsigned Subjects::of(When when) {
    switch (when) {
        case When::Hit:
            return Walls | Balls | Groups;
        case When::Break:
            return Walls | Groups;
        case When::Enter:
        case When::Leave:
            return Zones | Groups;
        case When::Cleared:
            return Groups;
        case When::Launch:
            return Launchers | Groups;
        case When::Putt:
            return Balls | Groups;
        case When::Press:
        case When::Release:
            return Controls;
        case When::Change:
            return Counters;
        default:
            return 0;
    }
}

unsigned Subjects::of(Action::Kind kind) {
    const Action action{kind};
    if (action.switches()) {
        return Walls | Zones | Launchers | Groups | Rules | Controls | (kind == Action::Kind::Reset ? Balls : 0U);
    }
    if (action.actsOnBalls()) {
        return Balls | Zones | Launchers | Groups | AllBalls;
    }
    return kind == Action::Kind::Launch ? Launchers | Groups : 0U;
}

unsigned Subjects::of(const Scene& scene, const Subject& subject) {
    unsigned kinds = subject.point ? Points : 0U;
    unsigned kind = Walls;
    forEachList([&](auto list) {
        kinds |= (scene.*list).find(subject.id) ? kind : 0;
        kind <<= 1U;
    });
    if (const std::string& word = subject.word; !word.empty()) {
        const bool isCounter = std::ranges::count(Counter::builtIn, word) > 0 || placeOfName(scene.counters, word) >= 0;
        kinds |= (controlNamed(word) ? Controls : 0U) | (isCounter ? Counters : 0U) |
                 (word == Subject::allBalls ? AllBalls : 0U) | (word == Subject::lastPutt ? LastPutt : 0U);
    }
    return kinds;
}

bool hasBall(When when) {
    return when >= When::Hit && when <= When::Rest;
}

bool hasWallOrZone(When when) {
    return when >= When::Hit && when <= When::Leave;
}

std::optional<Control> controlNamed(std::string_view word) {
    const auto place = std::ranges::find(controlNames, word) - controlNames.begin();
    return place == std::ssize(controlNames) ? std::nullopt : std::optional(static_cast<Control>(place));
}

std::vector<std::string> counterNames(const Scene& scene) {
    std::vector<std::string> names(Counter::builtIn.begin(), Counter::builtIn.end());
    for (const Counter& counter : scene.counters) {
        if (std::ranges::count(Counter::builtIn, counter.name) == 0) {
            names.push_back(counter.name);
        }
    }
    return names;
}

std::optional<Fault> findRuleFault(const Scene& scene, const Rule& rule) {
    RuleVerdict fault = findSubjectFault(scene, rule.of, Subjects::of(rule.when), "of");
    fault = fault ? fault : findSubjectFault(scene, rule.ball, hasBall(rule.when) ? Subjects::ofBall : 0, "ball");
    if (!fault && rule.when == When::Every && rule.seconds < limits::shortestPeriod) {
        fault = Fault{{{"seconds"}},
                      numberText(rule.seconds),
                      translate("Files", "is outside %1 to %2")
                          .arg(numberText(limits::shortestPeriod), numberText(limits::seconds))};
    }
    for (std::size_t i = 0; !fault && i < rule.conditions.size(); ++i) {
        const Condition& condition = rule.conditions[i];
        fault = checkCounter(scene, condition.counter, {{"if"}, {{}, i}, {{}, 0}});
        fault =
            fault || condition.other.empty() ? fault : checkCounter(scene, condition.other, {{"if"}, {{}, i}, {{}, 2}});
    }
    for (std::size_t i = 0; !fault && i < rule.actions.size(); ++i) {
        if (fault = checkAction(scene, rule.when, rule.actions[i]); fault) {
            fault->path.insert(fault->path.begin(), {{"do"}, {{}, i}});
        }
    }
    return fault;
}

std::vector<Id> dropLostReferences(Scene& scene) {
    const auto isLost = [&](const Subject& subject) { return subject.id != 0 && !scene.findObject(subject.id); };
    const auto hasLost = [&](const Action& each) { return isLost(each.target) || isLost(each.at) || isLost(each.on); };
    std::set<Id> touched;
    // Other rules may name one that goes.
    for (bool again = true; again;) {
        std::set<Id> going;
        for (std::size_t i = 0; i < scene.rules.size(); ++i) {
            const Rule& rule = scene.rules[i];
            const auto lost = static_cast<std::size_t>(std::ranges::count_if(rule.actions, hasLost));
            if (isLost(rule.of) || isLost(rule.ball) || (lost > 0 && lost == rule.actions.size())) {
                going.insert(rule.id);
            } else if (lost > 0) {
                touched.insert(rule.id);
                std::erase_if(scene.rules.edit(rule.id).actions, hasLost);
            }
        }
        scene.rules.removeIf([&](const Rule& rule) { return going.contains(rule.id); });
        touched.insert(going.begin(), going.end());
        again = !going.empty();
    }
    for (std::size_t i = 0; i < scene.art.size(); ++i) {
        if (const Art& art = scene.art[i]; isLost(art.follows) || isLost(art.shownWith) || isLost(art.hiddenWith)) {
            forEachSubject(scene.art.edit(art.id), [&](Subject& each) { each = isLost(each) ? Subject{} : each; });
        }
    }
    return {touched.begin(), touched.end()};
}

void adoptCounters(Scene& scene, const std::vector<Counter>& counters) {
    for (const Rule& rule : scene.rules) {
        forEachCounterName(rule, [&](const std::string& name) {
            const int place = placeOfName(counters, name);
            if (place >= 0 && (Subjects::of(scene, {.word = name}) & Subjects::Counters) == 0) {
                scene.counters.push_back(counters[static_cast<std::size_t>(place)]);
            }
        });
    }
    for (const Counter& counter : counters) {
        const std::string shown = '{' + counter.name + '}';
        const auto inText = [&](const Art& art) { return art.look->text.find(shown) != std::string::npos; };
        const auto inMessage = [&](const Rule& rule) { return rule.message.find(shown) != std::string::npos; };
        if ((Subjects::of(scene, {.word = counter.name}) & Subjects::Counters) == 0 &&
            scene.counters.size() < limits::counters &&
            (std::any_of(scene.art.begin(), scene.art.end(), inText) ||
             std::any_of(scene.rules.begin(), scene.rules.end(), inMessage))) {
            scene.counters.push_back(counter);
        }
    }
}

}  // namespace carom
