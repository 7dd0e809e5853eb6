#include "app/canvas/live_path_layer.h"

#include <utility>

#include <QPainter>

#include "app/canvas/ball_layers.h"
#include "app/canvas/marks.h"
#include "app/canvas/stroke_batch.h"
#include "app/playback/live_path.h"

namespace carom {
namespace {

constexpr double impactMarkPixels = 3.5;
constexpr double impactReachPixels = 8;
/// Beyond these, lines become hairlines and marks dots, which are many times faster.
constexpr std::size_t mostWidePathPoints = 3000;
constexpr double longestWidePathPixels = 40'000;
constexpr std::size_t mostRoundMarks = 200;

struct TimeSpan {
    double from = 0;
    double to = 0;

    bool contains(double time) const { return from <= time && time <= to; }
};

QColor livePathColor(const Theme& theme) {
    return {theme.dark ? QRgb{0xb9a0ff} : QRgb{0x7444e0}};
}

void addStretch(StrokeBatch& batch, const std::vector<PathPoint>& points, TimeSpan span) {
    const auto first = std::ranges::upper_bound(points, span.from, {}, &PathPoint::time) - points.begin();
    for (auto i = std::max<std::size_t>(first, 1); i < points.size() && points[i - 1].time < span.to; ++i) {
        const PathPoint& a = points[i - 1];
        const PathPoint& b = points[i];
        const auto at = [&](double time) {
            return mix(a.position, b.position, std::clamp((time - a.time) / (b.time - a.time), 0.0, 1.0));
        };
        if (b.time > a.time && a.position != b.position) {
            batch.add({at(span.from), at(span.to)});
        }
    }
}

/// A wide line costs by its length on screen, and a fast ball covers much of that with few points.
bool isDense(const Paths& paths, const Camera& camera) {
    const Box seen = camera.visible();
    std::size_t points = 0;
    double covered = 0;
    for (const BallPath& path : paths.balls) {
        points += path.points.size();
        for (std::size_t i = 1; i < path.points.size() && points <= mostWidePathPoints; ++i) {
            const Vec2 from = path.points[i - 1].position;
            const Vec2 to = path.points[i].position;
            if (Box::spanning(from, to).overlaps(seen)) {
                covered += std::min(distance(from, to), distance(seen.low, seen.high));
            }
        }
    }
    return points > mostWidePathPoints || covered * camera.zoom > longestWidePathPixels;
}

/// Later stretches are fainter, which shows the direction of travel.
void drawPathLines(QPainter& painter, const CanvasState& state, const Paths& paths, TimeSpan span, const QColor& color,
                   double width) {
    constexpr int fadeSteps = 8;
    const double penWidth = isDense(paths, state.camera) ? 0 : width;
    const double stepSeconds = (std::min(span.to, paths.end) - span.from) / fadeSteps;
    for (int step = fadeSteps - 1; step >= 0 && stepSeconds > 0; --step) {
        StrokeBatch batch(state.camera, state.camera.visible().widened(width / state.camera.zoom));
        for (const BallPath& path : paths.balls) {
            addStretch(batch, path.points, {span.from + step * stepSeconds, span.from + (step + 1) * stepSeconds});
        }
        batch.stroke(painter, blended(state.theme.background, color, 1 - 0.6F * static_cast<float>(step) / fadeSteps),
                     penWidth);
    }
}

void drawImpactMarks(QPainter& painter, const CanvasState& state, const Paths& paths, TimeSpan span,
                     const QColor& color) {
    const Box seen = state.camera.visible().widened(impactReachPixels / state.camera.zoom);
    std::vector<QPointF> marks;
    for (const BallPath& path : paths.balls) {
        for (const Impact& impact : path.impacts) {
            if (span.contains(impact.time) && seen.contains(impact.position)) {
                marks.push_back(state.camera.toPixel(impact.position));
            }
        }
    }
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(state.theme.background);
    for (const QPointF mark : marks) {
        if (marks.size() > mostRoundMarks) {
            painter.fillRect(QRect(mark.toPoint() - QPoint(1, 1), QSize(3, 3)), color);
        } else {
            painter.drawEllipse(mark, impactMarkPixels, impactMarkPixels);
        }
    }
}

}  // namespace

void drawPaths(QPainter& painter, const CanvasState& state, const Paths& paths, double from, double to) {
    const QColor color = livePathColor(state.theme);
    drawPathLines(painter, state, paths, {from, to}, color, 1.8);
    drawImpactMarks(painter, state, paths, {from, to}, color);
}

void LivePathLayer::draw(QPainter& painter, const CanvasState& state) {
    const TimeSpan span{path_.from(), path_.to()};
    if (const Paths* ghost = path_.ghost()) {
        const QColor gray = blended(state.theme.background, state.theme.foreground, 0.42F);
        drawPathLines(painter, state, *ghost, span, gray, 1);
        drawImpactMarks(painter, state, *ghost, span, blended(state.theme.background, gray, 0.7F));
    }
    drawPaths(painter, state, path_.paths(), span.from, span.to);
    if (hot_ && state.camera.visible().contains(*hot_)) {
        painter.setPen(QPen(livePathColor(state.theme), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(state.camera.toPixel(*hot_), impactReachPixels, impactReachPixels);
    }
    if (const QString text = notice(); !text.isEmpty()) {
        drawLabel(painter, state.camera, state.theme, {-8, -8}, text);
    }
}

std::optional<Impact> LivePathLayer::impactAt(const CanvasState& state, Vec2 point) const {
    std::optional<Impact> nearest;
    const auto offer = [&](const std::vector<Impact>& impacts, TimeSpan span, bool wholeBall) {
        for (const Impact& impact : impacts) {
            const double gap = distance(impact.position, point);
            const double reach = std::max(impactReachPixels / state.camera.zoom, wholeBall ? impact.ballRadius : 0);
            if (span.contains(impact.time) && gap <= reach && (!nearest || gap < distance(nearest->position, point))) {
                nearest = impact;
            }
        }
    };
    for (const BallPath& path : path_.paths().balls) {
        offer(path.impacts, {path_.from(), path_.to()}, false);
    }
    if (state.isRunning()) {
        offer(state.frame->recentImpacts, {state.frame->time - ghostSeconds, state.frame->time}, true);
    }
    return nearest;
}

void LivePathLayer::setHot(std::optional<Vec2> position) {
    if (std::exchange(hot_, position) != position) {
        update();
    }
}

QString LivePathLayer::notice() const {
    if (path_.needsSelection()) {
        return tr("Select a ball to see its path");
    }
    if (path_.endsEarly()) {
        return tr("Too many impacts: the path ends after %1 s")
            .arg(std::max(path_.paths().end - path_.from(), 0.0), 0, 'g', 2);
    }
    return {};
}

}  // namespace carom
