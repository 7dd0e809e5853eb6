#include "app/canvas/marks.h"

#include <array>

#include <QPainter>

#include "app/canvas/stroke_batch.h"
#include "app/canvas/theme.h"

namespace carom {

void drawArrow(QPainter& painter, const Camera& camera, Vec2 from, Vec2 to, const QColor& color, double width) {
    const double head = std::min((6 + 2 * width) / camera.zoom, distance(from, to));
    if (head * camera.zoom < 2) {
        return;
    }
    const Box region = camera.visible().widened(head);
    const Vec2 along = head * normalized(to - from);
    StrokeBatch shaft(camera, region);
    shaft.add({from, to - 0.8 * along});
    shaft.stroke(painter, color, width);
    if (region.contains(to)) {
        const Vec2 barb = 0.4 * leftNormal(along);
        const std::array corners{camera.toPixel(to), camera.toPixel(to - along + barb),
                                 camera.toPixel(to - along - barb)};
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

QPointF shadowOffset(int tier) {
    return std::min(2.0 + 2.5 * tier, longestShadowPixels) * QPointF(0.75, 1);
}

QPen disabledPen(const QColor& color) {
    QPen pen(color, 1.25, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({3, 3});
    return pen;
}

void useCaptionFont(QPainter& painter) {
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
}

void drawHandle(QPainter& painter, const Theme& theme, QPointF pixel, HandleShape shape, bool hot) {
    const double half = hot ? 4.5 : 3.5;
    const QRectF box(std::round(pixel.x()) - half, std::round(pixel.y()) - half, 2 * half, 2 * half);
    painter.setPen(QPen(theme.selection, 1));
    painter.setBrush(hot ? theme.selection : theme.background);
    if (shape == HandleShape::Square) {
        painter.drawRect(box);
    } else {
        painter.drawEllipse(box);
    }
}

}  // namespace carom
