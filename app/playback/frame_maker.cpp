#include "app/playback/frame_maker.h"

#include <chrono>

#include "app/playback/frame_grid.h"

namespace carom {
namespace {

constexpr std::chrono::milliseconds sliceLength{15};
/// Few enough that the slice's end is noticed in time.
constexpr std::uint64_t eventsBetweenClockChecks = 256;
/// Keeps trails curved at any frame rate, and the same however their time was reached.
constexpr FrameGrid trailGrid{60};

}  // namespace

FrameResult FrameMaker::work(const FrameRequest& request, const std::stop_token& stop) {
    prepare(request);
    const auto sliceEnd = std::chrono::steady_clock::now() + sliceLength;
    FrameResult result;
    do {
        result.arrived = advance(request, stop, result.hit);
    } while (!result.arrived && !result.hit && !stop.stop_requested() && std::chrono::steady_clock::now() < sliceEnd);

    if (result.hit) {
        recorder_.dropAfter(result.hit->time);
        moveTo(request.timeline, result.hit->time);
        result.arrived = replay_->seek(recorded_, stop);
    }
    result.frame.started = true;
    result.frame.time = replay_->simulation().time();
    result.frame.balls = replay_->simulation().balls();
    result.frame.game = replay_->simulation().game();
    if (!seeking_ || result.arrived) {
        recorder_.complete(result.frame, request.timeline);
    }
    return result;
}

void FrameMaker::prepare(const FrameRequest& request) {
    const double valid = std::min({recorded_, request.validUpTo, request.time, request.watchFrom});
    // One sample earlier than the trail needs, as a ball's impacts are recorded from its first sample on.
    const double trailStart = trailGrid.timeBefore(request.time - TrailRecorder::trailSeconds - trailGrid.timeOf(1));
    const double needed = std::min(trailStart, request.watchFrom);
    if (!replay_ || valid < 0 || valid < needed) {
        recorder_ = {};
        moveTo(request.timeline, needed < 0 ? beforeStart : needed);
    } else if (valid < recorded_ || replay_->timeline() != request.timeline) {
        recorder_.dropAfter(valid);
        moveTo(request.timeline, valid);
    }
}

void FrameMaker::moveTo(const Timeline& timeline, double time) {
    // A stopped seek only picks the best checkpoint, and leaves the way from there to the slices.
    std::stop_source atOnce;
    atOnce.request_stop();
    replay_.emplace(timeline);
    replay_->seek(time, atOnce.get_token());
    recorded_ = time;
    seeking_ = time >= 0;
}

/// Does a little of the work, and returns whether that was the last.
bool FrameMaker::advance(const FrameRequest& request, const std::stop_token& stop, std::optional<Impact>& hit) {
    if (seeking_) {
        seeking_ = !replay_->play(recorded_, {}, stop, eventsBetweenClockChecks);
        return !seeking_ && recorded_ == request.time;
    }
    if (recorded_ < 0) {
        recorder_.addSamples(0, replay_->simulation().balls());
    }
    const EventListener observer = [&](const Impact& impact) {
        // A slice can end between two impacts of one instant.
        const bool isWatched = impact.time > request.watchFrom || recorded_ == request.watchFrom;
        if (!hit && isWatched && request.breakpoints.contains(impact.other)) {
            hit = impact;
        }
        if (!hit || impact.time == hit->time) {
            recorder_.addImpact(impact);
        }
    };
    const double sampleTime = trailGrid.timeAfter(std::max(recorded_, 0.0));
    const bool arrived = replay_->play(std::min(sampleTime, request.time), observer, stop, eventsBetweenClockChecks);
    recorded_ = replay_->simulation().time();
    if (recorded_ == sampleTime && (!hit || hit->time == sampleTime)) {
        recorder_.addSamples(sampleTime, replay_->simulation().balls());
    }
    return arrived && recorded_ == request.time;
}

}  // namespace carom
