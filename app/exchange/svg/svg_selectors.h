#pragma once

#include <array>
#include <set>
#include <span>

#include "app/exchange/svg/svg_budget.h"
#include "app/exchange/xml_tree.h"

namespace carom::svg {

inline constexpr std::size_t stepsPerCssTest = 8;

/// What selectors see of an element.
struct Subject {
    const XmlElement* xml = nullptr;
    std::string type{};
    std::string id{};
    std::set<std::string> classes{};
    const Subject* parent = nullptr;
    const Subject* previous = nullptr;
};

/// A test in brackets or after a colon.
struct Condition {
    enum class Kind { Attribute, Root, NthChild, LastChild };

    Kind kind = Kind::Attribute;
    std::string name{};
    /// The sign before `=`, or `=` itself. 0 where any value will do.
    char relation = 0;
    std::string value{};
    /// The a and b of an+b.
    int stride = 0;
    int first = 1;
};

/// One step of a selector, such as `rect.brick`.
struct Compound {
    std::string type{};
    std::vector<std::string> ids{};
    std::vector<std::string> classes{};
    std::vector<Condition> conditions{};
    /// From `:not()`.
    std::vector<Compound> excluded{};
    /// What joins it to the step before: a space, `>`, `+` or `~`.
    char joint = ' ';
};

/// Counts of ids, classes and types.
using Specificity = std::array<std::size_t, 3>;

/// Empty for a selector that is not supported.
std::vector<Compound> parseSelector(std::string_view rest);
void addSpecificity(const Compound& step, Specificity& sum);
bool matches(std::span<const Compound> selector, const Subject& subject, Budget& budget);

}  // namespace carom::svg
