#include <cstdio>
#include <fstream>

#include "core/scene/recorded_game.h"
#include "tests/core/sim/game_hash.h"
#include "tests/record/players.h"

using namespace carom;

namespace {

using Player = std::optional<record::Take> (*)(const Scene&);

bool recordGame(const std::string& name, Player play) {
    const Scene example = test::shipped(name);
    const std::optional<record::Take> take = play(example);
    if (!take) {
        std::fprintf(stderr, "%s: the player found no game that the tests would accept\n", name.c_str());
        return false;
    }
    Scene game;
    setRecordedGame(game, take->inputs());
    const std::string text = checkedSceneText(game, test::gameFile(name));
    std::ofstream file(test::gameFile(name), std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << text << std::flush;
    return true;
}

}  // namespace

/// Records the examples' games again on this engine, and prints their hashes.
int main() {
    try {
        bool recorded = recordGame("pinball", record::playPinball);
        recorded &= recordGame("breakout", record::playBreakout);
        recorded &= recordGame("minigolf", record::playMinigolf);
        recorded &= recordGame("pool", record::playPool);
        std::printf("The rows of tests/core/sim/pinned_bits_test.cpp, on engine revision %d:\n", engineRevision);
        for (const char* name : {"pinball", "breakout", "minigolf", "pool", "galton", "cradle", "pachinko"}) {
            std::printf("        QTest::newRow(\"%s\") << \"%s\";\n", name, test::gameHash(name).c_str());
        }
        return recorded ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
