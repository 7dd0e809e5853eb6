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

/// Each stops as soon as there are more than `most` bytes. The first reads both zlib and gzip.
Unpacked unpackDeflate(std::string_view packed, std::size_t most);
Unpacked unpackZstd(std::string_view packed, std::size_t most);

}  // namespace carom
