#include "app/features/plots/plots_panel.h"

#include <algorithm>
#include <cmath>

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/playback/playback.h"
#include "app/widgets/panel_parts.h"

namespace carom {

BallReading readBall(const PathPoint& point, double mass, Vec2 gravity) {
    const Vec2 down = gravity == Vec2{} ? Vec2{0, 1} : normalized(gravity);
    const double kinetic = mass * lengthSquared(point.velocity) / 2;
    const double potential = -mass * dot(gravity, point.position);
    return {point.time, length(point.velocity), -dot(down, point.position), kinetic, potential, kinetic + potential,
            point.jumps};
}

BallReadings readBall(const Timeline& timeline, Id ball, double from, double to, const std::stop_token& stop) {
    // About one for each pixel of a wide plot.
    constexpr double samples = 1000;
    constexpr std::size_t mostImpacts = 5000;
    const PathRequest request{.from = from > 0 ? from : -1,
                              .to = to,
                              .step = (to - from) / samples,
                              .balls = {ball},
                              .mostImpacts = mostImpacts};
    const Paths paths = tracePaths(timeline, request, stop);
    BallReadings readings{from, to};
    for (const BallPath& path : paths.balls) {
        for (const PathPoint& point : path.points) {
            // An edit in mid-run may have changed the mass or gravity.
            const Scene& scene = timeline.sceneAt(point.time);
            const Ball* edited = scene.balls.find(ball);
            readings.points.push_back(readBall(point, edited ? edited->mass : path.mass, scene.world.gravity));
        }
    }
    if (paths.end < to) {
        readings.cutAt = paths.end;
    }
    return readings;
}

namespace {

constexpr int plotGap = 5;
constexpr int swatchWidth = 12;

QString plottedNumber(double value) {
    constexpr double largestInFull = 1e10;
    if (std::abs(value) >= largestInFull) {
        return QString::number(value, 'g', 4);
    }
    const int decimals = std::abs(value) < 1000 ? 2 : 0;
    return QString::number(std::round(value * 100) == 0 ? 0 : value, 'f', decimals);
}

}  // namespace

PlotView::PlotView(QString title, std::vector<Curve> curves, QWidget* parent)
    : QWidget(parent), title_(std::move(title)), curves_(std::move(curves)) {
    setAccessibleName(title_);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setReadings(std::shared_ptr<const BallReadings> readings) {
    readings_ = std::move(readings);
    chart_ = {};
    update();
}

void PlotView::setTimeCursor(double time, const std::optional<BallReading>& reading) {
    cursorTime_ = time;
    atCursor_ = reading;
    update();
}

QString PlotView::legend(std::size_t curve) const {
    const Curve& shown = curves_.at(curve);
    return (shown.name + ' ' + (atCursor_ ? plottedNumber((*atCursor_).*shown.value) : QString())).trimmed();
}

double PlotView::xOf(double time) const {
    const QRectF chart = chartRect();
    return chart.left() + chart.width() * (time - readings_->from) / (readings_->to - readings_->from);
}

std::vector<QRect> PlotView::legendPlaces() const {
    const QFontMetrics metrics = fontMetrics();
    std::vector<QRect> places{{plotGap, 2, metrics.horizontalAdvance(title_), metrics.height()}};
    for (const Curve& curve : curves_) {
        QRect place = places.back().translated(places.back().width() + 2 * plotGap, 0);
        place.setWidth(swatchWidth + plotGap + metrics.horizontalAdvance(curve.name + ' ') + numberWidth_);
        if (place.right() >= width()) {
            place.moveTopLeft({plotGap, place.top() + metrics.height()});
        }
        places.push_back(place);
    }
    return places;
}

QSize PlotView::minimumSizeHint() const {
    return {24 * fontMetrics().horizontalAdvance('0'), 6 * fontMetrics().height()};
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    if (chart_.size() != size() * devicePixelRatioF()) {
        renderChart();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, chart_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    if (cursorTime_ < readings_->from || cursorTime_ > readings_->to) {
        return;
    }
    const double x = xOf(cursorTime_);
    painter.setPen(QPen(timeCursorColor(palette()), 1.5));
    painter.drawLine(QLineF(x, chartRect().top(), x, chartRect().bottom()));
    if (atCursor_) {
        painter.setPen(palette().color(QPalette::Base));
        for (const Curve& curve : curves_) {
            painter.setBrush(colorOf(curve));
            painter.drawEllipse(QPointF(x, yOf((*atCursor_).*curve.value)), 4, 4);
        }
    }
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const double share = (event->position().x() - chartRect().left()) / chartRect().width();
        Q_EMIT timeChosen(std::lerp(readings_->from, readings_->to, std::clamp(share, 0.0, 1.0)));
    }
}

void PlotView::changeEvent(QEvent* event) {
    chart_ = {};
    QWidget::changeEvent(event);
}

QRectF PlotView::chartRect() const {
    const int line = fontMetrics().height() + plotGap;
    const int top = legendPlaces().back().bottom() + plotGap;
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-00000") + plotGap, top, -3 * plotGap, -line);
}

double PlotView::yOf(double value) const {
    return chartRect().bottom() - chartRect().height() * values_.shareOf(value);
}

QColor PlotView::colorOf(const Curve& curve) const {
    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    return curve.hue < 0 ? palette().color(QPalette::Text) : QColor::fromHsl(curve.hue, 210, dark ? 165 : 105);
}

void PlotView::fitValues() {
    double low = readings_->points.empty() ? 0 : readings_->points.front().*curves_.front().value;
    double high = low;
    for (const Curve& curve : curves_) {
        for (const BallReading& point : readings_->points) {
            low = std::min(low, point.*curve.value);
            high = std::max(high, point.*curve.value);
        }
    }
    const auto widthOf = [this](double value) { return fontMetrics().horizontalAdvance(plottedNumber(value)); };
    // Numbers below a thousand have decimals, and so can be wider than larger ones.
    numberWidth_ = std::max({widthOf(low), widthOf(high), widthOf(low < 0 ? -999 : 999)});
    values_ = PlotAxis::around(low, high, chartRect().height() / (1.2 * fontMetrics().height()));
}

void PlotView::renderChart() {
    fitValues();
    chart_ = QPixmap(size() * devicePixelRatioF());
    chart_.setDevicePixelRatio(devicePixelRatioF());
    chart_.fill(palette().color(QPalette::Base));
    QPainter painter(&chart_);
    painter.setFont(font());
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Curve& curve : curves_) {
        // Separate lines: stroking one polyline that crosses itself thousands of times takes seconds.
        painter.setPen(QPen(colorOf(curve), curve.width, Qt::SolidLine, Qt::SquareCap));
        std::optional<QPointF> last;
        for (const BallReading& point : readings_->points) {
            const QPointF next(xOf(point.time), yOf(point.*curve.value));
            painter.drawLine(point.jumps ? next : last.value_or(next), next);
            last = next;
        }
    }
}

void PlotView::paintAxes(QPainter& painter) const {
    const QRectF chart = chartRect();
    const QColor text = palette().color(QPalette::Text);
    const auto addTick = [&](const QLineF& line, const QPointF& anchor, Qt::Alignment alignment, const QString& label) {
        painter.setPen(faded(text, 0.12F));
        painter.drawLine(line);
        painter.setPen(faded(text, 0.7F));
        painter.drawText(QRectF(anchor, QSizeF(0, 0)), static_cast<int>(alignment) | Qt::TextDontClip, label);
    };
    for (const double tick : values_.ticks()) {
        const double y = yOf(tick);
        addTick({chart.left(), y, chart.right(), y}, {chart.left() - plotGap, y}, Qt::AlignRight | Qt::AlignVCenter,
                values_.label(tick));
    }
    const double labelWidth = fontMetrics().horizontalAdvance("0000.00 s");
    const PlotAxis times = PlotAxis::over(readings_->from, readings_->to, chart.width() / labelWidth);
    for (const double tick : times.ticks()) {
        const double x = xOf(tick);
        addTick({x, chart.top(), x, chart.bottom()}, {x, chart.bottom() + 2}, Qt::AlignHCenter | Qt::AlignTop,
                tr("%1 s").arg(QString::number(tick, 'g', 12)));
    }
    painter.setPen(faded(text, 0.35F));
    painter.drawRect(chart);
}

void PlotView::paintLegend(QPainter& painter) const {
    const std::vector<QRect> places = legendPlaces();
    const auto write = [&](const QRect& place, const QString& text) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(place.left(), place.top() + fontMetrics().ascent(), text);
    };
    write(places.front(), title_);
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        const QRect& place = places[i + 1];
        const int y = place.top() + fontMetrics().ascent() - fontMetrics().xHeight() / 2;
        painter.setPen(QPen(colorOf(curves_[i]), curves_[i].width));
        painter.drawLine(place.left(), y, place.left() + swatchWidth, y);
        write(place.translated(swatchWidth + plotGap, 0), legend(i));
    }
}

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
    note_->setWordWrap(true);

    constexpr int orange = 25;
    constexpr int blue = 215;
    addView(new PlotView(tr("Speed (px/s)"), {{{}, &BallReading::speed, orange}}), 3);
    addView(new PlotView(tr("Height (px)"), {{{}, &BallReading::height, blue}}), 3);
    addView(new PlotView(tr("Energy (mass·px²/s²)"), {{tr("total"), &BallReading::total, -1, 3},
                                                      {tr("kinetic"), &BallReading::kinetic, orange, 1.8},
                                                      {tr("potential"), &BallReading::potential, blue, 1}}),
            4);

    connect(&document, &Document::selectionChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::launchedBallChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::timelineChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::viewRangeChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::timeChanged, this, &PlotsPanel::followCursor);
    connect(&playback, &Playback::frameChanged, this, &PlotsPanel::followCursor);
}

QSize PlotsPanel::minimumSizeHint() const {
    return views_.front()->minimumSizeHint();
}

void PlotsPanel::resizeEvent(QResizeEvent* event) {
    const bool isStrip = width() > 2 * height();
    charts_->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    QWidget::resizeEvent(event);
}

std::optional<Id> PlotsPanel::chosenBall() const {
    if (playback_.launchedBall() != 0) {
        return playback_.launchedBall();
    }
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
        playback_.pauseIfPlaying();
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
        note = ball == playback_.launchedBall() ? QString() : tr("Showing the first launched ball.");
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
