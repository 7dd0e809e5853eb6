#include "app/playback/playback.h"

#include <utility>

#include "app/document/document.h"
#include "app/playback/event_filters.h"
#include "app/playback/frame.h"
#include "core/analysis/shot.h"
#include "core/scene/recorded_game.h"
#include "core/sim/timeline/queries.h"

namespace carom {
namespace {

constexpr int tickMilliseconds = 16;
/// After a stall, playing goes on from where it was instead of leaping ahead.
constexpr double longestTickSeconds = 0.1;
/// With fewer frames than this in a real second, motion is smooth only if it is sampled between them.
constexpr double smoothFramesPerSecond = 60;
/// Each edit in the timeline holds a scene, so a drag while playing adds one at most this often.
constexpr int dragEditMilliseconds = 30;
/// A shorter wait shows no frames on the way, which would only flicker.
constexpr int patienceMilliseconds = 250;

}  // namespace

Playback::Playback(const Document& document, QObject* parent)
    : QObject(parent),
      document_(document),
      timeline_(document.scene()),
      beforeEdits_(timeline_),
      followed_(document.scene()) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(tickMilliseconds);
    patience_.setSingleShot(true);
    patience_.setInterval(patienceMilliseconds);
    sinceEdit_.start();
    connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
    connect(&patience_, &QTimer::timeout, this, [this] { setCatchingUp(true); });
    connect(&frameWorker_, &Worker::finished, this, &Playback::sendRequest);
    connect(&frameWorker_, &Worker::failed, this, &Playback::giveUpFrame);
    connect(&searchWorker_, &Worker::failed, this, &Playback::cancelSearch);
    connect(&document, &Document::sceneChanged, this, &Playback::followEdit);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!document_.selection().empty()) {
            selectLaunchedBall(0);
        }
    });
    connect(&document, &Document::sceneReset, this, [this] {
        selectLaunchedBall(0);
        take_.reset();
        setLoop({});
        setBreakpoints({});
        setShot({});
    });
}

void Playback::play() {
    if (playing_) {
        return;
    }
    cancelSearch();
    if (loop_ && (time_ < loop_->from || time_ >= loop_->to)) {
        jumpTo(loop_->from);
    }
    clock_ = time_;
    sinceTick_.start();
    ticker_.start();
    setPlaying(true);
}

void Playback::pause() {
    cancelSearch();
    const bool givesUp = behind_ && catchingUp_ && frame_.time < played_;
    const double stop = givesUp ? frame_.time : std::max(played_, 0.0);
    setPlaying(false);
    if (givesUp || stop != time_) {
        dropRequest();
        played_ = frame_.started ? stop : played_;
        moveCursor(stop);
        if (frame_.started && (shownCourse_ != course_ || frame_.time != stop)) {
            requestFrame();
        }
    }
    updateWaiting();
}

void Playback::pauseIfPlaying() {
    if (playing_) {
        pause();
    }
}

void Playback::step() {
    pauseIfPlaying();
    seek(frames().timeAfter(time_));
}

void Playback::stepBack() {
    pauseIfPlaying();
    if (time_ > 0) {
        seek(frames().timeBefore(time_));
    }
}

void Playback::rewind() {
    editPending_ = false;
    setPlaying(false);
    cancelSearch();
    dropRequest();
    updateWaiting();
    followed_ = playedScene();
    timeline_ = Timeline(followed_);
    onlyGameEdits_ = false;
    played_ = validUpTo_ = beforeStart;
    frame_ = {};
    moveCursor(0);
    Q_EMIT timelineChanged();
    Q_EMIT frameChanged(frame_);
}

void Playback::forgetEdits() {
    applyEdit();
    if (!editTimes().empty()) {
        timeline_ = beforeEdits_ = Timeline(followed_);
        showTimeline(0);
    }
}

std::vector<double> Playback::editTimes() const {
    return onlyGameEdits_ ? std::vector<double>() : timeline_.editTimes();
}

void Playback::seek(double time) {
    cancelSearch();
    jumpTo(time);
}

void Playback::goTo(const Moment& moment) {
    cancelSearch();
    arriveAt(moment);
}

void Playback::arriveAt(const Moment& moment) {
    // The caller's may be gone once the signals below have been heard.
    const std::optional<Moment> reached = moment;
    setPlaying(false);
    jumpTo(timeOfMoment(*reached));
    moment_ = reached;
    if (const Impact* impact = std::get_if<Impact>(&*reached)) {
        Q_EMIT impactReached(*impact);
    } else {
        Q_EMIT firingReached();
    }
}

void Playback::setShot(std::optional<Expectation> shot) {
    shot_ = shot && hasSource(document_.scene(), *shot) ? std::move(shot) : std::nullopt;
    rewind();
    Q_EMIT shotChanged();
}

void Playback::loadShot(const Expectation& entry) {
    setShot(entry);
    Q_EMIT shotLoaded(entry);
}

void Playback::setTake(std::optional<std::vector<Input>> take) {
    const bool changes = inputs() != (take ? *take : document_.scene().inputs);
    take_ = std::move(take);
    if (changes) {
        followEdit();
    }
}

const std::vector<Input>& Playback::inputs() const {
    return take_ ? *take_ : document_.scene().inputs;
}

Scene Playback::playedScene() const {
    if (std::optional<Scene> ofShot = shot_ ? sceneOfShot(document_.scene(), *shot_) : std::nullopt) {
        return std::move(*ofShot);
    }
    Scene scene = document_.scene();
    scene.inputs = inputs();
    return scene;
}

void Playback::selectLaunchedBall(Id ball) {
    const auto sample = std::ranges::find(frame_.balls, ball, &BallSample::id);
    const bool isLaunched = sample != frame_.balls.end() && sample->origin.launcher != 0;
    if (isLaunched || launched_) {
        launched_ =
            isLaunched ? std::optional(LaunchedBall{sample->origin, ball - document_.scene().nextId()}) : std::nullopt;
        frame_.selectedBall = isLaunched ? ball : 0;
        Q_EMIT launchedBallChanged();
        Q_EMIT frameChanged(frame_);
    }
}

Id Playback::launchedBall() const {
    return launched_ ? document_.scene().nextId() + launched_->number : 0;
}

Selection Playback::selection() const {
    return launched_ ? Selection::of(launchedBall()) : document_.selection();
}

void Playback::followLaunchedBall() {
    if (!launched_) {
        return;
    }
    const auto sample = std::ranges::find(frame_.balls, launched_->origin, &BallSample::origin);
    frame_.selectedBall = sample != frame_.balls.end() ? sample->id : 0;
    if (frame_.selectedBall != 0 && frame_.selectedBall != launchedBall()) {
        launched_->number = frame_.selectedBall - document_.scene().nextId();
        Q_EMIT launchedBallChanged();
    }
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, leastSpeed, greatestSpeed);
    Q_EMIT speedChanged(speed_);
}

void Playback::setLoop(std::optional<TimeRange> loop) {
    loop_ = loop && loop->length() > 0 ? loop : std::nullopt;
    Q_EMIT loopChanged();
}

void Playback::setBreakpoints(const Selection& objects) {
    breakpoints_ = objects;
    Q_EMIT breakpointsChanged();
}

void Playback::setViewRange(double from, double to) {
    if (const TimeRange range{from, to}; range.length() > 0 && std::exchange(view_, range) != range) {
        Q_EMIT viewRangeChanged();
    }
}

FrameGrid Playback::frames() const {
    return {document_.scene().world.frameRate};
}

void Playback::setPlaying(bool playing) {
    if (!playing) {
        ticker_.stop();
        applyEdit();
    }
    if (std::exchange(playing_, playing) != playing) {
        updateWaiting();
        Q_EMIT playingChanged(playing);
    }
}

void Playback::tick() {
    const double elapsed = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
    sinceTick_.start();
    if (!frameWorker_.isBusy()) {
        applyEditIfDue();
    }
    if (behind_ || held_) {
        return;
    }
    if (loop_ && played_ >= loop_->to) {
        jumpTo(loop_->from);
        return;
    }
    clock_ =
        std::min(clock_ + elapsed * speed_, std::max(played_, 0.0) + longestTickSeconds * speed_ + 1 / frames().rate);
    const bool showsWholeFrames = speed_ * frames().rate >= smoothFramesPerSecond;
    const double due = showsWholeFrames ? frames().timeOf(frames().frameAt(clock_)) : clock_;
    const double next = std::min(due, loop_ ? loop_->to : infinity);
    if (next > time_) {
        moveCursor(next);
        requestFrame();
    }
}

void Playback::jumpTo(double time) {
    applyEdit();
    time = time > 0 ? std::min(time, std::max(latestTime, frames().timeAfter(time_))) : 0;
    if (time < time_) {
        validUpTo_ = beforeStart;
    }
    ++course_;
    clock_ = played_ = time;
    moveCursor(time);
    requestFrame();
}

void Playback::moveCursor(double time) {
    time_ = time;
    moment_.reset();
    beforeEdits_ = timeline_;
    Q_EMIT timeChanged(time);
}

void Playback::followEdit() {
    if (launched_ && !document_.scene().launchers.find(launched_->origin.launcher)) {
        selectLaunchedBall(0);
    }
    if (shot_ && !hasSource(document_.scene(), *shot_)) {
        setShot({});
        return;
    }
    // New art takes an id that a launched ball may have, so the run must hear of it.
    const Scene& scene = document_.scene();
    const bool takesBallId = !scene.launchers.empty() && scene.art.largestId() >= followed_.nextId();
    if (!editPending_ && !takesBallId && isSameButForGame(followed_, playedScene())) {
        // A change of looks alone leaves the run as it is.
        if (Scene played = playedScene();
            played.inputs == followed_.inputs && played.expect == followed_.expect && played != followed_) {
            followed_ = std::move(played);
        } else {
            followGame();
        }
        return;
    }
    editPending_ = true;
    // While playing, the frame under way comes first, or a stream of edits would hold time still.
    if (!playing_ || !frameWorker_.isBusy()) {
        applyEditIfDue();
    }
}

void Playback::applyEditIfDue() {
    if (!playing_ || !document_.isPreviewing() || sinceEdit_.hasExpired(dragEditMilliseconds)) {
        applyEdit();
    }
}

void Playback::applyEdit() {
    if (!std::exchange(editPending_, false)) {
        return;
    }
    sinceEdit_.start();
    // While playing, an edit acts from the frame on screen, so the very next one shows it.
    const double time = reachedTime();
    if (std::exchange(onlyGameEdits_, false)) {
        timeline_ = beforeEdits_ = Timeline(followed_);
    }
    followed_ = playedScene();
    const bool isTakenBack = !playing_ && followed_ == beforeEdits_.sceneAt(infinity);
    timeline_ = isTakenBack ? beforeEdits_ : timeline_.edited(time, followed_);
    showTimeline(time);
}

void Playback::followGame() {
    const double time = reachedTime();
    const Scene before = std::exchange(followed_, playedScene());
    const bool keepsPast = editTimes().empty() && firstDifference(before.inputs, followed_.inputs) > time;
    onlyGameEdits_ = keepsPast;
    if (keepsPast) {
        // Each edit holds a scene, and with all the earlier inputs a game's memory would grow with their square.
        Scene rest = followed_;
        std::erase_if(rest.inputs, [&](const Input& input) { return input.time < time; });
        timeline_ = timeline_.edited(time, rest);
    } else {
        timeline_ = Timeline(followed_);
    }
    beforeEdits_ = timeline_;
    showTimeline(keepsPast ? time : 0);
}

void Playback::showTimeline(double sameUpTo) {
    cancelSearch();
    // In a run that starts afresh, the rule may answer differently.
    if (sameUpTo <= 0 && current<Ruling>()) {
        moment_.reset();
    }
    validUpTo_ = std::min(validUpTo_, sameUpTo > 0 ? sameUpTo : beforeStart);
    ++course_;
    if (frame_.started || wanted_) {
        requestFrame();
    }
    Q_EMIT timelineChanged();
}

// The part of Playback that hands work to its threads and takes in the results.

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
        followLaunchedBall();
    }
    if (isShown && !behind_ && steps_ == 0) {
        patience_.stop();
        setCatchingUp(false);
    }
    updateWaiting();
    if (isShown) {
        Q_EMIT frameChanged(frame_);
    }
    if (result.hit && hasPlayedOn) {
        time_ = timeOfMoment(*result.hit);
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

void Playback::queueStep(int direction, bool byRulings) {
    pauseIfPlaying();
    if (byRulings && document_.scene().rules.empty()) {
        Q_EMIT noFiringFound(direction > 0);
        return;
    }
    if (std::exchange(stepsByRulings_, byRulings) != byRulings || steps_ * direction < 0) {
        cancelSearch();
    }
    steps_ += direction;
    if (steps_ != direction) {
        return;
    }
    const Scene& scene = document_.scene();
    const Selection selected = selection();
    if (byRulings) {
        search<Ruling>(selected.empty() ? EventFilter<Ruling>() : rulingsInvolving(scene, selected));
    } else {
        const bool hasBall =
            launched_ || std::ranges::any_of(selected, [&](Id id) { return scene.balls.find(id) != nullptr; });
        search<Impact>(hasBall ? impactsInvolving(selected) : EventFilter<Impact>());
    }
}

template <class Event>
void Playback::search(const EventFilter<Event>& filter) {
    const bool forwards = steps_ > 0;
    const std::optional<Event> here = current<Event>();
    // An impact comes before the rulings of its instant, so a step from one to the other takes no time.
    const bool staysInInstant = moment_ && !here && forwards == stepsByRulings_;
    const double from = staysInInstant ? std::nextafter(played_, forwards ? -infinity : infinity) : played_;
    const auto find = [forwards, from, here, filter, timeline = timeline_](const std::stop_token& stop) {
        return forwards ? nextEvent(timeline, from, here, std::max(from, 0.0) + searchSeconds, filter, stop)
                        : previousEvent(timeline, from, here, filter, stop);
    };
    searchWorker_.start(find, [this, forwards, filter](const std::optional<Event>& event) {
        if (!event) {
            cancelSearch();
            Q_EMIT(stepsByRulings_ ? noFiringFound(forwards) : noImpactFound(forwards));
            return;
        }
        steps_ -= forwards ? 1 : -1;
        arriveAt(*event);
        if (steps_ != 0) {
            search<Event>(filter);
        }
    });
    updateWaiting();
}

void Playback::cancelSearch() {
    if (std::exchange(steps_, 0) != 0) {
        searchWorker_.cancel();
        updateWaiting();
    }
}

}  // namespace carom

#include "moc_playback.cpp"
