#include "app/editor/scene_files.h"

#include <QFileDialog>
#include <QMessageBox>

#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/document/new_scene.h"
#include "app/document/recent_files.h"

namespace carom {
namespace {

/// Plain text throughout, because the messages quote names and files.
QMessageBox* plainMessage(QWidget& window, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, SceneFiles::tr("Carom"), {}, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void showAndForget(QMessageBox* box) {
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString sceneFilter() {
    return SceneFiles::tr("Carom scenes (*.carom);;All files (*)");
}

}  // namespace

SceneFiles::SceneFiles(Document& document, QWidget& window) : document_(document), window_(window) {}

void SceneFiles::startNew() {
    if (mayDiscard()) {
        document_.reset(newScene());
    }
}

void SceneFiles::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Scene"), startFolder(), sceneFilter());
    if (!path.isEmpty()) {
        open(path);
    }
}

bool SceneFiles::open(const QString& path) {
    // Asked first, because the answer may save to this very file.
    if (!mayDiscard()) {
        return false;
    }
    LoadedScene loaded;
    try {
        loaded = loadScene(path.toStdU16String());
    } catch (const FileError& error) {
        showError(tr("The scene could not be opened."), QString::fromUtf8(error.what()));
        return false;
    }
    document_.reset(std::move(loaded.scene), QFileInfo(path).absoluteFilePath());
    recent_files::add(path);
    showWarnings(loaded.warnings);
    return true;
}

void SceneFiles::openExample(const QString& name) {
    LoadedScene loaded = loadExample(name);
    if (mayDiscard()) {
        document_.reset(std::move(loaded.scene), {}, name);
    }
}

bool SceneFiles::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool SceneFiles::saveAs() {
    QFileDialog dialog(&window_, tr("Save Scene As"), startFolder(), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("carom");
    dialog.selectFile(document_.displayName() + (document_.path().isEmpty() ? ".carom" : ""));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool SceneFiles::mayDiscard() {
    Q_EMIT aboutToReadDocument();
    if (!document_.isModified()) {
        return true;
    }
    const std::unique_ptr<QMessageBox> question(
        plainMessage(window_, QMessageBox::Warning, tr("Save the changes to \"%1\"?").arg(document_.displayName())));
    question->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Save);
    const int answer = question->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SceneFiles::saveTo(const QString& path) {
    Q_EMIT aboutToReadDocument();
    try {
        saveScene(document_.committedScene(), path.toStdU16String());
    } catch (const FileError& error) {
        showError(tr("The scene was not saved."), QString::fromUtf8(error.what()));
        return false;
    }
    document_.markSaved(path);
    recent_files::add(path);
    return true;
}

QString SceneFiles::startFolder() const {
    const QString nearby = document_.path().isEmpty() ? recent_files::list().value(0) : document_.path();
    return nearby.isEmpty() ? QDir::homePath() : QFileInfo(nearby).absolutePath();
}

void SceneFiles::showError(const QString& summary, const QString& cause) {
    showAndForget(plainMessage(window_, QMessageBox::Critical, summary + "\n\n" + cause));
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
    QMessageBox* box =
        plainMessage(window_, QMessageBox::Warning,
                     tr("The scene opened with warnings.") + "\n\n" + lines.mid(0, mostInView).join('\n'));
    if (lines.size() > mostInView) {
        box->setDetailedText(lines.join('\n'));
    }
    showAndForget(box);
}

}  // namespace carom
