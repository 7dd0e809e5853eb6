#pragma once

#include "core/io/json_tree.h"
#include "core/scene/field.h"
#include "core/scene/rules.h"

/// Reads each plain type of the schema as people type it. Each throws JsonError for another type of value; whether a
/// value is in its range is for validation to say.
namespace carom::io {

/// Gives a word the spelling of the known one that it is, but for its case and the space around it.
void respell(std::string& word, std::span<const std::string_view> known);
void requireList(JsonValue json);
void requireObject(JsonValue json);

double parse(const schema::Number& number, JsonValue json);
Vec2 parse(const schema::Vector& each, JsonValue json);
Range parse(const schema::Interval& each, JsonValue json);
/// This one refuses what is out of range, which might not fit its member.
std::uint64_t parse(const schema::Whole& whole, JsonValue json);
bool parse(schema::Flag flag, JsonValue json);
std::string parse(schema::Text text, JsonValue json);
std::string parse(schema::Color color, JsonValue json);
std::string parse(schema::Paint paint, JsonValue json);
std::string parse(schema::SoundName sound, JsonValue json);
std::string parse(schema::Json any, JsonValue json);
std::size_t parse(const schema::Choice& choice, JsonValue json);
std::vector<Node> parse(const schema::Points& points, JsonValue json);
Decks parse(schema::DeckSet decks, JsonValue json);
Subject parse(const schema::Naming& naming, JsonValue json);
Delay parse(const schema::Waiting& waiting, JsonValue json);
std::vector<Condition> parse(const schema::Comparisons& comparisons, JsonValue json);
std::vector<Counter> parse(const schema::NamedNumbers& numbers, JsonValue json);

}  // namespace carom::io
