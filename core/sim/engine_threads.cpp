#include <atomic>
#include <utility>

#include "core/sim/engine.h"
#include "core/sim/impacts.h"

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

bool Engine::canGoBallByBall() const {
    return ballsAreIndependent_ && trackedBall_ == 0 && world_.nextTick == infinity && !world_.narrates && !governs_ &&
           !zones_.hasMovers() && clearances_.isEmpty() && world_.holds.empty() && !world_.isOver();
}

/// In each window the threads take every ball from wall to wall.
bool Engine::advanceBallByBall(double time, const EventListener& listener, std::uint64_t lastEvent) {
    do {
        const std::uint64_t before = eventCount_;
        const double end = std::min({time, world_.time + threadWindow_, std::max(inputs_.nextTime(), world_.time)});
        const bool wasWhole = end == world_.time + threadWindow_;
        // An input comes before the impacts of its instant.
        const double flies = end == inputs_.nextTime() ? std::nextafter(end, -infinity) : end;
        BatchResult flown = flyAhead(flies, listener.wants<Impact>() || world_.countsImpacts);
        eventCount_ += flown.events;
        finishWindow(end, flown.impacts, flown.leavesEvents, listener);
        if (eventCount_ - before > 2 * eventsInAWindow) {
            threadWindow_ /= 2;
        } else if (wasWhole && eventCount_ - before < eventsInAWindow) {
            threadWindow_ *= 2;
        }
    } while (world_.time < time && eventCount_ < lastEvent);
    return world_.time >= time;
}

/// Takes what the threads have left, such as zones and launches, in order, and merges their impacts into that order.
void Engine::finishWindow(double end, std::vector<Impact>& flown, bool leavesEvents, const EventListener& listener) {
    const auto turnOf = [](const auto& event) { return std::pair(event.time, event.ball); };
    std::ranges::stable_sort(flown, {}, turnOf);
    // Scores are summed in the merged order, so that their bits are the same.
    const bool counts = std::exchange(world_.countsImpacts, false);
    const auto pass = [&]<class Kind>(const Kind& event) {
        if constexpr (std::is_same_v<Kind, Impact>) {
            if (counts) {
                world_.count(event);
            }
        }
        listener.tell(event);
    };
    auto next = flown.begin();
    if (leavesEvents || std::min(nextEarlyEvent(), nextLateEvent()) <= end) {
        const auto merge = [&](const auto& event) {
            for (; next != flown.end() && turnOf(*next) <= turnOf(event); ++next) {
                pass(*next);
            }
            pass(event);
        };
        advanceInOrder(end, counts || !flown.empty() ? EventListener(merge) : listener, Simulation::unlimited);
    }
    world_.countsImpacts = counts;
    world_.time = std::max(world_.time, end);
    std::for_each(next, flown.end(), pass);
}

std::size_t Engine::partCount() const {
    return std::clamp<std::size_t>(world_.bodies.size(), 1, threadCount());
}

std::size_t Engine::startOfPart(std::size_t part) const {
    return world_.bodies.size() * part / partCount();
}

void Engine::flyBatch(BallIndex first, BallIndex last, double time, bool keepImpacts, BatchResult& result) {
    // Finding the due balls first lets the next ones' memory be fetched while one flies.
    std::array<BallIndex, ballsInABatch> due{};
    std::size_t count = 0;
    for (BallIndex ball = first; ball < last; ++ball) {
        due[count] = ball;
        count += queue_.timeOf(ball) <= time ? 1 : 0;
    }
    for (std::size_t i = 0; i < count; ++i) {
        prefetch(world_.bodies[due[std::min(i + 2, count - 1)]]);
        const BallIndex ball = due[i];
        Body& body = world_.bodies[ball];
        for (; body.flight.endTime() <= time && body.flight.endTime() < zones_.timeOf(ball); ++result.events) {
            finishFlight(world_.around(body), body, result.impacts);
            if (!keepImpacts) {
                result.impacts.clear();
            }
            zones_.predict(world_, ball, body.flight.startTime);
        }
        queue_.setUnordered(ball, nextEventOf(ball));
        result.leavesEvents = result.leavesEvents || queue_.timeOf(ball) <= time;
    }
}

Engine::BatchResult Engine::flyAhead(double time, bool keepImpacts) {
    std::vector<BatchResult> results(partCount());
    std::vector<Taken> taken(results.size());
    queueIsOrdered_ = false;
    // Each thread begins with its own balls, which are in its cache, and then helps those that lag.
    const auto fly = [&](std::size_t thread) {
        BatchResult result;
        for (std::size_t i = 0; i < results.size(); ++i) {
            const std::size_t part = (thread + i) % results.size();
            const std::size_t end = startOfPart(part + 1);
            const auto take = [&, start = startOfPart(part)] { return start + ballsInABatch * taken[part].batches++; };
            for (std::size_t first = take(); first < end; first = take()) {
                flyBatch(static_cast<BallIndex>(first), static_cast<BallIndex>(std::min(first + ballsInABatch, end)),
                         time, keepImpacts, result);
            }
        }
        results[thread] = std::move(result);
    };
    if (results.size() > 1) {
        executor_->run(results.size(), fly);
    } else {
        fly(0);
    }
    BatchResult all = std::move(results[0]);
    for (std::size_t part = 1; part < results.size(); ++part) {
        all.impacts.insert(all.impacts.end(), results[part].impacts.begin(), results[part].impacts.end());
        all.events += results[part].events;
        all.leavesEvents = all.leavesEvents || results[part].leavesEvents;
    }
    return all;
}

void Engine::readPositions(std::vector<Vec2>& positions) const {
    positions.resize(world_.inPlay);
    const auto read = [&, now = world_.time](std::size_t first, std::size_t last) {
        Vec2* next = positions.data() + first;
        for (const Body& body : std::span(world_.bodies).subspan(first, last - first)) {
            if (body.role != Body::Role::Gone) {
                *next++ = body.flight.positionAt(now);
            }
        }
    };
    const std::size_t count = world_.bodies.size();
    const std::size_t parts = partCount();
    // Each thread has the balls that it has just flown in its own cache.
    if (parts > 1 && !queueIsOrdered_ && count == world_.inPlay) {
        executor_->run(parts, [&](std::size_t part) { read(startOfPart(part), startOfPart(part + 1)); });
    } else {
        read(0, count);
    }
}

}  // namespace carom
