#include <clocale>

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class SceneReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSettings() {
        const auto [scene, warnings] = parseScene(everyKeyText(), "level.carom");
        QVERIFY(warnings.empty());
        QCOMPARE(scene.world, (World{{0, 980}, 120, 5000, false, 2.5, UINT64_MAX, true}));
        const Look lit{.glow = "accent", .sound = "ping"};
        QCOMPARE(scene.materials,
                 (std::vector<Material>{{"rubber", 0.9, 0.95, 0, "#d94f4f"}, {"Bumper", 1.3, 1, 40, "", lit}}));
        QCOMPARE(scene.layers, (std::vector<Layer>{{"table", false, true, false}, {"sketch", true, false, true}}));
        QCOMPARE(*scene.background, (Background{"art/table.png", {-10, 20}, 0.5, 0.25}));
        QCOMPARE(scene.inputs, (std::vector<Input>{{0.5, Control::Launch, true},
                                                   {.time = 2, .ball = 4, .velocity = {300, 0}},
                                                   {.time = 3, .launcher = 12, .shot = 0, .velocity = {0, -40}},
                                                   {.time = 4, .launcher = 18, .angle = -70}}));
        QCOMPARE(scene.nextId(), 24);
        QCOMPARE(scene.expect, (std::vector<Expectation>{{.ball = 4, .velocity = {300, 0}, .zone = 9, .within = 5},
                                                         {.launcher = 12, .angle = -90, .speed = 900, .zone = 10}}));
    }

    void opensVersionOneWhole() {
        const auto [scene, warnings] = parseScene(versionOneText(), "level.carom");
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].find("recorded on revision 1") != std::string::npos);
        QCOMPARE(
            QString::fromStdString(sceneText(scene)),
            QString::fromStdString(versionOneText()).replace("\"version\": 1", "\"version\": 2,\n  \"nextId\": 13"));
    }

    void readsWalls() {
        const Scene scene = sceneOf(everyKeyText());
        const Wall& cabinet = scene.walls[0];
        QCOMPARE(cabinet.name, "Café \"€\" 🎱");
        QCOMPARE(cabinet.layer, "table");
        QCOMPARE(cabinet.outline, (Outline{{{{0, 700}}, {{0, 200}, 1}, {{400, 200}}, {{400, 700}}}, true}));
        QCOMPARE(surfaceOfPiece(cabinet, 2), (Surface{"rubber", 0.5, 0.25, 3}));
        QCOMPARE(cabinet.properties,
                 R"({"Z": 1.50, "a": [1E3, -0, null, true, "007"], "big": 123456789012345678901234567890})");
        QCOMPARE(scene.walls[1], (Wall{{2}, {{{{0, 520}}, {{150, 600}}}}, 4, {"rubber", 1, 1, 0}, {}, true, 3, 50}));
        QCOMPARE(scene.walls[2].outline, Outline::ring({200, 250}, 24));
        QCOMPARE(*scene.walls[2].motion, (Motion{Motion::Kind::Shuttle, {}, {30, 0}, 0, 10}));
        QCOMPARE(*scene.walls[3].motion, (Motion{Motion::Kind::Spin, {300, 400}, {}, 0, -90}));
        QCOMPARE(*scene.walls[4].motion,
                 (Motion{Motion::Kind::Flipper, {150, 620}, {}, -60, 1800, 600, Control::Right}));
        QCOMPARE(scene.walls[5].motion->kind, Motion::Kind::Paddle);
    }

    void readsOtherObjects() {
        const Scene scene = sceneOf(everyKeyText());
        QCOMPARE(scene.balls[0], (Ball{{4}, {210, 80}, {120, 0.1}, 8, 2, {"rubber", 0.8, 0.7}}));
        QCOMPARE(scene.zones[0], (Zone{{9}, Zone::Kind::Goal, Outline::ring({50, 680}, 10), 1000}));
        QCOMPARE(scene.zones[1].kind, Zone::Kind::Drain);
        QCOMPARE(scene.zones[2],
                 (Zone{{11}, Zone::Kind::Field, {{{{20, 300}, 1}, {{80, 300}, 1}}, true}, 0, Vec2{}, 0, -30}));
        const Ball shot{{0, "shot"}, {}, {}, 6, 1, {"rubber"}};
        QCOMPARE(scene.launchers[0],
                 (Launcher{{12}, {380, 680}, {-95, -85}, {900, 900}, 3, 0.5, 0, shot, Launcher::Trigger::Control}));
    }

    void readsArtAndLooks() {
        const Scene scene = sceneOf(everyKeyText());
        QCOMPARE(scene.stage, (Staging{Staging::Theme::Neon, "#102030", "art/sky.png", 300}));
        const Look sign{"#00000080", "metal", 2, "yellow", 0.75, "", "Lives {lives}", "light", Look::Align::Left, 10};
        const Outline board = Outline::rectangle({{100, 100}, {300, 140}});
        QCOMPARE(scene.art[0], (Art{{22, "sign"}, board, true, Decks::only(1), {}, {19}, {18}, sign}));
        QCOMPARE(scene.art[1].follows.id, 5);
        QVERIFY(scene.walls[6].look->hidden && !scene.walls[0].look);
        QCOMPARE(scene.balls[1].look->trail, 0.5);
        QCOMPARE(scene.launchers[1].ball.look->glow, "blue");
        QCOMPARE(scene.rules[0].sound + ' ' + scene.rules[0].message, "bonus {lives} left");
    }

    void versionOneKeepsItsOwnLookArtAndStage() {
        const Scene scene =
            sceneOf(sceneWith(R"("stage": 3, "art": "oil", "walls": [{"points": [[0, 0]], "look": {"fill": 7}}])"));
        QVERIFY(scene.art.empty() && scene.stage == Staging() && !scene.walls[0].look);
        QCOMPARE(scene.unknown, (UnknownKeys{{"stageInVersion1", "3"}, {"artInVersion1", R"("oil")"}}));
        QCOMPARE(scene.walls[0].unknown, (UnknownKeys{{"lookInVersion1", R"({"fill": 7})"}}));
        QCOMPARE(sceneOf(sceneText(scene)), scene);
    }

    void readsUnicode() {
        const std::string text = sceneWith(R"("layers": [{"name": "é 벽 🎱"}])");
        using Encoder = QStringEncoder;
        for (const auto encoding :
             {Encoder::Utf8, Encoder::Utf16LE, Encoder::Utf16BE, Encoder::Utf32LE, Encoder::Utf32BE}) {
            const QByteArray bytes = Encoder(encoding, Encoder::Flag::WriteBom).encode(QString::fromStdString(text));
            QCOMPARE(sceneOf(bytes.toStdString()).layers[0].name, "é 벽 🎱");
        }
    }

    void refusesOtherEncodingsWithTheLine() {
        const QString advice = ": the text is not in the encoding UTF-8; save the file as UTF-8";
        // Windows-1252, CP949, Windows-1251, and half of a surrogate pair.
        for (const std::string name : {"caf\xE9", "\xBA\xAE", "\xF1\xF2\xE5\xED\xE0", "\xED\xA0\x80"}) {
            QCOMPARE(refusalOf(sceneWith("\r\n\"layers\":\n[{\"name\": \"" + name + "\"}]")),
                     "level.carom: line 3" + advice);
        }
        const QByteArray unmarked = QStringEncoder(QStringEncoder::Utf16LE).encode(u"{}");
        QCOMPARE(refusalOf(unmarked.toStdString()), "level.carom: line 1" + advice);
    }

    void readsFilesAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::newRow("CRLF") << "\n"
                              << "\r\n";
        QTest::newRow("line comments") << "\n"
                                       << " // it's \"here, ]\n";
        QTest::newRow("block comments") << "\n"
                                        << "/* \" ,] */";
        QTest::newRow("trailing commas") << R"(([\]}])(\s*[\]}]))"
                                         << R"(\1, /* last */ \2)";
        QTest::newRow("capitals") << R"("points")"
                                  << R"("Points")";
        QTest::newRow("quoted numbers") << R"re("(id|version|bounce|seed|hits)": ([\d.]+))re"
                                        << R"("\1": " \2")";
        QTest::newRow("quoted coordinates") << R"(\[(\d+), ([\d.]+))"
                                            << R"(["+\1", "\2")";
        QTest::newRow("whole numbers with a point") << R"re("(id|seed|count)": (\d+))re"
                                                    << R"("\1": \2.0)";
        QTest::newRow("quoted flags") << R"("closed": true)"
                                      << R"("closed": "TRUE")";
        QTest::newRow("choices") << R"("flipper")"
                                 << R"("Flipper")";
        QTest::newRow("null") << R"("id": 3,)"
                              << R"("id": 3, "hits": null,)";
        QTest::newRow("a key repeated") << R"("id": 3,)"
                                        << R"("id": 3, "id": 3,)";
    }

    void readsFilesAsPeopleTypeThem() {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const std::string clean = everyKeyText();
        const std::string typed =
            QString::fromStdString(clean).replace(QRegularExpression(pattern), replacement).toStdString();
        QVERIFY(typed != clean);
        QCOMPARE(sceneOf(typed), sceneOf(clean));
    }

    void readsKeysInAnyCaseAndOrder() {
        const auto [scene, warnings] = parseScene(
            R"({"WALLS": [{"Material": "M", "oneway": true, "POINTS": [[1, 2], [1, 2]]}], "Materials": {"M": {}},
                "Version": 1, "FORMAT": "carom"})",
            "level.carom");
        QVERIFY(warnings.empty());
        QCOMPARE(scene.walls[0], (Wall{{1}, {{{{1, 2}}, {{1, 2}}}}, 0, {"M"}, {}, true}));
    }

    void ignoresTheLocale() {
        const std::string text = everyKeyText();
        const Scene expected = sceneOf(text);
        const std::string before = std::setlocale(LC_NUMERIC, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_NUMERIC, before.c_str()); });
        // Few systems have a locale with a decimal comma installed.
        const QTemporaryDir locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales.filePath("comma")}), 0);
        qputenv("LOCPATH", locales.path().toUtf8());
        QVERIFY(std::setlocale(LC_NUMERIC, "comma"));
        qunsetenv("LOCPATH");
        QCOMPARE(*std::localeconv()->decimal_point, ',');
        QCOMPARE(sceneOf(text), expected);
        QCOMPARE(sceneText(expected), text);
    }

    void assignsMissingIdsAfterTheLargest() {
        const Scene scene = sceneOf(sceneWith(
            R"("walls": [{"points": [[0, 0]]}], "balls": [{"position": [0, 0]}, {"id": 7, "position": [0, 0]}])"));
        QCOMPARE(scene.walls[0].id, 8);
        QCOMPARE(scene.balls[0].id, 9);
        QCOMPARE(scene.balls[1].id, 7);
    }

    void warnsOnceOfAnUnknownKey() {
        const std::string ball = R"({"position": [0, 0], "bonce": 0.5})";
        const auto loaded = parseScene(sceneWith("\"balls\": [" + ball + "," + ball + "]"), "level.carom");
        QCOMPARE(loaded.warnings,
                 std::vector<std::string>{"level.carom: balls[0].bonce: unknown key, kept but not used; "
                                          "the nearest known key is \"bounce\" (and 1 more like it)"});
    }
};

CAROM_TEST(SceneReadingTest);

}  // namespace carom::test

#include "scene_reading_test.moc"
