#include <QStringList>

#include "app/exchange/formats.h"
#include "app/exchange/import.h"
#include "app/exchange/svg/svg_carried.h"
#include "app/exchange/svg/svg_decorations.h"
#include "app/exchange/svg/svg_document.h"
#include "app/exchange/svg/svg_shapes.h"
#include "app/exchange/unpack.h"
#include "core/text/text.h"

namespace carom {
namespace svg {
namespace {

/// What an element takes from those around it.
struct Context : Appearance {
    std::size_t layer = LevelBuilder::noLayer;
    /// Of the nearest named group, or of the `use` that made this copy. A view of a string further up the stack.
    std::string_view name{};
    bool isNamedByUse = false;
    /// The `use` that refers to this very element, if one does.
    const Element* use = nullptr;
    /// It stands at the top of the drawing, or in an unnamed group that holds all of it.
    bool isAtTop = false;
    /// Numbers its parent among all that are visited.
    std::size_t group = 0;
    /// As LevelBuilder::addGroup numbers them.
    Id drawnGroup = 0;

    const Measures& measures() const { return style.measures; }
};

/// The size of the page. What the root leaves open comes from its viewBox.
Vec2 pageSize(const Element& root) {
    const auto viewBox = parseViewBox(root.attribute("viewBox"));
    const Vec2 natural = viewBox ? viewBox->size() : Vec2{300, 150};
    const auto side = [&root](const char* name) {
        return root.property(name).ends_with('%') ? 0 : lengthOf(root, name, 0, {}).value_or(0);
    };
    const Vec2 given{side("width"), side("height")};
    return {given.x > 0 ? given.x : natural.x * (viewBox && given.y > 0 ? given.y / natural.y : 1),
            given.y > 0 ? given.y : natural.y * (viewBox && given.x > 0 ? given.x / natural.x : 1)};
}

/// For an `svg` within another, or a `symbol`. The `use` that shows it may set its size.
Vec2 innerSize(const Element& element, const Context& context) {
    const auto side = [&](const char* name, double whole) {
        const auto set =
            context.use != nullptr ? lengthOf(*context.use, name, whole, context.measures()) : std::nullopt;
        return set ? *set : lengthOf(element, name, whole, context.measures()).value_or(whole);
    };
    return {side("width", context.measures().viewport.x), side("height", context.measures().viewport.y)};
}

/// Carom reads as a viewer in English that has no extensions.
bool passesConditions(const Element& element) {
    const auto isEnglish = [](const QString& tag) { return tag.trimmed().section('-', 0, 0).toLower() == "en"; };
    return !element.xml().has("requiredExtensions") &&
           (!element.xml().has("systemLanguage") ||
            std::ranges::any_of(QString::fromStdString(element.attribute("systemLanguage")).split(','), isEnglish));
}

/// Why something that can be seen makes no wall, or null.
Message whyNoWall(const Element& element) {
    if (element.is("text") || element.is("flowRoot")) {
        return translate("Files", "text has no outline; convert it to a path first");
    }
    if (element.is("image")) {
        return translate("Files", "a picture has no outline, and is not opened");
    }
    return element.is("foreignObject") ? translate("Files", "it is not SVG") : nullptr;
}

bool isGraphic(const Element& element) {
    return element.document().isSvg(element.xml()) &&
           (isGroup(element.xml()) || isShape(element) || element.is("use") || whyNoWall(element));
}

bool hasOneGraphicChild(const Element& element) {
    return std::ranges::count_if(element.xml().children, [&element](const XmlElement& child) {
               return isGraphic(Element(element.document(), child));
           }) == 1;
}

/// Goes through what a drawing shows, in the order of painting. The drawing has passed checkCopies.
class Walker {
public:
    Walker(const Document& document, LevelBuilder& level, CarriedKeysReader& keys)
        : document_(document), level_(level), keys_(keys), plain_(level), decorations_(level, plain_) {}

    void walk(const Appearance& page) {
        visit(document_.root(), {page});
        decorations_.finish();
        plain_.finish();
    }

private:
    void visit(const XmlElement& xml, Context context) {
        if (!document_.isSvg(xml)) {
            return;
        }
        const Element element(document_, xml);
        const bool isContainer = isGroup(xml) || (element.is("symbol") && context.use != nullptr);
        const Element* const use = context.use;
        if (!(isContainer || isGraphic(element)) || !passesConditions(element) || !enter(element, context)) {
            return;
        }
        const std::string name = context.isNamedByUse || open_.empty() ? "" : element.name();
        const bool startsLayer = isLayer(element, context);
        if (open_.empty()) {
            level_.addRules(element, context.toScene);
        } else if (isContainer && !startsLayer) {
            context.drawnGroup = level_.addGroup(element, use, context.drawnGroup, context.toScene);
        }
        if (!name.empty() && !startsLayer && !xml.has(mark::group)) {
            context.name = name;
            context.isNamedByUse = element.is("use");
        }
        open_.push_back(&xml);
        if (isContainer) {
            visitChildren(element, context);
        } else if (element.is("use")) {
            visitUsed(element, context);
        } else if (isShape(element)) {
            addShape(element, context);
        } else if (context.style.isVisible) {
            element.skip(whyNoWall(element));
        }
        open_.pop_back();
    }

    bool isLayer(const Element& element, const Context& context) const {
        if (!element.is("g") || context.isCopy) {
            return false;
        }
        if (document_.hasInkscapeLayers()) {
            return element.attribute("inkscape:groupmode") == "layer";
        }
        // An export that is saved as plain SVG tells a new layer from a new group only by its id.
        const bool mayBeLayer = document_.root().has(mark::settings) ? element.attribute("id").starts_with("layer")
                                                                     : !element.xml().has(mark::group);
        return element.xml().has(mark::layer) || (context.isAtTop && mayBeLayer && element.isNamedByAuthor());
    }

    /// Applies the element's style and transform. Returns whether anything of it can show.
    bool enter(const Element& element, Context& context) {
        const bool startsLayer = isLayer(element, context);
        const bool isHidden = isHiddenWithContents(element) && !element.is("symbol");
        // A level's own hidden layers are still part of it.
        if (isHidden && !(startsLayer ? element.xml().has(mark::layer) : level_.isOnHiddenLayer(element))) {
            element.skip(startsLayer ? translate("Files", "the layer is hidden") : translate("Files", "it is hidden"));
            return false;
        }
        if (startsLayer) {
            context.layer = level_.addLayer(element, isHidden);
        } else if (const std::size_t own = level_.markedLayerOf(element);
                   own != LevelBuilder::noLayer && (isHidden || context.layer == LevelBuilder::noLayer)) {
            context.layer = own;
        }
        if (const std::string filter = element.keyword("filter"); !filter.empty() && filter != "none") {
            element.skip(translate("Files", "its filter is not applied"));
        }
        context.style = context.style.inheritedBy(element);
        context.toScene = context.toScene * ownTransform(element, context.measures());
        if ((element.is("svg") || element.is("symbol")) && !enterViewport(element, context)) {
            element.skip(translate("Files", "it has no size"));
            return false;
        }
        if (context.toScene.determinant() == 0) {
            element.skip(translate("Files", "its transform squashes it flat"));
            return false;
        }
        context.clips.addOwn(element, context.toScene, context.measures());
        context.use = nullptr;
        return true;
    }

    bool enterViewport(const Element& element, Context& context) const {
        const bool isRoot = open_.empty();
        const Vec2 size = isRoot ? context.style.measures.viewport : innerSize(element, context);
        const auto viewBox = parseViewBox(element.attribute("viewBox"));
        Affine fit = viewBox ? fitViewBox(*viewBox, size, element.attribute("preserveAspectRatio")) : Affine{};
        if (!isRoot) {
            const Vec2 corner = pointOf(element, "x", "y", context.measures());
            context.clips.addViewport(element, context.toScene, {corner, corner + size});
            fit.origin += corner;
        } else if (element.xml().has(mark::settings)) {
            // An exported level keeps its own origin, wherever the page was put around it.
            fit.origin = {};
        }
        context.toScene = context.toScene * fit;
        context.style.measures.viewport = viewBox ? viewBox->size() : size;
        return std::min({size.x, size.y, context.style.measures.viewport.x, context.style.measures.viewport.y}) > 0;
    }

    void visitChildren(const Element& element, Context context) {
        const bool isRoot = open_.size() == 1;
        const bool isWrapper = context.isAtTop && isAlone_ && context.layer == LevelBuilder::noLayer;
        context.isAtTop = isRoot || (isWrapper && !element.xml().has(mark::group));
        if (context.isAtTop) {
            isAlone_ = hasOneGraphicChild(element);
        }
        context.group = ++groups_;
        // The members of a group that spans layers name theirs, so those must be known by then.
        const bool layersGoFirst = isRoot && !document_.imported().scene.layers.empty();
        std::vector<const XmlElement*> later;
        for (const XmlElement& child : element.xml().children) {
            if (layersGoFirst && (child.name == u"g" || child.name == u"use") &&
                !isLayer(Element(document_, child), context)) {
                later.push_back(&child);
            } else if (!element.is("switch")) {
                visit(child, context);
            } else if (const Element choice(document_, child); isGraphic(choice) && passesConditions(choice)) {
                return visit(child, context);
            }
        }
        for (const XmlElement* child : later) {
            visit(*child, context);
        }
    }

    void visitUsed(const Element& use, Context context) {
        const std::string link = use.link();
        const XmlElement* target = use.linked();
        if (target == nullptr) {
            use.skip(link.empty() || link.starts_with('#')
                         ? translate("Files", "what it refers to is not in the drawing")
                         : translate("Files", "it refers to another file, which is not opened"));
        } else if (std::ranges::find(open_, target) != open_.end()) {
            use.skip(translate("Files", "it refers to itself, or to something that holds it"));
        } else {
            context.toScene = context.toScene * Affine::translation(pointOf(use, "x", "y", context.measures()));
            context.isCopy = true;
            context.use = &use;
            visit(*target, context);
        }
    }

    void addShape(const Element& shape, const Context& context) {
        if (context.style.fillColor().empty() && context.style.strokeColor().empty()) {
            shape.skip(context.style.isVisible ? translate("Files", "it has neither fill nor stroke")
                                               : translate("Files", "it is hidden"));
            return;
        }
        if (!level_.takesShapeOn(context.layer)) {
            return;
        }
        if (context.style.hasMarkers) {
            shape.skip(translate("Files", "its markers, such as arrowheads, make no walls"));
        }
        if (carriesObject(shape)) {
            return addCarried(shape, context);
        }
        if (shape.xml().has(mark::decoration)) {
            return decorations_.addStroke(shownShape(shape, context));
        }
        Wall wall;
        wall.name = context.name;
        wall.group = context.drawnGroup;
        for (PaintedOutline& painted : paintedOutlines(shape, context)) {
            plain_.add(std::move(painted), wall, context.layer, shape);
        }
    }

    void addCarried(const Element& shape, const Context& context) {
        AnyObject carried = carriedObject(shape, keys_);
        commonOf(carried).group = context.drawnGroup;
        if (auto* ball = std::get_if<Ball>(&carried)) {
            level_.paint(ball->surface, context.style.fillColor(), plainBallColor);
        } else if (auto* wall = std::get_if<Wall>(&carried)) {
            level_.paint(wall->surface, context.style.strokeColor(), plainWallColor);
        }
        if (Decorations::isOwner(carried)) {
            return decorations_.addOwner(std::move(carried), shownShape(shape, context));
        }
        for (DrawnObject& drawn : redrawnObjects(carried, shape, context)) {
            level_.add(std::move(drawn), context.layer, shape);
        }
    }

    static ShownShape shownShape(const Element& shape, const Context& context) {
        return {shape,
                static_cast<const Appearance&>(context),
                context.layer,
                context.group,
                std::string(context.name),
                context.drawnGroup};
    }

    const Document& document_;
    LevelBuilder& level_;
    CarriedKeysReader& keys_;
    PlainWalls plain_;
    Decorations decorations_;
    std::size_t groups_ = 0;
    /// The elements being visited, through every `use`.
    std::vector<const XmlElement*> open_;
    /// Only one thing stands at the top, as far down as that has been followed.
    bool isAlone_ = false;
};

std::string unpackedDrawing(std::string bytes) {
    if (!bytes.starts_with("\x1f\x8b")) {
        return bytes;
    }
    Unpacked unpacked = unpackDeflate(bytes, import_limits::unpackedBytes);
    if (unpacked.outcome == Unpacked::Outcome::TooLarge) {
        throw Refusal(translate("Files", "it unpacks to %1").arg(moreThanBytes(import_limits::unpackedBytes)));
    }
    if (unpacked.outcome == Unpacked::Outcome::Damaged) {
        throw Refusal(translate("Files", "its compressed data is damaged"));
    }
    return std::move(unpacked.bytes);
}

Imported readDrawing(std::string bytes, const std::string& fileName, const ImportOptions& options) {
    Budget budget(bytes.size(), options.stop);
    const XmlElement xml = parseXml(std::move(bytes), fileName, options.stop);
    if (xml.name != "svg") {
        throw Refusal(
            translate("Files", "this is not an SVG drawing: it starts with <%1>").arg(excerpt(xml.name.toStdString())));
    }
    Imported imported;
    const Document document(xml, budget, imported);
    checkCopies(document);
    const Element root(document, xml);
    CarriedKeysReader keys(imported);
    if (xml.has(mark::settings)) {
        keys.readSettings(root.attribute(mark::settings));
    }
    LevelBuilder level(imported, options);
    const Appearance page{.toScene = Affine::scaling({options.scale, options.scale}),
                          .pixel = options.scale,
                          .style = {.measures = {pageSize(root)}}};
    Walker(document, level, keys).walk(page);
    level.finish();
    return imported;
}

}  // namespace
}  // namespace svg

Imported parseSvg(std::string bytes, const std::string& fileName, const ImportOptions& options) {
    try {
        return svg::readDrawing(svg::unpackedDrawing(std::move(bytes)), fileName, options);
    } catch (const svg::Refusal& refusal) {
        throw FileError(fileName + ": " + refusal.what());
    }
}

}  // namespace carom
