#include "app/cli/convert_picture.h"

#include <QCommandLineParser>

#include "app/cli/command.h"
#include "app/cli/headless_picture.h"
#include "app/cli/terminal.h"
#include "core/io/number_text.h"
#include "core/scene/limits.h"

namespace carom::cli {
namespace {

QList<QCommandLineOption> pictureOptions() {
    return {
        {"picture", "Make an .svg a picture to look at, not a drawing to import. So does each option below."},
        {"paths", "Draw the balls' paths over S seconds.", "S"},
        {"impact", "Draw the construction of the N-th impact, as \"run --impacts\" lists them.", "N"},
        {"time", "Show the level after S seconds, and start the paths there (default: 0).", "S"},
        {"area", "Show this rectangle of the scene (default: the whole level).", "X,Y,W,H"},
        {"width", "The picture's width (default: 1200 for the longer side).", "PIXELS"},
        {"height", "The picture's height.", "PIXELS"},
        {"theme", "light or dark (default: light).", "NAME"},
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
    if (parser.isSet("theme") && name != "light" && name != "dark") {
        throw UsageError(QString("--theme: \"%1\" is not light or dark").arg(parser.value("theme")));
    }
    return pictureTheme(name == "dark");
}

}  // namespace

void describePictureOptions(QCommandLineParser& parser) {
    parser.addOptions(pictureOptions());
}

QString givenPictureOption(const QCommandLineParser& parser) {
    for (const QCommandLineOption& option : pictureOptions()) {
        if (parser.isSet(option)) {
            return option.names().constFirst();
        }
    }
    return {};
}

PictureOrder::PictureOrder(const QCommandLineParser& parser)
    : options_{.area = areaOption(parser),
               .size = {sideOption(parser, "width"), sideOption(parser, "height")},
               .theme = themeOption(parser),
               .transparent = parser.isSet("transparent")},
      request_{
          .time = numberOption(parser, "time", 0, limits::seconds).value_or(0),
          .pathSeconds = numberOption(parser, "paths", 0, mostPicturePathSeconds).value_or(0),
          .impactNumber = static_cast<int>(wholeOption(parser, "impact", 1, mostPictureImpactNumber).value_or(0))} {}

void PictureOrder::write(const Scene& scene, const std::filesystem::path& path) const {
    PictureOptions options = options_;
    options.run = PictureRun::of(Timeline(scene), request_);
    if (!options.run.fault.isEmpty()) {
        throw UsageError("--impact: " + options.run.fault);
    }
    for (const QString& warning : options.run.warnings) {
        printMessage("warning: " + warning.toStdString());
    }
    savePictureWithoutDisplay(scene, options, path);
}

}  // namespace carom::cli
