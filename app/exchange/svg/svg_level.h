#pragma once

#include "app/exchange/svg/svg_carried.h"

namespace carom::svg {

/// Gathers a drawing's layers, groups, materials and objects into a scene, whose carried settings are read already.
class LevelBuilder {
public:
    /// The layer of what lies on none.
    static constexpr std::size_t noLayer = 0;

    LevelBuilder(Imported& imported, const ImportOptions& options);

    /// Takes the level's rules from the drawing's outermost element.
    void addRules(const Element& root, const Affine& toScene);
    /// Returns the number by which objects join it.
    std::size_t addLayer(const Element& group, bool isHidden);
    /// The layer that a shape's mark::onLayer names, if the drawing still has it.
    std::size_t markedLayerOf(const Element& shape) const;
    /// Whether the shape was exported hidden, as that layer was.
    bool isOnHiddenLayer(const Element& shape) const;
    /// Returns the number by which objects and groups join it, which is `outer` where it only holds one exported object
    /// together. `use` is what shows it, if anything.
    Id addGroup(const Element& element, const Element* use, Id outer, const Affine& toScene);
    /// Notes that the layer has a shape, and says whether the user wants it.
    bool takesShapeOn(std::size_t layer);
    bool isOff(std::size_t layer) const { return layers_[layer].layer.off; }
    /// Gives a surface the material of `color`, unless it is shown so already. Without a material it is shown `plain`.
    void paint(Surface& surface, const std::string& color, std::string_view plain = {});
    /// Returns the object, which stays in its place until finish(), or null where it is skipped.
    AnyObject* add(DrawnObject drawn, std::size_t layer, const Element& shape);
    void finish();

private:
    struct DrawnLayer {
        Layer layer{};
        bool isListed = false;
    };

    Imported& imported_;
    const ImportOptions& options_;
    std::vector<DrawnLayer> layers_{{}};
    /// From a place in the settings' list to one in `layers_`.
    std::map<std::size_t, std::size_t> carriedLayers_;
    std::vector<DrawnGroup> groups_;
    CarriedRules rules_;
    UniqueNames layerNames_;
    UniqueNames materialNames_;
    std::map<std::string, std::string> materialOfColor_;
    std::map<std::string, std::size_t> placeOfMaterial_;
    /// By their carried place. Those without one come last, in the order of the drawing.
    std::multimap<double, DrawnObject> objects_;
    Load load_;
};

}  // namespace carom::svg
