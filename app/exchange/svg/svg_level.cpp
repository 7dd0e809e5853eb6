#include "app/exchange/svg/svg_level.h"

#include <algorithm>
#include <cstdint>

#include "app/exchange/svg/svg_pen.h"
#include "core/scene/capacity.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::svg {
namespace {

/// Out of range where there is no such mark.
std::size_t markedPlaceOf(const Element& shape) {
    bool isNumber = false;
    const std::size_t place = shape.xml().attribute(mark::onLayer).toUInt(&isNumber);
    return isNumber ? place : SIZE_MAX;
}

/// Whether it is the group that an export puts around an object and its strokes.
bool holdsOneDecorated(const XmlElement& group) {
    const auto strokes = std::ranges::count_if(group.children, [](const auto& it) { return it.has(mark::decoration); });
    return strokes > 0 && std::ssize(group.children) <= strokes + 1;
}

}  // namespace

LevelBuilder::LevelBuilder(Imported& imported, const ImportOptions& options) : imported_(imported), options_(options) {
    for (const Material& material : imported.scene.materials) {
        materialNames_.claim(material.name);
        placeOfMaterial_.emplace(material.name, placeOfMaterial_.size());
        materialOfColor_.emplace(lowerCase(material.color), material.name);
    }
}

void LevelBuilder::addRules(const Element& root, const Affine& toScene) {
    rules_ = readCarriedRules(root.attribute(mark::rules), imported_);
    rules_.toScene = toScene;
}

std::size_t LevelBuilder::addLayer(const Element& group, bool isHidden) {
    const std::vector<Layer>& carried = imported_.scene.layers;
    const double place = parseNumber(group.attribute(mark::layer)).value_or(-1);
    DrawnLayer drawn{.layer = {.name = group.name()}};
    if (place >= 0 && place < static_cast<double>(carried.size())) {
        drawn = {carried[static_cast<std::size_t>(place)], true};
        carriedLayers_.emplace(static_cast<std::size_t>(place), layers_.size());
        drawn.layer.name = relabelled(drawn.layer.name, group);
        // A plain SVG has no word for a lock.
        if (group.document().hasInkscapeLayers()) {
            drawn.layer.locked = group.attribute("sodipodi:insensitive") == "true";
        }
        const bool isFaint = group.parsed("opacity", parseOpacity).value_or(1) < 1;
        drawn.layer.off = drawn.layer.off && (isFaint || isHidden || drawn.layer.hidden);
        group.budget().spend(drawn.layer.name.size());
        for (const JsonMember& member : drawn.layer.unknown) {
            group.budget().spend(sizeof member + member.key.size() + member.json.size());
        }
    }
    drawn.layer.hidden = isHidden;
    drawn.layer.name = layerNames_.claim(drawn.layer.name.empty() ? "Layer" : drawn.layer.name);
    layers_.push_back(std::move(drawn));
    return layers_.size() - 1;
}

std::size_t LevelBuilder::markedLayerOf(const Element& shape) const {
    const auto found = carriedLayers_.find(markedPlaceOf(shape));
    return found == carriedLayers_.end() ? noLayer : found->second;
}

bool LevelBuilder::isOnHiddenLayer(const Element& shape) const {
    const std::vector<Layer>& carried = imported_.scene.layers;
    return markedPlaceOf(shape) < carried.size() && carried[markedPlaceOf(shape)].hidden;
}

Id LevelBuilder::addGroup(const Element& element, const Element* use, Id outer, const Affine& toScene) {
    constexpr std::size_t stepsPerLetter = 8;
    const Element& named = use != nullptr && use->isNamedByAuthor() ? *use : element;
    DrawnGroup drawn;
    if (element.xml().has(mark::group)) {
        const std::string keys = element.attribute(mark::group);
        const std::string rules = element.attribute(mark::rules);
        element.budget().spend(sizeof drawn + stepsPerLetter * (keys.size() + rules.size()));
        drawn = readCarriedGroup(keys, element.description(), imported_);
        drawn.rules = readCarriedRules(rules, imported_).list;
        drawn.order = parseNumber(element.attribute(mark::order)).value_or(infinity);
        if (const std::string label = relabelled(titleOf(drawn.group), named); label != titleOf(drawn.group)) {
            drawn.group.name = label;
        }
    } else {
        drawn.group.name = named.isNamedByAuthor() ? named.name() : "";
        drawn.isForeign = !element.document().root().has(mark::settings);
        drawn.fewestMembers = drawn.isForeign || named.attribute("inkscape:label").empty() ? 2 : 1;
        if (element.xml().children.empty() || (drawn.fewestMembers > 1 && holdsOneDecorated(element.xml()))) {
            return outer;
        }
    }
    drawn.group.group = outer;
    drawn.toScene = toScene;
    groups_.push_back(std::move(drawn));
    return std::ssize(groups_);
}

bool LevelBuilder::takesShapeOn(std::size_t layer) {
    layers_[layer].isListed = true;
    return !options_.leftOutLayers.contains(layers_[layer].layer.name);
}

void LevelBuilder::paint(Surface& surface, const std::string& color, std::string_view plain) {
    std::vector<Material>& materials = imported_.scene.materials;
    const auto place = placeOfMaterial_.find(surface.material);
    const Material none;
    const Material& old = place == placeOfMaterial_.end() ? none : materials[place->second];
    if (color.empty() || color == (old.color.empty() ? std::string(plain) : lowerCase(old.color))) {
        return;
    }
    const auto [entry, isNew] = materialOfColor_.try_emplace(color);
    if (isNew) {
        // A new colour says nothing about the bounce, so that stays as it was.
        Material material{materialNames_.claim(color), old.bounce, old.friction, old.kick, color, old.look};
        material.look->fill.clear();
        entry->second = material.name;
        placeOfMaterial_[material.name] = materials.size();
        materials.push_back(std::move(material));
    }
    surface.material = entry->second;
}

AnyObject* LevelBuilder::add(DrawnObject drawn, std::size_t layer, const Element& shape) {
    constexpr std::size_t stepsPerObject = 200;
    AnyObject& object = drawn.object;
    if (!std::visit([](const auto& kind) { return isWithinLimits(kind); }, object)) {
        shape.skip(translate("Files", "it reaches beyond the limit of 1,000,000 units"));
        return nullptr;
    }
    Object& common = commonOf(object);
    if (layer != noLayer) {
        common.layer = layers_[layer].layer.name;
    }
    shape.budget().spend(stepsPerObject + common.name.size() + common.layer.size());
    load_ = load_.with(countsOf(object));
    checkPointCount(static_cast<std::size_t>(load_.points));
    if (const std::optional<Limit> limit = load_.excess()) {
        throw Refusal(
            translate("Files", "it makes more than a level holds: %1").arg(tooManyText(limit->name, limit->most)));
    }
    const double order = parseNumber(shape.attribute(mark::order)).value_or(infinity);
    return &objects_.emplace(order, std::move(drawn))->second.object;
}

void LevelBuilder::finish() {
    Scene& scene = imported_.scene;
    scene.layers.clear();
    for (const auto& [layer, isListed] : layers_) {
        if (isListed) {
            imported_.layers.push_back({.name = layer.name, .hidden = layer.off});
        }
        if (isListed && !layer.name.empty() && !options_.leftOutLayers.contains(layer.name)) {
            scene.layers.push_back(layer);
        }
    }
    std::vector<AnyObject> objects;
    std::vector<IdClaim> claims;
    std::vector<Trace> traces;
    objects.reserve(objects_.size());
    while (!objects_.empty()) {
        DrawnObject drawn = std::move(objects_.extract(objects_.begin()).mapped());
        drawn.trace.exportedId = commonOf(drawn.object).id;
        objects.push_back(std::move(drawn.object));
        claims.push_back(drawn.claim);
        traces.push_back(std::move(drawn.trace));
    }
    makeIdsUnique(commonsOf(objects), claims, scene.nextId());
    setObjects(imported_, std::move(objects), traces, std::move(groups_), rules_, options_.stop);
    if (const auto fault = settleScene(imported_)) {
        throw Refusal(translate("Files", "it does not make a valid level: %1").arg(*fault));
    }
}

}  // namespace carom::svg
