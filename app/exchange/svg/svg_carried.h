#pragma once

#include <array>

#include "app/exchange/drawn_groups.h"
#include "app/exchange/svg/svg_paint.h"

/// The attributes by which a drawing that Carom wrote becomes the same level again.
namespace carom::svg {

namespace mark {

inline constexpr const char* settings = "data-carom-scene";
/// The place in the settings' list of layers.
inline constexpr const char* layer = "data-carom-layer";
/// An object's keys, in the order of AnyObject's kinds.
inline constexpr std::array kinds{"data-carom-wall", "data-carom-ball", "data-carom-zone", "data-carom-launcher",
                                  "data-carom-art"};
/// A group's keys.
inline constexpr const char* group = "data-carom-group";
/// On the drawing all rules, and on a group its own, which so go along when it is pasted into another drawing.
inline constexpr const char* rules = "data-carom-rules";
/// In a group that spans layers and so lies on none, a shape's place in the settings' list of layers.
inline constexpr const char* onLayer = "data-carom-on-layer";
/// The place in the scene's list, which layers mix up.
inline constexpr const char* order = "data-carom-order";
/// The outline as it was written: x, y and bulge of each node.
inline constexpr const char* points = "data-carom-points";
/// In place of that for a circle: x, y and radius.
inline constexpr const char* circle = "data-carom-circle";
/// The width at which a wall without thickness was drawn.
inline constexpr const char* hairline = "data-carom-hairline";
/// On a launcher's aim line, and on the stroke that shows a piece's material, where it is that piece's number.
inline constexpr const char* decoration = "data-carom-decoration";
/// On those, the id of their launcher or wall, since a group may be undone.
inline constexpr const char* owner = "data-carom-owner";

}  // namespace mark

/// A hairline that has grown by less than this has only been rounded or stretched with its wall.
inline constexpr double hairlineGrowth = 1.25;

/// Mid tones, which show on a white page and on a dark one.
inline constexpr const char* plainWallColor = "#667085";
inline constexpr const char* plainBallColor = "#2f7de1";

/// The `d` of a path along an outline. A circle is one too, since Inkscape drops the marks of a shape that it converts.
std::string pathData(const Outline& shape);
/// Where a launcher's aim line points.
Vec2 middleAimOf(const Launcher& launcher);
/// The `id` of an object's path, or of a group.
std::string elementIdOf(Id id);
/// A name without the characters that XML cannot hold.
std::string labelOf(const std::string& name);
/// A linked copy without a name shows that of its prefab.
const std::string& titleOf(const Group& group);
/// The label in place of the name, if someone changed it.
std::string relabelled(const std::string& name, const Element& element);

struct DrawnObject {
    AnyObject object;
    IdClaim claim{};
    Trace trace{};
};

bool carriesObject(const Element& shape);
/// In the shape's own coordinates. Empty where the marks are gone.
Outline writtenOutline(const Element& shape);
/// The object that a marked shape was written for, without its outline and with the name that it had.
AnyObject carriedObject(const Element& shape, CarriedKeysReader& keys);
/// That object as it is drawn now: one for each subpath.
std::vector<DrawnObject> redrawnObjects(const AnyObject& carried, const Element& shape, const Appearance& appearance);

}  // namespace carom::svg
