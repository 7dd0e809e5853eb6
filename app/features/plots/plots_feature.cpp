#include <QDir>

#include "app/features/plots/firings_panel.h"
#include "app/features/plots/impacts_panel.h"
#include "app/features/plots/plots_panel.h"
#include "app/shell/shell.h"

namespace carom {

/// The Plots, Impacts and Firings docks, which start hidden.
void addPlotsFeature(Shell& shell) {
    auto* plots = new PlotsPanel(shell.document, shell.playback);
    auto* impacts = new ImpactsPanel(shell.document, shell.playback);
    shell.addDock(plots, {"plots", PlotsPanel::tr("Plots"), Dock::Place::Wide, 450},
                  addCommand(shell.menu(Menu::View, 450), "view-plots", PlotsPanel::tr("&Plots"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_L}));
    shell.addDock(impacts, {"impacts", PlotsPanel::tr("Impacts"), Dock::Place::Wide, 460},
                  addCommand(shell.menu(Menu::View, 460), "view-impacts", PlotsPanel::tr("I&mpacts"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_M}));
    shell.addDock(new FiringsPanel(shell.document, shell.playback),
                  {"firings", FiringsPanel::tr("Firings"), Dock::Place::Wide, 465},
                  addCommand(shell.menu(Menu::View, 465), "view-firings", FiringsPanel::tr("Firings"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_F}));
    QObject::connect(impacts, &ImpactsPanel::saved, &shell, [&shell](const QString& path) {
        shell.notify(PlotsPanel::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

}  // namespace carom
