#include <bit>
#include <utility>

#include "core/io/scene_json.h"
#include "core/scene/recorded_game.h"
#include "core/scene/schema.h"
#include "core/text/number_text.h"

namespace carom::io {
namespace {

/// What stands before the first item of a list or an object, between two, and after the last.
struct Spacing {
    std::string_view first;
    std::string_view between;
    std::string_view last;
};
constexpr Spacing oneLine{"", ", ", ""};
constexpr Spacing topLevelLines{"\n  ", ",\n  ", "\n"};
constexpr Spacing itemLines{"\n    ", ",\n    ", "\n  "};

/// Writes the brackets and commas of one list or object.
class Brackets {
public:
    Brackets(std::string& out, std::string_view pair, const Spacing& spacing = oneLine)
        : out_(out += pair.substr(0, pair.size() / 2)),
          closing_(pair.substr(pair.size() / 2)),
          spacing_(spacing),
          before_(spacing.first) {}

    std::string& item() { return out_ += std::exchange(before_, spacing_.between); }
    std::string& member(std::string_view key) {
        appendJsonString(item(), key);
        return out_ += ": ";
    }
    void close() { (out_ += spacing_.last) += closing_; }

private:
    std::string& out_;
    std::string_view closing_;
    Spacing spacing_;
    std::string_view before_;
};

template <class Field, class T>
bool isWritten(const Field& part, const T& record) {
    static const T defaults{};
    const auto* value = part.find(record);
    if (!value || !part.exists(record)) {
        return false;
    }
    if (part.written != schema::Written::IfSet && part.applies(record)) {
        return true;
    }
    const auto* usual = part.find(defaults);
    return part.written != schema::Written::IfApplies && (!usual || *value != *usual);
}

struct Writer {
    std::string out;

    template <class Tag, class T>
    void writeFields(schema::Record<Tag> tag, const T& record, Brackets& members, schema::Fields fields) {
        describe(tag, [&](const auto& part) {
            if (isWritten(part, record) && (fields == schema::Fields::All || !part.isShape)) {
                members.member(part.key);
                this->write(part.type, *part.find(record));
            }
        });
    }

    void writeUnknown(const UnknownKeys& unknown, Brackets& members) {
        for (const JsonMember& member : unknown) {
            members.member(member.key);
            write(schema::Json{}, member.json);
        }
    }

    template <class Tag, class T>
    void write(schema::Record<Tag> tag, const T& record, schema::Fields fields = schema::Fields::All) {
        Brackets members(out, "{}");
        writeFields(tag, record, members, fields);
        writeUnknown(record.unknown, members);
        members.close();
    }

    void write(const schema::Number&, double value) {
        if (std::isfinite(value)) {
            appendNumber(out, value);
        } else {
            // In quotes it is still JSON, so the reader can name its place.
            appendJsonString(out, numberText(value));
        }
    }

    void writeNumbers(std::initializer_list<double> numbers) {
        Brackets items(out, "[]");
        for (const double number : numbers) {
            items.item();
            write(schema::Number{}, number);
        }
        items.close();
    }

    void write(const schema::Vector&, Vec2 value) { writeNumbers({value.x, value.y}); }
    void write(const schema::Interval& each, Range range) {
        range.low == range.high ? write(each, range.low) : writeNumbers({range.low, range.high});
    }
    void write(const schema::Whole&, auto value) { out += std::to_string(value); }
    void write(schema::Flag, bool value) { out += value ? "true" : "false"; }
    void write(schema::Text, const std::string& text) { appendJsonString(out, text); }
    void write(const schema::Choice& choice, auto value) {
        appendJsonString(out, choice.names[static_cast<std::size_t>(value)]);
    }

    /// Text that is not JSON is written as a string, so that neither it nor the file is lost.
    void write(schema::Json, const std::string& json) {
        try {
            const JsonTree tree = parseJson(json);
            out += JsonValue(tree).json();
        } catch (const JsonError&) {
            appendJsonString(out, json);
        }
    }

    void write(const schema::Points&, const std::vector<Node>& nodes) {
        Brackets items(out, "[]");
        for (const auto& [point, bulge] : nodes) {
            items.item();
            bulge == 0 ? writeNumbers({point.x, point.y}) : writeNumbers({point.x, point.y, bulge});
        }
        items.close();
    }

    template <class T>
    void writeItem(const T& item) {
        write(schema::Record<T>{}, item);
    }

    void write(schema::DeckSet, Decks decks) {
        Brackets items(out, std::has_single_bit(decks.bits) ? "" : "[]");
        for (int deck = 0; deck < Decks::count; ++deck) {
            if (decks.meets(Decks::only(deck))) {
                items.item() += std::to_string(deck);
            }
        }
        items.close();
    }

    void write(const schema::Naming& naming, const Subject& subject) {
        if (subject.point) {
            write(naming.point, *subject.point);
        } else if (subject.id != 0) {
            write(schema::anId, subject.id);
        } else {
            write(schema::Text{}, subject.word);
        }
    }

    void write(const schema::Waiting& waiting, const Delay& delay) {
        delay.until == Delay::Until::Time ? write(waiting.seconds, delay.seconds)
                                          : write(waiting.events, static_cast<int>(delay.until) - 1);
    }

    void write(const schema::Comparisons& comparisons, const std::vector<Condition>& conditions) {
        Brackets items(out, "[]");
        for (const Condition& condition : conditions) {
            Brackets parts(items.item(), "[]");
            appendJsonString(parts.item(), condition.counter);
            parts.item();
            write(comparisons.names, condition.comparison);
            parts.item();
            condition.other.empty() ? write(comparisons.number, condition.number)
                                    : write(schema::Text{}, condition.other);
            parts.close();
        }
        items.close();
    }

    void write(const schema::NamedNumbers& numbers, const std::vector<Counter>& counters) {
        Brackets members(out, "{}");
        for (const Counter& counter : counters) {
            members.member(counter.name);
            write(numbers.number, counter.value);
        }
        members.close();
    }

    void write(schema::List type, const auto& list) {
        Brackets items(out, "[]", type.isOnOneLine ? oneLine : itemLines);
        for (const auto& item : list) {
            items.item();
            writeItem(item);
        }
        items.close();
    }

    void write(schema::Dictionary, const auto& list) {
        Brackets members(out, "{}", itemLines);
        for (const auto& item : list) {
            members.member(item.name);
            writeItem(item);
        }
        members.close();
    }

    void write(schema::PerPiece, const auto& pieces) {
        Brackets members(out, "{}");
        for (const auto& [index, piece] : pieces) {
            members.member(std::to_string(index));
            writeItem(piece);
        }
        members.close();
    }
};

}  // namespace

std::string writeScene(const Scene& scene) {
    Writer writer;
    Brackets members(writer.out, "{}", topLevelLines);
    members.member("format") += "\"carom\"";
    members.member("version") += std::to_string(formatVersion);
    // Even where the ids imply it, so that it outlasts the deletion of the newest object by hand.
    if (scene.nextId() > 1) {
        members.member("nextId") += std::to_string(scene.nextId());
    }
    writer.writeFields(schema::Record<Scene>{}, scene, members, schema::Fields::All);
    if (!scene.inputs.empty() && !isRecordedOnOtherEngine(scene)) {
        members.member(engineKey) += std::to_string(engineRevision);
    }
    writer.writeUnknown(scene.unknown, members);
    members.close();
    return std::move(writer.out += '\n');
}

std::string writeBesideShape(const AnyObject& object) {
    Writer writer;
    std::visit([&]<class T>(const T& kind) { writer.write(schema::Record<T>{}, kind, schema::Fields::BesideShape); },
               object);
    return std::move(writer.out);
}

std::string writeRule(const Rule& rule) {
    Writer writer;
    writer.write(schema::Record<Rule>{}, rule);
    return std::move(writer.out);
}

}  // namespace carom::io
