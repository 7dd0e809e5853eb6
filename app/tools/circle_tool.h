#pragma once

#include "app/tools/shape_tool.h"

namespace carom {

/// From the centre to the rim.
class CircleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(CircleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

protected:
    Lead::Kind leadKind() const override { return Lead::Kind::Radius; }
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    QString undoText() const override { return tr("Draw Circle"); }
};

}  // namespace carom
