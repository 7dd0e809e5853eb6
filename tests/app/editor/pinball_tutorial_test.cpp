#include <random>

#include <QMenu>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>
#include <QWindow>

#include "core/analysis/level_check.h"
#include "core/sim/simulation.h"
#include "tests/app/editor/palette_driver.h"
#include "tests/app/editor/publisher.h"
#include "tests/app/editor/stage_driver.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

/// Follows docs/tutorial.md step by step.
class PinballTutorialTest : public QObject {
    Q_OBJECT

    /// Counts each click, drag and key.
    struct Pupil {
        void chooseNew(const QString& id) {
            actions += 2;
            auto* item = window.findChild<QAction*>(id);
            QMenu* menu = window.findChild<QAction*>("file-new")->menu();
            const QList<QToolButton*> buttons = window.findChildren<QToolButton*>();
            const auto button = std::ranges::find(buttons, menu->menuAction(), &QToolButton::defaultAction);
            QVERIFY(button != buttons.end());
            QTimer::singleShot(0, menu, [=] {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
                menu->close();
            });
            QTest::mouseClick(*button, Qt::LeftButton);
            QCoreApplication::processEvents();
            window.activateWindow();
            QTRY_COMPARE(QGuiApplication::focusWindow(), window.windowHandle());
        }
        /// Up to `unsteadiness` off in each direction.
        void drag(const QString& part, Vec2 to) {
            ++actions;
            QVERIFY(palette.shows(part));
            const auto miss = [this] { return unsteadiness * (static_cast<double>(hand() % 201) / 100 - 1); };
            palette.drag(part, to + Vec2{miss(), miss()});
        }
        void key(Qt::Key key) {
            ++actions;
            QVERIFY(fixture.press(key));
        }
        void addParts() {
            drag("Plunger", {360, 440});
            drag("Flippers", {180, 570});
            drag("Bumper", {110, 190});
            drag("Bumper", {250, 190});
            drag("Bumper", {180, 320});
        }

        WindowFixture fixture;
        MainWindow& window = fixture.window();
        PaletteDriver palette{window};
        std::mt19937 hand{1};
        double unsteadiness = 0;
        int actions = 0;
    };

    struct Tally {
        int launches = 0;
        int drained = 0;
        int bumps = 0;
        /// Shots from a flipper that pass the middle of the table.
        int returns = 0;
        Outcome outcome = Outcome::Playing;
    };

    /// Launches whenever the table is empty, and flips a ball that comes to the flippers for the first `flipSeconds`.
    static Tally play(const Scene& table, double flipSeconds) {
        Simulation game(table);
        Tally tally;
        bool flipped = false;
        const auto noteImpact = [&](const Impact& impact) {
            const Wall* wall = table.walls.find(impact.other);
            tally.bumps += wall && wall->name.starts_with("Bumper") ? 1 : 0;
        };
        const EventListener listener(
            noteImpact, [&](const Launch&) { ++tally.launches; }, [&](const ZoneEntry&) { ++tally.drained; });
        for (int step = 1; step < 60 * 120 && tally.drained < 3; ++step) {
            const std::vector<BallSample> balls = game.balls();
            const Vec2 at = balls.empty() ? Vec2{0, 500} : balls.front().position;
            const bool flips = game.time() < flipSeconds && at.y > 572 && std::abs(at.x - 180) < 55;
            game.apply({.control = Control::Launch, .down = balls.empty() && step % 2 == 0});
            game.apply({.control = Control::Left, .down = flips});
            game.apply({.control = Control::Right, .down = flips});
            tally.returns += flipped && at.y < 340 ? 1 : 0;
            flipped = !balls.empty() && at.y >= 340 && (flipped || flips);
            game.advanceTo(step / 60.0, listener);
        }
        tally.outcome = game.outcome();
        return tally;
    }

private Q_SLOTS:
    void buildsAndPlaysTheTableInUnderFifteenActions() {
        Pupil user;
        user.chooseNew("new-pinball");
        user.addParts();
        user.key(Qt::Key_F6);
        user.key(Qt::Key_Up);
        QVERIFY(user.actions < 15);
        QCOMPARE(user.actions, 9);

        const CanvasState& state = user.window.canvas().state();
        QStringList names;
        for (const Wall& wall : state.document.scene().walls) {
            names << QString::fromStdString(wall.name);
        }
        QCOMPARE(names.join(", "),
                 "Cabinet, Left apron, Right apron, Lane, Lane gate, Left flipper, Right flipper, Left guide, "
                 "Right guide, Bumper, Bumper 2, Bumper 3");
        const StageDriver player(user.window);
        const auto hasLeftTheLane = [&] {
            const std::vector<BallSample> balls = player.simulation().balls();
            return balls.size() == 1 && balls[0].position.x < 340;
        };
        while (!hasLeftTheLane() && player.simulation().time() < 5 && player.view().stage().isAnimated()) {
            player.wait(0.1);
        }
        QVERIFY(hasLeftTheLane());
        player.hold(Qt::Key_Left, 0.2);
        QVERIFY(distance(player.simulation().game().movingWalls.at(0).placement.xAxis, {0.5, -std::sqrt(0.75)}) < 1e-9);
    }

    void publishesTheTable() {
        if (!isBuiltToPublish()) {
            QSKIP("This build has no WebAssembly module.");
        }
        Pupil user;
        user.chooseNew("new-pinball");
        user.addParts();
        user.key(Qt::Key_F6);
        user.key(Qt::Key_Escape);
        const QString page = user.fixture.path("table.html");
        QVERIFY(publishFromMenu(user.fixture, {WindowFixture::typePath(page)}).startsWith("Published"));
        const std::vector<Scene> levels = levelsInPage(page);
        QCOMPARE(levels.size(), 1U);
        QVERIFY(levels[0].walls == user.window.document().scene().walls);
        QCOMPARE(play(levels[0], 0).drained, 3);
    }

    void aRoughHandGivesASoundTable() {
        Pupil user;
        user.chooseNew("new-pinball");
        user.unsteadiness = 30;
        const Document& document = user.window.document();
        for (int attempt = 0; attempt < 8; ++attempt) {
            document.undoStack()->setIndex(0);
            user.addParts();
            const Scene table = document.scene();
            QVERIFY(checkLevel(table).problems.empty());
            QCOMPARE(table.launchers[0].position, (Vec2{374, 667}));
            for (const double flipSeconds : {0, 20}) {
                const Tally tally = play(table, flipSeconds);
                QCOMPARE(tally.launches, 3);
                QCOMPARE(tally.drained, 3);
                QCOMPARE(tally.outcome, Outcome::Lost);
                QVERIFY(flipSeconds == 0 || (tally.bumps > 0 && tally.returns > 0));
            }
        }
    }
};

CAROM_TEST(PinballTutorialTest);

}  // namespace carom::test

#include "pinball_tutorial_test.moc"
