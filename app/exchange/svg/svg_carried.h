#pragma once

#include <array>

#include "app/exchange/carried_keys.h"
#include "app/exchange/svg/svg_document.h"
#include "app/exchange/svg/svg_values.h"

/// The attributes by which a drawing that Carom wrote becomes the same level again.
namespace carom::svg {

namespace mark {

inline constexpr const char* settings = "data-carom-scene";
/// The place in the settings' list of layers.
inline constexpr const char* layer = "data-carom-layer";
/// An object's keys, in the order of AnyObject's kinds.
inline constexpr std::array kinds{"data-carom-wall", "data-carom-ball", "data-carom-zone", "data-carom-launcher"};
/// The place in the scene's list, which layers mix up.
inline constexpr const char* order = "data-carom-order";
/// The outline as it was written: x, y and bulge of each node, or a circle's centre.
inline constexpr const char* points = "data-carom-points";
/// On what is drawn only to be seen.
inline constexpr const char* decoration = "data-carom-decoration";

}  // namespace mark

/// The `d` of a path along an outline's nodes.
std::string pathData(const Outline& outline);
/// A name without the characters that XML cannot hold.
std::string labelOf(const std::string& name);
/// The label in place of the name, if someone changed it.
std::string relabelled(const std::string& name, const Element& element);

bool carriesObject(const Element& shape);
/// The objects that a marked shape stands for, as it is drawn now: one for each subpath.
std::vector<AnyObject> carriedObjects(const Element& shape, const Affine& toScene, const Measures& measures,
                                      CarriedKeysReader& keys);

}  // namespace carom::svg
