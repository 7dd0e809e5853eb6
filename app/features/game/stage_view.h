#pragma once

#include <map>

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

#include "app/canvas/display_painter.h"
#include "app/playback/speaker.h"
#include "app/shell/game_keys.h"
#include "core/stage/stage.h"

class QTouchEvent;

namespace carom {

/// Hosts a stage on the desktop: it passes on input and time, paints, plays the sounds and saves recordings.
class StageView : public QWidget {
    Q_OBJECT

public:
    /// The setting that stands for a player's wish for reduced motion.
    static constexpr auto calmSetting = "stage/reducedMotion";

    /// The best score is remembered under `bestSetting`, unless that is empty.
    explicit StageView(QString bestSetting, QWidget* parent = nullptr);

    const stage::Stage& stage() const { return stage_; }
    /// The stage, to be given a level whose file is `scenePath`.
    stage::Stage& stageFor(const QString& scenePath);
    void pause();
    /// Moves the game on, as the clock does for each frame.
    void advance(double seconds);
    /// From now on only advance() moves the game on.
    void stopClock() { hasClock_ = false; }

Q_SIGNALS:
    void nextLevelWanted();
    void firstLevelWanted();
    void leaveWanted();
    /// Esc, with no putt to give up.
    void escaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    std::optional<stage::Key> stageKeyOf(int key) const;
    bool takeKey(QKeyEvent& event);
    void takeMouse(const QMouseEvent& event);
    void takeTouch(const QTouchEvent& event);
    /// Does what the stage has come to want.
    void follow();
    void answer(stage::Request request);
    void saveRecording();

    QString bestSetting_;
    GameKeys keys_ = GameKeys::remembered();
    stage::Stage stage_;
    QString scenePath_;
    std::optional<DisplayPainter> painter_;
    Speaker speaker_;
    /// Two keys may have the same use.
    std::map<int, stage::Key> heldKeys_;
    bool hasClock_ = true;
    QBasicTimer clock_;
    QElapsedTimer sinceFrame_;
};

}  // namespace carom
