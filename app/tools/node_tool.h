#pragma once

#include "app/tools/select_tool.h"

namespace carom {

/// Selects like SelectTool, and edits within outlines: picks, moves and adds nodes, and bends pieces.
class NodeTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    explicit NodeTool(ToolContext& context) : SelectTool(context, HandleSet::All) {}

    void doubleClick(const Pointer& pointer) override;
    void reset() override;
    Qt::CursorShape cursor() const override { return middle_ ? Qt::CrossCursor : SelectTool::cursor(); }
    void paint(QPainter& painter) const override;

protected:
    std::unique_ptr<Drag> grab(const Pointer& pointer) override;
    void click(const Pointer& pointer, Drag& drag) override;
    void hover(const Pointer& pointer) override;
    QString idleHint() const override;

private:
    std::unique_ptr<Drag> grabNode(const Pointer& pointer, const Handle& handle);
    /// The piece of a selected outline whose middle handle is within reach.
    std::optional<IndexedPiece> middleAt(Vec2 point) const;
    void paintMiddles(QPainter& painter) const;
    void paintPicks(QPainter& painter) const;

    std::optional<IndexedPiece> middle_;
    /// What becomes picked if the press turns out to be a click.
    NodePicks picksAfterClick_;
};

}  // namespace carom
