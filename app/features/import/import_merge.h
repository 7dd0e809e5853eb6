#pragma once

#include <QString>

#include "app/exchange/import.h"
#include "core/scene/excerpt.h"

namespace carom {

/// Names the limit that `level` would pass with the objects of `added`. Empty where they fit.
QString importRefusal(const Scene& level, const Scene& added);

/// `level` with all that came in, at the file's coordinates. Layers keep their state, under another name where the
/// level's own layer would change it. An empty level also takes the file's ids, world and game. Nothing beyond a limit.
std::optional<SceneWithCopies> withImported(const Scene& level, const Imported& imported);

}  // namespace carom
