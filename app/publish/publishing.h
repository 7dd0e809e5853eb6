#pragma once

#include <filesystem>

#include "app/document/game_files.h"

namespace carom {

/// Throws FileError, which says why, where this build cannot publish.
void checkCanPublish();

/// Writes a game as one web page, whole or not at all. Any thread may call it, but a picture with text in it needs an
/// application. Throws FileError.
void publishGame(const GameFiles& game, const std::filesystem::path& path);

}  // namespace carom
