#include "app/tools/node_tool.h"

#include <QPainter>

#include "app/canvas/stroke_batch.h"
#include "app/tools/drags.h"
#include "app/tools/node_commands.h"
#include "app/tools/outlines.h"
#include "app/tools/shape_tools.h"
#include "core/geometry/noise.h"

namespace carom {
namespace {

/// On a shorter piece, the middle handle would lie under those of its nodes.
bool hasMiddleHandle(const CanvasState& canvas, const IndexedPiece& indexed) {
    if (!canvas.document.selection().contains(indexed.wall) ||
        distance(indexed.piece.from, indexed.piece.to) * canvas.camera.zoom < 4 * reachPixels) {
        return false;
    }
    const Outline* outline = editableOutlineOf(canvas.document.scene(), indexed.wall);
    return outline && !outline->circle;
}

/// A piece of the nearest object, where that has nodes.
std::optional<IndexedPiece> chainPieceAt(const CanvasState& canvas, Vec2 point) {
    const std::vector<Id> under = objectsAt(canvas, point, Insides::None);
    const Outline* outline = under.empty() ? nullptr : outlineOf(canvas.document.scene(), under.front());
    return outline && outline->nodes.size() >= 2 ? nearestPiece(canvas, under.front(), point) : std::nullopt;
}

class NodeDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(NodeDrag)

public:
    NodeDrag(ToolContext& context, const NodeRef& node, bool alone)
        : Drag(context, tr("Shift locks the angle. Ctrl inverts snapping. Esc cancels."), tr("Move Node")),
          object_(node.object),
          start_(node.point) {
        const std::vector<Node>& chain = outlineOf(context.document.scene(), object_)->nodes;
        const bool isPicked =
            context.pickedOutline() && context.picks.object == object_ && context.picks.nodes.contains(node.node);
        nodes_ = alone ? std::vector{node}
                       : jointsOf(context.canvas, object_, isPicked ? context.picks.nodes : NodeSet{node.node});
        neighbour_ = chain[node.node > 0 ? node.node - 1 : std::min<std::size_t>(1, chain.size() - 1)].point;
    }

    void update(const Pointer& pointer) override {
        const Vec2 point = context().snapper.snap(pointer, neighbour_);
        Scene scene = context().document.committedScene();
        shiftNodes(scene, nodes_, start_, point);
        if (!lacksItsArea(scene, object_)) {
            context().document.preview(scene);
            setLabel(point, lengthAndAngle(point - neighbour_));
        }
    }

private:
    std::vector<NodeRef> nodes_;
    Id object_;
    Vec2 start_;
    Vec2 neighbour_;
};

class BendDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BendDrag)

public:
    BendDrag(ToolContext& context, Id object, std::size_t piece)
        : Drag(context,
               tr("Snaps to straight, a quarter circle and a half circle. Ctrl inverts snapping. Esc cancels."),
               tr("Bend Piece")),
          object_(object),
          index_(piece),
          piece_(outlineOf(context.document.scene(), object)->piece(piece)) {}

    void update(const Pointer& pointer) override {
        piece_.bulge = bulgeFor(pointer);
        Scene scene = context().document.committedScene();
        editOutline(scene, object_).nodes[index_].bulge = piece_.bulge;
        if (!lacksItsArea(scene, object_)) {
            context().document.preview(scene);
            setLabel(piece_.midpoint(), ArcTool::labelOf(piece_));
        }
    }

private:
    double bulgeFor(const Pointer& pointer) const {
        Snapper& snapper = context().snapper;
        const Vec2 chord = piece_.to - piece_.from;
        const auto bulgeAt = [&](Vec2 top) {
            return 2 * dot(top - piece_.from, leftNormal(chord)) / lengthSquared(chord);
        };
        const double free = bulgeAt(pointer.position);
        const double quarterCircle = bulgeOfSweep(90);
        for (const double special : {0.0, 1.0, -1.0, quarterCircle, -quarterCircle}) {
            const double pixels = std::abs(free - special) * length(chord) / 2 * context().canvas.camera.zoom;
            if (snapper.isOn(pointer) && pixels <= reachPixels) {
                snapper.snapTo(Piece{piece_.from, piece_.to, special}.midpoint());
                return special;
            }
        }
        const double bulge = bulgeAt(snapper.snap(pointer, {}, Selection::of(object_)));
        snapper.clearMarker();
        return std::clamp(withoutNoise(bulge), -greatestDrawnBulge, greatestDrawnBulge);
    }

    Id object_;
    std::size_t index_;
    Piece piece_;
};

/// Picks the nodes of an outline within a band, which selects objects only where it holds none.
class NodeBandDrag : public Drag {
public:
    NodeBandDrag(ToolContext& context, Id object, std::unique_ptr<Drag> band, const Pointer& pointer)
        : Drag(context, band->hint()),
          object_(object),
          band_(std::move(band)),
          corner_(pointer.position),
          adds_(pointer.holds(Qt::ShiftModifier)) {
        if (adds_ && context.pickedOutline()) {
            kept_ = context.picks.nodes;
        }
    }

    void update(const Pointer& pointer) override {
        const Box region = Box::spanning(corner_, pointer.position);
        const Scene& scene = context().document.scene();
        const std::vector<Node>& chain = outlineOf(scene, object_)->nodes;
        NodeSet nodes = kept_;
        for (std::size_t i = 0; i < chain.size(); ++i) {
            if (region.contains(chain[i].point)) {
                nodes.insert(i);
            }
        }
        context().picks = NodePicks::ofNodes(scene, object_, std::move(nodes));
        band_->update(pointer);
    }

    void finish() override {
        if (context().picks.isEmpty()) {
            context().document.select(adds_ ? Selection::of(object_) : Selection());
            band_->finish();
        }
    }
    void paint(QPainter& painter) const override { band_->paint(painter); }

private:
    Id object_;
    std::unique_ptr<Drag> band_;
    Vec2 corner_;
    bool adds_;
    NodeSet kept_;
};

}  // namespace

std::optional<IndexedPiece> NodeTool::middleAt(Vec2 point) const {
    const CanvasState& canvas = context().canvas;
    const double reach = reachPixels / canvas.camera.zoom;
    std::optional<IndexedPiece> found;
    queryOutlines(canvas, Box::around(point, reach), [&](const IndexedPiece& indexed) {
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
    const auto middle = middleAt(pointer.position);
    const auto piece = middle ? middle : chainPieceAt(context().canvas, pointer.position);
    picksAfterClick_ = piece && !handle && !pointer.holds(Qt::ShiftModifier)
                           ? NodePicks::ofPiece(document.scene(), piece->wall, piece->number)
                           : NodePicks{};
    middle_.reset();
    const Selection before = document.selection();
    const Outline* lone = outlineOf(document.scene(), before.only());
    const bool bandsNodes = lone && !lone->circle && !handle && objectsUnder(pointer).empty();
    const NodePicks picks = context().picks;
    auto drag = SelectTool::grab(pointer);
    if (middle && !handle) {
        return std::make_unique<BendDrag>(context(), middle->wall, middle->number);
    }
    if (bandsNodes) {
        document.select(before);
        context().picks = picks;
        return std::make_unique<NodeBandDrag>(context(), *before.begin(), std::move(drag), pointer);
    }
    return drag;
}

std::unique_ptr<Drag> NodeTool::grabNode(const Pointer& pointer, const Handle& handle) {
    NodeSet nodes =
        context().pickedOutline() && context().picks.object == handle.object ? context().picks.nodes : NodeSet{};
    const bool wasPicked = nodes.contains(handle.node);
    const bool adds = pointer.holds(Qt::ShiftModifier);
    SelectTool::grab(pointer);
    const Scene& scene = context().document.scene();
    if (!adds && !wasPicked) {
        nodes.clear();
    }
    nodes.insert(handle.node);
    context().picks = NodePicks::ofNodes(scene, handle.object, nodes);
    picksAfterClick_ = NodePicks::ofNodes(scene, handle.object, adds ? nodes : NodeSet{handle.node});
    if (adds && wasPicked) {
        picksAfterClick_.nodes.erase(handle.node);
    }
    return dragNode(context(), {handle.object, handle.node, handle.point}, pointer.holds(Qt::AltModifier));
}

void NodeTool::click(const Pointer& pointer, Drag& drag) {
    context().picks = picksAfterClick_;
    // Shift+click toggles a node here, not its object.
    if (picksAfterClick_.object == 0 || !pointer.holds(Qt::ShiftModifier)) {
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
        context().drawHandle(painter, middle_->piece.midpoint(), HandleShape::Round, true);
    }
}

void NodeTool::paintMiddles(QPainter& painter) const {
    const CanvasState& canvas = context().canvas;
    if (canvas.document.selection().empty()) {
        return;
    }
    std::vector<Vec2> middles;
    queryOutlines(canvas, canvas.camera.visible(), [&](const IndexedPiece& indexed) {
        if (middles.size() <= mostDrawnHandles && hasMiddleHandle(canvas, indexed)) {
            middles.push_back(indexed.piece.midpoint());
        }
    });
    for (const Vec2 middle : middles.size() <= mostDrawnHandles ? middles : std::vector<Vec2>{}) {
        context().drawHandle(painter, middle, HandleShape::Round);
    }
}

void NodeTool::paintPicks(QPainter& painter) const {
    const CanvasState& canvas = context().canvas;
    const Outline* outline = context().pickedOutline();
    if (!outline) {
        return;
    }
    const Box seen = canvas.camera.visible();
    if (const auto piece = context().picks.piece) {
        StrokeBatch stroke(canvas.camera, seen);
        stroke.add(outline->piece(*piece));
        stroke.stroke(painter, faded(canvas.theme.selection, 0.5F), 7);
    }
    std::size_t drawn = 0;
    for (const std::size_t node : context().picks.nodes) {
        if (const Vec2 point = outline->nodes[node].point; seen.contains(point) && ++drawn <= mostDrawnHandles) {
            context().drawHandle(painter, point, HandleShape::Square, true);
        }
    }
}

std::unique_ptr<Drag> dragNode(ToolContext& context, const NodeRef& node, bool alone) {
    return std::make_unique<NodeDrag>(context, node, alone);
}

}  // namespace carom
