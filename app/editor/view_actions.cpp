#include "app/editor/view_actions.h"

#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/tools/toolbox.h"

namespace carom {

ViewActions::ViewActions(const EditorParts& parts, QObject* parent) : QObject(parent) {
    QMenu& menu = parts.viewMenu;
    CanvasView* canvas = &parts.canvas;
    addCommand(menu, "view-zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, canvas,
               &CanvasView::zoomIn);
    addCommand(menu, "view-zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, canvas, &CanvasView::zoomOut);
    addCommand(menu, "view-actual-size", tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}, canvas, &CanvasView::resetZoom);
    parts.mainBar.addSeparator();
    addButton(parts.mainBar, addCommand(menu, "view-fit", tr("&Fit Scene"), {Qt::CTRL | Qt::Key_Slash}, canvas,
                                        &CanvasView::zoomToFit));
    menu.addSeparator();

    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& key, bool on,
                               auto setter) {
        QAction* action = addCommand(menu, name, text, {key}, canvas, setter);
        action->setCheckable(true);
        action->setChecked(on);
        action->setIconVisibleInMenu(false);
        return action;
    };
    addButton(parts.mainBar, addSwitch("view-grid", tr("&Grid"), Qt::CTRL | Qt::Key_G, canvas->isGridVisible(),
                                       &CanvasView::setGridVisible));
    addSwitch("view-trails", tr("&Trails"), Qt::Key_T, canvas->areTrailsVisible(), &CanvasView::setTrailsVisible);
    addSwitch("view-velocities", tr("&Velocity Arrows"), Qt::Key_V, canvas->areVelocitiesVisible(),
              &CanvasView::setVelocitiesVisible);
    menu.addSeparator();
    fillStatusBar(parts);
}

void ViewActions::fillStatusBar(const EditorParts& parts) {
    QStatusBar* bar = parts.window.statusBar();
    auto* hint = new QLabel(parts.toolbox.hint());
    hint->setObjectName("status-hint");
    hint->setTextFormat(Qt::PlainText);
    hint->setIndent(4);
    // A long hint must not widen the window.
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(hint, 1);
    connect(&parts.toolbox, &Toolbox::hintChanged, hint, &QLabel::setText);

    const auto addReadout = [bar](const QString& widest) {
        auto* label = new QLabel;
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widest));
        bar->addPermanentWidget(label);
        return label;
    };
    QLabel* position = addReadout("-0000.0, -0000.0");
    connect(&parts.canvas, &CanvasView::cursorMoved, this, [position, &canvas = parts.canvas](Vec2 at) {
        // Enough to tell one pixel from the next.
        const int decimals = std::max(1, static_cast<int>(std::ceil(std::log10(canvas.zoom()))));
        position->setText(QStringLiteral("%1, %2").arg(at.x, 0, 'f', decimals).arg(at.y, 0, 'f', decimals));
    });
    const auto showZoom = [label = addReadout("00000%")](double zoom) {
        label->setText(tr("%1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 2 : 0));
    };
    connect(&parts.canvas, &CanvasView::zoomChanged, this, showZoom);
    showZoom(parts.canvas.zoom());
}

}  // namespace carom
