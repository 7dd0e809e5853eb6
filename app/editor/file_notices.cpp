#include "app/editor/file_notices.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include "app/canvas/canvas_view.h"
#include "app/editor/canvas_card.h"
#include "app/editor/editor_parts.h"
#include "app/editor/open_scene.h"
#include "app/editor/scene_files.h"
#include "app/playback/worker.h"

namespace carom {

FileNotices::FileNotices(const EditorParts& parts, QObject* parent) : QObject(parent) {
    auto* card = new CanvasCard(parts.canvas, Qt::AlignTop | Qt::AlignHCenter, 620);
    card->setObjectName("file-notice");
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* reload = new QPushButton(tr("Reload"));
    reload->setObjectName("file-notice-reload");
    reload->setToolTip(tr("Shows the file as it is now. Undo brings your version back."));
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setToolTip(tr("Hides this notice."));
    auto* row = new QHBoxLayout(card);
    row->addWidget(label, 1);
    for (QPushButton* button : {reload, dismiss}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(reload, &QPushButton::clicked, &parts.files, &SceneFiles::reload);
    connect(dismiss, &QPushButton::clicked, card, &QWidget::hide);

    const OpenScene& scene = parts.files.openScene();
    const auto refresh = [&scene, card, label, reload](const QString& workerFault = {}) {
        const bool exists = QFileInfo::exists(scene.document.path());
        QStringList lines;
        if (scene.file.isChanged()) {
            lines << (exists ? tr("Another program has changed \"%1\".") : tr("\"%1\" is no longer on disk."))
                         .arg(scene.document.displayName());
        }
        if (!scene.autosave.failure().isEmpty()) {
            lines << tr("Autosave is failing, so save often. %1").arg(scene.autosave.failure());
        }
        if (!workerFault.isEmpty()) {
            lines << tr("A calculation has failed. The level is unharmed. %1").arg(workerFault);
        }
        label->setText(lines.join('\n'));
        reload->setVisible(scene.file.isChanged() && exists);
        card->setVisible(!lines.isEmpty());
        card->raise();
    };
    connect(&scene.file, &FileWatch::stateChanged, this, [refresh] { refresh(); });
    connect(&scene.autosave, &Autosave::failureChanged, this, [refresh] { refresh(); });
    connect(&WorkerFailures::all(), &WorkerFailures::occurred, this, refresh);
    refresh();
}

}  // namespace carom
