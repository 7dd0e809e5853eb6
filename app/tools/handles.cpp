#include "app/tools/handles.h"

#include "app/canvas/marks.h"

namespace carom {
namespace {

bool showsHandles(const CanvasState& canvas, const Wall& wall, HandleSet set) {
    const Selection& selection = canvas.document.selection();
    return selection.contains(wall.id) && isEditable(canvas.document.scene(), wall) &&
           (set == HandleSet::All || (selection.size() == 1 && hasRoomForHandles(canvas, wall.outline)));
}

Vec2 radiusHandleOf(const Circle& circle) {
    return circle.center + Vec2{circle.radius, 0};
}

std::optional<Handle> nodeHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    const Scene& scene = canvas.document.scene();
    const std::vector<NodeRef> nodes = nodesNear(canvas, point, reachPixels / canvas.camera.zoom);
    if (nodes.empty()) {
        return {};
    }
    const NodeRef& node = nodes.front();
    const Wall& wall = *scene.walls.find(node.wall);
    if (set == HandleSet::All || showsHandles(canvas, wall, set) ||
        (isOpenEnd(scene, node) && !canvas.document.selection().contains(wall.id) &&
         hasRoomForHandles(canvas, wall.outline))) {
        return Handle{Handle::Kind::Node, node.wall, node.point, node.node};
    }
    return {};
}

std::optional<Handle> radiusHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    for (const Id id : objectsAt(canvas, point)) {
        const Wall* wall = canvas.document.scene().walls.find(id);
        if (!wall || !wall->outline.circle) {
            continue;
        }
        const Circle& circle = *wall->outline.circle;
        if (set == HandleSet::All) {
            return Handle{Handle::Kind::Radius, id, circle.center + circle.radius * normalized(point - circle.center)};
        }
        if (showsHandles(canvas, *wall, set) &&
            distance(point, radiusHandleOf(circle)) * canvas.camera.zoom <= reachPixels) {
            return Handle{Handle::Kind::Radius, id, radiusHandleOf(circle)};
        }
    }
    return {};
}

/// Stops once there are too many to draw.
std::vector<Handle> wallHandlesInView(const CanvasState& canvas, HandleSet set) {
    const Box seen = canvas.camera.visible();
    std::vector<Handle> handles;
    for (const Id id : canvas.document.selection()) {
        const Wall* wall = canvas.document.scene().walls.find(id);
        if (!wall || !showsHandles(canvas, *wall, set)) {
            continue;
        }
        if (wall->outline.circle && seen.contains(radiusHandleOf(*wall->outline.circle))) {
            handles.push_back({Handle::Kind::Radius, id, radiusHandleOf(*wall->outline.circle)});
        }
        for (const Node& node : wall->outline.nodes) {
            if (seen.contains(node.point)) {
                handles.push_back({Handle::Kind::Node, id, node.point});
            }
            if (handles.size() > mostDrawnHandles) {
                return {};
            }
        }
    }
    return handles;
}

/// A pivot mostly lies on a node, which the Nodes tool must still reach.
std::optional<Handle> offered(const CanvasState& canvas, const PartHandle& part, HandleSet set) {
    if (set == HandleSet::All && canvas.document.scene().walls.find(part.object)) {
        return {};
    }
    return Handle{Handle::Kind::Part, part.object, part.point, 0, part};
}

}  // namespace

bool hasRoomForHandles(const CanvasState& canvas, const Outline& outline) {
    return outline.bounds().longerSide() * canvas.camera.zoom > 4 * reachPixels;
}

std::optional<Handle> handleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    const Scene& scene = canvas.document.scene();
    if (const Ball* ball = scene.balls.find(velocityTipAt(canvas, point))) {
        return Handle{Handle::Kind::Velocity, ball->id, ball->position + arrowSeconds * ball->velocity};
    }
    if (const auto part = partHandleAt(canvas, point); part && offered(canvas, *part, set)) {
        return offered(canvas, *part, set);
    }
    const auto node = nodeHandleAt(canvas, point, set);
    return node ? node : radiusHandleAt(canvas, point, set);
}

std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle, const Pointer& pointer) {
    switch (handle.kind) {
        case Handle::Kind::Node:
            return dragNode(context, {handle.object, handle.node, handle.point}, pointer.holds(Qt::AltModifier));
        case Handle::Kind::Radius:
            return dragRadius(context, handle.object);
        case Handle::Kind::Velocity:
            return dragVelocity(context, handle.object);
        case Handle::Kind::Part:
            return dragPartHandle(context, handle.part);
    }
    return nullptr;
}

void drawHandles(QPainter& painter, const CanvasState& canvas, HandleSet set, const std::optional<Handle>& hot) {
    const auto draw = [&](const Handle& handle, bool isHot) {
        const bool isNode = handle.kind == Handle::Kind::Node ||
                            (handle.kind == Handle::Kind::Part && handle.part.role == PartHandle::Role::ZoneNode);
        drawHandle(painter, canvas.theme, canvas.camera.toPixel(handle.point),
                   isNode ? HandleShape::Square : HandleShape::Round, isHot);
    };
    if (set == HandleSet::All || canvas.document.selection().size() == 1) {
        for (const Handle& handle : wallHandlesInView(canvas, set)) {
            draw(handle, false);
        }
    }
    for (const PartHandle& part : partHandles(canvas)) {
        if (const auto handle = offered(canvas, part, set)) {
            draw(*handle, false);
        }
    }
    if (hot) {
        draw(*hot, true);
    }
}

}  // namespace carom
