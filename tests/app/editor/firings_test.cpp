#include <QCheckBox>
#include <QDockWidget>
#include <QStatusBar>
#include <QTableView>
#include <QTest>

#include "app/features/plots/plots_panel.h"
#include "app/features/timeline/scrubber.h"
#include "app/playback/firing_words.h"
#include "app/playback/inspection.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/app/editor/painted_words.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"

namespace carom::test {

class FiringsTest : public QObject {
    Q_OBJECT

    static constexpr Id hole = 2;
    static constexpr Id portal = 10;
    static constexpr Id timer = 11;

    /// Single quotes stand for double ones.
    static Scene levelOf(const QByteArray& members) {
        QByteArray text = "{'format': 'carom', 'version': 2, " + members + '}';
        return parseScene(text.replace('\'', '"').toStdString(), "level").scene;
    }

    /// The ball enters the hole at x = 200 after 1 s and is put back by 100, twice. At 3 s it has no life left and
    /// passes. It hits the wall at 3.5 s, which wins.
    static Scene portalLevel() {
        return levelOf(R"('counters': {'lives': 2},
            'walls': [{'id': 1, 'points': [[255, 0], [255, 300]]}],
            'zones': [{'id': 2, 'name': 'Hole', 'kind': 'sensor', 'center': [210, 100], 'radius': 10}],
            'balls': [{'id': 3, 'position': [100, 100], 'velocity': [100, 0], 'radius': 5}],
            'rules': [{'id': 10, 'name': 'portal', 'when': 'enter', 'of': 2, 'if': [['lives', '>', 0]], 'do': [
                          {'action': 'place', 'at': [100, 100]}, {'action': 'add', 'counter': 'lives', 'value': -1}]},
                      {'id': 11, 'name': 'timer', 'when': 'every', 'seconds': 2.25, 'do': [
                          {'action': 'add', 'counter': 'score', 'value': 5}]},
                      {'id': 12, 'name': 'finish', 'when': 'hit', 'of': 1, 'do': [{'action': 'win'}]}])");
    }

    static QString words(FloorFixture& f) {
        settled(f.window.playback());
        return PaintedWords(f.window.canvas()).text().simplified();
    }

    static QString firing(FloorFixture& f) {
        settled(f.window.playback());
        const std::optional<Ruling> ruling = f.window.playback().current<Ruling>();
        return ruling ? QString::number(ruling->time, 'f', 3) + ' ' + FiringWords::lines(*ruling).replace('\n', '|')
                      : QString();
    }

    static BallPath waitingPath(FloorFixture& f) {
        const bool isReady = QTest::qWaitFor([&] { return f.path.isSettled(); });
        const std::vector<BallPath>& paths = f.path.paths().waiting.balls;
        return isReady && paths.size() == 1 ? paths[0] : BallPath{.points = {PathPoint{}}};
    }

private Q_SLOTS:
    void steppingVisitsEachFiringAndSaysWhy() {
        FloorFixture f(portalLevel());
        const QStringList story{
            "1.000 portal|Ball 3 entered Hole", "2.000 portal|Ball 3 entered Hole", "2.250 timer|Another 2.25 s passed",
            "3.000 portal|Ball 3 entered Hole|held back: lives > 0, but lives is 0", "3.500 finish|Ball 3 hit Wall 1"};
        for (const QString& expected : story) {
            f.fixture.press(Qt::ALT | Qt::Key_Period);
            QCOMPARE(firing(f), expected);
        }
        // The impact that caused it is a step away, in the same instant.
        f.fixture.press(Qt::SHIFT | Qt::Key_Comma);
        QCOMPARE(firing(f), "");
        QVERIFY(f.window.playback().current<Impact>().has_value());
        f.fixture.press(Qt::ALT | Qt::Key_Period);
        QCOMPARE(firing(f), story[4]);
        f.fixture.press(Qt::ALT | Qt::Key_Comma);
        QVERIFY2(words(f).contains("portal Ball 3 entered Hole held back: lives > 0, but lives is 0"),
                 qPrintable(words(f)));

        f.window.document().select(Selection::of(hole));
        f.fixture.press(Qt::ALT | Qt::Key_Comma);
        QCOMPARE(firing(f), story[1]);
        f.window.document().select(Selection::of(timer));
        f.fixture.press(Qt::ALT | Qt::Key_Comma);
        QCOMPARE(firing(f), story[1]);
        QCOMPARE(f.window.statusBar()->currentMessage(), "No earlier firing involves the selection");
    }

    void marksShowFiringsAndTheEnd() {
        FloorFixture f(portalLevel());
        f.window.document().select(Selection::of(portal));
        auto& scrubber = *f.window.findChild<Scrubber*>();
        const auto marks = [&] {
            QString shown;
            for (const auto& mark : scrubber.marks().rulings) {
                shown += mark.event.heldBack ? "hH"[mark.isSelected ? 1 : 0] : "fF"[mark.isSelected ? 1 : 0];
            }
            return shown;
        };
        QTRY_COMPARE(marks(), "FFfHf");
        QVERIFY(scrubber.marks().outcome == Outcome::Won);
        VERIFY_CLOSE(scrubber.marks().endTime, 3.5, 1e-5);
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {qRound(scrubber.xOf(2.25)), scrubber.height() - 4});
        QVERIFY(firing(f).startsWith("2.250 timer"));
        const int withRules = scrubber.sizeHint().height();
        f.window.document().reset(FloorFixture::scene());
        QVERIFY(scrubber.sizeHint().height() < withRules);
    }

    void countersAndTheOutcomeFollowTheCursorAndEdits() {
        FloorFixture f(portalLevel());
        Playback& playback = f.window.playback();
        QVERIFY(!words(f).contains("lives"));
        playback.seek(5);
        QVERIFY2(words(f).contains("Won at 3.500 s score 5 lives 0"), qPrintable(words(f)));
        playback.seek(1.5);
        QVERIFY(words(f).contains("score 0 lives 1") && !words(f).contains("Won"));

        // With 4 lives from here on, the ball is put back at 2, 3, 4 and 5 s.
        Scene scene = f.window.document().scene();
        scene.counters[0].value = 4;
        scene.rules.edit(timer).actions[0].value = 7;
        f.window.document().apply("Edit", scene);
        playback.seek(7);
        QVERIFY2(words(f).contains("Won at 6.500 s score 14 lives 0"), qPrintable(words(f)));
        playback.seek(0.5);
        QVERIFY(words(f).contains("lives 2"));
        playback.seek(3.2);
        Simulation straight(portalLevel());
        straight.advanceTo(1.5);
        straight.changeScene(scene);
        straight.advanceTo(3.2);
        QVERIFY(settled(playback).balls == straight.balls() && playback.frame().game == straight.game());
    }

    void aLoopOfRulesIsNamedAndCanBeSteppedThrough() {
        FloorFixture f(levelOf(R"('counters': {'n': 0}, 'rules': [
            {'id': 1, 'when': 'every', 'seconds': 1, 'do': [{'action': 'add', 'counter': 'n', 'value': 1}]},
            {'id': 2, 'name': 'echo', 'when': 'change', 'of': 'n', 'do': [{'action': 'add', 'counter': 'n', 'value': 1}]}])"));
        Playback& playback = f.window.playback();
        for (const std::size_t turn : {0, 1, 2, 3, 2}) {
            const bool forwards = !playback.current<Ruling>() || playback.current<Ruling>().value().turn < turn;
            forwards ? playback.stepToNextFiring() : playback.stepToPreviousFiring();
            settled(playback);
            QCOMPARE(playback.current<Ruling>().value().turn, turn);
        }
        QVERIFY2(words(f).contains("Stopped at 1.000 s A loop of rules stopped the run, at the rule “echo”."),
                 qPrintable(words(f)));
    }

    void aBreakpointOnARulePausesAtEachOfItsTurns() {
        FloorFixture f(portalLevel());
        Playback& playback = f.window.playback();
        f.window.document().select(Selection::of(portal));
        f.fixture.press(Qt::Key_F9);
        QVERIFY(words(f).contains("Breakpoint: portal"));
        playback.setSpeed(16);
        for (const char* expected : {"1.000 portal", "2.000 portal", "3.000 portal"}) {
            playback.play();
            QTRY_VERIFY(!playback.isPlaying());
            QVERIFY2(firing(f).startsWith(expected), qPrintable(firing(f)));
            QVERIFY(playback.frame().time == playback.current<Ruling>().value().time);
        }
    }

    void theTableSeeksAndFollows() {
        FloorFixture f(portalLevel());
        f.fixture.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        const auto* dock = f.window.findChild<QDockWidget*>("firings");
        const auto* table = dock->findChild<QTableView*>();
        QTRY_COMPARE(table->model()->rowCount(), 5);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(3, 1)).center());
        QVERIFY(firing(f).startsWith("3.000 portal"));
        f.window.playback().stepToPreviousFiring();
        QTRY_VERIFY(table->selectionModel()->isRowSelected(2));
        dock->findChild<QCheckBox*>("firings.heldBack")->click();
        QTRY_COMPARE(table->model()->rowCount(), 4);
    }

    void noTrailPlotOrFigureCrossesAJump() {
        FloorFixture f(portalLevel());
        f.window.playback().seek(1.25);
        const std::vector<Trail> trails = settled(f.window.playback()).trails;
        QCOMPARE(trails.size(), 2U);
        VERIFY_CLOSE(trails[0].points.back().x, 200.0, 1e-3);
        QCOMPARE(trails[1].points.front().x, 100.0);
        VERIFY_CLOSE(trails[1].points.back().x, 125.0, 1e-3);
        QCOMPARE(std::ranges::count_if(readBall(Timeline(portalLevel()), 3, 0, 4).points, &BallReading::jumps), 2);

        Scene scene = portalLevel();
        scene.rules.edit(12).actions = scene.rules.find(portal)->actions;
        scene.balls.edit(3).position = {240.3, 200};
        const Timeline run(scene);
        const Construction figure = constructionOf(run, eventsBetween<Impact>(run, -1, 1, {}, 1).events.at(0), {});
        QVERIFY(figure.isDiverted && figure.framePath.back() == figure.impact.position);
    }

    void theWaitingPathOfAPlungerIsThatOfAFullDraw() {
        FloorFixture f(levelOf(R"('launchers': [
            {'id': 1, 'position': [50, 50], 'angle': 0, 'speed': [10, 100], 'trigger': 'plunger', 'charge': 2}])"));
        const std::vector<PathPoint> points = waitingPath(f).points;
        VERIFY_CLOSE(points.front().time, 2.0, 1e-9);
        VERIFY_CLOSE(points.back().position, (Vec2{50 + 100 * LivePath::defaultSeconds, 50}), 1e-6);
    }

    void theWaitingPathOfACannonFollowsItsRecordedAim() {
        FloorFixture f(levelOf(R"('inputs': [{'time': 1, 'launcher': 1, 'angle': 90}], 'launchers': [
            {'id': 1, 'position': [50, 50], 'angle': [-90, 90], 'speed': 100, 'trigger': 'control', 'aim': true}])"));
        VERIFY_CLOSE(waitingPath(f).points.back().velocity, (Vec2{100, 0}), 1e-9);
        f.window.playback().seek(2);
        VERIFY_CLOSE(waitingPath(f).points.back().velocity, (Vec2{0, 100}), 1e-9);
    }

    void aHeldBallThatTheKeyThrowsHasAWaitingPath() {
        FloorFixture f(levelOf(R"('launchers': [{'id': 1, 'position': [50, 50], 'angle': 0, 'speed': 10}], 'rules': [
            {'id': 2, 'when': 'launch', 'do': [{'action': 'hold'}]},
            {'id': 3, 'when': 'press', 'of': 'launch', 'do': [{'action': 'throw', 'target': 1, 'velocity': [0, 25]}]}])"));
        VERIFY_CLOSE(waitingPath(f).points.back().position, (Vec2{50, 50 + 25 * LivePath::defaultSeconds}), 1e-6);
    }
};

CAROM_TEST(FiringsTest);

}  // namespace carom::test

#include "firings_test.moc"
