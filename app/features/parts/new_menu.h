#pragma once

namespace carom {

class Shell;

/// File > New and its button: an empty level and the starters, each with its picture.
void addNewMenu(Shell& shell);

}  // namespace carom
