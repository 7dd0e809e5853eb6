#pragma once

#include <QString>

#include "core/io/scene_file.h"
#include "core/io/whole_file.h"

namespace carom::test {

/// A saved file that uses every key of version 1.
inline std::string everyKeyText() {
    return readWholeFile(CAROM_SOURCE_DIR "/tests/fixtures/version-1.carom");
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
