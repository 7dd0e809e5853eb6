#include "app/tools/part_tools.h"

#include <utility>

#include "app/canvas/marks.h"
#include "app/tools/scene_edits.h"

namespace carom {

QString ZoneTool::hint() const {
    return isBusy() ? tr("Place the opposite corner, or type the size. Shift makes a circle. Esc cancels.")
                    : tr("Drag from corner to corner, or with Shift from the centre of a circle to its rim.");
}

std::optional<ShapeTool::Shape> ZoneTool::shapeAt(const Pointer& pointer) const {
    return pointer.holds(Qt::ShiftModifier) ? circleAt(pointer) : RectangleTool::shapeAt(pointer);
}

Id ZoneTool::preview(const Outline& outline) {
    Document& document = context().document;
    Scene scene = document.committedScene();
    const Zone* model = document.selection().size() == 1 ? scene.zones.find(*document.selection().begin()) : nullptr;
    Zone zone = model ? *model : Zone{};
    static_cast<Object&>(zone) = {.layer = context().layer};
    zone.outline = outline;
    const std::optional<Outline> twin = context().mirror.twinOf(zone.outline);
    Id id = 0;
    if (hasIdsFor(scene, twin ? 2 : 1)) {
        id = scene.add(zone);
        if (twin) {
            zone.outline = *twin;
            scene.add(std::move(zone));
        }
    }
    document.preview(scene);
    return id;
}

bool LauncherTool::isLauncherSelected() const {
    const Selection& selection = context().document.selection();
    return selection.size() == 1 && context().document.scene().launchers.find(*selection.begin());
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
    const CanvasState& canvas = context().canvas;
    if (isLauncherSelected()) {
        for (const PartHandle& handle : partHandles(canvas)) {
            drawHandle(painter, canvas.theme, canvas.camera.toPixel(handle.point), HandleShape::Round,
                       hot_ && hot_->role == handle.role);
        }
    }
    DragTool::paint(painter);
}

}  // namespace carom
