#pragma once

#include <QCoreApplication>

#include "app/tools/picking.h"
#include "app/tools/tool.h"

namespace carom {

/// Commands on the picked nodes or the selected outlines. Each is one undo step from the committed scene, so it
/// overtakes a gesture. Those that return text say in it what they could not do.
class NodeCommands {
    Q_DECLARE_TR_FUNCTIONS(NodeCommands)

public:
    static void insert(ToolContext& context, Id object, std::size_t piece, double share);
    static QString halvePiece(ToolContext& context);
    /// Removes the picked nodes, or cuts out the picked piece. What is left without a piece goes too.
    static QString remove(ToolContext& context);
    /// The picked nodes, or else all corners of the selection. Also says so where only some had room.
    static QString round(ToolContext& context, double radius);
    static QString split(ToolContext& context);
    /// Joins the selected open outlines of one kind, or closes a lone one.
    static QString join(ToolContext& context);

    static QString nudge(ToolContext& context, Vec2 offset);
    static QString place(ToolContext& context, Id object, std::size_t node, Vec2 point);
    static QString bend(ToolContext& context, Id object, std::size_t piece, double bulge);

private:
    /// Makes `scene` an undo step, unless it leaves `object` without the area that it needs.
    static QString apply(ToolContext& context, const QString& undoText, const Scene& scene, Id object);
    static QString areaRefusal();
};

/// The nodes of `object`, and for a wall those of any wall that lie in the same places.
std::vector<NodeRef> jointsOf(const CanvasState& canvas, Id object, const NodeSet& nodes);
/// Moves the nodes as one. Those at `from` land exactly on `to`.
void shiftNodes(Scene& scene, const std::vector<NodeRef>& nodes, Vec2 from, Vec2 to);

}  // namespace carom
