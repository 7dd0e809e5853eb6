#pragma once

#include <QCoreApplication>

#include "app/base/worker.h"
#include "app/canvas/canvas_input.h"
#include "core/sim/simulation.h"

namespace carom {

class CanvasView;
class Game;
class Playback;

/// Takes the canvas's keys and mouse from the tools for as long as a game is on.
class GameInput : public QObject, private CanvasInput {
    Q_DECLARE_TR_FUNCTIONS(carom::GameInput)

public:
    /// A putt's speed for each unit that it is pulled back.
    static constexpr double puttSpeedPerUnit = 5;

    GameInput(Game& game, const Playback& playback, CanvasView& view, QObject* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override {}
    bool keyPress(const QKeyEvent& event) override;
    Qt::CursorShape cursor() const override;
    void paint(QPainter& painter) const override;

    void followGame(bool on);
    void followFrame();
    bool takeKey(const QKeyEvent& event);
    double reachOf(const BallSample& ball) const;
    std::optional<BallSample> restingBallAt(Vec2 point) const;
    /// Empty while the pointer is still on the ball.
    std::optional<Vec2> aim() const;
    void dropAim();
    void tracePreview();

    Game& game_;
    const Playback& playback_;
    CanvasView& view_;
    CanvasInput* tools_ = nullptr;
    Vec2 pointer_;
    std::optional<BallSample> aimed_;
    std::vector<Vec2> preview_;
    bool previewStale_ = false;
    Worker worker_;
};

}  // namespace carom
