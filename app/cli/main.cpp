#include <csignal>
#include <vector>

#include "app/cli/command.h"

namespace carom::cli {
namespace {

std::vector<Command> commands() {
    return {runCommand(), convertCommand(), checkCommand(), sweepCommand(), solveCommand(), playtestCommand()};
}

int printText(const QString& text) {
    printResult(text.toStdString());
    return exitSuccess;
}

int printVersion() {
    return printText("carom-cli " CAROM_VERSION "\n");
}

int printOverview() {
    QString text =
        "Usage: carom-cli COMMAND [options]\n       carom-cli --help | --version\n"
        "Works on Carom scenes without a display.\n\nCommands:\n";
    for (const Command& command : commands()) {
        text += QString("  %1%2\n").arg(QString(command.name).leftJustified(10), command.summary);
    }
    return printText(text + "\n\"carom-cli COMMAND --help\" lists a command's options.\n");
}

/// `arguments` starts with the command's name, which the parser skips as it would a program's.
int executeCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions({{{"h", "help"}, "Show this help."}, {{"v", "version"}, "Show the version."}});
    command.describe(parser);
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet("help")) {
        const QString help = parser.helpText();
        return printText(QString("Usage: carom-cli ") + command.name + help.mid(help.indexOf(" [options]")));
    }
    return parser.isSet("version") ? printVersion() : command.execute(parser);
}

int dispatch(const QStringList& arguments) {
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help") {
        return printOverview();
    }
    if (name == "--version" || name == "-v") {
        return printVersion();
    }
    QStringList names;
    for (const Command& command : commands()) {
        if (name == command.name) {
            return executeCommand(command, arguments);
        }
        names << command.name;
    }
    const QString fault = name.isEmpty() ? QString("name a command") : QString("\"%1\" is not a command").arg(name);
    throw UsageError(fault + "; the commands are: " + names.join(", "));
}

int dispatchAndReport(const QStringList& arguments) {
    try {
        return dispatch(arguments);
    } catch (const OutputClosed&) {
        return exitSuccess;
    } catch (const UsageError& error) {
        printMessage(std::string(error.what()) + "\nSee \"carom-cli --help\".");
    } catch (const std::bad_alloc&) {
        printMessage("there is not enough memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return exitBadInput;
}

}  // namespace
}  // namespace carom::cli

int main(int argc, char** argv) {
    // A closed pipe or a file size limit then shows as a failed write, not as a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // Qt would otherwise warn on standard error in any locale that is not UTF-8.
    qputenv("LC_ALL", "C.UTF-8");
    // There is no application object here, so that a command that paints can make one of its own kind.
    QStringList arguments;
    for (int i = 1; i < argc; ++i) {
        arguments << QString::fromLocal8Bit(argv[i]);
    }
    return carom::cli::dispatchAndReport(arguments);
}
