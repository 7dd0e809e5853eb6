#include <map>

#include <QPainter>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/panels/scrubber.h"

namespace carom {
namespace {

/// The least 1, 2 or 5 times a power of ten that is at least `least`.
double roundTickStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double digit = least / decade;
    return decade * (digit <= 2 ? std::ceil(digit) : digit <= 5 ? 5 : 10);
}

}  // namespace

QColor Scrubber::cursorColor(const QPalette& palette) {
    return Theme::of(palette).legible(QColor(0xE0, 0x3C, 0x31));
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF impacts(0, rulerHeight(), width(), height() - rulerHeight());
    painter.fillRect(impacts, palette().base());
    drawLoop(painter);
    drawTicks(painter, {0, 0, impacts.width(), rulerHeight()});
    drawImpacts(painter, impacts);
    painter.setRenderHint(QPainter::Antialiasing);
    drawInputs(painter, impacts);
    drawEdits(painter, impacts);
    drawCursor(painter);
}

void Scrubber::drawTicks(QPainter& painter, const QRectF& row) const {
    constexpr int ticksPerLabel = 5;
    const double labelPixels = fontMetrics().horizontalAdvance('0') * 11;
    const double labelStep = roundTickStep(timeAt(labelPixels) - timeAt(0));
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
    using Mark = ImpactMarks::Mark;
    const QColor plain = faded(palette().text().color(), 0.6F);
    const QColor selected = Theme::of(palette()).selection;
    const auto parts = static_cast<double>(marks_.parts.size());
    for (std::size_t part = 0; part < marks_.parts.size(); ++part) {
        const double time = marks_.range.from + (static_cast<double>(part) + 0.5) / parts * marks_.range.length();
        const double x = std::floor(xOf(time));
        if (marks_.parts[part] == Mark::None || x < 0 || x > row.width()) {
            continue;
        }
        if (marks_.parts[part] == Mark::SelectedImpact) {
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
    const auto drawBar = [&](Control control, double from, double to) {
        const double left = std::max(xOf(from), -lane);
        const double right = std::min(std::max(xOf(to), xOf(from) + 2), row.width());
        if (right > left) {
            painter.drawRect(QRectF(left, row.top() + 1 + (lane + 1) * static_cast<int>(control), right - left, lane));
        }
    };
    for (const Input& input : playback_.inputs()) {
        if (input.isPutt()) {
            painter.drawEllipse(QPointF(xOf(input.time), row.top() + 2 * lane), lane + 1, lane + 1);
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
    const QColor color = cursorColor(palette());
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    painter.drawLine(QLineF(x, 0, x, height()));
    painter.drawPolygon(QPolygonF({QPointF(x - 5, 0), QPointF(x + 5, 0), QPointF(x, 7)}));
}

}  // namespace carom
