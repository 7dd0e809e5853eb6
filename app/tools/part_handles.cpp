#include "app/tools/part_handles.h"

#include "app/canvas/motion_marks.h"
#include "app/canvas/part_shapes.h"
#include "app/tools/handles.h"
#include "core/scene/parts.h"

namespace carom {
namespace {

std::vector<PartHandle> handlesOfZone(const CanvasState& canvas, const Zone& zone) {
    std::vector<PartHandle> handles;
    if (!hasRoomForHandles(canvas, zone.outline)) {
        return handles;
    }
    if (const auto& circle = zone.outline.circle) {
        handles.push_back({PartHandle::Role::ZoneRadius, zone.id, circle->center + Vec2{circle->radius, 0}});
    }
    for (std::size_t i = 0; i < zone.outline.nodes.size(); ++i) {
        if (const Vec2 point = zone.outline.nodes[i].point; canvas.camera.visible().contains(point)) {
            handles.push_back({PartHandle::Role::ZoneNode, zone.id, point, i});
        }
    }
    return handles.size() > mostDrawnHandles ? std::vector<PartHandle>{} : handles;
}

std::vector<PartHandle> handlesOfMotion(const Wall& wall, const Motion& motion) {
    if (!turnsOnPivot(motion)) {
        return {{PartHandle::Role::Offset, wall.id, wall.outline.bounds().center() + motion.offset}};
    }
    const Vec2 tip = Affine::rotation(shownTurn(motion), motion.pivot).map(tipOf(wall.outline, motion.pivot));
    return {{PartHandle::Role::Pivot, wall.id, motion.pivot}, {PartHandle::Role::Turn, wall.id, tip}};
}

/// They stand a little off the fan's edges, so that they are apart even where each range is one number.
std::vector<PartHandle> handlesOfLauncher(const CanvasState& canvas, const Launcher& launcher) {
    const double gap = 2 * reachPixels / canvas.camera.zoom;
    const double reach = std::max(arrowSeconds * launcher.speed.high, 3 * gap);
    const Vec2 aim = portable::direction(middleOf(launcher.angle));
    const auto beside = [&](double degrees, double side) {
        const Vec2 edge = portable::direction(degrees);
        return launcher.position + reach * edge + side * gap * leftNormal(edge);
    };
    const double lowReach = std::clamp(arrowSeconds * launcher.speed.low, 1.5 * gap, reach - gap);
    return {{PartHandle::Role::Aim, launcher.id, launcher.position + reach * aim},
            {PartHandle::Role::LowAngle, launcher.id, beside(launcher.angle.low, 1)},
            {PartHandle::Role::HighAngle, launcher.id, beside(launcher.angle.high, -1)},
            {PartHandle::Role::LowSpeed, launcher.id, launcher.position + lowReach * aim}};
}

}  // namespace

QString PartHandle::hint() const {
    switch (role) {
        case Role::ZoneNode:
            return tr("Drag to move this node.");
        case Role::ZoneRadius:
            return tr("Drag to change the radius.");
        case Role::Pivot:
            return tr("Drag to move the pivot.");
        case Role::Turn:
            return tr("Drag to set a flipper's angle or a spinner's speed.");
        case Role::Offset:
            return tr("Drag to set how far the wall travels.");
        case Role::Aim:
            return tr("Drag to aim the launcher and set its speed.");
        case Role::LowAngle:
        case Role::HighAngle:
            return tr("Drag to widen or narrow the range of angles.");
        case Role::LowSpeed:
            return tr("Drag to set the lowest speed.");
    }
    return {};
}

std::vector<PartHandle> partHandles(const CanvasState& canvas) {
    const Scene& scene = canvas.document.scene();
    const Selection& selection = canvas.document.selection();
    const Object* object = selection.size() == 1 ? scene.findObject(*selection.begin()) : nullptr;
    if (!object || !isEditable(scene, *object)) {
        return {};
    }
    if (const Zone* zone = scene.zones.find(object->id)) {
        return handlesOfZone(canvas, *zone);
    }
    if (const Launcher* launcher = scene.launchers.find(object->id)) {
        return handlesOfLauncher(canvas, *launcher);
    }
    const Wall* wall = scene.walls.find(object->id);
    return wall && wall->motion ? handlesOfMotion(*wall, *wall->motion) : std::vector<PartHandle>{};
}

std::optional<PartHandle> partHandleAt(const CanvasState& canvas, Vec2 point) {
    std::optional<PartHandle> nearest;
    double least = reachPixels / canvas.camera.zoom;
    for (const PartHandle& handle : partHandles(canvas)) {
        if (distance(handle.point, point) < least) {
            least = distance(handle.point, point);
            nearest = handle;
        }
    }
    return nearest;
}

}  // namespace carom
