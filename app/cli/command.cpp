#include "app/cli/command.h"

#include <QFile>

#include "core/io/scene_file.h"
#include "core/text/number_text.h"

namespace carom::cli {
namespace {

std::optional<double> optionWithin(const QCommandLineParser& parser, const QString& name, const NumberRange& range) {
    const auto value = parseNumber(parser.value(name).toStdString());
    if (parser.isSet(name) &&
        (!value || *value < range.low || *value > range.high || (range.whole && *value != std::floor(*value)))) {
        throw UsageError(QString("--%1: \"%2\" is not a %3 from %4 to %5")
                             .arg(name, parser.value(name), range.whole ? "whole number" : "number",
                                  shownNumber(range.low), shownNumber(range.high)));
    }
    return value;
}

}  // namespace

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, double low, double high) {
    return optionWithin(parser, name, {low, high});
}

std::optional<std::int64_t> wholeOption(const QCommandLineParser& parser, const QString& name, std::int64_t low,
                                        std::int64_t high) {
    const auto value =
        optionWithin(parser, name, {.low = static_cast<double>(low), .high = static_cast<double>(high), .whole = true});
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

void refuseBoth(const QCommandLineParser& parser, const QString& one, const QString& other) {
    if (parser.isSet(one) && parser.isSet(other)) {
        throw UsageError(QString("give --%1 or --%2, not both").arg(one, other));
    }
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
