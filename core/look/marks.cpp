#include "core/look/marks.h"

#include "core/sim/scramble.h"

namespace carom::look {
namespace {

/// The box round an outline, along axes that are turned by `turn`.
Box turnedBounds(const Outline& outline, const Affine& turn) {
    const Affine back = turn.inverse();
    if (outline.circle) {
        return Box::around(back.map(outline.circle->center), outline.circle->radius);
    }
    Outline upright = outline;
    for (Node& node : upright.nodes) {
        node.point = back.map(node.point);
    }
    return upright.bounds();
}

void addLinesOfText(Marks& marks, const Look& look, const Affine& turn, const Box& room, Rgba ink) {
    const double lineHeight = room.size().y / static_cast<double>(std::ranges::count(look.text, '\n') + 1);
    const double edge = look.align == Look::Align::Left ? room.low.x : room.high.x;
    Vec2 at{look.align == Look::Align::Center ? room.center().x : edge, room.low.y + lineHeight / 2};
    for (std::size_t from = 0; from <= look.text.size(); at.y += lineHeight) {
        const std::size_t to = std::min(look.text.find('\n', from), look.text.size());
        Words words{.text = look.text.substr(from, to - from),
                    .placement = turn * Affine::translation(at),
                    .size = 0.8 * lineHeight,
                    .width = room.size().x,
                    .align = look.align,
                    .color = ink,
                    .isBold = true};
        marks.emplace_back(std::move(words));
        from = to + 1;
    }
}

}  // namespace

void append(Marks& marks, Marks more) {
    marks.insert(marks.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

void fadeAll(Marks& marks, double share) {
    for (Mark& mark : marks) {
        if (auto* shape = std::get_if<Shape>(&mark)) {
            for (Rgba* color :
                 {&shape->fill.color, &shape->fill.endColor, &shape->stroke.color, &shape->stroke.endColor}) {
                *color = color->faded(share);
            }
        } else if (auto* words = std::get_if<Words>(&mark)) {
            words->color = words->color.faded(share);
        } else {
            std::get<Picture>(mark).opacity *= share;
        }
    }
}

Path discPath(Vec2 center, double radius) {
    return Path::of(Outline::ring(center, radius));
}

Path linePath(std::span<const Vec2> points) {
    Path path{std::vector(points.size(), Path::Verb::Line), {points.begin(), points.end()}};
    if (!points.empty()) {
        path.verbs.front() = Path::Verb::Move;
    }
    return path;
}

Path areaPath(Outline outline) {
    outline.closed = true;
    return Path::of(outline);
}

Path shifted(Path path, Vec2 offset) {
    for (Vec2& point : path.points) {
        point += offset;
    }
    return path;
}

void addChevron(Path& path, Vec2 center, Vec2 way, double size) {
    const Vec2 tail = center - (0.4 * size) * way;
    const Vec2 side = size * leftNormal(way);
    path.moveTo(tail + side).lineTo(center + (0.4 * size) * way).lineTo(tail - side);
}

Brush linearBrush(Rgba from, Rgba to, Vec2 start, Vec2 end) {
    return from == to || start == end ? Brush{from} : Brush{from, Brush::Kind::Linear, to, start, end};
}

Brush radialBrush(Rgba inner, Rgba outer, Vec2 center, double radius) {
    return inner == outer || radius <= 0 ? Brush{inner}
                                         : Brush{inner, Brush::Kind::Radial, outer, center, center + Vec2{radius, 0}};
}

Shape filled(Path path, const Brush& brush) {
    return {std::move(path), brush};
}

Shape stroked(Path path, Rgba color, double width) {
    return {std::move(path), {}, {color}, width};
}

Shape disc(Vec2 center, double radius, Rgba color) {
    return filled(discPath(center, radius), {color});
}

void addHalo(Marks& marks, const Path& path, Rgba color, double width, double reach) {
    constexpr int steps = 6;
    for (int step = steps; step > 0 && color.a > 0; --step) {
        const double out = static_cast<double>(step) / steps;
        marks.emplace_back(stroked(path, color.faded(0.19 - 0.155 * out), width + 2 * reach * out));
    }
}

void addSphere(Marks& marks, const Studio& studio, const Circle& circle, Rgba color) {
    const Theme& theme = studio.theme;
    const auto [center, radius] = circle;
    if (theme.isInked) {
        const double line = std::min(1.5 * studio.unit, radius / 3);
        marks.emplace_back(
            Shape{discPath(center, radius - line / 2), {color}, {theme.color("dark").faded(color.a / 255.0)}, line});
        return;
    }
    const Vec2 lit = center - (0.42 * radius) * shadowWay;
    const Rgba rim = theme.shaded(color, theme.glows ? 0.1 : 0.36);
    marks.emplace_back(filled(discPath(center, radius),
                              radialBrush(lightened(color, theme.glows ? 0.6 : 0.12 + 0.4 * square(lightnessOf(color))),
                                          rim, lit, 1.5 * radius)));
    const Rgba shine = white.faded((0.35 + 0.6 * theme.bevel) * color.a / 255);
    marks.emplace_back(filled(discPath(lit, 0.42 * radius), radialBrush(shine, shine.faded(0), lit, 0.42 * radius)));
}

void addFace(Marks& marks, const Studio& studio, const Coat& coat, const Outline& outline, double margin) {
    const Look& look = coat.look;
    if (look.picture.empty() && look.text.empty()) {
        return;
    }
    const Affine turn = Affine::rotation(look.angle);
    const Box box = turnedBounds(outline, turn).widened(margin);
    if (!look.picture.empty()) {
        Picture picture{look.picture, turn * Affine{{box.size().x, 0}, {0, box.size().y}, box.low}};
        if (outline.circle) {
            picture.clip = discPath(outline.circle->center, outline.circle->radius + margin);
        } else if (outline.closed && margin == 0) {
            picture.clip = Path::of(outline);
        }
        marks.emplace_back(std::move(picture));
    }
    if (!look.text.empty()) {
        const Rgba floor = studio.color("floor");
        const Rgba ground = floor.mixed(coat.fill, coat.fill.a / 255.0);
        const double shorter = std::min(box.size().x, box.size().y);
        const double inset = outline.circle ? 0.15 : 0.1 * coat.fill.a / 255;
        addLinesOfText(marks, look, turn, box.widened(-inset * shorter),
                       look.ink.empty() ? studio.theme.inkOn(ground) : studio.color(look.ink));
    }
}

std::vector<Vec2> spotsWithin(const Outline& outline, double step, double margin) {
    const Box box = outline.bounds();
    const double spacing = std::max(step, box.longerSide() / 60);
    const std::size_t pieces = outline.pieceCount();
    std::vector<Vec2> spots;
    if (!(spacing > 0) || pieces > 1000) {
        return spots;
    }
    const int columns = static_cast<int>(box.size().x / spacing / 2) + 1;
    const int rows = static_cast<int>(box.size().y / spacing / 2);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const Vec2 spot = box.center() + spacing * Vec2{column + (row % 2 == 0 ? 0 : 0.5), 1.0 * row};
            bool isClear = outline.encloses(spot);
            for (std::size_t i = 0; isClear && i < pieces; ++i) {
                isClear = distance(outline.piece(i).closestPoint(spot), spot) >= margin;
            }
            if (isClear) {
                spots.push_back(spot);
            }
        }
    }
    return spots;
}

double chance(Id seed, int draw) {
    return drawnFrom({0, 1}, scrambled(scrambled(static_cast<std::uint64_t>(seed)) + static_cast<std::uint64_t>(draw)));
}

}  // namespace carom::look
