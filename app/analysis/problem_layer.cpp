#include "app/analysis/problem_layer.h"

#include <QPainter>

#include "app/analysis/problems_panel.h"
#include "app/canvas/canvas_state.h"

namespace carom {

void ProblemLayer::draw(QPainter& painter, const CanvasState& state) {
    constexpr double ringPixels = 11;
    if (!panel_.isActive() || state.inGame) {
        return;
    }
    const QColor color = state.theme.legible(QColor(0xe8871e));
    const Problem* current = panel_.currentProblem();
    painter.setBrush(Qt::NoBrush);
    for (const Problem& problem : watch_.check().problems) {
        if (state.camera.visible().contains(problem.position)) {
            const double scale = &problem == current ? 2 : 1;
            painter.setPen(QPen(color, 1.5 * scale));
            painter.drawEllipse(state.camera.toPixel(problem.position), scale * ringPixels, scale * ringPixels);
        }
    }
}

}  // namespace carom
