#include <QTest>

#include "tests/core/sim/game_hash.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

class PinnedBitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBuildPlaysTheSameGame_data() {
        QTest::addColumn<QString>("hash");
        for (const auto& [name, hash] : pinnedHashes()) {
            QTest::newRow(name.c_str()) << QString::fromStdString(hash);
        }
    }

    void everyBuildPlaysTheSameGame() {
        QFETCH(QString, hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 1)), hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 2)), hash);
    }
};

CAROM_TEST(PinnedBitsTest);
#include "pinned_bits_test.moc"
