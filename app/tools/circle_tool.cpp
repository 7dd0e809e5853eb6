#include "app/tools/circle_tool.h"

namespace carom {

QString CircleTool::hint() const {
    return isBusy() ? tr("Set the radius, or type it. Ctrl inverts snapping. Esc cancels.")
                    : tr("Drag from the centre to the rim, or click each.");
}

std::optional<ShapeTool::Shape> CircleTool::shapeAt(const Pointer& pointer) const {
    return circleAt(pointer);
}

}  // namespace carom
