#include "app/shell/scene_files.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>
#include <QUndoStack>

#include "app/base/saving.h"
#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/document/image_path.h"
#include "app/document/next_level.h"
#include "app/document/open_scene.h"
#include "app/document/recent_files.h"
#include "app/exchange/formats.h"
#include "app/widgets/messages.h"

namespace carom {
namespace {

QString sceneFilter() {
    return SceneFiles::tr("Carom scenes (*.carom);;All files (*)");
}

/// A scene under such a name could replace the user's artwork, and neither program would open it again.
bool namesAnotherFormat(const QString& path) {
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return QFileInfo::exists(path) && SceneFiles::needsImport(path);
    }
    return formatOf(path.toStdU16String()).value_or(FileFormat::Carom) != FileFormat::Carom;
}

}  // namespace

SceneFiles::SceneFiles(OpenScene& scene, QWidget& window) : scene_(scene), document_(scene.document), window_(window) {}

bool SceneFiles::needsImport(const QString& path) {
    return isImportable(path.toStdU16String());
}

void SceneFiles::startNew(Scene scene) {
    if (mayDiscard()) {
        document_.reset(std::move(scene));
        importedFile_.clear();
        scene_.file.watch({}, {});
    }
}

void SceneFiles::chooseAndOpen() {
    const QString filter =
        tr("Scenes, drawings and maps (%1)").arg("*.carom *.svg *.svgz *.tmx *.tmj *.json") + ";;" + sceneFilter();
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Scene"), startFolder(), filter);
    if (!path.isEmpty()) {
        open(path);
    }
}

void SceneFiles::chooseAndImport() {
    const QString key = "importFolder";
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Import"), QSettings().value(key, startFolder()).toString(),
        tr("Drawings and maps (*.svg *.svgz *.tmx *.tmj *.json);;SVG drawings (*.svg *.svgz);;"
           "Tiled maps (*.tmx *.tmj *.json);;All files (*)"));
    if (!path.isEmpty()) {
        QSettings().setValue(key, QFileInfo(path).absolutePath());
        Q_EMIT importChosen(path);
    }
}

bool SceneFiles::open(const QString& path) {
    if (needsImport(path)) {
        Q_EMIT foreignFileOpened(path);
        return false;
    }
    // Asked first, because the answer may save to this very file.
    if (!mayDiscard()) {
        return false;
    }
    // Taken first, so that a change during the read is noticed.
    const QByteArray fingerprint = FileWatch::fingerprintOf(path);
    LoadedScene loaded;
    try {
        loaded = loadScene(path.toStdU16String());
    } catch (const FileError& error) {
        showError(tr("The scene could not be opened."), QString::fromUtf8(error.what()));
        return false;
    }
    document_.reset(std::move(loaded.scene), QFileInfo(path).absoluteFilePath());
    scene_.file.watch(document_.path(), fingerprint);
    recent_files::add(path);
    showWarnings(loaded.warnings);
    return true;
}

bool SceneFiles::openExample(const QString& name) {
    LoadedScene loaded = loadExample(name);
    if (!mayDiscard()) {
        return false;
    }
    document_.reset(std::move(loaded.scene), {}, documentNameOfExample(name));
    importedFile_.clear();
    scene_.file.watch({}, {});
    return true;
}

void SceneFiles::nameAfter(const QString& importedFile) {
    const QFileInfo file(importedFile);
    document_.reset(document_.committedScene(), {}, file.completeBaseName());
    importedFile_ = file.absoluteFilePath();
}

void SceneFiles::reload() {
    const QString path = document_.path();
    Q_EMIT aboutToReadDocument();
    try {
        const QByteArray fingerprint = FileWatch::fingerprintOf(path);
        const LoadedScene loaded = loadScene(path.toStdU16String());
        document_.apply(tr("Reload"), withFullImagePath(loaded.scene, path));
        document_.markSaved(path);
        scene_.file.watch(path, fingerprint);
        showWarnings(loaded.warnings);
    } catch (const FileError& error) {
        showError(tr("The scene could not be opened."), QString::fromUtf8(error.what()));
    }
}

bool SceneFiles::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    if (!mayDiscard()) {
        return false;
    }
    const RecoveryCopy::Origin origin = copy->origin();
    try {
        document_.reset(copy->read().scene, origin.path, origin.name);
    } catch (const FileError& error) {
        showError(tr("The work could not be recovered. Its copy is kept."), QString::fromUtf8(error.what()));
        return false;
    }
    document_.undoStack()->resetClean();
    scene_.file.watch(origin.path, origin.fingerprint);
    scene_.autosave.adopt(copy);
    return true;
}

bool SceneFiles::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool SceneFiles::saveAs() {
    QFileDialog dialog(&window_, tr("Save Scene As"), startFolder(), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("carom");
    dialog.selectFile(document_.displayName() + (document_.path().isEmpty() ? ".carom" : ""));
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString path = dialog.selectedFiles().constFirst();
    if (namesAnotherFormat(path)) {
        showError(tr("The scene was not saved."),
                  tr("\"%1\" is the name of a drawing, a map or a picture. File > Export writes those, and a scene's "
                     "name ends in .carom.")
                      .arg(QFileInfo(path).fileName()));
        return false;
    }
    const QString whole = path == document_.path() ? path : withEnding(window_, path, {"carom", "json"});
    return !whole.isEmpty() && saveTo(whole);
}

bool SceneFiles::mayDiscard() {
    Q_EMIT aboutToReadDocument();
    QString text = tr("Save the changes to \"%1\"?");
    if (!document_.isModified()) {
        if (!scene_.file.hasLostScene()) {
            return true;
        }
        text = QFileInfo::exists(document_.path())
                   ? tr("Another program has changed \"%1\". Save the version in this window?")
                   : tr("\"%1\" is no longer on disk, and this window has the only copy. Save it?");
    }
    const int answer = ask(window_, QMessageBox::Warning, text.arg(document_.displayName()),
                           {{QMessageBox::Save}, {QMessageBox::Discard}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SceneFiles::saveTo(const QString& path) {
    Q_EMIT aboutToReadDocument();
    QStringList losses;
    if (scene_.file.wouldOverwriteChange(path)) {
        losses << tr("Another program has changed \"%1\". Saving here would overwrite its changes.")
                      .arg(document_.displayName());
    }
    if (QFileInfo(path) == QFileInfo(document_.path()) && holdsComments(path.toStdU16String())) {
        losses << tr("\"%1\" has comments. Saving here would erase them.").arg(document_.displayName());
    }
    if (losses.isEmpty()) {
        return write(path);
    }
    const int answer =
        ask(window_, QMessageBox::Warning, losses.join("\n\n"),
            {{QMessageBox::Cancel}, {QMessageBox::Yes, tr("&Overwrite")}, {QMessageBox::Save, tr("Save &As...")}});
    return (answer == QMessageBox::Yes && write(path)) || (answer == QMessageBox::Save && saveAs());
}

bool SceneFiles::write(const QString& path) {
    Scene scene = withRelativeImagePath(document_.committedScene(), document_.path(), path);
    scene.game.next = movedNextLevel(scene.game.next, document_.home(), path);
    try {
        saveScene(scene, path.toStdU16String());
    } catch (const FileError& error) {
        showError(tr("The scene was not saved."), QString::fromUtf8(error.what()));
        return false;
    }
    document_.markSaved(path);
    scene_.file.watch(path, FileWatch::fingerprintOf(path));
    recent_files::add(path);
    return true;
}

QString SceneFiles::startFolder() const {
    for (const QString& nearby : {document_.path(), importedFile_, recent_files::list().value(0)}) {
        if (!nearby.isEmpty()) {
            return QFileInfo(nearby).absolutePath();
        }
    }
    return QDir::homePath();
}

void SceneFiles::showError(const QString& summary, const QString& cause) {
    showMessage(window_, QMessageBox::Critical, summary + "\n\n" + cause);
}

void SceneFiles::showWarnings(const std::vector<std::string>& warnings) {
    if (warnings.empty()) {
        return;
    }
    constexpr qsizetype mostInView = 6;
    QStringList lines;
    for (const std::string& warning : warnings) {
        lines << QString::fromStdString(warning);
    }
    showMessage(window_, QMessageBox::Warning,
                tr("The scene opened with warnings.") + "\n\n" + lines.mid(0, mostInView).join('\n'),
                lines.size() > mostInView ? lines.join('\n') : QString());
}

}  // namespace carom

#include "moc_scene_files.cpp"
