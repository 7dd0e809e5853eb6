#pragma once

#include "core/geometry/vec2.h"

/// Functions built from + - * / and sqrt alone, because those of the platform differ in their last bits.
namespace carom::portable {

/// The unit vector at an angle in degrees. Multiples of 90 are exact.
Vec2 direction(double degrees);

/// The angle of a vector in degrees, in (-180, 180].
double degreesOf(Vec2 vector);

double exp(double x);

/// The natural logarithm; minus infinity for 0.
double log(double x);

}  // namespace carom::portable

namespace carom {

inline constexpr double radiansPerDegree = 3.14159265358979323846 / 180;

}  // namespace carom
