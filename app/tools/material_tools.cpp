#include "app/tools/material_tools.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <QPainter>

#include "app/document/examples.h"
#include "app/tools/picking.h"
#include "core/scene/materials.h"

namespace carom {
namespace {

/// An object within reach of the mouse, and the nearest piece where it is a wall.
struct PaintTarget {
    Id id = 0;
    std::optional<IndexedPiece> piece{};
};

PaintTarget paintTargetAt(const CanvasState& canvas, Vec2 point) {
    const std::vector<Id> ids = objectsAt(canvas, point, Insides::None);
    const Id id = ids.empty() ? 0 : ids.front();
    return {id, canvas.document.scene().walls.find(id) ? nearestPiece(canvas, id, point) : std::nullopt};
}

/// Empty where nothing with a surface is there.
std::optional<std::string> materialAt(const CanvasState& canvas, Vec2 point) {
    const Scene& scene = canvas.document.scene();
    const PaintTarget target = paintTargetAt(canvas, point);
    if (const Wall* wall = scene.walls.find(target.id)) {
        return surfaceOfPiece(*wall, target.piece ? target.piece->number : 0).material;
    }
    const Ball* ball = scene.balls.find(target.id);
    return ball ? std::optional(ball->surface.material) : std::nullopt;
}

QString materialLabel(const std::string& name) {
    return name.empty() ? EyedropperTool::tr("no material") : shownMaterialName(name);
}

void highlightPiece(QPainter& painter, const CanvasState& canvas, const Piece& piece) {
    constexpr int chords = 48;
    QPolygonF line;
    for (int i = 0; i <= chords; ++i) {
        line << canvas.camera.toPixel(piece.pointAt(static_cast<double>(i) / chords));
    }
    painter.setPen(QPen(canvas.theme.halo, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

}  // namespace

void EyedropperTool::press(const Pointer& pointer) {
    context().material = materialAt(context().canvas, pointer.position).value_or(context().material);
}

QString EyedropperTool::hint() const {
    return tr("Click a wall or a ball to make its material the current one.");
}

void EyedropperTool::paint(QPainter& painter) const {
    if (const auto name = hover_ ? materialAt(context().canvas, hover_->position) : std::nullopt) {
        context().drawLabel(painter, hover_->position, materialLabel(*name));
    }
}

void BrushTool::press(const Pointer& pointer) {
    if (pointer.holds(Qt::ControlModifier)) {
        EyedropperTool::press(pointer);
        return;
    }
    stroking_ = true;
    stroke(pointer.position, pointer);
}

void BrushTool::move(const Pointer& pointer) {
    if (stroking_ && hover_) {
        stroke(hover_->position, pointer);
    }
    hover_ = pointer;
}

void BrushTool::release(const Pointer& /*pointer*/) {
    if (stroking_) {
        stroking_ = false;
        context().document.commitPreview(tr("Paint Material"));
    }
}

void BrushTool::reset() {
    stroking_ = false;
    hover_.reset();
}

QString BrushTool::hint() const {
    return tr("Click or drag over walls to paint them. Shift paints single pieces. Ctrl+click picks a material.");
}

void BrushTool::paint(QPainter& painter) const {
    const PaintTarget target = hover_ ? paintTargetAt(context().canvas, hover_->position) : PaintTarget{};
    if (target.id == 0) {
        return;
    }
    if (target.piece && hover_->holds(Qt::ShiftModifier)) {
        highlightPiece(painter, context().canvas, target.piece->piece);
    }
    context().drawLabel(painter, hover_->position, materialLabel(context().material));
}

void BrushTool::stroke(Vec2 from, const Pointer& to) {
    // More than cross any screen: only a jump of the view asks for these.
    constexpr double mostDabs = 1000;
    const CanvasState& canvas = context().canvas;
    Scene scene = context().document.scene();
    const std::string name = scene.findMaterial(context().material) ? context().material : std::string();
    // A quick mouse skips pixels, so the brush dabs all along its way.
    const double dabs =
        std::clamp(std::ceil(distance(from, to.position) * canvas.camera.zoom / reachPixels), 1.0, mostDabs);
    for (int dab = 1; dab <= dabs; ++dab) {
        const PaintTarget target = paintTargetAt(canvas, from + (dab / dabs) * (to.position - from));
        if (target.piece && to.holds(Qt::ShiftModifier)) {
            paintPiece(scene, target.id, target.piece->number, name);
        } else {
            paintObject(scene, target.id, name);
        }
    }
    hover_ = to;
    context().document.preview(scene);
}

}  // namespace carom
