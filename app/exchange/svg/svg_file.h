#pragma once

#include "app/exchange/import.h"

namespace carom {

/// Reads the bytes of an SVG drawing, which messages call `fileName`. Throws FileError.
Imported parseSvg(std::string bytes, const std::string& fileName, const ImportOptions& options = {});

/// A drawing of the scene that parseSvg reads back.
std::string svgText(const Scene& scene);

}  // namespace carom
