#include "app/canvas/wall_marks.h"

#include <functional>

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/stroke_batch.h"

namespace carom {
namespace {

/// More would hide the level and slow the frame. The marks come back on zooming in.
constexpr std::size_t mostMarkedPieces = 3000;
constexpr double markPixels = 8;

bool kicks(const Scene& scene, const Wall& wall, std::size_t piece) {
    return scene.coefficients(wall.outline.circle ? wall.surface : surfaceOfPiece(wall, piece)).kick > 0;
}

bool hasMarks(const Scene& scene, const Wall& wall) {
    return wall.oneWay || wall.hits || wall.score != 0 || wall.motion || wall.surfaceSpeed != 0 ||
           wall.decks != Decks{} || (wall.surface != Surface{} && scene.coefficients(wall.surface).kick > 0) ||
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

/// Black or white, for what lies on the wall's own colour.
QColor inkOn(const CanvasState& state, const Wall& wall) {
    constexpr int lightGray = 130;
    const QColor ground = state.theme.legible(surfaceColor(state.document.scene(), wall.surface));
    return qGray(ground.rgb()) > lightGray ? Qt::black : Qt::white;
}

/// The inside of a closed wall has only a tint, unless its border leaves no more room than this, as on a thick brick.
QColor inkInside(const CanvasState& state, const Wall& wall, double room) {
    const Vec2 size = wall.outline.bounds().size();
    return std::min(size.x, size.y) - wall.thickness > room ? state.theme.foreground : inkOn(state, wall);
}

/// Arrowheads along a conveyor, which travel with it in a run.
void drawBelt(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    constexpr double leastCarryingPixels = 8;
    const double pixel = 1 / state.camera.zoom;
    const bool fitsOnWall = wall.thickness >= leastCarryingPixels * pixel;
    const double half = fitsOnWall ? std::min(0.3 * wall.thickness, 8 * pixel) : wall.thickness / 2 + 4.5 * pixel;
    const double step = 24 * pixel;
    // Faster arrowheads would seem to stand, or to run backwards.
    const double speed = std::clamp(wall.surfaceSpeed, -8 * step, 8 * step);
    const double travel = state.isRunning() ? speed * std::min(state.frame->time, state.frame->game.endTime) : 0;
    double owed = std::fmod(std::fmod(travel, step) + 1.5 * step, step);
    StrokeBatch heads(state.camera, state.camera.visible().widened(half));
    for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
        walkAlong(placed(wall.outline.piece(i), placement), step, owed, [&](Vec2 point, Vec2 normal) {
            const Vec2 ahead = -std::copysign(half / 2, speed) * leftNormal(normal);
            heads.add({point - ahead + half * normal, point + ahead});
            heads.add({point + ahead, point - ahead - half * normal});
        });
    }
    heads.stroke(painter, fitsOnWall ? inkOn(state, wall) : state.theme.foreground, 1.5);
}

int hitsTakenBy(const CanvasState& state, Id wall) {
    if (!state.isRunning()) {
        return 0;
    }
    const std::vector<DamagedWall>& damaged = state.frame->game.damagedWalls;
    const auto found = std::ranges::lower_bound(damaged, wall, {}, &DamagedWall::wall);
    return found != damaged.end() && found->wall == wall ? found->hitsTaken : 0;
}

/// As in "+50 ×3".
QString wallCaption(const CanvasState& state, const Wall& wall) {
    QStringList words;
    if (wall.score != 0) {
        words << scoreText(wall.score);
    }
    if (wall.hits && *wall.hits > 1) {
        words << QStringLiteral("×%1").arg(std::max(*wall.hits - hitsTakenBy(state, wall.id), 1));
    }
    return words.join(' ');
}

/// More as the wall nears its end. They run inwards from the rim of a closed wall, and across an open one.
/// They stop short of its caption.
void drawCracks(QPainter& painter, const CanvasState& state, const Wall& wall, int hitsTaken, const Affine& placement) {
    constexpr double goldenShare = 0.381966;
    constexpr double longestCrackPixels = 30;
    const Outline& outline = wall.outline;
    const Box bounds = outline.bounds();
    const double pixel = 1 / state.camera.zoom;
    const bool closed = outline.closed || outline.circle;
    const double breadth = (closed ? std::min(bounds.size().x, bounds.size().y) : 0) + wall.thickness;
    const double depth = closed ? std::min(0.6 * breadth, longestCrackPixels * pixel) : std::max(breadth, 4 * pixel);
    const QSizeF text = painter.fontMetrics().tightBoundingRect(wallCaption(state, wall)).size() + QSizeF(3, 3);
    const Vec2 half = pixel / 2 * Vec2{text.width(), text.height()};
    const Box caption = closed ? Box{bounds.center() - half, bounds.center() + half} : Box{};
    double perimeter = 0;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        perimeter += outline.piece(i).length();
    }
    StrokeBatch cracks(state.camera, state.camera.visible().widened(depth));
    const int count = 2 + static_cast<int>(5.0 * hitsTaken / std::max(wall.hits.value_or(1), hitsTaken));
    for (int crack = 0; perimeter > 0 && crack < count; ++crack) {
        double owed = perimeter * std::fmod(goldenShare * static_cast<double>(crack + wall.id % 7), 1);
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            walkAlong(outline.piece(i), 2 * perimeter, owed, [&](Vec2 point, Vec2 normal) {
                const Vec2 in = dot(normal, bounds.center() - point) < 0 ? -normal : normal;
                const Vec2 way = closed ? normalized(in + 0.7 * normalized(bounds.center() - point + pixel * in)) : in;
                const Vec2 rim = point - (closed ? wall.thickness : depth) / 2 * in;
                Vec2 from = rim;
                for (const double swerve : {0.2, -0.25, 0.15}) {
                    const Vec2 to = from + depth * (way / 3 + swerve * leftNormal(way));
                    if (from != rim && caption.contains(to)) {
                        break;
                    }
                    cracks.add(placed({from, to}, placement));
                    from = to;
                }
            });
        }
    }
    cracks.stroke(painter, closed ? inkInside(state, wall, breadth / 3) : inkOn(state, wall), 1.2);
}

/// Where the wall is large enough on screen to carry it.
void addWallCaption(const QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement,
                    const QString& text, bool mayLieInside, Id group = 0) {
    if (text.isEmpty()) {
        return;
    }
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text);
    if ((wall.outline.bounds().longerSide() + wall.thickness) * state.camera.zoom < size.width()) {
        return;
    }
    const Vec2 half = Vec2{size.width(), size.height()} / (2 * state.camera.zoom);
    if (const std::optional<Vec2> inside = mayLieInside ? placeInside(wall, half) : std::nullopt) {
        state.labels.addText(painter, Labels::Rank::Caption, {state.camera.toPixel(placement.map(*inside))}, text,
                             inkInside(state, wall, half.y));
    } else {
        state.labels.addText(painter, Labels::Rank::Caption, placesBeside(state.camera, wall, placement, half), text,
                             faded(state.theme.foreground, 0.7F), group);
    }
}

/// Those that are in view, or none where they are too many.
template <class Ids, class IdOf = std::identity>
std::vector<const Wall*> wallsToMark(const CanvasState& state, const Ids& ids, int tier, IdOf idOf = {}) {
    const Scene& scene = state.document.scene();
    const Box region = state.camera.visible().widened(2 * markPixels / state.camera.zoom);
    std::vector<const Wall*> walls;
    std::size_t pieces = 0;
    for (const auto& each : ids) {
        const Wall* wall = scene.walls.find(std::invoke(idOf, each));
        if (wall && state.tierOf(wall->decks) == tier && isShown(scene, *wall) &&
            (wall->motion || wall->outline.bounds().widened(wall->thickness).overlaps(region))) {
            walls.push_back(wall);
            pieces += wall->outline.pieceCount();
        }
        if (pieces > mostMarkedPieces) {
            return {};
        }
    }
    return walls;
}

/// By itself, so that it shows in a field of bricks too large for other marks.
void drawDamage(QPainter& painter, const CanvasState& state, int tier) {
    for (const Wall* wall : wallsToMark(state, state.frame->game.damagedWalls, tier, &DamagedWall::wall)) {
        if (const auto placement = shownPlacement(state, wall->id); placement && !state.isDisabled(*wall)) {
            drawCracks(painter, state, *wall, hitsTakenBy(state, wall->id), *placement);
        }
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

void drawWallMarks(QPainter& painter, const CanvasState& state, const std::set<Id>& marked, int tier) {
    painter.save();
    useCaptionFont(painter);
    if (state.isRunning()) {
        drawDamage(painter, state, tier);
    }
    const Box region = state.camera.visible().widened(2 * markPixels / state.camera.zoom);
    StrokeBatch chevrons(state.camera, region);
    StrokeBatch sparks(state.camera, region);
    for (const Wall* wall : wallsToMark(state, marked, tier)) {
        const std::optional<Affine> placement = shownPlacement(state, wall->id);
        const bool disabled = state.isDisabled(*wall);
        if (!placement) {
            continue;
        }
        // Its marks would make a disabled wall seem to be in play.
        if (!disabled || state.document.selection().contains(wall->id)) {
            addEdgeMarks(chevrons, sparks, state, *wall, *placement);
            if (wall->surfaceSpeed != 0) {
                drawBelt(painter, state, *wall, *placement);
            }
        }
        if (!disabled && tier != faintTier) {
            addWallCaption(painter, state, *wall, *placement, wallCaption(state, *wall), true);
        }
        addWallCaption(painter, state, *wall, *placement, deckCaption(state, wall->decks), false, wall->group);
        if (wall->motion) {
            drawMotion(painter, state, wall->id, *wall->motion, wall->outline, wall->thickness);
        }
    }
    chevrons.stroke(painter, faded(state.theme.foreground, 0.65F), 1.2);
    sparks.stroke(painter, state.theme.ball, 1.2);
    painter.restore();
}

}  // namespace carom
