#include <QPainter>

#include "app/canvas/stroke_batch.h"
#include "app/features/sweep/sweep_panel.h"
#include "app/features/sweep/sweeper.h"
#include "app/shell/shell.h"

namespace carom {

namespace {

void drawUnhitWalls(QPainter& painter, const CanvasState& state, const std::vector<Id>& walls) {
    constexpr double glowPixels = 5;
    // Wide strokes are slow, and so many would only be a blur.
    constexpr std::size_t mostGlowingPieces = 3000;
    const Box seen = state.camera.visible().widened(glowPixels / state.camera.zoom);
    std::map<double, StrokeBatch> byThickness;
    std::size_t pieces = 0;
    state.index.query(seen, [&](const IndexedPiece& piece) {
        if (pieces <= mostGlowingPieces && std::ranges::binary_search(walls, piece.wall)) {
            ++pieces;
            byThickness.try_emplace(piece.thickness, state.camera, seen.widened(piece.thickness))
                .first->second.add(piece.piece);
        }
    });
    if (pieces <= mostGlowingPieces) {
        for (const auto& [thickness, batch] : byThickness) {
            batch.stroke(painter, state.theme.dark ? QRgb{0x6b4a78} : QRgb{0xe3c4ee},
                         thickness * state.camera.zoom + 2 * glowPixels);
        }
    }
}

void drawStuckPlaces(QPainter& painter, const CanvasState& state, const std::vector<StuckPlace>& places) {
    const double half = 0.55 * painter.fontMetrics().height();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QRectF on(state.camera.toPixel(places[i].position) - QPointF(half, half), QSizeF(half, half) * 2);
        const double step = on.width() + 1;
        state.labels.add(Labels::Rank::Mark,
                         {on, on.translated(0, -step), on.translated(step, 0), on.translated(-step, 0)},
                         [&theme = state.theme, font = painter.font(), opacity = painter.opacity(), i](
                             QPainter& into, const QRectF& plate) {
                             into.setOpacity(opacity);
                             into.setFont(font);
                             into.setPen(QPen(theme.foreground, 1));
                             into.setBrush(faded(theme.background, 0.85F));
                             into.drawRoundedRect(plate, 3, 3);
                             into.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, QString::number(i + 1));
                             into.setOpacity(1);
                         });
    }
}

/// A sweep over the level: its heat map, a glow round each wall that was never hit, and where balls get stuck.
void drawSweep(QPainter& painter, const CanvasState& state, const Sweeper& sweeper) {
    const SweepResult* result = sweeper.result();
    if (!result) {
        return;
    }
    painter.setOpacity(sweeper.isOutdated() ? 0.35 : 1);
    painter.save();
    painter.translate(state.camera.offset.x, state.camera.offset.y);
    painter.scale(state.camera.zoom, state.camera.zoom);
    sweeper.heat().paint(painter);
    painter.restore();
    drawUnhitWalls(painter, state, result->wallsNeverHit);
    drawStuckPlaces(painter, state, result->stuckPlaces);
    painter.setOpacity(1);
}

}  // namespace

/// The Sweep dock, its commands, and its picture over the level.
void addSweepFeature(Shell& shell) {
    auto* sweeper = new Sweeper(shell.document, &shell);
    auto* panel = new SweepPanel(shell.document, shell.playback, *sweeper);
    const Section menu = shell.menu(Menu::Check, 200);
    QAction* toggle = addCommand(menu, "view-sweep", SweepPanel::tr("S&weep"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W});
    QDockWidget* dock = shell.addDock(panel, {"sweep", SweepPanel::tr("Sweep"), Dock::Place::Main, 480}, toggle);

    addCommand(menu, "sweep-run", SweepPanel::tr("&Start or Stop Sweep"), {Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->startOrStop();
    });
    addCommand(menu, "sweep-find", SweepPanel::tr("Find a S&hot"), {Qt::SHIFT | Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->findShot();
    });
    addCommand(menu, "sweep-clear", SweepPanel::tr("&Clear Sweep"), {}, sweeper, &Sweeper::clear);
    menu.addSeparator();

    CanvasLayer* layer = shell.canvas.addLayer(
        CanvasLayer::Depth::BelowWalls,
        [sweeper](QPainter& painter, const CanvasState& state) { drawSweep(painter, state, *sweeper); });
    layer->hide();
    QObject::connect(toggle, &QAction::toggled, &shell, [layer](bool on) { layer->setVisible(on); });
    QObject::connect(sweeper, &Sweeper::changed, shell.canvas.viewport(), qOverload<>(&QWidget::update));
    QObject::connect(panel, &SweepPanel::shotChosen, &shell.playback, &Playback::loadShot);
    QObject::connect(panel, &SweepPanel::wallsChosen, &shell.document, &Document::select);
}

}  // namespace carom
