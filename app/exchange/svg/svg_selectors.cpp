#include "app/exchange/svg/svg_selectors.h"

#include <algorithm>
#include <charconv>

#include <QRegularExpression>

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
        return name;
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

}  // namespace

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

bool matches(std::span<const Compound> selector, const Subject& subject, Budget& budget) {
    return matchSelector(selector, subject, budget) == Match::Yes;
}

}  // namespace carom::svg
