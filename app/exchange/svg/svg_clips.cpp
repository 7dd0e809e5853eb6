#include "app/exchange/svg/svg_clips.h"

#include "app/exchange/svg/svg_document.h"
#include "app/exchange/svg/svg_shapes.h"

namespace carom::svg {
namespace {

/// Of groups and copies within a clip path or a mask, where one may refer to itself.
constexpr int deepestClipContent = 16;
/// What a clip cannot be made of here.
constexpr std::array withoutOutline{"text", "image", "svg", "switch", "symbol"};

PaintedRegion emptyRegion(const Element& element) {
    return PaintedRegion([&budget = element.budget()](std::size_t pieces) { budget.spend(pieces); });
}

/// Paints a region with the shapes within an element.
class RegionPainter {
public:
    enum class Goes { ByOutline, ByAlpha, ByLuminance };

    RegionPainter(const Element& element, Goes goes) : region(emptyRegion(element)), goes_(goes) {}

    /// `toScene` and `style` include the element's own.
    void paint(const Element& element, const Affine& toScene, const Style& style, int depth = 0) {
        element.budget().spend(sizeof style);
        if (isShape(element)) {
            paintShape(element, toScene, style);
        } else if (depth > deepestClipContent ||
                   std::ranges::any_of(withoutOutline, [&](const char* type) { return element.is(type); })) {
            isKnown = false;
        } else if (const XmlElement* target = element.is("use") ? element.linked() : nullptr) {
            const Affine shift = Affine::translation(pointOf(element, "x", "y", style.measures));
            paintChild(Element(element.document(), *target), toScene * shift, style, depth);
        } else if (depth == 0 || isGroup(element.xml())) {
            for (const XmlElement& child : element.xml().children) {
                paintChild(Element(element.document(), child), toScene, style, depth);
            }
        }
    }

    PaintedRegion region;
    /// False once something without an outline is part of it.
    bool isKnown = true;

private:
    void paintChild(const Element& child, const Affine& toScene, const Style& outer, int depth) {
        if (isKnown && !isHiddenWithContents(child, goes_ != Goes::ByOutline)) {
            const Style style = outer.inheritedBy(child);
            paint(child, toScene * ownTransform(child, style.measures), style, depth + 1);
        }
    }

    void paintShape(const Element& shape, const Affine& toScene, const Style& style) {
        const bool isMask = goes_ != Goes::ByOutline;
        isKnown = isKnown && !(isMask && !style.strokeColor().empty());
        if (isMask ? !style.fillColor().empty() : style.isVisible) {
            const bool erases = goes_ == Goes::ByLuminance && style.fill.isEven && style.fillColor() == "#000000";
            region.paint(outlinesOf(shape, toScene, style.measures), isMask ? style.fillsEvenOdd : style.clipsEvenOdd,
                         erases);
        }
    }

    Goes goes_;
};

std::optional<PaintedRegion> regionOf(const Element& clip, const Element& user, Affine toScene,
                                      const Measures& measures) {
    using enum RegionPainter::Goes;
    const bool isMask = clip.is("mask");
    const Style initial{.measures = measures};
    if (!isMask) {
        toScene = toScene * ownTransform(clip, measures);
    }
    if (clip.attribute(isMask ? "maskContentUnits" : "clipPathUnits") == "objectBoundingBox") {
        RegionPainter content(user, ByOutline);
        content.paint(user, {}, initial);
        const Box box = content.region.bounds();
        if (!content.isKnown || box.isEmpty()) {
            return std::nullopt;
        }
        toScene = toScene * Affine::translation(box.low) * Affine::scaling(box.size());
    }
    const auto maskGoes = clip.keyword("mask-type") == "alpha" ? ByAlpha : ByLuminance;
    RegionPainter painter(clip, isMask ? maskGoes : ByOutline);
    painter.paint(clip, toScene, initial.inheritedBy(clip));
    return painter.isKnown ? std::optional(std::move(painter.region)) : std::nullopt;
}

}  // namespace

void Clips::addOwn(const Element& element, const Affine& toScene, const Measures& measures) {
    for (const auto& [property, type] : {std::pair{"clip-path", u"clipPath"}, {"mask", u"mask"}}) {
        const std::string value = element.property(property);
        if (value.empty() || lowerCase(value) == "none") {
            continue;
        }
        const XmlElement* clip = element.named(value);
        std::optional<PaintedRegion> region =
            clip != nullptr && clip->name == QStringView(type)
                ? regionOf(Element(element.document(), *clip), element, toScene, measures)
                : std::nullopt;
        if (region) {
            regions_.push_back(std::make_shared<const PaintedRegion>(std::move(*region)));
        } else {
            element.skip(
                translate("Files", "its %1 is not made of filled shapes, so the whole outline comes in").arg(property));
        }
    }
}

void Clips::addViewport(const Element& element, const Affine& toScene, const Box& viewport) {
    if (const std::string overflow = element.keyword("overflow"); overflow == "visible" || overflow == "auto") {
        return;
    }
    Outline frame = Outline::rectangle(viewport);
    for (Node& node : frame.nodes) {
        node.point = toScene.map(node.point);
    }
    PaintedRegion region = emptyRegion(element);
    region.paint({frame}, false);
    regions_.push_back(std::make_shared<const PaintedRegion>(std::move(region)));
}

std::vector<Outline> Clips::clipLines(std::vector<Outline> lines) const {
    for (const auto& region : regions_) {
        lines = region->clipLines(lines);
    }
    return lines;
}

std::vector<Outline> Clips::clipArea(std::vector<Outline> outlines, bool isEvenOdd) const {
    for (const auto& region : regions_) {
        std::vector<Outline> clipped = region->clipArea(outlines, isEvenOdd);
        // Joined borders run either way round.
        isEvenOdd = isEvenOdd || clipped != outlines;
        outlines = std::move(clipped);
    }
    return outlines;
}

}  // namespace carom::svg
