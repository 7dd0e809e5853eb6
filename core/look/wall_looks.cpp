#include "core/look/wall_looks.h"

#include "core/scene/parts.h"

namespace carom::look {
namespace {

using WallRole = WallLook::Role;

/// All that a wall covers, or that made wider by `extra`.
Shape silhouette(const WallLook& look, const Brush& brush, double extra = 0, Vec2 offset = {}) {
    const Outline& outline = look.wall->outline;
    if (look.isSolid() && outline.circle) {
        return filled(discPath(outline.circle->center + offset, outline.circle->radius + (look.width + extra) / 2),
                      brush);
    }
    return {shifted(Path::of(outline), offset), look.isSolid() ? brush : Brush{}, brush, look.width + extra};
}

/// The width of the rim that is left in the edge's colour.
double rimOf(const Studio& studio, const WallLook& look) {
    const double usual = look.coat.outline.a > 0 || studio.theme.isInked ? 1.5 : 0.9;
    return std::min(look.coat.look.outlineWidth.value_or(usual * studio.unit),
                    look.width * (look.isSolid() ? 0.5 : 0.3));
}

void addTube(Marks& marks, const Studio& studio, const Path& path, Rgba color, double width) {
    const Theme& theme = studio.theme;
    marks.emplace_back(stroked(path, color, width));
    if (theme.glows) {
        marks.emplace_back(stroked(path, lightened(color, 0.7), std::min(0.4 * width, 2 * studio.unit)));
    } else if (theme.bevel > 0) {
        marks.emplace_back(
            stroked(shifted(path, (-0.14 * width) * shadowWay), lightened(color, 0.14 * theme.bevel), 0.66 * width));
        marks.emplace_back(
            stroked(shifted(path, (-0.26 * width) * shadowWay), lightened(color, 0.45 * theme.bevel), 0.22 * width));
    }
}

void addSlab(Marks& marks, const Studio& studio, const WallLook& look, Rgba color) {
    const Theme& theme = studio.theme;
    const double rim = rimOf(studio, look);
    const Box box = look.wall->outline.bounds().widened(look.width / 2);
    const Vec2 foot{box.low.x, box.high.y};
    if (theme.glows) {
        // What is in play is lit through, and mere scenery only at its edge.
        const double dim = look.wall->hits || look.wall->motion ? 0.08 : 0.5;
        marks.emplace_back(silhouette(look, {lightened(color, 0.55)}, -std::min(look.width, studio.unit)));
        marks.emplace_back(
            silhouette(look, linearBrush(theme.shaded(color, dim), theme.shaded(color, dim + 0.26), box.low, foot),
                       -std::min(look.width, 3.4 * studio.unit)));
        return;
    }
    const double step = std::min((look.width - 2 * rim) / 2, 1.3 * studio.unit);
    if (theme.bevel > 0 && step > 0) {
        marks.emplace_back(silhouette(look, {lightened(color, 0.5 * theme.bevel)}, -2 * rim));
    }
    const double inset = theme.bevel > 0 ? step : 0;
    const Brush face =
        linearBrush(lightened(color, 0.18 * theme.bevel), theme.shaded(color, 0.18 * theme.bevel), box.low, foot);
    marks.emplace_back(silhouette(look, face, -2 * rim - inset, (inset / 2) * shadowWay));
}

void addBumper(Marks& marks, const Studio& studio, const Circle& circle, Rgba color) {
    const auto [center, radius] = circle;
    const Rgba light = studio.color("light");
    marks.emplace_back(disc(center, radius, studio.theme.shaded(color, 0.25)));
    marks.emplace_back(stroked(discPath(center, 0.93 * radius), light, 0.11 * radius));
    for (int lamp = 0; lamp < 12; ++lamp) {
        marks.emplace_back(
            disc(center + (0.76 * radius) * portable::direction(30.0 * lamp), 0.05 * radius, lightened(color, 0.75)));
    }
    addSphere(marks, studio, {center, 0.64 * radius}, color);
}

void addSolid(Marks& marks, const Studio& studio, const WallLook& look) {
    const Wall& wall = *look.wall;
    const Rgba color = look.coat.fill;
    if (wall.outline.circle) {
        const bool hasRim = !look.coat.look.outline.empty() || look.role == WallRole::Bumper;
        const Circle circle{wall.outline.circle->center,
                            wall.outline.circle->radius + look.width / 2 - (hasRim ? rimOf(studio, look) : 0)};
        if (look.role == WallRole::Bumper) {
            addBumper(marks, studio, circle, color);
        } else {
            addSphere(marks, studio, circle, color);
        }
        return;
    }
    addSlab(marks, studio, look, color);
    if (look.role == WallRole::Flipper) {
        marks.emplace_back(silhouette(look, {studio.color("light")}, -std::min(look.width, 5 * studio.unit)));
    }
}

/// The pieces that are made of something else, or kick.
void addOddPieces(Marks& marks, const Studio& studio, const WallLook& look) {
    const Wall& wall = *look.wall;
    for (const auto& [index, own] : wall.pieces) {
        if (index >= wall.outline.pieceCount() || (own.material.empty() && own.kick.value_or(0) <= 0)) {
            continue;
        }
        const Piece piece = wall.outline.piece(index);
        Outline stretch;
        stretch.nodes = {{piece.from, piece.bulge}, {piece.to}};
        addTube(marks, studio, Path::of(stretch), studio.coatOf({}, own, "light").fill,
                look.width - 2 * rimOf(studio, look));
    }
}

/// Arrowheads across a gate and along a belt, the way that each takes a ball.
void addWayMarks(Marks& marks, const Studio& studio, const WallLook& look) {
    const Wall& wall = *look.wall;
    Path gate;
    Path belt;
    for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
        const Piece piece = wall.outline.piece(i);
        const double spacing = std::max(14 * studio.unit, 1.5 * look.width);
        const int count = static_cast<int>(std::min(std::round(piece.length() / spacing), 200.0));
        for (int k = 0; k < count; ++k) {
            const Vec2 at = piece.pointAt((k + 0.5) / count);
            const Vec2 along = piece.directionAt((k + 0.5) / count);
            if (wall.oneWay) {
                addChevron(gate, at + (look.width / 2 + 3 * studio.unit) * leftNormal(along), leftNormal(along),
                           3 * studio.unit);
            }
            if (wall.surfaceSpeed != 0) {
                addChevron(belt, at, wall.surfaceSpeed > 0 ? along : -along, 0.28 * look.width);
            }
        }
    }
    marks.emplace_back(stroked(std::move(gate), look.coat.fill.faded(0.8), 1.3 * studio.unit));
    marks.emplace_back(stroked(std::move(belt), studio.theme.inkOn(look.coat.fill), 0.18 * look.width));
}

/// Cracks run from the middle towards the border, more of them with each hit.
void addCracks(Marks& marks, const Studio& studio, const WallLook& look, int hitsTaken) {
    const Wall& wall = *look.wall;
    const std::size_t pieces = wall.outline.pieceCount();
    const int count = 3 + 6 * hitsTaken / std::max(wall.hits.value_or(1), 1);
    const Vec2 middle = wall.outline.centroid();
    Path cracks;
    for (int i = 0; i < count; ++i) {
        const Piece piece = wall.outline.piece(static_cast<std::size_t>(i) % pieces);
        const double share = 0.1 + 0.8 * chance(wall.id, i);
        const Vec2 across = (0.4 * look.width) * leftNormal(piece.directionAt(share));
        const Vec2 on = piece.pointAt(share);
        const bool isInward = look.isSolid() && dot(across, on - middle) < 0;
        const Vec2 to = isInward ? on - across : on + across;
        const Vec2 from = look.isSolid() ? middle : on - across;
        const Vec2 kink =
            std::min(0.15 * distance(from, to), 0.3 * look.width + studio.unit) * leftNormal(normalized(to - from));
        cracks.moveTo(from).lineTo(mix(from, to, 0.35) + kink).lineTo(mix(from, to, 0.65) - kink).lineTo(to);
    }
    const Rgba color = studio.theme.glows ? lightened(look.coat.fill, 0.7) : studio.theme.shaded(look.coat.fill, 0.75);
    marks.emplace_back(stroked(std::move(cracks), color, 1.1 * studio.unit));
}

}  // namespace

Marks wallShadow(const Studio& studio, const WallLook& look) {
    const Theme& theme = studio.theme;
    const Rgba color = theme.color("dark").faded(theme.shadow * look.coat.fill.a / 255);
    Marks marks;
    if (theme.isInked) {
        marks.emplace_back(silhouette(look, {color}));
    } else if (color.a > 0) {
        const double blur = (look.role == WallRole::Room ? 9 : 3.5) * studio.unit;
        if (look.isSolid()) {
            marks.emplace_back(silhouette(look, {color.faded(0.4)}, -look.width));
        }
        addHalo(marks, Path::of(look.wall->outline), color, std::max(look.width - 2 * studio.unit, 0.0), blur);
    }
    return marks;
}

Marks wallEdge(const Studio& studio, const WallLook& look) {
    const Theme& theme = studio.theme;
    const Coat& coat = look.coat;
    const Path path = Path::of(look.wall->outline);
    Marks marks;
    addHalo(marks, path, coat.look.glow.empty() && theme.glows ? coat.fill.faded(0.6) : coat.glow, look.width,
            8 * studio.unit);
    if (coat.fill.a < 255) {
        return marks;
    }
    Rgba color = theme.glows ? coat.fill : theme.shaded(coat.fill, theme.isInked ? 1 : 0.42);
    if (!coat.look.outline.empty()) {
        color = coat.outline.a > 0 ? coat.outline : coat.fill;
    }
    // An outline that is wider than the wall has room for grows outwards.
    const double spare = coat.outline.a > 0 ? coat.look.outlineWidth.value_or(0) - rimOf(studio, look) : 0;
    marks.emplace_back(silhouette(look, {color}, 2 * std::max(spare, 0.0)));
    return marks;
}

Marks wallBody(const Studio& studio, const WallLook& look, int hitsTaken) {
    const Wall& wall = *look.wall;
    const Coat& coat = look.coat;
    const Path path = Path::of(wall.outline);
    Marks marks;
    if (coat.fill.a < 255) {
        // Layers of a bevel would show through each other.
        marks.emplace_back(look.isSolid() && !wall.outline.circle ? filled(path, {coat.fill})
                                                                  : silhouette(look, {coat.fill}));
        marks.emplace_back(stroked(path, coat.outline, coat.look.outlineWidth.value_or(1.5 * studio.unit)));
    } else if (look.isSolid()) {
        addSolid(marks, studio, look);
    } else {
        addTube(marks, studio, path, coat.fill, look.width - 2 * rimOf(studio, look));
    }
    addOddPieces(marks, studio, look);
    if (wall.oneWay || wall.surfaceSpeed != 0) {
        addWayMarks(marks, studio, look);
    }
    if (wall.motion && turnsOnPivot(*wall.motion)) {
        addSphere(marks, studio,
                  {wall.motion->pivot,
                   std::max(0.55 * look.width, 3 * studio.unit) * (look.role == WallRole::Flipper ? 1 : 2)},
                  studio.color("metal").faded(coat.fill.a / 255.0));
    }
    if (look.role != WallRole::Room) {
        addFace(marks, studio, coat, wall.outline,
                look.role == WallRole::Bumper && coat.look.picture.empty() ? -look.width : wall.thickness / 2);
    }
    if (hitsTaken > 0 && wall.hits && wall.outline.pieceCount() > 0) {
        addCracks(marks, studio, look, hitsTaken);
    }
    return marks;
}

Marks wallFlash(const Studio& studio, const WallLook& look) {
    Marks marks;
    addHalo(marks, Path::of(look.wall->outline), look.coat.glow.a > 0 ? look.coat.glow : lightened(look.coat.fill, 0.3),
            look.width, 10 * studio.unit);
    marks.emplace_back(silhouette(look, {lightened(look.coat.fill, 0.8)}));
    return marks;
}

}  // namespace carom::look
