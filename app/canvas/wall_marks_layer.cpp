#include "app/canvas/wall_marks_layer.h"

#include <QPainter>

#include "app/canvas/canvas_state.h"
#include "app/canvas/marks.h"
#include "app/canvas/motion_marks.h"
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

/// Inside a closed wall that has room for a caption of this half size. Or else clear of the wall's line:
/// outside a closed wall, and on the side of an open one that has no chevrons.
Vec2 captionPlace(const Wall& wall, const Affine& placement, Vec2 half) {
    const Outline& outline = wall.outline;
    const Vec2 center = outline.bounds().center();
    // The text may run onto a thick border, as it does on a brick.
    const Vec2 reach{std::max(half.x - wall.thickness / 2, 0.0), 0};
    const bool closed = outline.closed || outline.circle;
    if (outline.circle || (closed && outline.encloses(center - reach) && outline.encloses(center + reach))) {
        return placement.map(center);
    }
    const Piece piece = outline.piece(closed ? 0 : outline.pieceCount() / 2);
    const Vec2 left = leftNormal(piece.directionAt(0.5));
    // Only a step to tell the inside from the outside.
    const Vec2 probe = half.y / 8 * left;
    const double side = closed && outline.encloses(piece.midpoint() - probe) ? 1 : -1;
    const Piece shown = placed(piece, placement);
    const Vec2 out = side * leftNormal(shown.directionAt(0.5));
    return shown.midpoint() +
           (wall.thickness / 2 + std::abs(out.x) * half.x + std::abs(out.y) * half.y + half.y / 2) * out;
}

/// As in "+50 ×3", where the wall is large enough on screen to carry it.
void drawWallCaption(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    // A field of bricks is easier to play without them, and the count would not follow the hits.
    if (state.inGame && wall.hits) {
        return;
    }
    QStringList words;
    if (wall.score != 0) {
        words << scoreText(wall.score);
    }
    if (wall.hits) {
        words << QStringLiteral("×%1").arg(*wall.hits);
    }
    const QString text = words.join(' ');
    const Box bounds = wall.outline.bounds();
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text);
    if (text.isEmpty() || (bounds.longerSide() + wall.thickness) * state.camera.zoom < size.width()) {
        return;
    }
    const Vec2 half = Vec2{size.width(), size.height()} / (2 * state.camera.zoom);
    QRectF plate({}, size + QSizeF(4, 0));
    plate.moveCenter(state.camera.toPixel(captionPlace(wall, placement, half)));
    painter.setPen(faded(state.theme.foreground, 0.7F));
    painter.drawText(plate, Qt::AlignCenter, text);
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
            drawWallCaption(painter, state, *wall, *placement);
            drawMotion(painter, state, *wall);
        }
    }
    chevrons.stroke(painter, faded(state.theme.foreground, 0.65F), 1.2);
    sparks.stroke(painter, state.theme.ball, 1.2);
    painter.restore();
}

}  // namespace carom
