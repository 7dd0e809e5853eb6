#include "app/editor/export_actions.h"

#include <QDir>
#include <QMainWindow>
#include <QStatusBar>

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/document/image_path.h"
#include "app/editor/actions.h"
#include "app/editor/picture_dialog.h"
#include "app/editor/scene_files.h"
#include "app/exchange/formats.h"
#include "app/playback/inspection.h"
#include "app/playback/playback.h"

namespace carom {

ExportActions::ExportActions(const EditorParts& parts, QObject* parent)
    : QObject(parent), parts_(parts), menu_(new QMenu(tr("&Export"), &parts.fileMenu)) {
    menu_->setObjectName("file-export");
    const QList<QAction*> entries = parts.fileMenu.actions();
    const qsizetype importEntry = entries.indexOf(parts.fileMenu.findChild<QAction*>("file-import"));
    parts.fileMenu.insertMenu(entries.value(importEntry + 1), menu_);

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
    Q_EMIT parts_.files.aboutToReadDocument();
    const Document& document = parts_.document;
    const QString path = ExportFiles(document).choose(parts_.window, title, kinds);
    if (path.isEmpty()) {
        return;
    }
    // A second export would drop the outcome of the first.
    setOffered(false);
    parts_.window.statusBar()->showMessage(tr("Exporting..."));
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
                parts_.window.statusBar()->clearMessage();
                ExportFiles::showFault(parts_.window, fault);
            }
        });
}

void ExportActions::exportPicture() {
    Q_EMIT parts_.files.aboutToReadDocument();
    PictureSource source{.scene = parts_.document.committedScene(),
                         .timeline = parts_.playback.timeline(),
                         .time = parts_.playback.time(),
                         .view = parts_.canvas.state().camera.visible()};
    if (const auto* inspection = parts_.window.findChild<Inspection*>()) {
        if (const std::optional<Construction>& construction = inspection->construction()) {
            source.inspected = construction->impact;
            source.inspectedFromStart = inspection->isFromStart();
        }
    }
    auto* dialog = new PictureDialog(source, ExportFiles(parts_.document), &parts_.window);
    connect(dialog, &PictureDialog::saved, this, &ExportActions::announce);
    dialog->open();
}

void ExportActions::setOffered(bool offered) const {
    for (QAction* action : commandsOf(*menu_)) {
        action->setEnabled(offered);
    }
}

void ExportActions::announce(const QString& path) const {
    parts_.window.statusBar()->showMessage(tr("Exported %1").arg(QDir::toNativeSeparators(path)), noticeMilliseconds);
}

}  // namespace carom
