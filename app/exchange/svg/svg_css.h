#pragma once

#include <array>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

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

struct Declaration {
    std::string property{};
    std::string value{};
    bool isImportant = false;
};

/// The values that each property is given, the strongest last.
using Cascade = std::map<std::string, std::vector<std::string>>;

/// Whether a list of media queries holds for any light screen.
bool isForScreens(std::string_view queries);

/// All style sheets of a drawing.
class StyleSheet {
public:
    /// Lists the rules that it passes over.
    void add(std::string_view css, Imported& imported);
    /// From the rules and the element's `style` attribute.
    Cascade cascade(const Subject& subject, std::string_view style, Budget& budget) const;

private:
    struct Rule {
        std::vector<Compound> selector{};
        Specificity specificity{};
        std::size_t block = 0;
    };

    void addRule(std::vector<Compound> selector);
    std::vector<const Rule*> matchingRules(const Subject& subject, Budget& budget) const;

    std::vector<std::vector<Declaration>> blocks_;
    /// By an id, class or type that the last step asks for, so that an element meets few rules.
    std::unordered_map<std::string, std::vector<Rule>> rules_;
};

}  // namespace carom::svg
