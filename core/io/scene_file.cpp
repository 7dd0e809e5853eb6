#include "core/io/scene_file.h"

#include "core/io/encoding.h"
#include "core/io/migration.h"
#include "core/io/scene_json.h"
#include "core/io/whole_file.h"
#include "core/scene/limits.h"
#include "core/scene/validation.h"
#include "core/text/message.h"
#include "core/text/text.h"

namespace carom {
namespace {

LoadedScene readSceneText(std::string text) {
    if (trimmed(text).empty()) {
        throw JsonError(translate("Files", "the file is empty"));
    }
    constexpr std::array<JsonListLimit, 7> listLimits{{{"points", 3, limits::points},
                                                       {"balls", 1, limits::balls},
                                                       {"walls", 1, limits::walls},
                                                       {"zones", 1, limits::zones},
                                                       {"launchers", 1, limits::launchers},
                                                       {"art", 1, limits::art},
                                                       {"groups", 1, limits::groups}}};
    const JsonTree tree = parseJson(std::move(text), listLimits);
    LoadedScene loaded;
    loaded.scene = io::readScene(JsonValue(tree), loaded.warnings);
    return loaded;
}

LoadedScene readSceneBytes(std::string bytes, const std::string& fileName) {
    try {
        LoadedScene loaded = readSceneText(decodeText(std::move(bytes), fileName));
        migrateReferences(loaded.scene);
        for (std::string& warning : loaded.warnings) {
            warning.insert(0, fileName + ": ");
        }
        return loaded;
    } catch (const JsonError& error) {
        throw FileError(fileName + ": " + error.what());
    }
}

}  // namespace

LoadedScene parseScene(std::string_view bytes, const std::string& fileName) {
    if (bytes.size() > limits::fileBytes) {
        throw FileError(fileName + ": " + fileTooLargeText());
    }
    return readSceneBytes(std::string(bytes), fileName);
}

// A page has no files.
#ifndef __wasi__
LoadedScene loadScene(const std::filesystem::path& path) {
    return readSceneBytes(readWholeFile(path), path.string());
}

bool holdsComments(const std::filesystem::path& path) {
    try {
        // Reading a pipe or a device would use it up, or never end.
        return std::filesystem::is_regular_file(path) && hasJsonComment(decodeText(readWholeFile(path), path.string()));
    } catch (const std::runtime_error&) {
        return false;
    }
}
#endif

std::string sceneText(const Scene& scene) {
    return io::writeScene(scene);
}

std::string checkedSceneText(const Scene& scene, const std::string& fileName) {
    const std::optional<std::string> fault = findSceneFault(scene);
    std::string text = fault ? std::string() : sceneText(scene);
    if (fault || text.size() > limits::fileBytes) {
        throw FileError(translate("Files", "Cannot save %1: %2").arg(fileName, fault.value_or(fileTooLargeText())));
    }
    return text;
}

}  // namespace carom
