#include "app/canvas/live_path_layer.h"

#include <utility>

#include <QPainter>

#include "app/canvas/ball_layers.h"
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

/// How some of the paths are drawn.
struct PathStyle {
    QColor color;
    double width = 1;
    /// Of an impact's mark. 0 for none.
    double markPixels = 0;
    bool dashed = false;
};

using SomePaths = std::vector<const BallPath*>;

SomePaths allOf(const Paths& paths) {
    SomePaths all;
    std::ranges::transform(paths.balls, std::back_inserter(all), [](const BallPath& path) { return &path; });
    return all;
}

/// Each ball has left play before the next comes.
bool comeOneAtATime(const std::vector<BallPath>& paths) {
    return std::ranges::adjacent_find(paths, [](const BallPath& a, const BallPath& b) {
               return !a.points.empty() && !b.points.empty() && b.points.front().time < a.points.back().time;
           }) == paths.end();
}

PathStyle strongPath(const Theme& theme) {
    return {livePathColor(theme), 2, impactMarkPixels};
}

/// Fainter still beside a strong one.
PathStyle faintPath(const Theme& theme, bool besideStrong) {
    return {blended(theme.background, livePathColor(theme), besideStrong ? 0.4F : 0.65F), 1, 2};
}

/// Dashes are whole samples, so they are longer where the ball is faster.
void addStretch(StrokeBatch& batch, const std::vector<PathPoint>& points, TimeSpan span, bool dashed) {
    const auto first = std::ranges::upper_bound(points, span.from, {}, &PathPoint::time) - points.begin();
    for (auto i = std::max<std::size_t>(first, 1); i < points.size() && points[i - 1].time < span.to; ++i) {
        const PathPoint& a = points[i - 1];
        const PathPoint& b = points[i];
        const auto at = [&](double time) {
            return mix(a.position, b.position, std::clamp((time - a.time) / (b.time - a.time), 0.0, 1.0));
        };
        if (b.time > a.time && !b.jumps && a.position != b.position && !(dashed && i % 3 == 0)) {
            batch.add({at(span.from), at(span.to)});
        }
    }
}

/// A wide line costs by its length on screen, and a fast ball covers much of that with few points.
bool isDense(const SomePaths& paths, const Camera& camera) {
    const Box seen = camera.visible();
    std::size_t points = 0;
    double covered = 0;
    for (const BallPath* path : paths) {
        points += path->points.size();
        for (std::size_t i = 1; i < path->points.size() && points <= mostWidePathPoints; ++i) {
            const Vec2 from = path->points[i - 1].position;
            const Vec2 to = path->points[i].position;
            if (Box::spanning(from, to).overlaps(seen)) {
                covered += std::min(distance(from, to), distance(seen.low, seen.high));
            }
        }
    }
    return points > mostWidePathPoints || covered * camera.zoom > longestWidePathPixels;
}

/// Later stretches are fainter, which shows the direction of travel.
void drawPathLines(QPainter& painter, const CanvasState& state, const SomePaths& paths, TimeSpan span,
                   const PathStyle& style) {
    constexpr int fadeSteps = 8;
    const double penWidth = isDense(paths, state.camera) ? 0 : style.width;
    const double stepSeconds = (span.to - span.from) / fadeSteps;
    for (int step = fadeSteps - 1; step >= 0 && stepSeconds > 0; --step) {
        StrokeBatch batch(state.camera, state.camera.visible().widened(style.width / state.camera.zoom));
        for (const BallPath* path : paths) {
            addStretch(batch, path->points, {span.from + step * stepSeconds, span.from + (step + 1) * stepSeconds},
                       style.dashed);
        }
        batch.stroke(painter,
                     blended(state.theme.background, style.color, 1 - 0.6F * static_cast<float>(step) / fadeSteps),
                     penWidth);
    }
}

void drawImpactMarks(QPainter& painter, const CanvasState& state, const SomePaths& paths, TimeSpan span,
                     const PathStyle& style) {
    const Box seen = state.camera.visible().widened(impactReachPixels / state.camera.zoom);
    std::vector<QPointF> marks;
    for (const BallPath* path : paths) {
        for (const Impact& impact : path->impacts) {
            if (span.contains(impact.time) && seen.contains(impact.position)) {
                marks.push_back(state.camera.toPixel(impact.position));
            }
        }
    }
    painter.setPen(QPen(style.color, std::min(style.width, 1.5)));
    painter.setBrush(state.theme.background);
    for (const QPointF mark : marks) {
        if (marks.size() > mostRoundMarks) {
            painter.fillRect(QRect(mark.toPoint() - QPoint(1, 1), QSize(3, 3)), style.color);
        } else {
            painter.drawEllipse(mark, style.markPixels, style.markPixels);
        }
    }
}

void drawSomePaths(QPainter& painter, const CanvasState& state, const SomePaths& paths, TimeSpan span,
                   const PathStyle& style) {
    drawPathLines(painter, state, paths, span, style);
    if (style.markPixels > 0) {
        drawImpactMarks(painter, state, paths, span, style);
    }
}

/// Whole, however long the launcher has waited. Its impacts are not in the run, so they have no marks to click.
void drawWaitingPaths(QPainter& painter, const CanvasState& state, const Paths& paths, double seconds,
                      const PathStyle& style) {
    if (!paths.balls.empty()) {
        const double start = paths.balls.front().points.front().time;
        drawSomePaths(painter, state, allOf(paths), {start, std::min(start + seconds, paths.end)},
                      {style.color, style.width, 0, true});
    }
}

}  // namespace

void drawPaths(QPainter& painter, const CanvasState& state, const Paths& paths, double from, double to) {
    drawSomePaths(painter, state, allOf(paths), {from, std::min(to, paths.end)}, strongPath(state.theme));
}

void LivePathLayer::draw(QPainter& painter, const CanvasState& state) {
    const Theme& theme = state.theme;
    const auto spanOf = [&](const Paths& paths) { return TimeSpan{path_.from(), std::min(path_.to(), paths.end)}; };
    if (const Forecast* ghost = path_.ghost()) {
        const PathStyle gray{blended(theme.background, theme.foreground, 0.36F), 1, 2};
        drawSomePaths(painter, state, allOf(*ghost), spanOf(*ghost), gray);
        drawWaitingPaths(painter, state, ghost->waiting, path_.seconds(), gray);
    }
    const Forecast& paths = path_.paths();
    const auto isChosen = [this](const BallPath& path) {
        return std::ranges::binary_search(path_.chosen(), path.ball);
    };
    // A ball that is alone in play needs no selecting.
    const bool isAlone = (paths.balls.empty() || paths.waiting.balls.empty()) && comeOneAtATime(paths.balls) &&
                         comeOneAtATime(paths.waiting.balls) && std::ranges::none_of(paths.balls, isChosen);
    const bool isAiming = std::ranges::any_of(state.document.scene().launchers, [&](const Launcher& launcher) {
        return launcher.isPlayers() && state.document.selection().contains(launcher.id);
    });
    SomePaths faint;
    SomePaths strong;
    for (const BallPath& path : paths.balls) {
        (isAlone || isChosen(path) ? strong : faint).push_back(&path);
    }
    const PathStyle quiet = faintPath(theme, !strong.empty());
    drawSomePaths(painter, state, faint, spanOf(paths), quiet);
    drawWaitingPaths(painter, state, paths.waiting, path_.seconds(), isAlone || isAiming ? strongPath(theme) : quiet);
    drawSomePaths(painter, state, strong, spanOf(paths), strongPath(theme));
    if (hot_ && state.camera.visible().contains(*hot_)) {
        painter.setPen(QPen(livePathColor(state.theme), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(state.camera.toPixel(*hot_), impactReachPixels, impactReachPixels);
    }
    if (const QString text = notice(); !text.isEmpty()) {
        state.labels.addNotice(painter, theme, text);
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
