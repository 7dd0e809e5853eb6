#include "app/editor/help_actions.h"

#include <QMainWindow>
#include <QMessageBox>

#include "app/editor/actions.h"
#include "app/editor/command_search.h"
#include "app/editor/editor_parts.h"

namespace carom {

HelpActions::HelpActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    addCommand(parts.helpMenu, "help-find-command", tr("&Find Command..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, this,
               [window = &parts.window] { (new CommandSearch(*window))->open(); });
    addCommand(parts.helpMenu, "help-about", tr("&About Carom"), {}, this, [window = &parts.window] {
        QMessageBox::about(
            window, tr("About Carom"),
            tr("Carom %1\n\nA level editor and exact simulator for 2D bounce games.").arg(CAROM_VERSION));
    });
}

}  // namespace carom
