#include "core/geometry/portable_math.h"

#include <numbers>

#include <QTest>

#include "core/geometry/box.h"
#include "tests/support/registry.h"

namespace carom::test {

class PortableMathTest : public QObject {
    Q_OBJECT

    static constexpr long double degree = std::numbers::pi_v<long double> / 180;
    /// A few roundings of a double.
    static constexpr double slack = 4 * std::numeric_limits<double>::epsilon();

private Q_SLOTS:
    void directionMatchesSineAndCosine() {
        for (int i = -3000; i <= 3000; ++i) {
            const double degrees = i * 0.247;
            const Vec2 unit = portable::direction(degrees);
            QVERIFY(std::abs(unit.x - std::cos(degrees * degree)) < slack);
            QVERIFY(std::abs(unit.y - std::sin(degrees * degree)) < slack);
        }
    }

    void rightAnglesAreExact() {
        QCOMPARE(portable::direction(90), (Vec2{0, 1}));
        QCOMPARE(portable::direction(-180), (Vec2{-1, 0}));
        QCOMPARE(portable::direction(36270), (Vec2{0, -1}));
        QVERIFY(portable::degreesOf({-2, 0}) == 180);
        QVERIFY(portable::degreesOf({3, -3}) == -45);
        QVERIFY(portable::degreesOf({}) == 0);
    }

    void degreesMatchTheArcTangent() {
        for (int i = 1; i <= 5000; ++i) {
            const Vec2 vector{std::cos(i) * i, std::sin(i) / (i % 2 == 0 ? 1 : i * i) * i};
            const long double expected = std::atan2(static_cast<long double>(vector.y), vector.x) / degree;
            QVERIFY(std::abs(portable::degreesOf(vector) / expected - 1) < 2 * slack);
        }
    }

    void expAndLogMatchTheLibrary() {
        for (int i = -2000; i < 2000; ++i) {
            const double x = (i + 0.5) * 0.349;
            QVERIFY(std::abs(portable::exp(x) / std::exp(x) - 1) < slack);
            for (const double y : {std::exp(x), 1 + x / 1000}) {
                QVERIFY(std::abs(portable::log(y) / std::log(y) - 1) < slack);
            }
        }
        QVERIFY(portable::exp(0) == 1 && portable::log(1) == 0);
        QVERIFY(portable::exp(-infinity) == 0 && portable::exp(1000) == infinity);
        QVERIFY(portable::log(0) == -infinity && portable::log(infinity) == infinity);
    }
};

CAROM_TEST(PortableMathTest);

}  // namespace carom::test

#include "portable_math_test.moc"
