#pragma once

#include <string>
#include <vector>

#include "core/analysis/shot_runner.h"
#include "core/io/number_text.h"

namespace carom::cli {

/// A JSON object of a report, with its members in the order in which they are added.
class JsonObject {
public:
    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& flag(std::string_view key, bool value) { return add(key, value ? "true" : "false"); }
    JsonObject& number(std::string_view key, double value) { return add(key, numberText(value)); }
    JsonObject& number(std::string_view key, std::integral auto value) { return add(key, std::to_string(value)); }
    JsonObject& pair(std::string_view key, double first, double second);
    JsonObject& object(std::string_view key, const JsonObject& value) {
        return add(key, '{' + value.joined(", ") + '}');
    }
    JsonObject& ids(std::string_view key, const std::vector<Id>& values);

    /// Each item gets a line of its own, with the object that `describe` makes of it.
    template <class Items, class Describe>
    JsonObject& list(std::string_view key, const Items& items, Describe describe) {
        std::string lines;
        for (const auto& item : items) {
            lines += (lines.empty() ? "[\n    {" : ",\n    {") + describe(item).joined(", ") + "}";
        }
        return add(key, lines.empty() ? "[]" : lines + "\n  ]");
    }

    /// With a line for each member.
    std::string document() const { return "{\n  " + joined(",\n  ") + "\n}\n"; }

private:
    JsonObject& add(std::string_view key, const std::string& json);
    std::string joined(std::string_view separator) const;

    std::vector<std::string> members_;
};

const char* outcomeKey(ShotEnd::Kind kind);

}  // namespace carom::cli
