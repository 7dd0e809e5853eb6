#include <cstdio>
#include <regex>

#include "tests/race/heats.h"
#include "tests/race/measurement.h"
#include "tests/race/scaling.h"

namespace carom::race {
namespace {

constexpr double mostLost = 0.001;

std::string nameOf(const Setting& setting) {
    if (setting.engine == Setting::Engine::Carom) {
        return "Carom";
    }
    std::string name = setting.engine == Setting::Engine::Chipmunk ? "Chipmunk" : "Box2D";
    name += setting.substeps > 1 ? ", " + std::to_string(setting.substeps) + " substeps" : "";
    name += setting.batch > 0 ? ", " + std::to_string(setting.batch) + " at a time" : "";
    return name + (setting.hashed ? ", hashed" : "");
}

void print(const Heat& heat, const Setting& setting, const Measurement& result) {
    std::printf("%-12s %-36s %10.3f %8zu %13.1e %9.1f%% %7.1f%%\n", heat.name.c_str(), nameOf(setting).c_str(),
                result.milliseconds, result.escaped, result.energyDrift, 100 * result.worstOverlap,
                100 * result.finalOverlap);
}

void runHeat(const Heat& heat) {
    const Scene scene = heat.scene();
    std::vector<Setting> settings = heat.peers;
    settings.insert(settings.begin(), Setting{});
    const std::vector<Measurement> results = measure(scene, heat.frames, settings);
    double best = infinity;
    for (std::size_t i = 0; i < results.size(); ++i) {
        print(heat, settings[i], results[i]);
        if (i > 0 && static_cast<double>(results[i].escaped) <= mostLost * static_cast<double>(scene.balls.size())) {
            best = std::min(best, results[i].milliseconds);
        }
    }
    if (best < infinity) {
        std::printf("%-12s %.1f times as fast as the best peer that keeps its balls\n\n", heat.name.c_str(),
                    best / results[0].milliseconds);
    } else {
        std::printf("%-12s no peer keeps its balls\n\n", heat.name.c_str());
    }
    std::fflush(stdout);
}

void runAll(const std::regex& wanted) {
    bool hasHeader = false;
    for (const Heat& heat : heats()) {
        if (!std::regex_search("race/" + heat.name, wanted)) {
            continue;
        }
        if (!hasHeader) {
            std::printf("%-12s %-36s %10s %8s %13s %10s %8s\n", "scene", "engine", "ms", "escaped", "energy drift",
                        "overlap", "at end");
            hasHeader = true;
        }
        runHeat(heat);
    }
    if (std::regex_search("race/scaling", wanted)) {
        printScaling();
    }
}

}  // namespace
}  // namespace carom::race

/// Races Carom against Box2D and Chipmunk, on the scenes whose name matches the one argument.
int main(int argc, char** argv) {
    try {
        carom::race::runAll(std::regex(argc > 1 ? argv[1] : "."));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "carom-race: %s\n", error.what());
        return 2;
    }
}
