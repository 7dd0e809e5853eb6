#pragma once

namespace carom {

class Shell;

/// The themes as commands and as a gallery, and the command that hands a level's own colours over to them.
void addThemeMenu(Shell& shell);
/// Turns the look view on.
void showLook(const Shell& shell);

}  // namespace carom
