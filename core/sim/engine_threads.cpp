#include <thread>
#include <utility>

#include "core/sim/engine.h"
#include "core/sim/wall_event.h"

namespace carom {
namespace {

/// Enough work to outweigh starting the threads, and few enough impacts to hold in memory.
constexpr std::uint64_t eventsInAWindow = 50'000;

}  // namespace

bool Engine::ballsAreIndependent() const {
    const auto breaks = [](const Wall& wall) { return wall.hits.has_value(); };
    const ObjectList<Wall>& walls = table_.scene->walls;
    return !pairs_.isActive() && table_.movers.empty() && table_.nextTick == infinity &&
           !(table_.countsImpacts && std::any_of(walls.begin(), walls.end(), breaks));
}

/// In each window the threads take every ball from wall to wall. What is left, such as zones and launches, follows in
/// order, and the impacts of both are merged.
bool Engine::advanceOnThreads(double time, const ImpactObserver& observer, std::uint64_t lastEvent) {
    do {
        const std::uint64_t before = eventCount_;
        const double end = std::min({time, table_.time + threadWindow_, std::max(recording_.nextTime(), table_.time)});
        const bool wasWhole = end == table_.time + threadWindow_;
        const bool keepImpacts = observer || table_.countsImpacts;
        std::vector<Impact> impacts = flyAhead(end, keepImpacts);
        const bool counts = std::exchange(table_.countsImpacts, false);
        const ImpactObserver keep = [&](const Impact& impact) { impacts.push_back(impact); };
        advanceInOrder(end, keepImpacts ? keep : ImpactObserver(), Simulation::unlimited);
        table_.countsImpacts = counts;

        std::ranges::stable_sort(impacts, {}, [](const Impact& impact) { return std::pair(impact.time, impact.ball); });
        for (const Impact& impact : impacts) {
            table_.report(impact);
            table_.impacts.clear();
            if (observer) {
                observer(impact);
            }
        }
        if (eventCount_ - before > 2 * eventsInAWindow) {
            threadWindow_ /= 2;
        } else if (wasWhole && eventCount_ - before < eventsInAWindow) {
            threadWindow_ *= 2;
        }
    } while (table_.time < time && eventCount_ < lastEvent);
    return table_.time >= time;
}

std::vector<Impact> Engine::flyAhead(double time, bool keepImpacts) {
    struct alignas(64) Share {
        std::vector<Impact> impacts;
        std::vector<BallIndex> moved;
        std::uint64_t events = 0;
    };
    const std::size_t count = std::clamp<std::size_t>(table_.bodies.size(), 1, threads_);
    std::vector<Share> shares(count);
    const auto work = [&](std::size_t part) {
        Share& share = shares[part];
        const std::size_t last = table_.bodies.size() * (part + 1) / count;
        for (auto ball = static_cast<BallIndex>(table_.bodies.size() * part / count); ball < last; ++ball) {
            Body& body = table_.bodies[ball];
            const std::uint64_t before = share.events;
            for (; body.flight.endTime() <= time && body.flight.endTime() < zones_.timeOf(ball); ++share.events) {
                if (const std::optional<Impact> impact = finishFlight(table_.around(body), body);
                    impact && keepImpacts) {
                    share.impacts.push_back(*impact);
                }
                zones_.predict(body, ball, body.flight.startTime);
            }
            if (share.events > before) {
                share.moved.push_back(ball);
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t part = 1; part < count; ++part) {
            helpers.emplace_back(work, part);
        }
        work(0);
    }
    std::vector<Impact> impacts;
    for (const Share& share : shares) {
        impacts.insert(impacts.end(), share.impacts.begin(), share.impacts.end());
        std::ranges::for_each(share.moved, [&](BallIndex ball) { schedule(ball); });
        eventCount_ += share.events;
    }
    return impacts;
}

}  // namespace carom
