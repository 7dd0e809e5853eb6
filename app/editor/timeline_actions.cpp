#include "app/editor/timeline_actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

#include "app/canvas/canvas_view.h"
#include "app/canvas/timeline_layer.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/panels/scrubber.h"
#include "app/panels/timeline_panel.h"

namespace carom {

TimelineActions::TimelineActions(const EditorParts& parts, QObject* parent)
    : QObject(parent),
      playback_(parts.playback),
      document_(parts.document),
      panel_(new TimelinePanel(parts.playback, parts.document)) {
    addDock(parts);
    QMenu& menu = parts.playMenu;
    menu.addSeparator();
    addCommand(menu, "slower", tr("S&lower"), {Qt::CTRL | Qt::Key_Comma}, this, [this] { panel_->changeSpeed(-1); });
    addCommand(menu, "faster", tr("&Faster"), {Qt::CTRL | Qt::Key_Period}, this, [this] { panel_->changeSpeed(1); });
    addCommand(menu, "real-speed", tr("Real Spee&d"), {}, this, [this] { playback_.setSpeed(1); });
    addLoopCommands(parts);
    addBreakpointCommands(parts);
    addZoomCommands(parts);
    for (const char* name : {"previous-impact", "step-back", "play", "step", "next-impact", "loop", "breakpoint"}) {
        auto* action = menu.findChild<QAction*>(name);
        showKeysInToolTip(*action);
        panel_->addButton(action);
    }
}

void TimelineActions::addDock(const EditorParts& parts) {
    auto* dock = new QDockWidget(tr("Timeline"), &parts.window);
    dock->setObjectName("timeline");
    dock->setWidget(panel_);
    parts.window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    parts.viewMenu.addAction(dock->toggleViewAction());
    connect(panel_, &TimelinePanel::finished, &parts.canvas, qOverload<>(&QWidget::setFocus));
    addCommand(parts.playMenu, "go-to-frame", tr("&Go to Frame"), {Qt::CTRL | Qt::Key_J}, this, [this, dock] {
        dock->show();
        dock->raise();
        panel_->beginTypingFrame();
    });
}

void TimelineActions::addLoopCommands(const EditorParts& parts) {
    QMenu& menu = parts.playMenu;
    menu.addSeparator();
    QAction* loop = addCommand(menu, "loop", tr("L&oop"), {Qt::CTRL | Qt::Key_L}, this, [this](bool on) {
        const TimeRange view{playback_.viewFrom(), playback_.viewTo()};
        playback_.setLoop(on ? std::optional(lastLoop_.value_or(view)) : std::nullopt);
    });
    loop->setCheckable(true);
    addCommand(menu, "loop-start", tr("Start Loop &Here"), {Qt::Key_BracketLeft}, this, [this] { setLoopEnd(true); });
    addCommand(menu, "loop-end", tr("&End Loop Here"), {Qt::Key_BracketRight}, this, [this] { setLoopEnd(false); });
    connect(&playback_, &Playback::loopChanged, this, [this, loop] {
        loop->setChecked(playback_.loop().has_value());
        lastLoop_ = playback_.loop() ? playback_.loop() : lastLoop_;
    });
    connect(&document_, &Document::sceneReset, this, [this] { lastLoop_.reset(); });
}

void TimelineActions::addBreakpointCommands(const EditorParts& parts) {
    QMenu& menu = parts.playMenu;
    menu.addSeparator();
    QStatusBar* bar = parts.window.statusBar();
    addCommand(menu, "breakpoint", tr("Toggle Brea&kpoint on Wall"), {Qt::Key_F9}, this, [this, bar] {
        if (selectedWalls().empty()) {
            bar->showMessage(tr("Select a wall to give it a breakpoint"), noticeMilliseconds);
        }
        toggleBreakpoints();
    });
    QAction* clear = addCommand(menu, "clear-breakpoints", tr("&Clear All Breakpoints"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_F9}, this, [this] { playback_.setBreakpoints({}); });
    clear->setEnabled(false);
    parts.canvas.addLayer(std::make_unique<TimelineLayer>(playback_));
    connect(&playback_, &Playback::breakpointsChanged, this, [this, clear, canvas = &parts.canvas] {
        clear->setEnabled(!playback_.breakpoints().empty());
        canvas->viewport()->update();
    });
}

void TimelineActions::addZoomCommands(const EditorParts& parts) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, double factor) {
        addCommand(parts.playMenu, name, text, {keys}, this, [this, factor] {
            panel_->scrubber().zoom(factor, std::clamp(playback_.time(), playback_.viewFrom(), playback_.viewTo()));
        });
    };
    parts.playMenu.addSeparator();
    add("timeline-zoom-in", tr("Zoom Timeline &In"), Qt::CTRL | Qt::Key_BracketRight, 2);
    add("timeline-zoom-out", tr("Zoom Timeline O&ut"), Qt::CTRL | Qt::Key_BracketLeft, 0.5);
}

void TimelineActions::setLoopEnd(bool isStart) {
    const double now = playback_.time();
    const TimeRange old = playback_.loop().value_or(TimeRange{0, playback_.viewTo()});
    const double viewLength = playback_.viewTo() - playback_.viewFrom();
    playback_.setLoop(isStart ? TimeRange{now, old.to > now ? old.to : now + viewLength}
                              : TimeRange{old.from < now ? old.from : 0, now});
}

Selection TimelineActions::selectedWalls() const {
    std::vector<Id> walls = document_.selection().ids();
    std::erase_if(walls, [this](Id id) { return !document_.scene().walls.find(id); });
    return Selection(std::move(walls));
}

void TimelineActions::toggleBreakpoints() {
    const Selection walls = selectedWalls();
    std::vector<Id> ids = playback_.breakpoints().ids();
    if (std::ranges::includes(ids, walls)) {
        std::erase_if(ids, [&](Id id) { return walls.contains(id); });
    } else {
        ids.insert(ids.end(), walls.begin(), walls.end());
    }
    playback_.setBreakpoints(Selection(std::move(ids)));
}

}  // namespace carom
