#pragma once

#include <vector>

#include <QString>

namespace carom {

/// A range of values with round ticks.
struct PlotAxis {
    double low = 0;
    double high = 1;
    /// 1, 2 or 5 times a power of ten.
    double step = 1;

    /// Exactly this range, which is not empty, in at most `parts` steps.
    static PlotAxis over(double low, double high, double parts);
    /// A range with a margin around these values, even where they are equal.
    static PlotAxis around(double low, double high, double parts);

    double shareOf(double value) const { return (value - low) / (high - low); }
    std::vector<double> ticks() const;
    /// With the digits that tell ticks apart, and k, M or G for large steps.
    QString label(double tick) const;
};

}  // namespace carom
