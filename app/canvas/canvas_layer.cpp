#include "app/canvas/canvas_layer.h"

#include <QPainter>

namespace carom {

std::vector<int> CanvasState::raisedTiers() const {
    Decks used = index.floors();
    if (isRunning()) {
        for (const BallSample& ball : frame->balls) {
            used.bits |= decksOf(ball).bits;
        }
    }
    std::vector<int> tiers;
    for (int deck = groundDeck() + 1; !shownDeck && deck < Decks::count; ++deck) {
        if (used.meets(Decks::only(deck))) {
            tiers.push_back(tierOf(Decks::only(deck)));
        }
    }
    return tiers;
}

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
