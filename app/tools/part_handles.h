#pragma once

#include "app/tools/drags.h"

namespace carom {

/// A spot that changes a zone's shape, a launcher's ranges or a wall's motion.
struct PartHandle {
    enum class Role { ZoneNode, ZoneRadius, Pivot, Turn, Offset, Aim, LowAngle, HighAngle, LowSpeed };

    Role role = Role::ZoneNode;
    Id object = 0;
    Vec2 point{};
    std::size_t node = 0;

    QString hint() const;

    Q_DECLARE_TR_FUNCTIONS(PartHandle)
};

/// Those of a lone selected object.
std::vector<PartHandle> partHandles(const CanvasState& canvas);
/// The nearest of them within reach.
std::optional<PartHandle> partHandleAt(const CanvasState& canvas, Vec2 point);

std::unique_ptr<Drag> dragPartHandle(ToolContext& context, const PartHandle& handle);

}  // namespace carom
