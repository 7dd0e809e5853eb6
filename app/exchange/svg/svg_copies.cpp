#include "app/exchange/svg/svg_copies.h"

#include <unordered_map>

#include "app/exchange/import_limits.h"

namespace carom::svg {
namespace {

class CopyCounter {
public:
    explicit CopyCounter(const Document& document) : document_(document) {}

    void visit(const XmlElement& xml, std::size_t depth, bool isCopy) {
        if (depth >= import_limits::nesting) {
            throw Refusal("elements and their copies are nested more than " + std::to_string(import_limits::nesting) +
                          " deep");
        }
        if (isCopy && ++copies_ > import_limits::usedElements) {
            throw Refusal("its use elements copy more than " + std::to_string(import_limits::usedElements) +
                          " elements");
        }
        Known& known = knownOf(xml);
        ++known.timesOpen;
        if (known.target != nullptr && knownOf(*known.target).timesOpen == 0) {
            visit(*known.target, depth + 1, true);
        } else if (known.isGroup || (known.isSymbol && isCopy)) {
            for (const XmlElement& child : xml.children) {
                visit(child, depth + 1, isCopy);
            }
        }
        --known.timesOpen;
    }

private:
    struct Known {
        bool isGroup = false;
        bool isSymbol = false;
        const XmlElement* target = nullptr;
        int timesOpen = 0;
    };

    Known& knownOf(const XmlElement& xml) {
        const auto [entry, isNew] = known_.try_emplace(&xml);
        if (isNew && document_.isSvg(xml)) {
            entry->second = {isGroup(xml), xml.name == u"symbol",
                             xml.name == u"use" ? Element(document_, xml).linked() : nullptr};
        }
        return entry->second;
    }

    const Document& document_;
    std::unordered_map<const XmlElement*, Known> known_;
    std::size_t copies_ = 0;
};

}  // namespace

bool isGroup(const XmlElement& element) {
    return element.name == u"g" || element.name == u"a" || element.name == u"switch" || element.name == u"svg";
}

void checkCopies(const Document& document) {
    CopyCounter(document).visit(document.root(), 0, false);
}

}  // namespace carom::svg
