#include <iostream>

#include "tests/core/sim/game_hash.h"

/// The test pinned_bits, for a build without Qt.
int main() {
    try {
        int differences = 0;
        for (const auto& [name, pinned] : carom::test::pinnedHashes()) {
            for (const int threads : {1, 2}) {
                if (const std::string hash = carom::test::gameHash(name, threads); hash != pinned) {
                    std::cerr << name << " on " << threads << " threads: " << hash << ", and not " << pinned << '\n';
                    ++differences;
                }
            }
        }
        return differences == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
