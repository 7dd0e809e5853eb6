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
constexpr double wallMarginPixels = leastWallPixels + wallHaloPixels + 1;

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

/// Sorts pieces into one batch for each pen.
class WallBatches {
public:
    /// With `hairlines`, the thinnest pieces are drawn at once instead.
    WallBatches(const CanvasState& state, WallDetail detail, Hairlines* hairlines = nullptr)
        : state_(state), detail_(detail), hairlines_(hairlines) {}

    void add(const IndexedPiece& piece) {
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

    void addBody(const Wall& wall, const Affine& placement = {}) { bodies_.emplace_back(&wall, placement); }

    void stroke(QPainter& painter) const {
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
    Hairlines* hairlines_;
    std::pair<QRgb, QRgb> lastColor_{};
    Batches halos_;
    Batches walls_;
    std::vector<std::pair<const Wall*, Affine>> bodies_;
};

void drawMovingWalls(QPainter& painter, const CanvasState& state, WallDetail detail, const Selection& solid) {
    if (!state.isRunning()) {
        return;
    }
    const Scene& scene = state.document.scene();
    WallBatches batches(state, std::max(detail, WallDetail::Lines));
    for (const WallPose& pose : state.frame->game.movingWalls) {
        const Wall* wall = scene.walls.find(pose.wall);
        if (!wall || !isShown(scene, *wall) || !shownPlacement(state, pose.wall)) {
            continue;
        }
        if (solid.contains(pose.wall)) {
            batches.addBody(*wall, pose.placement);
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
    const WallDetail detail = wallDetail(state);
    const Selection solid = detail == WallDetail::Solid ? solidWalls(state) : Selection();
    WallBatches batches(state, detail);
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
    drawMovingWalls(painter, state, detail, solid);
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

void WallLayer::invalidate(const Box& region) {
    picture_.invalidate(region, wallMarginPixels);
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

void WallLayer::draw(QPainter& painter, const CanvasState& state) {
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
            WallBatches batches(state, detail, &hairlines);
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
        drawMovingWalls(painter, state, detail, solid_);
        return;
    }
    drawCached([&](const Box& region, auto visit) { state.index.queryStill(region, visit); });
    WallBatches lifted(state, detail);
    state.index.queryLifted(state.camera.visible().widened(margin), addingTo(lifted));
    lifted.stroke(painter);
    drawMovingWalls(painter, state, detail, solid_);
}

namespace {

/// More would hide the level and slow the frame. The marks come back on zooming in.
constexpr std::size_t mostMarkedPieces = 3000;
constexpr double markPixels = 8;

bool kicks(const Scene& scene, const Wall& wall, std::size_t piece) {
    return scene.coefficients(wall.outline.circle ? wall.surface : surfaceOfPiece(wall, piece)).kick > 0;
}

bool hasMarks(const Scene& scene, const Wall& wall) {
    return wall.oneWay || wall.hits || wall.score != 0 || wall.motion || scene.coefficients(wall.surface).kick > 0 ||
           std::ranges::any_of(wall.pieces, [&](const auto& piece) { return kicks(scene, wall, piece.first); });
}

/// Calls visit(point, left normal) at even steps along a piece. `owed` carries the step over to the next piece.
template <class Visit>
void walkAlong(const Piece& piece, double step, double& owed, Visit visit) {
    constexpr double mostSteps = 200;
    const double total = piece.length();
    const double stride = std::max(step, total / mostSteps);
    while (owed < total) {
        visit(piece.pointAt(owed / total), leftNormal(piece.directionAt(owed / total)));
        owed += stride;
    }
    owed -= total;
}

/// Chevrons on the side that stops balls, pointing the way that balls pass, and sparks outside a kicker.
void addEdgeMarks(StrokeBatch& chevrons, StrokeBatch& sparks, const CanvasState& state, const Wall& wall,
                  const Affine& placement) {
    const double pixel = 1 / state.camera.zoom;
    const double face = std::max(wall.thickness / 2, pixel) + 2 * pixel;
    double chevronOwed = 8 * pixel;
    double sparkOwed = 4 * pixel;
    for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
        if (wall.oneWay) {
            walkAlong(placed(wall.outline.piece(i), placement), 20 * pixel, chevronOwed, [&](Vec2 point, Vec2 normal) {
                const Vec2 tip = point + (face + 4 * pixel) * normal;
                chevrons.add({tip, point + face * normal + 4 * pixel * leftNormal(normal)});
                chevrons.add({tip, point + face * normal - 4 * pixel * leftNormal(normal)});
            });
        }
        if (kicks(state.document.scene(), wall, i)) {
            const bool closed = wall.outline.closed || wall.outline.circle;
            walkAlong(wall.outline.piece(i), 10 * pixel, sparkOwed, [&](Vec2 point, Vec2 normal) {
                for (const Vec2 out : {normal, -normal}) {
                    if (!closed || !wall.outline.encloses(point + pixel * out)) {
                        sparks.add(placed({point + face * out, point + (face + 3 * pixel) * out}, placement));
                    }
                }
            });
        }
    }
}

/// Inside a closed wall that has room for a caption of this half size, if it is one.
std::optional<Vec2> placeInside(const Wall& wall, Vec2 half) {
    const Outline& outline = wall.outline;
    const Vec2 center = outline.bounds().center();
    // The text may run onto a thick border, as it does on a brick.
    const Vec2 reach{std::max(half.x - wall.thickness / 2, 0.0), 0};
    const bool fits =
        outline.circle || (outline.closed && outline.encloses(center - reach) && outline.encloses(center + reach));
    return fits ? std::optional(center) : std::nullopt;
}

/// Clear of the wall's line and its marks: outside a closed wall, or on either side of an open one that has no chevrons
/// there.
std::vector<QPointF> placesBeside(const Camera& camera, const Wall& wall, const Affine& placement, Vec2 half) {
    const Outline& outline = wall.outline;
    const Piece piece = outline.piece(outline.closed ? 0 : outline.pieceCount() / 2);
    // Only a step to tell the inside from the outside.
    const Vec2 probe = half.y / 8 * leftNormal(piece.directionAt(0.5));
    const double side = outline.closed && outline.encloses(piece.midpoint() - probe) ? 1 : -1;
    const Piece shown = placed(piece, placement);
    const Vec2 out = side * leftNormal(shown.directionAt(0.5));
    const Vec2 step = (wall.thickness / 2 + std::abs(out.x) * half.x + std::abs(out.y) * half.y + 1.25 * half.y) * out;
    std::vector places{camera.toPixel(shown.midpoint() + step)};
    if (!outline.closed && !wall.oneWay) {
        places.push_back(camera.toPixel(shown.midpoint() - step));
    }
    return places;
}

/// Black or white where the text lies on the wall's own colour, as on a thick brick.
QColor inkInside(const CanvasState& state, const Wall& wall, Vec2 half) {
    const Vec2 size = wall.outline.bounds().size();
    if (std::min(size.x, size.y) - wall.thickness > half.y) {
        return state.theme.foreground;
    }
    constexpr int lightGray = 130;
    const QColor ground = state.theme.legible(surfaceColor(state.document.scene(), wall.surface));
    return qGray(ground.rgb()) > lightGray ? Qt::black : Qt::white;
}

/// As in "+50 ×3", where the wall is large enough on screen to carry it.
void addWallCaption(const QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    // A field of bricks is easier to play without them, and the count would not follow the hits.
    if (state.inGame && wall.hits) {
        return;
    }
    QStringList words;
    if (wall.score != 0) {
        words << scoreText(wall.score);
    }
    if (wall.hits && *wall.hits > 1) {
        words << QStringLiteral("×%1").arg(*wall.hits);
    }
    const QString text = words.join(' ');
    const Box bounds = wall.outline.bounds();
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text);
    if (text.isEmpty() || (bounds.longerSide() + wall.thickness) * state.camera.zoom < size.width()) {
        return;
    }
    const Vec2 half = Vec2{size.width(), size.height()} / (2 * state.camera.zoom);
    if (const std::optional<Vec2> inside = placeInside(wall, half)) {
        state.labels.addText(painter, Labels::Rank::Caption, {state.camera.toPixel(placement.map(*inside))}, text,
                             inkInside(state, wall, half));
    } else {
        state.labels.addText(painter, Labels::Rank::Caption, placesBeside(state.camera, wall, placement, half), text,
                             faded(state.theme.foreground, 0.7F));
    }
}

}  // namespace

std::set<Id> wallsWithMarks(const Scene& scene) {
    std::set<Id> marked;
    for (const Wall& wall : scene.walls) {
        if (hasMarks(scene, wall)) {
            marked.insert(wall.id);
        }
    }
    return marked;
}

void WallMarksLayer::rebuild(const Scene& scene) {
    marked_ = wallsWithMarks(scene);
}

void WallMarksLayer::follow(const Scene& scene, const Edit& edit) {
    if (edit.settings && edit.settings->before.materials != edit.settings->after.materials) {
        rebuild(scene);
        return;
    }
    for (const auto& change : edit.walls) {
        if (change.after && hasMarks(scene, *change.after)) {
            marked_.insert(change.id());
        } else {
            marked_.erase(change.id());
        }
    }
}

void WallMarksLayer::draw(QPainter& painter, const CanvasState& state) {
    drawWallMarks(painter, state, marked_);
}

void drawWallMarks(QPainter& painter, const CanvasState& state, const std::set<Id>& marked) {
    const Scene& scene = state.document.scene();
    const Box region = state.camera.visible().widened(2 * markPixels / state.camera.zoom);
    std::vector<const Wall*> walls;
    std::size_t pieces = 0;
    for (const Id id : marked) {
        const Wall* wall = scene.walls.find(id);
        if (wall && isShown(scene, *wall) &&
            (wall->motion || wall->outline.bounds().widened(wall->thickness).overlaps(region))) {
            walls.push_back(wall);
            pieces += wall->outline.pieceCount();
        }
        if (pieces > mostMarkedPieces) {
            return;
        }
    }
    painter.save();
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    StrokeBatch chevrons(state.camera, region);
    StrokeBatch sparks(state.camera, region);
    for (const Wall* wall : walls) {
        if (const auto placement = shownPlacement(state, wall->id)) {
            addEdgeMarks(chevrons, sparks, state, *wall, *placement);
            addWallCaption(painter, state, *wall, *placement);
            drawMotion(painter, state, *wall);
        }
    }
    chevrons.stroke(painter, faded(state.theme.foreground, 0.65F), 1.2);
    sparks.stroke(painter, state.theme.ball, 1.2);
    painter.restore();
}

}  // namespace carom
