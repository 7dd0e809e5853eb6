#include <random>

#include <QTest>

#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class SceneRefusalTest : public QObject {
    Q_OBJECT

    static void addFile(const std::string& text, const char* message) {
        QTest::newRow(message) << QByteArray::fromStdString(text) << QString("level.carom: ") + message;
    }
    static void addMembers(const std::string& members, const char* message) { addFile(sceneWith(members), message); }
    static void addWall(const std::string& keys, const char* message) {
        addMembers(R"("walls": [{"points": [[0, 0]]}, {"points": [[0, 0]], )" + keys + "}]", message);
    }

private Q_SLOTS:
    void namesTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        addFile(" \n", "the file is empty");
        addFile("[1, 2]", "this is not a Carom scene");
        addFile(R"({"format": "tiled"})", R"(format: "tiled" is not "carom")");
        addFile(R"({"format": "carom"})", R"(the key "version" is missing)");
        addFile(R"({"walls": 3, "format": "carom", "version": 3})", "version: 3 is newer than version 2");
        addMembers(R"("nextId": 0)", "nextId: 0 is not a whole number from 1");
        addMembers(R"("inputs": [{"ball": 1, "launcher": 2}])", "inputs[0]: a putt names either");
        addFile("{\r\n\"é\": 1 \"next\": 2}", "line 2, column 8: unexpected string literal; expected '}'");
        addFile("{\n  format: 1}", "line 2, column 3: unexpected text");
        addFile("{\"a\": [1,", "line 1, column 10: unexpected end of input");
        addFile("[,]", "line 1, column 2: unexpected ','");
        addFile("[NaN]", "line 1, column 2: numbers must be finite");
        addFile("[0, 1e999]", "line 1, column 5: numbers must be finite");
        addWall(R"("friction": 1.5)", "walls[1].friction: 1.5 is outside 0 to 1");
        addWall(R"("bounce": "0,5")", R"(walls[1].bounce: "0,5" is not a number; write it without commas)");
        addWall(R"("bounce": "inf")", R"(walls[1].bounce: "inf" is not a finite number)");
        addWall(R"("bounce": 1, "Bounce": 2)", "walls[1].Bounce: the key is given twice");
        addWall(R"("hits": 1.5)", "walls[1].hits: 1.5 is not a whole number from 1");
        addWall(R"("id": -1)", "walls[1].id: -1 is not a whole number from 1");
        addWall(R"("closed": "yes")", R"(walls[1].closed: "yes" is not true or false)");
        addWall(R"("radius": 3)", "walls[1]: give either");
        addWall(R"("material": "mud")", R"(walls[1].material: "mud" is not in "materials")");
        addWall(R"("pieces": {"top": {}})", "walls[1].pieces.top: the key is not a piece's index");
        addWall(R"("motion": {"kind": "hop"})", R"(walls[1].motion.kind: "hop" is not one of spin, shuttle)");
        addWall(R"("motion": {"kind": "paddle", "speed": -1})", "walls[1].motion.speed: -1 is below 0");
        addMembers(R"("walls": {})", "walls: {} is not a list");
        addMembers(R"("walls": [7])", "walls[0]: 7 is not an object");
        addMembers(R"("walls": [{"center": [0, 0]}])", "walls[0]: the shape is missing");
        addMembers(R"("walls": [{"points": [[0, 0], [1]]}])", "walls[0].points[1]: [1] is not [x, y] or");
        addMembers(R"("balls": [{"position": [0, 2e6]}])", "balls[0].position[1]: 2e6 is outside -1000000 to 1000000");
        addMembers(R"("balls": [{}])", R"(balls[0]: the key "position" is missing)");
        addMembers(R"("balls": [{"id": 3, "position": [0, 0]}], "zones": [{"id": 3, "points": [[0, 0]]}])",
                   "zones[0].id: 3 is also balls[0].id");
        addMembers(R"("materials": {"a": {}, "a": {}})", "materials.a: two materials have this name");
        addMembers(R"("materials": {"a": {"color": "red"}})", R"(materials.a.color: "red" is not a colour)");
        addMembers(R"("launchers": [{"position": [0, 0], "angle": [9, 1]}])", "launchers[0].angle: [9, 1] is not [low");
    }

    void namesTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        QCOMPARE(refusalOf(text.toStdString()).left(start.size()), start);
    }

    void limitsNesting() {
        const auto nested = [](std::size_t depth) {
            return sceneWith("\"own\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
        };
        QCOMPARE(refusalOf(nested(32)), "no error");
        QVERIFY(refusalOf(nested(33)).endsWith("deeper than the limit of 32"));
        QVERIFY(refusalOf(nested(1'000'000)).endsWith("deeper than the limit of 32"));
    }

    void limitsCounts() {
        const std::string million = QByteArray("0,").repeated(1'000'000).toStdString();
        const std::string wall = "{\"points\": [" + million + "]},";
        QCOMPARE(refusalOf(sceneWith("\"balls\": [" + million + "0]")),
                 "level.carom: there are more balls than the limit of 1,000,000");
        QCOMPARE(refusalOf(sceneWith("\"walls\": [" + wall + wall + "{\"points\": [0]}]")),
                 "level.carom: there are more points than the limit of 2,000,000");
    }

    void limitsEachList() {
        for (const auto& [list, most, text] : {std::tuple{"walls", 250'000, "250,000"},
                                               {"zones", 100'000, "100,000"},
                                               {"launchers", 100'000, "100,000"}}) {
            const std::string items = QByteArray("0,").repeated(most).toStdString();
            const std::string start = '"' + std::string(list) + "\": [" + items;
            QCOMPARE(refusalOf(sceneWith(start + "0]")),
                     QString("level.carom: there are more %1 than the limit of %2").arg(list, text));
            QVERIFY(!refusalOf(sceneWith(start + "]")).contains("limit"));
        }
    }

    void launchersCountTowardsTheLimitOnBalls() {
        const std::string launcher = R"({"position": [200, 200], "count": 500000},)";
        const std::string launchers = "\"launchers\": [" + launcher + launcher + "]";
        QCOMPARE(refusalOf(sceneWith(launchers)), "no error");
        QCOMPARE(refusalOf(sceneWith(launchers + R"(, "balls": [{"position": [0, 0]}])")),
                 "level.carom: there are more balls than the limit of 1,000,000, with those that launchers hold");
    }

    void damagedFilesAreRefusedOrSaveSteadily() {
        const std::string clean = everyKeyText();
        std::mt19937 random(1);
        int accepted = 0;
        for (int i = 0; i < 1500; ++i) {
            std::string text = clean;
            const std::size_t at = random() % text.size();
            const std::size_t size = i % 10 == 0 ? text.size() : random() % 3;
            text.replace(at, size, 1, i % 2 == 0 ? clean[random() % clean.size()] : static_cast<char>(random()));
            if (refusalOf(text) == "no error") {
                const std::string saved = sceneText(sceneOf(text));
                QCOMPARE(sceneText(sceneOf(saved)), saved);
                ++accepted;
            }
        }
        QVERIFY(accepted > 100);
    }
};

CAROM_TEST(SceneRefusalTest);

}  // namespace carom::test

#include "scene_refusal_test.moc"
