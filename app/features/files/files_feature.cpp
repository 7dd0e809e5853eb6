#include <QApplication>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QImageReader>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

#include "app/base/worker.h"
#include "app/document/examples.h"
#include "app/document/open_scene.h"
#include "app/document/recent_files.h"
#include "app/shell/shell.h"
#include "app/widgets/messages.h"
#include "app/widgets/panel_parts.h"

namespace carom {

/// The File and Examples menus, and the window's title.
class FileActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::FileActions)

public:
    explicit FileActions(Shell& shell);

private:
    void listRecentFiles(QMenu& menu);

    SceneFiles& files_;
};

FileActions::FileActions(Shell& shell) : QObject(&shell), files_(shell.files) {
    const Section mainBar = shell.bar(Bar::Main, 100);
    const Section menu = shell.menu(Menu::File, 100);
    addCommand(menu, "file-new-window", tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, this,
               [&shell] { showWindow(shell.window.features()); });
    addButton(mainBar,
              addCommand(menu, "file-open", tr("&Open..."), {QKeySequence::Open}, &files_, &SceneFiles::chooseAndOpen));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("file-recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QAction* reload = addCommand(menu, "file-reload", tr("Re&load"), {Qt::Key_F5}, &files_, &SceneFiles::reload);
    menu.addSeparator();
    addButton(mainBar, addCommand(menu, "file-save", tr("&Save"), {QKeySequence::Save}, &files_, &SceneFiles::save));
    addCommand(menu, "file-save-as", tr("Save &As..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, &files_,
               &SceneFiles::saveAs);
    menu.addSeparator();
    addCommand(menu, "file-import", tr("&Import..."), {Qt::CTRL | Qt::Key_I}, &files_, &SceneFiles::chooseAndImport);
    const Section last = shell.menu(Menu::File, 900);
    last.addSeparator();
    addCommand(last, "file-close", tr("&Close Window"), {Qt::CTRL | Qt::Key_W}, &shell.window, &QWidget::close);
    addCommand(last, "file-quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, this, &QApplication::closeAllWindows);

    for (const Example& example : examples()) {
        addCommand(shell.menu(Menu::Examples, 100), "example-" + example.name, example.title, {}, this,
                   [this, name = example.name] { files_.openExample(name); });
    }

    const auto showTitle = [reload, &window = shell.window, &document = shell.document] {
        // Qt reads "[*]" as the place of the changed marker, and a doubled one as text.
        window.setWindowTitle(tr("%1[*] - Carom").arg(document.displayName().replace("[*]", "[*][*]")));
        window.setWindowModified(document.isModified());
        reload->setEnabled(!document.path().isEmpty());
    };
    connect(&shell.document, &Document::fileStateChanged, this, showTitle);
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

namespace {

void offerDroppedPicture(MainWindow& window, const QString& path, QPoint pixel) {
    const int answer =
        ask(window, QMessageBox::Question,
            QObject::tr("Is \"%1\" art that players see, or a picture to trace over?").arg(QFileInfo(path).fileName()),
            {{QMessageBox::Yes, QObject::tr("Add as &Art")},
             {QMessageBox::No, QObject::tr("&Trace Over It")},
             {QMessageBox::Cancel}});
    if (answer == QMessageBox::Yes) {
        Q_EMIT window.files().artDropped(path, pixel);
    } else if (answer == QMessageBox::No) {
        Q_EMIT window.files().pictureChosen(path);
    }
}

}  // namespace

/// Opens the scenes that are dropped on the window: here if it is blank, or else in windows of their own.
/// A drawing or a map is offered for import, and any other picture becomes art or the reference image.
class FileDrops : public QObject {
public:
    explicit FileDrops(Shell& shell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

FileDrops::FileDrops(Shell& shell) : QObject(&shell) {
    // A graphics view would keep drops for its items.
    shell.canvas.setAcceptDrops(false);
    shell.canvas.viewport()->setAcceptDrops(false);
    shell.window.setAcceptDrops(true);
    shell.window.installEventFilter(this);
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
        QTimer::singleShot(0, this,
                           [window = qobject_cast<MainWindow*>(watched), files, pixel = drop->position().toPoint()] {
                               for (const QUrl& file : files) {
                                   if (const QString path = file.toLocalFile(); SceneFiles::needsImport(path)) {
                                       window->files().open(path);
                                   } else if (QImageReader::imageFormat(path).isEmpty()) {
                                       vacantWindow(*window).files().open(path);
                                   } else {
                                       offerDroppedPicture(*window, path, pixel);
                                   }
                               }
                           });
    }
    return true;
}

namespace {

/// Tells, without interrupting, that another program changed the file or that autosave fails.
void addFileNotices(Shell& shell) {
    auto* card = new CanvasCard(shell.canvas, Qt::AlignTop | Qt::AlignHCenter, 620);
    card->setObjectName("file-notice");
    QLabel* label = makeNote({});
    QPushButton* reload = makeTextButton("file-notice-reload", QObject::tr("Reload"),
                                         QObject::tr("Shows the file as it is now. Undo brings your version back."));
    QPushButton* dismiss = makeTextButton({}, QObject::tr("Dismiss"), QObject::tr("Hides this notice."));
    makeRow({{label, 1}, reload, dismiss}, card);
    QObject::connect(reload, &QPushButton::clicked, &shell.files, &SceneFiles::reload);
    QObject::connect(dismiss, &QPushButton::clicked, card, &QWidget::hide);

    const OpenScene& scene = shell.files.openScene();
    const auto refresh = [&scene, card, label, reload](const QString& workerFault = {}) {
        const bool exists = QFileInfo::exists(scene.document.path());
        QStringList lines;
        if (scene.file.isChanged()) {
            lines << (exists ? QObject::tr("Another program has changed \"%1\".")
                             : QObject::tr("\"%1\" is no longer on disk."))
                         .arg(scene.document.displayName());
        }
        if (!scene.autosave.failure().isEmpty()) {
            lines << QObject::tr("Autosave is failing, so save often. %1").arg(scene.autosave.failure());
        }
        if (!workerFault.isEmpty()) {
            lines << QObject::tr("A calculation has failed. The level is unharmed. %1").arg(workerFault);
        }
        label->setText(lines.join('\n'));
        reload->setVisible(scene.file.isChanged() && exists);
        card->setVisible(!lines.isEmpty());
        card->raise();
    };
    QObject::connect(&scene.file, &FileWatch::stateChanged, &shell, [refresh] { refresh(); });
    QObject::connect(&scene.autosave, &Autosave::failureChanged, &shell, [refresh] { refresh(); });
    QObject::connect(&WorkerFailures::all(), &WorkerFailures::occurred, &shell, refresh);
    // Over the cards of other features.
    QObject::connect(&shell, &Shell::assembled, &shell, [refresh] { refresh(); });
}

}  // namespace

void addFilesFeature(Shell& shell) {
    new FileActions(shell);
    new FileDrops(shell);
    addFileNotices(shell);
}

}  // namespace carom
