#pragma once

#include <QPainter>

namespace carom {

inline constexpr double breakpointMarkRadius = 7;

/// A red pause sign. It is rimmed with the painter's pen.
inline void drawBreakpointMark(QPainter& painter, QPointF at) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QColor(0xD9, 0x2D, 0x20));
    painter.drawEllipse(at, breakpointMarkRadius, breakpointMarkRadius);
    for (const double side : {-3, 1}) {
        painter.fillRect(QRectF(at + QPointF(side, -3), QSizeF(2, 6)), Qt::white);
    }
}

}  // namespace carom
