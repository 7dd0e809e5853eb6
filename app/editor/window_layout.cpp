#include "app/editor/window_layout.h"

#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"

namespace carom {

WindowLayout::WindowLayout(const EditorParts& parts, QObject* parent) : QObject(parent) {
    QMainWindow& window = parts.window;
    QMenu* bars = parts.viewMenu.addMenu(tr("Tool Bars"));
    for (const QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bars->addAction(bar->toggleViewAction());
    }
    addCommand(parts.viewMenu, "view-reset-layout", tr("Reset Layout"), {}, this,
               [&window, standard = window.saveState()] { window.restoreState(standard); });

    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.restoreState(settings.value("window/layout").toByteArray());
}

void WindowLayout::remember(const QMainWindow& window) {
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/layout", window.saveState());
}

}  // namespace carom
