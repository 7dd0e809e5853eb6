#pragma once

namespace carom {

class MainWindow;

/// Shows a new window, which deletes itself when it is closed.
MainWindow& showWindow();
/// `window` where it holds nothing yet, or else a new one.
MainWindow& vacantWindow(MainWindow& window);
/// Replaces each window from showWindow() by one in the current language, with the same scene, history and view.
void remakeWindows();
/// Asks, for each scene that a crash left unsaved, whether to recover it, discard it or keep it for later.
void offerRecovery(MainWindow& window);

}  // namespace carom
