#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

#include <carom/game.h>

#include "core/io/file_error.h"

/// The values of a saved game as bytes, the same on every platform: a number is little-endian, a text or a list starts
/// with its length, and a struct is its members.
namespace carom::play {

template <class T>
auto membersOf(T& value) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, Vector>) {
        return std::tie(value.x, value.y);
    } else if constexpr (std::is_same_v<Plain, NewBall>) {
        return std::tie(value.position, value.velocity, value.radius, value.mass, value.bounce, value.friction);
    } else {
        return std::tie(value.points, value.bulges, value.closed, value.thickness, value.bounce, value.friction,
                        value.kick, value.score, value.hits, value.oneWay, value.decks);
    }
}

template <class T, class... More>
void pack(std::string& bytes, const T& value, const More&... more) {
    if constexpr (std::is_same_v<T, double>) {
        pack(bytes, std::bit_cast<std::uint64_t>(value));
    } else if constexpr (std::is_scalar_v<T>) {
        for (std::size_t i = 0; i < sizeof(T); ++i) {
            bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i));
        }
    } else if constexpr (std::is_same_v<T, std::string_view>) {
        pack(bytes, std::uint64_t{value.size()});
        bytes += value;
    } else if constexpr (requires { value.size(); }) {
        pack(bytes, std::uint64_t{value.size()});
        for (const auto& each : value) {
            pack(bytes, each);
        }
    } else {
        std::apply([&](const auto&... members) { pack(bytes, members...); }, membersOf(value));
    }
    (pack(bytes, more), ...);
}

[[noreturn]] inline void refuseDamagedSave() {
    throw FileError("the saved game is damaged or cut short");
}

/// Takes this many from the front. Throws FileError where there are fewer.
inline std::string_view takeBytes(std::string_view& bytes, std::uint64_t count) {
    if (count > bytes.size()) {
        refuseDamagedSave();
    }
    const std::string_view taken = bytes.substr(0, static_cast<std::size_t>(count));
    bytes.remove_prefix(taken.size());
    return taken;
}

template <class T>
T unpack(std::string_view& bytes) {
    T value{};
    if constexpr (std::is_same_v<T, double>) {
        value = std::bit_cast<double>(unpack<std::uint64_t>(bytes));
    } else if constexpr (std::is_scalar_v<T>) {
        const std::string_view taken = takeBytes(bytes, sizeof(T));
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < taken.size(); ++i) {
            bits |= std::uint64_t{static_cast<unsigned char>(taken[i])} << (8 * i);
        }
        value = static_cast<T>(bits);
    } else if constexpr (std::is_same_v<T, std::string_view>) {
        value = takeBytes(bytes, unpack<std::uint64_t>(bytes));
    } else if constexpr (requires { value.size(); }) {
        for (auto left = unpack<std::uint64_t>(bytes); left > 0; --left) {
            value.push_back(unpack<typename T::value_type>(bytes));
        }
    } else {
        std::apply([&]<class... Member>(Member&... members) { ((members = unpack<Member>(bytes)), ...); },
                   membersOf(value));
    }
    return value;
}

}  // namespace carom::play
