#include "app/tools/arc_tool.h"
#include "app/tools/drags.h"
#include "app/tools/node_commands.h"

namespace carom {
namespace {

class NodeDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(NodeDrag)

public:
    NodeDrag(ToolContext& context, const NodeRef& node, bool alone) : Drag(context), start_(node.point) {
        const Wall& wall = *context.document.scene().walls.find(node.wall);
        const std::vector<Node>& chain = wall.outline.nodes;
        const bool isPicked = context.pickedWall() == &wall && context.picks.nodes.contains(node.node);
        nodes_ = alone ? std::vector{node}
                       : jointsOf(context.canvas, wall, isPicked ? context.picks.nodes : NodeSet{node.node});
        neighbour_ = chain[node.node > 0 ? node.node - 1 : std::min<std::size_t>(1, chain.size() - 1)].point;
    }

    void update(const Pointer& pointer) override {
        point_ = context().snapper.snap(pointer, neighbour_);
        Scene scene = context().document.committedScene();
        shiftNodes(scene, nodes_, start_, point_);
        context().document.preview(scene);
    }

    void finish() override { context().document.commitPreview(tr("Move Node")); }
    QString hint() const override { return tr("Shift locks the angle. Ctrl inverts snapping. Esc cancels."); }
    void paint(QPainter& painter) const override {
        context().drawLabel(painter, point_, lengthAndAngle(point_ - neighbour_));
    }

private:
    std::vector<NodeRef> nodes_;
    Vec2 start_;
    Vec2 neighbour_;
    Vec2 point_;
};

class BendDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BendDrag)

public:
    BendDrag(ToolContext& context, Id wall, std::size_t piece)
        : Drag(context),
          wall_(wall),
          index_(piece),
          piece_(context.document.scene().walls.find(wall)->outline.piece(piece)) {}

    void update(const Pointer& pointer) override {
        piece_.bulge = bulgeFor(pointer);
        Scene scene = context().document.committedScene();
        scene.walls.edit(wall_).outline.nodes[index_].bulge = piece_.bulge;
        context().document.preview(scene);
    }

    void finish() override { context().document.commitPreview(tr("Bend Piece")); }
    QString hint() const override {
        return tr("Snaps to straight, a quarter circle and a half circle. Ctrl inverts snapping. Esc cancels.");
    }
    void paint(QPainter& painter) const override {
        context().drawLabel(painter, piece_.midpoint(), ArcTool::labelOf(piece_));
    }

private:
    double bulgeFor(const Pointer& pointer) const {
        Snapper& snapper = context().snapper;
        const Vec2 chord = piece_.to - piece_.from;
        const auto bulgeAt = [&](Vec2 top) {
            return 2 * dot(top - piece_.from, leftNormal(chord)) / lengthSquared(chord);
        };
        const double free = bulgeAt(pointer.position);
        const double quarterCircle = std::sqrt(2.0) - 1;
        for (const double special : {0.0, 1.0, -1.0, quarterCircle, -quarterCircle}) {
            const double pixels = std::abs(free - special) * length(chord) / 2 * context().canvas.camera.zoom;
            if (snapper.isOn(pointer) && pixels <= reachPixels) {
                snapper.snapTo(Piece{piece_.from, piece_.to, special}.midpoint());
                return special;
            }
        }
        const double bulge = bulgeAt(snapper.snap(pointer, {}, Selection::of(wall_)));
        snapper.clearMarker();
        return std::clamp(bulge, -greatestDrawnBulge, greatestDrawnBulge);
    }

    Id wall_;
    std::size_t index_;
    Piece piece_;
};

class NodeBandDrag : public Drag {
public:
    NodeBandDrag(ToolContext& context, Id wall, std::unique_ptr<Drag> band, const Pointer& pointer)
        : Drag(context),
          wall_(wall),
          band_(std::move(band)),
          corner_(pointer.position),
          adds_(pointer.holds(Qt::ShiftModifier)) {
        if (adds_ && context.pickedWall()) {
            kept_ = context.picks.nodes;
        }
    }

    void update(const Pointer& pointer) override {
        const Box region = Box::spanning(corner_, pointer.position);
        const Wall& wall = *context().document.scene().walls.find(wall_);
        NodeSet nodes = kept_;
        for (std::size_t i = 0; i < wall.outline.nodes.size(); ++i) {
            if (region.contains(wall.outline.nodes[i].point)) {
                nodes.insert(i);
            }
        }
        context().picks = NodePicks::ofNodes(wall, std::move(nodes));
        band_->update(pointer);
    }

    void finish() override {
        if (context().picks.isEmpty()) {
            context().document.select(adds_ ? Selection::of(wall_) : Selection());
            band_->finish();
        }
    }
    QString hint() const override { return band_->hint(); }
    void paint(QPainter& painter) const override { band_->paint(painter); }

private:
    Id wall_;
    std::unique_ptr<Drag> band_;
    Vec2 corner_;
    bool adds_;
    NodeSet kept_;
};

}  // namespace

std::unique_ptr<Drag> dragNode(ToolContext& context, const NodeRef& node, bool alone) {
    return std::make_unique<NodeDrag>(context, node, alone);
}

std::unique_ptr<Drag> dragBend(ToolContext& context, Id wall, std::size_t piece) {
    return std::make_unique<BendDrag>(context, wall, piece);
}

std::unique_ptr<Drag> dragNodeBand(ToolContext& context, Id wall, std::unique_ptr<Drag> band, const Pointer& pointer) {
    return std::make_unique<NodeBandDrag>(context, wall, std::move(band), pointer);
}

}  // namespace carom
