#include "app/exchange/unpack.h"

#include <QTest>

#include "tests/exchange/common/packing.h"
#include "tests/support/registry.h"

namespace carom::test {

class UnpackTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t size = 100'000;

    static void check(decltype(&unpackZstd) unpack, const std::string& packed) {
        QCOMPARE(unpack(packed, size).outcome, Unpacked::Outcome::Whole);
        QVERIFY(unpack(packed, size).bytes == std::string(size, 'x'));
        QCOMPARE(unpack(packed, size - 1).outcome, Unpacked::Outcome::TooLarge);
        QCOMPARE(unpack('?' + packed, size).outcome, Unpacked::Outcome::Damaged);
        for (const std::size_t kept : {std::size_t{0}, std::size_t{1}, packed.size() / 2, packed.size() - 1}) {
            QCOMPARE(unpack(packed.substr(0, kept), size).outcome, Unpacked::Outcome::Damaged);
        }
    }

private Q_SLOTS:
    void readsZlib() { check(unpackDeflate, zlibOf(std::string(size, 'x'))); }
    void readsGzip() { check(unpackDeflate, gzipOf(std::string(size, 'x'))); }

    void readsZstd() {
        // RFC 8878: the magic number, a header with the size, and a last block that repeats one byte.
        check(unpackZstd, QByteArray::fromHex("28b52ffd a0 a0860100 03350c 78").toStdString());
    }

    void noticesAWrongChecksum() {
        std::string packed = gzipOf("level");
        ++packed[packed.size() - 8];
        QCOMPARE(unpackDeflate(packed, size).outcome, Unpacked::Outcome::Damaged);
    }
};

CAROM_TEST(UnpackTest);

}  // namespace carom::test

#include "unpack_test.moc"
