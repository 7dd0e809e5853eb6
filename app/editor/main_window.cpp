#include "app/editor/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/document/new_scene.h"
#include "app/editor/analysis_docks.h"
#include "app/editor/appearance_actions.h"
#include "app/editor/arrange_actions.h"
#include "app/editor/bounce_inspector.h"
#include "app/editor/canvas_menu.h"
#include "app/editor/clipboard_actions.h"
#include "app/editor/drawing_actions.h"
#include "app/editor/edit_actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/export_actions.h"
#include "app/editor/file_actions.h"
#include "app/editor/file_drops.h"
#include "app/editor/file_notices.h"
#include "app/editor/first_screen.h"
#include "app/editor/game_actions.h"
#include "app/editor/help_actions.h"
#include "app/editor/import_flow.h"
#include "app/editor/live_path_actions.h"
#include "app/editor/material_dock.h"
#include "app/editor/open_scene.h"
#include "app/editor/order_docks.h"
#include "app/editor/part_actions.h"
#include "app/editor/playback_actions.h"
#include "app/editor/problem_actions.h"
#include "app/editor/reference_image_actions.h"
#include "app/editor/scene_files.h"
#include "app/editor/shot_card.h"
#include "app/editor/sweep_actions.h"
#include "app/editor/timeline_actions.h"
#include "app/editor/view_actions.h"
#include "app/editor/window_layout.h"
#include "app/panels/property_panel.h"
#include "app/playback/playback.h"
#include "app/tools/tool_context.h"
#include "app/tools/toolbox.h"

namespace carom {
namespace {

/// Fits a 1280x720 screen with a title bar and a task bar.
constexpr QSize smallScreenSize(1200, 650);

}  // namespace

MainWindow::MainWindow(QWidget* parent) : MainWindow(std::make_shared<OpenScene>(), parent) {
    document_->reset(newScene());
}

MainWindow::MainWindow(std::shared_ptr<OpenScene> scene, QWidget* parent)
    : QMainWindow(parent),
      scene_(std::move(scene)),
      document_(&scene_->document),
      files_(std::make_unique<SceneFiles>(*scene_, *this)),
      playback_(std::make_unique<Playback>(*document_)),
      canvas_(std::make_unique<CanvasView>(*document_)),
      toolbox_(std::make_unique<Toolbox>(*document_, *canvas_)),
      features_(std::make_unique<QObject>()) {
    setWindowIcon(QIcon(":/icons/carom.svg"));
    setCentralWidget(canvas_.get());
    resize(smallScreenSize.expandedTo(screen()->availableSize() * 0.8));

    const EditorParts parts = makeParts();
    new FileActions(parts, features_.get());
    new ExportActions(parts, features_.get());
    new EditActions(parts, features_.get());
    new ClipboardActions(parts, features_.get());
    new ArrangeActions(parts, features_.get());
    new CanvasMenu(parts, features_.get());
    new DrawingActions(parts, features_.get());
    new PartActions(parts, features_.get());
    new ViewActions(parts, features_.get());
    auto* reference = new ReferenceImageActions(parts, features_.get());
    const auto* livePath = new LivePathActions(parts, features_.get());
    new GameActions(parts, features_.get());
    new PlaybackActions(parts, features_.get());
    new TimelineActions(parts, features_.get());
    new HelpActions(parts, features_.get());
    addPropertyPanel(parts);
    new MaterialDock(parts, features_.get());
    new OrderDocks(parts, features_.get());
    new AnalysisDocks(parts, features_.get());
    auto* shotCard = new ShotCard(parts);
    new ProblemActions(parts, *shotCard, features_.get());
    new SweepActions(parts, *shotCard, features_.get());
    shotCard->addCommands(parts.checkMenu);
    new BounceInspector(parts, livePath->layer(), features_.get());
    connect(files_.get(), &SceneFiles::aboutToReadDocument, toolbox_.get(), &Toolbox::finishGesture);
    new FirstScreen(parts, features_.get());
    new FileNotices(parts, features_.get());
    new ImportFlow(parts, *reference, features_.get());
    new FileDrops(parts, *reference, features_.get());
    new AppearanceActions(parts, features_.get());
    new WindowLayout(parts, features_.get());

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
        WindowLayout::remember(*this);
    }
}

EditorParts MainWindow::makeParts() {
    return {.window = *this,
            .document = *document_,
            .files = *files_,
            .playback = *playback_,
            .canvas = *canvas_,
            .toolbox = *toolbox_,
            .fileMenu = *menuBar()->addMenu(tr("&File")),
            .editMenu = *menuBar()->addMenu(tr("&Edit")),
            .viewMenu = *menuBar()->addMenu(tr("&View")),
            .toolsMenu = *menuBar()->addMenu(tr("&Tools")),
            .playMenu = *menuBar()->addMenu(tr("&Play")),
            .checkMenu = *menuBar()->addMenu(tr("&Check")),
            .examplesMenu = *menuBar()->addMenu(tr("E&xamples")),
            .helpMenu = *menuBar()->addMenu(tr("&Help")),
            .mainBar = makeToolBar("mainBar", tr("Main"), Qt::TopToolBarArea),
            .toolsBar = makeToolBar("toolsBar", tr("Tools"), Qt::LeftToolBarArea),
            .playBar = makeToolBar("playBar", tr("Playback"), Qt::TopToolBarArea)};
}

QToolBar& MainWindow::makeToolBar(const QString& name, const QString& title, Qt::ToolBarArea area) {
    auto* bar = new QToolBar(title, this);
    bar->setObjectName(name);
    addToolBar(area, bar);
    return *bar;
}

void MainWindow::addPropertyPanel(const EditorParts& parts) {
    auto* panel = new PropertyPanel(*document_);
    auto* dock = new QDockWidget(tr("Properties"), this);
    dock->setObjectName("properties");
    dock->setWidget(panel);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    parts.viewMenu.addAction(dock->toggleViewAction());

    connect(panel, &PropertyPanel::wallMaterialChosen, panel,
            [this](const std::string& name) { toolbox_->setCurrentMaterial(QString::fromStdString(name)); });
    const auto followPick = [this, panel] { panel->setPiece(toolbox_->context().pickedPiece()); };
    connect(toolbox_.get(), &Toolbox::stateChanged, panel, followPick);
    connect(document_, &Document::selectionChanged, panel, followPick);
    connect(panel, &PropertyPanel::finished, canvas_.get(), qOverload<>(&QWidget::setFocus));
    connect(files_.get(), &SceneFiles::aboutToReadDocument, panel, &PropertyPanel::enterTyping);
}

}  // namespace carom
