#include "app/playback/live_path.h"

#include "app/document/document.h"
#include "app/playback/playback.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

/// More marks than this only blur together.
constexpr std::size_t mostPathImpacts = 2000;
/// Keeps one trace to a fraction of a second, whatever the other balls do.
constexpr std::uint64_t mostPathEvents = 100'000;
/// Close enough for a parabola to look smooth.
constexpr double finestPathStep = 1.0 / 120;
constexpr double mostPathSamples = 6000;
/// A path that was cut short runs out at once, and tracing it at each frame would take a whole core.
constexpr int floodPauseMilliseconds = 200;

/// The key is pressed after the start, and all that comes with it.
constexpr double earliestPress = 1e-15;

/// How long the launch key must be held to draw each plunger fully. Nothing where no launcher or rule waits for it.
std::optional<double> fullPress(const Scene& scene) {
    const auto answers = [](const Rule& rule) {
        return (rule.when == Rule::When::Press || rule.when == Rule::When::Release) &&
               controlNamed(rule.of.word).value_or(Control::Launch) == Control::Launch;
    };
    std::optional<double> seconds = std::ranges::any_of(scene.rules, answers) ? std::optional(0.0) : std::nullopt;
    for (const Launcher& launcher : scene.launchers) {
        if (launcher.isPlayers() && scene.isSimulated(launcher)) {
            const bool charges = launcher.trigger == Launcher::Trigger::Plunger;
            seconds = std::max(seconds.value_or(0), charges ? launcher.charge : 0);
        }
    }
    return seconds;
}

/// Presses the launch key in a run of its own, so that the true paths stay true. Nothing while a ball that the key has
/// launched is under way, or a recorded game is about to work the key.
Paths traceWaitingBalls(const Timeline& timeline, PathRequest request, const std::stop_token& stop) {
    const double now = std::max(request.from, earliestPress);
    const Scene& scene = timeline.sceneAt(now);
    const std::optional<double> hold = fullPress(scene);
    const auto launches = [&](const Input& input) {
        return input.isKey() && input.control == Control::Launch && (input.down || hold > 0.0) && input.time >= now &&
               input.time <= request.to;
    };
    const auto isUnderWay = [&](const BallSample& ball) {
        const Launcher* launcher = scene.launchers.find(ball.origin.launcher);
        return !ball.resting && !ball.held && launcher && launcher->isPlayers();
    };
    Replay real(timeline);
    if (!hold || std::ranges::any_of(timeline.sceneAt(request.to).inputs, launches) || !real.seek(now, stop) ||
        std::ranges::any_of(real.simulation().balls(), isUnderWay)) {
        return {};
    }
    Scene pressed = scene;
    pressed.inputs.push_back({.time = now, .control = Control::Launch, .down = true});
    pressed.inputs.push_back({.time = now + *hold, .control = Control::Launch, .down = false});
    Replay supposed(timeline.edited(now, pressed));
    supposed.seek(now, stop);
    const double seconds = request.to - std::max(request.from, 0.0);
    request.balls.clear();
    for (const double time : {now, now + *hold}) {
        if (!real.play(time, {}, stop, request.mostEvents) || !supposed.play(time, {}, stop, request.mostEvents)) {
            break;
        }
        request.from = request.balls.empty() ? time : request.from;
        for (const BallSample& ball : supposed.simulation().balls()) {
            // The key may also send off a ball that lies on a plunger, or that a rule holds.
            const std::optional<BallSample> before = real.simulation().ball(ball.id);
            if ((!before || before->velocity != ball.velocity) && request.balls.size() < request.mostBalls &&
                std::ranges::count(request.balls, ball.id) == 0) {
                request.balls.push_back(ball.id);
            }
        }
    }
    request.to = request.from + seconds;
    return request.balls.empty() ? Paths() : tracePaths(supposed.timeline(), request, stop);
}

}  // namespace

LivePath::LivePath(const Document& document, const Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    pause_.setSingleShot(true);
    pause_.setInterval(floodPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &LivePath::request);
    connect(&worker_, &Worker::finished, this, [this] {
        if (stale_) {
            trace();
        }
    });
    connect(&playback, &Playback::timelineChanged, this, [this] { document_.isPreviewing() ? request() : trace(); });
    connect(&playback, &Playback::timeChanged, this, &LivePath::followTime);
    connect(&playback, &Playback::frameChanged, this, &LivePath::followCrowd);
    connect(&document, &Document::selectionChanged, this, &LivePath::followSelection);
    connect(&playback, &Playback::launchedBallChanged, this, &LivePath::followSelection);
    connect(&document, &Document::previewStarted, this, &LivePath::keepGhost);
    connect(&document, &Document::previewEnded, this, &LivePath::dropGhost);
    connect(&document, &Document::sceneReset, this, &LivePath::restart);
    trace();
}

void LivePath::setEnabled(bool enabled) {
    enabled_ = enabled;
    restart();
}

void LivePath::setSeconds(double seconds) {
    seconds_ = std::isfinite(seconds) ? std::clamp(seconds, leastSeconds, mostSeconds) : defaultSeconds;
    trace();
}

double LivePath::from() const {
    return playback_.time();
}

double LivePath::to() const {
    const std::optional<Expectation>& shot = playback_.shot();
    return std::max(from() + seconds_, shot ? std::min(shot->within, mostSeconds) : 0);
}

bool LivePath::needsSelection() const {
    return enabled_ && hasNothingToTrace();
}

bool LivePath::isCrowded() const {
    return crowdInPlay_ || document_.scene().balls.size() > mostBalls;
}

bool LivePath::hasNothingToTrace() const {
    return !enabled_ || (isCrowded() && chosen_.empty());
}

void LivePath::followCrowd() {
    const bool wasCrowded = isCrowded();
    crowdInPlay_ = playback_.frame().balls.size() > mostBalls;
    if (isCrowded() != wasCrowded) {
        trace();
    }
}

void LivePath::followSelection() {
    std::vector<Id> balls;
    for (const Id id : document_.selection()) {
        if (balls.size() < mostBalls && document_.scene().balls.find(id)) {
            balls.push_back(id);
        }
    }
    if (balls.empty() && playback_.launchedBall() != 0) {
        balls = {playback_.launchedBall()};
    }
    // Picking up a wall keeps the choice, or nobody could watch what dragging it does.
    if (balls != chosen_ && (!balls.empty() || document_.selection().empty())) {
        chosen_ = std::move(balls);
        if (isCrowded()) {
            trace();
        }
    }
}

void LivePath::followTime() {
    const bool wentBack = from() < requested_.from || (from() == 0 && requested_.from >= 0);
    if (hasNothingToTrace()) {
        return;
    }
    if (cutShort_ && !wentBack) {
        if (!pause_.isActive()) {
            pause_.start();
        }
    } else if (wentBack || to() > requested_.to) {
        request();
    }
}

void LivePath::keepGhost() {
    if (isSettled()) {
        ghost_ = paths_;
    } else if (enabled_) {
        ghostTimeline_ = playback_.timeline();
    }
}

void LivePath::dropGhost() {
    ghost_.reset();
    ghostTimeline_.reset();
    if (stale_) {
        trace();
    }
    Q_EMIT changed();
}

void LivePath::restart() {
    ghost_.reset();
    ghostTimeline_.reset();
    cutShort_ = false;
    show(std::make_shared<const Forecast>());
    trace();
}

// The running trace may finish: were each mouse move to stop it, a steady drag would never see a result.
void LivePath::request() {
    stale_ = true;
    if (!worker_.isBusy()) {
        trace();
    }
}

PathRequest LivePath::makeRequest() const {
    const double reserve = playback_.isPlaying() ? std::max(1.0, seconds_ / 4) : 0;
    return {.from = from() > 0 ? from() : -1,
            .to = to() + reserve,
            .step = std::max(finestPathStep, (to() - from()) / mostPathSamples),
            .balls = isCrowded() ? chosen_ : std::vector<Id>(),
            .mostBalls = mostBalls,
            .mostImpacts = mostPathImpacts,
            .mostEvents = mostPathEvents};
}

void LivePath::trace() {
    stale_ = false;
    pause_.stop();
    if (hasNothingToTrace()) {
        worker_.cancel();
        cutShort_ = false;
        show(std::make_shared<const Forecast>());
        return;
    }
    requested_ = makeRequest();
    worker_.start([this, timeline = playback_.timeline(), before = ghostTimeline_, wanted = requested_,
                   isShot = playback_.shot().has_value()](const Worker::Link& link) {
        const auto pathsOf = [&](const Timeline& run) {
            return std::make_shared<const Forecast>(Forecast{
                tracePaths(run, wanted, link.stop()), isShot ? Paths() : traceWaitingBalls(run, wanted, link.stop())});
        };
        link.send([this, before, ghost = before ? pathsOf(*before) : nullptr, paths = pathsOf(timeline)] {
            if (before && before == ghostTimeline_) {
                ghost_ = ghost;
                ghostTimeline_.reset();
            }
            cutShort_ = paths->end < requested_.to;
            show(paths);
            Q_EMIT pathReady();
        });
    });
}

void LivePath::show(std::shared_ptr<const Forecast> paths) {
    paths_ = std::move(paths);
    Q_EMIT changed();
}

}  // namespace carom

#include "moc_live_path.cpp"
