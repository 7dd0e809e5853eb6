#pragma once

#include <span>
#include <string_view>

#include "core/scene/objects.h"
#include "core/text/message.h"

/// The words in which schema.h describes a field.
namespace carom::schema {

enum class Unit { None, Length, Speed, Acceleration, Degrees, DegreesPerSecond, Seconds, PerSecond };

/// What a move, turn, scaling or mirroring does to a value.
enum class Follows {
    Nothing,
    Point,
    Offset,
    /// A vector that turns but keeps its strength.
    Direction,
    /// Scales by the mean scale.
    Size,
    /// Clockwise or not, which a mirror swaps.
    Turn,
    /// Degrees from the x axis.
    Heading,
    /// The same for a picture or a text, which a mirror tilts the other way but leaves upright.
    Lettering
};

struct Number {
    double low = 0;
    double high = 0;
    Unit unit = Unit::None;
    Follows follows = Follows::Nothing;
    /// The complaint about a value below `low`, which is its %1, where the range alone would puzzle.
    Message whyNotLower{};

    /// False for NaN too.
    constexpr bool allows(double value) const { return value >= low && value <= high; }
};

/// A Vec2. The number describes each component.
struct Vector : Number {};
/// A Range. The number describes each end.
struct Interval : Number {};

struct Whole {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    constexpr bool allows(std::uint64_t value) const { return value >= low && value <= high; }
};

/// An object's own id. 0 stands for none.
struct OwnId : Whole {};
/// A Ref. 0 stands for none.
struct Reference : OwnId {};

struct Flag {};
struct Text {};
/// "#rrggbb", or empty.
struct Color : Text {};
/// A paint, as in a Look.
struct Paint : Color {};
/// A picture's file, or empty.
struct PictureName : Text {};
/// A sound, as in a Look.
struct SoundName : Text {};
/// One of the scene's materials, or empty.
struct MaterialName : Text {};
/// Any value, held as JSON text.
struct Json {};

/// An enumeration, by the names of its values in their order.
struct Choice {
    std::span<const std::string_view> names;
};

/// Decks: one number, or a list.
struct DeckSet {};
/// A Subject: an id, a word or a point.
struct Naming {
    Vector point;
};
/// A Delay: seconds, or the name of an event.
struct Waiting {
    Number seconds;
    /// Without the first value of the enumeration.
    Choice events;
};
/// A list of Conditions, each as [counter, comparison, number or counter].
struct Comparisons {
    Choice names;
    Number number;
};
/// Counters, as numbers that go by their names.
struct NamedNumbers {
    Number number;
};

/// An outline's nodes.
struct Points {
    Vector point;
    Number bulge;
};

/// A struct whose fields are given by describe(Record<Tag>). The tag is the struct itself, unless that has two uses.
template <class Tag>
struct Record {};
template <class Type>
inline constexpr bool isRecord = false;
template <class Tag>
inline constexpr bool isRecord<Record<Tag>> = true;
/// Records in a row.
struct List {
    bool isOnOneLine = false;
};
/// Records that go by their `name`.
struct Dictionary {};
/// Records that go by the index of a piece.
struct PerPiece {};

/// When a field is in the file.
enum class Written { IfSet, IfSetOrApplies, IfApplies };

template <class V>
inline constexpr bool isOptional = false;
template <class V>
inline constexpr bool isOptional<std::optional<V>> = true;
template <class V>
inline constexpr bool isOptional<Sparse<V>> = true;

/// The value, which is made if it is an unset optional.
template <class V>
auto& madeOf(V& value) {
    if constexpr (isOptional<V>) {
        return value ? *value : value.emplace();
    } else {
        return value;
    }
}

/// A chain of member pointers, which may pass through optionals. A std::tuple is far slower to compile.
template <class... Members>
struct Path {
    static Path of() { return {}; }
    static auto* follow(auto* at) { return at; }
    static auto& reach(auto& at) { return at; }
};

template <class First, class... Rest>
struct Path<First, Rest...> {
    First first;
    Path<Rest...> rest;

    static Path of(First head, Rest... tail) { return {head, Path<Rest...>::of(tail...)}; }
    auto* follow(auto* at) const {
        auto* next = at ? &(at->*first) : nullptr;
        if constexpr (isOptional<std::remove_cvref_t<decltype(*next)>>) {
            return rest.follow(next && *next ? &**next : nullptr);
        } else {
            return rest.follow(next);
        }
    }
    auto& reach(auto& at) const { return rest.reach(madeOf(at).*first); }
};

/// One field of a T. Its default is the value that it has in a new T.
template <class T, class Type, class... Members>
struct Field {
    std::string_view key;
    Type type;
    Path<Members...> path;
    /// Tells fields of one key apart.
    std::string_view name = key;
    bool (*condition)(const T&) = nullptr;
    Written written = Written::IfSet;
    bool isRequired = false;
    bool isAlternative = false;
    bool isShape = false;
    int firstVersion = 1;

    /// Elsewhere it is not shown or transformed, but a value that it has is kept.
    Field when(bool (*holds)(const T&)) const { return with(&Field::condition, holds); }
    /// One of several fields in a row that share a key and a member. Just one of them applies to any T.
    Field alternative(std::string_view ownName, bool (*holds)(const T&)) const {
        return when(holds).with(&Field::name, ownName).with(&Field::isAlternative, true);
    }
    /// Written where it applies, even with its default.
    Field always() const { return with(&Field::written, Written::IfSetOrApplies); }
    /// Written where it applies, and nowhere else.
    Field derived() const { return with(&Field::written, Written::IfApplies); }
    /// A file must have it where it applies.
    Field required() const { return always().with(&Field::isRequired, true); }
    /// A part of what a drawing or a map shows as the object's own figure.
    Field shape() const { return with(&Field::isShape, true); }
    /// In a file of an earlier version the key is the user's own.
    Field since(int version) const { return with(&Field::firstVersion, version); }

    bool applies(const T& record) const { return !condition || condition(record); }
    bool exists(const T& record) const { return !isAlternative || applies(record); }

    /// The value in a T, const or not. Null where an optional is not set.
    auto* find(auto& record) const { return path.follow(&record); }
    /// The member itself, which may be an optional. Those on the way to it are made.
    auto& member(T& record) const { return path.reach(record); }

private:
    template <class V>
    Field with(V Field::*part, V value) const {
        Field changed = *this;
        changed.*part = value;
        return changed;
    }
};

template <class T, class Type, class... Members>
Field<T, Type, Members...> field(std::string_view key, const Type& type, Members... members) {
    // Word by word: g++ would store the key and load it back whole, which stalls for each field of each object.
    return {{key.data(), key.size()}, type, Path<Members...>::of(members...), {key.data(), key.size()}};
}

/// Which of an object's fields to take.
enum class Fields { All, BesideShape };

}  // namespace carom::schema
