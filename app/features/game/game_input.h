#pragma once

#include <set>

#include <QCoreApplication>

#include "app/base/worker.h"
#include "app/canvas/canvas_input.h"
#include "app/features/game/cannons.h"
#include "app/shell/game_keys.h"
#include "core/sim/timeline/queries.h"

namespace carom {

class CanvasView;

/// Takes the canvas's keys and mouse from the tools for as long as a game is on.
class GameInput : public QObject, private CanvasInput {
    Q_DECLARE_TR_FUNCTIONS(carom::GameInput)

public:
    /// A drag of this length on the screen gives the hardest putt.
    static constexpr double fullPullPixels = 200;

    /// `command` answers the keys that are no controls.
    GameInput(Game& game, const Playback& playback, CanvasView& view, std::function<void(GameKeys::Use)> command,
              QObject* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A putt that is being aimed.
    struct Pull {
        BallSample ball{};
        Vec2 from{};
        double hardest = 0;
    };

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
    bool takeKey(QKeyEvent& event);
    bool isHeld(Control control) const;
    void followControl(Control control);
    /// -1, 0 or 1: the way in which the keys turn the cannons.
    int turnOfKeys() const;
    bool canBePutted(const BallSample& ball) const;
    std::optional<BallSample> ballToPutt(Vec2 point) const;
    /// The putt's velocity as a share of the hardest. Empty while the drag is too short to be meant.
    std::optional<Vec2> strength() const;
    void dropPull();
    /// The putt, or else the cannons' shot, that the player could make now.
    std::vector<Input> supposedInputs() const;
    void tracePreview();

    Game& game_;
    const Playback& playback_;
    CanvasView& view_;
    std::function<void(GameKeys::Use)> command_;
    Cannons cannons_;
    CanvasInput* tools_ = nullptr;
    Vec2 pointer_;
    std::set<int> heldKeys_;
    /// The mouse button is down as the launch key.
    bool clicksLaunch_ = false;
    /// The latest frame's time, and for how long the keys have turned the cannons.
    double frameTime_ = 0;
    double turnSeconds_ = 0;
    std::optional<Pull> pull_;
    std::vector<BallPath> preview_;
    bool previewStale_ = false;
    Worker worker_;
};

}  // namespace carom
