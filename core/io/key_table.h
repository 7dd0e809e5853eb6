#pragma once

#include <array>
#include <functional>

#include "core/io/value_codecs.h"

namespace carom::io {

/// One key of a JSON object that stands for a T.
template <class T>
struct Key {
    std::string_view name;
    std::function<void(JsonValue, T&, Reading&)> read;
    std::function<void(const T&, std::string&)> write;
    std::function<bool(const T&)> isWritten;
    bool isRequired = false;

    /// Written even with its default value, where `applies` says so.
    Key alsoWhen(bool (*applies)(const T&)) && {
        isWritten = [applies, differs = isWritten](const T& object) { return applies(object) || differs(object); };
        return std::move(*this);
    }
    Key onlyWhen(bool (*applies)(const T&)) && {
        isWritten = applies;
        return std::move(*this);
    }
    Key always() && {
        return std::move(*this).onlyWhen([](const T&) { return true; });
    }
    Key required() && {
        isRequired = true;
        return std::move(*this).always();
    }
};

/// An optional member is set by reading it, and written only when set.
template <class V>
V& settable(V& value) {
    return value;
}
template <class V>
V& settable(std::optional<V>& value) {
    return value ? *value : value.emplace();
}
template <class V>
const V& held(const V& value) {
    return value;
}
template <class V>
const V& held(const std::optional<V>& value) {
    return value.value();
}

/// The key for the member that `path`, a chain of member pointers, leads to. It is written unless it has its default.
template <class T, class Codec, class... Path>
Key<T> key(std::string_view name, const Codec& codec, Path... path) {
    static const T defaults{};
    return {
        name,
        [=](JsonValue json, T& object, Reading& reading) { codec.read(json, settable((object.*....*path)), reading); },
        [=](const T& object, std::string& out) { codec.write(held((object.*....*path)), out); },
        [=](const T& object) { return (object.*....*path) != (defaults.*....*path); }};
}

/// What stands before the first item of a list or an object, between two, and after the last.
struct Spacing {
    std::string_view first;
    std::string_view between;
    std::string_view last;
};
inline constexpr Spacing oneLine{"", ", ", ""};

/// Writes the brackets and commas of one list or object.
class ItemWriter {
public:
    ItemWriter(std::string& out, std::string_view brackets, const Spacing& spacing);
    void startItem();
    void startMember(std::string_view name);
    void finish();

private:
    std::string& out_;
    char closing_;
    Spacing spacing_;
    bool isEmpty_ = true;
};

inline constexpr std::size_t mostKeys = 24;
using FoundMembers = std::array<std::optional<JsonValue>, mostKeys>;

/// The member for each of `names`, unless it is absent or null. Other members go to `unknown`.
FoundMembers matchMembers(JsonValue json, std::span<const std::string_view> names, UnknownKeys& unknown,
                          Reading& reading);

/// The codec of a T, from the one list of its keys. Keys are read and written in the list's order.
template <class T>
class KeyTable {
public:
    /// Checks or completes an object whose keys have been read.
    using Finish = void (*)(JsonValue, T&);

    explicit KeyTable(std::vector<Key<T>> keys, Finish finish = nullptr) : keys_(std::move(keys)), finish_(finish) {
        for (const Key<T>& entry : keys_) {
            names_.push_back(entry.name);
        }
    }

    void read(JsonValue json, T& object, Reading& reading) const {
        const FoundMembers members = matchMembers(json, names_, object.unknown, reading);
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (members.at(i)) {
                keys_[i].read(*members[i], object, reading);
            } else if (keys_[i].isRequired) {
                json.refuse("the key \"" + std::string(names_[i]) + "\" is missing");
            }
        }
        if (finish_) {
            finish_(json, object);
        }
    }

    void write(const T& object, std::string& out, const Spacing& spacing = oneLine) const {
        ItemWriter members(out, "{}", spacing);
        for (const Key<T>& entry : keys_) {
            if (entry.isWritten(object)) {
                members.startMember(entry.name);
                entry.write(object, out);
            }
        }
        for (const JsonMember& member : object.unknown) {
            members.startMember(member.key);
            RawCodec::write(member.json, out);
        }
        members.finish();
    }

private:
    std::vector<Key<T>> keys_;
    std::vector<std::string_view> names_;
    Finish finish_;
};

}  // namespace carom::io
