#include "app/canvas/trail_layer.h"

#include <QPainter>

#include "app/canvas/canvas_state.h"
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
        QColor color = state.theme.trail;
        color.setAlphaF(0.15F + 0.7F * static_cast<float>(step + 1) / fadeSteps);
        batch.stroke(painter, color, areHairlines ? 0 : 1.4);
    }
}

void drawGhosts(QPainter& painter, const CanvasState& state) {
    const std::span<const Impact> impacts = state.frame->recentImpacts;
    QColor fill = state.theme.ball;
    fill.setAlphaF(0.25F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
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

void TrailLayer::draw(QPainter& painter, const CanvasState& state) {
    if (!state.isRunning()) {
        return;
    }
    if (state.trailsVisible) {
        drawTrails(painter, state);
    }
    drawGhosts(painter, state);
}

}  // namespace carom
