#include "app/exchange/svg/svg_css.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "app/exchange/svg/svg_values.h"
#include "core/io/text.h"

namespace carom::svg {
namespace {

constexpr std::size_t stepsPerCssTest = 8;

/// The place of the quote that ends the string which starts at `start`.
std::size_t endOfString(std::string_view css, std::size_t start) {
    std::size_t at = start + 1;
    while (at < css.size() && css[at] != css[start] && css[at] != '\n') {
        at += css[at] == '\\' ? 2 : 1;
    }
    return std::min(at, css.size() - 1);
}

std::string withoutComments(std::string_view css) {
    std::string kept;
    for (std::size_t at = 0; at < css.size(); ++at) {
        if (css.substr(at).starts_with("/*")) {
            at = std::min(css.find("*/", at + 2), css.size()) + 1;
        } else {
            const std::size_t last = css[at] == '"' || css[at] == '\'' ? endOfString(css, at) : at;
            kept += css.substr(at, last + 1 - at);
            at = last;
        }
    }
    return kept;
}

/// Takes the text before the first of `stops` outside strings and brackets, and leaves that letter in `rest`.
std::string_view takeUntil(std::string_view& rest, std::string_view stops) {
    std::size_t depth = 0;
    std::size_t at = 0;
    for (; at < rest.size() && (depth > 0 || stops.find(rest[at]) == std::string_view::npos); ++at) {
        const char letter = rest[at];
        if (letter == '"' || letter == '\'') {
            at = endOfString(rest, at);
        } else if (letter == '(' || letter == '[' || letter == '{') {
            ++depth;
        } else if (depth > 0 && (letter == ')' || letter == ']' || letter == '}')) {
            --depth;
        }
    }
    const std::string_view taken = rest.substr(0, at);
    rest.remove_prefix(at);
    return trimmed(taken);
}

/// The same, and drops the letter.
std::string_view takePast(std::string_view& rest, std::string_view stops) {
    const std::string_view taken = takeUntil(rest, stops);
    rest.remove_prefix(rest.empty() ? 0 : 1);
    return taken;
}

std::vector<Declaration> parseDeclarations(std::string_view block) {
    std::vector<Declaration> declarations;
    while (!block.empty()) {
        std::string_view rest = takePast(block, ";");
        const std::string_view property = takePast(rest, ":");
        const std::string_view value = takePast(rest, "!");
        if (!value.empty()) {
            declarations.push_back(
                {lowerCase(property), std::string(value), equalIgnoringCase(trimmed(rest), "important")});
        }
    }
    return declarations;
}

std::string takeIdentifier(std::string_view& rest) {
    std::string name;
    while (!rest.empty() && std::string_view(" \t\r\n\f.#>+~:[]()*|,&").find(rest.front()) == std::string_view::npos) {
        rest.remove_prefix(rest.front() == '\\' && rest.size() > 1 ? 1 : 0);
        name += rest.front();
        rest.remove_prefix(1);
    }
    return name;
}

/// Nothing where no step starts.
std::optional<Compound> takeCompound(std::string_view& rest) {
    const std::size_t before = rest.size();
    Compound step;
    if (rest.starts_with('*')) {
        rest.remove_prefix(1);
    } else {
        step.type = takeIdentifier(rest);
    }
    while (rest.starts_with('.') || rest.starts_with('#') || rest.starts_with(":root")) {
        const char mark = rest.front();
        rest.remove_prefix(1);
        std::string name = takeIdentifier(rest);
        if (mark == ':') {
            step.isRoot = true;
        } else {
            (mark == '.' ? step.classes : step.ids).push_back(std::move(name));
        }
    }
    return rest.size() < before ? std::optional(std::move(step)) : std::nullopt;
}

/// Empty for a selector that is not supported.
std::vector<Compound> parseSelector(std::string_view rest) {
    std::vector<Compound> steps;
    for (; !rest.empty(); rest = trimmed(rest)) {
        const bool isChild = !steps.empty() && rest.starts_with('>');
        rest = trimmed(rest.substr(isChild ? 1 : 0));
        auto step = takeCompound(rest);
        if (!step) {
            return {};
        }
        step->isChild = isChild;
        steps.push_back(std::move(*step));
    }
    return steps;
}

bool matchesStep(const Compound& step, const Subject& subject, Budget& budget) {
    const auto spent = [&budget](const std::string& name) -> const std::string& {
        budget.spend(stepsPerCssTest + name.size());
        return name;
    };
    return (spent(step.type).empty() || step.type == subject.type) && (!step.isRoot || subject.parent == nullptr) &&
           std::ranges::all_of(step.ids, [&](const auto& id) { return !spent(id).empty() && id == subject.id; }) &&
           std::ranges::all_of(step.classes, [&](const auto& name) { return subject.classes.contains(spent(name)); });
}

/// `Never` says that no ancestor can do better, which keeps the search from trying every choice of ancestors.
enum class Match { Yes, NotHere, Never };

Match matchSelector(std::span<const Compound> steps, const Subject& subject, Budget& budget) {
    if (!matchesStep(steps.back(), subject, budget)) {
        return Match::NotHere;
    }
    if (steps.size() == 1) {
        return Match::Yes;
    }
    for (const Subject* above = subject.parent; above != nullptr; above = above->parent) {
        const Match match = matchSelector(steps.first(steps.size() - 1), *above, budget);
        if (match != Match::NotHere || steps.back().isChild) {
            return match;
        }
    }
    return Match::Never;
}

}  // namespace

void StyleSheet::add(std::string_view css, Imported& imported) {
    const std::string text = withoutComments(css);
    for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
        const bool isAtRule = rest.starts_with('@');
        std::string_view selectors = takeUntil(rest, isAtRule ? "{;" : "{");
        const bool hasBlock = rest.starts_with('{');
        rest.remove_prefix(rest.empty() ? 0 : 1);
        const std::string_view block = hasBlock ? takePast(rest, "}") : "";
        if (isAtRule) {
            imported.skip("style rule " + excerpt(selectors), "rules that start with @ are not applied");
            continue;
        }
        blocks_.push_back(parseDeclarations(block));
        while (!selectors.empty()) {
            const std::string_view selector = takePast(selectors, ",");
            if (std::vector<Compound> steps = parseSelector(selector); !steps.empty()) {
                addRule(std::move(steps));
            } else {
                imported.skip("style rule " + excerpt(selector),
                              "only selectors of types, classes and ids are applied");
            }
        }
    }
}

void StyleSheet::addRule(std::vector<Compound> selector) {
    Rule rule{.selector = std::move(selector), .block = blocks_.size() - 1};
    for (const Compound& step : rule.selector) {
        rule.specificity[0] += step.ids.size();
        rule.specificity[1] += step.classes.size() + (step.isRoot ? 1 : 0);
        rule.specificity[2] += step.type.empty() ? 0 : 1;
    }
    const Compound& last = rule.selector.back();
    const std::string classOrType = last.classes.empty() ? last.type : '.' + last.classes.front();
    const std::string key = last.ids.empty() ? classOrType : '#' + last.ids.front();
    rules_[key].push_back(std::move(rule));
}

std::vector<const StyleSheet::Rule*> StyleSheet::matchingRules(const Subject& subject, Budget& budget) const {
    std::vector<std::string> keys{"", subject.type, '#' + subject.id};
    for (const std::string& name : subject.classes) {
        keys.push_back('.' + name);
    }
    std::vector<const Rule*> matching;
    for (const std::string& key : keys) {
        if (const auto found = rules_.find(key); found != rules_.end()) {
            for (const Rule& rule : found->second) {
                if (matchSelector(rule.selector, subject, budget) == Match::Yes) {
                    matching.push_back(&rule);
                }
            }
        }
    }
    budget.spend(stepsPerCssTest * matching.size());
    std::sort(matching.begin(), matching.end(), [](const Rule* a, const Rule* b) {
        return std::tie(a->specificity, a->block) < std::tie(b->specificity, b->block);
    });
    return matching;
}

std::map<std::string, std::string> StyleSheet::cascade(const Subject& subject, std::string_view style,
                                                       Budget& budget) const {
    const std::vector<const Rule*> rules = matchingRules(subject, budget);
    const std::vector<Declaration> own = parseDeclarations(withoutComments(style));
    std::map<std::string, std::string> values;
    for (const bool important : {false, true}) {
        const auto apply = [&](const std::vector<Declaration>& block) {
            for (const Declaration& declaration : block) {
                budget.spend(stepsPerCssTest + declaration.property.size() + declaration.value.size());
                if (declaration.isImportant == important) {
                    values[declaration.property] = declaration.value;
                }
            }
        };
        for (const Rule* rule : rules) {
            apply(blocks_[rule->block]);
        }
        apply(own);
    }
    return values;
}

}  // namespace carom::svg
