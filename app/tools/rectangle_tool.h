#pragma once

#include "app/tools/shape_tool.h"

namespace carom {

/// From one corner to the opposite one.
class RectangleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

protected:
    virtual Outline outlineIn(const Box& box) const { return Outline::rectangle(box); }
    Lead::Kind leadKind() const override { return Lead::Kind::Diagonal; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    QString undoText() const override { return tr("Draw Rectangle"); }

private:
    Vec2 oppositeCorner(const Pointer& pointer) const;
};

}  // namespace carom
