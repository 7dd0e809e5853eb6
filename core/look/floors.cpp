#include "core/look/floors.h"

namespace carom::look {
namespace {

/// What is left of a polygon where dot(point, way) is at least `least`. Its parts may be joined by edges of no area.
std::vector<Vec2> partBeyond(const std::vector<Vec2>& polygon, Vec2 way, double least) {
    std::vector<Vec2> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        const double fromDepth = dot(from, way) - least;
        const double toDepth = dot(to, way) - least;
        if (fromDepth >= 0) {
            kept.push_back(from);
        }
        if ((fromDepth >= 0) != (toDepth >= 0)) {
            kept.push_back(mix(from, to, fromDepth / (fromDepth - toDepth)));
        }
    }
    return kept;
}

/// Bands across `way`, one to each step, that each cover a share of it.
void addBands(Marks& marks, const Outline& outline, Vec2 way, double step, double share, Rgba color) {
    const Box box = outline.bounds();
    const double spacing = std::max(step, box.longerSide() / 100);
    const std::vector<Vec2> polygon = flattened(outline, spacing / 200);
    const int count = static_cast<int>(length(box.size()) / spacing / 2) + 1;
    for (int i = -count; i <= count; ++i) {
        const double from = dot(box.center(), way) + (i - share / 2) * spacing;
        const std::vector<Vec2> band = partBeyond(partBeyond(polygon, way, from), -way, -from - share * spacing);
        if (!band.empty()) {
            marks.emplace_back(filled(linePath(band).close(), {color}));
        }
    }
}

void addFloorPattern(Marks& marks, const Studio& studio, const Outline& outline) {
    const double unit = studio.unit;
    switch (studio.theme.floor) {
        case Theme::Floor::Plain:
            break;
        case Theme::Floor::Grid:
            for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
                addBands(marks, outline, way, 28 * unit, 0.035,
                         studio.color(studio.theme.glows ? "purple" : "blue").faded(0.17));
            }
            break;
        case Theme::Floor::Stripes:
            addBands(marks, outline, normalized({2, 1}), 72 * unit, 0.5, white.faded(0.065));
            break;
        case Theme::Floor::Dots:
            for (const Vec2 spot : spotsWithin(outline, 36 * unit, 5 * unit)) {
                marks.emplace_back(disc(spot, 4 * unit, studio.color("wall").faded(0.12)));
            }
            break;
    }
}

void addGrains(Marks& marks, const Studio& studio, const Outline& outline, Rgba sand) {
    const double unit = studio.unit;
    Path grains;
    int draw = 0;
    for (const Vec2 spot : spotsWithin(outline, 9 * unit, 7 * unit)) {
        const Vec2 grain = spot + (8 * unit) * Vec2{chance(1, draw) - 0.5, chance(2, draw) - 0.5};
        grains.moveTo(grain).lineTo(grain + Vec2{0.4 * unit, 0});
        ++draw;
    }
    marks.emplace_back(stroked(std::move(grains), studio.theme.shaded(sand, 0.2), 1.2 * unit));
}

void addRipples(Marks& marks, const Studio& studio, const Outline& outline, Rgba water) {
    const double size = 3.5 * studio.unit;
    Path ripples;
    for (const Vec2 spot : spotsWithin(outline, 8 * size, 3.2 * size)) {
        ripples.moveTo(spot - Vec2{2 * size, 0})
            .cubicTo(spot + Vec2{-0.5 * size, -1.5 * size}, spot + Vec2{0.5 * size, 1.5 * size},
                     spot + Vec2{2 * size, 0});
    }
    marks.emplace_back(stroked(std::move(ripples), lightened(water, 0.45), 1.4 * studio.unit));
}

}  // namespace

Marks floorMarks(const Studio& studio, const Outline& outline) {
    const Box box = outline.bounds();
    const Rgba floor = studio.color("floor");
    const double dimming = studio.theme.vignette;
    Marks marks;
    marks.emplace_back(
        filled(areaPath(outline), radialBrush(lightened(floor, dimming / 12), studio.theme.shaded(floor, dimming),
                                              box.center(), 0.55 * length(box.size()))));
    if (box.longerSide() > 0 && outline.pieceCount() <= 1000) {
        addFloorPattern(marks, studio, outline);
    }
    return marks;
}

Marks panelMarks(const Studio& studio, const Box& level) {
    const double r = 20 * studio.unit;
    const double corner = std::sqrt(2.0) - 1;
    const auto [left, top] = level.low;
    const auto [right, bottom] = level.high;
    Outline panel{.closed = true};
    panel.nodes = {
        {{left, top - r}},     {{right, top - r}, corner},   {{right + r, top}},   {{right + r, bottom}, corner},
        {{right, bottom + r}}, {{left, bottom + r}, corner}, {{left - r, bottom}}, {{left - r, top}, corner}};
    Marks marks;
    addHalo(marks, shifted(Path::of(panel), (3 * studio.unit) * shadowWay),
            studio.color("dark").faded(studio.theme.shadow), 0, 8 * studio.unit);
    append(marks, floorMarks(studio, panel));
    return marks;
}

Marks glassMarks(const Outline& outline, Rgba tint) {
    const Box box = outline.bounds();
    Marks marks;
    marks.emplace_back(filled(areaPath(outline), linearBrush(tint.faded(0.34), tint.faded(0.16), box.low, box.high)));
    return marks;
}

void addGround(Marks& marks, const Studio& studio, const Coat& coat, const Outline& outline) {
    const bool isSand = coat.look.fill == "sand";
    if (!isSand && coat.look.fill != "water") {
        if (coat.fill.a > 0) {
            marks.emplace_back(filled(areaPath(outline), {coat.fill}));
        }
        return;
    }
    const Theme& theme = studio.theme;
    const Box box = outline.bounds();
    const Path area = areaPath(outline);
    const Rgba shore = isSand ? theme.shaded(coat.fill, 0.22) : lightened(coat.fill, 0.5);
    addHalo(marks, area, theme.color("dark").faded(theme.shadow * 0.6), 0, 5 * studio.unit);
    marks.emplace_back(Shape{area,
                             linearBrush(theme.shaded(coat.fill, 0.18 * theme.bevel), coat.fill, box.low, box.center()),
                             {shore},
                             2 * studio.unit});
    if (isSand) {
        addGrains(marks, studio, outline, coat.fill);
    } else {
        addRipples(marks, studio, outline, coat.fill);
    }
}

}  // namespace carom::look
