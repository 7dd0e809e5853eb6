#include "app/tools/edit_commands.h"
#include "app/tools/scene_edits.h"
#include "app/tools/transform_frame.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Previews the selection under a transform. Where one is refused, the last that was allowed stays.
class TransformDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(TransformDrag)

public:
    TransformDrag(ToolContext& context, TransformFrame::Grip grip)
        : Drag(context), objects_(editableSelection(context.document)), grip_(grip) {}

    void finish() override { context().document.commitPreview(grip_.turns() ? tr("Rotate") : tr("Scale")); }
    QString hint() const override { return refused_ ? EditCommands::beyondLimits() : grip_.hint(); }

    void paint(QPainter& painter) const override {
        if (!label_.isEmpty()) {
            context().drawLabel(painter, mouse_, label_);
        }
    }

protected:
    const Selection& objects() const { return objects_; }
    TransformFrame::Grip grip() const { return grip_; }

    void show(const Affine& affine, Vec2 mouse, const QString& label) {
        const auto scene = withTransformed(context().document.committedScene(), objects_.ids(), affine);
        refused_ = !scene;
        mouse_ = mouse;
        if (scene) {
            label_ = label;
            context().document.preview(*scene);
        }
    }

private:
    Selection objects_;
    TransformFrame::Grip grip_;
    Vec2 mouse_;
    QString label_;
    bool refused_ = false;
};

class ScaleDrag : public TransformDrag {
public:
    ScaleDrag(ToolContext& context, const Box& bounds, TransformFrame::Grip grip, Vec2 from)
        : TransformDrag(context, grip), bounds_(bounds), from_(from) {}

    void update(const Pointer& pointer) override {
        const Vec2 side = grip().side;
        const Vec2 held = grip().on(bounds_);
        const Vec2 fixed = pointer.holds(Qt::AltModifier) ? bounds_.center() : TransformFrame::Grip{-side}.on(bounds_);
        const Vec2 to = context().snapper.snap({held + (pointer.position - from_), pointer.modifiers}, {}, objects());
        Vec2 factors{side.x != 0 ? (to.x - fixed.x) / (held.x - fixed.x) : 1,
                     side.y != 0 ? (to.y - fixed.y) / (held.y - fixed.y) : 1};
        if (grip().isCorner() != pointer.holds(Qt::ShiftModifier)) {
            const bool followsX = grip().isCorner() ? bounds_.size().x >= bounds_.size().y : side.x != 0;
            const double factor = std::abs(followsX ? factors.x : factors.y);
            factors = {std::copysign(factor, factors.x), std::copysign(factor, factors.y)};
        }
        if (factors.x != 0 && factors.y != 0) {
            show(Affine::scaling(factors, fixed), pointer.position,
                 QStringLiteral("%1 × %2").arg(shortNumber(std::abs(factors.x) * bounds_.size().x),
                                               shortNumber(std::abs(factors.y) * bounds_.size().y)));
        }
    }

private:
    Box bounds_;
    Vec2 from_;
};

class TurnDrag : public TransformDrag {
public:
    TurnDrag(ToolContext& context, Vec2 center, Vec2 from) : TransformDrag(context, {}), center_(center), from_(from) {}

    void update(const Pointer& pointer) override {
        const double step = pointer.holds(Qt::ShiftModifier) ? 15 : 1;
        const double turn = portable::degreesOf(pointer.position - center_) - portable::degreesOf(from_ - center_);
        const double degrees = step * std::round(std::remainder(turn, 360) / step) + 0.0;
        show(Affine::rotation(degrees, center_), pointer.position, shortNumber(degrees) + QStringLiteral("°"));
    }

private:
    Vec2 center_;
    Vec2 from_;
};

class BackgroundDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BackgroundDrag)

public:
    BackgroundDrag(ToolContext& context, Vec2 from) : Drag(context), from_(from) {}

    void update(const Pointer& pointer) override {
        Scene scene = context().document.committedScene();
        if (scene.background) {
            Vec2& position = scene.background->position;
            position = context().snapper.snap({position + (pointer.position - from_), pointer.modifiers}, position);
            context().document.preview(scene);
        }
    }

    void finish() override { context().document.commitPreview(tr("Move Reference Image")); }
    QString hint() const override { return tr("Moving the reference image. Ctrl inverts snapping. Esc cancels."); }

private:
    Vec2 from_;
};

}  // namespace

std::unique_ptr<Drag> dragScale(ToolContext& context, const Box& bounds, TransformFrame::Grip grip, Vec2 from) {
    return std::make_unique<ScaleDrag>(context, bounds, grip, from);
}

std::unique_ptr<Drag> dragTurn(ToolContext& context, Vec2 center, Vec2 from) {
    return std::make_unique<TurnDrag>(context, center, from);
}

std::unique_ptr<Drag> dragBackground(ToolContext& context, Vec2 from) {
    return std::make_unique<BackgroundDrag>(context, from);
}

}  // namespace carom
