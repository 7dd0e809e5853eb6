#include <QPainter>
#include <QStatusBar>
#include <QToolButton>

#include "app/features/problems/problems_panel.h"
#include "app/shell/shell.h"
#include "app/widgets/panel_parts.h"

namespace carom {

namespace {

/// Rings each fault while the Problems panel is open.
void drawProblems(QPainter& painter, const CanvasState& state, const ProblemWatch& watch, const ProblemsPanel& panel) {
    constexpr double ringPixels = 11;
    if (!panel.isActive()) {
        return;
    }
    const QColor color = state.theme.legible(QColor(0xe8871e));
    const Problem* current = panel.currentProblem();
    painter.setBrush(Qt::NoBrush);
    for (const Problem& problem : watch.check().problems) {
        if (!problem.area.isEmpty() && state.camera.visible().contains(problem.position)) {
            const double scale = &problem == current ? 2 : 1;
            painter.setPen(QPen(color, 1.5 * scale));
            painter.drawEllipse(state.camera.toPixel(problem.position), scale * ringPixels, scale * ringPixels);
        }
    }
}

void addProblemCount(QStatusBar& bar, const ProblemWatch& watch, QAction* toggle) {
    QToolButton* button = makePanelButton("problem-count", {}, nameWithKeys(*toggle));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    bar.addPermanentWidget(button);
    QObject::connect(button, &QToolButton::clicked, toggle, &QAction::trigger);
    QObject::connect(&watch, &ProblemWatch::changed, button, [button, &watch] {
        button->setText(ProblemsPanel::tr("Problems: %L1").arg(watch.count()));
        button->setIcon(QIcon(watch.count() > 0 ? ":/icons/problem.svg" : ":/icons/shot-holds.svg"));
    });
}

void addOpenSwitch(const Section& menu, Document& document) {
    QAction* action =
        addCommand(menu, "level-open", ProblemsPanel::tr("Level Is &Open"), {}, &document, [&document](bool open) {
            Scene scene = document.committedScene();
            scene.world.open = open;
            document.apply(open ? ProblemsPanel::tr("Mark as Open") : ProblemsPanel::tr("Mark as Closed"), scene);
        });
    action->setCheckable(true);
    action->setStatusTip(ProblemsPanel::tr("Balls are meant to be able to leave this level, so no leak is reported."));
    const auto follow = [action, &document] { action->setChecked(document.scene().world.open); };
    QObject::connect(&document, &Document::sceneChanged, action, follow);
    QObject::connect(&document, &Document::sceneReset, action, follow);
    follow();
}

}  // namespace

/// The Problems dock, its commands, and the count of problems in the status bar.
void addProblemsFeature(Shell& shell) {
    const auto* watch = new ProblemWatch(shell.document, &shell);
    auto* panel = new ProblemsPanel(shell.document, *watch);
    const Section menu = shell.menu(Menu::Check, 100);
    QAction* toggle =
        addCommand(menu, "view-problems", ProblemsPanel::tr("&Problems"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K});
    QDockWidget* dock =
        shell.addDock(panel, {"problems", ProblemsPanel::tr("Problems"), Dock::Place::Wide, 470}, toggle);
    QObject::connect(toggle, &QAction::triggered, panel, [panel](bool shown) {
        if (shown) {
            panel->setFocus();
        }
    });

    addProblemCount(*shell.window.statusBar(), *watch, toggle);
    addCommand(menu, "next-problem", ProblemsPanel::tr("&Next Problem"), {Qt::Key_F8}, panel, [dock, panel, &shell] {
        bringForward(*dock);
        if (!panel->showNext()) {
            shell.notify(ProblemsPanel::tr("There is no problem to show"));
        }
    });
    addCommand(menu, "fix-problem", ProblemsPanel::tr("&Fix Problem"), {Qt::SHIFT | Qt::Key_F8}, panel,
               [panel, &shell] {
                   if (!panel->fixCurrent()) {
                       shell.notify(ProblemsPanel::tr("Choose a problem that has a fix"));
                   }
               });
    addCommand(menu, "mean-problem", ProblemsPanel::tr("Mark Problem as &Meant"), {Qt::CTRL | Qt::Key_F8}, panel,
               [panel, &shell] {
                   if (!panel->toggleMeant()) {
                       shell.notify(ProblemsPanel::tr("Choose a fault in the Problems panel"));
                   }
               });
    addOpenSwitch(menu, shell.document);
    menu.addSeparator();

    shell.canvas.addLayer(CanvasLayer::Depth::Annotations, [watch, panel](QPainter& painter, const CanvasState& state) {
        drawProblems(painter, state, *watch, *panel);
    });
    QObject::connect(panel, &ProblemsPanel::marksChanged, shell.canvas.viewport(), qOverload<>(&QWidget::update));
    QObject::connect(panel, &ProblemsPanel::shotChosen, &shell.playback, &Playback::loadShot);
    QObject::connect(panel, &ProblemsPanel::gameChosen, &shell.playback, &Playback::offerGame);
    QObject::connect(panel, &ProblemsPanel::playRequested, &shell.canvas, &CanvasView::spaceTapped);
    QObject::connect(panel, &ProblemsPanel::problemChosen, &shell, [&shell](const Problem& problem) {
        // A fault is one of the level's start, where a ball that has since flown off would not be.
        if (problem.kind == Problem::Kind::BallInWall || problem.kind == Problem::Kind::BallInBall ||
            problem.kind == Problem::Kind::Leak) {
            shell.playback.rewind();
        }
        shell.document.select(Selection::of(problem.rule != 0 ? problem.rule : problem.first));
        if (!problem.area.isEmpty()) {
            shell.canvas.showRegion(problem.area);
        }
    });
}

}  // namespace carom
