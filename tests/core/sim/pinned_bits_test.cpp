#include <bit>

#include <QTest>

#include "core/sim/simulation.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// These hashes say nothing of whether the physics is right, only that every build computes the same bits. A change to
/// the engine that alters them must also raise `engineRevision`.
class PinnedBitsTest : public QObject {
    Q_OBJECT

    /// FNV-1a over the score and every ball, four times a second.
    static QString hashOf(const Scene& scene, int seconds, int threads) {
        std::uint64_t hash = 0xcbf29ce484222325U;
        const auto add = [&](double value) {
            for (unsigned shift = 0; shift < 64; shift += 8) {
                hash = (hash ^ ((std::bit_cast<std::uint64_t>(value) >> shift) & 0xffU)) * 0x100000001b3U;
            }
        };
        Simulation simulation(scene);
        simulation.setThreads(threads);
        for (int quarter = 0; quarter <= 4 * seconds; ++quarter) {
            simulation.advanceTo(quarter / 4.0);
            add(simulation.game().score);
            for (const BallSample& each : simulation.balls()) {
                for (const double value : {each.position.x, each.position.y, each.velocity.x, each.velocity.y}) {
                    add(value);
                }
            }
        }
        return QString::number(hash, 16);
    }

private Q_SLOTS:
    void everyBuildPlaysTheSameGame_data() {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("hash");
        QTest::newRow("pinball") << 20 << "66b9ec521a0ae2c5";
        QTest::newRow("breakout") << 20 << "2748cdc5ac2e54aa";
        QTest::newRow("minigolf") << 20 << "d6ecfe2d64b7443c";
        QTest::newRow("pool") << 20 << "180fa5288e9351ac";
        QTest::newRow("galton") << 10 << "611b5323aeb42c61";
        QTest::newRow("cradle") << 20 << "8e53044473ea583c";
        QTest::newRow("pachinko") << 20 << "81fadf526d10ae0";
    }

    void everyBuildPlaysTheSameGame() {
        QFETCH(int, seconds);
        QFETCH(QString, hash);
        const std::string name = QTest::currentDataTag();
        // The pachinko board takes no inputs, but is the example whose balls really spread over threads.
        const Scene scene = name == "pachinko" ? shipped(name) : recorded(name);
        QCOMPARE(hashOf(scene, seconds, 1), hash);
        QCOMPARE(hashOf(scene, seconds, 2), hash);
    }
};

CAROM_TEST(PinnedBitsTest);
#include "pinned_bits_test.moc"
