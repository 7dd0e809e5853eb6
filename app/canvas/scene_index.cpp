#include "app/canvas/scene_index.h"

#include <map>

#include "app/canvas/theme.h"
#include "app/document/selection.h"

namespace carom {

/// Looks each material's colour up once, and keeps the last to hand, because neighbours mostly share it.
class SceneIndex::PieceMaker {
public:
    explicit PieceMaker(const Scene& scene) : scene_(scene) {}

    /// Appends those of the wall's first `count` pieces whose numbers are wanted.
    template <class Wanted>
    void append(std::vector<IndexedPiece>& pieces, const Wall& wall, std::size_t count, Wanted wanted) {
        const IndexedPiece blank{{}, wall.id, wall.thickness, 0, colorOf(wall.surface), wall.decks};
        for (std::size_t number = 0; number < count; ++number) {
            if (!wanted(number)) {
                continue;
            }
            IndexedPiece& made = pieces.emplace_back(blank);
            made.piece = wall.outline.piece(number);
            made.number = static_cast<std::uint32_t>(number);
            if (!wall.pieces.empty()) {
                made.color = colorOf(surfaceOfPiece(wall, number));
            }
        }
    }

private:
    QRgb colorOf(const Surface& surface) {
        if (!last_ || last_->first != surface.material) {
            const auto [entry, isNew] = colors_.try_emplace(surface.material);
            entry->second = isNew ? surfaceColor(scene_, surface).rgb() : entry->second;
            last_ = &*entry;
        }
        return last_->second;
    }

    const Scene& scene_;
    std::map<std::string, QRgb> colors_;
    const std::pair<const std::string, QRgb>* last_ = nullptr;
};

namespace {

std::size_t shownPieceCount(const Scene& scene, const Wall* wall) {
    return wall && isShown(scene, *wall) ? wall->outline.pieceCount() : 0;
}

bool lookAlike(const Wall& a, const Wall& b) {
    return a.thickness == b.thickness && a.surface == b.surface && a.pieces == b.pieces && a.decks == b.decks;
}

/// Between two nodes it makes no piece, which would take most of the time of dragging one node of a long wall.
bool sharePiece(const Outline& a, const Outline& b, std::size_t number) {
    if (number + 1 < std::min(a.nodes.size(), b.nodes.size())) {
        return a.nodes[number] == b.nodes[number] && a.nodes[number + 1].point == b.nodes[number + 1].point;
    }
    return a.piece(number) == b.piece(number);
}

}  // namespace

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
    unsettled_ = false;
    wallDecks_ = {};
    disabled_.clear();
    countPartDecks(scene);
    for (const Wall& wall : walls_) {
        noteWall(wall);
        maker.append(still_, wall, shownPieceCount(scene, &wall), [](std::size_t) { return true; });
        firstPiece_.push_back(still_.size());
    }
    Box bounds;
    double span = 0;
    for (const IndexedPiece& piece : still_) {
        const Box box = piece.bounds();
        bounds = bounds.with(box);
        span += length(box.size());
    }
    bounds_ = bounds;
    meanPieceSpan_ = still_.empty() ? 0 : span / static_cast<double>(still_.size());
    outdated_.assign(still_.size(), false);
    tree_.reset();
}

void SceneIndex::noteWall(const Wall& wall) {
    wallDecks_.add(wall.decks);
    if (!wall.enabled) {
        disabled_.insert(disabled_.end(), wall.id);
    }
}

void SceneIndex::countPartDecks(const Scene& scene) {
    partDecks_ = {};
    const auto count = [this](const auto& objects) {
        for (const auto& object : objects) {
            partDecks_.add(decksOf(object));
        }
    };
    count(scene.balls);
    count(scene.zones);
    count(scene.launchers);
    count(scene.art);
}

const Bvh& SceneIndex::tree() const {
    if (!tree_) {
        std::vector<Box> boxes(still_.size());
        std::transform(still_.begin(), still_.end(), boxes.begin(), [](const IndexedPiece& p) { return p.bounds(); });
        tree_.emplace(std::move(boxes));
    }
    return *tree_;
}

bool SceneIndex::holdsMostOfLevel(const Box& region) const {
    const auto share = [&](double Vec2::*axis) {
        const double held =
            std::min(region.high.*axis, bounds_.high.*axis) - std::max(region.low.*axis, bounds_.low.*axis);
        return held > 0 ? held / bounds_.size().*axis : 0;
    };
    return share(&Vec2::x) * share(&Vec2::y) > 0.25;
}

Box SceneIndex::lift(const Scene& scene, const Edit& edit) {
    std::vector<Id> changed(edit.walls.size());
    std::transform(edit.walls.begin(), edit.walls.end(), changed.begin(),
                   [](const auto& change) { return change.id(); });
    const Selection replaced(std::move(changed));
    std::erase_if(lifted_, [&](const IndexedPiece& piece) { return replaced.contains(piece.wall); });
    unsettled_ = unsettled_ || !replaced.empty();
    PieceMaker maker(scene);
    Box left;
    for (const auto& change : edit.walls) {
        left = left.with(liftWall(scene, change, maker));
        disabled_.erase(change.id());
        if (change.after) {
            noteWall(*change.after);
        }
    }
    if (!edit.balls.empty() || !edit.zones.empty() || !edit.launchers.empty() || !edit.art.empty()) {
        countPartDecks(scene);
    }
    return left;
}

Box SceneIndex::liftWall(const Scene& scene, const ObjectChange<Wall>& change, PieceMaker& maker) {
    const Wall* now = change.after.get();
    const std::size_t count = shownPieceCount(scene, now);
    const std::size_t position = walls_.positionOf(change.id());
    const std::size_t first = firstPiece_[position];
    const std::size_t stillCount = position < walls_.size() ? firstPiece_[position + 1] - first : 0;
    const bool alike = count > 0 && stillCount > 0 && lookAlike(walls_[position], *now);

    Box left;
    for (std::size_t number = 0; number < stillCount; ++number) {
        if (!outdated_[first + number] &&
            (!alike || number >= count || !sharePiece(walls_[position].outline, now->outline, number))) {
            outdated_[first + number] = true;
            left = left.with(still_[first + number].bounds());
        }
    }

    if (now) {
        maker.append(lifted_, *now, count,
                     [&](std::size_t number) { return number >= stillCount || outdated_[first + number]; });
    }
    return left;
}

Box SceneIndex::settle(const Scene& scene) {
    Box arrived;
    if (unsettled_) {
        queryLifted(Box::around({}, infinity),
                    [&](const IndexedPiece& piece) { arrived = arrived.with(piece.bounds()); });
        rebuild(scene);
    }
    return arrived;
}

namespace {

template <class Objects, class Measure>
Box boundsOfShown(const Scene& scene, const Objects& objects, Measure measure) {
    Box bounds;
    for (const auto& object : objects) {
        if (isShown(scene, object)) {
            bounds = bounds.with(measure(object));
        }
    }
    return bounds;
}

}  // namespace

Box shownPartsBounds(const Scene& scene) {
    return boundsOfShown(scene, scene.balls, [](const Ball& ball) { return Box::around(ball.position, ball.radius); })
        .with(boundsOfShown(scene, scene.zones, [](const Zone& zone) { return zone.outline.bounds(); }))
        .with(boundsOfShown(scene, scene.launchers, [](const Launcher& launcher) { return launcher.position; }));
}

Box shownBounds(const Scene& scene) {
    return shownPartsBounds(scene).with(boundsOfShown(
        scene, scene.walls, [](const Wall& wall) { return wall.outline.bounds().widened(wall.thickness / 2); }));
}

}  // namespace carom
