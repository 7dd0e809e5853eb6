#pragma once

#include <optional>
#include <vector>

#include <QStringList>

#include "core/scene/scene.h"

namespace carom {

struct GameLevel {
    /// In full. Empty for a first level that has no file.
    QString path{};
    /// Its pictures and sounds are named in full.
    Scene scene{};
    /// Among the game's levels. It may be an earlier one.
    std::optional<std::size_t> next{};
};

/// All that a game is made of. Each file is there once.
struct GameFiles {
    std::vector<GameLevel> levels{};
    QStringList pictures{};
    QStringList sounds{};
    /// The reader's, of the levels after the first.
    std::vector<std::string> warnings{};

    /// Of the levels that have files, the pictures and the sounds.
    QStringList paths() const;
};

/// A level, those that follow it by `next`, and their media. `scenePath` may be empty, or in the program's resources.
/// Throws FileError, which names a file that is missing or is not the scene, picture or sound that it is named as.
GameFiles gatherGame(const Scene& scene, const QString& scenePath);

}  // namespace carom
