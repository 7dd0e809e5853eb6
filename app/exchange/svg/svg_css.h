#pragma once

#include <array>
#include <map>
#include <set>
#include <unordered_map>

#include "app/exchange/import.h"
#include "app/exchange/svg/svg_budget.h"

namespace carom::svg {

/// What selectors see of an element.
struct Subject {
    std::string type{};
    std::string id{};
    std::set<std::string> classes{};
    const Subject* parent = nullptr;
};

struct Declaration {
    std::string property{};
    std::string value{};
    bool isImportant = false;
};

/// One step of a selector, such as `rect.brick`.
struct Compound {
    std::string type{};
    std::vector<std::string> ids{};
    std::vector<std::string> classes{};
    bool isRoot = false;
    /// Whether `>` joins it to the step before.
    bool isChild = false;
};

/// All style sheets of a drawing.
class StyleSheet {
public:
    /// Lists the rules that it passes over.
    void add(std::string_view css, Imported& imported);
    /// The winning value of each property that the rules or the element's `style` attribute set.
    std::map<std::string, std::string> cascade(const Subject& subject, std::string_view style, Budget& budget) const;

private:
    struct Rule {
        std::vector<Compound> selector{};
        /// Counts of ids, classes and types.
        std::array<std::size_t, 3> specificity{};
        std::size_t block = 0;
    };

    void addRule(std::vector<Compound> selector);
    std::vector<const Rule*> matchingRules(const Subject& subject, Budget& budget) const;

    std::vector<std::vector<Declaration>> blocks_;
    /// By an id, class or type that the last step asks for, so that an element meets few rules.
    std::unordered_map<std::string, std::vector<Rule>> rules_;
};

}  // namespace carom::svg
