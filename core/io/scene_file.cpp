#include "core/io/scene_file.h"

#include "core/io/encoding.h"
#include "core/io/migration.h"
#include "core/io/scene_keys.h"
#include "core/io/whole_file.h"
#include "core/scene/capacity.h"
#include "core/text/text.h"

namespace carom {
namespace {

LoadedScene readSceneText(std::string text) {
    if (trimmed(text).empty()) {
        throw JsonError("the file is empty");
    }
    constexpr std::array<JsonListLimit, 5> listLimits{{{"points", 3, limits::points},
                                                       {"balls", 1, limits::balls},
                                                       {"walls", 1, limits::walls},
                                                       {"zones", 1, limits::zones},
                                                       {"launchers", 1, limits::launchers}}};
    const JsonTree tree = parseJson(std::move(text), listLimits);
    io::Reading reading;
    Scene scene = io::readScene(JsonValue(tree), reading);
    // The lists were counted as they were parsed, which leaves out circles and the balls that launchers hold.
    if (const std::optional<Limit> limit = countsOf(scene).excess()) {
        const bool isBalls = limit->kind == Limit::Kind::Balls;
        throw JsonError(tooManyText(limit->name, limit->most) + (isBalls ? ", with those that launchers hold" : ""));
    }
    return {std::move(scene), reading.warnings()};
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

/// Asks the reader itself, so that no second set of rules can drift from it.
std::optional<std::string> findTextFault(std::string text) {
    try {
        readSceneText(std::move(text));
        return std::nullopt;
    } catch (const JsonError& error) {
        return error.what();
    }
}

}  // namespace

LoadedScene parseScene(std::string_view bytes, const std::string& fileName) {
    if (bytes.size() > limits::fileBytes) {
        throw FileError(fileName + ": " + fileTooLargeText());
    }
    return readSceneBytes(std::string(bytes), fileName);
}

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

std::string sceneText(const Scene& scene) {
    std::string text;
    io::writeScene(scene, text);
    return text;
}

std::optional<std::string> findSceneFault(const Scene& scene) {
    return findTextFault(sceneText(scene));
}

std::string checkedSceneText(const Scene& scene, const std::string& fileName) {
    std::string text = sceneText(scene);
    if (const auto fault = findTextFault(text)) {
        throw FileError("Cannot save " + fileName + ": " + *fault);
    }
    return text;
}

}  // namespace carom
