#include "app/editor/playback_actions.h"

#include <QLabel>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/canvas/theme.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/playback/playback.h"

namespace carom {

PlaybackActions::PlaybackActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    Playback* playback = &parts.playback;
    CanvasView* canvas = &parts.canvas;
    playAction_ = addCommand(parts.playMenu, "play", {}, {}, this, [playback, canvas] {
        // Also enters a value that is still being typed.
        canvas->setFocus();
        if (playback->isPlaying()) {
            playback->pause();
        } else {
            playback->play();
        }
    });
    QAction* step =
        addCommand(parts.playMenu, "step", tr("&Step One Frame"), {Qt::Key_Period}, this, [playback, canvas] {
            canvas->setFocus();
            playback->step();
        });
    QAction* rewind = addCommand(parts.playMenu, "rewind", tr("&Rewind"), {Qt::Key_Home}, playback, &Playback::rewind);
    for (QAction* action : {rewind, playAction_, step}) {
        addButton(parts.playBar, action);
    }
    connect(canvas, &CanvasView::spaceTapped, playAction_, &QAction::trigger);
    connect(playback, &Playback::playingChanged, this, &PlaybackActions::showPlaying);
    showPlaying(false);

    auto* clock = new QLabel;
    clock->setObjectName("clock");
    clock->setIndent(8);
    clock->setMinimumWidth(clock->fontMetrics().horizontalAdvance('0') * 32);
    parts.playBar.addWidget(clock);
    const auto showFrame = [clock, canvas](const Frame& frame) {
        clock->setText(tr("Frame %1    %2 s").arg(frame.number).arg(frame.time, 0, 'f', 3));
        canvas->setFrame(std::make_shared<const Frame>(frame));
    };
    connect(playback, &Playback::frameChanged, this, showFrame);
    showFrame(playback->frame());
}

void PlaybackActions::showPlaying(bool playing) {
    // Space is shown but is no shortcut: only the canvas can tell a tap from the start of a pan.
    playAction_->setText(playing ? tr("&Pause\tSpace") : tr("&Play\tSpace"));
    playAction_->setIconText(playing ? tr("Pause") : tr("Play"));
    playAction_->setToolTip(playing ? tr("Pause (Space)") : tr("Play (Space)"));
    playAction_->setIcon(themedIcon(playing ? "pause" : "play"));
}

}  // namespace carom
