#include "core/scene/validation.h"

#include <set>
#include <utf8.h>

#include "core/scene/capacity.h"
#include "core/scene/groups.h"
#include "core/scene/look_words.h"
#include "core/scene/rule_references.h"
#include "core/scene/schema.h"
#include "core/text/message.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom {
namespace schema {
namespace {

using Verdict = std::optional<Fault>;

Verdict faultOf(std::string value, std::string complaint) {
    return Fault{{}, std::move(value), std::move(complaint)};
}

Verdict within(Fault::Step step, Verdict fault) {
    if (fault) {
        fault->path.insert(fault->path.begin(), std::move(step));
    }
    return fault;
}

std::string inQuotes(std::string_view text) {
    return std::string(1, '"').append(excerpt(text)) + '"';
}

std::string placeOf(const std::vector<Fault::Step>& path) {
    std::string place;
    for (const auto& [key, index] : path) {
        if (key.empty() && index) {
            place.append("[").append(std::to_string(*index)).append("]");
        } else {
            place.append(place.empty() ? "" : ".").append(excerpt(key));
        }
    }
    return place;
}

/// How many lists and objects lie within each other in a JSON text.
std::size_t nestingOf(std::string_view json) {
    std::size_t open = 0;
    std::size_t most = 0;
    bool isQuoted = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (json[i] == '"' || isQuoted) {
            isQuoted = isQuoted != (json[i] == '"');
            i += json[i] == '\\' ? 1 : 0;
        } else if (json[i] == '[' || json[i] == '{') {
            most = std::max(most, ++open);
        } else if ((json[i] == ']' || json[i] == '}') && open > 0) {
            --open;
        }
    }
    return most;
}

/// Null where the record keeps the rules that span its fields.
template <class T>
Message brokenRuleOf(const T& record) {
    if constexpr (hasOutline<T>) {
        if (record.outline.circle.has_value() != record.outline.nodes.empty()) {
            return record.outline.circle
                       ? translate("Files", R"(give either "points", or "center" and "radius", but not both)")
                       : translate("Files", R"(the shape is missing; give "points", or both "center" and "radius")");
        }
    } else if constexpr (std::is_same_v<T, Group>) {
        if (!std::isnormal(record.placement.determinant())) {
            return translate("Files", R"("xAxis" and "yAxis" lie on one line, which would squash the copy flat)");
        }
    } else if constexpr (std::is_same_v<T, Input>) {
        if (record.ball != 0 && record.launcher != 0) {
            return translate("Files", R"(a putt names either "ball" or "launcher", not both)");
        }
        if (record.angle && record.launcher == 0) {
            return translate("Files", R"("angle" aims a launcher, so give its "launcher")");
        }
    } else if constexpr (std::is_same_v<T, Expectation>) {
        if (record.wins ? record.ball != 0 || record.launcher != 0 || record.zone != 0 : !record.inputs.empty()) {
            return translate("Files", R"(a pin is a game with "wins" and "inputs", or a shot with a "zone", not both)");
        }
    } else if constexpr (std::is_same_v<T, Ball>) {
        if (record.minSpeed.value_or(0) > record.maxSpeed.value_or(infinity)) {
            return translate("Files", R"("minSpeed" is above "maxSpeed")");
        }
    }
    return nullptr;
}

class Validator {
public:
    /// `depth` lists and objects enclose the first record in a file.
    Validator(const Scene& scene, std::size_t depth) : scene_(scene), depth_(depth) {}

    template <class Tag, class T>
    Verdict check(Record<Tag> tag, const T& record, Fields fields = Fields::All) {
        Verdict fault;
        ++depth_;
        describe(tag, [&](const auto& part) {
            const auto* value = part.find(record);
            if (!fault && value && part.exists(record) && (fields == Fields::All || !part.isShape)) {
                if (Verdict found = this->check(part.type, *value)) {
                    fault = within({std::string(part.key)}, std::move(found));
                }
            }
        });
        for (auto member = record.unknown.begin(); !fault && member != record.unknown.end(); ++member) {
            fault = check(Text{}, member->key);
            fault = fault ? fault : within({member->key}, check(Json{}, member->json));
        }
        --depth_;
        const Message rule = !fault && fields == Fields::All ? brokenRuleOf(record) : nullptr;
        return rule ? faultOf({}, rule) : fault;
    }

private:
    static Verdict check(const Number& number, double value) {
        if (number.allows(value)) {
            return {};
        }
        if (!std::isfinite(value)) {
            return faultOf(inQuotes(numberText(value)), translate("Files", "is not a finite number"));
        }
        return faultOf(
            numberText(value),
            value < number.low && number.whyNotLower
                ? number.whyNotLower.arg(numberText(number.low))
                : translate("Files", "is outside %1 to %2").arg(numberText(number.low), numberText(number.high)));
    }

    static Verdict check(const Number& each, Vec2 pair) {
        if (each.allows(pair.x) && each.allows(pair.y)) {
            return {};
        }
        const bool isFirst = !each.allows(pair.x);
        return within({{}, isFirst ? 0 : 1}, check(each, isFirst ? pair.x : pair.y));
    }

    static Verdict check(const Interval& each, Range range) {
        if (range.low > range.high) {
            return faultOf('[' + numberText(range.low) + ", " + numberText(range.high) + ']',
                           translate("Files", "is not [low, high]: the lower number comes first"));
        }
        return range.low == range.high ? check(each, range.low) : check(each, Vec2{range.low, range.high});
    }

    static Verdict check(const Whole& whole, std::integral auto value) {
        return whole.allows(static_cast<std::uint64_t>(value)) ? Verdict()
                                                               : faultOf(std::to_string(value), complaintOf(whole));
    }

    static Verdict check(const OwnId& whole, Id id) { return id == 0 ? Verdict() : check(Whole(whole), id); }
    /// A game, a pin or a meant fault may outlast what it names.
    template <class T>
    Verdict check(const Reference& whole, Ref<T> named) const {
        const bool isLost = std::is_same_v<T, Group> && named != 0 && !scene_.groups.find(named.id);
        return isLost ? faultOf(std::to_string(named), translate("Files", R"(is not an id in "groups")"))
                      : check(OwnId(whole), named.id);
    }
    static Verdict check(Flag, bool) { return {}; }

    static Verdict check(const Choice& choice, auto value) {
        return check(Whole{0, choice.names.size() - 1}, static_cast<int>(value));
    }

    static Verdict check(Text, const std::string& text) {
        return utf8::is_valid(text.begin(), text.end()) ? Verdict()
                                                        : faultOf({}, translate("Files", "a text is not UTF-8"));
    }

    static bool isHexColor(const std::string& text, std::size_t digits) {
        return text.size() == digits + 1 && text[0] == '#' &&
               text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    }

    static bool isWordOf(const std::string& text, std::span<const std::string_view> words) {
        return text.empty() || text == noneWord || std::ranges::count(words, text) > 0;
    }

    static Verdict check(Color, const std::string& text) {
        return isHexColor(text, 6) || text.empty()
                   ? Verdict()
                   : faultOf(inQuotes(text), translate("Files", R"(is not a colour such as "#d94f4f")"));
    }

    static Verdict check(Paint, const std::string& text) {
        if (isHexColor(text, 6) || isHexColor(text, 8) || isWordOf(text, paletteWords)) {
            return {};
        }
        return faultOf(
            inQuotes(text),
            translate("Files", R"(is not a colour such as "#d94f4f", "none", or one of the theme's; the nearest is %1)")
                .arg(inQuotes(nearestWord(text, paletteWords))));
    }

    static Verdict check(SoundName, const std::string& text) {
        if (namesSoundFile(text) || isWordOf(text, soundWords)) {
            return check(Text{}, text);
        }
        return faultOf(
            inQuotes(text),
            translate("Files",
                      R"(is not a file such as "hit.wav", "none", or one of Carom's sounds; the nearest is %1)")
                .arg(inQuotes(nearestWord(text, soundWords))));
    }

    Verdict check(MaterialName, const std::string& name) const {
        if (name.empty() || materials_.contains(name) || scene_.findMaterial(name)) {
            return {};
        }
        std::vector<std::string_view> names(scene_.materials.size());
        std::ranges::transform(scene_.materials, names.begin(), &Material::name);
        return faultOf(inQuotes(name),
                       names.empty() ? translate("Files", R"(is not in "materials", where the file defines none)")
                                     : translate("Files", R"(is not in "materials"; the nearest name there is %1)")
                                           .arg(inQuotes(nearestWord(name, names))));
    }

    Verdict check(Json, const std::string& json) const {
        return depth_ + nestingOf(json) <= limits::nesting
                   ? check(Text{}, json)
                   : faultOf({}, translate("Files", "it is nested deeper than the limit of %1").arg(limits::nesting));
    }

    static Verdict check(const Points& points, const std::vector<Node>& nodes) {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (Verdict fault = check(points.point, nodes[i].point)) {
                return within({{}, i}, std::move(fault));
            }
            if (Verdict fault = check(points.bulge, nodes[i].bulge)) {
                return within({{}, i}, within({{}, 2}, std::move(fault)));
            }
        }
        return {};
    }

    static Verdict check(DeckSet, Decks decks) {
        return decks.bits != 0 ? Verdict() : faultOf("[]", translate("Files", "names no deck"));
    }

    static Verdict check(const Naming& naming, const Subject& subject) {
        return subject.point ? check(naming.point, *subject.point) : check(Text{}, subject.word);
    }

    static Verdict check(const Waiting& waiting, const Delay& delay) { return check(waiting.seconds, delay.seconds); }

    static Verdict check(const Comparisons& type, const std::vector<Condition>& conditions) {
        for (std::size_t i = 0; i < conditions.size(); ++i) {
            if (Verdict fault = check(type.number, conditions[i].number)) {
                return within({{}, i}, within({{}, 2}, std::move(fault)));
            }
        }
        return {};
    }

    static Verdict check(const NamedNumbers& type, const std::vector<Counter>& counters) {
        if (counters.size() > limits::counters) {
            return faultOf({}, tooManyText("counters", limits::counters));
        }
        for (std::size_t i = 0; i < counters.size(); ++i) {
            const std::string complaint = complaintOfCounterName(counters[i].name, std::span(counters).first(i));
            Verdict fault = complaint.empty() ? check(Text{}, counters[i].name) : faultOf({}, complaint);
            if (fault = fault ? fault : check(type.number, counters[i].value); fault) {
                return within({counters[i].name, i}, std::move(fault));
            }
        }
        return {};
    }

    template <class T>
    Verdict checkItem(const T& item) {
        ++depth_;
        Verdict fault = check(Record<T>{}, item);
        --depth_;
        return fault;
    }

    Verdict check(List, const auto& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (Verdict fault = checkItem(list[i])) {
                return within({{}, i}, std::move(fault));
            }
        }
        return {};
    }

    Verdict check(Dictionary, const std::vector<Material>& materials) {
        for (std::size_t i = 0; i < materials.size(); ++i) {
            const std::string& name = materials[i].name;
            Verdict fault = materials_.insert(name).second
                                ? check(Text{}, name)
                                : faultOf({}, translate("Files", "two materials have this name"));
            if (fault = fault ? fault : checkItem(materials[i]); fault) {
                return within({name, i}, std::move(fault));
            }
        }
        return {};
    }

    Verdict check(PerPiece, const auto& pieces) {
        for (const auto& [index, piece] : pieces) {
            if (Verdict fault = checkItem(piece)) {
                return within({std::to_string(index)}, std::move(fault));
            }
        }
        return {};
    }

    const Scene& scene_;
    /// Those checked so far, which are quicker to search than the scene's.
    std::set<std::string_view> materials_;
    std::size_t depth_;
};

Verdict findSharedId(const Scene& scene) {
    struct Holder {
        Id id = 0;
        std::string_view list;
        std::size_t index = 0;

        std::vector<Fault::Step> path() const { return {{std::string(list)}, {{}, index}, {"id"}}; }
    };
    std::vector<Holder> holders;
    holders.reserve(scene.walls.size() + scene.balls.size());
    describe(Record<Scene>{}, [&](const auto& part) {
        if constexpr (const auto* list = part.find(scene); requires { list->largestId(); }) {
            for (std::size_t i = 0; i < list->size(); ++i) {
                holders.push_back({(*list)[i].id, part.key, i});
            }
        }
    });
    if (!std::ranges::is_sorted(holders, {}, &Holder::id)) {
        std::ranges::stable_sort(holders, {}, &Holder::id);
    }
    const auto first = std::ranges::adjacent_find(holders, {}, &Holder::id);
    if (first == holders.end()) {
        return {};
    }
    return Fault{
        std::next(first)->path(), std::to_string(first->id),
        translate("Files", "is also %1; ids must be unique, so change it or leave it out").arg(placeOf(first->path()))};
}

Verdict findEndlessGroup(const Scene& scene) {
    for (std::size_t i = 0; i < scene.groups.size(); ++i) {
        if (depthOf(scene, scene.groups[i].id) > limits::groupDepth) {
            return Fault{
                {{"groups"}, {{}, i}},
                {},
                translate("Files", "it lies within itself, or deeper than the limit of %1").arg(limits::groupDepth)};
        }
    }
    return {};
}

Verdict findBadRule(const Scene& scene) {
    for (std::size_t i = 0; i < scene.rules.size(); ++i) {
        if (Verdict fault = findRuleFault(scene, scene.rules[i])) {
            return within({"rules"}, within({{}, i}, std::move(fault)));
        }
    }
    return {};
}

Verdict findBadArt(const Scene& scene) {
    for (std::size_t i = 0; i < scene.art.size(); ++i) {
        const Art& art = scene.art[i];
        for (const auto& [key, subject, kinds] : {std::tuple{"follows", &art.follows, Subjects::ofFollows},
                                                  {"shownWith", &art.shownWith, Subjects::ofShownWith},
                                                  {"hiddenWith", &art.hiddenWith, Subjects::ofShownWith}}) {
            if (Verdict fault = findSubjectFault(scene, *subject, kinds, key)) {
                return within({"art"}, within({{}, i}, std::move(fault)));
            }
        }
    }
    return {};
}

Verdict findExcess(const Scene& scene) {
    const std::optional<Limit> limit = countsOf(scene).excess();
    if (!limit) {
        return within({"nextId"},
                      Whole{1, limits::id + 1}.allows(scene.nextId())
                          ? Verdict()
                          : faultOf({}, translate("Files", "no id is left below the limit of %1").arg(limits::id)));
    }
    const bool isBalls = limit->kind == Limit::Kind::Balls;
    const std::string excess = tooManyText(limit->name, limit->most);
    return faultOf({}, isBalls ? translate("Files", "%1, with those that launchers hold").arg(excess) : excess);
}

/// Each is true for a value that no transform changes.
bool fits(const auto&, const auto&) {
    return true;
}

template <std::derived_from<Number> Type, class Value>
bool fits(const Type& number, const Value& value) {
    if constexpr (std::is_same_v<Value, double>) {
        return number.follows == Follows::Nothing || number.allows(value);
    } else {
        const auto [first, second] = value;
        return fits(number, first) && fits(number, second);
    }
}

bool fits(const Points& points, const std::vector<Node>& nodes) {
    return std::ranges::all_of(
        nodes, [&](const Node& node) { return fits(points.point, node.point) && points.bulge.allows(node.bulge); });
}

bool fits(const List&, const std::vector<Action>& actions) {
    return std::ranges::all_of(actions, [](const Action& action) {
        return fits(aPoint, action.at.point.value_or(Vec2{})) && fits(aVelocity, action.velocity);
    });
}

template <class Tag, class T>
bool fits(const Record<Tag>& tag, const T& record) {
    bool all = true;
    describe(tag, [&](const auto& part) {
        const auto* value = part.find(record);
        all = all && (!value || !part.exists(record) || fits(part.type, *value));
    });
    return all;
}

}  // namespace
}  // namespace schema

std::string Fault::text() const {
    return (path.empty() ? "" : schema::placeOf(path) + ": ") + (value.empty() ? "" : value + ' ') + complaint;
}

std::optional<Fault> findFault(const Scene& scene) {
    std::optional<Fault> fault = schema::Validator(scene, 0).check(schema::Record<Scene>{}, scene);
    fault = fault ? fault : schema::findSharedId(scene);
    fault = fault ? fault : schema::findEndlessGroup(scene);
    fault = fault ? fault : schema::findBadRule(scene);
    fault = fault ? fault : schema::findBadArt(scene);
    return fault ? fault : schema::findExcess(scene);
}

std::optional<std::string> findSceneFault(const Scene& scene) {
    const std::optional<Fault> fault = findFault(scene);
    return fault ? std::optional(fault->text()) : std::nullopt;
}

std::optional<Fault> findFaultBesideShape(const AnyObject& object, const Scene& scene) {
    schema::Validator validator(scene, 2);
    return std::visit(
        [&]<class T>(const T& kind) { return validator.check(schema::Record<T>{}, kind, schema::Fields::BesideShape); },
        object);
}

std::optional<Fault> findFaultOfValues(Rule rule) {
    const Scene none;
    rule.group = 0;
    return schema::Validator(none, 2).check(schema::Record<Rule>{}, rule);
}

template <class T>
bool isWithinLimits(const T& object) {
    return schema::fits(schema::Record<T>{}, object);
}

template bool isWithinLimits(const Wall&);
template bool isWithinLimits(const Ball&);
template bool isWithinLimits(const Zone&);
template bool isWithinLimits(const Launcher&);
template bool isWithinLimits(const Art&);
template bool isWithinLimits(const Group&);
template bool isWithinLimits(const Rule&);

std::string complaintOfCounterName(const std::string& name, std::span<const Counter> others) {
    if (trimmed(name).empty() || parseNumber(name)) {
        return translate("Files", "a counter's name cannot be empty or a number");
    }
    if (Counter::isReadOnly(name)) {
        return translate("Files", "this counter is built in, and can only be read");
    }
    return std::ranges::count(others, name, &Counter::name) > 0 ? translate("Files", "two counters have this name")
                                                                : std::string();
}

std::string complaintOf(const schema::Whole& whole) {
    return translate("Files", "is not a whole number from %1 to %2").arg(whole.low, whole.high);
}

}  // namespace carom
