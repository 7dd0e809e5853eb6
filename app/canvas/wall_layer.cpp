#include "app/canvas/wall_layer.h"

#include <utility>

#include "app/canvas/canvas_state.h"
#include "app/canvas/hairlines.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/stroke_batch.h"

namespace carom {
namespace {

constexpr double leastWallPixels = 2;
constexpr double wallHaloPixels = 3;
/// How far paint can lie outside a piece's bounds, antialiasing included.
constexpr double wallMarginPixels = leastWallPixels + wallHaloPixels + 1;

/// Whether there are so many small pieces that hairlines are clearer, as well as faster.
bool isCrowded(const CanvasState& state) {
    constexpr std::size_t manyPieces = 8000;
    constexpr double smallPiecePixels = 24;
    return state.index.size() > manyPieces && state.index.meanPieceSpan() * state.camera.zoom < smallPiecePixels;
}

/// Sorts pieces into one batch for each pen.
class WallBatches {
public:
    /// With `hairlines`, the thinnest pieces are drawn at once instead.
    WallBatches(const CanvasState& state, bool crowded, Hairlines* hairlines = nullptr)
        : state_(state), crowded_(crowded), hairlines_(hairlines) {}

    void add(const IndexedPiece& piece) {
        const double trueWidth = piece.thickness * state_.camera.zoom;
        const double width = trueWidth >= leastWallPixels ? trueWidth : crowded_ ? 0 : leastWallPixels;
        const bool selected = state_.document.selection().contains(piece.wall);
        if (selected && !crowded_) {
            batch(halos_, width + 2 * wallHaloPixels, 0).add(piece.piece);
        }
        const QRgb color = selected && crowded_ ? state_.theme.selection.rgb() : piece.color;
        if (width > 0 || !hairlines_ || !hairlines_->draw(piece.piece, legible(color))) {
            batch(walls_, width, color).add(piece.piece);
        }
    }

    void stroke(QPainter& painter) const {
        for (const auto& [pen, pieces] : halos_) {
            pieces.stroke(painter, state_.theme.halo, pen.first);
        }
        for (const auto& [pen, pieces] : walls_) {
            pieces.stroke(painter, state_.theme.legible(pen.second), pen.first);
        }
    }

private:
    /// By width and colour. The widest come first, so that they hide no thin wall.
    using Batches = std::map<std::pair<double, QRgb>, StrokeBatch, std::greater<>>;

    QRgb legible(QRgb color) {
        if (color != lastColor_.first) {
            lastColor_ = {color, state_.theme.legible(color).rgb()};
        }
        return lastColor_.second;
    }

    StrokeBatch& batch(Batches& batches, double width, QRgb color) const {
        if (const auto found = batches.find({width, color}); found != batches.end()) {
            return found->second;
        }
        const Camera& camera = state_.camera;
        const Box region = camera.visible().widened((width + wallMarginPixels) / camera.zoom);
        return batches.try_emplace({width, color}, camera, region).first->second;
    }

    const CanvasState& state_;
    bool crowded_;
    Hairlines* hairlines_;
    std::pair<QRgb, QRgb> lastColor_{};
    Batches halos_;
    Batches walls_;
};

void drawMovingWalls(QPainter& painter, const CanvasState& state) {
    if (!state.isRunning()) {
        return;
    }
    const Scene& scene = state.document.scene();
    WallBatches batches(state, false);
    for (const WallPose& pose : state.frame->game.movingWalls) {
        const Wall* wall = scene.walls.find(pose.wall);
        if (!wall || !isShown(scene, *wall) || !shownPlacement(state, pose.wall)) {
            continue;
        }
        for (std::uint32_t i = 0; i < wall->outline.pieceCount(); ++i) {
            batches.add({placed(wall->outline.piece(i), pose.placement), wall->id, wall->thickness, i,
                         surfaceColor(scene, surfaceOfPiece(*wall, i)).rgb()});
        }
    }
    batches.stroke(painter);
}

/// Those that move or are broken.
Selection wallsOutOfPlace(const CanvasState& state) {
    std::vector<Id> ids;
    if (state.isRunning()) {
        std::ranges::transform(state.frame->game.movingWalls, std::back_inserter(ids), &WallPose::wall);
        std::ranges::transform(state.frame->game.brokenWalls, std::back_inserter(ids), &WallBreak::wall);
    }
    return Selection(std::move(ids));
}

}  // namespace

void drawWalls(QPainter& painter, const CanvasState& state) {
    const Selection away = wallsOutOfPlace(state);
    WallBatches batches(state, isCrowded(state));
    state.index.query(state.camera.visible().widened(wallMarginPixels / state.camera.zoom),
                      [&](const IndexedPiece& piece) {
                          if (!away.contains(piece.wall)) {
                              batches.add(piece);
                          }
                      });
    batches.stroke(painter);
    drawMovingWalls(painter, state);
}

void WallLayer::followGame(const CanvasState& state) {
    const Selection before = std::exchange(away_, wallsOutOfPlace(state));
    std::vector<Id> toggled;
    std::ranges::set_symmetric_difference(before, away_, std::back_inserter(toggled));
    Box region;
    for (const Id id : toggled) {
        if (const Wall* wall = state.document.scene().walls.find(id)) {
            region = region.with(wall->outline.bounds().widened(wall->thickness / 2));
        }
    }
    invalidate(region);
}

void WallLayer::invalidate(const Box& region) {
    picture_.invalidate(region, wallMarginPixels);
}

void WallLayer::draw(QPainter& painter, const CanvasState& state) {
    const bool crowded = isCrowded(state);
    if (std::exchange(crowded_, crowded) != crowded) {
        invalidate();
    }
    followGame(state);
    const auto addingTo = [this](WallBatches& batches) {
        return [this, &batches](const IndexedPiece& piece) {
            if (away_.empty() || !away_.contains(piece.wall)) {
                batches.add(piece);
            }
        };
    };
    const double margin = wallMarginPixels / state.camera.zoom;
    const auto drawCached = [&](auto query) {
        picture_.draw(painter, state.camera, [&](QPainter& into, const QRectF& pixels) {
            Hairlines hairlines(into, state.camera);
            WallBatches batches(state, crowded, &hairlines);
            query(state.camera.toScene(pixels).widened(margin), addingTo(batches));
            batches.stroke(into);
        });
    };
    if (state.index.hasManyLifted()) {
        // One picture of everything is cheaper than stroking so many pieces over the cached one.
        invalidate();
        drawCached([&](const Box& region, auto visit) { state.index.query(region, visit); });
        invalidate();
        drawMovingWalls(painter, state);
        return;
    }
    drawCached([&](const Box& region, auto visit) { state.index.queryStill(region, visit); });
    WallBatches lifted(state, crowded);
    state.index.queryLifted(state.camera.visible().widened(margin), addingTo(lifted));
    lifted.stroke(painter);
    drawMovingWalls(painter, state);
}

}  // namespace carom
