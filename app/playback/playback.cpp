#include "app/playback/playback.h"

#include <QDeadlineTimer>

#include "app/document/document.h"

namespace carom {
namespace {

constexpr int tickMilliseconds = 16;
/// Leaves part of each tick for painting and input.
constexpr int sliceMilliseconds = 10;
/// Few enough that the slice's end is noticed in time.
constexpr std::uint64_t eventsBetweenClockChecks = 256;
/// After a stall, playing goes on from where it was instead of leaping ahead.
constexpr double longestTickSeconds = 0.1;
/// Keeps trails curved at any frame rate.
constexpr double trailSampleSeconds = 1.0 / 50;

}  // namespace

Playback::Playback(const Document& document, QObject* parent)
    : QObject(parent), document_(document), timeline_(document.scene()) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(tickMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&document, &Document::sceneReset, this, &Playback::rewind);
    connect(&document, &Document::sceneChanged, this, &Playback::followEdit);
}

void Playback::play() {
    if (playing_) {
        return;
    }
    start();
    clock_ = target_;
    sinceTick_.start();
    timer_.start();
    setPlaying(true);
}

void Playback::pause() {
    timer_.stop();
    if (behind_) {
        target_ = simulation_->time();
        behind_ = false;
    }
    setPlaying(false);
}

void Playback::step() {
    if (playing_) {
        pause();
    }
    start();
    target_ = static_cast<double>(frameAt(target_) + 1) / frameRate();
    workTowardsTarget();
}

void Playback::rewind() {
    pause();
    simulation_.reset();
    recorder_ = {};
    target_ = 0;
    frame_ = {};
    impact_.reset();
    timeline_ = Timeline(document_.scene());
    Q_EMIT timelineChanged();
    Q_EMIT timeChanged(0);
    Q_EMIT frameChanged(frame_);
}

void Playback::seek(double time) {
    Replay replay(timeline_);
    clock_ = target_ = std::max(time, 0.0);
    replay.seek(target_);
    simulation_ = replay.simulation();
    recorder_ = {};
    impact_.reset();
    Q_EMIT timeChanged(target_);
    publish();
}

void Playback::goToImpact(const Impact& impact) {
    pause();
    seek(impact.time);
    impact_ = impact;
    Q_EMIT impactReached(impact);
}

void Playback::setViewRange(double from, double to) {
    viewFrom_ = from;
    viewTo_ = to;
    Q_EMIT viewRangeChanged();
}

void Playback::start() {
    if (!simulation_) {
        simulation_.emplace(document_.scene());
        recorder_.addSamples(0, simulation_->balls());
    }
}

void Playback::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) {
        Q_EMIT playingChanged(playing);
    }
}

void Playback::tick() {
    if (playing_) {
        const double elapsed = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
        sinceTick_.start();
        if (!behind_) {
            clock_ += std::min(elapsed, longestTickSeconds);
            target_ = std::max(target_, static_cast<double>(frameAt(clock_)) / frameRate());
        }
    }
    if (behind_ || target_ > simulation_->time()) {
        workTowardsTarget();
    }
}

void Playback::workTowardsTarget() {
    impact_.reset();
    Q_EMIT timeChanged(target_);
    const QDeadlineTimer slice(sliceMilliseconds, Qt::PreciseTimer);
    const ImpactObserver observer = [this](const Impact& impact) { recorder_.addImpact(impact); };
    do {
        const double now = simulation_->time();
        const double stop =
            std::min(target_, std::max(now + trailSampleSeconds, target_ - TrailRecorder::trailSeconds));
        const bool arrived = simulation_->advanceTo(stop, observer, eventsBetweenClockChecks);
        behind_ = !arrived || stop < target_;
        if (arrived && behind_) {
            recorder_.addSamples(stop, simulation_->balls());
        }
    } while (behind_ && !slice.hasExpired());

    if (!playing_ && !behind_) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
    publish();
}

void Playback::followEdit(const Edit& edit) {
    timeline_ = timeline_.edited(target_, document_.scene());
    Q_EMIT timelineChanged();
    if (!simulation_) {
        return;
    }
    simulation_->changeScene(document_.scene());
    for (const auto& change : edit.balls) {
        // A ball that is put elsewhere did not fly there.
        if (change.before && change.after &&
            (change.before->position != change.after->position || change.before->velocity != change.after->velocity)) {
            recorder_.forget(change.id());
        }
    }
    publish();
}

void Playback::publish() {
    frame_.started = true;
    frame_.time = simulation_->time();
    frame_.number = frameAt(frame_.time);
    frame_.balls = simulation_->balls();
    recorder_.addSamples(frame_.time, frame_.balls);
    frame_.trails = recorder_.trails();
    frame_.recentImpacts = recorder_.recentImpacts();
    Q_EMIT frameChanged(frame_);
}

double Playback::frameRate() const {
    return document_.scene().world.frameRate;
}

std::int64_t Playback::frameAt(double time) const {
    // Frame n is at exactly n / rate, which time * rate may miss by a rounding.
    const std::int64_t nearest = std::llround(time * frameRate());
    return static_cast<double>(nearest) / frameRate() <= time ? nearest : nearest - 1;
}

}  // namespace carom
