#include "app/exchange/formats.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include "app/base/saving.h"
#include "core/io/whole_file.h"

namespace carom {
namespace {

/// Takes the file's size from what an import has `left` to read.
std::string readWithin(const std::filesystem::path& path, std::size_t& left) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    std::string bytes = unknown || size <= left ? readWholeFile(path) : std::string();
    if ((!unknown && size > left) || bytes.size() > left) {
        throw FileError(translate("Files", "%1: an import reads at most %2 MB")
                            .arg(path.string(), import_limits::fileBytes >> 20U));
    }
    left -= bytes.size();
    return bytes;
}

bool holdsScene(const std::filesystem::path& path) {
    static const QRegularExpression mark(R"re("format"\s*:\s*"carom")re");
    QFile file(path);
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) &&
           QTextStream(&file).read(1 << 20).contains(mark);
}

}  // namespace

std::optional<FileFormat> formatOf(const std::filesystem::path& path) {
    static const std::map<QString, FileFormat> endings{
        {".carom", FileFormat::Carom}, {".svg", FileFormat::Svg},   {".svgz", FileFormat::Svg},
        {".tmx", FileFormat::Tmx},     {".tmj", FileFormat::Tmj},   {".json", FileFormat::Tmj},
        {".png", FileFormat::Png},     {".html", FileFormat::Html}, {".htm", FileFormat::Html}};
    const auto found = endings.find(QString::fromStdString(path.extension().string()).toLower());
    return found == endings.end() ? std::nullopt : std::optional(found->second);
}

bool isImportable(const std::filesystem::path& path) {
    const std::optional<FileFormat> format = formatOf(path);
    return format == FileFormat::Svg || format == FileFormat::Tmx || (format == FileFormat::Tmj && !holdsScene(path));
}

Imported importFile(const std::filesystem::path& path, const ImportOptions& options) {
    if (!isImportable(path)) {
        throw FileError(
            translate("Files", "%1: only .svg, .svgz, .tmx, .tmj and .json files can be imported").arg(path.string()));
    }
    std::size_t left = import_limits::fileBytes;
    std::string bytes = readWithin(path, left);
    if (formatOf(path) == FileFormat::Svg) {
        return parseSvg(std::move(bytes), path.string(), options);
    }
    const auto readLinked = [&left](const std::filesystem::path& linked) {
        // A map could name a device or a pipe, which might never end.
        std::error_code unknown;
        if (std::filesystem::exists(linked, unknown) && !std::filesystem::is_regular_file(linked, unknown)) {
            throw FileError(translate("Files", "%1: it is not an ordinary file").arg(linked.string()));
        }
        return readWithin(linked, left);
    };
    return parseTiled(std::move(bytes), path, readLinked, options);
}

void exportFile(const Scene& scene, const std::filesystem::path& path, FileFormat format) {
    switch (format) {
        case FileFormat::Svg:
            return writeWholeFile(path, svgText(scene));
        case FileFormat::Tmx:
            return writeWholeFile(path, tmxText(scene));
        case FileFormat::Tmj:
            return writeWholeFile(path, tmjText(scene));
        default:
            throw FileError(translate("Files", "%1: a drawing or a map ends in .svg, .tmx or .tmj").arg(path.string()));
    }
}

}  // namespace carom
