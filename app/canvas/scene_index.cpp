#include "app/canvas/scene_index.h"

#include "app/canvas/theme.h"

namespace carom {
namespace {

/// Remembers the last colour, because neighbouring pieces and walls mostly share a surface.
class PieceMaker {
public:
    explicit PieceMaker(const Scene& scene) : scene_(scene) {}

    IndexedPiece make(const Wall& wall, std::size_t number) {
        const QRgb color = wall.pieces.empty() ? colorOf(wall.surface) : colorOf(surfaceOfPiece(wall, number));
        return {wall.outline.piece(number), wall.id, wall.thickness, static_cast<std::uint32_t>(number), color};
    }

private:
    QRgb colorOf(const Surface& surface) {
        if (surface_ != surface) {
            surface_ = surface;
            color_ = surfaceColor(scene_, surface).rgb();
        }
        return color_;
    }

    const Scene& scene_;
    std::optional<Surface> surface_;
    QRgb color_ = 0;
};

std::size_t shownPieceCount(const Scene& scene, const Wall* wall) {
    return wall && isShown(scene, *wall) ? wall->outline.pieceCount() : 0;
}

bool lookAlike(const Wall& a, const Wall& b) {
    return a.thickness == b.thickness && a.surface == b.surface && a.pieces == b.pieces;
}

}  // namespace

bool isShown(const Scene& scene, const Object& object) {
    const Layer* layer = scene.findLayer(object.layer);
    return !layer || !layer->hidden;
}

bool isEditable(const Scene& scene, const Object& object) {
    const Layer* layer = scene.findLayer(object.layer);
    return !layer || (!layer->hidden && !layer->locked);
}

void SceneIndex::rebuild(const Scene& scene) {
    walls_ = scene.walls;
    firstPiece_.assign(1, 0);
    still_.clear();
    lifted_.clear();
    PieceMaker maker(scene);
    std::vector<Box> boxes;
    double span = 0;
    for (const Wall& wall : walls_) {
        const std::size_t count = shownPieceCount(scene, &wall);
        for (std::size_t number = 0; number < count; ++number) {
            still_.push_back(maker.make(wall, number));
            boxes.push_back(still_.back().bounds());
            span += length(boxes.back().size());
        }
        firstPiece_.push_back(still_.size());
    }
    meanPieceSpan_ = still_.empty() ? 0 : span / static_cast<double>(still_.size());
    outdated_.assign(still_.size(), false);
    tree_ = Bvh(boxes);
}

Box SceneIndex::lift(const Scene& scene, const Edit& edit) {
    Box left;
    for (const auto& change : edit.walls) {
        left = left.with(liftWall(scene, change));
    }
    return left;
}

Box SceneIndex::liftWall(const Scene& scene, const ObjectChange<Wall>& change) {
    const Wall* now = change.after.get();
    const std::size_t count = shownPieceCount(scene, now);
    const std::size_t position = walls_.positionOf(change.id());
    const std::size_t first = firstPiece_[position];
    const std::size_t stillCount = position < walls_.size() ? firstPiece_[position + 1] - first : 0;
    const bool alike = count > 0 && stillCount > 0 && lookAlike(walls_[position], *now);

    Box left;
    for (std::size_t number = 0; number < stillCount; ++number) {
        const IndexedPiece& old = still_[first + number];
        if (!outdated_[first + number] && (!alike || number >= count || old.piece != now->outline.piece(number))) {
            outdated_[first + number] = true;
            left = left.with(old.bounds());
        }
    }
    std::vector<IndexedPiece>& pieces = lifted_[change.id()];
    pieces.clear();
    PieceMaker maker(scene);
    for (std::size_t number = 0; number < count; ++number) {
        if (number >= stillCount || outdated_[first + number]) {
            pieces.push_back(maker.make(*now, number));
        }
    }
    return left;
}

Box SceneIndex::settle(const Scene& scene) {
    Box arrived;
    if (!lifted_.empty()) {
        queryLifted(Box::around({}, infinity),
                    [&](const IndexedPiece& piece) { arrived = arrived.with(piece.bounds()); });
        rebuild(scene);
    }
    return arrived;
}

}  // namespace carom
