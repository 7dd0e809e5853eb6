#pragma once

#include "app/tools/shape_tools.h"

namespace carom {

/// Draws rectangular or round art, which looks like the selected shape if there is one.
class ArtTool : public RectangleTool {
    Q_DECLARE_TR_FUNCTIONS(ArtTool)

public:
    using RectangleTool::RectangleTool;

    QString hint() const override;

protected:
    std::optional<Shape> shapeAt(const Pointer& pointer) const override;
    Id preview(const Outline& outline) override;
    QString undoText() const override { return tr("Draw Art"); }
};

/// Draws the box that a text fills, and then asks for its words.
class TextTool : public RectangleTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using RectangleTool::RectangleTool;

    QString hint() const override;

protected:
    Id preview(const Outline& outline) override;
    QString undoText() const override { return tr("Add Text"); }
    void followUp() override { context().askText(); }
};

/// On the layer and the deck of new objects.
Art newArt(const ToolContext& context, Outline outline);

}  // namespace carom
