#pragma once

#include <QGraphicsItem>

namespace carom {

struct CanvasState;

/// One item that covers the view and draws all things of a kind. Subclass it and call CanvasView::addLayer().
class CanvasLayer : public QGraphicsItem {
public:
    /// From the bottom up. Layers of one depth stack in the order in which they were added.
    enum class Depth { Grid, BelowWalls, Walls, Trails, Balls, Annotations, Tool };

    explicit CanvasLayer(Depth depth);

    /// Paints in viewport pixels, with antialiasing on.
    virtual void draw(QPainter& painter, const CanvasState& state) = 0;

    /// Spreads the item over what the camera sees. The view calls it.
    void cover(const CanvasState& state);

    QRectF boundingRect() const final { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

private:
    const CanvasState* state_ = nullptr;
    QRectF bounds_;
};

}  // namespace carom
