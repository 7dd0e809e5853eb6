#include "app/editor/file_drops.h"

#include <QDropEvent>
#include <QImageReader>
#include <QMimeData>
#include <QTimer>

#include "app/canvas/canvas_view.h"
#include "app/editor/editor_parts.h"
#include "app/editor/main_window.h"
#include "app/editor/reference_image_actions.h"
#include "app/editor/scene_files.h"
#include "app/editor/windows.h"

namespace carom {

FileDrops::FileDrops(const EditorParts& parts, ReferenceImageActions& reference, QObject* parent)
    : QObject(parent), reference_(reference) {
    // A graphics view would keep drops for its items.
    parts.canvas.setAcceptDrops(false);
    parts.canvas.viewport()->setAcceptDrops(false);
    parts.window.setAcceptDrops(true);
    parts.window.installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    QList<QUrl> files = drop->mimeData()->urls();
    files.removeIf([](const QUrl& url) { return !url.isLocalFile(); });
    if (files.isEmpty()) {
        return false;
    }
    // Agreeing to a move would let the file manager delete the original.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        // Later, because the other program waits until the drop is answered.
        QTimer::singleShot(0, this, [this, window = qobject_cast<MainWindow*>(watched), files] {
            for (const QUrl& file : files) {
                if (const QString path = file.toLocalFile(); SceneFiles::needsImport(path)) {
                    window->files().open(path);
                } else if (QImageReader::imageFormat(path).isEmpty()) {
                    vacantWindow(*window).files().open(path);
                } else {
                    reference_.use(path);
                }
            }
        });
    }
    return true;
}

}  // namespace carom
