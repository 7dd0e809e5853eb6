#include "app/cli/command.h"

#include <QFile>
#include <QFileInfo>
#include <QThread>

#include "app/base/saving.h"
#include "app/document/image_path.h"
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

std::optional<std::uint64_t> seedOption(const QCommandLineParser& parser) {
    bool isWhole = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&isWhole);
    if (parser.isSet("seed") && !isWhole) {
        throw UsageError(QString("--seed: \"%1\" is not a whole number from 0 to %2")
                             .arg(parser.value("seed"), QString::number(UINT64_MAX)));
    }
    return isWhole ? std::optional(seed) : std::nullopt;
}

void describeTrials(QCommandLineParser& parser) {
    parser.addOptions({{"seed", "In place of the scene's own.", "N"},
                       {"threads", "No result depends on it (default: one for each core).", "T"},
                       {"json", "Print JSON in place of text."}});
}

int threadsOption(const QCommandLineParser& parser) {
    return static_cast<int>(wholeOption(parser, "threads", 1, mostThreads).value_or(QThread::idealThreadCount()));
}

void screenPathOption(const QCommandLineParser& parser, const QString& name, const QString& ending) {
    const QString path = parser.value(name);
    if (parser.isSet(name) && !path.endsWith(ending, Qt::CaseInsensitive)) {
        throw UsageError(QString("--%1: \"%2\" does not end in %3").arg(name, path, ending));
    }
    if (parser.isSet(name) && !QFileInfo(QFileInfo(path).path()).isDir()) {
        throw UsageError(QString("--%1: there is no folder \"%2\"").arg(name, QFileInfo(path).path()));
    }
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

void saveSceneAsOption(const Scene& scene, const QCommandLineParser& parser) {
    const QString path = parser.value("save");
    saveScene(withRelativeImagePath(scene, parser.positionalArguments().constFirst(), path), pathArgument(path));
}

}  // namespace carom::cli
