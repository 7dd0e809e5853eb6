#include <QPainter>

#include "app/tools/drags.h"
#include "app/tools/scene_edits.h"

namespace carom {
namespace {

Vec2 anchorOf(const Scene& scene, Id id, Vec2 grip) {
    if (const Ball* ball = scene.balls.find(id)) {
        return ball->position;
    }
    if (const Launcher* launcher = scene.launchers.find(id)) {
        return launcher->position;
    }
    const Wall* wall = scene.walls.find(id);
    const Outline& outline = wall ? wall->outline : scene.zones.find(id)->outline;
    if (outline.circle) {
        return outline.circle->center;
    }
    return std::ranges::min(outline.nodes, {}, [&](const Node& node) { return distance(node.point, grip); }).point;
}

/// Whether the mouse has taken hold of a ball where it flies, rather than by the mark of its start.
bool catchesInFlight(const CanvasState& canvas, Id held, Vec2 grip) {
    const Ball* ball = canvas.document.scene().balls.find(held);
    if (!ball || !canvas.isRunning()) {
        return false;
    }
    const auto flying = std::ranges::find(canvas.frame->balls, held, &BallSample::id);
    return flying != canvas.frame->balls.end() && distance(grip, flying->position) <= distance(grip, ball->position);
}

/// The scene with each of the balls that is in play starting from where it is shown.
Scene withBallsAsShown(const CanvasState& canvas, const Selection& balls) {
    Scene scene = canvas.document.committedScene();
    for (const BallSample& flying : canvas.frame->balls) {
        if (balls.contains(flying.id) && scene.balls.find(flying.id)) {
            scene.balls.edit(flying.id).position = clampedToLimits(flying.position);
        }
    }
    return scene;
}

class SelectionDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(SelectionDrag)

public:
    SelectionDrag(ToolContext& context, Id held, Vec2 grip)
        : Drag(context), objects_(editableSelection(context.document)), grip_(grip) {
        const bool catches = catchesInFlight(context.canvas, held, grip);
        start_ = std::make_shared<const Scene>(catches ? withBallsAsShown(context.canvas, objects_)
                                                       : context.document.committedScene());
        anchor_ = anchorOf(catches ? *start_ : context.document.scene(), held, grip);
        if (catches) {
            context.catching = start_;
        }
    }

    void update(const Pointer& pointer) override {
        const Pointer atAnchor{anchor_ + (pointer.position - grip_), pointer.modifiers};
        offset_ = context().snapper.snap(atAnchor, anchor_, objects_) - anchor_;
        Scene scene = *start_;
        translateObjects(scene, objects_, offset_);
        context().document.preview(scene);
    }

    void finish() override { context().document.commitPreview(tr("Move")); }
    QString hint() const override { return tr("Shift locks the direction. Ctrl inverts snapping. Esc cancels."); }

    void paint(QPainter& painter) const override {
        context().drawLabel(painter, grip_ + offset_, shortNumber(offset_.x) + ", " + shortNumber(offset_.y));
    }

private:
    Selection objects_;
    std::shared_ptr<const Scene> start_;
    Vec2 grip_;
    Vec2 anchor_;
    Vec2 offset_;
};

class BandDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BandDrag)

public:
    BandDrag(ToolContext& context, Vec2 corner) : Drag(context), corner_(corner) {}

    void update(const Pointer& pointer) override { band_ = Box::spanning(corner_, pointer.position); }

    void finish() override {
        std::vector<Id> ids = objectsIn(context().canvas, band_);
        const Selection& selected = context().document.selection();
        ids.insert(ids.end(), selected.begin(), selected.end());
        context().document.select(Selection(std::move(ids)));
    }

    QString hint() const override { return tr("Release to select what the band touches. Esc cancels."); }

    void paint(QPainter& painter) const override {
        QColor fill = context().canvas.theme.selection;
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(fill);
        fill.setAlphaF(0.12F);
        painter.setBrush(fill);
        painter.drawRect(context().canvas.camera.toPixels(band_));
    }

private:
    Vec2 corner_;
    Box band_;
};

}  // namespace

std::unique_ptr<Drag> dragSelection(ToolContext& context, Id held, Vec2 grip) {
    return std::make_unique<SelectionDrag>(context, held, grip);
}

std::unique_ptr<Drag> dragBand(ToolContext& context, Vec2 corner) {
    return std::make_unique<BandDrag>(context, corner);
}

}  // namespace carom
