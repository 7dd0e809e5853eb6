#pragma once

#include "app/tools/drags.h"

namespace carom {

/// A spot that changes a launcher's ranges or the motion of a wall or zone.
struct PartHandle {
    enum class Role { Pivot, Turn, Offset, Aim, LowAngle, HighAngle, LowSpeed };

    Role role = Role::Pivot;
    Id object = 0;
    Vec2 point{};

    QString hint() const;

    Q_DECLARE_TR_FUNCTIONS(PartHandle)
};

/// Which handles a tool offers, besides the tips of velocity arrows.
enum class HandleSet {
    /// Those of a lone selected outline, and the ends of unselected walls.
    Few,
    /// Every node, but no handle of a motion, since a pivot mostly lies on a node.
    All,
};

/// Those of a lone selected object.
std::vector<PartHandle> partHandles(const CanvasState& canvas, HandleSet set = HandleSet::Few);
/// The nearest of them within reach.
std::optional<PartHandle> partHandleAt(const CanvasState& canvas, Vec2 point, HandleSet set = HandleSet::Few);

std::unique_ptr<Drag> dragPartHandle(ToolContext& context, const PartHandle& handle);

/// More would hide the walls and slow the frame. They come back on zooming in.
inline constexpr std::size_t mostDrawnHandles = 1500;

/// A spot that reshapes an object when it is dragged.
struct Handle {
    enum class Kind { Node, Radius, Velocity, Part };

    Kind kind = Kind::Node;
    Id object = 0;
    Vec2 point;
    std::size_t node = 0;
    PartHandle part{};
};

/// On a smaller outline, handles would leave nothing to move it by.
bool hasRoomForHandles(const CanvasState& canvas, const Outline& outline);

std::optional<Handle> handleAt(const CanvasState& canvas, Vec2 point, HandleSet set);
std::unique_ptr<Drag> dragHandle(ToolContext& context, const Handle& handle, const Pointer& pointer);
/// Those of the selection, and `hot` filled.
void drawHandles(QPainter& painter, const CanvasState& canvas, HandleSet set, const std::optional<Handle>& hot);

}  // namespace carom
