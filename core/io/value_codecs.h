#pragma once

#include "core/io/reading.h"
#include "core/scene/objects.h"

/// A codec reads one kind of value, refusing what is not allowed, and writes it.
namespace carom::io {

struct NumberCodec {
    double low = 0;
    double high = 0;

    double parse(JsonValue json) const;
    void read(JsonValue json, double& value, Reading& /*reading*/) const { value = parse(json); }
    static void write(double value, std::string& out);
};

struct WholeCodec {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    std::uint64_t parse(JsonValue json) const;
    template <class Integer>
    void read(JsonValue json, Integer& value, Reading& /*reading*/) const {
        value = static_cast<Integer>(parse(json));
    }
    static void write(auto value, std::string& out) { out += std::to_string(value); }
};

struct FlagCodec {
    static void read(JsonValue json, bool& value, Reading& reading);
    static void write(bool value, std::string& out) { out += value ? "true" : "false"; }
};

struct TextCodec {
    static void read(JsonValue json, std::string& value, Reading& reading);
    static void write(const std::string& value, std::string& out) { appendJsonString(out, value); }
};

struct ColorCodec : TextCodec {
    static void read(JsonValue json, std::string& value, Reading& reading);
};

struct MaterialNameCodec : TextCodec {
    static void read(JsonValue json, std::string& value, Reading& reading);
};

/// Any value, held as JSON text.
struct RawCodec {
    static void read(JsonValue json, std::string& value, Reading& /*reading*/) { value = json.json(); }
    /// Text that is not JSON is written as a string, so that neither it nor the file is lost.
    static void write(const std::string& value, std::string& out);
};

struct VectorCodec {
    double limit = 0;

    void read(JsonValue json, Vec2& value, Reading& reading) const;
    static void write(Vec2 value, std::string& out);
};

struct RangeCodec {
    NumberCodec ends;

    void read(JsonValue json, Range& value, Reading& reading) const;
    static void write(Range value, std::string& out);
};

struct PointsCodec {
    static void read(JsonValue json, std::vector<Node>& nodes, Reading& reading);
    static void write(const std::vector<Node>& nodes, std::string& out);
};

/// An enumeration, by the names of its values in their order.
struct ChoiceCodec {
    std::vector<std::string_view> names;

    std::size_t parse(JsonValue json) const;
    template <class Enum>
    void read(JsonValue json, Enum& value, Reading& /*reading*/) const {
        value = static_cast<Enum>(parse(json));
    }
    void write(auto value, std::string& out) const { appendJsonString(out, names.at(static_cast<std::size_t>(value))); }
};

void requireList(JsonValue json);
void requireObject(JsonValue json);

}  // namespace carom::io
