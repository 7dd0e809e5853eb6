#include "app/exchange/svg/svg_css.h"

#include <algorithm>
#include <charconv>
#include <tuple>

#include <QRegularExpression>

#include "app/exchange/svg/svg_values.h"
#include "core/text/text.h"

namespace carom::svg {
namespace {

/// Matching recurses for each step.
constexpr std::size_t mostSelectorSteps = 256;

bool takePrefix(std::string_view& rest, std::string_view prefix) {
    const bool found = rest.starts_with(prefix);
    rest.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// What follows a backslash: up to six hex digits and a space, or one letter.
std::string takeEscape(std::string_view& rest) {
    std::uint32_t code = 0;
    const char* end = std::from_chars(rest.data(), rest.data() + std::min<std::size_t>(rest.size(), 6), code, 16).ptr;
    const auto digits = static_cast<std::size_t>(end - rest.data());
    std::string letter(rest.substr(0, 1));
    rest.remove_prefix(std::max(digits, letter.size()));
    if (digits == 0) {
        return letter;
    }
    takePrefix(rest, " ");
    const char32_t character = code;
    return QString::fromUcs4(&character, 1).toStdString();
}

std::string takeIdentifier(std::string_view& rest) {
    std::string name;
    while (!rest.empty() && std::string_view(" \t\r\n\f.#>+~:[]()*|,&").find(rest.front()) == std::string_view::npos) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        name += letter == '\\' ? takeEscape(rest) : std::string(1, letter);
    }
    return name;
}

/// Matches the text up to `closer`, and takes both.
QRegularExpressionMatch takeArgument(std::string_view& rest, char closer, const QRegularExpression& form) {
    const std::size_t end = rest.find(closer);
    const QString argument = end == std::string_view::npos ? "" : QString::fromUtf8(rest.substr(0, end)).trimmed();
    rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    return form.match(argument);
}

std::optional<Condition> takeAttributeTest(std::string_view& rest) {
    static const QRegularExpression form(
        R"re(^([\w:\\-]++)\s*+(?:([~^$*]?=)\s*+(?|"([^"]*+)"|'([^']*+)'|([^\s"']++)))?$)re");
    const QRegularExpressionMatch match = takeArgument(rest, ']', form);
    if (!match.hasMatch()) {
        return {};
    }
    return Condition{.name = match.captured(1).remove('\\').toStdString(),
                     .relation = match.captured(2).toStdString()[0],
                     .value = match.captured(3).toStdString()};
}

std::optional<Condition> takeNthChild(std::string_view& rest) {
    static const QRegularExpression form(R"(^(?=.)(?:(odd)|(even)|([+-]?\d{0,6}n)?\s*+([+-]?\s*+\d{1,6})?)$)");
    const QRegularExpressionMatch match = takeArgument(rest, ')', form);
    if (!match.hasMatch()) {
        return {};
    }
    if (match.hasCaptured(1) || match.hasCaptured(2)) {
        return Condition{.kind = Condition::Kind::NthChild, .stride = 2, .first = match.hasCaptured(1) ? 1 : 0};
    }
    static const QRegularExpression bare(R"((?<!\d)n)");
    return Condition{.kind = Condition::Kind::NthChild,
                     .stride = match.captured(3).replace(bare, "1").remove('n').toInt(),
                     .first = match.captured(4).remove(' ').toInt()};
}

std::optional<Condition> takeCondition(std::string_view& rest) {
    if (takePrefix(rest, "[")) {
        return takeAttributeTest(rest);
    }
    if (takePrefix(rest, ":nth-child(")) {
        return takeNthChild(rest);
    }
    using enum Condition::Kind;
    for (const auto& [word, kind] :
         {std::pair{":root", Root}, {":first-child", NthChild}, {":last-child", LastChild}}) {
        if (takePrefix(rest, word)) {
            return Condition{.kind = kind};
        }
    }
    return {};
}

/// Nothing where no step starts, or one that is not supported.
std::optional<Compound> takeCompound(std::string_view& rest, bool mayExclude) {
    const std::size_t before = rest.size();
    Compound step;
    if (!takePrefix(rest, "*")) {
        step.type = takeIdentifier(rest);
    }
    while (rest.substr(0, 1).find_first_of(".#:[") == 0) {
        if (takePrefix(rest, ".")) {
            step.classes.push_back(takeIdentifier(rest));
        } else if (takePrefix(rest, "#")) {
            step.ids.push_back(takeIdentifier(rest));
        } else if (mayExclude && takePrefix(rest, ":not(")) {
            std::optional<Compound> excluded = takeCompound(rest, false);
            if (!excluded || !takePrefix(rest, ")")) {
                return {};
            }
            step.excluded.push_back(std::move(*excluded));
        } else if (std::optional<Condition> condition = takeCondition(rest)) {
            step.conditions.push_back(std::move(*condition));
        } else {
            return {};
        }
    }
    return rest.size() < before ? std::optional(std::move(step)) : std::nullopt;
}

bool hasAttribute(const Condition& test, const XmlElement& xml, Budget& budget) {
    const std::string value = xml.attribute(test.name.c_str()).toString().toStdString();
    budget.spend(static_cast<std::size_t>(xml.attributes.size()) + value.size() + test.value.size());
    switch (test.relation) {
        case '=':
            return xml.has(test.name.c_str()) && value == test.value;
        case '^':
            return value.starts_with(test.value);
        case '$':
            return value.ends_with(test.value);
        case '*':
            return value.find(test.value) != std::string::npos;
        case '~':
            return (' ' + value + ' ').find(' ' + test.value + ' ') != std::string::npos;
        default:
            return xml.has(test.name.c_str());
    }
}

bool meets(const Condition& test, const Subject& subject, Budget& budget) {
    budget.spend(stepsPerCssTest);
    if (test.kind == Condition::Kind::Attribute) {
        return hasAttribute(test, *subject.xml, budget);
    }
    if (test.kind == Condition::Kind::Root || subject.parent == nullptr) {
        return test.kind == Condition::Kind::Root && subject.parent == nullptr;
    }
    const std::vector<XmlElement>& siblings = subject.parent->xml->children;
    if (test.kind == Condition::Kind::LastChild) {
        return subject.xml == &siblings.back();
    }
    const std::ptrdiff_t beyond = subject.xml - siblings.data() + 1 - test.first;
    return test.stride == 0 ? beyond == 0 : beyond % test.stride == 0 && beyond / test.stride >= 0;
}

bool matchesStep(const Compound& step, const Subject& subject, Budget& budget) {
    const auto spent = [&budget](const std::string& name) -> const std::string& {
        budget.spend(stepsPerCssTest + name.size());
        return name;  // NOLINT(bugprone-return-const-ref-from-parameter): each is a member of `step`.
    };
    return (spent(step.type).empty() || step.type == subject.type) &&
           std::ranges::all_of(step.ids, [&](const auto& id) { return !spent(id).empty() && id == subject.id; }) &&
           std::ranges::all_of(step.classes, [&](const auto& name) { return subject.classes.contains(spent(name)); }) &&
           std::ranges::all_of(step.conditions, [&](const auto& test) { return meets(test, subject, budget); }) &&
           std::ranges::none_of(step.excluded, [&](const auto& other) { return matchesStep(other, subject, budget); });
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
    const char joint = steps.back().joint;
    const bool isSibling = joint == '+' || joint == '~';
    const auto towards = isSibling ? &Subject::previous : &Subject::parent;
    for (const Subject* other = subject.*towards; other != nullptr; other = other->*towards) {
        const Match match = matchSelector(steps.first(steps.size() - 1), *other, budget);
        if (match != Match::NotHere || joint == '>' || joint == '+') {
            return match;
        }
    }
    return isSibling ? Match::NotHere : Match::Never;
}

/// Empty for a selector that is not supported.
std::vector<Compound> parseSelector(std::string_view rest) {
    std::vector<Compound> steps;
    for (; !rest.empty(); rest = trimmed(rest)) {
        const char joint = !steps.empty() && rest.substr(0, 1).find_first_of(">+~") == 0 ? rest.front() : ' ';
        rest = trimmed(rest.substr(joint == ' ' ? 0 : 1));
        auto step = takeCompound(rest, true);
        if (!step || steps.size() == mostSelectorSteps) {
            return {};
        }
        step->joint = joint;
        steps.push_back(std::move(*step));
    }
    return steps;
}

void addSpecificity(const Compound& step, Specificity& sum) {
    sum[0] += step.ids.size();
    sum[1] += step.classes.size() + step.conditions.size();
    sum[2] += step.type.empty() ? 0 : 1;
    for (const Compound& excluded : step.excluded) {
        addSpecificity(excluded, sum);
    }
}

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
            imported.skip(translate("Files", "style rule %1").arg(excerpt(selectors)),
                          translate("Files", "of the rules that start with @, only those for any screen are applied"));
            continue;
        }
        blocks_.push_back(parseDeclarations(block));
        while (!selectors.empty()) {
            const std::string_view selector = takePast(selectors, ",");
            if (std::vector<Compound> steps = parseSelector(selector); !steps.empty()) {
                addRule(std::move(steps));
            } else {
                imported.skip(translate("Files", "style rule %1").arg(excerpt(selector)),
                              translate("Files", "its selector is not one that an import follows"));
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
