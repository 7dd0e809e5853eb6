#pragma once

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"

namespace carom {

/// Draws zones, tinted by kind, and launchers with their fans.
void drawZonesAndLaunchers(QPainter& painter, const CanvasState& state);

}  // namespace carom
