#include "app/tools/drags.h"

#include <utility>

#include <QPainter>

#include "app/canvas/cached_picture.h"
#include "app/canvas/stroke_batch.h"
#include "app/tools/edit_commands.h"
#include "app/tools/outlines.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

Vec2 anchorOf(const Scene& scene, Id id, Vec2 grip) {
    if (const Ball* ball = scene.balls.find(id)) {
        return ball->position;
    }
    if (const Launcher* launcher = scene.launchers.find(id)) {
        return launcher->position;
    }
    const Outline& outline = *outlineOf(scene, id);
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
        : Drag(context, tr("Shift locks the direction. Ctrl inverts snapping. Esc cancels."), tr("Move")),
          objects_(editableSelection(context.document)),
          grip_(grip) {
        const bool catches = catchesInFlight(context.canvas, held, grip);
        start_ = std::make_shared<const Scene>(catches ? withBallsAsShown(context.canvas, objects_)
                                                       : context.document.committedScene());
        anchor_ = anchorOf(catches ? *start_ : context.document.scene(), held, grip);
        if (catches) {
            context.catching = start_;
        }
        // More cannot be moved within a frame, so their picture is, and they follow at the release.
        constexpr std::ptrdiff_t mostLiveWalls = 5000;
        dragsPicture_ =
            std::ranges::count_if(objects_, [&](Id id) { return start_->walls.find(id) != nullptr; }) > mostLiveWalls;
    }

    void update(const Pointer& pointer) override {
        const Pointer atAnchor{anchor_ + (pointer.position - grip_), pointer.modifiers};
        offset_ = context().snapper.snap(atAnchor, anchor_, objects_) - anchor_;
        if (!dragsPicture_) {
            context().document.preview(moved());
        } else if (!context().document.isPreviewing()) {
            context().document.preview(*start_);
        }
        setLabel(grip_ + offset_, shortNumber(offset_.x) + ", " + shortNumber(offset_.y));
    }

    void finish() override {
        if (dragsPicture_) {
            context().document.apply(tr("Move"), moved());
        } else {
            Drag::finish();
        }
    }

    void paint(QPainter& painter) const override {
        if (dragsPicture_) {
            paintPicture(painter);
        }
        Drag::paint(painter);
    }

private:
    Scene moved() const {
        Scene scene = *start_;
        translateObjects(scene, objects_, offset_);
        return scene;
    }

    void paintPicture(QPainter& painter) const {
        const CanvasState& canvas = context().canvas;
        painter.fillRect(QRect({}, canvas.camera.size), faded(canvas.theme.background, 0.75F));
        // By whole pixels, so that the picture only has to scroll.
        const double ratio = painter.device()->devicePixelRatioF();
        const Vec2 shift = ratio * canvas.camera.zoom * offset_;
        Camera camera = canvas.camera;
        camera.offset += Vec2{std::round(shift.x), std::round(shift.y)} / ratio;
        picture_.draw(painter, camera, [&](QPainter& into, const QRectF& pixels) {
            const Box region = camera.toScene(pixels).widened(2 / camera.zoom);
            Hairlines hairlines(into, camera);
            StrokeBatch longer(camera, region);
            canvas.index.query(region, [&](const IndexedPiece& each) {
                if (objects_.contains(each.wall) && !hairlines.draw(each.piece, canvas.theme.selection.rgb())) {
                    longer.add(each.piece);
                }
            });
            for (const Outline& outline : otherOutlines(leastBallPixels / camera.zoom)) {
                for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
                    longer.add(outline.piece(i));
                }
            }
            longer.stroke(into, canvas.theme.selection, 0);
        });
    }

    /// Of the selected things that are no walls.
    std::vector<Outline> otherOutlines(double leastRadius) const {
        std::vector<Outline> outlines;
        const auto add = [&](const auto& list, auto shapeOf) {
            for (const auto& object : list) {
                if (objects_.contains(object.id)) {
                    outlines.push_back(shapeOf(object));
                }
            }
        };
        const auto ring = [&](Vec2 center, double radius) {
            return Outline::ring(center, std::max(radius, leastRadius));
        };
        add(start_->zones, [](const Zone& zone) { return zone.outline; });
        add(start_->art, [](const Art& art) { return art.outline; });
        add(start_->balls, [&](const Ball& ball) { return ring(ball.position, ball.radius); });
        add(start_->launchers, [&](const Launcher& each) { return ring(each.position, each.ball.radius); });
        return outlines;
    }

    Selection objects_;
    std::shared_ptr<const Scene> start_;
    Vec2 grip_;
    Vec2 anchor_;
    Vec2 offset_;
    bool dragsPicture_ = false;
    mutable CachedPicture picture_;
};

class BandDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BandDrag)

public:
    BandDrag(ToolContext& context, Vec2 corner)
        : Drag(context, tr("Release to select what the band touches. Esc cancels.")), corner_(corner) {}

    void update(const Pointer& pointer) override { band_ = Box::spanning(corner_, pointer.position); }

    void finish() override {
        const Document& document = context().document;
        std::vector<Id> ids = objectsIn(context().canvas, band_);
        std::erase_if(ids, [&](Id id) { return !isWithin(document.scene(), id, document.openGroup()); });
        ids = document.withGroups(std::move(ids)).ids();
        const Selection& selected = context().document.selection();
        ids.insert(ids.end(), selected.begin(), selected.end());
        context().document.select(Selection(std::move(ids)));
    }

    void paint(QPainter& painter) const override {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(context().canvas.theme.selection);
        painter.setBrush(faded(context().canvas.theme.selection, 0.12F));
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

namespace {

class RadiusDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(RadiusDrag)

public:
    RadiusDrag(ToolContext& context, Id object)
        : Drag(context, tr("Ctrl inverts snapping. Esc cancels."), tr("Resize Circle")),
          object_(object),
          circle_(outlineOf(context.document.scene(), object)->circle.value_or(Circle{})) {}

    void update(const Pointer& pointer) override {
        const double radius = context().snapper.snapRadius(pointer, circle_.center);
        if (radius > 0) {
            circle_.radius = radius;
            Scene scene = context().document.committedScene();
            editOutline(scene, object_).circle = circle_;
            context().document.preview(scene);
        }
        setLabel(pointer.position, tr("radius %1").arg(shortNumber(circle_.radius)));
    }

private:
    Id object_;
    Circle circle_;
};

/// Starts from the scene as it is shown, which may hold a ball that is not yet committed.
class VelocityDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(VelocityDrag)

public:
    VelocityDrag(ToolContext& context, Id ball, Id twin = 0)
        : Drag(context, tr("Drag to set the velocity. Shift locks the angle. Ctrl inverts snapping. Esc cancels.")),
          ball_(ball),
          twin_(twin) {}

    void update(const Pointer& pointer) override {
        Scene scene = context().document.scene();
        Ball& ball = scene.balls.edit(ball_);
        const Vec2 velocity = context().snapper.snapOffset(pointer, ball.position) / arrowSeconds;
        ball.velocity = {std::clamp(velocity.x, -limits::speed, limits::speed),
                         std::clamp(velocity.y, -limits::speed, limits::speed)};
        setLabel(ball.position + arrowSeconds * ball.velocity, lengthAndAngle(ball.velocity));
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

private:
    Id ball_;
    Id twin_;
};

}  // namespace

std::unique_ptr<Drag> dragRadius(ToolContext& context, Id object) {
    return std::make_unique<RadiusDrag>(context, object);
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

void Drag::paint(QPainter& painter) const {
    if (!label_.second.isEmpty()) {
        context_.drawLabel(painter, label_.first, label_.second);
    }
}

void DragTool::press(const Pointer& pointer) {
    // A dialog that opened in mid-drag has swallowed the release.
    if (drag_) {
        context().document.cancelPreview();
    }
    pressedAt_ = pointer.position;
    moved_ = false;
    drag_ = grab(pointer);
}

void DragTool::move(const Pointer& pointer) {
    const auto drag = drag_;
    if (!drag) {
        hover(pointer);
        return;
    }
    moved_ = moved_ || !context().isSameSpot(pressedAt_, pointer.position);
    if (moved_) {
        drag->update(pointer);
    }
}

void DragTool::release(const Pointer& pointer) {
    if (const auto drag = std::exchange(drag_, nullptr)) {
        if (moved_) {
            drag->finish();
        } else {
            click(pointer, *drag);
        }
    }
    context().snapper.clearMarker();
    hover(pointer);
}

void DragTool::reset() {
    drag_.reset();
}

void DragTool::paint(QPainter& painter) const {
    if (drag_ && moved_) {
        drag_->paint(painter);
    }
}

}  // namespace carom
