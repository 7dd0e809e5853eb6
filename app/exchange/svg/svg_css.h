#pragma once

#include <map>
#include <unordered_map>

#include "app/exchange/svg/svg_selectors.h"

namespace carom::svg {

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
