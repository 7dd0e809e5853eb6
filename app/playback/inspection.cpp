#include "app/playback/inspection.h"

#include <algorithm>
#include <functional>

#include "app/document/document.h"
#include "app/playback/playback.h"
#include "core/sim/timeline/queries.h"

namespace carom {
namespace {

/// An edit may put the impact off. It counts as gone when it has not come within this much more time and work.
constexpr double longestDelaySeconds = 600;
constexpr std::uint64_t mostDelayEvents = 100'000;

/// Counts the ball's impacts after `from`, up to the time `to` or to `last` itself.
std::uint64_t countImpactsOfBall(const Timeline& timeline, Id ball, double from, double to,
                                 const std::optional<Impact>& last, const std::stop_token& stop) {
    std::uint64_t count = 0;
    bool passed = false;
    const auto add = [&](const Impact& impact) {
        count += !passed && impact.ball == ball ? 1 : 0;
        passed = passed || impact == last;
    };
    Replay replay(timeline);
    if (to > from && replay.seek(from, stop)) {
        replay.play(to, add, stop);
    }
    return count;
}

/// The ball's impact of that number, looked for from `start` on.
std::optional<Construction> findNumbered(const Timeline& timeline, const Impact& picked, std::uint64_t number,
                                         Inspection::Tally start, const std::stop_token& stop) {
    std::optional<Impact> found;
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const auto count = [&](const Impact& impact) {
        if (impact.ball == picked.ball && ++start.impacts == number) {
            found = impact;
            done.request_stop();
        }
    };
    const double expected = std::max(picked.time, start.time);
    Replay replay(timeline);
    if (replay.seek(start.time, stop) && replay.play(expected, count, done.get_token())) {
        replay.play(expected + longestDelaySeconds, count, done.get_token(), mostDelayEvents);
    }
    return found ? std::optional(constructionOf(timeline, *found, stop)) : std::nullopt;
}

}  // namespace

Construction constructionOf(const Timeline& timeline, const Impact& impact, const std::stop_token& stop) {
    const double frameRate = timeline.sceneAt(impact.time).world.frameRate;
    const BounceNumbers numbers = BounceNumbers::of(impact, frameRate);
    Replay replay(timeline);
    const auto positionIn = [&](std::int64_t frame) {
        replay.seek(static_cast<double>(frame) / frameRate, stop);
        const std::optional<BallSample> ball = replay.simulation().ball(impact.ball);
        return ball ? ball->position : impact.position;
    };
    Construction made{impact, numbers, 1 / frameRate, positionIn(numbers.frame), positionIn(numbers.frame + 1)};
    made.leavesPlay = !replay.simulation().ball(impact.ball);
    const PathRequest frame{.from = static_cast<double>(numbers.frame) / frameRate,
                            .to = static_cast<double>(numbers.frame + 1) / frameRate,
                            .step = made.frameSeconds / 24,
                            .balls = {impact.ball},
                            .mostImpacts = 1000};
    for (const BallPath& path : tracePaths(timeline, frame, stop).balls) {
        const auto hit = std::ranges::find(path.points, impact.time, &PathPoint::time);
        const auto end =
            std::find_if(hit == path.points.end() ? hit : hit + 1, path.points.end(), std::mem_fn(&PathPoint::jumps));
        for (auto point = path.points.begin(); point != end; ++point) {
            made.framePath.resize(point->jumps ? 0 : made.framePath.size());
            made.framePath.push_back(point->position);
        }
        const auto bends = [&](const PathPoint& a, const PathPoint& b) {
            const auto isRebound = [&](const Impact& o) { return o.time == b.time && o.velocityOut == b.velocity; };
            return a.time == b.time && b.time >= impact.time && a.velocity != b.velocity &&
                   std::ranges::none_of(path.impacts, isRebound);
        };
        made.isDiverted =
            end != path.points.end() || std::ranges::adjacent_find(path.points, bends) != path.points.end();
        made.hasOtherImpacts =
            std::ranges::any_of(path.impacts, [&](const Impact& o) { return o.time != impact.time; });
    }
    return made;
}

Inspection::Inspection(const Document& document, const Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    connect(&playback, &Playback::timelineChanged, this, &Inspection::followTimeline);
    connect(&playback, &Playback::impactReached, this, &Inspection::open);
    connect(&document, &Document::sceneReset, this, &Inspection::close);
    connect(&worker_, &Worker::finished, this, [this] {
        if (stale_) {
            find();
        }
    });
}

void Inspection::open(const Impact& impact) {
    subject_ = Subject{impact};
    tally_ = {};
    stale_ = false;
    worker_.start([this, impact, timeline = playback_.timeline()](const Worker::Link& link) {
        link.send([this, construction = constructionOf(timeline, impact, link.stop())] {
            construction_ = construction;
            fromStart_ = false;
            Q_EMIT changed();
        });
        // Counting replays the whole past, so the picture does not wait for it.
        link.send([this, number = countImpactsOfBall(timeline, impact.ball, -1, impact.time, impact, link.stop())] {
            if (subject_) {
                subject_->number = number;
                Q_EMIT changed();
            }
        });
    });
}

void Inspection::close() {
    worker_.cancel();
    subject_.reset();
    construction_.reset();
    fromStart_ = false;
    stale_ = false;
    Q_EMIT changed();
}

void Inspection::followTimeline() {
    if (!isOpen()) {
        return;
    }
    editTime_ = playback_.time() > 0 ? playback_.time() : -1;
    stale_ = true;
    // During a drag the running search may finish, or a steady drag would never see a result.
    if (!worker_.isBusy() || (!document_.isPreviewing() && number() > 0)) {
        find();
    }
}

void Inspection::find() {
    stale_ = false;
    if (!subject_) {
        return;
    }
    if (tally_.time > editTime_) {
        tally_ = {};
    }
    worker_.start([this, picked = subject_->picked, number = subject_->number, timeline = playback_.timeline(),
                   known = tally_, now = editTime_](const Worker::Link& link) {
        const Tally past{now,
                         known.impacts + countImpactsOfBall(timeline, picked.ball, known.time, now, {}, link.stop())};
        const bool isPast = number <= past.impacts;
        const std::optional<Construction> found =
            isPast ? findNumbered(Timeline(timeline.sceneAt(now)), picked, number, {}, link.stop())
                   : findNumbered(timeline, picked, number, past, link.stop());
        link.send([this, past, isPast, found] {
            tally_ = past;
            fromStart_ = isPast;
            construction_ = found;
            Q_EMIT changed();
        });
    });
}

}  // namespace carom

#include "moc_inspection.cpp"
