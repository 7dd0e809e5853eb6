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
        QTest::newRow("pinball") << "813978d91d9975ba";
        QTest::newRow("breakout") << "b648451e335bd7bc";
        QTest::newRow("breakout-2") << "26bd95408451ead9";
        QTest::newRow("breakout-3") << "4d9a934fe7a045d9";
        QTest::newRow("minigolf") << "71c2ccac68ec8ee0";
        QTest::newRow("minigolf-2") << "b039f0a2938f56b";
        QTest::newRow("minigolf-3") << "8e3eef6cfc6702d8";
        QTest::newRow("minigolf-4") << "65ac144912c99cd7";
        QTest::newRow("minigolf-5") << "cdd9fe9c4d9eca15";
        QTest::newRow("minigolf-6") << "9cf367f48bda24b";
        QTest::newRow("minigolf-7") << "eea7ca1f6792bfff";
        QTest::newRow("minigolf-8") << "d0020d0c088e9327";
        QTest::newRow("minigolf-9") << "40fd508b7b169495";
        QTest::newRow("pool") << "8b1c127a800ae5ec";
        QTest::newRow("pachinko") << "d4a9337369810171";
        QTest::newRow("galton") << "5f0c631d8474884";
        QTest::newRow("cradle") << "cb1d1cc31b0aa178";
        QTest::newRow("plain breakout") << "3f5118bb14c5d1d7";
        QTest::newRow("plain minigolf") << "d775e293ead4abdd";
        QTest::newRow("plain pool") << "159418d974f2dd47";
        QTest::newRow("plain pachinko") << "81fadf526d10ae0";
    }

    void everyBuildPlaysTheSameGame() {
        QFETCH(QString, hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 1)), hash);
        QCOMPARE(QString::fromStdString(gameHash(QTest::currentDataTag(), 2)), hash);
    }
};

CAROM_TEST(PinnedBitsTest);
#include "pinned_bits_test.moc"
