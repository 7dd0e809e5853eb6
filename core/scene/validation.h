#pragma once

#include "core/scene/field.h"
#include "core/scene/scene.h"

/// What makes a scene valid: the schema's ranges, and the few rules that span fields.
namespace carom {

struct Fault {
    /// One step towards the value: a key, a place in a list, or both.
    struct Step {
        std::string key{};
        std::optional<std::size_t> index{};
    };

    std::vector<Step> path{};
    /// As JSON. Empty for a fault of a whole record.
    std::string value{};
    /// With a value, it reads like "is not a number".
    std::string complaint{};

    /// As in "walls[3].friction: 1.5 is outside 0 to 1".
    std::string text() const;
};

std::optional<Fault> findFault(const Scene& scene);
/// The fault's text; nothing for a valid scene.
std::optional<std::string> findSceneFault(const Scene& scene);
/// For an object that is yet to get its shape and join `scene`.
std::optional<Fault> findFaultBesideShape(const AnyObject& object, const Scene& scene);
/// For a rule that is yet to join a scene, so not for what it names.
std::optional<Fault> findFaultOfValues(Rule rule);

/// Whether the places, sizes and directions of an object are allowed. Quick enough for each step of a drag.
template <class T>
bool isWithinLimits(const T& object);

/// Empty for a name that a counter may have beside `others`.
std::string complaintOfCounterName(const std::string& name, std::span<const Counter> others);
/// The complaint about a number that is not such a one.
std::string complaintOf(const schema::Whole& whole);

}  // namespace carom
