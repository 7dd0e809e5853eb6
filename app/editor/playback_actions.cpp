#include "app/editor/playback_actions.h"

#include <functional>

#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/canvas/theme.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/playback/playback.h"
#include "app/tools/tool_context.h"
#include "app/tools/toolbox.h"

namespace carom {

PlaybackActions::PlaybackActions(const EditorParts& parts, QObject* parent)
    : QObject(parent), playback_(parts.playback) {
    CanvasView* canvas = &parts.canvas;
    playAction_ = addCommand(parts.playMenu, "play", {}, {}, this, [this, canvas] {
        // Also enters a value that is still being typed.
        canvas->setFocus();
        if (playback_.isPlaying() || playback_.isCatchingUp()) {
            playback_.pause();
        } else {
            playback_.play();
        }
    });
    addButton(parts.playBar,
              addCommand(parts.playMenu, "rewind", tr("&Rewind"), {Qt::Key_Home}, &playback_, &Playback::rewind));
    addButton(parts.playBar, playAction_);
    connect(canvas, &CanvasView::spaceTapped, playAction_, &QAction::trigger);
    connect(&playback_, &Playback::playingChanged, this, &PlaybackActions::showPlaying);
    connect(&playback_, &Playback::catchingUpChanged, this, &PlaybackActions::showPlaying);
    connect(&parts.toolbox, &Toolbox::stateChanged, this,
            [this, context = &parts.toolbox.context()] { playback_.setHeld(!context->catching.expired()); });
    showPlaying();
    addStepCommands(parts);
    addClock(parts);
}

void PlaybackActions::addStepCommands(const EditorParts& parts) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, void (Playback::*step)()) {
        return addCommand(parts.playMenu, name, text, {keys}, this, [this, step, canvas = &parts.canvas] {
            canvas->setFocus();
            std::invoke(step, playback_);
        });
    };
    parts.playMenu.addSeparator();
    addButton(parts.playBar, add("step", tr("&Step One Frame"), Qt::Key_Period, &Playback::step));
    add("step-back", tr("Step One Frame &Back"), Qt::Key_Comma, &Playback::stepBack);
    add("next-impact", tr("&Next Impact"), Qt::SHIFT | Qt::Key_Period, &Playback::stepToNextImpact);
    add("previous-impact", tr("Pre&vious Impact"), Qt::SHIFT | Qt::Key_Comma, &Playback::stepToPreviousImpact);
    connect(&playback_, &Playback::noImpactFound, this, [bar = parts.window.statusBar()](bool forwards) {
        bar->showMessage(forwards ? tr("No impact in the next %1 minutes").arg(Playback::searchSeconds / 60)
                                  : tr("No earlier impact"),
                         noticeMilliseconds);
    });
}

void PlaybackActions::addClock(const EditorParts& parts) {
    auto* clock = new QLabel;
    clock->setObjectName("clock");
    clock->setIndent(8);
    clock->setMinimumWidth(clock->fontMetrics().horizontalAdvance('0') * 32);
    parts.playBar.addWidget(clock);
    const auto showClock = [this, clock] {
        const Frame& frame = playback_.frame();
        // A flood of impacts gets on by microseconds.
        clock->setText(playback_.isCatchingUp()
                           ? tr("Frame %1    %2 s    computing…").arg(frame.number).arg(frame.time, 0, 'f', 6)
                           : tr("Frame %1    %2 s").arg(frame.number).arg(frame.time, 0, 'f', 3));
    };
    const auto showFrame = [showClock, canvas = &parts.canvas](const Frame& frame) {
        showClock();
        canvas->setFrame(std::make_shared<const Frame>(frame));
    };
    connect(&playback_, &Playback::frameChanged, this, showFrame);
    connect(&playback_, &Playback::catchingUpChanged, this, showClock);
    showFrame(playback_.frame());
}

void PlaybackActions::showPlaying() {
    const bool playing = playback_.isPlaying() || playback_.isCatchingUp();
    // Space is shown but is no shortcut: only the canvas can tell a tap from the start of a pan.
    playAction_->setText(playing ? tr("&Pause\tSpace") : tr("&Play\tSpace"));
    playAction_->setIconText(playing ? tr("Pause") : tr("Play"));
    playAction_->setToolTip(playing ? tr("Pause (Space)") : tr("Play (Space)"));
    playAction_->setIcon(themedIcon(playing ? "pause" : "play"));
}

}  // namespace carom
