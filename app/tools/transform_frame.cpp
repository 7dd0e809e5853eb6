#include "app/tools/transform_frame.h"

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/tools/scene_edits.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Keeps the frame's handles out of the reach of nodes.
constexpr double frameGapPixels = 2 * reachPixels + 1;
constexpr double stalkPixels = 20;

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
        const Wall* wall = ids.size() == 1 ? scene.walls.find(ids.front()) : nullptr;
        const Zone* zone = ids.size() == 1 ? scene.zones.find(ids.front()) : nullptr;
        const bool isRound = (ids.size() == 1 && scene.balls.find(ids.front())) || (wall && wall->outline.circle) ||
                             (zone && zone->outline.circle);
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
    return grip.turns() ? dragTurn(context_, bounds().center(), from) : dragScale(context_, bounds(), grip, from);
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

}  // namespace carom
