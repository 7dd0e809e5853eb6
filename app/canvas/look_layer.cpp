#include "app/canvas/look_layer.h"

#include <QPainter>

#include "app/canvas/art_layer.h"
#include "app/canvas/display_painter.h"
#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "core/look/scenery.h"
#include "core/look/theme.h"

namespace carom {
namespace {

/// A longer step of the cursor is a jump, which no effect outlasts.
constexpr double longestPlayedStep = 0.3;

/// A line of two tones, since a look may have any colour.
void strokeSelected(QPainter& painter, const CanvasState& state, const QPainterPath& path) {
    painter.strokePath(path, QPen(faded(state.theme.background, 0.8F), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(state.theme.selection, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void markSelectedBall(QPainter& painter, const CanvasState& state, const auto& ball) {
    const double radius = std::max(ball.radius * state.camera.zoom, leastBallPixels) + 3;
    QPainterPath ring;
    ring.addEllipse(state.camera.toPixel(ball.position), radius, radius);
    strokeSelected(painter, state, ring);
    drawArrow(painter, state.camera, ball.position, ball.position + arrowSeconds * ball.velocity, state.theme.velocity);
}

template <class T>
void markSelectedObject(QPainter& painter, const CanvasState& state, const T& object) {
    if constexpr (std::is_same_v<T, Ball>) {
        markSelectedBall(painter, state, object);
    } else if constexpr (std::is_same_v<T, Launcher>) {
        drawLauncher(painter, state, object);
    } else {
        Affine placement;
        if constexpr (std::is_same_v<T, Wall>) {
            placement = shownPlacement(state, object.id).value_or(Affine{});
        } else {
            placement = shownPlacement(state, object);
        }
        strokeSelected(painter, state, batchOf(state.camera, object.outline, 4, placement).path());
        if constexpr (requires { object.motion; }) {
            if (object.motion) {
                drawMotion(painter, state, object.id, *object.motion, object.outline);
            }
        }
    }
}

void markSelection(QPainter& painter, const CanvasState& state) {
    const Scene& scene = state.document.scene();
    forEachObject(scene, state.document.selection().ids(), [&](auto /*list*/, const auto& object) {
        if (isShown(scene, object)) {
            markSelectedObject(painter, state, object);
        }
    });
    if (state.isRunning()) {
        for (const BallSample& ball : state.frame->balls) {
            if (state.isSelected(ball.id)) {
                markSelectedBall(painter, state, ball);
            }
        }
    }
}

}  // namespace

struct LookLayer::Parts {
    /// Tells the scenery what has happened since the frame before, or after a jump all that the frame knows.
    void catchUp(look::Scenery& shown, const Frame& frame) {
        if (frame.time < heardUntil || frame.time > heardUntil + longestPlayedStep) {
            shown.forgetEffects();
            heardUntil = -infinity;
        }
        for (const Impact& impact : frame.recentImpacts) {
            if (impact.time > heardUntil) {
                shown.hear(impact);
            }
        }
        for (const WallBreak& broken : frame.game.brokenWalls) {
            if (broken.time > std::max(heardUntil, frame.time - 1)) {
                shown.hear(broken);
            }
        }
        heardUntil = frame.time;
    }

    DisplayPainter painter;
    std::optional<look::Scenery> scenery{};
    double heardUntil = -infinity;
};

LookLayer::LookLayer() : CanvasLayer(Depth::Grid) {}

LookLayer::~LookLayer() = default;

void LookLayer::outdate() {
    if (parts_) {
        parts_->scenery.reset();
        parts_->heardUntil = -infinity;
    }
}

void LookLayer::reset() {
    parts_.reset();
}

void LookLayer::draw(QPainter& painter, const CanvasState& state) {
    if (!parts_) {
        parts_ = std::make_unique<Parts>(Parts{DisplayPainter(DisplayPainter::picturesBeside(state.document.path()))});
    }
    look::Scenery& scenery = parts_->scenery ? *parts_->scenery : parts_->scenery.emplace(state.document.scene());
    const look::View view = viewOf(state.camera);
    look::DisplayList list;
    if (state.isRunning()) {
        parts_->catchUp(scenery, *state.frame);
        scenery.draw(list, view, state.frame->time, state.frame->game, state.frame->balls);
    } else {
        parts_->heardUntil = -infinity;
        scenery.drawUnplayed(list, view);
    }
    parts_->painter.paint(painter, list);
    markSelection(painter, state);
}

bool hasDarkLook(const Scene& scene) {
    return look::lightnessOf(look::Theme::of(scene.stage.theme).color("floor")) < 0.6;
}

}  // namespace carom
