#pragma once

#include "core/scene/objects.h"

/// An object's `properties` as keys and values. Keys keep their order, and numbers their spelling.
namespace carom {

/// Empty text has no members. Gives nothing where the text is not a JSON object.
std::optional<std::vector<JsonMember>> splitProperties(const std::string& text);
/// No members give empty text.
std::string joinProperties(const std::vector<JsonMember>& members);

/// A number, true, false, null, list, object or quoted string is taken as such; anything else is text.
std::string jsonOfTyped(const std::string& typed);
/// What to type to get `json`: text loses its quotes unless it would then read as something else.
std::string typedOfJson(const std::string& json);

}  // namespace carom
