#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "tests/app/cli/cli_fixture.h"
#include "tests/core/players/courses.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

class AnalysisCommandsTest : public QObject, private CliFixture {
    Q_OBJECT

    static QJsonDocument parsed(const Outcome& outcome) { return QJsonDocument::fromJson(outcome.out.toUtf8()); }

    /// A goal takes up 0° to 45° of the launcher's 120°, and begins 100 away.
    void addRange(const QString& name, const std::string& more = {}) const {
        addScene(name, R"("world": {"open": true}, "walls": [{"id": 1, "points": [[-50, -50], [-50, 50]]}],)"
                       R"("zones": [{"id": 2, "name": "the \u0022cup\u0022", "kind": "goal",)"
                       R"("points": [[100, 0], [110, 0], [110, 100], [100, 100]]}],)"
                       R"("launchers": [{"id": 3, "position": [0, 0], "angle": [-60, 60], "speed": [200, 400]}])" +
                           more);
    }

private Q_SLOTS:
    void initTestCase() {
        addRange("range.carom");
        addScene("leaky.carom", R"("walls": [{"id": 1, "points": [[0, 3], [0, 400], [600, 400], [600, 0], [0, 0]]}],)"
                                R"("balls": [{"id": 2, "position": [100, 399.5], "radius": 1}])");
    }

    void checkNamesEachFaultAndFails() {
        const Outcome text = run("check leaky.carom");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.contains("A gap of 3 between wall 1 and itself, at (0, 1.5). This shot escapes: ball 2 at "));
        QVERIFY(text.out.contains("An overlap of 0.5: ball 2 starts inside wall 1"));

        const Outcome json = run("check leaky.carom --json");
        QCOMPARE(json.status, 1);
        QCOMPARE(parsed(json)["ok"], QJsonValue(false));
        QCOMPARE(parsed(json)["problems"][0]["kind"].toString(), "gap");
        VERIFY_CLOSE(parsed(json)["problems"][0]["size"].toDouble(), 3, 1e-12);
        QCOMPARE(parsed(json)["problems"][1]["kind"].toString(), "ball in wall");
    }

    void checkTakesManyFilesAndGoesOnAfterABadOne() {
        const Outcome text = run("check range.carom leaky.carom");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.contains("leaky.carom: A gap of 3") && text.out.endsWith("Files that fail: 1 of 2.\n"));
        const Outcome json = run("check gone.carom range.carom --json");
        QVERIFY(json.status == 2 && json.err.contains("gone.carom"));
        QVERIFY(parsed(json)["files"][0]["ok"] == false && parsed(json)["files"][1]["ok"] == true);
    }

    void aMarkExcusesOneFault() {
        const std::string twoGaps =
            R"({"format": "carom", "version": 2, "world": {"open": true}, "walls": [{"id": 1, "points": [[0, 0], [600, 0]]},)"
            R"({"id": 2, "points": [[10, 2], [10, 400], [590, 400], [590, 3]]}], "meant": [)";
        const std::string mark = R"({"kind": "gap", "first": 2, "second": 1, "at": [580, 0]})";
        addFile("one.carom", twoGaps + mark + "]}");
        addFile("both.carom", twoGaps + mark + ',' + mark + "]}");
        const Outcome one = run("check one.carom --json");
        QVERIFY2(one.status == 1 && parsed(one)["problems"][0]["size"] == 2 && parsed(one)["meant"][0]["size"] == 3,
                 qPrintable(one.out + one.err));
        QCOMPARE(run("check both.carom").status, 0);
    }

    void aSweepCanFailABuild() {
        const Outcome escapes = run("sweep range.carom --shots 100 --fail-on stuck,escaped");
        QVERIFY(escapes.status == 1 && escapes.err.contains("escaped"));
        QCOMPARE(run("sweep range.carom --shots 100 --angle 1,44 --fail-on stuck,escaped").status, 0);
        addFile("ace.carom", R"({"format": "carom", "version": 2,)"
                             R"("balls": [{"position": [0, 0], "radius": 1, "puttSpeed": 50}],)"
                             R"("zones": [{"id": 7, "kind": "sensor", "center": [60, 0], "radius": 5}],)"
                             R"("rules": [{"when": "enter", "of": 7, "do": [{"action": "win"}]}]})");
        const Outcome aces = run("sweep ace.carom --shots 10 --angle -1,1 --speed 900 --fail-on won --json");
        QCOMPARE(aces.status, 1);
        QCOMPARE(parsed(aces)["bestShots"][0]["speed"].toDouble(), 50);
        QVERIFY(run("sweep range.carom --fail-on leak").err.contains("is not one of goal, drain"));
    }

    // The cue ball stops dead, and the other rolls into the goal while its gate is out of the way: from 1 s to 3 s
    // in 4.
    void aSweepCountsEveryBallAndVariesTheMoment() {
        addScene(
            "pot.carom",
            R"("balls": [{"id": 1, "position": [0, 0], "radius": 1}, {"position": [10, 0], "radius": 1}],)"
            R"("walls": [{"points": [[50, -999], [50, 999]], "motion": {"kind": "shuttle", "offset": [0, 2000], "speed": 1000}}],)"
            R"("zones": [{"kind": "goal", "center": [60, 0], "radius": 5}])");
        const QJsonValue goal =
            parsed(run("sweep pot.carom --angle 0 --speed 10000 --time 0,4 --shots 400 --json"))["outcomes"][0];
        QCOMPARE(goal["shots"].toInt(), 0);
        VERIFY_CLOSE(goal["balls"].toDouble(), 200, 4);
    }

    void solveSavesAndPinsAWin() {
        addFile("green.carom", sceneText(straightLane(210)));
        const Outcome solved = run("solve green.carom --tries 3000 --json --save won.carom");
        QVERIFY(solved.status == 0 && parsed(solved)["won"] == true && parsed(solved)["putts"] == 2);
        QCOMPARE(parsed(run("run won.carom --seconds 20 --summary"))["balls"][0]["fate"].toString(), "goal");
        QCOMPARE(run("solve green.carom --tries 3000 --save green.carom --pin two").status, 0);
        const QJsonValue pin = parsed(run("check green.carom --json"))["expect"][0];
        QVERIFY(pin["name"] == "two" && pin["result"] == "met");

        addFile("shut.carom", sceneText(straightLane(150, R"(, {"points": [[100, -30], [100, 30]], "bounce": 0})")));
        const Outcome shut = run("solve shut.carom --tries 3000");
        QVERIFY(shut.status == 1 && shut.out.contains("There may still be one.\nA ball came within 54 of a goal."));
    }

    void playtestComparesTwoVersions() {
        addFile("near.carom", sceneText(straightLane(150)));
        addFile("far.carom", sceneText(straightLane(550)));
        const Outcome text = run("playtest near.carom --games 40 --against far.carom");
        QVERIFY(text.status == 0 && text.out.contains("models, not people") &&
                text.out.contains("Easier: a game takes"));
        const QJsonValue expert = parsed(run("playtest near.carom --games 40 --json"))["players"][3];
        QVERIFY(expert["won"] == 10 && expert["putts"]["median"] == 1);
    }

    void checkAndSweepReportRules() {
        addFile(
            "loop.carom",
            R"({"format": "carom", "version": 2, "world": {"open": true}, "balls": [{"id": 1, "position": [0, 0]}],)"
            R"("rules": [{"id": 2, "name": "idle", "when": "start", "if": [["putts", "<", 0]], "do": []},)"
            R"({"id": 3, "name": "again", "when": "change", "of": "putts",)"
            R"("do": [{"action": "add", "counter": "putts", "value": 1}]}]})");
        const Outcome check = run("check loop.carom");
        QCOMPARE(check.status, 1);
        QVERIFY(
            check.out.startsWith("A dead rule: rule “idle” can never fire, since “putts < 0” never holds.\n"
                                 "A loop of rules: rule “again” ran away"));
        QCOMPARE(parsed(run("check loop.carom --json"))["problems"][0]["reason"].toString(), "condition");
        const Outcome sweep = run("sweep loop.carom --shots 3 --json");
        QCOMPARE(sweep.status, 2);
        QVERIFY(sweep.err.endsWith("again\n"));
        QCOMPARE(parsed(sweep)["outcomes"][3]["outcome"].toString(), "runaway");
        QCOMPARE(parsed(sweep)["outcomes"][3]["shots"].toInt(), 3);
    }

    void checkGivesTheShotOfALeak() {
        const std::string cup =
            R"("walls": [{"id": 1, "points": [[0, 0], [0, 400], [200, 400], [200, 0]]}],)"
            R"("launchers": [{"id": 2, "position": [100, 300], "angle": [-100, -80], "speed": 500}])";
        addScene("cup.carom", cup);
        const Outcome text = run("check cup.carom");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.startsWith(
            "A leak: the ball of launcher 2 can leave by an opening of 200 beside wall 1, at (100, 0). "
            "This shot escapes: launcher 2 at -90°, speed 500.\n"));
        const QJsonValue leak = parsed(run("check cup.carom --json"))["problems"][0];
        QCOMPARE(leak["kind"].toString(), "leak");
        QCOMPARE(leak["escape"].toObject(), (QJsonObject{{"launcher", 2}, {"angle", -90}, {"speed", 500}}));

        // 500² / (2 * 980) is 128 of the 300 to the rim.
        addScene("deep.carom", R"("world": {"gravity": [0, 980]}, )" + cup);
        QVERIFY(run("check deep.carom").out.contains("at (100, 0). No shot that escapes was found.\n"));
        addScene("meant.carom", R"("world": {"open": true}, )" + cup);
        QCOMPARE(run("check meant.carom").status, 0);
    }

    void pinnedShotDecidesTheStatus_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("result");
        QTest::newRow("met") << R"("launcher": 3, "angle": 10, "speed": 200, "zone": 2, "within": 1)"
                             << "met";
        QTest::newRow("late") << R"("launcher": 3, "angle": 10, "speed": 200, "zone": 2, "within": 0.5)"
                              << "late";
        QTest::newRow("missed") << R"("launcher": 3, "angle": -10, "speed": 200, "zone": 2, "within": 1)"
                                << "missed";
    }

    void pinnedShotDecidesTheStatus() {
        QFETCH(QString, entry);
        QFETCH(QString, result);
        addRange("pinned.carom", R"(, "expect": [{)" + entry.toStdString() + "}]");
        const Outcome outcome = run("check pinned.carom --json");
        QCOMPARE(outcome.status, result == "met" ? 0 : 1);
        QCOMPARE(parsed(outcome)["expect"][0]["result"].toString(), result);
        if (result != "missed") {
            VERIFY_CLOSE(parsed(outcome)["expect"][0]["time"].toDouble(), 0.5 / std::cos(std::numbers::pi / 18), 1e-9);
        }
    }

    void sweepIsTheSameOnAnyThreadsAndMatchesTheAngles() {
        const Outcome one = run("sweep range.carom --shots 2000 --json --threads 1");
        QCOMPARE(one.status, 0);
        QCOMPARE(run("sweep range.carom --shots 2000 --json --threads 5").out, one.out);
        QVERIFY(run("sweep range.carom --shots 2000 --json --seed 7").out != one.out);
        QCOMPARE(parsed(one)["outcomes"][0]["name"].toString(), "the \"cup\"");
        VERIFY_CLOSE(parsed(one)["outcomes"][0]["share"].toDouble(), 45.0 / 120, 0.003);
        QCOMPARE(parsed(one)["wallsNeverHit"].toArray(), QJsonArray{1});
        VERIFY_CLOSE(parsed(one)["bestShots"][0]["angle"].toDouble(), 22.5, 5);
    }

    void sweepTakesOtherRangesAndDrawsAHeatMap() {
        const Outcome outcome = run("sweep range.carom --shots 200 --angle 5,40 --speed 300 --heatmap heat.png");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("at angle 5 to 40 and speed 300"));
        QVERIFY(outcome.out.contains(QRegularExpression("100.0% ± \\S+ +200  goal 2")));
        QCOMPARE(run("convert range.carom plain.png").status, 0);
        const QImage heat(path("heat.png"));
        QCOMPARE(heat.size(), QImage(path("plain.png")).size());
        QVERIFY(heat != QImage(path("plain.png")));
    }

    void badUseNamesItsCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("file") << "check absent.carom"
                              << "absent.carom";
        QTest::newRow("launcher") << "sweep range.carom --launcher 9"
                                  << "no launcher 9 in play; try 3";
        QTest::newRow("both") << "sweep range.carom --launcher 3 --ball 1"
                              << "not both";
        QTest::newRow("shots") << "sweep range.carom --shots 0"
                               << "--shots";
        QTest::newRow("range") << "sweep range.carom --angle 1,2,3"
                               << "--angle";
        QTest::newRow("ending") << "sweep range.carom --heatmap range.carom"
                                << "does not end in .png";
        QTest::newRow("folder") << "sweep range.carom --heatmap absent/heat.png"
                                << "no folder";
    }

    void badUseNamesItsCause() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = run(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }
};

CAROM_TEST(AnalysisCommandsTest);

}  // namespace carom::test

#include "analysis_commands_test.moc"
