#pragma once

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"

namespace carom {

struct Zone;

/// Draws zones, tinted by kind, and launchers with their fans.
class ZoneLayer : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(ZoneLayer)

public:
    ZoneLayer() : CanvasLayer(Depth::BelowWalls) {}

    void draw(QPainter& painter, const CanvasState& state) override { drawAll(painter, state); }
    static void drawAll(QPainter& painter, const CanvasState& state);

private:
    static QString captionOf(const Zone& zone);
};

}  // namespace carom
