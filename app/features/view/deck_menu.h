#pragma once

namespace carom {

class Shell;

/// The commands that show one deck at a time, and the notice that says so.
void addDeckMenu(Shell& shell);

}  // namespace carom
