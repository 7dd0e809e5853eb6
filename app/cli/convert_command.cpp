#include <algorithm>
#include <filesystem>

#include <QFileInfo>

#include "app/base/csv_writer.h"
#include "app/base/saving.h"
#include "app/cli/command.h"
#include "app/document/image_path.h"
#include "app/exchange/formats.h"
#include "app/publish/publishing.h"
#include "core/io/scene_file.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"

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
    return isGuarded ? QStringList{typed, typed.mid(1)} : QStringList(typed);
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

/// The name of the first of these options that is set, or empty.
QString firstGiven(const QCommandLineParser& parser, const QList<QCommandLineOption>& options) {
    const auto given = std::ranges::find_if(options, [&](const auto& option) { return parser.isSet(option); });
    return given == options.end() ? QString() : given->names().constFirst();
}

void refuseSourceOptions(const QCommandLineParser& parser) {
    if (const QString option = firstGiven(parser, sourceOptions()); !option.isEmpty()) {
        throw UsageError(QString("--%1 is for reading a drawing or a map, not a scene").arg(option));
    }
}

std::string yesOrNo(bool answer) {
    return answer ? "yes" : "no";
}

/// Reads a scene, a drawing or a map, and prints its warnings and what was skipped.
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

/// Prints the layers of a drawing or a map as CSV.
void listSourceLayers(const std::filesystem::path& path, const QCommandLineParser& parser) {
    if (!isImportable(path)) {
        refuseSourceOptions(parser);
    }
    CsvWriter csv("layer,hidden,solid_tiles", printResult);
    for (const SourceLayer& layer : importSource(path, parser).layers) {
        csv.addRow(CsvWriter::Quoted{layer.name}, yesOrNo(layer.hidden),
                   layer.hasPlainTiles ? yesOrNo(layer.solidTiles) : "");
    }
    csv.flush();
}

/// A picture as the command line asks for it.
struct PictureOrder {
    PictureOptions options;
    PictureRunRequest request;
};

QList<QCommandLineOption> pictureOptions() {
    return {
        {"picture", "Make an .svg a picture to look at, not a drawing to import. So does each option below."},
        {"paths", "Draw the balls' paths over S seconds.", "S"},
        {"impact", "Draw the construction of the N-th impact, as \"run --impacts\" lists them.", "N"},
        {"time", "Show the level after S seconds, and start the paths there (default: 0).", "S"},
        {"area", "Show this rectangle of the scene (default: the whole level).", "X,Y,W,H"},
        {"width", "The picture's width (default: 1200 for the longer side).", "PIXELS"},
        {"height", "The picture's height.", "PIXELS"},
        {"theme", "light, dark, or look for the level's finished look (default: light).", "NAME"},
        {"transparent", "Leave the background out."},
    };
}

Box areaOption(const QCommandLineParser& parser) {
    constexpr double leastSide = 1e-3;
    if (!parser.isSet("area")) {
        return {};
    }
    const QStringList words = parser.value("area").split(',');
    std::vector<double> numbers;
    for (const QString& word : words) {
        const std::optional<double> number = parseNumber(word.trimmed().toStdString());
        if (number && std::abs(*number) <= 2 * limits::coordinate) {
            numbers.push_back(*number);
        }
    }
    if (words.size() != 4 || numbers.size() != 4 || std::min(numbers[2], numbers[3]) < leastSide) {
        throw UsageError(QString("--area: \"%1\" is not a left, a top, a width and a height, such as 0,0,400,300")
                             .arg(parser.value("area")));
    }
    return {{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
}

int sideOption(const QCommandLineParser& parser, const QString& name) {
    return static_cast<int>(wholeOption(parser, name, leastPicturePixels, mostPicturePixels).value_or(0));
}

Theme themeOption(const QCommandLineParser& parser) {
    const QString name = parser.value("theme").toLower();
    if (parser.isSet("theme") && name != "light" && name != "dark" && name != "look") {
        throw UsageError(QString("--theme: \"%1\" is not light, dark or look").arg(parser.value("theme")));
    }
    return pictureTheme(name == "dark");
}

PictureOrder readPictureOrder(const QCommandLineParser& parser) {
    return {{.area = areaOption(parser),
             .size = {sideOption(parser, "width"), sideOption(parser, "height")},
             .theme = themeOption(parser),
             .look = parser.value("theme").toLower() == "look" ? std::optional(parser.positionalArguments().value(1))
                                                               : std::nullopt,
             .transparent = parser.isSet("transparent")},
            {.time = numberOption(parser, "time", 0, limits::seconds).value_or(0),
             .pathSeconds = numberOption(parser, "paths", 0, mostPicturePathSeconds).value_or(0),
             .impactNumber = static_cast<int>(wholeOption(parser, "impact", 1, mostPictureImpactNumber).value_or(0))}};
}

void writePicture(const Scene& scene, PictureOrder order, const std::filesystem::path& path) {
    PictureOptions& options = order.options;
    options.run = PictureRun::of(Timeline(scene), order.request);
    if (!options.run.fault.isEmpty()) {
        throw UsageError("--impact: " + options.run.fault);
    }
    for (const QString& warning : options.run.warnings) {
        printMessage("warning: " + warning.toStdString());
    }
    paintWithoutDisplay([&] { savePicture(scene, options, path); });
}

/// Prints the files that it took in, one to a line.
void writePage(const Scene& scene, const std::filesystem::path& in, const std::filesystem::path& out) {
    paintWithoutDisplay([&] {
        const GameFiles game = gatherGame(scene, QFileInfo(std::filesystem::absolute(in)).filePath());
        for (const std::string& warning : game.warnings) {
            printMessage("warning: " + warning);
        }
        publishGame(game, out);
        printResult((game.paths().join('\n') + '\n').toStdString());
    });
}

void describeConvert(QCommandLineParser& parser) {
    parser.addPositionalArgument("IN", "The .carom, .svg, .svgz, .tmx, .tmj or .json file to read.");
    parser.addPositionalArgument("OUT", "The .carom, .svg, .tmx, .tmj, .json, .png or .html file to write.");
    parser.addOptions(sourceOptions() + pictureOptions());
}

QStringList fileArguments(const QCommandLineParser& parser) {
    const bool onlyLists = parser.isSet("list-layers");
    const qsizetype wanted = onlyLists ? 1 : 2;
    const QString advice = onlyLists ? "name one file for --list-layers" : "name a file to read and a file to write";
    QStringList files = parser.positionalArguments();
    if (files.size() > wanted) {
        throw UsageError(QString("unexpected argument \"%1\"; %2").arg(files[wanted], advice));
    }
    if (files.size() < wanted || files.contains("")) {
        throw UsageError(advice);
    }
    const std::optional<FileFormat> format = formatOf(pathArgument(files[0]));
    if (!format || format == FileFormat::Png || format == FileFormat::Html) {
        throw UsageError(files[0] + ": the file to read must end in .carom, .svg, .svgz, .tmx, .tmj or .json");
    }
    return files;
}

FileFormat formatToWrite(const QString& in, const QString& out) {
    const std::optional<FileFormat> format = formatOf(pathArgument(out));
    if (!format || out.endsWith(".svgz", Qt::CaseInsensitive)) {
        throw UsageError(out + ": the file to write must end in .carom, .svg, .tmx, .tmj, .json, .png or .html");
    }
    std::error_code absent;
    if (std::filesystem::equivalent(pathArgument(in), pathArgument(out), absent)) {
        throw UsageError(out + ": that is the file to read; name another file to write");
    }
    return *format;
}

std::optional<PictureOrder> pictureToWrite(const QCommandLineParser& parser, FileFormat format) {
    const QString option = firstGiven(parser, pictureOptions());
    if (format == FileFormat::Png || (format == FileFormat::Svg && !option.isEmpty())) {
        return readPictureOrder(parser);
    }
    if (!option.isEmpty()) {
        throw UsageError(QString("--%1 is for a picture, which ends in .png or .svg").arg(option));
    }
    return std::nullopt;
}

int executeConvert(const QCommandLineParser& parser) {
    const QStringList files = fileArguments(parser);
    if (parser.isSet("list-layers")) {
        listSourceLayers(pathArgument(files[0]), parser);
        return exitSuccess;
    }
    const FileFormat format = formatToWrite(files[0], files[1]);
    const std::optional<PictureOrder> picture = pictureToWrite(parser, format);
    const std::filesystem::path out = pathArgument(files[1]);
    if (format == FileFormat::Html) {
        writePage(readSource(pathArgument(files[0]), parser), pathArgument(files[0]), out);
        return exitSuccess;
    }
    const Scene scene = withRelativeImagePath(readSource(pathArgument(files[0]), parser), files[0], files[1]);
    if (picture) {
        writePicture(scene, *picture, out);
    } else if (format == FileFormat::Carom) {
        saveScene(scene, out);
    } else {
        exportFile(scene, out, format);
    }
    return exitSuccess;
}

}  // namespace

Command convertCommand() {
    return {"convert", "Turn a scene, an SVG drawing or a Tiled map into another, a picture or a web page.",
            describeConvert, executeConvert};
}

}  // namespace carom::cli
