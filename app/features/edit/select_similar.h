#pragma once

namespace carom {

class Shell;

/// The Edit menu's commands that select all with the same material, kind or prefab as the selection.
void addSelectSimilar(Shell& shell);

}  // namespace carom
