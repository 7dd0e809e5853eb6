#include "app/tools/ball_tool.h"

#include <QPainter>

namespace carom {

Ball BallTool::pattern() const {
    constexpr double usualRadius = 8;
    const Selection& selection = context().document.selection();
    const Ball* model = selection.size() == 1 ? context().document.scene().balls.find(*selection.begin()) : nullptr;
    Ball ball;
    ball.layer = context().layer;
    ball.radius = model ? model->radius : usualRadius;
    if (model) {
        ball.mass = model->mass;
        ball.surface = model->surface;
    }
    return ball;
}

std::unique_ptr<Drag> BallTool::grab(const Pointer& pointer) {
    place_.reset();
    if (const Id aimed = velocityTipAt(context().canvas, pointer.position)) {
        return dragVelocity(context(), aimed);
    }
    Ball ball = pattern();
    ball.position = context().snapper.snap(pointer);
    for (const Ball& other : context().document.scene().balls) {
        if (distance(other.position, pointer.position) <= other.radius || other.position == ball.position) {
            if (isEditable(context().document.scene(), other)) {
                return dragVelocity(context(), other.id);
            }
        }
    }
    return dragNewBall(context(), std::move(ball));
}

void BallTool::click(const Pointer& /*pointer*/, Drag& drag) {
    drag.finish();
}

void BallTool::hover(const Pointer& pointer) {
    place_ = context().snapper.snap(pointer);
}

void BallTool::reset() {
    DragTool::reset();
    place_.reset();
}

QString BallTool::idleHint() const {
    return tr("Click to place a ball, or drag to give it a velocity too. Drag from a ball to aim it.");
}

void BallTool::paint(QPainter& painter) const {
    if (place_) {
        const CanvasState& canvas = context().canvas;
        const double radius = std::max(pattern().radius * canvas.camera.zoom, leastBallPixels);
        painter.setPen(QPen(canvas.theme.ball, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(canvas.camera.toPixel(*place_), radius, radius);
    }
    DragTool::paint(painter);
}

}  // namespace carom
