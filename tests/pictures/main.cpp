#include <array>
#include <functional>
#include <iostream>
#include <stdexcept>

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include "app/canvas/display_painter.h"
#include "app/features/features.h"
#include "app/features/import/import_dialog.h"
#include "app/features/solve/playtest_page.h"
#include "app/features/solve/solve_page.h"
#include "app/features/sweep/sweep_panel.h"
#include "app/features/sweep/sweeper.h"
#include "app/features/view/appearance.h"
#include "app/playback/inspection.h"
#include "app/playback/live_path.h"
#include "app/shell/shell.h"
#include "core/stage/stage.h"
#include "tests/app/editor/palette_driver.h"
#include "tests/app/editor/stage_driver.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/core/sim/example_games.h"

/// Makes the manual's pictures from the real window. See docs/building.md.
namespace carom::test {
namespace {

/// A new editor window, and the means to set a picture up in it. Each throws where it cannot do as asked.
struct Stage {
    Stage() {
        window.resize(1366, 768);
        if (!user.activate()) {
            throw std::runtime_error("the window did not get the focus");
        }
    }

    static void waitFor(const std::function<bool()>& done) {
        if (!QTest::qWaitFor(done, 120'000)) {
            throw std::runtime_error("it never got ready");
        }
    }

    template <class T = QWidget>
    T& part(const QString& name = {}) const {
        if (T* found = window.findChild<T*>(name)) {
            return *found;
        }
        throw std::runtime_error("the window has no " + name.toStdString());
    }

    /// Until what the threads work out is on show.
    void settle() const {
        QTest::qWait(100);
        waitFor([this] {
            return window.playback().isSettled() && window.inspection().isSettled() && part<LivePath>().isSettled();
        });
        // The scrubber's marks and the panels' jobs start after a delay, and do not say when they are done.
        QTest::qWait(700);
    }

    void command(const QString& id) const {
        QAction* action = part<Shell>().command(id);
        if (!action) {
            throw std::runtime_error("there is no command " + id.toStdString());
        }
        action->trigger();
        settle();
    }

    void example(const QString& name) const { window.files().openExample(name); }
    /// From the folder of this source.
    void open(const QString& file) const { window.files().open(CAROM_SOURCE_DIR "/tests/pictures/" + file); }

    /// Selects the first object of that name.
    void select(const std::string& name) const {
        const Scene& scene = window.document().scene();
        for (Id id = 1; id < scene.nextId(); ++id) {
            if (const Object* object = scene.findObject(id); object && object->name == name) {
                window.document().select(Selection::of(id));
                return;
            }
        }
        throw std::runtime_error("the scene has no " + name);
    }

    /// Steps through the last frames, which leaves trails.
    void runTo(double seconds) const {
        constexpr int steps = 30;
        Playback& playback = window.playback();
        playback.seek(playback.frames().timeOf(std::max<std::int64_t>(0, playback.frames().frameAt(seconds) - steps)));
        while (playback.time() < seconds) {
            waitFor([&] { return playback.isSettled(); });
            playback.step();
        }
        settle();
    }

    MainWindow window{allFeatures()};
    CanvasDriver user{window.canvas()};
    /// What the picture shows.
    QWidget* subject = &window;
};

void stageEditor(Stage& stage) {
    stage.example("pachinko");
    stage.window.document().apply("Keep Recorded Game", recorded("pachinko"));
    stage.select("Bumper");
    stage.runTo(2.4);
}

void buildTutorialTable(Stage& stage) {
    stage.command("new-pinball");
    const PaletteDriver palette(stage.window);
    palette.drag("Plunger", {360, 440});
    palette.drag("Flippers", {180, 570});
    for (const Vec2 place : {Vec2{110, 190}, {250, 190}, {180, 320}}) {
        palette.drag("Bumper", place);
    }
}

void stageTutorial(Stage& stage) {
    buildTutorialTable(stage);
    stage.command("game");
    const StageDriver player(stage.window);
    player.tap(Qt::Key_Up);
    player.wait(1.6);
}

void stageGroups(Stage& stage) {
    buildTutorialTable(stage);
    stage.select("Left flipper");
    stage.command("find-object");
    stage.user.doubleClick(stage.window.document().scene().walls[5].outline.bounds().center());
}

void stageLesson(Stage& stage) {
    stage.command("learn");
    stage.subject = QApplication::activeWindow();
}

void stageLook(Stage& stage) {
    stage.window.files().open(CAROM_SOURCE_DIR "/resources/examples/minigolf-9.carom");
    stage.command("view-live-path");
    stage.command("view-look");
}

void stageParts(Stage& stage) {
    stage.open("parts.carom");
    stage.select("launcher");
    stage.command("view-live-path");
    stage.subject = &stage.window.canvas();
}

void stageRules(Stage& stage) {
    stage.command("new-pinball");
    const PaletteDriver palette(stage.window);
    palette.drag("Plunger", {360, 440});
    palette.drag("Flippers", {180, 570});
    palette.drag("Rollovers", {180, 160});
    palette.drag("Targets", {180, 320});
    stage.select("Raise the multiplier");
    stage.command("edit-rules");
}

void stageGame(Stage& stage) {
    stage.example("pinball");
    stage.command("game");
    const StageDriver player(stage.window);
    player.hold(Qt::Key_Up, 0.6);
    player.wait(4);
}

void stageTitleCard(Stage& stage) {
    stage.window.resize(900, 560);
    stage.example("minigolf");
    stage.command("game");
}

void stageLivePath(Stage& stage) {
    stage.open("ramp.carom");
    stage.settle();
    stage.user.press({160, 250});
    stage.user.move({160, 260});
    stage.user.move({160, 290});
    stage.subject = &stage.window.canvas();
}

void stageInspector(Stage& stage) {
    stage.example("one-wall");
    stage.command("next-impact");
}

void stageTimeline(Stage& stage) {
    stage.example("box");
    stage.select("box");
    stage.command("breakpoint");
    stage.runTo(1.5);
    Document& document = stage.window.document();
    Scene scene = document.scene();
    scene.walls.edit(document.selection().only()).outline.translate({0, 15});
    document.apply("Move", scene);
    stage.settle();
    stage.window.playback().setLoop(TimeRange{0.5, 3});
    stage.runTo(1.1);
}

void stagePlots(Stage& stage) {
    stage.open("ramp.carom");
    stage.command("view-plots");
    stage.runTo(2);
}

void stageImpacts(Stage& stage) {
    stage.open("ramp.carom");
    stage.command("view-impacts");
    stage.command("view-zoom-out");
    stage.command("next-impact");
}

void stageProblems(Stage& stage) {
    stage.open("faults.carom");
    stage.settle();
    stage.command("view-problems");
    stage.command("next-problem");
}

void stageSweep(Stage& stage) {
    stage.example("minigolf-2");
    stage.command("sweep-find");
    stage.command("view-zoom-out");
    Stage::waitFor([&] { return !stage.part<SweepPanel>().sweeper().isRunning(); });
}

void stageSolve(Stage& stage) {
    stage.example("minigolf-4");
    stage.command("solve-run");
    Stage::waitFor([&] { return stage.part<SolvePage>().game() != nullptr; });
}

void stagePlaytest(Stage& stage) {
    stage.example("pinball");
    stage.select("Left flipper");
    stage.command("playtest-run");
    Stage::waitFor([&] { return !stage.part<PlaytestPage>().run().isRunning(); });
}

void stageImport(Stage& stage) {
    stage.open("table.svg");
    auto& dialog = stage.part<ImportDialog>();
    Stage::waitFor([&] { return !dialog.isReading(); });
    stage.subject = &dialog;
}

struct ManualPicture {
    /// Of the file, without ".png".
    const char* name;
    void (*setUp)(Stage&);
};

constexpr auto manualPictures = std::to_array<ManualPicture>({
    {"bounce-inspector", stageInspector},
    {"editor", stageEditor},
    {"groups", stageGroups},
    {"impacts", stageImpacts},
    {"import", stageImport},
    {"lesson", stageLesson},
    {"live-path", stageLivePath},
    {"look", stageLook},
    {"parts", stageParts},
    {"pinball", stageGame},
    {"playtest", stagePlaytest},
    {"plots", stagePlots},
    {"problems", stageProblems},
    {"rules", stageRules},
    {"solve", stageSolve},
    {"sweep", stageSweep},
    {"timeline", stageTimeline},
    {"title-card", stageTitleCard},
    {"tutorial", stageTutorial},
});

void makePicture(const ManualPicture& picture, const QString& path) {
    QSettings().clear();
    appearance::setTheme("light");
    appearance::setLanguage("en");
    Stage stage;
    picture.setUp(stage);
    stage.settle();
    if (!stage.subject->grab().save(path)) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

/// The README's: some seconds of the pinned wins of three games, side by side. Qt writes no GIF, so ImageMagick does.
bool makeAnimation(const QString& path) {
    constexpr int frames = 150;
    constexpr double frameSeconds = 0.04;
    constexpr int high = 420;
    const QTemporaryDir folder;
    std::vector<QImage> images(frames, QImage(920, high, QImage::Format_RGB32));
    int left = 0;
    for (const auto& [name, wide, from] :
         {std::tuple{"pinball", 250, 0.0}, {"breakout", 350, 14.0}, {"pachinko", 320, 0.0}}) {
        Scene level = shipped(name);
        level.inputs = level.expect.at(0).inputs;
        stage::Stage game;
        game.resize({2.0 * wide, 2.0 * high});
        game.replay(level);
        DisplayPainter painter({});
        while (game.simulation().time() < level.inputs.at(0).time + from) {
            game.advance(frameSeconds);
        }
        for (QImage& image : images) {
            game.advance(frameSeconds);
            QImage large(2 * wide, 2 * high, QImage::Format_RGB32);
            QPainter into(&large);
            painter.paint(into, game.draw());
            QPainter(&image).drawImage(left, 0, large.scaledToWidth(wide, Qt::SmoothTransformation));
        }
        left += wide;
    }
    for (int frame = 0; frame < frames; ++frame) {
        images[frame].save(folder.filePath(QString::asprintf("%03d.ppm", frame)));
    }
    const QString palette = folder.filePath("palette.png");
    return QProcess::execute("convert",
                             {folder.filePath("0[0-9]0.ppm"), "-append", "+dither", "-colors", "255", palette}) == 0 &&
           QProcess::execute("convert", {"-delay", "4", folder.filePath("*.ppm"), "+dither", "-remap", palette,
                                         "-layers", "OptimizeTransparency", path}) == 0;
}

/// All of them where `names` is empty.
bool makePictures(const QDir& folder, QStringList names) {
    const bool all = names.isEmpty();
    if ((all || names.removeAll("games") > 0) && !makeAnimation(folder.filePath("games.gif"))) {
        std::cerr << "games: ImageMagick's convert failed\n";
        return false;
    }
    for (const ManualPicture& picture : manualPictures) {
        if (!all && names.removeAll(picture.name) == 0) {
            continue;
        }
        const QString path = folder.filePath(QString(picture.name) + ".png");
        try {
            makePicture(picture, path);
            std::cout << path.toStdString() << '\n';
        } catch (const std::exception& error) {
            std::cerr << picture.name << ": " << error.what() << '\n';
            return false;
        }
    }
    for (const QString& name : names) {
        std::cerr << "There is no picture called " << name.toStdString() << '\n';
    }
    return names.isEmpty();
}

}  // namespace
}  // namespace carom::test

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "Usage: carom-pictures FOLDER [NAME...]\n";
        return 2;
    }
    // The pictures must not depend on the user's settings or screen.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // That platform warns of each request to a window manager.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("carom-pictures");
    const QStringList arguments = QCoreApplication::arguments();
    return carom::test::makePictures(arguments[1], arguments.mid(2)) ? 0 : 1;
}
