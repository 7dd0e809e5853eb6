#include "core/geometry/portable_math.h"

#include <numbers>

#include "core/geometry/box.h"

namespace carom::portable {
namespace {

/// x + sign x^3/3 + x^5/5 + ...: atan for sign -1, atanh for +1. Good to the last bit for |x| < 0.2.
double oddSeries(double x, double sign) {
    double sum = 0;
    for (int power = 25; power >= 1; power -= 2) {
        sum = 1.0 / power + sign * x * x * sum;
    }
    return x * sum;
}

/// atan(x) in degrees for x in [0, 1].
double firstOctantDegrees(double x) {
    const double half = x / (1 + std::sqrt(1 + x * x));
    const double quarter = half / (1 + std::sqrt(1 + half * half));
    return x == 1 ? 45 : 4 * oddSeries(quarter, -1) / radiansPerDegree;
}

}  // namespace

Vec2 direction(double degrees) {
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double x = (degrees - 90 * quarters) * radiansPerDegree;
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n >= 2; n -= 2) {
        cosine = 1 - x * x * cosine / (n * (n - 1));
        sine = 1 - x * x * sine / (n * (n + 1));
    }
    sine *= x;
    switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
        case 1:
            return {0 - sine, cosine};
        case 2:
            return {-cosine, 0 - sine};
        case 3:
            return {sine, -cosine};
        default:
            return {cosine, sine};
    }
}

double degreesOf(Vec2 vector) {
    const double x = std::abs(vector.x);
    const double y = std::abs(vector.y);
    if (x == 0 && y == 0) {
        return 0;
    }
    const double acute = y <= x ? firstOctantDegrees(y / x) : 90 - firstOctantDegrees(x / y);
    const double unsignedDegrees = vector.x < 0 ? 180 - acute : acute;
    return vector.y < 0 ? -unsignedDegrees : unsignedDegrees;
}

double exp(double x) {
    constexpr double beyondRange = 750;
    if (std::abs(x) > beyondRange) {
        return x < 0 ? 0 : infinity;
    }
    // ln 2 in two parts, so that the product with the first is exact.
    constexpr double ln2High = 0x1.62e42feep-1;
    constexpr double ln2Low = 0x1.a39ef35793c76p-33;
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - doublings * ln2High - doublings * ln2Low;
    double sum = 1;
    for (int n = 14; n >= 1; --n) {
        sum = 1 + rest * sum / n;
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x) {
    if (x <= 0) {
        return -infinity;
    }
    if (x == infinity) {
        return infinity;
    }
    int doublings = 0;
    double mantissa = std::frexp(x, &doublings);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --doublings;
    }
    return doublings * std::numbers::ln2 + 2 * oddSeries((mantissa - 1) / (mantissa + 1), 1);
}

}  // namespace carom::portable
