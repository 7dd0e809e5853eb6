#include "app/tools/node_tool.h"

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/canvas/stroke_batch.h"
#include "app/tools/node_commands.h"

namespace carom {
namespace {

/// On a shorter piece, the middle handle would lie under those of its nodes.
bool hasMiddleHandle(const CanvasState& canvas, const IndexedPiece& indexed) {
    if (!canvas.document.selection().contains(indexed.wall) ||
        distance(indexed.piece.from, indexed.piece.to) * canvas.camera.zoom < 4 * reachPixels) {
        return false;
    }
    const Wall* wall = canvas.document.scene().walls.find(indexed.wall);
    return wall && !wall->outline.circle && isEditable(canvas.document.scene(), *wall);
}

/// A piece of the nearest object, where that is a wall with nodes.
std::optional<IndexedPiece> chainPieceAt(const CanvasState& canvas, Vec2 point) {
    const std::vector<Id> under = objectsAt(canvas, point);
    const Wall* wall = under.empty() ? nullptr : canvas.document.scene().walls.find(under.front());
    std::optional<IndexedPiece> best;
    if (!wall || wall->outline.nodes.size() < 2) {
        return best;
    }
    const auto gap = [&](const IndexedPiece& indexed) { return distance(point, indexed.piece.closestPoint(point)); };
    canvas.index.query(Box::around(point, reachPixels / canvas.camera.zoom), [&](const IndexedPiece& indexed) {
        if (indexed.wall == wall->id && (!best || gap(indexed) < gap(*best))) {
            best = indexed;
        }
    });
    return best;
}

}  // namespace

std::optional<IndexedPiece> NodeTool::middleAt(Vec2 point) const {
    const CanvasState& canvas = context().canvas;
    const double reach = reachPixels / canvas.camera.zoom;
    std::optional<IndexedPiece> found;
    canvas.index.query(Box::around(point, reach), [&](const IndexedPiece& indexed) {
        if (distance(point, indexed.piece.midpoint()) <= reach && hasMiddleHandle(canvas, indexed)) {
            found = indexed;
        }
    });
    return found;
}

std::unique_ptr<Drag> NodeTool::grab(const Pointer& pointer) {
    Document& document = context().document;
    const auto handle = handleAt(context().canvas, pointer.position, HandleSet::All);
    if (handle && handle->kind == Handle::Kind::Node) {
        return grabNode(pointer, *handle);
    }
    const auto middle = handle ? std::nullopt : middleAt(pointer.position);
    const auto piece = middle || handle ? middle : chainPieceAt(context().canvas, pointer.position);
    picksAfterClick_ = piece && !pointer.holds(Qt::ShiftModifier)
                           ? NodePicks::ofPiece(*document.scene().walls.find(piece->wall), piece->number)
                           : NodePicks{};
    middle_.reset();
    const Selection before = document.selection();
    const Wall* lone = before.size() == 1 ? document.scene().walls.find(*before.begin()) : nullptr;
    const bool bandsNodes =
        lone && !lone->outline.circle && !handle && objectsAt(context().canvas, pointer.position).empty();
    const NodePicks picks = context().picks;
    auto drag = SelectTool::grab(pointer);
    if (middle) {
        return dragBend(context(), middle->wall, middle->number);
    }
    if (bandsNodes) {
        document.select(before);
        context().picks = picks;
        return dragNodeBand(context(), *before.begin(), std::move(drag), pointer);
    }
    return drag;
}

std::unique_ptr<Drag> NodeTool::grabNode(const Pointer& pointer, const Handle& handle) {
    const Wall* picked = context().pickedWall();
    NodeSet nodes = picked && picked->id == handle.object ? context().picks.nodes : NodeSet{};
    const bool wasPicked = nodes.contains(handle.node);
    const bool adds = pointer.holds(Qt::ShiftModifier);
    SelectTool::grab(pointer);
    const Wall& wall = *context().document.scene().walls.find(handle.object);
    if (!adds && !wasPicked) {
        nodes.clear();
    }
    nodes.insert(handle.node);
    context().picks = NodePicks::ofNodes(wall, nodes);
    picksAfterClick_ = NodePicks::ofNodes(wall, adds ? nodes : NodeSet{handle.node});
    if (adds && wasPicked) {
        picksAfterClick_.nodes.erase(handle.node);
    }
    return dragNode(context(), {handle.object, handle.node, handle.point}, pointer.holds(Qt::AltModifier));
}

void NodeTool::click(const Pointer& pointer, Drag& drag) {
    context().picks = picksAfterClick_;
    // Shift+click toggles a node here, not its wall.
    if (picksAfterClick_.wall == 0 || !pointer.holds(Qt::ShiftModifier)) {
        SelectTool::click(pointer, drag);
    }
}

void NodeTool::doubleClick(const Pointer& pointer) {
    const auto indexed = chainPieceAt(context().canvas, pointer.position);
    if (isBusy() || !indexed || handleAt(context().canvas, pointer.position, HandleSet::All)) {
        return;
    }
    const Piece& piece = indexed->piece;
    const double share = piece.closestShare(context().snapper.snap(pointer));
    if (!context().isSameSpot(piece.pointAt(share), piece.from) &&
        !context().isSameSpot(piece.pointAt(share), piece.to)) {
        NodeCommands::insert(context(), indexed->wall, indexed->number, share);
    }
}

void NodeTool::hover(const Pointer& pointer) {
    SelectTool::hover(pointer);
    middle_ = isOverHandle() ? std::nullopt : middleAt(pointer.position);
}

void NodeTool::reset() {
    SelectTool::reset();
    middle_.reset();
}

QString NodeTool::idleHint() const {
    if (middle_) {
        return tr("Drag to bend this piece into an arc.");
    }
    return isOverHandle()
               ? SelectTool::idleHint()
               : tr("Click a node or a piece, or drag a band round nodes. Double-click a piece to add a node.");
}

void NodeTool::paint(QPainter& painter) const {
    paintMiddles(painter);
    SelectTool::paint(painter);
    paintPicks(painter);
    if (middle_) {
        const CanvasState& canvas = context().canvas;
        drawHandle(painter, canvas.theme, canvas.camera.toPixel(middle_->piece.midpoint()), HandleShape::Round, true);
    }
}

void NodeTool::paintMiddles(QPainter& painter) const {
    const CanvasState& canvas = context().canvas;
    if (canvas.document.selection().empty()) {
        return;
    }
    std::vector<Vec2> middles;
    canvas.index.query(canvas.camera.visible(), [&](const IndexedPiece& indexed) {
        if (middles.size() <= mostDrawnHandles && hasMiddleHandle(canvas, indexed)) {
            middles.push_back(indexed.piece.midpoint());
        }
    });
    for (const Vec2 middle : middles.size() <= mostDrawnHandles ? middles : std::vector<Vec2>{}) {
        drawHandle(painter, canvas.theme, canvas.camera.toPixel(middle), HandleShape::Round);
    }
}

void NodeTool::paintPicks(QPainter& painter) const {
    const CanvasState& canvas = context().canvas;
    const Wall* wall = context().pickedWall();
    if (!wall) {
        return;
    }
    const Box seen = canvas.camera.visible();
    if (const auto piece = context().picks.piece) {
        StrokeBatch stroke(canvas.camera, seen);
        stroke.add(wall->outline.piece(*piece));
        stroke.stroke(painter, faded(canvas.theme.selection, 0.5F), 7);
    }
    std::size_t drawn = 0;
    for (const std::size_t node : context().picks.nodes) {
        if (const Vec2 point = wall->outline.nodes[node].point; seen.contains(point) && ++drawn <= mostDrawnHandles) {
            drawHandle(painter, canvas.theme, canvas.camera.toPixel(point), HandleShape::Square, true);
        }
    }
}

}  // namespace carom
