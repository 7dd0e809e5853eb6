#include "app/tools/transform_frame.h"

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/tools/edit_commands.h"
#include "app/tools/outlines.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Keeps the frame's handles out of the reach of nodes.
constexpr double frameGapPixels = 2 * reachPixels + 1;
constexpr double stalkPixels = 20;

/// Previews the selection under a transform. Where one is refused, the last that was allowed stays.
class TransformDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(TransformDrag)

public:
    TransformDrag(ToolContext& context, TransformFrame::Grip grip)
        : Drag(context, grip.hint(), grip.turns() ? tr("Rotate") : tr("Scale")),
          objects_(editableSelection(context.document)),
          grip_(grip) {}

    QString hint() const override { return refused_ ? EditCommands::beyondLimits() : grip_.hint(); }

protected:
    const Selection& objects() const { return objects_; }
    TransformFrame::Grip grip() const { return grip_; }

    void show(const Affine& affine, Vec2 mouse, const QString& label) {
        const auto scene = withTransformed(context().document.committedScene(), objects_.ids(), affine);
        refused_ = !scene;
        if (scene) {
            label_ = label;
            context().document.preview(*scene);
        }
        setLabel(mouse, label_);
    }

private:
    Selection objects_;
    TransformFrame::Grip grip_;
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
    BackgroundDrag(ToolContext& context, Vec2 from)
        : Drag(context, tr("Moving the reference image. Ctrl inverts snapping. Esc cancels."),
               tr("Move Reference Image")),
          from_(from) {}

    void update(const Pointer& pointer) override {
        Scene scene = context().document.committedScene();
        if (scene.background) {
            Vec2& position = scene.background->position;
            position = context().snapper.snap({position + (pointer.position - from_), pointer.modifiers}, position);
            context().document.preview(scene);
        }
    }

private:
    Vec2 from_;
};

}  // namespace

Vec2 TransformFrame::Grip::on(const Box& box) const {
    return {std::lerp(box.low.x, box.high.x, (side.x + 1) / 2), std::lerp(box.low.y, box.high.y, (side.y + 1) / 2)};
}

QString TransformFrame::Grip::hint() const {
    if (turns()) {
        return tr("Drag to rotate. Shift locks the angle to 15 degrees.");
    }
    return isCorner() ? tr("Drag to scale. Shift frees the proportions. Alt scales about the centre.")
                      : tr("Drag to stretch. Shift keeps the proportions. Alt stretches about the centre.");
}

Qt::CursorShape TransformFrame::Grip::cursor() const {
    if (turns()) {
        return Qt::PointingHandCursor;
    }
    if (isCorner()) {
        return side.x == side.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return side.x != 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

TransformFrame::TransformFrame(ToolContext& context) : context_(context) {
    const auto forget = [this] { bounds_.reset(); };
    QObject::connect(&context.document, &Document::sceneChanged, &connections_, forget);
    QObject::connect(&context.document, &Document::selectionChanged, &connections_, forget);
}

const Box& TransformFrame::bounds() const {
    if (!bounds_) {
        const Scene& scene = context_.document.scene();
        const std::vector<Id> ids = editableSelection(context_.document).ids();
        // A lone ball or circle has handles of its own, which do all that a frame would.
        const Outline* outline = ids.size() == 1 ? outlineOf(scene, ids.front()) : nullptr;
        const bool isRound = (ids.size() == 1 && scene.balls.find(ids.front())) || (outline && outline->circle);
        bounds_ = isRound ? Box{} : boundsOf(scene, ids);
    }
    return *bounds_;
}

std::vector<TransformFrame::Grip> TransformFrame::grips() const {
    const Vec2 pixels = context_.canvas.camera.zoom * bounds().size();
    std::vector<Grip> grips;
    if (bounds().isEmpty() || pixels == Vec2{}) {
        return grips;
    }
    for (const double y : {-1, 0, 1}) {
        for (const double x : {-1, 0, 1}) {
            // What is flat cannot be stretched across.
            if ((x == 0 || pixels.x >= 1) && (y == 0 || pixels.y >= 1)) {
                grips.push_back({{x, y}});
            }
        }
    }
    return grips;
}

QPointF TransformFrame::pixelOf(Grip grip) const {
    const Camera& camera = context_.canvas.camera;
    const Box frame = bounds().widened(frameGapPixels / camera.zoom);
    return grip.turns() ? camera.toPixel({frame.center().x, frame.low.y}) - QPointF(0, stalkPixels)
                        : camera.toPixel(grip.on(frame));
}

std::optional<TransformFrame::Grip> TransformFrame::gripAt(Vec2 point) const {
    for (const Grip grip : grips()) {
        if (QLineF(pixelOf(grip), context_.canvas.camera.toPixel(point)).length() <= reachPixels) {
            return grip;
        }
    }
    return {};
}

std::unique_ptr<Drag> TransformFrame::drag(Grip grip, Vec2 from) const {
    if (grip.turns()) {
        return std::make_unique<TurnDrag>(context_, bounds().center(), from);
    }
    return std::make_unique<ScaleDrag>(context_, bounds(), grip, from);
}

void TransformFrame::paint(QPainter& painter, const std::optional<Grip>& hot) const {
    const std::vector<Grip> shown = grips();
    if (shown.empty()) {
        return;
    }
    const CanvasState& canvas = context_.canvas;
    const QRectF nearView =
        QRectF({}, canvas.camera.size).adjusted(-stalkPixels, -stalkPixels, stalkPixels, stalkPixels);
    painter.setPen(QPen(faded(canvas.theme.selection, 0.45F), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(pixelOf({{-1, -1}}), pixelOf({{1, 1}})) & nearView);
    if (nearView.contains(pixelOf({}))) {
        painter.drawLine(pixelOf({}), pixelOf({{0, -1}}));
    }
    for (const Grip grip : shown) {
        if (nearView.contains(pixelOf(grip))) {
            drawHandle(painter, canvas.theme, pixelOf(grip), grip.turns() ? HandleShape::Round : HandleShape::Square,
                       hot && hot->side == grip.side);
        }
    }
}

std::unique_ptr<Drag> dragBackground(ToolContext& context, Vec2 from) {
    return std::make_unique<BackgroundDrag>(context, from);
}

}  // namespace carom
