#include <QPainter>
#include <QScrollArea>
#include <QTabWidget>

#include "app/canvas/live_path_layer.h"
#include "app/canvas/study_marks.h"
#include "app/features/solve/playtest_page.h"
#include "app/features/solve/solve_page.h"
#include "app/shell/shell.h"

namespace carom {
namespace {

/// The chosen game's paths, with a number at each putt.
void drawSolution(QPainter& painter, const CanvasState& state, const SolvePage& page) {
    const Solver::Game* game = page.game();
    if (!game || game->paths.end == 0) {
        return;
    }
    painter.setOpacity(page.solver().isOutdated() ? 0.35 : 1);
    drawPaths(painter, state, game->paths, 0, game->paths.end);
    std::vector<Place> lies;
    for (const Input& input : game->solution.inputs) {
        const auto path = std::ranges::find(game->paths.balls, input.ball.id, &BallPath::ball);
        if (input.isPutt() && path != game->paths.balls.end()) {
            const auto point = std::ranges::lower_bound(path->points, input.time, {}, &PathPoint::time);
            lies.push_back({point == path->points.end() ? path->points.back().position : point->position});
        }
    }
    drawPlaces(painter, state, lies);
    painter.setOpacity(1);
}

void drawPlaytest(QPainter& painter, const CanvasState& state, const PlaytestRun& run) {
    if (const GameChart::Result& result = run.result()) {
        painter.setOpacity(run.isOutdated() ? 0.35 : 1);
        drawUnreachedWalls(painter, state, result->neverReached());
        drawPlaces(painter, state, result->lostAt);
        drawPlaces(painter, state, result->stuckAt, 1 + result->lostAt.size());
        painter.setOpacity(1);
    }
}

QWidget* scrolling(QWidget* page) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(page);
    return area;
}

}  // namespace

/// The Solve dock with its two pages, their commands, and their marks over the level.
void addSolveFeature(Shell& shell) {
    auto* solve = new SolvePage(shell);
    auto* playtest = new PlaytestPage(shell);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("solve.pages");
    tabs->setDocumentMode(true);
    tabs->addTab(scrolling(solve), SolvePage::tr("Find a Win"));
    tabs->addTab(scrolling(playtest), PlaytestPage::tr("Playtest"));

    const Section menu = shell.menu(Menu::Check, 150);
    QAction* toggle = addCommand(menu, "view-solve", SolvePage::tr("So&lve"), {Qt::CTRL | Qt::Key_F3});
    QDockWidget* dock = shell.addDock(tabs, {"solve", SolvePage::tr("Solve"), Dock::Place::Main, 475}, toggle);
    const auto starting = [dock, tabs](int index, auto* page) {
        return [=] {
            bringForward(*dock);
            tabs->setCurrentIndex(index);
            page->startOrStop();
        };
    };
    addCommand(menu, "solve-run", SolvePage::tr("Fin&d a Win"), {Qt::Key_F3}, tabs, starting(0, solve));
    addCommand(menu, "playtest-run", PlaytestPage::tr("Start or Stop Pla&ytest"), {Qt::SHIFT | Qt::Key_F3}, tabs,
               starting(1, playtest));
    menu.addSeparator();

    const auto addMarks = [&](CanvasLayer::Depth depth, int index, auto draw) {
        CanvasLayer* layer = shell.canvas.addLayer(depth, draw);
        layer->hide();
        const auto follow = [=] { layer->setVisible(toggle->isChecked() && tabs->currentIndex() == index); };
        QObject::connect(toggle, &QAction::toggled, &shell, follow);
        QObject::connect(tabs, &QTabWidget::currentChanged, &shell, follow);
        return [layer] { layer->update(); };
    };
    QObject::connect(solve, &SolvePage::gameChanged, &shell,
                     addMarks(CanvasLayer::Depth::Trails, 0, [solve](QPainter& painter, const CanvasState& state) {
                         drawSolution(painter, state, *solve);
                     }));
    QObject::connect(
        &playtest->run(), &Study::changed, &shell,
        addMarks(CanvasLayer::Depth::BelowWalls, 1, [playtest](QPainter& painter, const CanvasState& state) {
            drawPlaytest(painter, state, playtest->run());
        }));
}

}  // namespace carom
