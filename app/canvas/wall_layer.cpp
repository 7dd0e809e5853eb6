#include "app/canvas/wall_layer.h"

#include <utility>

#include "app/canvas/canvas_state.h"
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
    WallBatches(const CanvasState& state, bool crowded) : state_(state), crowded_(crowded) {}

    void add(const IndexedPiece& piece) {
        const double trueWidth = piece.thickness * state_.camera.zoom;
        const double width = trueWidth >= leastWallPixels ? trueWidth : crowded_ ? 0 : leastWallPixels;
        const bool selected = state_.document.selection().contains(piece.wall);
        if (selected && !crowded_) {
            batch(halos_, width + 2 * wallHaloPixels, 0).add(piece.piece);
        }
        batch(walls_, width, selected && crowded_ ? state_.theme.selection.rgb() : piece.color).add(piece.piece);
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
    Batches halos_;
    Batches walls_;
};

}  // namespace

void WallLayer::invalidate(const Box& region) {
    picture_.invalidate(region, wallMarginPixels);
}

void WallLayer::draw(QPainter& painter, const CanvasState& state) {
    const bool crowded = isCrowded(state);
    if (std::exchange(crowded_, crowded) != crowded) {
        invalidate();
    }
    const double margin = wallMarginPixels / state.camera.zoom;
    picture_.draw(painter, state.camera, [&](QPainter& into, const QRectF& pixels) {
        WallBatches still(state, crowded);
        state.index.queryStill(state.camera.toScene(pixels).widened(margin),
                               [&](const IndexedPiece& piece) { still.add(piece); });
        still.stroke(into);
    });
    WallBatches lifted(state, crowded);
    state.index.queryLifted(state.camera.visible().widened(margin),
                            [&](const IndexedPiece& piece) { lifted.add(piece); });
    lifted.stroke(painter);
}

}  // namespace carom
