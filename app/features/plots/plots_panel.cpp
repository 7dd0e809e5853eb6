#include "app/features/plots/plots_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include "app/document/document.h"
#include "app/features/plots/plot_view.h"
#include "app/playback/playback.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// The frame has the exact values, where the curves have only samples.
std::optional<BallReading> readAtCursor(const Playback& playback, Id id) {
    const Frame& frame = playback.frame();
    const Scene& scene = playback.timeline().sceneAt(frame.time);
    if (const auto ball = std::ranges::find(frame.balls, id, &BallSample::id); ball != frame.balls.end()) {
        return readBall({frame.time, ball->position, ball->velocity}, ball->mass, scene.world.gravity);
    }
    if (const Ball* ball = scene.balls.find(id); ball && !frame.started && scene.isSimulated(*ball)) {
        return readBall({0, ball->position, ball->velocity}, ball->mass, scene.world.gravity);
    }
    return std::nullopt;
}

}  // namespace

PlotsPanel::PlotsPanel(const Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent),
      document_(document),
      playback_(playback),
      charts_(new QBoxLayout(QBoxLayout::LeftToRight)),
      note_(new QLabel),
      job_([this](Worker& worker) { compute(worker); }) {
    fillPanel(this, {}, 1, {charts_, note_});
    note_->setAlignment(Qt::AlignCenter);
    note_->setTextFormat(Qt::PlainText);

    constexpr int orange = 25;
    constexpr int blue = 215;
    addView(new PlotView(tr("Speed (px/s)"), {{{}, &BallReading::speed, orange}}), 1);
    addView(new PlotView(tr("Height (px)"), {{{}, &BallReading::height, blue}}), 1);
    addView(new PlotView(tr("Energy (mass·px²/s²)"), {{tr("total"), &BallReading::total, -1, 3},
                                                      {tr("kinetic"), &BallReading::kinetic, orange, 1.8},
                                                      {tr("potential"), &BallReading::potential, blue, 1}}),
            3);

    connect(&document, &Document::selectionChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::timelineChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::viewRangeChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::timeChanged, this, &PlotsPanel::followCursor);
    connect(&playback, &Playback::frameChanged, this, &PlotsPanel::followCursor);
}

QSize PlotsPanel::sizeHint() const {
    return {QWidget::sizeHint().width(), 9 * fontMetrics().height()};
}

QSize PlotsPanel::minimumSizeHint() const {
    return views_.front()->minimumSizeHint();
}

void PlotsPanel::resizeEvent(QResizeEvent* event) {
    const bool isStrip = height() < 3 * minimumSizeHint().height() || width() > 3 * height();
    charts_->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    QWidget::resizeEvent(event);
}

std::optional<Id> PlotsPanel::chosenBall() const {
    const auto& balls = document_.scene().balls;
    for (const Id id : document_.selection()) {
        if (balls.find(id)) {
            return id;
        }
    }
    if (balls.size() == 1) {
        return (*balls.begin()).id;
    }
    if (balls.empty() && !document_.scene().launchers.empty()) {
        return document_.scene().nextId();
    }
    // Selecting a wall in order to drag it keeps the ball in view.
    return !document_.selection().empty() && shownBall_ && balls.find(*shownBall_) ? shownBall_ : std::nullopt;
}

void PlotsPanel::addView(PlotView* view, int stretch) {
    views_.push_back(view);
    charts_->addWidget(view, stretch);
    connect(view, &PlotView::timeChosen, this, [this](double time) {
        if (playback_.isPlaying()) {
            playback_.pause();
        }
        playback_.seek(time);
    });
}

void PlotsPanel::compute(Worker& worker) {
    const std::optional<Id> ball = chosenBall();
    worker.start(
        [ball, timeline = playback_.timeline(), from = playback_.viewFrom(), to = playback_.viewTo()](
            const std::stop_token& stop) { return ball ? readBall(timeline, *ball, from, to, stop) : BallReadings{}; },
        [this, ball](BallReadings readings) { display(ball, std::move(readings)); });
}

void PlotsPanel::display(std::optional<Id> ball, BallReadings readings) {
    shownBall_ = ball;
    QString note;
    if (!ball) {
        note = tr("Select a ball to plot its speed, height and energy.");
    } else if (readings.cutAt) {
        note = tr("Too many impacts: the plots end at %1 s. Zoom the timeline in to see more.").arg(*readings.cutAt);
    } else if (readings.points.empty()) {
        note = tr("This ball is not in play in the timeline's range.");
    } else if (!document_.scene().balls.find(*ball)) {
        note = tr("Showing the first launched ball.");
    } else if (const Ball* shown = document_.scene().balls.find(*ball);
               shown && document_.scene().balls.size() > 1 && document_.selection() != Selection::of(*ball)) {
        note = tr("Showing ball %1: %2")
                   .arg(*ball)
                   .arg(shown->name.empty() ? tr("no name") : QString::fromStdString(shown->name));
    }
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
    const auto shared = std::make_shared<const BallReadings>(std::move(readings));
    for (PlotView* view : views_) {
        view->setReadings(shared);
        view->setVisible(ball.has_value());
    }
    followCursor();
}

void PlotsPanel::followCursor() {
    if (!job_.isActive()) {
        return;
    }
    const std::optional<BallReading> reading = shownBall_ ? readAtCursor(playback_, *shownBall_) : std::nullopt;
    for (PlotView* view : views_) {
        view->setTimeCursor(playback_.time(), reading);
    }
}

}  // namespace carom

#include "moc_plots_panel.cpp"
