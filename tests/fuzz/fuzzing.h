#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "core/io/scene_file.h"
#include "core/scene/validation.h"

namespace carom::test {

/// Each fuzzer defines it. Throwing FileError is the one way in which it may refuse the bytes.
void readFuzzed(const std::string& bytes);

inline void require(bool holds, const std::string& complaint) {
    if (!holds) {
        std::cerr << complaint << '\n';
        std::abort();
    }
}

inline void requireSavable(const Scene& scene) {
    const std::optional<std::string> fault = findSceneFault(scene);
    require(!fault, "what was read cannot be saved: " + fault.value_or(""));
}

}  // namespace carom::test

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry, once in each program.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        carom::test::readFuzzed(std::string(data, data + size));
    } catch (const carom::FileError& error) {
        carom::test::require(*error.what() != '\0', "a refusal has no message");
    }
    return 0;
}
