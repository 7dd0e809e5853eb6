#include "app/features/game/game_input.h"

#include <utility>

#include <QKeyEvent>
#include <QPainter>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/canvas/marks.h"
#include "app/features/game/game.h"
#include "app/playback/playback.h"
#include "core/sim/timeline/queries.h"

namespace carom {
namespace {

/// A small ball can be picked up from this far.
constexpr double puttReachPixels = 14;
/// Enough to aim by, and too little to give the whole shot away.
constexpr double puttPreviewSeconds = 0.6;
constexpr std::size_t mostPreviewImpacts = 3;
constexpr std::uint64_t mostPreviewEvents = 20'000;

std::optional<Control> controlOfKey(int key) {
    switch (key) {
        case Qt::Key_Left:
            return Control::Left;
        case Qt::Key_Right:
            return Control::Right;
        case Qt::Key_Up:
        case Qt::Key_Down:
            return Control::Launch;
        default:
            return std::nullopt;
    }
}

bool canBePutted(const BallSample& ball) {
    return ball.resting || ball.velocity == Vec2{};
}

}  // namespace

GameInput::GameInput(Game& game, const Playback& playback, CanvasView& view, QObject* parent)
    : QObject(parent), game_(game), playback_(playback), view_(view) {
    view.installEventFilter(this);
    connect(&game, &Game::onChanged, this, &GameInput::followGame);
    connect(&playback, &Playback::frameChanged, this, &GameInput::followFrame);
    connect(&worker_, &Worker::finished, this, [this] {
        if (previewStale_) {
            tracePreview();
        }
    });
}

void GameInput::followGame(bool on) {
    dropAim();
    if (on) {
        tools_ = view_.state().input;
        view_.setFocus();
    }
    view_.setInput(on ? this : tools_);
    view_.setInGame(on);
}

void GameInput::followFrame() {
    if (!aimed_) {
        return;
    }
    const std::vector<BallSample>& balls = playback_.frame().balls;
    const auto ball = std::ranges::find(balls, aimed_->id, &BallSample::id);
    if (ball == balls.end() || !canBePutted(*ball)) {
        dropAim();
        return;
    }
    aimed_ = *ball;
    // A moving wall changes the path from frame to frame.
    tracePreview();
}

bool GameInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && game_.isOn()) {
        game_.releaseKeys();
        dropAim();
    }
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease;
    return isKey && game_.isOn() && takeKey(*static_cast<QKeyEvent*>(event));
}

bool GameInput::takeKey(const QKeyEvent& event) {
    const std::optional<Control> control = controlOfKey(event.key());
    if (control && !event.isAutoRepeat()) {
        game_.setKey(*control, event.type() == QEvent::KeyPress);
    }
    return control.has_value();
}

bool GameInput::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape) {
        return false;
    }
    if (aimed_) {
        dropAim();
    } else {
        game_.leave();
    }
    return true;
}

void GameInput::press(const Pointer& pointer) {
    dropAim();
    pointer_ = pointer.position;
    if (pointer.button == Qt::LeftButton) {
        aimed_ = restingBallAt(pointer_);
    }
}

void GameInput::move(const Pointer& pointer) {
    pointer_ = pointer.position;
    tracePreview();
}

void GameInput::release(const Pointer& pointer) {
    pointer_ = pointer.position;
    const std::optional<Vec2> velocity = aim();
    const BallSample ball = aimed_.value_or(BallSample{});
    dropAim();
    if (velocity) {
        game_.putt(ball, *velocity);
    }
}

Qt::CursorShape GameInput::cursor() const {
    if (aimed_) {
        return Qt::ClosedHandCursor;
    }
    return restingBallAt(pointer_) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

double GameInput::reachOf(const BallSample& ball) const {
    return std::max(ball.radius, puttReachPixels / view_.zoom());
}

std::optional<BallSample> GameInput::restingBallAt(Vec2 point) const {
    std::optional<BallSample> nearest;
    for (const BallSample& ball : playback_.frame().balls) {
        const double gap = distance(ball.position, point);
        if (canBePutted(ball) && gap <= reachOf(ball) && (!nearest || gap < distance(nearest->position, point))) {
            nearest = ball;
        }
    }
    return nearest;
}

std::optional<Vec2> GameInput::aim() const {
    if (!aimed_ || distance(aimed_->position, pointer_) <= reachOf(*aimed_)) {
        return std::nullopt;
    }
    const Vec2 velocity = puttSpeedPerUnit * (aimed_->position - pointer_);
    const double greatest = view_.state().document.scene().world.maxSpeed;
    return length(velocity) > greatest ? greatest * normalized(velocity) : velocity;
}

void GameInput::dropAim() {
    aimed_.reset();
    tracePreview();
}

void GameInput::tracePreview() {
    const std::optional<Vec2> velocity = aim();
    // The running trace may finish, or a steady drag would never see a result.
    previewStale_ = velocity && worker_.isBusy();
    if (!velocity) {
        worker_.cancel();
        preview_.clear();
    }
    if (!velocity || previewStale_) {
        return;
    }
    const double time = game_.inputTime();
    Scene scene = view_.state().document.scene();
    scene.inputs = game_.inputs();
    std::erase_if(scene.inputs, [&](const Input& input) { return input.time > time; });
    scene.inputs.push_back(aimed_->putt(time, *velocity));
    const PathRequest request{.from = time,
                              .to = time + puttPreviewSeconds,
                              .balls = {aimed_->id},
                              .mostImpacts = mostPreviewImpacts,
                              .mostEvents = mostPreviewEvents};
    worker_.start([request, timeline = playback_.timeline().edited(playback_.reachedTime(), scene)](
                      const std::stop_token& stop) { return tracePaths(timeline, request, stop); },
                  [this](const Paths& paths) {
                      preview_.clear();
                      for (const BallPath& path : paths.balls) {
                          std::ranges::transform(path.points, std::back_inserter(preview_), &PathPoint::position);
                      }
                      view_.viewport()->update();
                  });
}

void GameInput::paint(QPainter& painter) const {
    const std::optional<Vec2> velocity = aim();
    if (!velocity) {
        return;
    }
    const CanvasState& state = view_.state();
    const Vec2 ball = aimed_->position;
    QPolygonF path;
    for (const Vec2 point : preview_) {
        path << state.camera.toPixel(point);
    }
    painter.setPen(QPen(state.theme.foreground, 2.5, Qt::DotLine, Qt::RoundCap));
    painter.drawPolyline(path);
    painter.setPen(QPen(faded(state.theme.foreground, 0.4F), 1));
    painter.drawLine(state.camera.toPixel(ball), state.camera.toPixel(pointer_));
    drawArrow(painter, state.camera, ball, ball + *velocity / puttSpeedPerUnit, state.theme.velocity, 3);
    state.labels.addTag(painter, Labels::Rank::Tool, state.theme, state.camera.toPixel(pointer_),
                        tr("%1 px/s").arg(length(*velocity), 0, 'f', 0));
}

}  // namespace carom
