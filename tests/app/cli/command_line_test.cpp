#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include "tests/app/cli/cli_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class CommandLineTest : public QObject, private CliFixture {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        addScene("fall", R"("world": {"gravity": [0, 2], "frameRate": 4}, "balls": [{"position": [0, 0]}])");
        addScene("é two", R"("balls": [{"id": 9, "position": [0.1, 0]}, {"id": 2, "position": [5, 5]}])");
        addScene("hit", R"("walls": [{"points": [[8, -9], [8, 9]], "bounce": 0.5}],
                           "balls": [{"position": [0, 0], "velocity": [4, 0]}])");
        addScene("game", R"("world": {"ballsCollide": false},
                            "walls": [{"id": 1, "points": [[9, -9], [9, 9]], "hits": 1, "score": 5}],
                            "zones": [{"id": 2, "kind": "goal", "center": [-9, 0], "radius": 1, "score": 20}],
                            "balls": [{"id": 3, "position": [0, 0], "velocity": [4, 0], "radius": 1},
                                      {"id": 4, "position": [0, 50]}])");
        addScene("blocked", R"("world": {"ballsCollide": true},
                               "balls": [{"id": 1, "position": [0, 0], "radius": 5}],
                               "launchers": [{"id": 2, "position": [1, 0], "angle": 0, "speed": 50}])");
        addScene("typo", R"("wals": [])");
        addScene("bad", R"("world": {"maxSpeed": -1})");
    }

    void printsFrames_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("run fall") << "40,10,1,0,100,0,20\n";
        QTest::newRow("run fall --frames 0") << "0,0,1,0,0,0,0\n";
        QTest::newRow("run --seconds 0.9 fall") << "4,1,1,0,1,0,2\n";
        QTest::newRow("run fall --frames=3 --frame-rate 1") << "3,3,1,0,9,0,6\n";
        QTest::newRow("run fall --frames 4 --every 4") << "0,0,1,0,0,0,0\n4,1,1,0,1,0,2\n";
        QTest::newRow("run fall --frames 6 --every 4") << "0,0,1,0,0,0,0\n4,1,1,0,1,0,2\n6,1.5,1,0,2.25,0,3\n";
        QTest::newRow("run \"é two\" --frames 1")
            << "1,0.016666666666666666,2,5,5,0,0\n1,0.016666666666666666,9,0.1,0,0,0\n";
    }

    void printsFrames() {
        QFETCH(QString, rows);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.out, "frame,time,ball,x,y,vx,vy\n" + rows);
        QCOMPARE(outcome.status, 0);
    }

    void printsImpacts() {
        const QStringList lines = run("run hit --impacts").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0], "time,ball,other,x,y,nx,ny,vx_in,vy_in,vx_out,vy_out");
        const QList<double> expected{2, 2, 1, 8, 0, -1, 0, 4, 0, -2, 0};
        const QStringList cells = lines[1].split(',');
        QCOMPARE(cells.size(), expected.size());
        for (qsizetype i = 0; i < cells.size(); ++i) {
            QVERIFY2(std::abs(cells[i].toDouble() - expected[i]) < 1e-5, qPrintable(lines[1]));
        }
    }

    void printsASummary() {
        const QString text = run("run game --summary").out;
        const QJsonObject summary = QJsonDocument::fromJson(text.toUtf8()).object();
        QCOMPARE(summary["score"].toDouble(), 25.0);
        QCOMPARE(summary["broken"][0].toObject(), (QJsonObject{{"wall", 1}, {"time", 2}}));
        QCOMPARE(summary["balls"][0]["fate"].toString(), "goal");
        QCOMPARE(summary["balls"][0]["zone"].toInt(), 2);
        QVERIFY(std::abs(summary["balls"][0]["time"].toDouble() - 6) < 1e-6);
        QCOMPARE(summary["balls"][1]["fate"].toString(), "in play");
        QVERIFY(summary["crushes"].isArray());
        QCOMPARE(run("run game --summary --threads 2").out, text);
    }

    void namesABlockedLauncher() {
        const Outcome outcome = run("run blocked --summary");
        QCOMPARE(QJsonDocument::fromJson(outcome.out.toUtf8())["blockedLaunchers"][0].toObject(),
                 (QJsonObject{{"launcher", 2}, {"ball", 1}}));
        QCOMPARE(run("run blocked").err,
                 "carom-cli: warning: launcher 2 cannot fire, because ball 1 lies in its mouth\n");
        QCOMPARE(outcome.status, 0);
    }

    void refusesBadUse_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow(" ") << "name a command";
        QTest::newRow("walk") << "\"walk\" is not a command";
        QTest::newRow("run") << "name a scene file";
        QTest::newRow("run fall hit") << "unexpected argument \"hit\"";
        QTest::newRow("run fall --fast") << "fast";
        QTest::newRow("run fall --frames") << "--frames";
        QTest::newRow("run fall --frames 1.5") << "--frames: \"1.5\" is not a whole number";
        QTest::newRow("run fall --frames 1e14") << "longer than the limit";
        QTest::newRow("run fall --every 0") << "--every: \"0\" is not a whole number from 1";
        QTest::newRow("run fall --seconds nan") << "--seconds: \"nan\" is not a number";
        QTest::newRow("run fall --frame-rate 0") << "--frame-rate: \"0\" is not a number from 0.001";
        QTest::newRow("run fall --frames 1 --seconds 1") << "not both";
        QTest::newRow("run fall --impacts --summary") << "not both";
        QTest::newRow("run fall --threads 0") << "--threads";
        QTest::newRow("run absent") << "Cannot read absent";
        QTest::newRow("run bad") << "bad: world.maxSpeed: -1 is outside";
    }

    void refusesBadUse() {
        QFETCH(QString, cause);
        const Outcome outcome = run(QTest::currentDataTag());
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 2);
    }

    void keepsWarningsOutOfTheResults() {
        const Outcome outcome = run("run typo");
        QVERIFY(outcome.err.startsWith("carom-cli: warning: typo: wals: unknown key"));
        QCOMPARE(outcome.out, "frame,time,ball,x,y,vx,vy\n");
        QCOMPARE(outcome.status, 0);
    }

    void explainsItself() {
        QVERIFY(run("--help").out.contains("\n  run "));
        QVERIFY(run("run --help").out.startsWith("Usage: carom-cli run [options] SCENE\n"));
        QVERIFY(run("--version").out.startsWith("carom-cli 0."));
    }

    void reportsAFullDisk() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        start(process, "run fall");
        const Outcome outcome = finish(process);
        QVERIFY(outcome.err.contains("Cannot write the output"));
        QCOMPARE(outcome.status, 2);
    }

    void stopsQuietlyWhenTheReaderLeaves() {
        QProcess process;
        QProcess head;
        process.setStandardOutputProcess(&head);
        start(process, "run fall --frames 1e9 --every 1");
        head.start("head", {"-n", "1"});
        QCOMPARE(finish(head).out, "frame,time,ball,x,y,vx,vy\n");
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }
};

CAROM_TEST(CommandLineTest);

}  // namespace carom::test

#include "command_line_test.moc"
