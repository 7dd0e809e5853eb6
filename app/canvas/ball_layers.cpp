#include "app/canvas/ball_layers.h"

#include <map>

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/stroke_batch.h"

namespace carom {
namespace {

/// More would only blur together, and slow the frame.
constexpr std::size_t mostGhosts = 500;

/// Older stretches are fainter, in a few steps so that each step is one batch.
void drawTrails(QPainter& painter, const CanvasState& state) {
    constexpr std::size_t fadeSteps = 8;
    constexpr std::size_t mostWideTrails = 16;
    const std::vector<Trail>& trails = state.frame->trails;
    constexpr std::size_t mostWidePoints = 400;
    const bool areHairlines = trails.size() > mostWideTrails || std::ranges::any_of(trails, [](const Trail& trail) {
                                  return trail.points.size() > mostWidePoints;
                              });
    // Smoothing a crowd of trails costs most of a frame, and does not show.
    painter.setRenderHint(QPainter::Antialiasing, trails.size() <= 4 * mostWideTrails);
    const Box region = state.camera.visible().widened(2 / state.camera.zoom);
    for (std::size_t step = 0; step < fadeSteps; ++step) {
        StrokeBatch batch(state.camera, region);
        for (const Trail& trail : trails) {
            const std::size_t count = trail.points.empty() ? 0 : trail.points.size() - 1;
            for (std::size_t i = count * step / fadeSteps; i < count * (step + 1) / fadeSteps; ++i) {
                if (trail.points[i] != trail.points[i + 1]) {
                    batch.add({trail.points[i], trail.points[i + 1]});
                }
            }
        }
        const QColor color = faded(state.theme.trail, 0.15F + 0.7F * static_cast<float>(step + 1) / fadeSteps);
        batch.stroke(painter, color, areHairlines ? 0 : 1.4);
    }
}

void drawGhosts(QPainter& painter, const CanvasState& state) {
    const std::span<const Impact> impacts = state.frame->recentImpacts;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(faded(state.theme.ball, 0.25F));
    painter.setPen(QPen(state.theme.ball, 1));
    for (const Impact& impact : impacts.last(std::min(impacts.size(), mostGhosts))) {
        const double age = (state.frame->time - impact.time) / ghostSeconds;
        const double radius = std::max(impact.ballRadius * state.camera.zoom, leastBallPixels + 1);
        if (age < 1 && state.camera.visible().widened(radius / state.camera.zoom).contains(impact.position)) {
            painter.setOpacity(1 - age);
            painter.drawEllipse(state.camera.toPixel(impact.position), radius, radius);
        }
    }
}

}  // namespace

void drawTrailsAndGhosts(QPainter& painter, const CanvasState& state) {
    if (!state.isRunning()) {
        return;
    }
    if (state.trailsVisible) {
        drawTrails(painter, state);
    }
    drawGhosts(painter, state);
}

namespace {

struct ShownBall {
    Vec2 position;
    Vec2 velocity;
    double radiusPixels = 0;
    bool selected = false;
    QColor color;
    int deck = 0;
    bool held = false;
};

/// Looks each colour up once, however many balls share it.
class BallColors {
public:
    explicit BallColors(const CanvasState& state) : state_(state) {}

    QColor of(const Ball& ball) {
        const auto [entry, isNew] = byMaterial_.try_emplace(ball.surface.material, state_.theme.ball);
        if (const Material* material = isNew ? state_.document.scene().findMaterial(entry->first) : nullptr) {
            const QColor named(QString::fromStdString(material->color));
            entry->second = named.isValid() ? named : state_.theme.ball;
        }
        return entry->second;
    }

    /// The scene's own balls never come here.
    QColor ofLaunched(const auto& ball) {
        if constexpr (requires { ball.origin; }) {
            if (const Launcher* launcher = state_.document.scene().launchers.find(ball.origin.launcher)) {
                return of(launcher->ball);
            }
        }
        return state_.theme.ball;
    }

private:
    const CanvasState& state_;
    std::map<std::string, QColor> byMaterial_;
};

/// Takes the scene's balls or a frame's. A launched ball is not in the scene.
template <class Balls>
std::vector<ShownBall> ballsInView(const CanvasState& state, const Balls& balls, int tier) {
    const Scene& scene = state.document.scene();
    const Box seen = state.camera.visible();
    std::vector<ShownBall> shown;
    BallColors colors(state);
    for (const auto& ball : balls) {
        if (state.tierOf(decksOf(ball)) != tier) {
            continue;
        }
        const double radius = std::max(ball.radius * state.camera.zoom, leastBallPixels);
        const Box reach = Box::around(ball.position, radius / state.camera.zoom);
        const Ball* source = scene.balls.find(ball.id);
        if (reach.with(ball.position + arrowSeconds * ball.velocity).overlaps(seen) &&
            (!source || isShown(scene, *source))) {
            shown.push_back({ball.position, ball.velocity, radius, state.isSelected(ball.id),
                             source ? colors.of(*source) : colors.ofLaunched(ball), ball.deck});
            if constexpr (requires { ball.held; }) {
                // The end of a game holds every ball.
                shown.back().held = ball.held && state.frame->game.outcome == Outcome::Playing;
            }
        }
    }
    return shown;
}

void drawBody(QPainter& painter, const Theme& theme, const ShownBall& ball, QPointF center) {
    const double radius = ball.radiusPixels;
    QRadialGradient shine(center - QPointF(radius, radius) * 0.35, radius * 1.4);
    shine.setColorAt(0, ball.color.lighter(145));
    shine.setColorAt(1, ball.color.darker(112));
    painter.setBrush(shine);
    // The rim keeps a white ball visible on a light canvas, and a black one on a dark canvas.
    painter.setPen(QPen(theme.legible(ball.color.darker(150)), 1));
    painter.drawEllipse(center, radius - 0.5, radius - 0.5);
}

/// Copies one picture for each size and colour, which is many times faster than filling each circle of a crowd.
void stampBodies(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls, BallCrowd crowd) {
    constexpr double largestStampPixels = 32;
    const double ratio = painter.device()->devicePixelRatioF();
    std::map<std::pair<long, QRgb>, QImage> stamps;
    for (const ShownBall& ball : balls) {
        const QPointF center = state.camera.toPixel(ball.position);
        if (crowd == BallCrowd::Drawn || balls.size() <= mostAnnotatedBalls || ball.radiusPixels > largestStampPixels) {
            drawBody(painter, state.theme, ball, center);
            continue;
        }
        const double half = std::ceil(ball.radiusPixels);
        QImage& stamp = stamps[{std::lround(4 * ball.radiusPixels), ball.color.rgb()}];
        if (stamp.isNull()) {
            stamp = QImage((QSizeF(half, half) * 2 * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter into(&stamp);
            into.setRenderHint(QPainter::Antialiasing);
            drawBody(into, state.theme, ball, {half, half});
        }
        // On whole pixels the copy needs no resampling.
        painter.drawImage(QPointF(((center - QPointF(half, half)) * ratio).toPoint()) / ratio, stamp);
    }
}

void drawBallHalos(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    // A rim finds the ball in a crowd, but would slow a selected crowd.
    painter.setPen(state.document.selection().size() <= 1 ? QPen(state.theme.selection, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(state.theme.halo);
    for (const ShownBall& ball : balls) {
        if (ball.selected) {
            painter.drawEllipse(state.camera.toPixel(ball.position), ball.radiusPixels + 4, ball.radiusPixels + 4);
        }
    }
}

void drawBallShadows(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls, int tier) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(state.theme.shadow);
    for (const ShownBall& ball : balls) {
        painter.drawEllipse(state.camera.toPixel(ball.position) + shadowOffset(tier), ball.radiusPixels,
                            ball.radiusPixels);
    }
}

/// Four jaws round each ball that is held.
void drawHolds(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    painter.setPen(QPen(state.theme.foreground, 2, Qt::SolidLine, Qt::FlatCap));
    for (const ShownBall& ball : balls) {
        const QPointF corner(ball.radiusPixels + 2.5, ball.radiusPixels + 2.5);
        for (int degrees = 20; ball.held && degrees < 360; degrees += 90) {
            const QPointF center = state.camera.toPixel(ball.position);
            painter.drawArc(QRectF(center - corner, center + corner), 16 * degrees, 16 * 50);
        }
    }
}

void addBallDeckCaptions(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    painter.save();
    useCaptionFont(painter);
    for (const ShownBall& ball : balls) {
        addDeckCaption(painter, state, decksOf(ball), state.camera.toPixel(ball.position), ball.radiusPixels);
    }
    painter.restore();
}

void drawVelocities(QPainter& painter, const CanvasState& state, const std::vector<ShownBall>& balls) {
    for (const ShownBall& ball : balls) {
        if (ball.selected || (state.velocitiesVisible && balls.size() <= mostAnnotatedBalls)) {
            drawArrow(painter, state.camera, ball.position, ball.position + arrowSeconds * ball.velocity,
                      state.theme.velocity);
        }
    }
}

void drawStartMarks(QPainter& painter, const CanvasState& state, int tier) {
    std::vector<ShownBall> balls = ballsInView(state, state.document.scene().balls, tier);
    if (balls.size() > mostAnnotatedBalls) {
        std::erase_if(balls, [](const ShownBall& ball) { return !ball.selected; });
    }
    const double opacity = painter.opacity();
    painter.setOpacity(0.4 * opacity);
    painter.setBrush(Qt::NoBrush);
    for (const ShownBall& ball : balls) {
        painter.setPen(QPen(ball.selected ? state.theme.selection : state.theme.foreground, 1));
        painter.drawEllipse(state.camera.toPixel(ball.position), ball.radiusPixels, ball.radiusPixels);
    }
    std::erase_if(balls, [](const ShownBall& ball) { return !ball.selected; });
    drawVelocities(painter, state, balls);
    painter.setOpacity(opacity);
}

}  // namespace

void drawBalls(QPainter& painter, const CanvasState& state, BallCrowd crowd, int tier) {
    if (state.isRunning()) {
        drawStartMarks(painter, state, tier);
    }
    const std::vector<ShownBall> balls = state.isRunning() ? ballsInView(state, state.frame->balls, tier)
                                                           : ballsInView(state, state.document.scene().balls, tier);
    const bool areFew = balls.size() <= mostAnnotatedBalls;
    if (tier > groundTier && areFew) {
        drawBallShadows(painter, state, balls, tier);
        addBallDeckCaptions(painter, state, balls);
    }
    drawBallHalos(painter, state, balls);
    stampBodies(painter, state, balls, crowd);
    if (areFew) {
        drawHolds(painter, state, balls);
    }
    drawVelocities(painter, state, balls);
}

}  // namespace carom
