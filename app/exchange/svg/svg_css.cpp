#include "app/exchange/svg/svg_css.h"

#include <algorithm>
#include <tuple>

#include <QRegularExpression>

#include "app/exchange/svg/svg_values.h"
#include "core/text/text.h"

namespace carom::svg {
namespace {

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

/// Whether the rules within a rule that starts with @ hold for a light screen.
bool holdsOnScreen(std::string_view rule) {
    const std::string text = lowerCase(rule);
    return text.starts_with("@layer") || (text.starts_with("@media") && isForScreens(text.substr(6)));
}

}  // namespace

bool isForScreens(std::string_view queries) {
    static const QRegularExpression screen(
        R"((?i)(^|,)\s*(only\s+)?(all|screen|not\s+print|)(\s*(and)?\s*\(\s*prefers-color-scheme\s*:\s*light\s*\))?\s*(,|$))");
    return QString::fromUtf8(queries).simplified().contains(screen);
}

void StyleSheet::add(std::string_view css, Imported& imported) {
    const std::string text = withoutComments(css);
    for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
        // A rule that holds is entered as if its braces were not there.
        if (rest.starts_with('}')) {
            rest.remove_prefix(1);
            continue;
        }
        const bool isAtRule = rest.starts_with('@');
        std::string_view selectors = takeUntil(rest, isAtRule ? "{;" : "{");
        const bool hasBlock = rest.starts_with('{');
        rest.remove_prefix(rest.empty() ? 0 : 1);
        if (isAtRule && holdsOnScreen(selectors)) {
            continue;
        }
        const std::string_view block = hasBlock ? takePast(rest, "}") : "";
        if (isAtRule) {
            imported.skip("style rule " + excerpt(selectors),
                          "of the rules that start with @, only those for any screen are applied");
            continue;
        }
        blocks_.push_back(parseDeclarations(block));
        while (!selectors.empty()) {
            const std::string_view selector = takePast(selectors, ",");
            if (std::vector<Compound> steps = parseSelector(selector); !steps.empty()) {
                addRule(std::move(steps));
            } else {
                imported.skip("style rule " + excerpt(selector), "its selector is not one that an import follows");
            }
        }
    }
}

void StyleSheet::addRule(std::vector<Compound> selector) {
    Rule rule{.selector = std::move(selector), .block = blocks_.size() - 1};
    for (const Compound& step : rule.selector) {
        addSpecificity(step, rule.specificity);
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
                if (matches(rule.selector, subject, budget)) {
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

Cascade StyleSheet::cascade(const Subject& subject, std::string_view style, Budget& budget) const {
    const std::vector<const Rule*> rules = matchingRules(subject, budget);
    const std::vector<Declaration> own = parseDeclarations(withoutComments(style));
    Cascade values;
    for (const bool important : {false, true}) {
        const auto apply = [&](const std::vector<Declaration>& block) {
            for (const Declaration& declaration : block) {
                budget.spend(stepsPerCssTest + declaration.property.size() + declaration.value.size());
                if (declaration.isImportant == important) {
                    values[declaration.property].push_back(declaration.value);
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
