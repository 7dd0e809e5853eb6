#include <QCoreApplication>

#include "app/base/typed_decks.h"
#include "app/widgets/property.h"
#include "core/scene/schema.h"

namespace carom {
namespace {

QString unitText(schema::Unit unit) {
    constexpr std::array words{
        "",  QT_TRANSLATE_NOOP("Units", "px"),  QT_TRANSLATE_NOOP("Units", "px/s"), QT_TRANSLATE_NOOP("Units", "px/s²"),
        "°", QT_TRANSLATE_NOOP("Units", "°/s"), QT_TRANSLATE_NOOP("Units", "s"),    QT_TRANSLATE_NOOP("Units", "1/s")};
    return QCoreApplication::translate("Units", words.at(static_cast<std::size_t>(unit)));
}

/// Nothing for a type that has no editor.
template <class Type>
constexpr std::optional<Property::Kind> editorKindOf() {
    using enum Property::Kind;
    if constexpr (std::is_same_v<Type, schema::Number> || std::is_same_v<Type, schema::Whole>) {
        return Number;
    } else if constexpr (std::is_same_v<Type, schema::Vector>) {
        return Vector;
    } else if constexpr (std::is_same_v<Type, schema::Interval>) {
        return Range;
    } else if constexpr (std::is_same_v<Type, schema::Flag>) {
        return Flag;
    } else if constexpr (std::is_same_v<Type, schema::Text>) {
        return Text;
    } else if constexpr (std::is_same_v<Type, schema::MaterialName>) {
        return Material;
    } else if constexpr (std::is_same_v<Type, schema::Choice>) {
        return Choice;
    } else if constexpr (std::is_same_v<Type, schema::DeckSet>) {
        return Property::Kind::Decks;
    } else if constexpr (std::is_same_v<Type, schema::Paint>) {
        return Paint;
    } else if constexpr (std::is_same_v<Type, schema::PictureName>) {
        return Picture;
    } else if constexpr (std::is_same_v<Type, schema::SoundName>) {
        return Sound;
    } else if constexpr (std::is_same_v<Type, schema::Naming>) {
        return Object;
    }
    return std::nullopt;
}

template <class V>
PropertyValue shownOf(const V& value) {
    if constexpr (std::is_same_v<V, Range>) {
        return Vec2{value.low, value.high};
    } else if constexpr (std::is_same_v<V, Decks>) {
        return shownDecks(value).toStdString();
    } else if constexpr (std::is_same_v<V, Subject>) {
        return static_cast<double>(value.id);
    } else if constexpr (std::is_scalar_v<V> && !std::is_same_v<V, bool>) {
        return static_cast<double>(value);
    } else {
        return value;
    }
}

template <class V>
void store(const PropertyValue& shown, V& value) {
    if constexpr (schema::isOptional<V>) {
        std::holds_alternative<Unset>(shown) ? value.reset() : store(shown, schema::madeOf(value));
    } else if constexpr (std::is_same_v<V, Range>) {
        // An end that is typed past the other takes that along.
        const auto [low, high] = std::get<Vec2>(shown);
        value = low != value.low ? Range{low, std::max(low, high)} : Range{std::min(low, high), high};
    } else if constexpr (std::is_same_v<V, Decks>) {
        value = readDecks(QString::fromStdString(std::get<std::string>(shown))).value_or(value);
    } else if constexpr (std::is_same_v<V, Subject>) {
        value = {static_cast<Id>(std::get<double>(shown))};
    } else if constexpr (std::is_scalar_v<V> && !std::is_same_v<V, bool>) {
        value = static_cast<V>(std::get<double>(shown));
    } else {
        value = std::get<V>(shown);
    }
}

/// The way to a record of a scene. `edit` is only asked for one that `find` has found.
template <class T>
struct Locator {
    std::function<const T*(const Scene&, Id)> find;
    std::function<T&(Scene&, Id)> edit;
};

template <class Field, class T>
Property propertyOf(const Field& part, const Locator<T>& locator) {
    using Type = decltype(part.type);
    Property row;
    row.kind = editorKindOf<Type>().value_or(Property::Kind::Number);
    row.isOptional = schema::isOptional<std::remove_cvref_t<decltype(part.member(std::declval<T&>()))>>;
    if constexpr (std::is_base_of_v<schema::Number, Type>) {
        row.unit = unitText(part.type.unit);
        row.range = {part.type.low, part.type.high};
    } else if constexpr (std::is_same_v<Type, schema::Whole>) {
        // Above this a typed number would lose its last digits.
        constexpr double largestExact = 0x1p53 - 1;
        row.range = {.low = static_cast<double>(part.type.low),
                     .high = std::min(static_cast<double>(part.type.high), largestExact),
                     .whole = true};
    }
    row.get = [part, find = locator.find](const Scene& scene, Id id) -> std::optional<PropertyValue> {
        const T* record = find(scene, id);
        if (!record || !part.applies(*record)) {
            return std::nullopt;
        }
        const auto* value = part.find(*record);
        return value ? shownOf(*value) : Unset{};
    };
    row.set = [part, edit = locator.edit](Scene& scene, Id id, const PropertyValue& value) {
        store(value, part.member(edit(scene, id)));
    };
    return row;
}

template <class Tag, class T>
void addFields(std::vector<Property>& rows, const QString& prefix, schema::Record<Tag> tag, const Locator<T>& locator) {
    describe(tag, [&](const auto& part) {
        const QString key = prefix + '.' + QString::fromUtf8(part.name);
        if constexpr (editorKindOf<decltype(part.type)>().has_value()) {
            rows.emplace_back(propertyOf(part, locator)).key = key;
        } else if constexpr (schema::isRecord<decltype(part.type)>) {
            using Inner = std::remove_pointer_t<decltype(part.find(std::declval<T&>()))>;
            const auto find = [part, locator](const Scene& scene, Id id) -> const Inner* {
                const T* outer = locator.find(scene, id);
                const Inner* inner = outer ? part.find(*outer) : nullptr;
                if constexpr (std::is_same_v<Inner, Look>) {
                    // Unlike a motion, a look that is not set has its rows.
                    inner = outer && !inner ? &Sparse<Look>::blank() : inner;
                }
                return inner;
            };
            const auto edit = [part, locator](Scene& scene, Id id) -> Inner& {
                return schema::madeOf(part.member(locator.edit(scene, id)));
            };
            addFields(rows, key, part.type, Locator<Inner>{find, edit});
        }
    });
}

/// Whether no row could tell the two apart.
template <class Tag, class T>
bool readAlike(schema::Record<Tag> tag, const T& one, const T& other) {
    bool alike = true;
    describe(tag, [&](const auto& part) {
        const auto* a = part.find(one);
        const auto* b = part.find(other);
        if constexpr (editorKindOf<decltype(part.type)>().has_value()) {
            alike = alike && (a && b ? *a == *b : a == b);
        } else if constexpr (schema::isRecord<decltype(part.type)>) {
            alike = alike && (a && b ? readAlike(part.type, *a, *b) : a == b);
        }
    });
    return alike;
}

std::vector<Id> withoutRepeats(const Scene& scene, const std::vector<Id>& ids, auto areAlike) {
    std::vector<Id> kept;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        if (ids.empty() || !(scene.*list).find(ids.front())) {
            return;
        }
        const T* last = nullptr;
        for (const Id id : ids) {
            if (const T* object = (scene.*list).find(id); !last || !areAlike(*last, *object)) {
                kept.push_back(id);
                last = object;
            }
        }
    });
    return kept.empty() ? ids : kept;
}

}  // namespace

std::vector<Id> withoutLookalikes(const Scene& scene, const std::vector<Id>& ids) {
    return withoutRepeats(
        scene, ids, []<class T>(const T& one, const T& other) { return readAlike(schema::Record<T>{}, one, other); });
}

std::vector<Id> withoutSameLooks(const Scene& scene, const std::vector<Id>& ids) {
    return withoutRepeats(scene, ids, [](const auto& one, const auto& other) {
        if constexpr (requires { one.look; }) {
            return one.look == other.look;
        } else {
            return true;
        }
    });
}

std::vector<Property> schemaProperties() {
    std::vector<Property> rows;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        addFields(rows, kindName<T>(), schema::Record<T>{},
                  Locator<T>{[list](const Scene& scene, Id id) { return (scene.*list).find(id); },
                             [list](Scene& scene, Id id) -> T& { return (scene.*list).edit(id); }});
    });
    addFields(rows, "world", schema::Record<World>{},
              Locator<World>{[](const Scene& scene, Id) { return &scene.world; },
                             [](Scene& scene, Id) -> World& { return scene.world; }});
    addFields(rows, "world.game", schema::Record<GameInfo>{},
              Locator<GameInfo>{[](const Scene& scene, Id) { return &scene.game; },
                                [](Scene& scene, Id) -> GameInfo& { return scene.game; }});
    addFields(rows, "world.stage", schema::Record<Staging>{},
              Locator<Staging>{[](const Scene& scene, Id) { return &scene.stage; },
                               [](Scene& scene, Id) -> Staging& { return scene.stage; }});
    addFields(
        rows, "material", schema::Record<Material>{},
        Locator<Material>{
            [](const Scene& scene, Id place) { return &scene.materials.at(static_cast<std::size_t>(place)); },
            [](Scene& scene, Id place) -> Material& { return scene.materials.at(static_cast<std::size_t>(place)); }});
    return rows;
}

}  // namespace carom
