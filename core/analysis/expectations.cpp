#include "core/analysis/expectations.h"

namespace carom {
namespace {

constexpr std::uint64_t mostEventsOfPinnedShot = 20'000'000;
constexpr double overtimeSeconds = 10;

Verdict::Kind judged(const Scene& scene, const Expectation& entry, const ShotEnd& end) {
    if (std::ranges::count(shotZones(scene), entry.zone.id, &Zone::id) == 0) {
        return Verdict::Kind::NoZone;
    }
    if (!isWithinRanges(scene, entry)) {
        return Verdict::Kind::OutOfRange;
    }
    if (end.zone != entry.zone) {
        return Verdict::Kind::Missed;
    }
    return end.time <= entry.within ? Verdict::Kind::Met : Verdict::Kind::Late;
}

}  // namespace

std::vector<Verdict> runExpectations(const Scene& scene, const std::vector<Expectation>& entries,
                                     const std::stop_token& stop) {
    std::vector<Verdict> verdicts;
    // Building one is dear in a large level, and most entries share their source.
    std::optional<ShotRunner> runner;
    for (const Expectation& entry : entries) {
        if (!hasSource(scene, entry)) {
            verdicts.push_back({Verdict::Kind::NoSource});
            continue;
        }
        if (const Id source = shotOf(entry).source; !runner || runner->source() != source) {
            runner.emplace(scene, source);
        }
        const auto end = runner->follow(entry, entry.within + overtimeSeconds, mostEventsOfPinnedShot, stop);
        if (!end) {
            break;
        }
        verdicts.push_back({judged(scene, entry, *end), *end});
    }
    return verdicts;
}

double allowanceFor(double time) {
    constexpr double spareShare = 0.25;
    return std::floor(time * (1 + spareShare)) + 1;
}

}  // namespace carom
