#include "app/editor/file_actions.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>

#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/document/recent_files.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/scene_files.h"
#include "app/editor/windows.h"

namespace carom {

FileActions::FileActions(const EditorParts& parts, QObject* parent) : QObject(parent), files_(parts.files) {
    QMenu& menu = parts.fileMenu;
    addButton(parts.mainBar,
              addCommand(menu, "file-new", tr("&New"), {QKeySequence::New}, &files_, &SceneFiles::startNew));
    addCommand(menu, "file-new-window", tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, this,
               [] { showWindow(); });
    addButton(parts.mainBar,
              addCommand(menu, "file-open", tr("&Open..."), {QKeySequence::Open}, &files_, &SceneFiles::chooseAndOpen));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("file-recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QAction* reload = addCommand(menu, "file-reload", tr("Re&load"), {Qt::Key_F5}, &files_, &SceneFiles::reload);
    menu.addSeparator();
    addButton(parts.mainBar,
              addCommand(menu, "file-save", tr("&Save"), {QKeySequence::Save}, &files_, &SceneFiles::save));
    addCommand(menu, "file-save-as", tr("Save &As..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, &files_,
               &SceneFiles::saveAs);
    menu.addSeparator();
    addCommand(menu, "file-import", tr("&Import..."), {Qt::CTRL | Qt::Key_I}, &files_, &SceneFiles::chooseAndImport);
    menu.addSeparator();
    addCommand(menu, "file-close", tr("&Close Window"), {Qt::CTRL | Qt::Key_W}, &parts.window, &QWidget::close);
    addCommand(menu, "file-quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, this, &QApplication::closeAllWindows);

    for (const Example& example : examples()) {
        addCommand(parts.examplesMenu, "example-" + example.name, example.title, {}, this,
                   [this, name = example.name] { files_.openExample(name); });
    }

    const auto showTitle = [reload, &window = parts.window, &document = parts.document] {
        // Qt reads "[*]" as the place of the changed marker, and a doubled one as text.
        window.setWindowTitle(tr("%1[*] - Carom").arg(document.displayName().replace("[*]", "[*][*]")));
        window.setWindowModified(document.isModified());
        reload->setEnabled(!document.path().isEmpty());
    };
    connect(&parts.document, &Document::fileStateChanged, this, showTitle);
    showTitle();
}

void FileActions::listRecentFiles(QMenu& menu) {
    menu.clear();
    const QStringList paths = recent_files::list();
    for (const QString& path : paths) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { files_.open(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, &recent_files::clear)->setEnabled(!paths.isEmpty());
}

}  // namespace carom
