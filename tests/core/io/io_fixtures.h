#pragma once

#include <QString>

#include "core/io/scene_file.h"
#include "core/io/whole_file.h"
#include "core/scene/recorded_game.h"

namespace carom::test {

/// A saved file that uses every key of version 1. Its game was recorded on revision 1 of the engine.
inline std::string versionOneText() {
    return readWholeFile(CAROM_SOURCE_DIR "/tests/fixtures/version-1.carom");
}

/// The same for the present version, as if recorded on this revision.
inline std::string everyKeyText() {
    const std::string key = "\"engine\": ";
    std::string text = readWholeFile(CAROM_SOURCE_DIR "/tests/fixtures/version-2.carom");
    return text.replace(text.find(key) + key.size(), 1, std::to_string(engineRevision));
}

inline std::string sceneWith(const std::string& members) {
    return R"({"format": "carom", "version": 1, )" + members + "}";
}

inline Scene sceneOf(const std::string& text) {
    return parseScene(text, "level.carom").scene;
}

/// The message of the FileError that `action` throws.
inline QString errorOf(const auto& action) {
    try {
        action();
        return "no error";
    } catch (const FileError& error) {
        return error.what();
    }
}

inline QString refusalOf(const std::string& text) {
    return errorOf([&] { sceneOf(text); });
}

}  // namespace carom::test
