#include "app/canvas/canvas_layer.h"

#include <QPainter>

namespace carom {

CanvasLayer::CanvasLayer(Depth depth) {
    setZValue(static_cast<int>(depth));
}

void CanvasLayer::cover(const CanvasState& state) {
    prepareGeometryChange();
    state_ = &state;
    const Box seen = state.camera.visible();
    bounds_ = {seen.low.x, seen.low.y, seen.size().x, seen.size().y};
}

void CanvasLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->setWorldTransform({});
    painter->setRenderHint(QPainter::Antialiasing);
    draw(*painter, *state_);
}

}  // namespace carom
