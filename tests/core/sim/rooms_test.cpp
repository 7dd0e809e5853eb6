#include <fstream>

#include <QTest>

#include "core/io/scene_file.h"
#include "tests/core/audit/room_audit.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// CAROM_ROOMS sets how many rooms of a kind to try, and CAROM_FIRST_ROOM the first seed. CAROM_SAVE_ROOM names a file
/// for the first faulty room, or for the only one.
class RoomsTest : public QObject {
    Q_OBJECT

    void tryRooms(RoomKind kind, int usualCount) {
        const int first = qEnvironmentVariableIntValue("CAROM_FIRST_ROOM");
        const int count =
            qEnvironmentVariableIsSet("CAROM_ROOMS") ? qEnvironmentVariableIntValue("CAROM_ROOMS") : usualCount;
        int faulty = 0;
        std::size_t balls = 0;
        for (int seed = first; seed < first + count; ++seed) {
            const Room room = randomRoom(kind, seed);
            balls += room.scene.balls.size();
            // Before the run, which may never end.
            if (count == 1) {
                save(room);
            }
            if (const std::string fault = firstFault(room); !fault.empty()) {
                qWarning("room %d (size %.4g, %.17g s): %s", seed, room.size, room.seconds, fault.c_str());
                save(room);
                ++faulty;
            }
        }
        QCOMPARE(faulty, 0);
        QVERIFY(count == 1 || balls > 4U * count);
    }

    void save(const Room& room) {
        if (!fileToSave_.isEmpty()) {
            const std::string path = fileToSave_.toStdString();
            QVERIFY(std::ofstream(path, std::ios::binary) << checkedSceneText(room.scene, path) << std::flush);
            fileToSave_.clear();
        }
    }

    QString fileToSave_ = qEnvironmentVariable("CAROM_SAVE_ROOM");

private Q_SLOTS:
    void still() { tryRooms(RoomKind::Still, 150); }
    void busy() { tryRooms(RoomKind::Busy, 40); }
    void moving() { tryRooms(RoomKind::Moving, 60); }
    void movingWithObstacles() { tryRooms(RoomKind::MovingWithObstacles, 40); }
    void oneWay() { tryRooms(RoomKind::OneWay, 80); }
    void ruled() { tryRooms(RoomKind::Ruled, 20); }
    // Far from the origin, a ball lies slightly deep in a conveyor as it comes to the next piece.
    void seamOfAConveyorStopsNoClock() { QCOMPARE(firstFault(randomRoom(RoomKind::Ruled, 74)), ""); }
};

CAROM_TEST(RoomsTest);
#include "rooms_test.moc"
