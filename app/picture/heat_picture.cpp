#include "app/picture/heat_picture.h"

#include <array>

#include <QPainter>

#include "app/canvas/canvas_layer.h"
#include "core/analysis/shot_sweep.h"

namespace carom {
namespace {

QRgb heatColor(double warmth) {
    constexpr std::array<QRgb, 5> ramp{0x203f7fe8, 0x6035b6d0, 0x98e8d83c, 0xb8f2882c, 0xd0dc2f3c};
    const double place = std::clamp(warmth, 0.0, 1.0) * (ramp.size() - 1);
    const auto step = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(ramp[step]), channel(ramp[step + 1]), place - static_cast<double>(step)));
    };
    return qRgba(blend(qRed), blend(qGreen), blend(qBlue), blend(qAlpha));
}

/// All shots pass through their source, whose few cells would leave every other one cold.
double fullHeat(std::vector<std::uint64_t> heat) {
    constexpr std::ptrdiff_t cellsForEachOverheated = 100;
    std::erase(heat, 0);
    if (heat.empty()) {
        return 1;
    }
    const auto chosen = heat.begin() + std::ssize(heat) / cellsForEachOverheated;
    std::ranges::nth_element(heat, chosen, std::greater());
    return static_cast<double>(*chosen);
}

}  // namespace

HeatPicture::HeatPicture(const HeatMap& map) : image_(map.columns, map.rows, QImage::Format_ARGB32), area_(map.area) {
    const double full = fullHeat(map.heat);
    fullSeconds_ = full * map.secondsPerHeat;
    auto heat = map.heat.begin();
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column, ++heat) {
            image_.setPixel(column, row, *heat == 0 ? 0 : heatColor(std::sqrt(static_cast<double>(*heat) / full)));
        }
    }
    image_.convertTo(QImage::Format_ARGB32_Premultiplied);
}

void HeatPicture::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(area_.low.x, area_.low.y, area_.size().x, area_.size().y), image_);
}

void HeatPicture::addLegend(const QPainter& painter, const CanvasState& state) const {
    constexpr double margin = 6;
    const auto figure = [](double value) { return QString::number(QString::number(value, 'g', 2).toDouble()); };
    const QString title =
        tr("Time that a shot spends in each %1 px square").arg(figure(area_.size().x / image_.width()));
    // The colours go by the root of the time.
    const QStringList ticks{"0", figure(250 * fullSeconds_), tr("%1+ ms").arg(figure(1000 * fullSeconds_))};
    const double line = painter.fontMetrics().height();
    const QSizeF size(painter.fontMetrics().horizontalAdvance(title) + 2 * margin, 2.6 * line + 2 * margin);
    const auto paintLegend = [=, &theme = state.theme, font = painter.font()](QPainter& into, const QRectF& plate) {
        into.setPen(QPen(theme.majorGrid, 1));
        into.setBrush(faded(theme.background, 0.92F));
        into.drawRoundedRect(plate, 5, 5);
        const QRectF inside = plate.adjusted(margin, margin, -margin, -margin);
        QLinearGradient ramp(inside.topLeft(), inside.topRight());
        for (int quarter = 0; quarter <= 4; ++quarter) {
            ramp.setColorAt(quarter / 4.0, QColor::fromRgba(heatColor(quarter / 4.0)));
        }
        into.fillRect(inside.adjusted(0, line, 0, -line), ramp);
        into.setFont(font);
        into.setPen(theme.foreground);
        into.drawText(inside, Qt::AlignTop | Qt::TextDontClip, title);
        into.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, ticks[0]);
        into.drawText(inside, Qt::AlignBottom | Qt::AlignHCenter, ticks[1]);
        into.drawText(inside, Qt::AlignBottom | Qt::AlignRight, ticks[2]);
    };
    const QPointF corner(state.camera.size.width() - size.width() - margin, margin);
    state.labels.add(Labels::Rank::Notice, {{corner, size}}, paintLegend);
}

}  // namespace carom
