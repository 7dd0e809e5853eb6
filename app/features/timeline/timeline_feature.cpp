#include <array>
#include <functional>

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>
#include <QWidget>

#include "app/canvas/breakpoint_mark.h"
#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/theme.h"
#include "app/features/timeline/scrubber.h"
#include "app/shell/shell.h"
#include "app/tools/tool.h"
#include "app/widgets/panel_parts.h"

namespace carom {

/// What follows the buttons in the playback bar: the frame, the time, the scrubber and the speed.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// The speeds on offer, as shares of real time.
    static constexpr std::array speeds{0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    TimelinePanel(Playback& playback, const Document& document, QWidget* parent = nullptr);

    /// Buttons before the fields, which only a level with rules has.
    void addRuleButtons(const Document& document, std::initializer_list<QAction*> commands);
    void beginTypingFrame();
    /// Goes up or down the list of speeds.
    void changeSpeed(int steps);
    Scrubber& scrubber() const { return *scrubber_; }

Q_SIGNALS:
    /// The keyboard can go back to the canvas.
    void finished();

private:
    void addFrameField();
    void addSpeedField();
    void addClock();
    /// Returns the caption.
    QLabel* addField(const QString& label, QWidget* field);
    void showFrame();

    Playback& playback_;
    QHBoxLayout* controls_;
    QSpinBox* frame_ = nullptr;
    QComboBox* speed_;
    Scrubber* scrubber_;
};

namespace {

/// Acts on Enter alone, so that a mere loss of focus never moves the cursor.
class FrameSpinBox : public QSpinBox {
public:
    std::function<void(bool entered)> done;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (enters || event->key() == Qt::Key_Escape) {
            interpretText();
            done(enters);
        } else {
            QSpinBox::keyPressEvent(event);
        }
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

TimelinePanel::TimelinePanel(Playback& playback, const Document& document, QWidget* parent)
    : QWidget(parent),
      playback_(playback),
      controls_(new QHBoxLayout(this)),
      speed_(new QComboBox),
      scrubber_(new Scrubber(playback, document)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    controls_->setContentsMargins(6, 0, 4, 0);
    controls_->setSpacing(8);
    addFrameField();
    addClock();
    controls_->addWidget(scrubber_, 1);
    addSpeedField();
}

void TimelinePanel::addRuleButtons(const Document& document, std::initializer_list<QAction*> commands) {
    auto* holder = new QWidget;
    QBoxLayout* row = makeRow({}, holder);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction* command : commands) {
        auto* button = new QToolButton;
        showKeysInToolTip(*command);
        button->setDefaultAction(command);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    controls_->insertWidget(0, holder);
    const auto follow = [holder, &document] { holder->setVisible(!document.scene().rules.empty()); };
    connect(&playback_, &Playback::timelineChanged, this, follow);
    follow();
}

void TimelinePanel::beginTypingFrame() {
    parentWidget()->show();
    frame_->activateWindow();
    frame_->setFocus();
    frame_->selectAll();
}

void TimelinePanel::changeSpeed(int steps) {
    playback_.setSpeed(speeds.at(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1)));
}

void TimelinePanel::addFrameField() {
    auto* field = new FrameSpinBox;
    frame_ = field;
    field->setObjectName("frameNumber");
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setAlignment(Qt::AlignRight);
    field->setMaximum(999'999'999);
    field->setFixedWidth(9 * fontMetrics().horizontalAdvance('0'));
    field->setToolTip(tr("Type a frame and press Enter"));
    field->done = [this](bool entered) {
        if (entered) {
            const double time = playback_.frames().timeOf(frame_->value());
            playback_.pause();
            playback_.seek(time);
        }
        frame_->clearFocus();
        showFrame();
        Q_EMIT finished();
    };
    connect(&playback_, &Playback::timeChanged, this, &TimelinePanel::showFrame);
    connect(&playback_, &Playback::timelineChanged, this, &TimelinePanel::showFrame);
    connect(field, &QSpinBox::editingFinished, this, &TimelinePanel::showFrame);
    addField(tr("Frame"), field);
}

void TimelinePanel::addSpeedField() {
    speed_->setObjectName("speed");
    speed_->setMaxVisibleItems(speeds.size());
    for (const double speed : speeds) {
        speed_->addItem(speed < 1 ? tr("1/%1×").arg(1 / speed) : tr("%1×").arg(speed));
    }
    const auto showSpeed = [this](double speed) {
        speed_->setCurrentIndex(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()));
    };
    connect(&playback_, &Playback::speedChanged, this, showSpeed);
    showSpeed(playback_.speed());
    connect(speed_, &QComboBox::activated, this, [this](int index) {
        playback_.setSpeed(speeds.at(index));
        Q_EMIT finished();
    });
    addField(tr("Speed"), speed_);
}

void TimelinePanel::addClock() {
    auto* clock = new QLabel;
    clock->setObjectName("clock");
    clock->setFixedSize(fontMetrics().horizontalAdvance("00.000000 s"), frame_->sizeHint().height());
    QLabel* caption = addField(tr("Time"), clock);
    caption->setObjectName("clock-caption");
    const auto showClock = [this, clock, caption] {
        const bool behind = playback_.isCatchingUp();
        const double time = playback_.frame().time;
        caption->setText(behind ? tr("computing…") : tr("Time"));
        // A flood of impacts gets on by microseconds.
        clock->setText(tr("%1 s").arg(time, 0, 'f', behind && time < 100 ? 6 : 3));
    };
    connect(&playback_, &Playback::frameChanged, this, showClock);
    connect(&playback_, &Playback::catchingUpChanged, this, showClock);
    showClock();
}

QLabel* TimelinePanel::addField(const QString& label, QWidget* field) {
    auto* caption = new QLabel(label);
    QFont small = font();
    small.setPointSizeF(0.85 * fontInfo().pointSizeF());
    caption->setFont(small);
    field->setAccessibleName(label);
    QBoxLayout* column = makeColumn({caption, field});
    column->setSpacing(0);
    controls_->addLayout(column);
    controls_->setAlignment(column, Qt::AlignVCenter);
    return caption;
}

void TimelinePanel::showFrame() {
    if (!frame_->hasFocus()) {
        const std::int64_t number = playback_.frames().frameAt(playback_.time());
        frame_->setValue(static_cast<int>(std::min<std::int64_t>(number, frame_->maximum())));
    }
}

namespace {

/// Before a mid-run edit, draws the walls as they then stood.
void drawPastWalls(QPainter& painter, const CanvasState& state, const Playback& playback) {
    constexpr double leastPixels = 3;
    const Scene& past = playback.timeline().sceneAt(playback.time());
    const Scene& latest = playback.timeline().sceneAt(infinity);
    if (&past == &latest || playback.editTimes().empty()) {
        return;
    }
    for (const auto& change : Edit::between(past, latest).walls) {
        // What is yet to come fades, as balls pass through it.
        if (change.after && isShown(latest, *change.after)) {
            strokeWall(painter, state.camera, *change.after, faded(state.theme.background, 0.7F), leastPixels);
        }
        if (change.before && isShown(past, *change.before)) {
            strokeWall(painter, state.camera, *change.before, faded(state.theme.foreground, 0.35F), leastPixels);
        }
    }
    state.labels.addNotice(painter, state.theme,
                           QObject::tr("Before an edit: grey walls stand where they stood at this time"));
}

void drawBreakpoints(QPainter& painter, const CanvasState& state, const Playback& playback) {
    const Scene& scene = state.document.scene();
    for (const Id id : playback.breakpoints()) {
        const Wall* wall = scene.walls.find(id);
        if (!wall || wall->outline.pieceCount() == 0 || !isShown(scene, *wall)) {
            continue;
        }
        // Off the middle, where a handle may be.
        const QPointF at = state.camera.toPixel(wall->outline.piece(0).pointAt(0.3));
        painter.setPen(QPen(state.theme.background, 1.5));
        drawBreakpointMark(painter, at);
    }
}

}  // namespace

/// The Play menu's commands that move the cursor.
class PlaybackActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::PlaybackActions)

public:
    explicit PlaybackActions(Shell& shell);

private:
    void addStepCommands(Shell& shell);
    void showPlaying();

    Playback& playback_;
    QAction* playAction_ = nullptr;
};

PlaybackActions::PlaybackActions(Shell& shell) : QObject(&shell), playback_(shell.playback) {
    const Section playMenu = shell.menu(Menu::Play, 200);
    CanvasView* canvas = &shell.canvas;
    playAction_ = addCommand(playMenu, "play", {}, {}, this, [this, canvas] {
        // Also enters a value that is still being typed.
        canvas->setFocus();
        if (playback_.isPlaying() || playback_.isCatchingUp()) {
            playback_.pause();
        } else {
            playback_.play();
        }
    });
    addCommand(playMenu, "rewind", tr("&Rewind"), {Qt::Key_Home}, &playback_, &Playback::rewind);
    connect(canvas, &CanvasView::spaceTapped, playAction_, &QAction::trigger);
    connect(&playback_, &Playback::playingChanged, this, &PlaybackActions::showPlaying);
    connect(&playback_, &Playback::catchingUpChanged, this, &PlaybackActions::showPlaying);
    connect(&shell.toolbox, &Toolbox::stateChanged, this,
            [this, context = &shell.toolbox.context()] { playback_.setHeld(!context->catching.expired()); });
    showPlaying();
    addStepCommands(shell);
    const auto showFrame = [canvas](const Frame& frame) { canvas->setFrame(std::make_shared<const Frame>(frame)); };
    connect(&playback_, &Playback::frameChanged, this, showFrame);
    showFrame(playback_.frame());
}

void PlaybackActions::addStepCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 200);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, void (Playback::*step)()) {
        addCommand(playMenu, name, text, {keys}, this, [this, step, canvas = &shell.canvas] {
            canvas->setFocus();
            std::invoke(step, playback_);
        });
    };
    playMenu.addSeparator();
    add("step", tr("&Step One Frame"), Qt::Key_Period, &Playback::step);
    add("step-back", tr("Step One Frame &Back"), Qt::Key_Comma, &Playback::stepBack);
    add("next-impact", tr("&Next Impact"), Qt::SHIFT | Qt::Key_Period, &Playback::stepToNextImpact);
    add("previous-impact", tr("Pre&vious Impact"), Qt::SHIFT | Qt::Key_Comma, &Playback::stepToPreviousImpact);
    add("next-firing", tr("Next Firing"), Qt::ALT | Qt::Key_Period, &Playback::stepToNextFiring);
    add("previous-firing", tr("Previous Firing"), Qt::ALT | Qt::Key_Comma, &Playback::stepToPreviousFiring);
    connect(&playback_, &Playback::noFiringFound, this, [&shell](bool forwards) {
        const bool ofAll = shell.playback.selection().empty();
        const QString ahead = ofAll ? tr("No firing in the next %1 minutes")
                                    : tr("No firing involves the selection in the next %1 minutes");
        const QString behind = ofAll ? tr("No earlier firing") : tr("No earlier firing involves the selection");
        shell.notify(shell.document.scene().rules.empty() ? tr("The level has no rules")
                     : forwards                           ? ahead.arg(Playback::searchSeconds / 60)
                                                          : behind);
    });
    connect(&playback_, &Playback::noImpactFound, this, [&shell](bool forwards) {
        shell.notify(forwards ? tr("No impact in the next %1 minutes").arg(Playback::searchSeconds / 60)
                              : tr("No earlier impact"));
    });
}

void PlaybackActions::showPlaying() {
    const bool playing = playback_.isPlaying() || playback_.isCatchingUp();
    // Space is shown but is no shortcut: only the canvas can tell a tap from the start of a pan.
    playAction_->setText(playing ? tr("&Pause\tSpace") : tr("&Play\tSpace"));
    playAction_->setIconText(playing ? tr("Pause") : tr("Play"));
    playAction_->setToolTip(playing ? tr("Pause (Space)") : tr("Play (Space)"));
    playAction_->setIcon(themedIcon(playing ? "pause" : "play"));
}

/// The playback bar, and the Play menu's commands for speed, the loop and breakpoints. Needs PlaybackActions first.
class TimelineActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::TimelineActions)

public:
    explicit TimelineActions(Shell& shell);

private:
    void fillBar(Shell& shell);
    void addLoopCommands(Shell& shell);
    void addBreakpointCommands(Shell& shell);
    void addZoomCommands(Shell& shell);
    void setLoopEnd(bool isStart);
    Selection selectedWallsAndRules() const;

    Playback& playback_;
    const Document& document_;
    TimelinePanel* panel_;
    /// What Loop turns on again.
    std::optional<TimeRange> lastLoop_;
};

TimelineActions::TimelineActions(Shell& shell)
    : QObject(&shell),
      playback_(shell.playback),
      document_(shell.document),
      panel_(new TimelinePanel(shell.playback, shell.document)) {
    const Section menu = shell.menu(Menu::Play, 300);
    addCommand(menu, "go-to-frame", tr("&Go to Frame"), {Qt::CTRL | Qt::Key_J}, panel_,
               &TimelinePanel::beginTypingFrame);
    menu.addSeparator();
    addCommand(menu, "slower", tr("S&lower"), {Qt::CTRL | Qt::Key_Comma}, this, [this] { panel_->changeSpeed(-1); });
    addCommand(menu, "faster", tr("&Faster"), {Qt::CTRL | Qt::Key_Period}, this, [this] { panel_->changeSpeed(1); });
    addCommand(menu, "real-speed", tr("Real Spee&d"), {}, this, [this] { playback_.setSpeed(1); });
    addLoopCommands(shell);
    addBreakpointCommands(shell);
    addZoomCommands(shell);
    fillBar(shell);
}

void TimelineActions::fillBar(Shell& shell) {
    const Section bar = shell.bar(Bar::Play, 200);
    bar.addSeparator();
    for (const char* name : {"rewind", "previous-impact", "step-back", "play", "step", "next-impact"}) {
        addButton(bar, shell.command(name));
    }
    bar.addWidget(panel_);
    panel_->addRuleButtons(document_, {shell.command("previous-firing"), shell.command("next-firing")});
    for (const char* name : {"loop", "breakpoint"}) {
        addButton(bar, shell.command(name));
    }
    connect(panel_, &TimelinePanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
}

void TimelineActions::addLoopCommands(Shell& shell) {
    const Section menu = shell.menu(Menu::Play, 300);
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

void TimelineActions::addBreakpointCommands(Shell& shell) {
    const Section menu = shell.menu(Menu::Play, 300);
    menu.addSeparator();

    addCommand(menu, "breakpoint", tr("Toggle Breakpoint on &Wall or Rule"), {Qt::Key_F9}, this, [this, &shell] {
        const Selection objects = selectedWallsAndRules();
        if (objects.empty()) {
            shell.notify(tr("Select a wall or a rule to give it a breakpoint"));
        }
        playback_.setBreakpoints(playback_.breakpoints().toggled(objects));
    });
    QAction* clear = addCommand(menu, "clear-breakpoints", tr("&Clear All Breakpoints"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_F9}, this, [this] { playback_.setBreakpoints({}); });
    clear->setEnabled(false);
    shell.canvas.addLayer(CanvasLayer::Depth::AboveTrails,
                          [&playback = playback_](QPainter& painter, const CanvasState& state) {
                              drawPastWalls(painter, state, playback);
                              drawBreakpoints(painter, state, playback);
                          });
    connect(&playback_, &Playback::breakpointsChanged, this, [this, clear, canvas = &shell.canvas] {
        clear->setEnabled(!playback_.breakpoints().empty());
        canvas->viewport()->update();
    });
}

void TimelineActions::addZoomCommands(Shell& shell) {
    const Section playMenu = shell.menu(Menu::Play, 300);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, double factor) {
        addCommand(playMenu, name, text, {keys}, this, [this, factor] {
            panel_->scrubber().zoom(factor, std::clamp(playback_.time(), playback_.viewFrom(), playback_.viewTo()));
        });
    };
    playMenu.addSeparator();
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

Selection TimelineActions::selectedWallsAndRules() const {
    const Scene& scene = document_.scene();
    std::vector<Id> ids = document_.selection().ids();
    std::erase_if(ids, [&](Id id) { return !scene.walls.find(id) && !scene.rules.find(id); });
    return Selection(std::move(ids));
}

void addTimelineFeature(Shell& shell) {
    new PlaybackActions(shell);
    new TimelineActions(shell);
}

}  // namespace carom

#include "timeline_feature.moc"
