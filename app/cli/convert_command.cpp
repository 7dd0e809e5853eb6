#include <QCommandLineParser>

#include "app/cli/command.h"
#include "app/cli/convert_picture.h"
#include "app/cli/convert_source.h"
#include "app/document/image_path.h"
#include "app/exchange/formats.h"
#include "app/exchange/saving.h"
#include "core/io/scene_file.h"

namespace carom::cli {
namespace {

void describeConvert(QCommandLineParser& parser) {
    parser.addPositionalArgument("IN", "The .carom, .svg, .svgz, .tmx, .tmj or .json file to read.");
    parser.addPositionalArgument("OUT", "The .carom, .svg, .tmx, .tmj, .json or .png file to write.");
    describeSourceOptions(parser);
    describePictureOptions(parser);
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
    if (formatOf(pathArgument(files[0])).value_or(FileFormat::Png) == FileFormat::Png) {
        throw UsageError(files[0] + ": the file to read must end in .carom, .svg, .svgz, .tmx, .tmj or .json");
    }
    return files;
}

FileFormat formatToWrite(const QString& in, const QString& out) {
    const std::optional<FileFormat> format = formatOf(pathArgument(out));
    if (!format || out.endsWith(".svgz", Qt::CaseInsensitive)) {
        throw UsageError(out + ": the file to write must end in .carom, .svg, .tmx, .tmj, .json or .png");
    }
    std::error_code absent;
    if (std::filesystem::equivalent(pathArgument(in), pathArgument(out), absent)) {
        throw UsageError(out + ": that is the file to read; name another file to write");
    }
    return *format;
}

std::optional<PictureOrder> pictureToWrite(const QCommandLineParser& parser, FileFormat format) {
    const QString option = givenPictureOption(parser);
    if (format == FileFormat::Png || (format == FileFormat::Svg && !option.isEmpty())) {
        return PictureOrder(parser);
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
    const Scene scene = withRelativeImagePath(readSource(pathArgument(files[0]), parser), files[0], files[1]);
    if (picture) {
        picture->write(scene, out);
    } else if (format == FileFormat::Carom) {
        saveScene(scene, out);
    } else {
        exportFile(scene, out, format);
    }
    return exitSuccess;
}

}  // namespace

Command convertCommand() {
    return {"convert", "Turn a scene, an SVG drawing or a Tiled map into another, or into a picture.", describeConvert,
            executeConvert};
}

}  // namespace carom::cli
