#pragma once

#include <bit>
#include <fstream>
#include <map>
#include <sstream>

#include "core/sim/executor.h"
#include "core/sim/simulation.h"
#include "tests/core/sim/example_games.h"

namespace carom::test {

/// FNV-1a over the score and every ball of an example's game, four times a second. A name that starts with "plain " is
/// that of a plainLevel.
inline std::string gameHash(const std::string& name, int threads = 1, void (*change)(Scene&) = nullptr) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto add = [&](double value) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            hash = (hash ^ ((std::bit_cast<std::uint64_t>(value) >> shift) & 0xffU)) * 0x100000001b3U;
        }
    };
    Scene scene = name.starts_with("plain ") ? plainLevel(name.substr(name.find(' ') + 1)) : recorded(name);
    if (change) {
        change(scene);
    }
    Simulation simulation(scene);
    simulation.setExecutor(std::make_shared<ThreadPool>(threads));
    const int seconds = name == "galton" ? 10 : longestGameOf(scene);
    for (int quarter = 0; quarter <= 4 * seconds && simulation.outcome() == Outcome::Playing; ++quarter) {
        simulation.advanceTo(quarter / 4.0);
        add(simulation.game().score);
        for (const BallSample& each : simulation.balls()) {
            for (const double value : {each.position.x, each.position.y, each.velocity.x, each.velocity.y}) {
                add(value);
            }
        }
    }
    std::ostringstream text;
    text << std::hex << hash;
    return text.str();
}

/// By name. They say nothing of whether the physics is right, only that every build computes the same bits. A change to
/// the engine that alters them must also raise `engineRevision`. `./run record` prints them.
inline std::map<std::string, std::string> pinnedHashes() {
    std::ifstream file(CAROM_SOURCE_DIR "/tests/fixtures/games/hashes.txt");
    std::map<std::string, std::string> hashes;
    for (std::string hash, name; std::getline(file >> hash >> std::ws, name);) {
        hashes[name] = hash;
    }
    if (hashes.empty()) {
        throw std::runtime_error("no hash is pinned");
    }
    return hashes;
}

}  // namespace carom::test
