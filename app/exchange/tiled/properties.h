#pragma once

#include "app/exchange/tiled/element.h"
#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// The key that holds Tiled's class among a wall's properties.
inline constexpr const char* classKey = "class";

/// None for no class.
Properties classProperty(const std::string& className);
/// The custom properties of an element, as JSON values of their types. Paths start from `mapFile`'s folder.
Properties readProperties(const Element& owner, const std::filesystem::path& mapFile);
/// An object of names and values, as JSON maps had before Tiled 1.2.
Properties readPlainProperties(JsonValue object);

/// The later of two values for one key wins.
Properties merged(std::initializer_list<const Properties*> lists);
std::size_t bytesOf(const Properties& properties);
/// Null where there is none.
const std::string* findProperty(const Properties& properties, std::string_view key);

/// What a flag such as `collides` or `solid` says, if there is one.
std::optional<bool> saysItCollides(const Properties& properties);

/// A whole number with the point that makes it a float, which Tiled leaves out.
std::string withPoint(const std::string& json);
std::string jsonOfText(std::string_view text);
/// A string's content, or any other value as it is spelt.
std::string textOfJson(const std::string& json);

}  // namespace carom::tiled
