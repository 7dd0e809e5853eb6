#include "app/picture/heat_picture.h"

#include <array>

#include <QPainter>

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

}  // namespace carom
