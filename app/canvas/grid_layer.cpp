#include "app/canvas/grid_layer.h"

#include <QPainter>
#include <QtMath>

namespace carom {
namespace {

/// Calls visit(coordinate, pixel) for each multiple of `step` in view along one axis.
template <class Visit>
void forEachGridLine(const Camera& camera, double Vec2::*axis, double step, Visit visit) {
    const Box seen = camera.visible();
    const auto last = std::llround(std::floor(seen.high.*axis / step));
    for (auto line = std::llround(std::ceil(seen.low.*axis / step)); line <= last; ++line) {
        const double coordinate = static_cast<double>(line) * step;
        visit(coordinate, static_cast<int>(std::floor(coordinate * camera.zoom + camera.offset.*axis)));
    }
}

void drawColumns(QPainter& painter, const Camera& camera, double step, const QColor& color) {
    forEachGridLine(camera, &Vec2::x, step,
                    [&](double, int x) { painter.fillRect(x, 0, 1, camera.size.height(), color); });
}

void drawRows(QPainter& painter, const Camera& camera, double step, const QColor& color) {
    forEachGridLine(camera, &Vec2::y, step,
                    [&](double, int y) { painter.fillRect(0, y, camera.size.width(), 1, color); });
}

/// Qt fills a column pixel by pixel, so the background and its columns are painted as one strip, which is repeated.
void drawPaper(QPainter& painter, const CanvasState& state) {
    constexpr int stripPixels = 16;
    const double ratio = painter.device()->devicePixelRatioF();
    QImage strip(qCeil(ratio * state.camera.size.width()), qCeil(ratio * stripPixels), QImage::Format_RGB32);
    strip.setDevicePixelRatio(ratio);
    strip.fill(state.theme.background);
    QPainter into(&strip);
    drawColumns(into, state.camera, state.camera.gridStep(), state.theme.minorGrid);
    into.end();
    for (int y = 0; y < state.camera.size.height(); y += stripPixels) {
        painter.drawImage(0, y, strip);
    }
}

void drawCoordinates(QPainter& painter, const CanvasState& state, double step) {
    QFont font = painter.font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.8);
    painter.setFont(font);
    const auto add = [&](double value, int left, int top) {
        const QString text = QString::number(value, 'g', 10);
        const QRectF box(QPoint(left, top), painter.fontMetrics().size(Qt::TextSingleLine, text));
        state.labels.addText(painter, Labels::Rank::Ruler, {box.center()}, text, faded(state.theme.foreground, 0.45F));
    };
    const int height = painter.fontMetrics().height();
    forEachGridLine(state.camera, &Vec2::x, step, [&](double value, int x) { add(value, x + 4, 2); });
    forEachGridLine(state.camera, &Vec2::y, step, [&](double value, int y) {
        // In the top row it would pass for an x.
        if (y > 2 * height) {
            add(value, 4, y - height);
        }
    });
}

}  // namespace

void drawGrid(QPainter& painter, const CanvasState& state) {
    const Camera& camera = state.camera;
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!state.gridVisible) {
        painter.fillRect(QRect({}, camera.size), state.theme.background);
        return;
    }
    const double majorStep = 10 * camera.gridStep();
    drawPaper(painter, state);
    drawRows(painter, camera, camera.gridStep(), state.theme.minorGrid);
    drawColumns(painter, camera, majorStep, state.theme.majorGrid);
    drawRows(painter, camera, majorStep, state.theme.majorGrid);
    if (camera.offset.y >= 0 && camera.offset.y < camera.size.height()) {
        painter.fillRect(0, static_cast<int>(camera.offset.y), camera.size.width(), 1, state.theme.xAxis);
    }
    if (camera.offset.x >= 0 && camera.offset.x < camera.size.width()) {
        painter.fillRect(static_cast<int>(camera.offset.x), 0, 1, camera.size.height(), state.theme.yAxis);
    }
    drawCoordinates(painter, state, majorStep);
}

}  // namespace carom
