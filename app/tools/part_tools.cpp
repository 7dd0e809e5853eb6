#include "app/tools/part_tools.h"

#include <utility>

#include <QPainter>

#include "app/tools/edit_commands.h"

namespace carom {

Ball BallTool::pattern() const {
    constexpr double usualRadius = 8;
    const Ball* model = context().document.scene().balls.find(context().document.selection().only());
    Ball ball = model ? *model : Ball{};
    static_cast<Object&>(ball) = {.layer = context().layer};
    ball.velocity = {};
    ball.radius = model ? model->radius : usualRadius;
    if (!model || context().canvas.shownDeck) {
        ball.deck = context().canvas.groundDeck();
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
            if (context().canvas.isPickable(other)) {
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

QString ZoneTool::hint() const {
    return isBusy() ? tr("Place the opposite corner, or type the size. Shift makes a circle. Esc cancels.")
                    : tr("Drag from corner to corner, or with Shift from the centre of a circle to its rim.");
}

std::optional<ShapeTool::Shape> ZoneTool::shapeAt(const Pointer& pointer) const {
    return pointer.holds(Qt::ShiftModifier) ? circleAt(pointer) : RectangleTool::shapeAt(pointer);
}

Id ZoneTool::preview(const Outline& outline) {
    const Zone* model = context().document.committedScene().zones.find(context().document.selection().only());
    Zone zone = model ? *model : Zone{};
    static_cast<Object&>(zone) = {.layer = context().layer};
    zone.outline = outline;
    // The model's pivot would not suit another place.
    zone.motion.reset();
    if (!model || context().canvas.shownDeck) {
        zone.decks = Decks::only(context().canvas.groundDeck());
    }
    return context().previewNew(std::move(zone));
}

bool LauncherTool::isLauncherSelected() const {
    return context().document.scene().launchers.find(context().document.selection().only()) != nullptr;
}

std::unique_ptr<Drag> LauncherTool::grab(const Pointer& pointer) {
    hover(pointer);
    if (const auto handle = std::exchange(hot_, std::nullopt)) {
        return dragPartHandle(context(), *handle);
    }
    for (const Id id : objectsAt(context().canvas, pointer.position)) {
        if (context().document.scene().launchers.find(id)) {
            context().document.select(Selection::of(id));
            return dragSelection(context(), id, pointer.position);
        }
    }
    return dragNewLauncher(context().snapper.snap(pointer));
}

std::unique_ptr<Drag> LauncherTool::dragNewLauncher(Vec2 position) {
    Launcher launcher;
    launcher.layer = context().layer;
    launcher.position = position;
    launcher.angle = {-90, -90};
    launcher.speed = {400, 400};
    launcher.count = 10;
    launcher.interval = 0.5;
    launcher.ball.radius = 8;
    launcher.ball.deck = context().canvas.groundDeck();
    Scene scene = context().document.committedScene();
    if (!hasIdsFor(scene, 1)) {
        return nullptr;
    }
    const Id id = scene.add(std::move(launcher));
    context().document.preview(scene);
    context().document.select(Selection::of(id));
    return dragPartHandle(context(), {PartHandle::Role::Aim, id, position + Vec2{0, -1}});
}

void LauncherTool::click(const Pointer& /*pointer*/, Drag& drag) {
    if (context().document.isPreviewing()) {
        drag.finish();
    }
}

void LauncherTool::hover(const Pointer& pointer) {
    hot_ = isLauncherSelected() ? partHandleAt(context().canvas, pointer.position) : std::nullopt;
    if (hot_) {
        context().snapper.clearMarker();
    } else {
        context().snapper.snap(pointer);
    }
}

void LauncherTool::reset() {
    DragTool::reset();
    hot_.reset();
}

QString LauncherTool::idleHint() const {
    return hot_ ? hot_->hint() : tr("Click to place a launcher, or drag to aim it too. Its handles set its ranges.");
}

void LauncherTool::paint(QPainter& painter) const {
    if (isLauncherSelected()) {
        for (const PartHandle& handle : partHandles(context().canvas)) {
            context().drawHandle(painter, handle.point, HandleShape::Round, hot_ && hot_->role == handle.role);
        }
    }
    DragTool::paint(painter);
}

}  // namespace carom
