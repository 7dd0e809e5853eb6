#include <csignal>
#include <iostream>

#include <QAction>
#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include "app/document/examples.h"
#include "app/features/features.h"
#include "app/features/game/game_window.h"
#include "app/features/view/appearance.h"
#include "app/shell/main_window.h"
#include "app/shell/scene_files.h"

namespace {

int refuse(const QString& message) {
    constexpr int badUsage = 2;
    std::cerr << "carom: " << message.toStdString() << '\n';
    return badUsage;
}

/// Qt aborts where it finds no display, so that is checked first, and help and version never ask for one.
bool canShowWindows(const QStringList& arguments) {
    for (const char* textOnly : {"-h", "--help", "--help-all", "-v", "--version"}) {
        if (arguments.contains(textOnly)) {
            return false;
        }
    }
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return arguments.contains("-platform") || arguments.contains("--platform") ||
           !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int refuseWithoutDisplay() {
    return refuse(QCoreApplication::translate(
        "main", "There is no display. \"carom-cli run FILE\" simulates a scene without one."));
}

int runGame(const QStringList& files, const QStringList& examples, bool graphical) {
    if (files.size() + examples.size() != 1) {
        return refuse(QCoreApplication::translate("main", "--play takes one game: a scene file, or --example NAME."));
    }
    carom::GameFiles game;
    try {
        const carom::LoadedScene first =
            files.isEmpty() ? carom::loadExample(examples[0]) : carom::loadScene(files[0].toStdU16String());
        game = carom::gatherGame(first.scene, files.isEmpty() ? ":/examples/" + examples[0] + ".carom" : files[0]);
        game.warnings.insert(game.warnings.begin(), first.warnings.begin(), first.warnings.end());
    } catch (const std::exception& error) {
        return refuse(QString::fromUtf8(error.what()));
    }
    for (const std::string& warning : game.warnings) {
        std::cerr << "carom: " << warning << '\n';
    }
    if (!graphical) {
        return refuseWithoutDisplay();
    }
    carom::appearance::applyTheme();
    carom::GameWindow window(std::move(game));
    window.show();
    return QApplication::exec();
}

int runEditor(const QStringList& files, const QStringList& examples) {
    try {
        for (const QString& name : examples) {
            carom::loadExample(name);
        }
    } catch (const carom::FileError& error) {
        return refuse(QString::fromUtf8(error.what()));
    }
    carom::appearance::applyTheme();
    carom::MainWindow* window = nullptr;
    for (const QString& name : examples) {
        window = &carom::showWindow(carom::allFeatures());
        window->files().openExample(name);
    }
    for (const QString& path : files) {
        window = &carom::showWindow(carom::allFeatures());
        window->files().open(path);
    }
    if (!window) {
        window = &carom::showWindow(carom::allFeatures());
        window->findChild<QAction*>("help-first-screen")->trigger();
    }
    QTimer::singleShot(0, window, [window] { carom::offerRecovery(*window); });
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past the limit on file size must fail with a message, not end the editor.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const bool graphical = canShowWindows(QStringList(argv + 1, argv + argc));
    const std::unique_ptr<QCoreApplication> application =
        graphical ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    carom::appearance::applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Level editor and exact simulator for 2D bounce games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example",
                      QCoreApplication::translate("main", "Open a copy of a built-in example, such as pachinko."),
                      "NAME"});
    parser.addOption({"play", QCoreApplication::translate("main", "Play FILE as a game, without the editor.")});
    parser.addPositionalArgument(
        "FILE",
        QCoreApplication::translate("main", "Scenes to open, or drawings and maps to import, each in its own window."),
        "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        return refuse(parser.errorText());
    }
    parser.process(*application);
    if (parser.isSet("play")) {
        return runGame(parser.positionalArguments(), parser.values("example"), graphical);
    }
    return graphical ? runEditor(parser.positionalArguments(), parser.values("example")) : refuseWithoutDisplay();
}
