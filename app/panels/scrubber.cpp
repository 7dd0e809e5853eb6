#include "app/panels/scrubber.h"

#include <QMouseEvent>

#include "app/document/document.h"

namespace carom {
namespace {

/// Leaves room for the cursor's head at either end.
constexpr double rulerMarginPixels = 8;
constexpr double shortestViewSeconds = 1e-3;
/// The cursor snaps to frames until they are this far apart.
constexpr double widestSnappedFramePixels = 24;
/// Marks wait this long for more changes, which leaves the processor to the live path during a drag.
constexpr int marksDelayMilliseconds = 80;
constexpr double markReachPixels = 4;

}  // namespace

Scrubber::Scrubber(Playback& playback, const Document& document, QWidget* parent)
    : QWidget(parent), playback_(playback), document_(document) {
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr("Drag to scrub, or click a mark. Shift+drag sets the loop. The wheel zooms; Shift+wheel scrolls."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMouseTracking(true);
    marksTimer_.setSingleShot(true);
    marksTimer_.setInterval(marksDelayMilliseconds);
    connect(&marksTimer_, &QTimer::timeout, this, &Scrubber::findMarks);
    connect(&playback, &Playback::timeChanged, this, &Scrubber::followCursor);
    connect(&playback, &Playback::loopChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::timelineChanged, this, &Scrubber::outdateMarks);
    connect(&playback, &Playback::viewRangeChanged, this, &Scrubber::outdateMarks);
    connect(&document, &Document::selectionChanged, this, &Scrubber::outdateMarks);
    connect(&document, &Document::sceneReset, this, [this] { marks_ = {}; });
    connect(&playback, &Playback::timeChanged, &picker_, &Worker::cancel);
    connect(&playback, &Playback::timelineChanged, &picker_, &Worker::cancel);
}

void Scrubber::zoom(double factor, double anchor) {
    const double length = std::clamp(view().length() / factor, shortestViewSeconds, Playback::latestTime);
    showRange(anchor - (anchor - view().from) * length / view().length(), length);
}

double Scrubber::xOf(double time) const {
    return rulerMarginPixels + (time - view().from) / view().length() * rulerWidth();
}

double Scrubber::timeAt(double x) const {
    return view().from + (x - rulerMarginPixels) / rulerWidth() * view().length();
}

QSize Scrubber::sizeHint() const {
    return {200, fontMetrics().height() + 24};
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->button() == Qt::MiddleButton) {
        drag_ = Drag::View;
        anchor_ = timeAt(x);
    } else if (event->button() == Qt::LeftButton) {
        drag_ = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Loop : Drag::Cursor;
        anchor_ = snappedTimeAt(x);
        if (drag_ == Drag::Cursor && playback_.isPlaying()) {
            playback_.pause();
        }
        picker_.cancel();
        if (const auto mark = markAt(event->position()); mark && drag_ == Drag::Cursor) {
            drag_ = Drag::Mark;
            anchor_ = timeAt(x);
            goToMark(*mark);
        }
        dragTo(x);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (drag_ == Drag::None) {
        setCursor(markAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if (drag_ == Drag::Mark && std::abs(x - xOf(anchor_)) > markReachPixels) {
        drag_ = Drag::Cursor;
    }
    dragTo(x);
}

void Scrubber::mouseReleaseEvent(QMouseEvent*) {
    drag_ = Drag::None;
}

void Scrubber::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.25;
    constexpr double scrollPerNotch = 0.1;
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        showRange(view().from - (notches.x() + notches.y()) * scrollPerNotch * view().length(), view().length());
    } else {
        zoom(std::pow(zoomPerNotch, notches.y()), timeAt(event->position().x()));
    }
}

void Scrubber::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        outdateMarks();
    }
}

void Scrubber::showEvent(QShowEvent*) {
    outdateMarks();
}

void Scrubber::hideEvent(QHideEvent*) {
    worker_.cancel();
}

double Scrubber::rulerWidth() const {
    return std::max(width() - 2 * rulerMarginPixels, 1.0);
}

double Scrubber::rulerHeight() const {
    return fontMetrics().height() + 3;
}

std::optional<std::size_t> Scrubber::markAt(QPointF pixel) const {
    return pixel.y() < rulerHeight() ? std::nullopt
                                     : marks_.markNear(timeAt(pixel.x()), timeAt(markReachPixels) - timeAt(0));
}

double Scrubber::snappedTimeAt(double x) const {
    const FrameGrid frames = playback_.frames();
    const double time = std::clamp(timeAt(x), view().from, view().to);
    const bool snaps = xOf(frames.timeOf(1)) - xOf(0) < widestSnappedFramePixels;
    return snaps ? frames.timeOf(frames.nearest(time)) : time;
}

void Scrubber::showRange(double from, double length) {
    from = std::max(std::min(from, std::max(Playback::latestTime, playback_.time())), 0.0);
    playback_.setViewRange(from, from + length);
}

void Scrubber::followCursor(double time) {
    // Whole pages, since each new range has its marks, plots and table worked out again.
    constexpr double lead = 0.1;
    if (drag_ == Drag::None && (time < view().from || time > view().to)) {
        showRange(time - view().length() * (time > view().to || playback_.isPlaying() ? lead : 1 - lead),
                  view().length());
    }
    update();
}

void Scrubber::dragTo(double x) {
    const double time = snappedTimeAt(x);
    if (drag_ == Drag::Cursor && time != playback_.time()) {
        playback_.seek(time);
    } else if (drag_ == Drag::Loop) {
        playback_.setLoop(TimeRange{std::min(anchor_, time), std::max(anchor_, time)});
    } else if (drag_ == Drag::View) {
        showRange(view().from + anchor_ - timeAt(x), view().length());
    }
}

void Scrubber::goToMark(std::size_t part) {
    // The cursor goes first, so that a long replay shows its progress and can be given up like any seek.
    playback_.seek(marks_.rangeOf(part).from);
    picker_.start([timeline = playback_.timeline(), marks = marks_, part, selected = document_.selection()](
                      const std::stop_token& stop) { return impactOfMark(timeline, marks, part, selected, stop); },
                  [this](const std::optional<Impact>& impact) {
                      if (impact) {
                          playback_.goToImpact(*impact);
                      }
                  });
}

void Scrubber::outdateMarks() {
    if (!marksTimer_.isActive()) {
        marksTimer_.start();
    }
    update();
}

void Scrubber::findMarks() {
    if (!isVisible()) {
        return;
    }
    worker_.start([this, timeline = playback_.timeline(), range = view(), selected = document_.selection(),
                   parts = static_cast<std::size_t>(rulerWidth())](const Worker::Link& link) {
        findImpactMarks(timeline, range, parts, selected, link.stop(), [&](const ImpactMarks& marks) {
            link.send([this, marks] {
                marks_ = marks;
                update();
            });
        });
    });
}

}  // namespace carom
