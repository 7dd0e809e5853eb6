#include "app/exchange/tiled/tiled_file.h"

#include "app/exchange/tiled/map_export.h"
#include "app/exchange/tiled/map_import.h"
#include "app/exchange/tiled/map_reader.h"
#include "app/exchange/tiled/map_writer.h"

namespace carom {

Imported parseTiled(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
                    const ImportOptions& options) {
    Imported imported;
    const tiled::Map map = tiled::readMap(std::move(bytes), path, readLinked, options.stop, imported);
    tiled::importMap(map, path.string(), options, imported);
    return imported;
}

std::string tmxText(const Scene& scene) {
    return tiled::xmlOfMap(tiled::mapOfScene(scene));
}

std::string tmjText(const Scene& scene) {
    return tiled::jsonOfMap(tiled::mapOfScene(scene));
}

}  // namespace carom
