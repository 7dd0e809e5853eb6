#include "app/exchange/tiled/tiled_file.h"

namespace carom {

Imported parseTiled(std::string, const std::filesystem::path& path, const ReadLinkedFile&, const ImportOptions&) {
    throw FileError(path.string() + ": maps cannot be read yet");
}

std::string tmxText(const Scene&) {
    throw FileError("maps cannot be written yet");
}

std::string tmjText(const Scene&) {
    throw FileError("maps cannot be written yet");
}

}  // namespace carom
