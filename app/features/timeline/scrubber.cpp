#include "app/features/timeline/scrubber.h"

#include <map>

#include <QMouseEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include "app/canvas/camera.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/playback/firing_words.h"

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
constexpr int firingLanePixels = 12;

}  // namespace

Scrubber::Scrubber(Playback& playback, const Document& document, QWidget* parent)
    : QWidget(parent), playback_(playback) {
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
    connect(&playback, &Playback::launchedBallChanged, this, &Scrubber::outdateMarks);
    connect(&document, &Document::sceneReset, this, [this] { marks_ = {}; });
    connect(&playback, &Playback::timelineChanged, this, [this, &document] { followRules(document.scene()); });
    followRules(document.scene());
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
    return {200, fontMetrics().height() + 24 + laneHeight()};
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Moment> mark = markAt(help->pos());
    const Ruling* ruling = mark ? std::get_if<Ruling>(&*mark) : nullptr;
    const QString text = ruling                 ? FiringWords::lines(*ruling)
                         : isAtEnd(help->pos()) ? FiringWords::ending(marks_.outcome, marks_.endTime)
                                                : QString();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal),
                       this);
    return true;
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
        const std::optional<Moment> mark = markAt(event->position());
        if (drag_ == Drag::Cursor && (mark || isAtEnd(event->position()))) {
            drag_ = Drag::Mark;
            anchor_ = timeAt(x);
            mark ? playback_.goTo(*mark) : playback_.seek(marks_.endTime);
        }
        dragTo(x);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (drag_ == Drag::None) {
        setCursor(markAt(event->position()) || isAtEnd(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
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

int Scrubber::laneHeight() const {
    return hasRules_ ? firingLanePixels : 0;
}

std::optional<Moment> Scrubber::markAt(QPointF pixel) const {
    std::optional<Moment> nearest;
    const auto search = [&](const auto& marks) {
        double reach = markReachPixels;
        for (const auto& mark : marks) {
            if (const double gap = std::abs(xOf(mark.event.time) - pixel.x()); gap <= reach) {
                nearest = mark.event;
                reach = gap;
            }
        }
    };
    // Just after an edit, the marks are of events that may no longer happen.
    if (pixel.y() >= rulerHeight() && marks_.timeline == playback_.timeline()) {
        pixel.y() < height() - laneHeight() ? search(marks_.impacts) : search(marks_.rulings);
    }
    return nearest;
}

bool Scrubber::isAtEnd(QPointF pixel) const {
    return pixel.y() >= rulerHeight() && std::abs(xOf(marks_.endTime) - pixel.x()) <= markReachPixels;
}

void Scrubber::followRules(const Scene& scene) {
    if (hasRules_ == scene.rules.empty()) {
        hasRules_ = !hasRules_;
        updateGeometry();
    }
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
    worker_.start([this, timeline = playback_.timeline(), range = view(), selected = playback_.selection(),
                   parts = static_cast<std::size_t>(rulerWidth())](const Worker::Link& link) {
        findEventMarks(timeline, range, parts, selected, link.stop(), [&](const EventMarks& marks) {
            link.send([this, marks] {
                marks_ = marks;
                update();
            });
        });
    });
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF below(0, rulerHeight(), width(), height() - rulerHeight());
    const QRectF impacts = below.adjusted(0, 0, 0, -laneHeight());
    painter.fillRect(below, palette().base());
    drawLoop(painter);
    drawTicks(painter, {0, 0, impacts.width(), rulerHeight()});
    drawImpacts(painter, impacts);
    drawEnd(painter, below);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasRules_) {
        drawFirings(painter, below.adjusted(0, impacts.height(), 0, 0));
    }
    drawInputs(painter, impacts);
    drawEdits(painter, impacts);
    drawCursor(painter);
}

void Scrubber::drawTicks(QPainter& painter, const QRectF& row) const {
    constexpr int ticksPerLabel = 5;
    const double labelPixels = fontMetrics().horizontalAdvance('0') * 11;
    const double labelStep = roundStep(timeAt(labelPixels) - timeAt(0));
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(labelStep * 1.5))));
    const FrameGrid ticks{ticksPerLabel / labelStep};
    const QColor color = palette().windowText().color();
    for (std::int64_t tick = ticks.frameAt(view().from); tick <= ticks.nearest(view().to); ++tick) {
        const double x = std::floor(xOf(ticks.timeOf(tick)));
        const bool isLabelled = tick % ticksPerLabel == 0;
        painter.setPen(faded(color, 0.45F));
        painter.drawLine(QLineF(x, isLabelled ? row.top() + 3 : row.bottom() - 3, x, row.bottom()));
        const QString label = tr("%1 s").arg(ticks.timeOf(tick), 0, 'f', decimals);
        if (isLabelled && x + 4 + fontMetrics().horizontalAdvance(label) <= row.right()) {
            painter.setPen(color);
            painter.drawText(QPointF(x + 4, fontMetrics().ascent()), label);
        }
    }
}

void Scrubber::drawImpacts(QPainter& painter, const QRectF& row) const {
    const QColor plain = faded(palette().text().color(), 0.6F);
    const QColor selected = Theme::of(palette()).selection;
    for (const auto& mark : marks_.impacts) {
        const double x = std::floor(xOf(mark.event.time));
        if (x < 0 || x > row.width()) {
            continue;
        }
        if (mark.isSelected) {
            painter.fillRect(QRectF(x - 1, row.top() + 2, 2, row.height() - 2), selected);
        } else {
            painter.fillRect(QRectF(x, row.center().y() - 2, 1, row.height() / 2 + 2), plain);
        }
    }
    if (marks_.knownUpTo < view().to) {
        const double x = std::max(xOf(marks_.knownUpTo), 0.0);
        painter.fillRect(row.adjusted(x, 0, 0, 0), QBrush(faded(plain, 0.25F), Qt::BDiagPattern));
    }
}

void Scrubber::drawFirings(QPainter& painter, const QRectF& lane) const {
    painter.fillRect(QRectF(lane.topLeft(), QSizeF(lane.width(), 1)), faded(palette().text().color(), 0.15F));
    const Theme theme = Theme::of(palette());
    const QColor plain = theme.legible(QColor(0xB0, 0x4A, 0xB8));
    const bool hasSelected = std::ranges::any_of(marks_.rulings, &EventMarks::Mark<Ruling>::isSelected);
    // What stands out comes last, on top.
    for (const int pass : {0, 1, 2, 3}) {
        const bool fired = pass % 2 == 1;
        const bool isSelected = pass >= 2;
        const QColor color = isSelected ? theme.selection : blended(theme.background, plain, hasSelected ? 0.5F : 1);
        const double half = isSelected ? 4.5 : 3;
        painter.setPen(QPen(color, isSelected ? 1.4 : 1));
        painter.setBrush(fired ? QBrush(color) : palette().base());
        for (const auto& mark : marks_.rulings) {
            const QPointF foot(std::floor(xOf(mark.event.time)) + 0.5, lane.bottom() - 1.5);
            if (mark.isSelected == isSelected && mark.event.heldBack.has_value() != fired && foot.x() >= 0 &&
                foot.x() <= lane.width()) {
                painter.drawPolygon(
                    QPolygonF({foot - QPointF(half, 0), foot - QPointF(0, 2 * half), foot + QPointF(half, 0)}));
            }
        }
    }
}

void Scrubber::drawEnd(QPainter& painter, const QRectF& row) const {
    if (marks_.endTime > view().to) {
        return;
    }
    const double x = std::floor(std::max(xOf(marks_.endTime), -2.0));
    const QColor color = Theme::of(palette()).legible(marks_.outcome == Outcome::Won ? QColor(0x12, 0xA1, 0x50)
                                                                                     : QColor(0xD9, 0x2D, 0x20));
    painter.fillRect(row.adjusted(x, 0, 0, 0), faded(color, 0.12F));
    painter.fillRect(QRectF(x, row.top(), 2, row.height()), color);
    const QString word = FiringWords::outcome(marks_.outcome);
    const double length = fontMetrics().horizontalAdvance(word);
    const QRectF label(x + length + 8 <= row.right() ? x + 7 : x - length - 5, row.top(), length + 1,
                       row.height() - laneHeight());
    if (label.left() < x) {
        painter.fillRect(label, palette().base());
    }
    painter.setPen(color);
    painter.drawText(label, Qt::AlignVCenter, word);
}

void Scrubber::drawLoop(QPainter& painter) const {
    if (const std::optional<TimeRange> loop = playback_.loop()) {
        const double left = std::clamp(xOf(loop->from), -2.0, width() + 2.0);
        const double right = std::clamp(xOf(loop->to), -2.0, width() + 2.0);
        painter.setPen(palette().highlight().color());
        painter.setBrush(faded(palette().highlight().color(), 0.2F));
        painter.drawRect(QRectF(left, 0, right - left, height() - 1));
    }
}

void Scrubber::drawEdits(QPainter& painter, const QRectF& row) const {
    constexpr double size = 5;
    painter.setPen(palette().text().color());
    painter.setBrush(QColor(0xF5, 0xA6, 0x23));
    double lastX = -size;
    for (const double time : playback_.editTimes()) {
        // A drag while playing leaves a row of edits.
        if (const QPointF at(xOf(time), row.top() + size); at.x() >= lastX + size && at.x() <= row.width()) {
            painter.drawPolygon(QPolygonF(
                {at - QPointF(size, 0), at - QPointF(0, size), at + QPointF(size, 0), at + QPointF(0, size)}));
            lastX = at.x();
        }
    }
}

void Scrubber::drawInputs(QPainter& painter, const QRectF& row) const {
    constexpr double lane = 3;
    const QColor color = Theme::of(palette()).legible(QColor(0x12, 0xA1, 0x50));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    // Each control has a lane, with a bar for as long as its key is down.
    std::map<Control, double> downSince;
    const auto isLowControl = [](const Input& input) { return input.isKey() && input.control > Control::Launch; };
    const double pitch = std::ranges::any_of(playback_.inputs(), isLowControl) ? lane : lane + 1;
    const auto drawBar = [&](Control control, double from, double to) {
        const double left = std::max(xOf(from), -lane);
        const double right = std::min(std::max(xOf(to), xOf(from) + 2), row.width());
        if (right > left) {
            painter.drawRect(QRectF(left, row.top() + 1 + pitch * static_cast<int>(control), right - left, pitch - 1));
        }
    };
    for (const Input& input : playback_.inputs()) {
        if (input.isPutt()) {
            painter.drawEllipse(QPointF(xOf(input.time), row.top() + 2 * lane), lane + 1, lane + 1);
        } else if (!input.isKey()) {
            painter.drawEllipse(QPointF(xOf(input.time), row.top() + 2 * lane), lane / 2, lane / 2);
        } else if (input.down) {
            downSince.emplace(input.control, input.time);
        } else if (const auto pressed = downSince.extract(input.control)) {
            drawBar(input.control, pressed.mapped(), input.time);
        }
    }
    for (const auto& [control, time] : downSince) {
        drawBar(control, time, std::max(time, playback_.time()));
    }
}

void Scrubber::drawCursor(QPainter& painter) const {
    const double x = xOf(playback_.time());
    if (x < 0 || x > width()) {
        return;
    }
    const QColor color = timeCursorColor(palette());
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    painter.drawLine(QLineF(x, 0, x, height()));
    painter.drawPolygon(QPolygonF({QPointF(x - 5, 0), QPointF(x + 5, 0), QPointF(x, 7)}));
}

}  // namespace carom

#include "moc_scrubber.cpp"
