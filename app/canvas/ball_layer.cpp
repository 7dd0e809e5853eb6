#include "app/canvas/ball_layer.h"

#include <QPainter>

#include "app/canvas/canvas_state.h"
#include "app/canvas/marks.h"

namespace carom {
namespace {

struct ShownBall {
    Vec2 position;
    Vec2 velocity;
    double radiusPixels = 0;
    bool selected = false;
};

/// Takes the scene's balls or a frame's. A launched ball is not in the scene.
template <class Balls>
std::vector<ShownBall> ballsInView(const CanvasState& state, const Balls& balls) {
    const Scene& scene = state.document.scene();
    const Box seen = state.camera.visible();
    std::vector<ShownBall> shown;
    for (const auto& ball : balls) {
        const double radius = std::max(ball.radius * state.camera.zoom, leastBallPixels);
        const Box reach = Box::around(ball.position, radius / state.camera.zoom);
        const Ball* source = scene.layers.empty() ? nullptr : scene.balls.find(ball.id);
        if (reach.with(ball.position + arrowSeconds * ball.velocity).overlaps(seen) &&
            (!source || isShown(scene, *source))) {
            shown.push_back({ball.position, ball.velocity, radius, state.document.selection().contains(ball.id)});
        }
    }
    return shown;
}

void drawBody(QPainter& painter, const Theme& theme, QPointF center, double radius) {
    QRadialGradient shine(center - QPointF(radius, radius) * 0.35, radius * 1.4);
    shine.setColorAt(0, theme.ball.lighter(145));
    shine.setColorAt(1, theme.ball.darker(112));
    painter.setBrush(shine);
    painter.setPen(QPen(theme.ball.darker(150), 1));
    painter.drawEllipse(center, radius - 0.5, radius - 0.5);
}

/// Copies one picture for each size, which is many times faster than filling each circle of a crowd.
void stampBodies(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    constexpr double largestStampPixels = 32;
    const double ratio = painter.device()->devicePixelRatioF();
    std::map<long, QImage> stamps;
    for (const ShownBall& ball : balls) {
        const QPointF center = state.camera.toPixel(ball.position);
        if (balls.size() <= mostAnnotatedBalls || ball.radiusPixels > largestStampPixels) {
            drawBody(painter, state.theme, center, ball.radiusPixels);
            continue;
        }
        const double half = std::ceil(ball.radiusPixels);
        QImage& stamp = stamps[std::lround(4 * ball.radiusPixels)];
        if (stamp.isNull()) {
            stamp = QImage((QSizeF(half, half) * 2 * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter into(&stamp);
            into.setRenderHint(QPainter::Antialiasing);
            drawBody(into, state.theme, {half, half}, ball.radiusPixels);
        }
        // On whole pixels the copy needs no resampling.
        painter.drawImage(QPointF(((center - QPointF(half, half)) * ratio).toPoint()) / ratio, stamp);
    }
}

void drawBallHalos(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(state.theme.halo);
    for (const ShownBall& ball : balls) {
        if (ball.selected) {
            painter.drawEllipse(state.camera.toPixel(ball.position), ball.radiusPixels + 4, ball.radiusPixels + 4);
        }
    }
}

void drawVelocities(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    for (const ShownBall& ball : balls) {
        if (ball.selected || (state.velocitiesVisible && balls.size() <= mostAnnotatedBalls)) {
            drawArrow(painter, state.camera, ball.position, ball.position + arrowSeconds * ball.velocity,
                      state.theme.velocity);
        }
    }
}

void drawStartMarks(QPainter& painter, const CanvasState& state) {
    std::vector<ShownBall> balls = ballsInView(state, state.document.scene().balls);
    if (balls.size() > mostAnnotatedBalls) {
        std::erase_if(balls, [](const ShownBall& ball) { return !ball.selected; });
    }
    painter.setOpacity(0.4);
    painter.setBrush(Qt::NoBrush);
    for (const ShownBall& ball : balls) {
        painter.setPen(QPen(ball.selected ? state.theme.selection : state.theme.foreground, 1));
        painter.drawEllipse(state.camera.toPixel(ball.position), ball.radiusPixels, ball.radiusPixels);
    }
    std::erase_if(balls, [](const ShownBall& ball) { return !ball.selected; });
    drawVelocities(painter, state, balls);
    painter.setOpacity(1);
}

}  // namespace

void BallLayer::draw(QPainter& painter, const CanvasState& state) {
    if (state.isRunning() && !state.inGame) {
        drawStartMarks(painter, state);
    }
    const std::vector<ShownBall> balls =
        state.isRunning() ? ballsInView(state, state.frame->balls) : ballsInView(state, state.document.scene().balls);
    drawBallHalos(painter, state, balls);
    stampBodies(painter, state, balls);
    if (!state.inGame) {
        drawVelocities(painter, state, balls);
    }
}

}  // namespace carom
