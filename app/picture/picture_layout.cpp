#include "app/canvas/shown_bounds.h"
#include "app/picture/picture.h"

namespace carom {
namespace {

Box boundsOfPaths(const Paths& paths) {
    Box bounds;
    for (const BallPath& path : paths.balls) {
        for (const PathPoint& point : path.points) {
            bounds = bounds.with(Box::around(point.position, path.radius));
        }
    }
    return bounds;
}

/// The figure lies along the wall and in front of it. Its size is a share of the picture's, and so of the level's.
Box roomForConstruction(const Impact& impact, double levelSide) {
    constexpr double figureShare = 0.22;
    constexpr double labelShare = 0.1;
    const Vec2 across = figureShare * levelSide * impact.normal;
    const Vec2 along = leftNormal(across);
    return Box::spanning(impact.position - along, impact.position + along)
        .with(impact.position + across)
        .widened(labelShare * levelSide);
}

Box wholeLevelArea(const Scene& scene, const PictureRun& run) {
    constexpr double sideOfNothing = 200;
    // As shares of the level's longer side.
    constexpr double margin = 0.04;
    constexpr double shortestSide = 0.25;

    Box area = shownBounds(scene);
    // A ball that falls out of a level for ever would shrink it to a speck, so paths count only without walls.
    if (scene.walls.empty()) {
        area = area.with(boundsOfPaths(run.paths));
    }
    if (area.isEmpty() || area.longerSide() == 0) {
        area = Box::around(area.isEmpty() ? Vec2{} : area.center(), sideOfNothing / 2);
    }
    const double side = area.longerSide();
    area = area.with(Box::around(area.center(), shortestSide * side / 2)).widened(margin * side);
    return run.construction ? area.with(roomForConstruction(run.construction->impact, side)) : area;
}

QSize sizeForArea(QSize wanted, Vec2 span) {
    const auto scaleFor = [](int pixels, double units) { return pixels > 0 ? pixels / units : infinity; };
    const double asked = std::min(scaleFor(wanted.width(), span.x), scaleFor(wanted.height(), span.y));
    const double scale = asked < infinity ? asked : usualPicturePixels / std::max(span.x, span.y);
    const auto side = [scale](int pixels, double units) {
        return pixels > 0 ? pixels : qRound(std::clamp<double>(scale * units, leastPicturePixels, mostPicturePixels));
    };
    return {side(wanted.width(), span.x), side(wanted.height(), span.y)};
}

}  // namespace

PictureLayout PictureLayout::of(const Scene& scene, const PictureOptions& options) {
    const bool isChosen = !options.area.isEmpty() && options.area.longerSide() > 0;
    const Box area = isChosen ? options.area : wholeLevelArea(scene, options.run);
    const QSize size = sizeForArea(options.size, area.size());
    const double enlargement = static_cast<double>(std::max(size.width(), size.height())) / usualPicturePixels;
    return {area, size, options.markScale.value_or(std::max(enlargement, 1.0))};
}

}  // namespace carom
