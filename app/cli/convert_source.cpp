#include "app/cli/convert_source.h"

#include <algorithm>

#include <QCommandLineParser>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/exchange/formats.h"
#include "app/panels/impact_log.h"

namespace carom::cli {
namespace {

constexpr double leastImportScale = 1e-6;
constexpr double greatestImportScale = 1e6;

QList<QCommandLineOption> layerOptions() {
    return {{"skip-layer", "Leave a layer of the drawing or map out. May be repeated.", "LAYER"},
            {"solid-tiles", "Make a layer's tiles without collision shapes solid. May be repeated.", "LAYER"},
            {"no-solid-tiles", "Make no walls of a layer's tiles without collision shapes. May be repeated.", "LAYER"}};
}

QList<QCommandLineOption> sourceOptions() {
    return QList<QCommandLineOption>{{"scale", "Scene units to one pixel of the drawing or map (default: 1).", "K"},
                                     {"list-layers", "Print the layers of IN as CSV, and write no file."}} +
           layerOptions();
}

/// A name as typed, and without the apostrophe that --list-layers puts before a formula.
QStringList namesFor(const QString& typed) {
    const bool isGuarded =
        typed.startsWith('\'') && csvTextCell(typed.mid(1).toStdString()).starts_with("\"'") && !typed.startsWith("''");
    QStringList names(typed);
    if (isGuarded) {
        names << typed.mid(1);
    }
    return names;
}

QStringList layersOf(const QCommandLineParser& parser, const QString& option) {
    QStringList names;
    for (const QString& typed : parser.values(option)) {
        names += namesFor(typed);
    }
    return names;
}

ImportOptions readImportOptions(const QCommandLineParser& parser) {
    ImportOptions options{.scale = numberOption(parser, "scale", leastImportScale, greatestImportScale).value_or(1)};
    for (const QString& layer : layersOf(parser, "skip-layer")) {
        options.leftOutLayers.insert(layer.toStdString());
    }
    for (const QString& layer : layersOf(parser, "solid-tiles")) {
        options.solidTiles[layer.toStdString()] = true;
    }
    for (const QString& layer : layersOf(parser, "no-solid-tiles")) {
        if (layersOf(parser, "solid-tiles").contains(layer)) {
            throw UsageError(QString("give --solid-tiles or --no-solid-tiles for \"%1\", not both").arg(layer));
        }
        options.solidTiles[layer.toStdString()] = false;
    }
    return options;
}

void checkLayerNames(const QCommandLineParser& parser, const std::vector<SourceLayer>& layers) {
    QStringList known;
    for (const SourceLayer& layer : layers) {
        known << QString::fromStdString(layer.name);
    }
    for (const QCommandLineOption& option : layerOptions()) {
        for (const QString& name : parser.values(option)) {
            if (!known.contains(name) && !known.contains(namesFor(name).last())) {
                const QString choice =
                    known.isEmpty() ? QString("the file has none") : "the layers are: \"" + known.join("\", \"") + '"';
                throw UsageError(QString("--%1: there is no layer \"%2\"; %3").arg(option.names()[0], name, choice));
            }
        }
    }
}

Imported importSource(const std::filesystem::path& path, const QCommandLineParser& parser) {
    Imported imported = importFile(path, readImportOptions(parser));
    checkLayerNames(parser, imported.layers);
    return imported;
}

void refuseSourceOptions(const QCommandLineParser& parser) {
    for (const QCommandLineOption& option : sourceOptions()) {
        if (parser.isSet(option)) {
            throw UsageError(QString("--%1 is for reading a drawing or a map, not a scene").arg(option.names()[0]));
        }
    }
}

std::string yesOrNo(bool answer) {
    return answer ? "yes" : "no";
}

}  // namespace

void describeSourceOptions(QCommandLineParser& parser) {
    parser.addOptions(sourceOptions());
}

Scene readSource(const std::filesystem::path& path, const QCommandLineParser& parser) {
    if (!isImportable(path)) {
        refuseSourceOptions(parser);
        return loadSceneAndWarn(path);
    }
    Imported imported = importSource(path, parser);
    for (const Skipped& skipped : imported.skipped) {
        printMessage("skipped: " + describe(skipped));
    }
    if (imported.scene.largestId() == 0) {
        throw FileError(path.string() + ": nothing in it becomes a wall, so no file is written");
    }
    return std::move(imported.scene);
}

void listSourceLayers(const std::filesystem::path& path, const QCommandLineParser& parser) {
    if (!isImportable(path)) {
        refuseSourceOptions(parser);
    }
    std::string text = "layer,hidden,solid_tiles\n";
    for (const SourceLayer& layer : importSource(path, parser).layers) {
        const std::string cell = csvTextCell(layer.name);
        text += (cell.starts_with('"') ? cell : '"' + cell + '"') + ',' + yesOrNo(layer.hidden) + ',' +
                (layer.hasPlainTiles ? yesOrNo(layer.solidTiles) : "") + '\n';
    }
    printResult(text);
}

}  // namespace carom::cli
