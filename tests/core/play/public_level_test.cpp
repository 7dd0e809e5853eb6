#include <numbers>

#include <QTest>

#include <carom/level.h>

#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class PublicLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsWhatIsInPlay() {
        Scene scene = sceneOf({ring({0, 0}, 9), ring({0, 0}, 5)}, {ball({3, 4})});
        scene.materials = {{.name = "rubber", .color = "#d94f4f"}};
        scene.layers = {{.name = "sketch", .off = true}};
        Wall& post = scene.walls.edit(2);
        post.name = "post";
        post.properties = R"({"sound": "ping"})";
        post.surface.material = "rubber";
        scene.walls.edit(3).layer = "sketch";
        const Id drain = scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({50, 0}, 1)));

        const play::Level level = play::Level::parse(sceneText(scene));
        QCOMPARE(level.objects().size(), 3U);
        QVERIFY(!level.find(3));
        QVERIFY(!level.findNamed("Post"));
        QCOMPARE(level.findNamed("post"), level.find(2));
        QCOMPARE(level.find(2)->color, "#d94f4f");
        QCOMPARE(level.find(2)->properties, post.properties);
        QCOMPARE(level.find(1)->position.y, 4);
        QCOMPARE(level.find(drain)->kind, play::Object::Kind::Drain);
    }

    void outlineStaysWithinTheTolerance() {
        const play::Level level = play::Level::parse(sceneText(sceneOf({ring({0, 0}, 100)}, {})));
        const std::vector<play::Vector> points = level.outline(1, 0.1);
        const double fewestChords = std::numbers::pi / std::acos(1 - 0.1 / 100);
        QVERIFY(points.size() > fewestChords && points.size() < fewestChords + 4);
        for (std::size_t i = 1; i < points.size(); ++i) {
            VERIFY_CLOSE(std::hypot(points[i].x, points[i].y), 100, 1e-9);
            VERIFY_CLOSE(std::hypot(points[i].x + points[i - 1].x, points[i].y + points[i - 1].y) / 2, 100, 0.1);
        }
        QCOMPARE(points.front().x, points.back().x);
        QVERIFY(level.outline(2).empty());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, level.outline(1, 0));
    }

    void namesTheFaultOfABrokenLevel() {
        try {
            play::Level::parse(R"({"format": "carom", "version": 1, "walls": 3})", "table.carom");
            QFAIL("a broken level was read");
        } catch (const std::runtime_error& error) {
            QVERIFY2(QString(error.what()).startsWith("table.carom: walls"), error.what());
        }
    }
};

CAROM_TEST(PublicLevelTest);

}  // namespace carom::test

#include "public_level_test.moc"
