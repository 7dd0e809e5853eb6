#include "core/look/ball_looks.h"

namespace carom::look {
namespace {

double shownRadius(const Studio& studio, const Ball& ball) {
    return ball.radius > 0 ? ball.radius : 7 * studio.unit;
}

/// The band of a striped ball, which leaves a cap above and below.
Path stripePath(double radius) {
    const Vec2 corner = radius * portable::direction(38);
    const Piece side = Piece::through({corner.x, -corner.y}, {radius, 0}, corner);
    Outline band{.closed = true};
    band.nodes = {{side.from, side.bulge}, {corner}, {-side.from, side.bulge}, {-corner}};
    return Path::of(band);
}

/// Text lies on a pale spot. A ball with both text and an outline is striped in that paint.
void addNumberedBall(Marks& marks, const Studio& studio, const Coat& coat, double radius) {
    marks.emplace_back(disc({}, radius, coat.fill));
    marks.emplace_back(filled(stripePath(radius), {coat.outline}));
    Coat spot = coat;
    spot.fill = studio.color("light");
    marks.emplace_back(disc({}, 0.48 * radius, spot.fill));
    const Rgba dark = studio.color("dark");
    if (studio.theme.isInked) {
        marks.emplace_back(stroked(discPath({}, 0.95 * radius), dark, 0.1 * radius));
    } else {
        const Vec2 lit = (-0.45 * radius) * shadowWay;
        marks.emplace_back(
            filled(discPath({}, radius), radialBrush(dark.faded(0), dark.faded(0.32), lit, 1.6 * radius)));
        marks.emplace_back(filled(discPath(1.55 * lit, 0.26 * radius),
                                  radialBrush(white.faded(0.6), white.faded(0), 1.55 * lit, 0.26 * radius)));
    }
    spot.look.picture.clear();
    addFace(marks, studio, spot, Outline::ring({}, 0.6 * radius));
}

void addPlunger(Marks& marks, const Studio& studio, Vec2 seat, Vec2 back, double size, Rgba color, double charge) {
    const Vec2 side = (0.7 * size) * leftNormal(back);
    const Vec2 tip = seat + (size * (1.2 + 1.6 * charge)) * back;
    const Vec2 base = seat + (4 * size) * back;
    const Rgba metal = studio.color("metal");
    const Vec2 knob = tip + (3.4 * size) * back;
    marks.emplace_back(stroked(Path().moveTo(tip).lineTo(knob), studio.theme.shaded(metal, 0.35), 0.4 * size));
    Path spring;
    spring.moveTo(tip);
    for (int turn = 1; turn < 8; ++turn) {
        spring.lineTo(mix(tip, base, turn / 8.0) + (turn % 2 == 0 ? 0.8 : -0.8) * side);
    }
    marks.emplace_back(stroked(std::move(spring.lineTo(base)), metal, 0.18 * size));
    marks.emplace_back(stroked(Path().moveTo(tip - side).lineTo(tip + side), color, 0.45 * size));
    addSphere(marks, studio, {knob, 0.8 * size}, color);
}

void addCannon(Marks& marks, const Studio& studio, Vec2 seat, Vec2 way, double size, Rgba color) {
    const Vec2 side = size * leftNormal(way);
    const Vec2 muzzle = seat + (3.2 * size) * way;
    const Rgba metal = studio.color("metal");
    const Rgba edge = studio.theme.shaded(metal, studio.theme.isInked ? 1 : 0.6);
    const std::array barrel{seat + 1.15 * side, muzzle + 0.9 * side, muzzle - 0.9 * side, seat - 1.15 * side};
    marks.emplace_back(
        Shape{linePath(barrel).close(),
              linearBrush(lightened(metal, 0.3), studio.theme.shaded(metal, 0.4), seat + side, seat - side),
              {edge},
              0.14 * size});
    marks.emplace_back(stroked(Path().moveTo(muzzle + side).lineTo(muzzle - side), color, 0.5 * size));
    addSphere(marks, studio, {seat, 1.6 * size}, color);
    marks.emplace_back(disc(seat, 1.1 * size, studio.color("dark")));
}

}  // namespace

BallLook ballLook(const Studio& studio, const Ball& ball) {
    const Theme& theme = studio.theme;
    BallLook look{studio.coatOf(*ball.look, ball.surface, theme.ball, "metal"), shownRadius(studio, ball)};
    Coat& coat = look.coat;
    const double radius = look.radius;
    if (coat.look.glow.empty() && theme.glows) {
        coat.glow = coat.fill.faded(0.7);
    }
    if (coat.glow.a > 0) {
        look.shadow.emplace_back(filled(discPath({}, 2.2 * radius),
                                        radialBrush(coat.glow.faded(0.8), coat.glow.faded(0), {}, 2.2 * radius)));
    }
    const Rgba shadow = theme.color("dark").faded(theme.shadow * coat.fill.a / 255);
    const Vec2 below = (0.35 * radius) * shadowWay;
    if (shadow.a > 0) {
        const double reach = (theme.isInked ? 1 : 1.35) * radius;
        look.shadow.emplace_back(
            filled(discPath(below, reach),
                   theme.isInked ? Brush{shadow} : radialBrush(shadow.faded(2), shadow.faded(0), below, reach)));
    }
    if (!coat.look.text.empty() && coat.look.picture.empty()) {
        addNumberedBall(look.body, studio, coat, radius);
        return look;
    }
    addSphere(look.body, studio, {{}, radius}, coat.fill);
    addFace(look.body, studio, coat, Outline::ring({}, radius));
    if (coat.outline.a > 0) {
        const double width = std::min(coat.look.outlineWidth.value_or(radius / 6), radius);
        look.body.emplace_back(stroked(discPath({}, radius - width / 2), coat.outline, width));
    }
    return look;
}

Marks launcherMarks(const Studio& studio, const Launcher& launcher, const LauncherReadiness& readiness) {
    Marks marks;
    if (launcher.trigger == Launcher::Trigger::Rule && !launcher.look) {
        return marks;
    }
    const Coat coat = studio.coatOf(*launcher.look, {}, "accent");
    const double size = std::max(shownRadius(studio, launcher.ball), 4 * studio.unit);
    const Vec2 way = portable::direction(launcher.aim ? readiness.angle : restingReadiness(launcher).angle);
    const Outline mount = Outline::ring({}, 1.6 * size);
    addHalo(marks, Path::of(mount), coat.glow, 0, 10 * studio.unit);
    if (coat.fill.a > 0 && launcher.trigger == Launcher::Trigger::Plunger) {
        addPlunger(marks, studio, {}, -way, size, coat.fill, readiness.charge);
    } else if (coat.fill.a > 0 && launcher.isPlayers()) {
        addCannon(marks, studio, {}, way, size, coat.fill);
    } else if (coat.fill.a > 0) {
        Path arrow;
        addChevron(arrow, (2.3 * size) * way, way, 0.6 * size);
        marks.emplace_back(stroked(std::move(arrow), coat.fill, 0.3 * size));
        marks.emplace_back(Shape{discPath({}, 1.4 * size), {studio.color("dark")}, {coat.fill}, 0.45 * size});
    }
    if (coat.outline.a > 0) {
        marks.emplace_back(stroked(Path::of(mount), coat.outline, coat.look.outlineWidth.value_or(2 * studio.unit)));
    }
    addFace(marks, studio, coat, mount);
    if (launcher.isPlayers() && readiness.isLoaded) {
        BallLook waiting = ballLook(studio, launcher.ball);
        append(marks, waiting.coat.opacity() > 0 ? std::move(waiting.body) : Marks{});
    }
    return marks;
}

LauncherReadiness restingReadiness(const Launcher& launcher) {
    return {.launcher = launcher.id,
            .isLoaded = launcher.count != 0,
            .angle = (launcher.angle.low + launcher.angle.high) / 2};
}

}  // namespace carom::look
