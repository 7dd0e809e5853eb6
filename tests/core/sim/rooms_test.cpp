#include <QTest>

#include "tests/core/sim/room_audit.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// CAROM_ROOMS sets how many rooms to try, and CAROM_FIRST_ROOM the first seed.
class RoomsTest : public QObject {
    Q_OBJECT

    static void tryRooms(Room (*makeRoom)(std::uint64_t)) {
        const int first = qEnvironmentVariableIntValue("CAROM_FIRST_ROOM");
        const int count = qEnvironmentVariableIsSet("CAROM_ROOMS") ? qEnvironmentVariableIntValue("CAROM_ROOMS") : 150;
        int faulty = 0;
        std::size_t balls = 0;
        for (int seed = first; seed < first + count; ++seed) {
            const Room room = makeRoom(seed);
            balls += room.scene.balls.size();
            if (const std::string fault = firstFault(room); !fault.empty()) {
                qWarning("room %d: %s", seed, fault.c_str());
                ++faulty;
            }
        }
        QCOMPARE(faulty, 0);
        QVERIFY(balls > 4U * count);
    }

private Q_SLOTS:
    void stillWallsHold() { tryRooms(randomRoom); }
    void stillWallsHoldAmongCollidingBallsAndGameParts() { tryRooms(busyRoom); }
};

CAROM_TEST(RoomsTest);
#include "rooms_test.moc"
