#include "app/features/game/game_input.h"

#include <algorithm>
#include <utility>

#include <QKeyEvent>
#include <QPainter>

#include "app/canvas/canvas_view.h"
#include "app/features/game/game.h"
#include "app/playback/playback.h"
#include "core/analysis/shot_sweep.h"

namespace carom {
namespace {

/// A small ball can be picked up from this far.
constexpr double puttReachPixels = 14;
constexpr double leastPullPixels = 6;
/// Short enough to stay in view behind a ball at the level's edge.
constexpr double cueGaugePixels = 60;
/// Enough to aim by, and too little to give the whole shot away.
constexpr double puttPreviewSeconds = 0.6;
constexpr std::size_t mostPreviewImpacts = 3;
constexpr std::uint64_t mostPreviewEvents = 20'000;
/// A tap turns a cannon finely. A key that is held turns it ever faster, in degrees/s² up to degrees/s.
constexpr double cannonTapDegrees = 0.5;
constexpr double cannonAcceleration = 150;
constexpr double fastestCannonTurn = 90;

/// The ball as the scene has it, or the pattern that it was launched from.
const Ball* patternOfSample(const Scene& scene, const BallSample& ball) {
    const Launcher* launcher = scene.launchers.find(ball.origin.launcher);
    return launcher ? &launcher->ball : scene.balls.find(ball.id);
}

/// For a ball without a puttSpeed, what a sweep would try in its place.
double hardestPuttOf(Scene scene, const BallSample& ball) {
    if (const Ball* pattern = patternOfSample(scene, ball); pattern && pattern->puttSpeed) {
        return std::min(*pattern->puttSpeed, scene.world.maxSpeed);
    }
    // A launched ball is no source of a sweep.
    Ball standIn;
    standIn.position = ball.position;
    const Id source = scene.add(standIn);
    return sweepPlanFor(scene, source).value_or(SweepPlan{}).speed.high;
}

/// The paths of the request's balls, or else of those that cannons fire at its start, each up to its first impact.
std::vector<BallPath> tracePlayersShot(const Timeline& timeline, PathRequest request, const std::stop_token& stop) {
    if (!request.balls.empty()) {
        return tracePaths(timeline, request, stop).balls;
    }
    Replay replay(timeline);
    replay.seek(request.from, stop);
    for (const BallSample& ball : replay.simulation().balls()) {
        const Launcher* launcher = timeline.sceneAt(request.from).launchers.find(ball.origin.launcher);
        if (launcher && launcher->aim && ball.position == launcher->position) {
            request.balls.push_back(ball.id);
        }
    }
    request.mostImpacts = request.balls.size();
    return request.balls.empty() ? std::vector<BallPath>() : tracePaths(timeline, request, stop).balls;
}

}  // namespace

GameInput::GameInput(Game& game, const Playback& playback, CanvasView& view, std::function<void(GameKeys::Use)> command,
                     QObject* parent)
    : QObject(parent),
      game_(game),
      playback_(playback),
      view_(view),
      command_(std::move(command)),
      cannons_(game, view.state().document, playback) {
    view.installEventFilter(this);
    view.addLayer(CanvasLayer::Depth::AboveTrails,
                  [this](QPainter& painter, const CanvasState& state) { cannons_.draw(painter, state); });
    connect(&game, &Game::onChanged, this, &GameInput::followGame);
    connect(&playback, &Playback::frameChanged, this, &GameInput::followFrame);
    connect(&worker_, &Worker::finished, this, [this] {
        if (previewStale_) {
            tracePreview();
        }
    });
}

void GameInput::followGame(bool on) {
    heldKeys_.clear();
    clicksLaunch_ = false;
    cannons_.forget();
    dropPull();
    if (on) {
        tools_ = view_.state().input;
        view_.setFocus();
    }
    view_.setInput(on ? this : tools_);
    view_.setInGame(on);
}

void GameInput::followFrame() {
    if (!game_.isOn()) {
        return;
    }
    const Frame& frame = playback_.frame();
    const double seconds = std::clamp(frame.time - std::exchange(frameTime_, frame.time), 0.0, 0.1);
    if (const int way = turnOfKeys(); way != 0) {
        turnSeconds_ += seconds;
        cannons_.turn(way * seconds * std::min(cannonAcceleration * turnSeconds_, fastestCannonTurn));
    }
    cannons_.followFrame();
    if (pull_) {
        const auto ball = std::ranges::find(frame.balls, pull_->ball.id, &BallSample::id);
        if (ball != frame.balls.end() && canBePutted(*ball)) {
            pull_->ball = *ball;
        } else {
            pull_.reset();
        }
    }
    // A moving wall changes the path from frame to frame.
    tracePreview();
}

bool GameInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && game_.isOn()) {
        heldKeys_.clear();
        clicksLaunch_ = false;
        game_.releaseKeys();
        dropPull();
    }
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    return isKey && game_.isOn() && takeKey(*static_cast<QKeyEvent*>(event));
}

bool GameInput::takeKey(QKeyEvent& event) {
    const std::optional<GameKeys::Use> use = game_.keys().useOfKey(event.key());
    const bool isCommand = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!use || (isCommand && event.type() != QEvent::KeyRelease)) {
        return false;
    }
    // Most letters are the shortcuts of tools, which would end the game.
    event.accept();
    const bool down = event.type() == QEvent::KeyPress;
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat()) {
        return true;
    }
    if (*use >= GameKeys::Use::Restart) {
        if (down) {
            command_(*use);
        }
        return true;
    }
    if (down) {
        heldKeys_.insert(event.key());
    } else {
        heldKeys_.erase(event.key());
    }
    followControl(static_cast<Control>(*use));
    return true;
}

bool GameInput::isHeld(Control control) const {
    return (control == Control::Launch && clicksLaunch_) || std::ranges::any_of(heldKeys_, [&](int key) {
               return game_.keys().useOfKey(key) == GameKeys::useOf(control);
           });
}

void GameInput::followControl(Control control) {
    const bool down = isHeld(control);
    if (down) {
        game_.playOn();
    }
    const bool aims = game_.parts().aims && control <= Control::Right;
    if (aims) {
        turnSeconds_ = 0;
        if (down && turnOfKeys() != 0) {
            cannons_.turn(turnOfKeys() * cannonTapDegrees);
        }
    } else if (control == Control::Launch && (down || game_.parts().plungers)) {
        cannons_.record();
    }
    if (!aims || game_.parts().hears(control)) {
        game_.setKey(control, down);
    }
}

int GameInput::turnOfKeys() const {
    const auto turns = [this](Control control) {
        return isHeld(control) && std::ranges::count(playback_.frame().game.disabledControls, control) == 0;
    };
    return int{turns(Control::Right)} - int{turns(Control::Left)};
}

bool GameInput::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape) {
        return false;
    }
    if (pull_) {
        dropPull();
    } else {
        game_.leave();
    }
    return true;
}

void GameInput::press(const Pointer& pointer) {
    dropPull();
    pointer_ = pointer.position;
    if (pointer.button != Qt::LeftButton) {
        return;
    }
    if (const std::optional<BallSample> ball = ballToPutt(pointer_)) {
        pull_ = Pull{*ball, pointer_, hardestPuttOf(view_.state().document.scene(), *ball)};
    } else if (game_.parts().firesAimed) {
        cannons_.pointAt(pointer_);
        clicksLaunch_ = true;
        followControl(Control::Launch);
    }
}

void GameInput::move(const Pointer& pointer) {
    // A modifier key moves nothing, and must not undo what the keys have aimed.
    if (std::exchange(pointer_, pointer.position) != pointer.position && !pull_ && !game_.hasEnded()) {
        cannons_.pointAt(pointer_);
    }
    tracePreview();
}

void GameInput::release(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        return;
    }
    pointer_ = pointer.position;
    if (std::exchange(clicksLaunch_, false)) {
        followControl(Control::Launch);
    }
    const std::optional<Vec2> share = strength();
    const Pull pull = pull_.value_or(Pull{});
    dropPull();
    if (share) {
        game_.putt(pull.ball, pull.hardest * *share);
    }
}

Qt::CursorShape GameInput::cursor() const {
    if (pull_) {
        return Qt::ClosedHandCursor;
    }
    return ballToPutt(pointer_) ? Qt::OpenHandCursor : game_.parts().aims ? Qt::CrossCursor : Qt::ArrowCursor;
}

bool GameInput::canBePutted(const BallSample& ball) const {
    if (ball.held || !(ball.resting || ball.velocity == Vec2{})) {
        return false;
    }
    const Ball* pattern = patternOfSample(view_.state().document.scene(), ball);
    return pattern && pattern->puttSpeed != 0.0;
}

std::optional<BallSample> GameInput::ballToPutt(Vec2 point) const {
    std::optional<BallSample> nearest;
    int candidates = 0;
    for (const BallSample& ball : playback_.frame().balls) {
        if (canBePutted(ball)) {
            ++candidates;
            nearest = !nearest || distance(ball.position, point) < distance(nearest->position, point) ? ball : nearest;
        }
    }
    // A drag from anywhere leaves room to pull back from a ball at the edge of the screen.
    const bool isPlain = candidates == 1 && game_.parts().putts && !game_.parts().aims;
    const bool isNear =
        nearest && distance(nearest->position, point) <= std::max(nearest->radius, puttReachPixels / view_.zoom());
    return isPlain || isNear ? nearest : std::nullopt;
}

std::optional<Vec2> GameInput::strength() const {
    const Vec2 pixels = pull_ ? view_.zoom() * (pull_->from - pointer_) : Vec2{};
    if (length(pixels) < leastPullPixels) {
        return std::nullopt;
    }
    return pixels / std::max(length(pixels), fullPullPixels);
}

void GameInput::dropPull() {
    pull_.reset();
    tracePreview();
}

std::vector<Input> GameInput::supposedInputs() const {
    const double time = game_.inputTime();
    if (const std::optional<Vec2> share = strength(); pull_ && share) {
        return {pull_->ball.putt(time, pull_->hardest * *share)};
    }
    if (pull_ || !game_.isOn() || game_.hasEnded() || !game_.parts().firesAimed ||
        std::ranges::none_of(playback_.frame().game.readyLaunchers, &LauncherReadiness::isLoaded)) {
        return {};
    }
    std::vector<Input> inputs = cannons_.unrecorded();
    for (const bool down : {true, false}) {
        inputs.push_back({.time = time, .control = Control::Launch, .down = down});
    }
    return inputs;
}

void GameInput::tracePreview() {
    const std::vector<Input> supposed = supposedInputs();
    // The running trace may finish, or a steady drag would never see a result.
    previewStale_ = !supposed.empty() && worker_.isBusy();
    if (supposed.empty()) {
        worker_.cancel();
        preview_.clear();
    }
    if (supposed.empty() || previewStale_) {
        return;
    }
    const double time = game_.inputTime();
    Scene scene = view_.state().document.scene();
    scene.inputs = game_.inputs();
    std::erase_if(scene.inputs, [&](const Input& input) { return input.time > time; });
    scene.inputs.insert(scene.inputs.end(), supposed.begin(), supposed.end());
    const PathRequest request{.from = time,
                              .to = time + puttPreviewSeconds,
                              .balls = pull_ ? std::vector{pull_->ball.id} : std::vector<Id>(),
                              .mostImpacts = mostPreviewImpacts,
                              .mostEvents = mostPreviewEvents};
    worker_.start([request, timeline = playback_.timeline().edited(playback_.reachedTime(), scene)](
                      const std::stop_token& stop) { return tracePlayersShot(timeline, request, stop); },
                  [this](std::vector<BallPath> paths) {
                      preview_ = std::move(paths);
                      view_.viewport()->update();
                  });
}

void GameInput::paint(QPainter& painter) const {
    const CanvasState& state = view_.state();
    painter.setPen(QPen(state.theme.foreground, 2.5, Qt::DotLine, Qt::RoundCap));
    for (const BallPath& path : preview_) {
        QPolygonF line;
        for (const PathPoint& point : path.points) {
            if (point.jumps) {
                painter.drawPolyline(std::exchange(line, {}));
            }
            line << state.camera.toPixel(point.position);
        }
        painter.drawPolyline(line);
    }
    const std::optional<Vec2> share = strength();
    if (!pull_ || !share) {
        return;
    }
    // A cue behind the ball, which fills as far as it is pulled.
    const Vec2 ball = pull_->ball.position;
    const Vec2 back = -normalized(*share) / view_.zoom();
    const double gap = pull_->ball.radius * view_.zoom() + 6;
    const auto behind = [&](double part) { return state.camera.toPixel(ball + (gap + part * cueGaugePixels) * back); };
    painter.setPen(QPen(faded(state.theme.foreground, 0.2F), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(behind(0), behind(1));
    painter.setPen(QPen(state.theme.selection, 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(behind(0), behind(length(*share)));
    const double speed = pull_->hardest * length(*share);
    state.labels.addTag(painter, Labels::Rank::Tool, state.theme, state.camera.toPixel(pointer_),
                        tr("%1%  ·  %2 px/s").arg(qRound(100 * length(*share))).arg(speed, 0, 'f', speed < 10 ? 2 : 0));
}

}  // namespace carom
