#include "app/editor/windows.h"

#include <QApplication>
#include <QDir>
#include <QLocale>
#include <QPushButton>

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/document/recovery_copy.h"
#include "app/editor/main_window.h"
#include "app/editor/messages.h"
#include "app/editor/scene_files.h"

namespace carom {
namespace {

void remakeWindow(MainWindow* old) {
    Q_EMIT old->files().aboutToReadDocument();
    const QByteArray geometry = old->saveGeometry();
    const QByteArray docks = old->saveState();
    const Camera camera = old->canvas().state().camera;
    const std::shared_ptr<OpenScene> scene = old->openScene();
    // Deleting a window does not count as closing the last one, so the program goes on.
    delete old;

    auto* window = new MainWindow(scene);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->restoreGeometry(geometry);
    window->restoreState(docks);
    window->show();
    CanvasView& canvas = window->canvas();
    canvas.setZoom(camera.zoom, {});
    canvas.panBy(camera.toPixel({}) - canvas.toViewport({}));
}

QString recoveryQuestion(const RecoveryCopy& copy) {
    const RecoveryCopy::Origin origin = copy.origin();
    const QString name = origin.path.isEmpty() ? origin.name : QDir::toNativeSeparators(origin.path);
    return QCoreApplication::translate("Recovery",
                                       "Carom ended before \"%1\" was saved.\n\nRecover the work as it was at %2?")
        .arg(name.isEmpty() ? Document::tr("Untitled") : name, QLocale().toString(copy.time(), QLocale::ShortFormat));
}

}  // namespace

MainWindow& showWindow() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

MainWindow& vacantWindow(MainWindow& window) {
    return window.document().isBlank() ? window : showWindow();
}

void remakeWindows() {
    QList<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window && window->isVisible() && window->testAttribute(Qt::WA_DeleteOnClose)) {
            // The one in use comes last, and so ends up in front.
            windows.insert(window->isActiveWindow() ? windows.size() : 0, window);
        }
    }
    for (MainWindow* window : windows) {
        remakeWindow(window);
    }
}

void offerRecovery(MainWindow& window) {
    for (const std::shared_ptr<RecoveryCopy>& copy : RecoveryCopy::claimAbandoned()) {
        const std::unique_ptr<QMessageBox> box(plainMessage(window, QMessageBox::Question, recoveryQuestion(*copy)));
        box->setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
        box->button(QMessageBox::Open)->setText(QCoreApplication::translate("Recovery", "&Recover"));
        box->button(QMessageBox::Discard)->setText(QCoreApplication::translate("Recovery", "&Discard"));
        box->button(QMessageBox::Cancel)->setText(QCoreApplication::translate("Recovery", "Ask &Next Time"));
        box->setDefaultButton(QMessageBox::Open);
        const int answer = box->exec();
        if (answer == QMessageBox::Open) {
            vacantWindow(window).files().recover(copy);
        } else if (answer == QMessageBox::Discard) {
            copy->remove();
        }
    }
}

}  // namespace carom
