#pragma once

#include <cstddef>

namespace carom {

/// Starts fetching the memory of something that will soon be needed.
template <class Thing>
[[gnu::always_inline]] inline void prefetch(const Thing& thing) {
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const char*>(&thing);
    for (std::size_t offset = 0; offset < sizeof(Thing); offset += cacheLine) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + sizeof(Thing) - 1);
}

}  // namespace carom
