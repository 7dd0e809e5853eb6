#include "app/exchange/formats.h"
#include "tests/fuzz/fuzzing.h"

/// The bytes are a map, then after a form feed each tileset that it names, and after another each template.
void carom::test::readFuzzed(const std::string& bytes) {
    const std::size_t first = bytes.find('\f');
    const std::size_t second = bytes.rfind('\f');
    const ReadLinkedFile readLinked = [&](const std::filesystem::path& path) {
        if (first == std::string::npos) {
            throw FileError(path.string() + ": there is no such file");
        }
        const bool isTemplate = path.extension() == ".tx" || path.extension() == ".tj";
        return isTemplate ? bytes.substr(second + 1) : bytes.substr(first + 1, second - first - 1);
    };
    requireSavable(parseTiled(bytes.substr(0, first), "map.tmx", readLinked).scene);
}
