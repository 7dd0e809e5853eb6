#include "app/tools/drags.h"
#include "app/tools/scene_edits.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

class RadiusDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RadiusDrag)

public:
    RadiusDrag(ToolContext& context, Id wall)
        : Drag(context),
          wall_(wall),
          circle_(context.document.scene().walls.find(wall)->outline.circle.value_or(Circle{})) {}

    void update(const Pointer& pointer) override {
        mouse_ = pointer.position;
        const double radius = context().snapper.snapRadius(pointer, circle_.center);
        if (radius > 0) {
            circle_.radius = radius;
            Scene scene = context().document.committedScene();
            scene.walls.edit(wall_).outline.circle = circle_;
            context().document.preview(scene);
        }
    }

    void finish() override { context().document.commitPreview(tr("Resize Circle")); }
    QString hint() const override { return tr("Ctrl inverts snapping. Esc cancels."); }

    void paint(QPainter& painter) const override {
        context().drawLabel(painter, mouse_, tr("radius %1").arg(shortNumber(circle_.radius)));
    }

private:
    Id wall_;
    Circle circle_;
    Vec2 mouse_;
};

/// Starts from the scene as it is shown, which may hold a ball that is not yet committed.
class VelocityDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(VelocityDrag)

public:
    VelocityDrag(ToolContext& context, Id ball, Id twin = 0) : Drag(context), ball_(ball), twin_(twin) {}

    void update(const Pointer& pointer) override {
        Scene scene = context().document.scene();
        Ball& ball = scene.balls.edit(ball_);
        const Vec2 velocity = context().snapper.snapOffset(pointer, ball.position) / arrowSeconds;
        ball.velocity = {std::clamp(velocity.x, -limits::speed, limits::speed),
                         std::clamp(velocity.y, -limits::speed, limits::speed)};
        if (twin_ != 0) {
            scene.balls.edit(twin_).velocity = context().mirror.imageOfVector(ball.velocity);
        }
        context().document.preview(scene);
        context().document.select(Selection::of(ball_));
    }

    void finish() override {
        const bool isNew = !context().document.committedScene().balls.find(ball_);
        context().commit(isNew ? tr("Add Ball") : tr("Set Velocity"), ball_);
    }

    QString hint() const override {
        return tr("Drag to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.");
    }

    void paint(QPainter& painter) const override {
        if (const Ball* ball = context().document.scene().balls.find(ball_)) {
            context().drawLabel(painter, ball->position + arrowSeconds * ball->velocity,
                                lengthAndAngle(ball->velocity));
        }
    }

private:
    Id ball_;
    Id twin_;
};

}  // namespace

std::unique_ptr<Drag> dragRadius(ToolContext& context, Id wall) {
    return std::make_unique<RadiusDrag>(context, wall);
}

std::unique_ptr<Drag> dragVelocity(ToolContext& context, Id ball) {
    return std::make_unique<VelocityDrag>(context, ball);
}

std::unique_ptr<Drag> dragNewBall(ToolContext& context, Ball ball) {
    Scene scene = context.document.committedScene();
    if (!hasIdsFor(scene, 1)) {
        return nullptr;
    }
    const Id id = scene.add(ball);
    const Vec2 image = context.mirror.image(ball.position);
    Id twin = 0;
    if (context.mirror.isOn() && distance(image, ball.position) > 2 * ball.radius && hasIdsFor(scene, 1)) {
        ball.position = image;
        twin = scene.add(std::move(ball));
    }
    context.document.preview(scene);
    return std::make_unique<VelocityDrag>(context, id, twin);
}

}  // namespace carom
