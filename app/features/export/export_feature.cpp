#include <QCoreApplication>
#include <QDir>
#include <QStatusBar>

#include "app/base/worker.h"
#include "app/document/image_path.h"
#include "app/exchange/formats.h"
#include "app/features/export/export_files.h"
#include "app/features/export/picture_dialog.h"
#include "app/features/export/publish_action.h"
#include "app/playback/inspection.h"
#include "app/shell/shell.h"

namespace carom {

/// File > Export: drawings, maps and pictures. None of them changes the document.
class ExportActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ExportActions)

public:
    explicit ExportActions(Shell& shell);

private:
    void exportLevel(const QString& title, const std::vector<ExportFiles::Kind>& kinds);
    void exportPicture();
    void setOffered(bool offered) const;
    void announce(const QString& path) const;

    Shell& shell_;
    QMenu* menu_;
    Worker worker_;
};

ExportActions::ExportActions(Shell& shell)
    : QObject(&shell), shell_(shell), menu_(shell.menu(Menu::File, 200).addMenu(tr("&Export"))) {
    menu_->setObjectName("file-export");

    addCommand(*menu_, "file-export-svg", tr("Export SVG &Drawing..."), {}, this, [this] {
        exportLevel(tr("Export SVG Drawing"), {{tr("SVG drawings"), {"svg"}}});
    });
    addCommand(*menu_, "file-export-tiled", tr("Export Tiled &Map..."), {}, this, [this] {
        exportLevel(tr("Export Tiled Map"),
                    {{tr("Tiled maps in XML"), {"tmx"}}, {tr("Tiled maps in JSON"), {"tmj", "json"}}});
    });
    addCommand(*menu_, "file-export-picture", tr("Export &Picture..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, this,
               &ExportActions::exportPicture);
}

void ExportActions::exportLevel(const QString& title, const std::vector<ExportFiles::Kind>& kinds) {
    Q_EMIT shell_.files.aboutToReadDocument();
    const Document& document = shell_.document;
    const QString path = ExportFiles(document).choose(shell_.window, title, kinds);
    if (path.isEmpty()) {
        return;
    }
    // A second export would drop the outcome of the first.
    setOffered(false);
    shell_.window.statusBar()->showMessage(tr("Exporting..."));
    worker_.start(
        [scene = withRelativeImagePath(document.committedScene(), document.path(), path),
         file = std::filesystem::path(path.toStdU16String())](const std::stop_token&) {
            return Worker::faultOf([&] { exportFile(scene, file, formatOf(file).value_or(FileFormat::Svg)); });
        },
        [this, path](const QString& fault) {
            setOffered(true);
            if (fault.isEmpty()) {
                announce(path);
            } else {
                shell_.window.statusBar()->clearMessage();
                ExportFiles::showFault(shell_.window, fault);
            }
        });
}

void ExportActions::exportPicture() {
    Q_EMIT shell_.files.aboutToReadDocument();
    PictureSource source{.scene = shell_.document.committedScene(),
                         .timeline = shell_.playback.timeline(),
                         .time = shell_.playback.time(),
                         .view = shell_.canvas.state().camera.visible()};
    if (const std::optional<Construction>& construction = shell_.inspection.construction()) {
        source.inspected = construction->impact;
        source.inspectedFromStart = shell_.inspection.isFromStart();
    }
    auto* dialog = new PictureDialog(source, ExportFiles(shell_.document), &shell_.window);
    connect(dialog, &PictureDialog::saved, this, &ExportActions::announce);
    dialog->open();
}

void ExportActions::setOffered(bool offered) const {
    for (QAction* action : commandsOf(*menu_)) {
        action->setEnabled(offered);
    }
}

void ExportActions::announce(const QString& path) const {
    shell_.notify(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void addExportFeature(Shell& shell) {
    new ExportActions(shell);
    new PublishAction(shell);
}

}  // namespace carom
