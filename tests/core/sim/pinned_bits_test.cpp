#include <QTest>

#include "tests/core/sim/game_hash.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// These hashes say nothing of whether the physics is right, only that every build computes the same bits. A change to
/// the engine that alters them must also raise `engineRevision`. `./run record` prints them.
class PinnedBitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBuildPlaysTheSameGame_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("pinball") << "d1658dc5079ab8b7";
        QTest::newRow("breakout") << "3f5118bb14c5d1d7";
        QTest::newRow("minigolf") << "d775e293ead4abdd";
        QTest::newRow("pool") << "159418d974f2dd47";
        QTest::newRow("galton") << "5f0c631d8474884";
        QTest::newRow("cradle") << "cb1d1cc31b0aa178";
        QTest::newRow("pachinko") << "81fadf526d10ae0";
    }

    void everyBuildPlaysTheSameGame() {
        QFETCH(QString, hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 1)), hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 2)), hash);
    }
};

CAROM_TEST(PinnedBitsTest);
#include "pinned_bits_test.moc"
