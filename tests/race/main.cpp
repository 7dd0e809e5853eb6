#include <cstdio>
#include <regex>

#include "tests/race/heats.h"
#include "tests/race/measurement.h"
#include "tests/race/scaling.h"

namespace carom::race {
namespace {

/// A peer's time counts only within these.
constexpr double mostLost = 0.001;
constexpr double mostDrift = 0.01;
constexpr double mostPileOverlap = 0.02;

std::string nameOf(const Setting& setting) {
    if (setting.engine == Setting::Engine::Carom) {
        return "Carom";
    }
    const bool isBox2d = setting.engine == Setting::Engine::Box2d;
    std::string name =
        (isBox2d ? "Box2D " : "Chipmunk ") + std::to_string(setting.steps) + "x" + std::to_string(setting.iterations);
    name += isBox2d ? ", " + std::to_string(static_cast<int>(setting.hertz)) + " Hz" : "";
    name += setting.batch > 0 ? ", " + std::to_string(setting.batch) + " at a time" : "";
    return name + (setting.hashed ? ", hashed" : "");
}

bool isFit(const Scene& scene, const Measurement& result) {
    return static_cast<double>(result.escaped) <= mostLost * static_cast<double>(scene.balls.size()) &&
           (isPile(scene) ? result.medianOverlap <= mostPileOverlap : std::abs(result.energyDrift) <= mostDrift);
}

void runHeat(const Heat& heat) {
    const Scene scene = heat.scene();
    std::vector<Setting> settings = heat.peers;
    settings.insert(settings.begin(), Setting{});
    const std::vector<Measurement> results = measure(scene, heat.frames, settings);
    double best = infinity;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Measurement& result = results[i];
        std::printf("%-12s %-32s %10.3f %8zu %13.1e %9.1f%% %7.1f%% %9.1f%s\n", heat.name.c_str(),
                    nameOf(settings[i]).c_str(), result.milliseconds, result.escaped, result.energyDrift,
                    100 * result.medianOverlap, 100 * result.worstOverlap, result.slowestFrame,
                    isFit(scene, result) ? "" : "  unfit");
        best = i > 0 && isFit(scene, result) ? std::min(best, result.milliseconds) : best;
    }
    if (best < infinity) {
        std::printf("%-12s %.2f times as fast as the best fit peer\n\n", heat.name.c_str(),
                    best / results[0].milliseconds);
    } else {
        std::printf("%-12s no peer is fit\n\n", heat.name.c_str());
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
            std::printf("%-12s %-32s %10s %8s %13s %10s %8s %9s\n", "scene", "engine", "ms", "escaped", "energy drift",
                        "overlap", "worst", "frame ms");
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
