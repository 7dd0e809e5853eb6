#include <bit>
#include <random>

#include <QTest>

#include "core/text/number_text.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class SceneWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingASavedFileChangesNoByte() { QCOMPARE(sceneText(sceneOf(everyKeyText())), everyKeyText()); }

    void leavesDefaultsOut() { QCOMPARE(sceneText({}), "{\n  \"format\": \"carom\",\n  \"version\": 2\n}\n"); }

    void movingOneWallChangesOneLine() {
        Scene scene = sceneOf(everyKeyText());
        scene.walls.edit(2).outline.translate({0.5, 0});
        QCOMPARE(
            QString::fromStdString(sceneText(scene)),
            QString::fromStdString(everyKeyText()).replace("[[0, 520], [150, 600]]", "[[0.5, 520], [150.5, 600]]"));
    }

    void unknownKeysSurviveEverywhere() {
        const QString member = R"("Own": {"b": 1.0, "A": []})";
        QString text = QString::fromStdString(everyKeyText());
        for (const QString last :
             {"\"kick\": 3", "\"ping\"}", "\"follow\": 300", "\"trail\": 0.5", "\"art/wheel.png\"}", "\"open\": true",
              "\"off\": true", "\"opacity\": 0.25", "\"score\": 50", "\"speed\": -90", "\"friction\": 0.7",
              "\"score\": 1000", "\"down\": true", "\"within\": 5"}) {
            QVERIFY(text.contains(last + '}'));
            text.replace(last + '}', last + ", " + member + '}');
        }
        text.replace("\n}", ",\n  " + member + "\n}");
        QCOMPARE(QString::fromStdString(sceneText(sceneOf(text.toStdString()))), text);
    }

    void namesStayText() {
        Scene scene;
        const std::string name = std::string(" \"\\/* ,] // \n\t\x01é") + '\0';
        scene.materials.push_back({name});
        scene.add(Ball{{0, name, name}, {}, {}, 0, 1, {name}});
        QCOMPARE(sceneOf(sceneText(scene)), scene);
    }

    void propertiesStayOnOneLineAndCannotBreakTheFile() {
        Scene scene;
        scene.add(Ball{{.properties = "{\n\"a\":1, // one\n}"}});
        scene.add(Ball{{.properties = "1, 2"}});
        const Scene reread = sceneOf(sceneText(scene));
        QCOMPARE(reread.balls[0].properties, R"({"a": 1})");
        QCOMPARE(reread.balls[1].properties, R"("1, 2")");
    }

    void numbersAreShortAndExact() {
        QCOMPARE(numberText(100000), "100000");
        QCOMPARE(numberText(0.1), "0.1");
        QCOMPARE(numberText(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(numberText(1e-20), "1e-20");
        std::mt19937_64 random(1);
        Wall wall;
        wall.outline.nodes.push_back({{-0.0, 5e-324}});
        for (int i = 0; i < 2000; ++i) {
            const auto any = std::bit_cast<double>(random());
            QVERIFY(!std::isfinite(any) || parseNumber(numberText(any)) == any);
            wall.outline.nodes.push_back({{std::ldexp(static_cast<double>(random()), -45 - i % 60), 0}});
        }
        Scene scene;
        scene.add(wall);
        const Scene reread = sceneOf(sceneText(scene));
        QCOMPARE(reread, scene);
        QVERIFY(std::signbit(reread.walls[0].outline.nodes[0].point.x));
    }
};

CAROM_TEST(SceneWritingTest);

}  // namespace carom::test

#include "scene_writing_test.moc"
