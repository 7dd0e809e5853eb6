#include "app/editor/analysis_docks.h"

#include <QDir>
#include <QMainWindow>
#include <QStatusBar>

#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/panel_dock.h"
#include "app/panels/impacts_panel.h"
#include "app/panels/plots_panel.h"

namespace carom {

AnalysisDocks::AnalysisDocks(const EditorParts& parts, QObject* parent) : QObject(parent) {
    auto* plots = new PlotsPanel(parts.document, parts.playback);
    auto* impacts = new ImpactsPanel(parts.document, parts.playback);
    QDockWidget* plotsDock =
        dockPanel(plots, "plots", tr("Plots"),
                  addCommand(parts.viewMenu, "view-plots", tr("P&lots"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}));
    QDockWidget* impactsDock =
        dockPanel(impacts, "impacts", tr("Impacts"),
                  addCommand(parts.viewMenu, "view-impacts", tr("I&mpacts"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}));
    // The bounce's numbers need the window's whole height.
    parts.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    parts.window.addDockWidget(Qt::BottomDockWidgetArea, plotsDock, Qt::Vertical);
    parts.window.tabifyDockWidget(plotsDock, impactsDock);
    plotsDock->hide();
    impactsDock->hide();

    connect(impacts, &ImpactsPanel::saved, this, [window = &parts.window](const QString& path) {
        constexpr int shownMilliseconds = 4000;
        window->statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)), shownMilliseconds);
    });
}

}  // namespace carom
