#include "app/exchange/svg/svg_file.h"

namespace carom {

Imported parseSvg(std::string, const std::string& fileName, const ImportOptions&) {
    throw FileError(fileName + ": SVG cannot be read yet");
}

std::string svgText(const Scene&) {
    throw FileError("SVG cannot be written yet");
}

}  // namespace carom
