// The part of Playback that hands work to its threads and takes in the results.
#include <utility>

#include "app/document/document.h"
#include "app/playback/frame.h"
#include "app/playback/playback.h"
#include "core/sim/timeline/queries.h"

namespace carom {
namespace {

ImpactFilter ofSelectedBalls(const Document& document) {
    const Selection& selection = document.selection();
    if (std::ranges::none_of(selection, [&](Id id) { return document.scene().balls.find(id) != nullptr; })) {
        return {};
    }
    return [selection](const Impact& impact) {
        return selection.contains(impact.ball) || selection.contains(impact.other);
    };
}

}  // namespace

void Playback::requestFrame() {
    wanted_ = true;
    updateWaiting();
    sendRequest();
}

/// A slice is short, so it is left to end: stopping each for the next would show no frame at all during a drag.
void Playback::sendRequest() {
    if (!wanted_ || frameWorker_.isBusy()) {
        return;
    }
    FrameRequest request{timeline_, time_, validUpTo_};
    if (playing_ && !breakpoints_.empty()) {
        request.breakpoints = breakpoints_;
        request.watchFrom = played_;
    }
    sentValidUpTo_ = std::exchange(validUpTo_, infinity);
    frameWorker_.start(
        [maker = maker_, request](const std::stop_token& stop) { return maker->work(request, stop); },
        [this, time = time_, course = course_](FrameResult result) { receive(std::move(result), time, course); });
}

void Playback::receive(FrameResult result, double requestedTime, std::uint64_t course) {
    sentValidUpTo_ = infinity;
    const bool isCurrent = course == course_;
    const bool hasPlayedOn = isCurrent && playing_ && result.frame.time >= played_;
    behind_ = !result.arrived;
    if (hasPlayedOn) {
        played_ = result.frame.time;
    }
    if (isCurrent && result.arrived && requestedTime == time_) {
        wanted_ = false;
    }
    // What has been overtaken still shows a drag's progress, but while playing it would be a frame that never was.
    const bool isShown = isCurrent ? result.arrived || hasPlayedOn || catchingUp_ : result.arrived && !playing_;
    if (isShown) {
        frame_ = std::move(result.frame);
        frame_.number = frames().frameAt(frame_.time);
        shownCourse_ = course;
    }
    if (isShown && !behind_ && impactSteps_ == 0) {
        patience_.stop();
        setCatchingUp(false);
    }
    updateWaiting();
    if (isShown) {
        Q_EMIT frameChanged(frame_);
    }
    if (result.hit && hasPlayedOn) {
        time_ = result.hit->time;
        arriveAt(*result.hit);
    }
    applyEditIfDue();
}

void Playback::dropRequest() {
    frameWorker_.cancel();
    // The job may never have run.
    validUpTo_ = std::min(validUpTo_, std::exchange(sentValidUpTo_, infinity));
    wanted_ = behind_ = false;
}

/// Asking again would only fail again, so the cursor goes back to the frame on screen.
void Playback::giveUpFrame() {
    // The old one was left in mid-change.
    maker_ = std::make_shared<FrameMaker>();
    setPlaying(false);
    dropRequest();
    played_ = frame_.started ? frame_.time : beforeStart;
    moveCursor(frame_.time);
    updateWaiting();
}

void Playback::updateWaiting() {
    if (isSettled()) {
        patience_.stop();
        setCatchingUp(false);
    } else if (!catchingUp_ && !patience_.isActive()) {
        patience_.start();
    }
}

void Playback::setCatchingUp(bool catchingUp) {
    if (std::exchange(catchingUp_, catchingUp) != catchingUp) {
        Q_EMIT catchingUpChanged(catchingUp);
    }
}

void Playback::queueImpactStep(int direction) {
    if (playing_) {
        pause();
    }
    if (impactSteps_ * direction < 0) {
        cancelSearch();
    }
    impactSteps_ += direction;
    if (impactSteps_ == direction) {
        searchImpact();
    }
}

void Playback::searchImpact() {
    const bool forwards = impactSteps_ > 0;
    const auto search = [forwards, timeline = timeline_, time = played_, current = impact_,
                         filter = ofSelectedBalls(document_)](const std::stop_token& stop) {
        return forwards ? nextImpact(timeline, time, current, std::max(time, 0.0) + searchSeconds, filter, stop)
                        : previousImpact(timeline, time, current, filter, stop);
    };
    searchWorker_.start(search, [this, forwards](const std::optional<Impact>& impact) {
        if (!impact) {
            cancelSearch();
            Q_EMIT noImpactFound(forwards);
            return;
        }
        impactSteps_ -= forwards ? 1 : -1;
        arriveAt(*impact);
        if (impactSteps_ != 0) {
            searchImpact();
        }
    });
    updateWaiting();
}

void Playback::cancelSearch() {
    if (std::exchange(impactSteps_, 0) != 0) {
        searchWorker_.cancel();
        updateWaiting();
    }
}

}  // namespace carom
