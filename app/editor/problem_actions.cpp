#include "app/editor/problem_actions.h"

#include <QMainWindow>
#include <QStatusBar>
#include <QToolButton>

#include "app/analysis/problem_layer.h"
#include "app/analysis/problems_panel.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/panel_dock.h"
#include "app/editor/shot_card.h"
#include "app/panels/panel_parts.h"
#include "app/playback/playback.h"

namespace carom {
namespace {

void addProblemCount(QStatusBar& bar, const ProblemWatch& watch, QAction* toggle) {
    QToolButton* button = makePanelButton("problem-count", {}, nameWithKeys(*toggle));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    bar.addPermanentWidget(button);
    QObject::connect(button, &QToolButton::clicked, toggle, &QAction::trigger);
    QObject::connect(&watch, &ProblemWatch::changed, button, [button, &watch] {
        button->setText(ProblemActions::tr("Problems: %L1").arg(watch.count()));
        button->setIcon(QIcon(watch.count() > 0 ? ":/icons/problem.svg" : ":/icons/shot-holds.svg"));
    });
}

void addOpenSwitch(QMenu& menu, Document& document) {
    QAction* action =
        addCommand(menu, "level-open", ProblemActions::tr("Level Is &Open"), {}, &document, [&document](bool open) {
            Scene scene = document.committedScene();
            scene.world.open = open;
            document.apply(open ? ProblemActions::tr("Mark as Open") : ProblemActions::tr("Mark as Closed"), scene);
        });
    action->setCheckable(true);
    action->setStatusTip(ProblemActions::tr("Balls are meant to be able to leave this level, so no leak is reported."));
    const auto follow = [action, &document] { action->setChecked(document.scene().world.open); };
    QObject::connect(&document, &Document::sceneChanged, action, follow);
    QObject::connect(&document, &Document::sceneReset, action, follow);
    follow();
}

}  // namespace

ProblemActions::ProblemActions(const EditorParts& parts, ShotCard& card, QObject* parent) : QObject(parent) {
    const auto* watch = new ProblemWatch(parts.document, this);
    auto* panel = new ProblemsPanel(parts.document, *watch);
    QMenu& menu = parts.checkMenu;
    QAction* toggle = addCommand(menu, "view-problems", tr("&Problems"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K});
    QDockWidget* dock = dockPanel(panel, "problems", tr("Problems"), toggle);
    parts.window.tabifyDockWidget(parts.window.findChild<QDockWidget*>("plots"), dock);
    dock->hide();
    connect(toggle, &QAction::triggered, panel, [panel](bool shown) {
        if (shown) {
            panel->setFocus();
        }
    });

    QStatusBar* bar = parts.window.statusBar();
    addProblemCount(*bar, *watch, toggle);
    addCommand(menu, "next-problem", tr("&Next Problem"), {Qt::Key_F8}, panel, [dock, panel, bar] {
        bringForward(*dock);
        if (!panel->showNext()) {
            bar->showMessage(tr("There is no problem to show"), noticeMilliseconds);
        }
    });
    addCommand(menu, "fix-problem", tr("&Fix Problem"), {Qt::SHIFT | Qt::Key_F8}, panel, [panel, bar] {
        if (!panel->fixCurrent()) {
            bar->showMessage(tr("Choose a problem that has a fix"), noticeMilliseconds);
        }
    });
    addOpenSwitch(menu, parts.document);
    menu.addSeparator();

    parts.canvas.addLayer(std::make_unique<ProblemLayer>(*watch, *panel));
    connect(panel, &ProblemsPanel::marksChanged, parts.canvas.viewport(), qOverload<>(&QWidget::update));
    connect(panel, &ProblemsPanel::shotChosen, &card, &ShotCard::load);
    connect(panel, &ProblemsPanel::playRequested, &parts.canvas, &CanvasView::spaceTapped);
    connect(panel, &ProblemsPanel::problemChosen, this, [parts](const Problem& problem) {
        // A fault is one of the level's start, where a ball that has since flown off would not be.
        if (problem.kind == Problem::Kind::BallInWall || problem.kind == Problem::Kind::BallInBall ||
            problem.kind == Problem::Kind::Leak) {
            parts.playback.rewind();
        }
        parts.document.select(Selection::of(problem.first));
        parts.canvas.showRegion(problem.area);
    });
}

}  // namespace carom
