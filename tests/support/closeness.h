#pragma once

#include <QTest>

#include "core/geometry/vec2.h"

namespace carom::test {

inline double differenceOf(double a, double b) {
    return std::abs(a - b);
}

inline double differenceOf(Vec2 a, Vec2 b) {
    return std::isnan(a.y - b.y) ? a.y - b.y : std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

inline QString textOf(double value) {
    return QString::number(value, 'g', 17);
}

inline QString textOf(Vec2 value) {
    return "(" + textOf(value.x) + ", " + textOf(value.y) + ")";
}

template <class T>
bool verifyClose(const T& actual, const std::type_identity_t<T>& expected, double tolerance, const char* what,
                 const char* file, int line) {
    const bool close = differenceOf(actual, expected) <= tolerance;
    const QString complaint = close ? QString() : "is " + textOf(actual) + ", should be " + textOf(expected);
    return QTest::qVerify(close, what, qPrintable(complaint), file, line);
}

}  // namespace carom::test

/// Like QCOMPARE for a double or a Vec2, within an absolute tolerance.
#define VERIFY_CLOSE(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        if (!carom::test::verifyClose(actual, expected, tolerance, #actual, __FILE__, __LINE__)) { \
            return;                                                                                \
        }                                                                                          \
    } while (false)
