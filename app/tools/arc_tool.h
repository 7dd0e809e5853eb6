#pragma once

#include "app/tools/shape_tool.h"

namespace carom {

/// Nearly a whole circle. Beyond it, a third point close to the chord's line would give an arc of any size.
inline constexpr double greatestDrawnBulge = 50;

/// From one end to the other, then through a third point.
class ArcTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(ArcTool)

public:
    using ShapeTool::ShapeTool;

    static QString labelOf(const Piece& arc);

    QString hint() const override;

protected:
    std::size_t pointsNeeded() const override { return 3; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    QString undoText() const override { return tr("Draw Arc"); }
};

}  // namespace carom
