#pragma once

#include <cstddef>

/// What an import may read, on top of core/scene/limits.h. More is refused by name.
namespace carom::import_limits {

/// Of one file, and of all the files that it refers to together.
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
/// Of elements, and of `use` within `use`.
inline constexpr std::size_t nesting = 128;
inline constexpr std::size_t elements = 1'000'000;
/// Of one element, with all the defaults that a DTD gives.
inline constexpr std::size_t attributes = 256;
/// What all references to XML entities stand for together.
inline constexpr std::size_t entityBytes = std::size_t{16} << 20U;
/// How many elements all `use` elements of a drawing may copy together.
inline constexpr std::size_t usedElements = 500'000;
/// Of a compressed drawing, or of all tile layers of a map together.
inline constexpr std::size_t unpackedBytes = std::size_t{64} << 20U;
inline constexpr std::size_t listedReasons = 200;

}  // namespace carom::import_limits
