#pragma once

#include <string>
#include <string_view>

namespace carom {

/// What came out of compressed data.
struct Unpacked {
    enum class Outcome { Whole, Damaged, TooLarge };

    Outcome outcome = Outcome::Whole;
    std::string bytes{};
};

/// Reads both zlib and gzip, and stops as soon as there are more than `most` bytes.
Unpacked unpackDeflate(std::string_view packed, std::size_t most);
/// For data of a known size, since it makes room for `most` bytes at once.
Unpacked unpackZstd(std::string_view packed, std::size_t most);

}  // namespace carom
