#include "app/shell/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QLocale>
#include <QPushButton>
#include <QScreen>

#include "app/canvas/canvas_layer.h"
#include "app/document/examples.h"
#include "app/document/open_scene.h"
#include "app/playback/inspection.h"
#include "app/shell/shell.h"
#include "app/widgets/messages.h"

namespace carom {
namespace {

QSize firstWindowSize(const QSize& screen) {
    constexpr QSize comfortable(1366, 768);
    constexpr QSize titleBar(0, 32);
    return comfortable.expandedTo(screen * 0.8).boundedTo(screen - titleBar);
}

void remakeWindow(MainWindow* old) {
    Q_EMIT old->files().aboutToReadDocument();
    old->findChild<Shell*>()->rememberLayout();
    const Camera camera = old->canvas().state().camera;
    const std::shared_ptr<OpenScene> scene = old->openScene();
    const Features features = old->features();
    // Deleting a window does not count as closing the last one, so the program goes on.
    delete old;

    auto* window = new MainWindow(features, scene);
    window->setAttribute(Qt::WA_DeleteOnClose);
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

MainWindow::MainWindow(Features features) : MainWindow(std::move(features), std::make_shared<OpenScene>()) {
    document_->reset(newScene());
}

MainWindow::MainWindow(Features features, std::shared_ptr<OpenScene> scene)
    : features_(std::move(features)),
      scene_(std::move(scene)),
      document_(&scene_->document),
      files_(std::make_unique<SceneFiles>(*scene_, *this)),
      playback_(std::make_unique<Playback>(*document_)),
      inspection_(std::make_unique<Inspection>(*document_, *playback_, this)),
      canvas_(std::make_unique<CanvasView>(*document_)),
      toolbox_(std::make_unique<Toolbox>(*document_, *canvas_)) {
    setWindowIcon(QIcon(":/icons/carom.svg"));
    setCentralWidget(canvas_.get());
    resize(firstWindowSize(screen()->availableSize()));

    shell_ = std::make_unique<Shell>(*this);
    shell_->assemble(features_);
    // After the panels, which first enter what is being typed.
    connect(files_.get(), &SceneFiles::aboutToReadDocument, toolbox_.get(), &Toolbox::finishGesture);

    // The features have yet to hear of a scene that was open before them.
    Q_EMIT document_->sceneReset();
    Q_EMIT document_->selectionChanged();
    canvas_->setFocus();
}

MainWindow::~MainWindow() {
    // Docks read the document, which would otherwise go first.
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) {
        shell_->rememberLayout();
    }
}

MainWindow& showWindow(const Features& features) {
    auto* window = new MainWindow(features);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

MainWindow& vacantWindow(MainWindow& window) {
    return window.document().isBlank() ? window : showWindow(window.features());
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
        const int answer = ask(window, QMessageBox::Question, recoveryQuestion(*copy),
                               {{QMessageBox::Open, QCoreApplication::translate("Recovery", "&Recover")},
                                {QMessageBox::Discard, QCoreApplication::translate("Recovery", "&Discard")},
                                {QMessageBox::Cancel, QCoreApplication::translate("Recovery", "Ask &Next Time")}});
        if (answer == QMessageBox::Open) {
            vacantWindow(window).files().recover(copy);
        } else if (answer == QMessageBox::Discard) {
            copy->remove();
        }
    }
}

}  // namespace carom

#include "moc_main_window.cpp"
