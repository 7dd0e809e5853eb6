#include "app/tools/handles.h"

#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/tools/edit_commands.h"
#include "app/tools/outlines.h"
#include "core/geometry/noise.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/parts.h"

namespace carom {

namespace {

/// Of a wall or a zone.
std::vector<PartHandle> handlesOfMotion(const auto& shape) {
    if (!shape.motion) {
        return {};
    }
    const Motion& motion = *shape.motion;
    if (!turnsOnPivot(motion)) {
        return {{PartHandle::Role::Offset, shape.id, shape.outline.bounds().center() + motion.offset}};
    }
    const Vec2 tip = Affine::rotation(shownTurn(motion), motion.pivot).map(tipOf(shape.outline, motion.pivot));
    return {{PartHandle::Role::Pivot, shape.id, motion.pivot}, {PartHandle::Role::Turn, shape.id, tip}};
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
        case Role::Pivot:
            return tr("Drag to move the pivot.");
        case Role::Turn:
            return tr("Drag to set a flipper's angle or a spinner's speed.");
        case Role::Offset:
            return tr("Drag to set how far it travels.");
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

std::vector<PartHandle> partHandles(const CanvasState& canvas, HandleSet set) {
    const Scene& scene = canvas.document.scene();
    const Object* object = scene.findObject(canvas.document.selection().only());
    if (!object || !isEditable(scene, *object)) {
        return {};
    }
    if (const Zone* zone = scene.zones.find(object->id)) {
        return set == HandleSet::Few ? handlesOfMotion(*zone) : std::vector<PartHandle>{};
    }
    if (const Launcher* launcher = scene.launchers.find(object->id)) {
        return handlesOfLauncher(canvas, *launcher);
    }
    const Wall* wall = scene.walls.find(object->id);
    return wall && set == HandleSet::Few ? handlesOfMotion(*wall) : std::vector<PartHandle>{};
}

std::optional<PartHandle> partHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    std::optional<PartHandle> nearest;
    double least = reachPixels / canvas.camera.zoom;
    for (const PartHandle& handle : partHandles(canvas, set)) {
        if (distance(handle.point, point) < least) {
            least = distance(handle.point, point);
            nearest = handle;
        }
    }
    return nearest;
}

namespace {

/// Changes one object of the scene as it was shown at the start, which may hold a launcher that is not yet committed.
class PartDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(PartDrag)

public:
    PartDrag(ToolContext& context, const PartHandle& handle)
        : Drag(context, tr("Shift locks the angle. Ctrl inverts snapping. Esc cancels.")),
          handle_(handle),
          start_(context.document.scene()) {}

    void update(const Pointer& pointer) override {
        Scene scene = start_;
        QString label;
        if (scene.zones.find(handle_.object)) {
            Zone& zone = scene.zones.edit(handle_.object);
            label = zone.motion ? drive(*zone.motion, zone.outline, pointer) : QString();
        } else if (scene.launchers.find(handle_.object)) {
            label = aim(scene.launchers.edit(handle_.object), pointer);
        } else if (Wall& wall = scene.walls.edit(handle_.object); wall.motion) {
            label = drive(*wall.motion, wall.outline, pointer);
        }
        setLabel(pointer.position, label);
        context().document.preview(scene);
    }

    void finish() override { context().commit(undoText(), handle_.object); }

private:
    using Role = PartHandle::Role;

    static QString pointLabel(Vec2 point) { return shortNumber(point.x) + ", " + shortNumber(point.y); }
    static QString rangeLabel(const Range& range) {
        return shortNumber(range.low) + (range.low == range.high ? QString() : " … " + shortNumber(range.high));
    }

    QString undoText() const {
        if (!context().document.committedScene().findObject(handle_.object)) {
            return tr("Add Launcher");
        }
        return start_.launchers.find(handle_.object) ? tr("Aim Launcher") : tr("Change Motion");
    }

    /// `from` plus the turn that the mouse has made round `center`, which may pass a half turn.
    double turnedAngle(double from, Vec2 center, const Pointer& pointer) {
        const double seen =
            portable::degreesOf(pointer.position - center) - portable::degreesOf(handle_.point - center);
        turn_ += std::remainder(seen - turn_, 360);
        const double step = pointer.holds(Qt::ShiftModifier) ? 15 : context().snapper.isOn(pointer) ? 1 : 0.01;
        // Adding 0 turns -0 into 0.
        return std::clamp(std::round((from + turn_) / step) / (1 / step), -limits::degrees, limits::degrees) + 0;
    }

    double speedAt(Vec2 center, const Pointer& pointer) const {
        return std::min(context().snapper.snapRadius(pointer, center) / arrowSeconds, limits::speed);
    }

    QString drive(Motion& motion, const Outline& outline, const Pointer& pointer) {
        if (handle_.role == Role::Pivot) {
            motion.pivot = context().snapper.snap(pointer, handle_.point);
            return pointLabel(motion.pivot);
        }
        if (handle_.role == Role::Offset) {
            motion.offset = clampedToLimits(context().snapper.snapOffset(pointer, outline.bounds().center()));
            return pointLabel(motion.offset);
        }
        const double angle = turnedAngle(shownTurn(motion), motion.pivot, pointer);
        if (motion.kind == Motion::Kind::Spin) {
            motion.speed = angle / spinArrowSeconds;
            return shortNumber(motion.speed) + "°/s";
        }
        motion.angle = angle;
        return shortNumber(angle) + "°";
    }

    QString aim(Launcher& launcher, const Pointer& pointer) {
        Range& angle = launcher.angle;
        Range& speed = launcher.speed;
        if (handle_.role == Role::LowAngle) {
            angle.low = std::clamp(turnedAngle(angle.low, launcher.position, pointer), angle.high - 360, angle.high);
        } else if (handle_.role == Role::HighAngle) {
            angle.high = std::clamp(turnedAngle(angle.high, launcher.position, pointer), angle.low, angle.low + 360);
        } else if (handle_.role == Role::LowSpeed) {
            speed.low = std::min(speedAt(launcher.position, pointer), speed.high);
        } else {
            const double half = (angle.high - angle.low) / 2;
            const double middle = std::remainder(turnedAngle(middleOf(angle), launcher.position, pointer), 360);
            angle = {std::max(middle - half, -limits::degrees), std::min(middle + half, limits::degrees)};
            const double high = speedAt(launcher.position, pointer);
            speed = {std::max(0.0, high - (speed.high - speed.low)), high};
        }
        angle = {withoutNoise(angle.low), withoutNoise(angle.high)};
        speed = {withoutNoise(speed.low), withoutNoise(speed.high)};
        return QStringLiteral("%1   %2°").arg(rangeLabel(speed), rangeLabel(angle));
    }

    PartHandle handle_;
    Scene start_;
    double turn_ = 0;
};

}  // namespace

std::unique_ptr<Drag> dragPartHandle(ToolContext& context, const PartHandle& handle) {
    return std::make_unique<PartDrag>(context, handle);
}

namespace {

/// The object's outline where its handles are shown, or else null.
const Outline* outlineWithHandles(const CanvasState& canvas, Id id, HandleSet set) {
    const Selection& selection = canvas.document.selection();
    const Outline* outline = selection.contains(id) ? editableOutlineOf(canvas.document.scene(), id) : nullptr;
    return outline && (set == HandleSet::All || (selection.size() == 1 && hasRoomForHandles(canvas, *outline)))
               ? outline
               : nullptr;
}

Vec2 radiusHandleOf(const Circle& circle) {
    return circle.center + Vec2{circle.radius, 0};
}

/// False for the member of a closed group, which a drag moves as a whole.
bool isLoose(const CanvasState& canvas, Id id) {
    const Document& document = canvas.document;
    return document.selection().only() == id || outermostOf(document.scene(), id, document.openGroup()) == id;
}

std::optional<Handle> nodeHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    const Scene& scene = canvas.document.scene();
    for (const NodeRef& node : nodesNear(canvas, point, reachPixels / canvas.camera.zoom)) {
        const Wall* wall = scene.walls.find(node.object);
        if (set == HandleSet::All || outlineWithHandles(canvas, node.object, set) ||
            (wall && isOpenEnd(scene, node) && isLoose(canvas, wall->id) &&
             !canvas.document.selection().contains(wall->id) && hasRoomForHandles(canvas, wall->outline))) {
            return Handle{Handle::Kind::Node, node.object, node.point, node.node};
        }
        // A wall hides the handles under it.
        if (wall) {
            break;
        }
    }
    return {};
}

std::optional<Handle> radiusHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    for (const Id id : objectsAt(canvas, point, Insides::None)) {
        const Outline* outline = outlineOf(canvas.document.scene(), id);
        if (!outline || !outline->circle) {
            continue;
        }
        const Circle& circle = *outline->circle;
        if (set == HandleSet::All) {
            return Handle{Handle::Kind::Radius, id, circle.center + circle.radius * normalized(point - circle.center)};
        }
        if (outlineWithHandles(canvas, id, set) &&
            distance(point, radiusHandleOf(circle)) * canvas.camera.zoom <= reachPixels) {
            return Handle{Handle::Kind::Radius, id, radiusHandleOf(circle)};
        }
    }
    return {};
}

/// Stops once there are too many to draw.
std::vector<Handle> outlineHandlesInView(const CanvasState& canvas, HandleSet set) {
    const Box seen = canvas.camera.visible();
    std::vector<Handle> handles;
    for (const Id id : canvas.document.selection()) {
        const Outline* outline = outlineWithHandles(canvas, id, set);
        if (!outline) {
            continue;
        }
        if (outline->circle && seen.contains(radiusHandleOf(*outline->circle))) {
            handles.push_back({Handle::Kind::Radius, id, radiusHandleOf(*outline->circle)});
        }
        for (const Node& node : outline->nodes) {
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

Handle handleOfPart(const PartHandle& part) {
    return {Handle::Kind::Part, part.object, part.point, 0, part};
}

}  // namespace

bool hasRoomForHandles(const CanvasState& canvas, const Outline& outline) {
    return outline.bounds().longerSide() * canvas.camera.zoom > 4 * reachPixels;
}

std::optional<Handle> handleAt(const CanvasState& canvas, Vec2 point, HandleSet set) {
    const Scene& scene = canvas.document.scene();
    if (const Ball* ball = scene.balls.find(velocityTipAt(canvas, point)); ball && isLoose(canvas, ball->id)) {
        return Handle{Handle::Kind::Velocity, ball->id, ball->position + arrowSeconds * ball->velocity};
    }
    if (const auto part = partHandleAt(canvas, point, set)) {
        return handleOfPart(*part);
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
        drawHandle(painter, canvas.theme, canvas.camera.toPixel(handle.point),
                   handle.kind == Handle::Kind::Node ? HandleShape::Square : HandleShape::Round, isHot);
    };
    if (set == HandleSet::All || canvas.document.selection().size() == 1) {
        for (const Handle& handle : outlineHandlesInView(canvas, set)) {
            draw(handle, false);
        }
    }
    for (const PartHandle& part : partHandles(canvas, set)) {
        draw(handleOfPart(part), false);
    }
    if (hot) {
        draw(*hot, true);
    }
}

}  // namespace carom
