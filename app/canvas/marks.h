#pragma once

#include <QColor>
#include <QPen>

#include "app/canvas/camera.h"

class QPainter;

namespace carom {

struct Theme;

/// Small drawings that keep their size on screen at any zoom.

void drawArrow(QPainter& painter, const Camera& camera, Vec2 from, Vec2 to, const QColor& color, double width = 1.5);

/// How far the shadow of something on a raised tier falls, at most along either axis.
inline constexpr double longestShadowPixels = 10;
QPointF shadowOffset(int tier);

/// The line of all that is disabled.
QPen disabledPen(const QColor& color);

/// The small font of what is written on walls and beside balls.
void useCaptionFont(QPainter& painter);

enum class HandleShape { Square, Round };
void drawHandle(QPainter& painter, const Theme& theme, QPointF pixel, HandleShape shape, bool hot = false);

}  // namespace carom
