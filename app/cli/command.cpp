#include "app/cli/command.h"

#include <QCommandLineParser>
#include <QFile>

#include "app/cli/output.h"
#include "core/io/scene_file.h"
#include "core/text/number_text.h"

namespace carom::cli {
namespace {

[[noreturn]] void refuseOption(const QCommandLineParser& parser, const QString& name, const QString& kind, double low,
                               double high) {
    throw UsageError(QString("--%1: \"%2\" is not a %3 from %4 to %5")
                         .arg(name, parser.value(name), kind, QString::fromStdString(numberText(low)),
                              QString::fromStdString(numberText(high))));
}

}  // namespace

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, double low, double high) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const auto value = parseNumber(parser.value(name).toStdString());
    if (!value || *value < low || *value > high) {
        refuseOption(parser, name, "number", low, high);
    }
    return value;
}

std::optional<std::int64_t> wholeOption(const QCommandLineParser& parser, const QString& name, std::int64_t low,
                                        std::int64_t high) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const auto least = static_cast<double>(low);
    const auto most = static_cast<double>(high);
    const auto value = parseNumber(parser.value(name).toStdString());
    if (!value || *value < least || *value > most || *value != std::floor(*value)) {
        refuseOption(parser, name, "whole number", least, most);
    }
    return static_cast<std::int64_t>(*value);
}

std::filesystem::path pathArgument(const QString& argument) {
    return QFile::encodeName(argument).toStdString();
}

Scene loadSceneAndWarn(const std::filesystem::path& path) {
    LoadedScene loaded = loadScene(path);
    for (const std::string& warning : loaded.warnings) {
        printMessage("warning: " + warning);
    }
    return std::move(loaded.scene);
}

Scene loadSceneArgument(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    if (arguments.isEmpty() || arguments[0].isEmpty()) {
        throw UsageError("name a scene file");
    }
    if (arguments.size() > 1) {
        throw UsageError(QString("unexpected argument \"%1\"; name one scene file").arg(arguments[1]));
    }
    return loadSceneAndWarn(pathArgument(arguments[0]));
}

}  // namespace carom::cli
