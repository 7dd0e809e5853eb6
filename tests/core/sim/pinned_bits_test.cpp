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
        QTest::newRow("pinball") << "737ae5b6ccfe968d";
        QTest::newRow("breakout") << "470d1a193a76c";
        QTest::newRow("minigolf") << "e21b9e79b28b3f9b";
        QTest::newRow("pool") << "159418d974f2dd47";
        QTest::newRow("galton") << "611b5323aeb42c61";
        QTest::newRow("cradle") << "8e53044473ea583c";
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
