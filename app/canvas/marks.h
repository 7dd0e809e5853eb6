#pragma once

#include <QColor>

#include "app/canvas/camera.h"

class QPainter;

namespace carom {

struct Theme;

/// Small drawings that keep their size on screen at any zoom.

void drawArrow(QPainter& painter, const Camera& camera, Vec2 from, Vec2 to, const QColor& color, double width = 1.5);

enum class HandleShape { Square, Round };
void drawHandle(QPainter& painter, const Theme& theme, QPointF pixel, HandleShape shape, bool hot = false);

}  // namespace carom
