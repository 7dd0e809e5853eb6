#include <algorithm>
#include <cstdio>
#include <fstream>

#include "core/scene/recorded_game.h"
#include "tests/core/sim/game_hash.h"
#include "tests/record/players.h"

using namespace carom;

namespace {

using Player = std::optional<record::Take> (*)(const Scene&);

/// An input of a recording comes before all else at its instant, and a player's after.
bool replaysAlike(Scene scene, const record::Take& take) {
    scene.inputs = take.inputs();
    Simulation replay(scene);
    replay.advanceTo(take.time());
    return replay.balls() == take.run().balls() && replay.game() == take.run().game();
}

bool recordGame(const std::string& name, Player play) {
    const Scene example = test::shipped(name);
    const std::optional<record::Take> take = play(example);
    if (!take || !replaysAlike(example, *take)) {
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

/// Records the examples' games again on this engine, or only the levels that are named, and prints their hashes.
int main(int argc, char** argv) {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    const auto isWanted = [&](const std::string& name) {
        return wanted.empty() || std::ranges::count(wanted, name) > 0;
    };
    const auto printRow = [](const std::string& name) {
        std::printf("%s %s\n", test::gameHash(name).c_str(), name.c_str());
    };
    try {
        std::printf("The lines of tests/fixtures/games/hashes.txt, on engine revision %d:\n", engineRevision);
        bool recorded = true;
        for (const auto& [game, player] : {std::pair<const char*, Player>{"pinball", record::playPinball},
                                           {"breakout", record::playBreakout},
                                           {"minigolf", record::playMinigolf},
                                           {"pool", record::playPool},
                                           {"pachinko", record::playPachinko}}) {
            for (const std::string& name : test::levelsOf(game)) {
                if (isWanted(name) && recordGame(name, player)) {
                    printRow(name);
                } else {
                    recorded = recorded && !isWanted(name);
                }
            }
        }
        for (const char* name :
             {"galton", "cradle", "plain breakout", "plain minigolf", "plain pool", "plain pachinko"}) {
            if (isWanted(name)) {
                printRow(name);
            }
        }
        return recorded ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
