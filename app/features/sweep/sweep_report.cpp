#include "app/features/sweep/sweep_report.h"

#include <array>

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include "app/base/analysis_words.h"
#include "app/canvas/theme.h"
#include "app/features/sweep/sweeper.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/plot_axis.h"

namespace carom {

namespace {

double shareOfRange(double value, const Range& range) {
    return range.low < range.high ? (value - range.low) / (range.high - range.low) : 0.5;
}

/// The values to label along a range, with their texts.
std::vector<std::pair<double, QString>> labelsAlong(const Range& range, double parts) {
    if (range.low == range.high) {
        return {{range.low, QString::number(range.low, 'g', 5)}};
    }
    const PlotAxis axis = PlotAxis::over(range.low, range.high, parts);
    std::vector<std::pair<double, QString>> labels;
    for (const double tick : axis.ticks()) {
        labels.emplace_back(tick, axis.label(tick));
    }
    return labels;
}

QPointF stepOfArrowKey(int key) {
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

}  // namespace

std::vector<QColor> outcomeColors(const std::vector<SweepOutcome>& outcomes, const QPalette& palette) {
    constexpr std::array<QRgb, 8> goalColors{0x12a84a, 0x1f78e0, 0xb5c91c, 0x17bccf,
                                             0x0b6b3a, 0x24409c, 0x7fdc9a, 0x8fbcf5};
    constexpr std::array<QRgb, 4> drainColors{0xdb4a4a, 0xf0923a, 0x962a2a, 0xf2a0a8};
    const bool dark = Theme::of(palette).dark;
    std::size_t goals = 0;
    std::size_t drains = 0;
    std::vector<QColor> colors;
    for (const SweepOutcome& outcome : outcomes) {
        switch (outcome.kind) {
            case ShotEnd::Kind::Goal:
            case ShotEnd::Kind::Won:
                colors.emplace_back(goalColors[goals++ % goalColors.size()]);
                break;
            case ShotEnd::Kind::Drain:
            case ShotEnd::Kind::Lost:
            case ShotEnd::Kind::Removed:
                colors.emplace_back(drainColors[drains++ % drainColors.size()]);
                break;
            case ShotEnd::Kind::Escaped:
                colors.emplace_back(QRgb{0xb04fd6});
                break;
            case ShotEnd::Kind::Stuck:
                colors.emplace_back(dark ? QRgb{0x4a4e55} : QRgb{0xd3d6dc});
                break;
            case ShotEnd::Kind::Held:
                colors.emplace_back(QRgb{0xe8c31e});
                break;
            case ShotEnd::Kind::Runaway:
                colors.emplace_back(QRgb{0xff2d9b});
                break;
            case ShotEnd::Kind::Moving:
                colors.emplace_back(QRgb{0x948c78});
                break;
        }
    }
    return colors;
}

OutcomeMapView::OutcomeMapView(const Sweeper& sweeper, QWidget* parent) : QWidget(parent), sweeper_(sweeper) {
    setAccessibleName(tr("Outcomes by angle and speed"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(&sweeper, &Sweeper::changed, this, qOverload<>(&QWidget::update));
}

void OutcomeMapView::setMarkedShot(std::optional<Shot> shot) {
    marked_ = shot;
    update();
}

QSize OutcomeMapView::sizeHint() const {
    return {minimumSizeHint().width(), 11 * fontMetrics().height()};
}

QSize OutcomeMapView::minimumSizeHint() const {
    return QSize(10, 5) * fontMetrics().height();
}

QRectF OutcomeMapView::plotArea() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0000") + 6, line + 4, -4, -line - 2);
}

QSizeF OutcomeMapView::cellSize() const {
    const OutcomeMap& map = sweeper_.result()->outcomeMap;
    return {plotArea().width() / map.columns, plotArea().height() / map.rows};
}

QPointF OutcomeMapView::pixelOf(const Shot& shot) const {
    const SweepPlan& plan = sweeper_.result()->plan;
    // A putt's angle comes back within half a turn of zero, wherever the range lies.
    const double turns = std::round(((plan.angle.low + plan.angle.high) / 2 - shot.angle) / 360);
    const QRectF area = plotArea();
    return {area.left() + area.width() * shareOfRange(shot.angle + 360 * turns, plan.angle),
            area.bottom() - area.height() * shareOfRange(shot.speed, plan.speed)};
}

const OutcomeMap::Cell* OutcomeMapView::cellAt(QPointF pixel) const {
    if (!sweeper_.result() || !plotArea().contains(pixel)) {
        return nullptr;
    }
    const OutcomeMap& map = sweeper_.result()->outcomeMap;
    const int column = std::min(qFloor((pixel.x() - plotArea().left()) / cellSize().width()), map.columns - 1);
    const int row = std::min(qFloor((plotArea().bottom() - pixel.y()) / cellSize().height()), map.rows - 1);
    const OutcomeMap::Cell& cell = map.cells[static_cast<std::size_t>(row) * map.columns + column];
    return cell.outcome >= 0 ? &cell : nullptr;
}

void OutcomeMapView::choose(QPointF pixel) {
    if (const OutcomeMap::Cell* cell = cellAt(pixel)) {
        Q_EMIT shotChosen(cell->example);
    }
}

bool OutcomeMapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !stepOfArrowKey(static_cast<QKeyEvent*>(event)->key()).isNull()) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const OutcomeMap::Cell* cell = cellAt(help->pos())) {
        const QString text =
            tr("%1°, speed %2: %3 (%4 of %5 shots)")
                .arg(AnalysisWords::aimNumber(cell->example.angle), AnalysisWords::aimNumber(cell->example.speed),
                     AnalysisWords(sweeper_.scene()).outcome(sweeper_.result()->outcomes[cell->outcome]),
                     QString::number(cell->agreeing), QString::number(cell->shots));
        QToolTip::showText(help->globalPos(), "<nobr>" + text.toHtmlEscaped() + "</nobr>", this);
    } else {
        QToolTip::hideText();
    }
    return true;
}

void OutcomeMapView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void OutcomeMapView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton) {
        choose(event->position());
    }
}

void OutcomeMapView::keyPressEvent(QKeyEvent* event) {
    const QPointF step = stepOfArrowKey(event->key());
    if (step.isNull() || !sweeper_.result()) {
        QWidget::keyPressEvent(event);
        return;
    }
    QPointF pixel = marked_ && plotArea().contains(pixelOf(*marked_)) ? pixelOf(*marked_) : plotArea().center();
    do {
        pixel += QPointF(step.x() * cellSize().width(), step.y() * cellSize().height());
    } while (plotArea().contains(pixel) && !cellAt(pixel));
    choose(pixel);
}

void OutcomeMapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!sweeper_.result()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A sweep maps where each angle and speed ends. Click the map to load a shot."));
        return;
    }
    drawCells(painter);
    drawAxes(painter);
    if (marked_ && marked_->source == sweeper_.result()->plan.source && plotArea().contains(pixelOf(*marked_))) {
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(Qt::black, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(pixelOf(*marked_), 5, 5);
        }
    }
}

void OutcomeMapView::drawCells(QPainter& painter) const {
    const OutcomeMap& map = sweeper_.result()->outcomeMap;
    const std::vector<QColor> colors = outcomeColors(sweeper_.result()->outcomes, palette());
    QImage image(map.columns, map.rows, QImage::Format_ARGB32);
    auto cell = map.cells.begin();
    for (int row = map.rows - 1; row >= 0; --row) {
        for (int column = 0; column < map.columns; ++column, ++cell) {
            const float agreement =
                static_cast<float>(cell->agreeing) / std::max(static_cast<float>(cell->shots), 1.0F);
            image.setPixel(
                column, row,
                cell->outcome < 0 ? 0 : faded(colors[cell->outcome], std::lerp(0.5F, 1.0F, agreement)).rgba());
        }
    }
    painter.fillRect(plotArea(), palette().base());
    painter.setOpacity(sweeper_.isOutdated() ? 0.5 : 1);
    painter.drawImage(plotArea(), image);
    painter.setOpacity(1);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(plotArea());
}

void OutcomeMapView::drawAxes(QPainter& painter) const {
    const SweepPlan& plan = sweeper_.result()->plan;
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRectF(0, 0, width(), line), Qt::AlignLeft, tr("Speed by angle"));
    for (const auto& [angle, number] : labelsAlong(plan.angle, area.width() / (3 * line))) {
        const double x = area.left() + area.width() * shareOfRange(angle, plan.angle);
        const QString text = number + "°";
        const double wide = fontMetrics().horizontalAdvance(text);
        painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 3));
        painter.drawText(QRectF(std::min(x - wide / 2, width() - wide), area.bottom() + 2, wide, line), text);
    }
    for (const auto& [speed, text] : labelsAlong(plan.speed, area.height() / (1.5 * line))) {
        const double y = area.bottom() - area.height() * shareOfRange(speed, plan.speed);
        painter.drawLine(QLineF(area.left() - 3, y, area.left(), y));
        painter.drawText(QRectF(0, y - line / 2, area.left() - 5, line), Qt::AlignRight, text);
    }
}

SweepReport::SweepReport(const Sweeper& sweeper, QWidget* parent)
    : ReportList(tr("Results of the sweep"), parent), sweeper_(sweeper) {
    connect(&sweeper, &Sweeper::changed, this, [this] {
        refill([this] {
            if (const SweepResult* result = sweeper_.result()) {
                addOutcomes(*result);
                addOtherBalls(*result);
                addStuckPlaces(*result);
                addUnhitWalls(*result);
            }
        });
    });
}

void SweepReport::addOutcomes(const SweepResult& result) {
    const std::vector<QColor> colors = outcomeColors(result.outcomes, palette());
    for (int i = 0; i < std::ssize(result.outcomes); ++i) {
        const SweepOutcome& outcome = result.outcomes[i];
        const auto choose = [this, outcome] {
            if (outcome.shots > 0) {
                Q_EMIT shotChosen(outcome.example);
            }
            if (outcome.kind == ShotEnd::Kind::Goal || outcome.kind == ShotEnd::Kind::Won) {
                Q_EMIT goalChosen(outcome.zone);
            }
        };
        addRow(AnalysisWords(sweeper_.scene()).outcome(outcome), AnalysisWords::share(outcome), choose);
        topLevelItem(i)->setIcon(0, swatch(colors[i]));
        topLevelItem(i)->setToolTip(
            1, tr("%L1 of %L2 shots. The margin of error is at 95% confidence.").arg(outcome.shots).arg(result.shots));
    }
    if (result.cutShort > 0) {
        addRow(AnalysisWords::cutShort(result), {}, {});
    }
}

void SweepReport::addOtherBalls(const SweepResult& result) {
    if (!result.movesOtherBalls()) {
        return;
    }
    addHeading(tr("Every ball that moves"), tr("per shot"));
    for (const SweepOutcome& outcome : result.outcomes) {
        addRow(AnalysisWords(sweeper_.scene()).outcome(outcome), AnalysisWords::ballsPerShot(outcome, result));
    }
}

void SweepReport::addStuckPlaces(const SweepResult& result) {
    if (!result.stuckPlaces.empty()) {
        addHeading(tr("Where balls stop"), {}, {});
    }
    int number = 0;
    for (const Place& place : result.stuckPlaces) {
        const double percent = 100.0 * static_cast<double>(place.count) / static_cast<double>(result.shots);
        addRow(QStringLiteral("%1. %2").arg(++number).arg(AnalysisWords::place(place.position)),
               tr("%1%").arg(percent, 0, 'g', 3),
               [this, shot = ShotSpread(result.plan)[place.example]] { Q_EMIT shotChosen(shot); });
    }
}

void SweepReport::addUnhitWalls(const SweepResult& result) {
    // The heading selects them all.
    constexpr std::size_t mostListedWalls = 200;
    const std::vector<Id>& walls = result.wallsNeverHit;
    addHeading(tr("Walls never hit"), QString::number(walls.size()),
               [this, walls] { Q_EMIT wallsChosen(Selection(walls)); });
    for (std::size_t i = 0; i < std::min(walls.size(), mostListedWalls); ++i) {
        addRow(AnalysisWords(sweeper_.scene()).nameOf(walls[i]), {},
               [this, wall = walls[i]] { Q_EMIT wallsChosen(Selection::of(wall)); });
    }
}

}  // namespace carom

#include "moc_sweep_report.cpp"
