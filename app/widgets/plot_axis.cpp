#include "app/widgets/plot_axis.h"

#include <algorithm>
#include <cmath>

#include "app/canvas/camera.h"

namespace carom {

PlotAxis PlotAxis::over(double low, double high, double parts) {
    return {low, high, roundStep((high - low) / std::max(parts, 2.0))};
}

PlotAxis PlotAxis::around(double low, double high, double parts) {
    // A spread below this share is rounding, which must not be magnified into a curve.
    constexpr double flatShare = 1e-7;
    constexpr double marginShare = 0.06;
    const double size = std::max({std::abs(low), std::abs(high), 1.0});
    const double margin = high - low > flatShare * size ? marginShare * (high - low) : size / 2;
    return over(low - margin, high + margin, parts);
}

std::vector<double> PlotAxis::ticks() const {
    constexpr int most = 100;
    std::vector<double> result;
    const double first = std::ceil(low / step);
    for (int i = 0; i < most && (first + i) * step <= high; ++i) {
        result.push_back((first + i) * step);
    }
    return result;
}

QString PlotAxis::label(double tick) const {
    if (tick == 0) {
        return "0";
    }
    for (const auto& [unit, suffix] : {std::pair{1e9, 'G'}, {1e6, 'M'}, {1e3, 'k'}}) {
        if (step >= unit) {
            return QString::number(tick / unit, 'g', 10) + suffix;
        }
    }
    return QString::number(tick, 'g', 12);
}

}  // namespace carom
