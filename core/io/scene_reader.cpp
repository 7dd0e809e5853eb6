#include <charconv>

#include "core/io/json_values.h"
#include "core/io/scene_json.h"
#include "core/scene/recorded_game.h"
#include "core/scene/schema.h"
#include "core/scene/validation.h"
#include "core/text/message.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::io {
namespace {

using KeyNames = std::vector<std::string_view>;

/// Many objects often share one unknown key, so it gets one warning and a count.
class UnknownKeyNotes {
public:
    void note(JsonValue member, const KeyNames& known) {
        constexpr std::size_t mostNotes = 20;
        if (const auto found = std::ranges::find(notes_, member.key(), &Note::key); found != notes_.end()) {
            ++found->repeats;
        } else if (notes_.size() >= mostNotes) {
            ++unlisted_;
        } else {
            notes_.push_back({member.key(),
                              translate("Files", R"(%1: unknown key, kept but not used; the nearest known key is "%2")")
                                  .arg(member.place(), nearestWord(member.key(), known))});
        }
    }

    void addTo(std::vector<std::string>& warnings) const {
        for (const auto& [key, text, repeats] : notes_) {
            warnings.push_back(repeats == 0 ? text : translate("Files", "%1 (and %2 more like it)").arg(text, repeats));
        }
        if (unlisted_ > 0) {
            warnings.push_back(translate("Files", "%1 more unknown keys, kept but not used").arg(unlisted_));
        }
    }

private:
    struct Note {
        std::string_view key;
        std::string text;
        std::size_t repeats = 0;
    };

    std::vector<Note> notes_;
    std::size_t unlisted_ = 0;
};

/// Completes a record whose keys have been read, where it matters which of them the file has.
template <class T>
void finish(JsonValue json, T& record) {
    if constexpr (hasOutline<T>) {
        if (record.outline.nodes.empty() && !(json.find("center") && json.find("radius"))) {
            record.outline.circle.reset();
        }
    }
    if constexpr (std::is_same_v<T, Zone>) {
        record.outline.closed = !record.outline.circle;
    } else if constexpr (std::is_same_v<T, Input>) {
        if (record.isKey() && !json.find("control")) {
            json.refuse(translate("Files", R"(give "control" for a key, or "ball" or "launcher" for a putt)"));
        }
    } else if constexpr (std::is_same_v<T, Rule>) {
        forEachSubject(record, [&](Subject& subject) {
            if (&subject != &record.of || record.when != Rule::When::Change) {
                respell(subject.word, controlNames);
                respell(subject.word, std::array{Subject::allBalls, Subject::lastPutt});
            }
        });
    }
}

/// Runs `work`, and adds the rule's name to a refusal, since a designer does not know a rule by its place.
void namingRule(JsonValue rule, const auto& work) {
    try {
        work();
    } catch (const JsonError& error) {
        const std::optional<JsonValue> name = rule.type() == JsonType::Object ? rule.find("name") : std::nullopt;
        if (!name || name->text().empty()) {
            throw;
        }
        throw JsonError(
            translate("Files", "%1 (in the rule \"%2\")").arg(std::string(error.what()), excerpt(name->text())));
    }
}

class Reader {
public:
    UnknownKeyNotes unknownKeys;
    /// The largest id so far, in the file or assigned.
    Id lastId = 0;
    int version = formatVersion;
    std::vector<std::string> warnings;

    template <class Tag, class T>
    void read(schema::Record<Tag> tag, JsonValue json, T& record, schema::Fields fields = schema::Fields::All) {
        static const KeyNames names = [&] {
            KeyNames all;
            describe(tag, [&](const auto& part) { all.push_back(part.key); });
            if constexpr (std::is_same_v<T, Scene>) {
                all.insert(all.end(), {"format", "version", "nextId", engineKey});
            }
            return all;
        }();
        const Members members = match(json, names, record.unknown);
        std::size_t index = 0;
        describe(tag, [&](const auto& part) {
            const std::optional<JsonValue>& member = members.at(index++);
            if (!part.exists(record) || (fields == schema::Fields::BesideShape && part.isShape)) {
                return;
            }
            if (member && version < part.firstVersion) {
                keepAside(*member, record.unknown);
            } else if (member) {
                this->read(part.type, *member, schema::madeOf(part.member(record)));
            } else if (part.isRequired && part.applies(record)) {
                json.refuse(translate("Files", R"(the key "%1" is missing)").arg(part.key));
            }
        });
        if (fields == schema::Fields::All) {
            finish(json, record);
        }
    }

private:
    static constexpr std::size_t mostKeys = 32;
    using Members = std::array<std::optional<JsonValue>, mostKeys>;

    /// A user's own key that a later version has given a meaning gets another name.
    void keepAside(JsonValue member, UnknownKeys& unknown) {
        unknown.push_back({std::string(member.key()) + "InVersion" + std::to_string(version), member.json()});
        if (warnings.empty()) {
            warnings.push_back(
                translate("Files", R"(%1: version %2 has no such key, so it is kept as "%3" and not used)")
                    .arg(member.place(), version, unknown.back().key));
        }
    }

    /// The member for each of `names`, unless it is absent or null. Other members go to `unknown`.
    Members match(JsonValue json, const KeyNames& names, UnknownKeys& unknown) {
        requireObject(json);
        Members found;
        for (const JsonValue member : json) {
            const std::string_view typed = trimmed(member.key());
            const auto first = std::ranges::find_if(names, [&](auto known) { return equalIgnoringCase(typed, known); });
            if (first == names.end()) {
                unknownKeys.note(member, names);
                unknown.push_back({std::string(member.key()), member.json()});
            }
            for (auto name = first; name != names.end() && *name == *first && member.type() != JsonType::Null; ++name) {
                auto& slot = found.at(static_cast<std::size_t>(name - names.begin()));
                if (slot && slot->json() != member.json()) {
                    member.refuse(translate("Files", "the key is given twice, with different values"));
                }
                slot = member;
            }
        }
        return found;
    }

    template <class Type, class Value>
    requires requires(Type type, JsonValue json) { parse(type, json); }
    static void read(const Type& type, JsonValue json, Value& value) { value = static_cast<Value>(parse(type, json)); }

    template <class T>
    void read(schema::List, JsonValue json, std::vector<T>& list) {
        requireList(json);
        for (const JsonValue item : json) {
            read(schema::Record<T>{}, item, list.emplace_back());
        }
    }

    template <class T>
    void read(schema::List, JsonValue json, ObjectList<T>& list) {
        requireList(json);
        std::vector<std::shared_ptr<const T>> objects;
        for (const JsonValue item : json) {
            auto object = std::make_shared<T>();
            if constexpr (std::is_same_v<T, Rule>) {
                namingRule(item, [&] { this->read(schema::Record<T>{}, item, *object); });
            } else {
                read(schema::Record<T>{}, item, *object);
            }
            if (object->id == 0 && lastId == limits::id) {
                item.refuse(translate("Files", "no id is left to assign below the limit of %1").arg(limits::id));
            }
            object->id = object->id == 0 ? ++lastId : object->id;
            objects.push_back(std::move(object));
        }
        list = ObjectList<T>(std::move(objects));
    }

    template <class T>
    void read(schema::Dictionary, JsonValue json, std::vector<T>& list) {
        requireObject(json);
        for (const JsonValue member : json) {
            read(schema::Record<T>{}, member, list.emplace_back(T{.name = std::string(member.key())}));
        }
    }

    template <class T>
    void read(schema::PerPiece, JsonValue json, std::map<std::size_t, T>& pieces) {
        requireObject(json);
        for (const JsonValue member : json) {
            const std::string_view digits = trimmed(member.key());
            std::size_t index = 0;
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
            if (error != std::errc() || end != digits.data() + digits.size()) {
                member.refuse(translate("Files", "the key is not a piece's index, counted from 0"));
            }
            if (pieces.contains(index)) {
                member.refuse(translate("Files", "the piece is given twice"));
            }
            read(schema::Record<T>{}, member, pieces[index]);
        }
    }
};

/// Returns the version.
int checkHeader(JsonValue root) {
    const auto format = root.find("format");
    if (!format) {
        root.refuse(translate("Files", R"(this is not a Carom scene: it has no "format": "carom")"));
    }
    if (!equalIgnoringCase(trimmed(format->text()), "carom")) {
        format->refuseValue(translate("Files", R"(is not "carom", so this is not a Carom scene)"));
    }
    const auto version = root.find("version");
    if (!version) {
        root.refuse(translate("Files", R"(the key "%1" is missing)").arg("version"));
    }
    if (parseNumber(version->text()).value_or(0) > formatVersion) {
        version->refuseValue(
            translate("Files",
                      "is newer than version %1, the latest that this Carom reads; update Carom to open the file")
                .arg(formatVersion));
    }
    return static_cast<int>(parse(schema::Whole{1, formatVersion}, *version));
}

Id largestIdIn(JsonValue root, int version) {
    Id largest = 0;
    describe(schema::Record<Scene>{}, [&](const auto& part) {
        if constexpr (requires(Scene scene) { part.find(scene)->largestId(); }) {
            if (const auto list = root.find(part.key); list && version >= part.firstVersion) {
                for (const JsonValue object : *list) {
                    const auto id = object.find("id");
                    largest = std::max(largest, id ? static_cast<Id>(parse(schema::anId, *id)) : 0);
                }
            }
        }
    });
    return largest;
}

void readEngineRevision(JsonValue json, Scene& scene, std::vector<std::string>& warnings) {
    const auto revision = parse(schema::anId, json);
    if (revision != engineRevision && !scene.inputs.empty()) {
        scene.unknown.insert(scene.unknown.begin(), {std::string(engineKey), std::to_string(revision)});
        warnings.push_back(translate("Files",
                                     "%1: the game was recorded on revision %2 of the engine and this is revision "
                                     "%3, so it may replay differently")
                               .arg(json.place(), revision, engineRevision));
    }
}

std::optional<JsonValue> stepInto(JsonValue json, const Fault::Step& step) {
    if (!step.index) {
        return json.find(step.key);
    }
    std::size_t index = 0;
    for (const JsonValue child : json) {
        if (index++ == *step.index) {
            return child;
        }
    }
    return std::nullopt;
}

/// Names the place and the value as the file spells them.
void refuseAny(const std::optional<Fault>& fault, JsonValue root) {
    if (!fault) {
        return;
    }
    std::optional<JsonValue> json = root;
    for (const Fault::Step& step : fault->path) {
        json = json ? stepInto(*json, step) : std::nullopt;
    }
    if (!json) {
        throw JsonError(fault->text());
    }
    fault->value.empty() ? json->refuse(fault->complaint) : json->refuseValue(fault->complaint);
}

void refuseAnyOfScene(const std::optional<Fault>& fault, JsonValue root) {
    const bool isOfRule = fault && fault->path.size() > 1 && fault->path[0].key == "rules";
    const std::optional<JsonValue> rules = isOfRule ? root.find("rules") : std::nullopt;
    if (const std::optional<JsonValue> rule = rules ? stepInto(*rules, fault->path[1]) : std::nullopt) {
        namingRule(*rule, [&] { refuseAny(fault, root); });
    }
    refuseAny(fault, root);
}

}  // namespace

Scene readScene(JsonValue root, std::vector<std::string>& warnings) {
    Reader reader;
    reader.version = checkHeader(root);
    Scene scene;
    if (const auto nextId = root.find("nextId")) {
        scene.idsGivenBelow = static_cast<Id>(parse(schema::Whole{1, limits::id + 1}, *nextId));
    }
    reader.lastId = std::max(largestIdIn(root, reader.version), scene.idsGivenBelow - 1);
    reader.read(schema::Record<Scene>{}, root, scene);
    refuseAnyOfScene(findFault(scene), root);
    warnings = std::move(reader.warnings);
    reader.unknownKeys.addTo(warnings);
    if (const auto revision = root.find(engineKey)) {
        readEngineRevision(*revision, scene, warnings);
    }
    return scene;
}

AnyObject readBesideShape(JsonValue json, AnyObject object, const Scene& scene, int version) {
    Reader reader;
    reader.version = version;
    std::visit([&]<class T>(T& kind) { reader.read(schema::Record<T>{}, json, kind, schema::Fields::BesideShape); },
               object);
    refuseAny(findFaultBesideShape(object, scene), json);
    return object;
}

Rule readRule(JsonValue json) {
    Rule rule;
    namingRule(json, [&] {
        Reader().read(schema::Record<Rule>{}, json, rule);
        refuseAny(findFaultOfValues(rule), json);
    });
    return rule;
}

}  // namespace carom::io
