#include <QMessageBox>

#include "app/features/help/command_search.h"
#include "app/features/help/first_screen.h"
#include "app/features/help/manual_window.h"
#include "app/features/help/shortcut_list.h"
#include "app/shell/shell.h"

namespace carom {
namespace {

/// An editor has at most one window of each kind.
template <class Window>
void showHelpWindow(QMainWindow& editor) {
    auto* window = editor.findChild<Window*>({}, Qt::FindDirectChildrenOnly);
    window = window ? window : new Window(editor);
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
}

}  // namespace

void addHelpFeature(Shell& shell) {
    QMainWindow* window = &shell.window;
    const Section menu = shell.menu(Menu::Help, 100);
    addCommand(menu, "help-manual", QObject::tr("&Manual"), {Qt::Key_F1}, &shell,
               [window] { showHelpWindow<ManualWindow>(*window); });
    addCommand(menu, "help-shortcuts", QObject::tr("&Shortcuts"), {Qt::SHIFT | Qt::Key_F1}, &shell,
               [window] { showHelpWindow<ShortcutList>(*window); });
    addCommand(menu, "help-find-command", QObject::tr("&Find Command..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, &shell,
               [window] { (new CommandSearch(*window))->open(); });
    addCommand(menu, "help-first-screen", QObject::tr("First S&creen"), {Qt::ALT | Qt::Key_Home},
               new FirstScreen(shell), &FirstScreen::present);

    const Section last = shell.menu(Menu::Help, 900);
    last.addSeparator();
    addCommand(last, "help-about", QObject::tr("&About Carom"), {}, &shell, [window] {
        QMessageBox::about(
            window, QObject::tr("About Carom"),
            QObject::tr("Carom %1\n\nA level editor and exact simulator for 2D bounce games.").arg(CAROM_VERSION));
    });
}

}  // namespace carom
