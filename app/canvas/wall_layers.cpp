#include "app/canvas/wall_layers.h"

#include <utility>

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/stroke_batch.h"
#include "app/canvas/wall_bodies.h"

namespace carom {
namespace {

constexpr double leastWallPixels = 3;
/// For many walls, since Qt strokes this width several times faster.
constexpr double leastLinePixels = 2;
/// From this width on, a wall has a rim of one pixel just inside its true edge.
constexpr double leastRimmedPixels = 4.5;
constexpr double wallHaloPixels = 3;
/// How far paint can lie outside a piece's bounds, antialiasing included.
constexpr double wallMarginPixels = leastWallPixels + wallHaloPixels + longestShadowPixels + 1;

/// It does not depend on where the view is, or a pan could not reuse the picture.
WallDetail wallDetail(const CanvasState& state) {
    constexpr std::size_t manyPieces = 8000;
    constexpr double smallPiecePixels = 24;
    constexpr double mostSolidPieces = 2000;
    const SceneIndex& index = state.index;
    if (index.size() > manyPieces && index.meanPieceSpan() * state.camera.zoom < smallPiecePixels) {
        return WallDetail::Hairlines;
    }
    const auto shareInView = [&](int pixels, double span) {
        return pixels / std::max<double>({span * state.camera.zoom, 1.0 * pixels, 1});
    };
    const double inView = static_cast<double>(index.size()) *
                          shareInView(state.camera.size.width(), index.bounds().size().x) *
                          shareInView(state.camera.size.height(), index.bounds().size().y);
    return inView > mostSolidPieces ? WallDetail::Lines : WallDetail::Solid;
}

/// Sorts the pieces of one tier into one batch for each pen.
class WallBatches {
public:
    /// With `hairlines`, the thinnest pieces are drawn at once instead.
    WallBatches(const CanvasState& state, WallDetail detail, int tier, Hairlines* hairlines = nullptr)
        : state_(state), detail_(detail), tier_(tier), hairlines_(hairlines) {}

    void add(const IndexedPiece& piece) {
        if (!holds(piece.decks)) {
            return;
        }
        const double trueWidth = piece.thickness * state_.camera.zoom;
        const bool crowded = detail_ == WallDetail::Hairlines;
        const double least = detail_ == WallDetail::Solid ? leastWallPixels : leastLinePixels;
        const double width = trueWidth >= least ? trueWidth : crowded ? 0 : least;
        const bool selected = state_.document.selection().contains(piece.wall);
        if (selected && !crowded) {
            batch(halos_, width + 2 * wallHaloPixels, 0).add(piece.piece);
        }
        const QRgb color = selected && crowded ? state_.theme.selection.rgb() : piece.color;
        if (width > 0 || !hairlines_ || !hairlines_->draw(piece.piece, legible(color))) {
            batch(walls_, width, color).add(piece.piece);
        }
    }

    void addBody(const Wall& wall, const Affine& placement = {}) {
        if (holds(wall.decks)) {
            bodies_.emplace_back(&wall, placement);
        }
    }

    void stroke(QPainter& painter) const {
        if (tier_ > groundTier && detail_ == WallDetail::Solid) {
            strokeShadows(painter);
        }
        for (const auto& [pen, pieces] : halos_) {
            pieces.stroke(painter, state_.theme.halo, pen.first);
        }
        const Theme& theme = state_.theme;
        const auto hasRim = [&](double width) { return detail_ == WallDetail::Solid && width >= leastRimmedPixels; };
        // All rims lie under all walls, so walls that meet are one thing.
        for (const auto& [pen, pieces] : walls_) {
            if (hasRim(pen.first)) {
                pieces.stroke(painter, blended(theme.legible(pen.second), theme.foreground, 0.45F), pen.first);
            }
        }
        for (const auto& [wall, placement] : bodies_) {
            fillWallBody(painter, state_, *wall, placement);
        }
        for (const auto& [pen, pieces] : walls_) {
            pieces.stroke(painter, theme.legible(pen.second), hasRim(pen.first) ? pen.first - 2 : pen.first);
        }
    }

private:
    /// By width and colour. The widest come first, so that they hide no thin wall.
    using Batches = std::map<std::pair<double, QRgb>, StrokeBatch, std::greater<>>;

    bool holds(Decks decks) {
        if (decks != lastDecks_.first) {
            lastDecks_ = {decks, state_.tierOf(decks) == tier_};
        }
        return lastDecks_.second;
    }

    /// With a narrow gap in what the wall crosses, as a map draws a bridge.
    void strokeShadows(QPainter& painter) const {
        for (const auto& [pen, pieces] : walls_) {
            painter.strokePath(pieces.path().translated(shadowOffset(tier_)),
                               QPen(state_.theme.shadow, pen.first, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        for (const auto& [pen, pieces] : walls_) {
            pieces.stroke(painter, state_.theme.background, pen.first + 2);
        }
    }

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
    WallDetail detail_;
    int tier_;
    Hairlines* hairlines_;
    std::pair<Decks, bool> lastDecks_{Decks{0}, false};
    std::pair<QRgb, QRgb> lastColor_{};
    Batches halos_;
    Batches walls_;
    std::vector<std::pair<const Wall*, Affine>> bodies_;
};

void drawMovingWalls(QPainter& painter, const CanvasState& state, WallDetail detail, const Selection& solid, int tier) {
    if (!state.isRunning()) {
        return;
    }
    const Scene& scene = state.document.scene();
    WallBatches batches(state, std::max(detail, WallDetail::Lines), tier);
    for (const WallPose& pose : state.frame->game.movingWalls) {
        const Wall* wall = scene.walls.find(pose.wall);
        if (!wall || !isShown(scene, *wall) || state.isDisabled(*wall) || !shownPlacement(state, pose.wall)) {
            continue;
        }
        if (solid.contains(pose.wall)) {
            batches.addBody(*wall, pose.placement);
        }
        for (std::uint32_t i = 0; i < wall->outline.pieceCount(); ++i) {
            batches.add({placed(wall->outline.piece(i), pose.placement), wall->id, wall->thickness, i,
                         surfaceColor(scene, surfaceOfPiece(*wall, i)).rgb(), wall->decks});
        }
    }
    batches.stroke(painter);
}

/// A run's list also names what is no wall.
std::vector<Id> disabledWallsOf(const CanvasState& state) {
    const std::set<Id>& atStart = state.index.disabledWalls();
    return state.isRunning() ? state.frame->game.disabled : std::vector<Id>(atStart.begin(), atStart.end());
}

/// A dashed line on a trace of its breadth. In a game only a hint of the line is left.
void drawDisabledWalls(QPainter& painter, const CanvasState& state, WallDetail detail, int tier) {
    const Scene& scene = state.document.scene();
    const Theme& theme = state.theme;
    const Box seen = state.camera.visible().widened(wallMarginPixels / state.camera.zoom);
    // Dashes are slow, and would not show in a crowd.
    StrokeBatch crowd(state.camera, seen);
    for (const Id id : disabledWallsOf(state)) {
        const Wall* wall = scene.walls.find(id);
        if (!wall || !isShown(scene, *wall) || state.tierOf(wall->decks) != tier ||
            (!wall->motion && !wall->outline.bounds().widened(wall->thickness).overlaps(seen))) {
            continue;
        }
        const std::optional<Affine> placement = shownPlacement(state, id);
        const bool selected = state.document.selection().contains(id);
        if (placement && detail == WallDetail::Solid) {
            const double width = wall->thickness * state.camera.zoom + (selected ? 3 * wallHaloPixels : 0);
            const QPainterPath line = batchOf(state.camera, wall->outline, width + 2, *placement).path();
            const QColor color = theme.legible(surfaceColor(scene, wall->surface));
            if (width >= leastRimmedPixels) {
                painter.strokePath(line, QPen(selected ? theme.halo : faded(color, 0.1F), width, Qt::SolidLine,
                                              Qt::RoundCap, Qt::RoundJoin));
            }
            painter.strokePath(line, disabledPen(faded(color, 0.75F)));
        } else if (placement) {
            for (std::size_t i = 0; i < wall->outline.pieceCount(); ++i) {
                crowd.add(placed(wall->outline.piece(i), *placement));
            }
        }
    }
    crowd.stroke(painter, faded(theme.foreground, 0.25F), 0);
}

/// Those that move, or are broken or disabled.
Selection wallsOutOfPlace(const CanvasState& state) {
    std::vector<Id> ids = disabledWallsOf(state);
    if (state.isRunning()) {
        std::ranges::transform(state.frame->game.movingWalls, std::back_inserter(ids), &WallPose::wall);
        std::ranges::transform(state.frame->game.brokenWalls, std::back_inserter(ids), &WallBreak::wall);
    }
    return Selection(std::move(ids));
}

}  // namespace

void drawWalls(QPainter& painter, const CanvasState& state, int tier) {
    const Selection away = wallsOutOfPlace(state);
    const WallDetail detail = wallDetail(state);
    const Selection solid = detail == WallDetail::Solid ? solidWalls(state) : Selection();
    drawDisabledWalls(painter, state, detail, tier);
    WallBatches batches(state, detail, tier);
    for (const Id id : solid) {
        const Wall& wall = *state.document.scene().walls.find(id);
        if (!away.contains(id) && wall.outline.bounds().overlaps(state.camera.visible())) {
            batches.addBody(wall);
        }
    }
    state.index.query(state.camera.visible().widened(wallMarginPixels / state.camera.zoom),
                      [&](const IndexedPiece& piece) {
                          if (!away.contains(piece.wall)) {
                              batches.add(piece);
                          }
                      });
    batches.stroke(painter);
    drawMovingWalls(painter, state, detail, solid, tier);
}

void WallLayer::invalidateToggled(const Scene& scene, const Selection& before, const Selection& after) {
    // Measuring this many walls would take longer than painting all again.
    constexpr std::size_t manyWalls = 2000;
    std::vector<Id> toggled;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(toggled));
    if (toggled.size() > manyWalls) {
        invalidate();
        return;
    }
    Box region;
    for (const Id id : toggled) {
        if (const Wall* wall = scene.walls.find(id)) {
            region = region.with(wall->outline.bounds().widened(wall->thickness / 2));
        }
    }
    invalidate(region);
}

void WallLayer::invalidate() {
    for (auto& [tier, picture] : pictures_) {
        picture.invalidate();
    }
}

void WallLayer::invalidate(const Box& region) {
    for (auto& [tier, picture] : pictures_) {
        picture.invalidate(region, wallMarginPixels);
    }
}

void WallLayer::followBodies(const CanvasState& state) {
    const ObjectList<Wall>& walls = state.document.scene().walls;
    solid_ = detail_ == WallDetail::Solid ? solidWalls(state) : Selection();
    std::vector<std::shared_ptr<const Wall>> bodies;
    for (const Id id : solid_) {
        if (!away_.contains(id)) {
            bodies.push_back(walls.shared()[walls.positionOf(id)]);
        }
    }
    std::sort(bodies.begin(), bodies.end());
    std::vector<std::shared_ptr<const Wall>> changed;
    std::set_symmetric_difference(bodies.begin(), bodies.end(), bodies_.begin(), bodies_.end(),
                                  std::back_inserter(changed));
    Box region;
    for (const auto& wall : changed) {
        region = region.with(wall->outline.bounds());
    }
    invalidate(region);
    bodies_ = std::move(bodies);
}

void WallLayer::follow(const CanvasState& state) {
    const std::pair ground(state.groundDeck(), state.shownDeck.has_value());
    if (std::exchange(ground_, ground) != ground) {
        pictures_.clear();
    }
    const WallDetail detail = wallDetail(state);
    if (std::exchange(detail_, detail) != detail) {
        invalidate();
        outdateBodies();
    }
    const Selection before = std::exchange(away_, wallsOutOfPlace(state));
    invalidateToggled(state.document.scene(), before, away_);
    if (std::exchange(bodiesOutdated_, false) || before != away_) {
        followBodies(state);
    }
}

void WallLayer::drawTier(QPainter& painter, const CanvasState& state, int tier) {
    follow(state);
    drawDisabledWalls(painter, state, detail_, tier);
    const auto addingTo = [this](WallBatches& batches) {
        return [this, &batches](const IndexedPiece& piece) {
            if (away_.empty() || !away_.contains(piece.wall)) {
                batches.add(piece);
            }
        };
    };
    const double margin = wallMarginPixels / state.camera.zoom;
    const auto drawCached = [&](auto query) {
        pictures_[tier].draw(painter, state.camera, [&](QPainter& into, const QRectF& pixels) {
            Hairlines hairlines(into, state.camera);
            WallBatches batches(state, detail_, tier, &hairlines);
            const Box region = state.camera.toScene(pixels).widened(margin);
            for (const auto& wall : bodies_) {
                if (wall->outline.bounds().overlaps(region)) {
                    batches.addBody(*wall);
                }
            }
            query(region, addingTo(batches));
            batches.stroke(into);
        });
    };
    if (state.index.hasManyLifted()) {
        // One picture of everything is cheaper than stroking so many pieces over the cached one.
        invalidate();
        drawCached([&](const Box& region, auto visit) { state.index.query(region, visit); });
        invalidate();
        drawMovingWalls(painter, state, detail_, solid_, tier);
        return;
    }
    drawCached([&](const Box& region, auto visit) { state.index.queryStill(region, visit); });
    WallBatches lifted(state, detail_, tier);
    state.index.queryLifted(state.camera.visible().widened(margin), addingTo(lifted));
    lifted.stroke(painter);
    drawMovingWalls(painter, state, detail_, solid_, tier);
}

}  // namespace carom
