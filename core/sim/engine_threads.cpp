#include <utility>

#include "core/sim/crew.h"
#include "core/sim/engine.h"
#include "core/sim/wall_event.h"

namespace carom {
namespace {

/// Enough work to outweigh meeting, and few enough impacts to hold in memory.
constexpr std::uint64_t eventsInAWindow = 50'000;
constexpr std::size_t ballsInABatch = 256;

/// How much of one thread's balls has been handed out. Each has a cache line to itself.
struct alignas(64) Taken {
    std::atomic<std::size_t> batches = 0;
};

}  // namespace

bool Engine::ballsAreIndependent() const {
    const auto breaks = [](const Wall& wall) { return wall.hits.has_value(); };
    const ObjectList<Wall>& walls = table_.scene->walls;
    return !pairs_.isActive() && table_.level.movers().empty() && watchedBall_ == 0 && table_.nextTick == infinity &&
           !(table_.countsImpacts && std::any_of(walls.begin(), walls.end(), breaks));
}

/// In each window the threads take every ball from wall to wall. What is left, such as zones and launches, follows in
/// order, and the impacts of both are merged.
bool Engine::advanceBallByBall(double time, const ImpactObserver& observer, std::uint64_t lastEvent) {
    do {
        const std::uint64_t before = eventCount_;
        const double end = std::min({time, table_.time + threadWindow_, std::max(recording_.nextTime(), table_.time)});
        const bool wasWhole = end == table_.time + threadWindow_;
        const bool keepImpacts = observer || table_.countsImpacts;
        Share flown = flyAhead(end, keepImpacts);
        std::vector<Impact>& impacts = flown.impacts;
        eventCount_ += flown.events;
        if (flown.leavesEvents || nextSharedEvent() <= end) {
            const bool counts = std::exchange(table_.countsImpacts, false);
            const ImpactObserver keep = [&](const Impact& impact) { impacts.push_back(impact); };
            advanceInOrder(end, keepImpacts ? keep : ImpactObserver(), Simulation::unlimited);
            table_.countsImpacts = counts;
        }
        table_.time = std::max(table_.time, end);

        std::ranges::stable_sort(impacts, {}, [](const Impact& impact) { return std::pair(impact.time, impact.ball); });
        for (const Impact& impact : impacts) {
            table_.impacts.push_back(impact);
            table_.countImpacts();
            table_.clearImpacts();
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

std::size_t Engine::partCount() const {
    return std::clamp<std::size_t>(table_.bodies.size(), 1, std::max(threads_, 1));
}

std::size_t Engine::startOfPart(std::size_t part) const {
    return table_.bodies.size() * part / partCount();
}

void Engine::flyBatch(BallIndex first, BallIndex last, double time, bool keepImpacts, Share& share) {
    // Finding the due balls first lets the next ones' memory be fetched while one flies.
    std::array<BallIndex, ballsInABatch> due{};
    std::size_t count = 0;
    for (BallIndex ball = first; ball < last; ++ball) {
        due[count] = ball;
        count += queue_.timeOf(ball) <= time ? 1 : 0;
    }
    for (std::size_t i = 0; i < count; ++i) {
        prefetch(table_.bodies[due[std::min(i + 2, count - 1)]]);
        const BallIndex ball = due[i];
        Body& body = table_.bodies[ball];
        for (; body.flight.endTime() <= time && body.flight.endTime() < zones_.timeOf(ball); ++share.events) {
            finishFlight(table_.around(body), body, share.impacts);
            if (!keepImpacts) {
                share.impacts.clear();
            }
            zones_.predict(body, ball, body.flight.startTime);
        }
        queue_.setUnordered(ball, nextEventOf(ball));
        share.leavesEvents = share.leavesEvents || queue_.timeOf(ball) <= time;
    }
}

Engine::Share Engine::flyAhead(double time, bool keepImpacts) {
    std::vector<Share> shares(partCount());
    std::vector<Taken> taken(shares.size());
    queueIsOrdered_ = false;
    // Each thread begins with its own balls, which are in its cache, and then helps those that lag.
    Crew::mine().run(shares.size(), [&](std::size_t thread) {
        Share share;
        for (std::size_t i = 0; i < shares.size(); ++i) {
            const std::size_t part = (thread + i) % shares.size();
            const std::size_t end = startOfPart(part + 1);
            const auto take = [&, start = startOfPart(part)] { return start + ballsInABatch * taken[part].batches++; };
            for (std::size_t first = take(); first < end; first = take()) {
                flyBatch(static_cast<BallIndex>(first), static_cast<BallIndex>(std::min(first + ballsInABatch, end)),
                         time, keepImpacts, share);
            }
        }
        shares[thread] = std::move(share);
    });
    Share all = std::move(shares[0]);
    for (std::size_t part = 1; part < shares.size(); ++part) {
        all.impacts.insert(all.impacts.end(), shares[part].impacts.begin(), shares[part].impacts.end());
        all.events += shares[part].events;
        all.leavesEvents = all.leavesEvents || shares[part].leavesEvents;
    }
    return all;
}

void Engine::readPositions(std::vector<Vec2>& positions) const {
    positions.resize(table_.inPlay);
    const auto read = [&, now = table_.time](std::size_t first, std::size_t last) {
        Vec2* next = positions.data() + first;
        for (const Body& body : std::span(table_.bodies).subspan(first, last - first)) {
            if (body.role != Body::Role::Gone) {
                *next++ = body.flight.positionAt(now);
            }
        }
    };
    const std::size_t count = table_.bodies.size();
    const std::size_t parts = partCount();
    // Each thread has the balls that it has just flown in its own cache.
    if (parts > 1 && !queueIsOrdered_ && count == table_.inPlay) {
        Crew::mine().run(parts, [&](std::size_t part) { read(startOfPart(part), startOfPart(part + 1)); });
    } else {
        read(0, count);
    }
}

}  // namespace carom
