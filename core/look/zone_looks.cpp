#include "core/look/zone_looks.h"

#include "core/look/floors.h"

namespace carom::look {
namespace {

enum class ZoneRole { Hole, Goal, Drain, Ground, Slope, Magnet, Portal, Lamp, Glass, Area, Unseen };

std::pair<ZoneRole, std::string_view> roleOfField(const Scene& scene, const Zone& zone) {
    if (zone.pull != 0) {
        return {ZoneRole::Magnet, zone.pull > 0 ? "purple" : "orange"};
    }
    if (zone.gravity) {
        return {ZoneRole::Slope, ""};
    }
    if (zone.resistance.value_or(0) > scene.world.resistance) {
        return {ZoneRole::Ground, "sand"};
    }
    return {ZoneRole::Area, "water"};
}

/// With its usual paint.
std::pair<ZoneRole, std::string_view> roleOfZone(const Studio& studio, const Zone& zone) {
    const bool isRound = zone.outline.circle.has_value();
    if (zone.kind == Zone::Kind::Field) {
        return roleOfField(studio.scene, zone);
    }
    if (isRound && (zone.kind != Zone::Kind::Sensor || zone.captureSpeed)) {
        return {ZoneRole::Hole, "dark"};
    }
    if (zone.kind != Zone::Kind::Sensor) {
        return zone.kind == Zone::Kind::Goal ? std::pair{ZoneRole::Goal, "accent"} : std::pair{ZoneRole::Drain, "red"};
    }
    const SensorRole role = studio.sensors.of(zone);
    if (role == SensorRole::Hazard) {
        return {ZoneRole::Ground, "water"};
    }
    if (role == SensorRole::Unseen && zone.look->fill.empty()) {
        return {ZoneRole::Unseen, noneWord};
    }
    if (isRound && studio.sensors.isPortal(zone)) {
        constexpr auto ofPairs = std::to_array<std::string_view>({"purple", "orange", "blue", "red", "yellow"});
        return {ZoneRole::Portal, ofPairs.at(studio.sensors.pairOf(zone) % ofPairs.size())};
    }
    if (isRound && zone.outline.circle->radius < 40 * studio.unit) {
        return {ZoneRole::Lamp, "yellow"};
    }
    return zone.decks.meets(Decks::only(0)) ? std::pair{ZoneRole::Area, "accent"} : std::pair{ZoneRole::Glass, "blue"};
}

void addHole(Marks& marks, const Studio& studio, const Coat& coat, const Circle& circle) {
    const auto [center, radius] = circle;
    const Path rim = discPath(center, radius);
    addHalo(marks, rim, studio.theme.glows ? studio.color("accent") : studio.color("dark").faded(0.4), 0,
            4 * studio.unit);
    marks.emplace_back(filled(rim, {lightened(coat.fill, 0.2)}));
    marks.emplace_back(disc(center - (0.1 * radius) * shadowWay, 0.88 * radius, coat.fill));
    if (coat.look.outline.empty()) {
        marks.emplace_back(stroked(rim, studio.color(studio.theme.glows ? "accent" : "light"), 1.6 * studio.unit));
    }
}

bool fliesFlag(const Studio& studio, const Zone& zone) {
    return zone.kind == Zone::Kind::Goal && zone.outline.circle && zone.captureSpeed && studio.sensors.wins(zone);
}

void addLamp(Marks& marks, const Studio& studio, const Circle& circle, Rgba color, bool isLit) {
    const auto [center, radius] = circle;
    const Theme& theme = studio.theme;
    if (isLit && !theme.isInked) {
        marks.emplace_back(
            filled(discPath(center, 2 * radius), radialBrush(color.faded(0.6), color.faded(0), center, 2 * radius)));
    }
    // It is flat and sunk in a dark rim, or it would pass for a ball.
    const Rgba unlit = theme.shaded(theme.color("floor"), 0.15).mixed(color, 0.22);
    const Brush lens = isLit ? radialBrush(lightened(color, 0.35), color, center, radius) : Brush{unlit};
    marks.emplace_back(
        disc(center, radius, theme.isInked ? theme.color("dark") : theme.shaded(color, isLit ? 0.6 : 0.8)));
    marks.emplace_back(filled(discPath(center, (theme.isInked ? 0.88 : 0.82) * radius), lens));
    if (!theme.isInked) {
        marks.emplace_back(stroked(discPath(center, radius), color.faded(isLit ? 1 : 0.5), 0.09 * radius));
    }
}

void addPortal(Marks& marks, const Studio& studio, const Circle& circle, Rgba color) {
    const auto [center, radius] = circle;
    addHalo(marks, discPath(center, radius), color, 0, 9 * studio.unit);
    marks.emplace_back(Shape{discPath(center, radius),
                             radialBrush(studio.color("dark"), color, center, 1.1 * radius),
                             {lightened(color, 0.55)},
                             2 * studio.unit});
    Path swirl;
    for (int arm = 0; arm < 5; ++arm) {
        const auto at = [&](double out, double turn) {
            return circle.center + (out * circle.radius) * portable::direction(72.0 * arm + turn);
        };
        swirl.moveTo(at(0.15, 0)).cubicTo(at(0.5, 15), at(0.8, 55), at(0.88, 100));
    }
    marks.emplace_back(stroked(std::move(swirl), lightened(color, 0.6).faded(0.7), 1.3 * studio.unit));
}

/// Arrowheads point downhill, where it is darker.
void addSlope(Marks& marks, const Studio& studio, const Coat& coat, const Zone& zone) {
    const Box box = zone.outline.bounds();
    const Vec2 down = normalized(zone.gravity.value_or(Vec2{}));
    const Vec2 half = (0.5 * (std::abs(down.x) * box.size().x + std::abs(down.y) * box.size().y)) * down;
    const Rgba ink = studio.theme.inkOn(studio.color("floor"));
    addGround(marks, studio, coat, zone.outline);
    for (const auto& [color, end] :
         {std::pair{white.faded(0.16), -half}, std::pair{studio.color("dark").faded(0.24), half}}) {
        marks.emplace_back(filled(areaPath(zone.outline),
                                  linearBrush(color.faded(0), color, box.center() - 0.6 * end, box.center() + end)));
    }
    Path arrows;
    for (const Vec2 spot : spotsWithin(zone.outline, 36 * studio.unit, 10 * studio.unit)) {
        addChevron(arrows, spot, down, 6 * studio.unit);
    }
    marks.emplace_back(stroked(std::move(arrows), ink.faded(0.4), 2.2 * studio.unit));
}

void addMagnet(Marks& marks, const Studio& studio, const Zone& zone, Rgba color) {
    const Vec2 center = zone.outline.centroid();
    const Vec2 size = zone.outline.bounds().size();
    const double radius = std::min(size.x, size.y) / 2;
    marks.emplace_back(Shape{areaPath(zone.outline),
                             radialBrush(color.faded(0.7), color.faded(0.12), center, radius),
                             {color.faded(0.6)},
                             1.5 * studio.unit});
    Path arrows;
    for (int i = 0; i < 24; ++i) {
        const Vec2 out = portable::direction(15.0 * i);
        const Vec2 spot = center + (radius * (i % 2 == 0 ? 0.82 : 0.55)) * out;
        if (zone.outline.encloses(spot)) {
            addChevron(arrows, spot, zone.pull > 0 ? -out : out, std::min(5 * studio.unit, radius / 14));
        }
    }
    marks.emplace_back(
        stroked(std::move(arrows), studio.theme.inkOn(studio.color("floor")).faded(0.5), 1.8 * studio.unit));
}

/// What a zone shows of itself where it has no fill of its own.
void addTint(Marks& marks, const Studio& studio, const Zone& zone, ZoneRole role, Rgba color) {
    const Box box = zone.outline.bounds();
    const Vec2 foot{box.low.x, box.high.y};
    if (role == ZoneRole::Drain) {
        marks.emplace_back(
            filled(areaPath(zone.outline), linearBrush(color.faded(0.04), color.faded(0.55), box.low, foot)));
    } else {
        const double strength = role == ZoneRole::Goal ? 0.55 : 0.2;
        marks.emplace_back(Shape{areaPath(zone.outline),
                                 linearBrush(color.faded(strength / 3), color.faded(strength), box.low, foot),
                                 {color.faded(1.2 * strength)},
                                 1.2 * studio.unit});
    }
}

void addOwnOutline(Marks& marks, const Studio& studio, const Coat& coat, const Path& path) {
    if (coat.outline.a > 0) {
        marks.emplace_back(stroked(path, coat.outline, coat.look.outlineWidth.value_or(2 * studio.unit)));
    }
}

}  // namespace

Marks zoneMarks(const Studio& studio, const Zone& zone, bool isEnabled) {
    const auto [role, usual] = roleOfZone(studio, zone);
    const Coat coat = studio.coatOf(*zone.look, {}, usual);
    const Circle circle = zone.outline.circle.value_or(Circle{});
    const bool isLiquidOrSand = zone.look->fill == "water" || zone.look->fill == "sand";
    const bool isLamp = role == ZoneRole::Lamp && !isLiquidOrSand && coat.fill.a > 0;
    Marks marks;
    addHalo(marks, areaPath(zone.outline), isEnabled ? coat.glow : Rgba{}, 0, 10 * studio.unit);
    if (isLamp) {
        addLamp(marks, studio, circle, coat.fill, isEnabled);
    } else if (role == ZoneRole::Slope) {
        addSlope(marks, studio, coat, zone);
    } else if (isLiquidOrSand || coat.fill.a == 0 || role == ZoneRole::Ground) {
        addGround(marks, studio, coat, zone.outline);
    } else if (role == ZoneRole::Hole) {
        addHole(marks, studio, coat, circle);
    } else if (role == ZoneRole::Portal) {
        addPortal(marks, studio, circle, coat.fill);
    } else if (role == ZoneRole::Magnet) {
        addMagnet(marks, studio, zone, coat.fill);
    } else if (role == ZoneRole::Glass) {
        append(marks, glassMarks(zone.outline, coat.fill));
    } else if (zone.look->fill.empty()) {
        addTint(marks, studio, zone, role, coat.fill);
    } else {
        marks.emplace_back(filled(areaPath(zone.outline), {coat.fill}));
    }
    addOwnOutline(marks, studio, coat, areaPath(zone.outline));
    Coat lettering = coat;
    if (isLamp && coat.look.ink.empty()) {
        lettering.look.ink = isEnabled ? "dark" : coat.look.fill;
    } else if (zone.look->fill.empty() && role != ZoneRole::Hole) {
        lettering.fill = coat.fill.faded(0.3);
    }
    if (!fliesFlag(studio, zone)) {
        addFace(marks, studio, lettering, zone.outline, isLamp ? -0.08 * circle.radius : 0);
    }
    if (!isEnabled) {
        fadeAll(marks, isLamp ? 0.8 : 0.2);
    }
    return marks;
}

Marks flagMarks(const Studio& studio, const Zone& zone) {
    Marks marks;
    if (!fliesFlag(studio, zone)) {
        return marks;
    }
    const Circle cup = zone.outline.circle.value_or(Circle{});
    Coat coat = studio.coatOf(*zone.look, {}, noneWord);
    const double size = cup.radius;
    const Vec2 top = cup.center + size * Vec2{0, -3.8};
    const Rgba dark = studio.color("dark");
    coat.fill = studio.color("red");
    marks.emplace_back(
        stroked(Path().moveTo(cup.center).lineTo(cup.center + size * Vec2{2.2, 1.2}), dark.faded(0.2), 0.2 * size));
    Outline cloth{.closed = true};
    cloth.nodes = {{top, 0.06},
                   {top + size * Vec2{2.1, 0.1}},
                   {top + size * Vec2{2.1, 1.55}, -0.06},
                   {top + size * Vec2{0, 1.45}}};
    marks.emplace_back(
        Shape{Path::of(cloth),
              linearBrush(lightened(coat.fill, 0.1), studio.theme.shaded(coat.fill, 0.15), top, cloth.nodes[1].point),
              {studio.theme.shaded(coat.fill, 0.4)},
              0.06 * size});
    addFace(marks, studio, coat, cloth);
    marks.emplace_back(stroked(Path().moveTo(cup.center).lineTo(top), dark.faded(0.6), 0.26 * size));
    marks.emplace_back(stroked(Path().moveTo(cup.center).lineTo(top), studio.color("light"), 0.16 * size));
    return marks;
}

Marks artMarks(const Studio& studio, const Art& art) {
    const Look& look = *art.look;
    const bool isBare = look.text.empty() && look.picture.empty() && look.outline.empty();
    Coat coat = studio.coatOf(look, {}, isBare ? "accent" : noneWord);
    const bool isLine = !art.outline.closed && !art.outline.circle;
    const Path path = Path::of(art.outline);
    Marks marks;
    addHalo(marks, path, coat.glow, coat.outline.a > 0 ? look.outlineWidth.value_or(0) : 0, 10 * studio.unit);
    if (!isLine) {
        addGround(marks, studio, coat, art.outline);
    } else if (look.outline.empty()) {
        coat.outline = coat.fill;
    }
    addFace(marks, studio, coat, art.outline);
    addOwnOutline(marks, studio, coat, path);
    return marks;
}

}  // namespace carom::look
