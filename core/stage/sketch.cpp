#include "core/stage/sketch.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/text.h"

namespace carom::stage {
namespace {

/// From 0 to 1.
double brightnessOf(look::Rgba color) {
    return (0.299 * color.r + 0.587 * color.g + 0.114 * color.b) / 255;
}

/// In ems, by the first byte of a character.
double advanceOf(char byte) {
    constexpr unsigned char firstOfEastAsian = 0xE3;
    if (isUtf8Continuation(byte)) {
        return 0;
    }
    if (const auto code = static_cast<unsigned char>(byte); code >= 0x80) {
        return code >= firstOfEastAsian ? 1 : 0.8;
    }
    const auto isAmong = [byte](std::string_view some) { return some.find(byte) != std::string_view::npos; };
    return isAmong(" .,:;'!|ijlI") ? 0.31
           : isAmong("frt()-")     ? 0.4
           : isAmong("mwMW%")      ? 0.92
           : byte < 'a'            ? 0.67
                                   : 0.61;
}

double emOf(const Type& type) {
    return type.size * (type.isBold ? 1.13 : 1);
}

look::Path pathThrough(std::span<const Vec2> points) {
    look::Path path;
    for (const Vec2 point : points) {
        path.verbs.empty() ? path.moveTo(point) : path.lineTo(point);
    }
    return path;
}

}  // namespace

Palette Palette::of(const look::Scenery& scenery) {
    Palette palette{
        .accent = scenery.colorOf("accent"), .light = scenery.colorOf("light"), .dark = scenery.colorOf("dark")};
    const look::Rgba backdrop = scenery.colorOf("backdrop");
    const bool isBright = brightnessOf(backdrop) > 0.55;
    palette.ink = isBright ? palette.dark : palette.light;
    palette.panel = isBright ? palette.light : backdrop.mixed(palette.dark, 0.5).mixed(palette.light, 0.07);
    palette.faint = palette.ink.mixed(palette.panel, 0.3);
    if (std::abs(brightnessOf(palette.accent) - brightnessOf(palette.panel)) < 0.35) {
        palette.accent = palette.accent.mixed(palette.ink, 0.35);
    }
    palette.onAccent = brightnessOf(palette.accent) > 0.55 ? palette.dark : palette.light;
    return palette;
}

double widthOf(std::string_view text, const Type& type) {
    double ems = 0;
    for (const char byte : text) {
        ems += advanceOf(byte);
    }
    return ems * emOf(type);
}

std::vector<std::string> wrapped(std::string_view text, const Type& type, double width, std::size_t mostLines) {
    std::vector<std::string> lines;
    for (text = trimmed(text); !text.empty() && lines.size() < mostLines;) {
        std::size_t end = 0;
        for (double used = 0; end < text.size() && text[end] != '\n'; ++end) {
            used += advanceOf(text[end]) * emOf(type);
            if (used > width && end > 0 && !isUtf8Continuation(text[end])) {
                const std::size_t space = text.rfind(' ', end);
                end = space == std::string_view::npos ? end : space;
                break;
            }
        }
        lines.emplace_back(trimmed(text.substr(0, end)));
        text = trimmed(text.substr(std::max<std::size_t>(end, 1)));
    }
    if (!text.empty() && !lines.empty()) {
        lines.back() += "…";
    }
    return lines;
}

void Sketch::panel(const Box& box, double radius, look::Rgba fill, look::Rgba stroke, double width) {
    marks.emplace_back(look::Shape{look::Path::roundedBox(box, radius), {fill}, {stroke}, width});
}

void Sketch::disc(Vec2 center, double radius, look::Rgba fill, look::Rgba stroke, double width) {
    marks.emplace_back(look::Shape{look::Path::of(Outline::ring(center, radius)), {fill}, {stroke}, width});
}

void Sketch::line(std::span<const Vec2> points, look::Rgba color, double width) {
    marks.emplace_back(look::Shape{pathThrough(points), {}, {color}, width});
}

void Sketch::line(Vec2 from, Vec2 to, look::Rgba color, double width) {
    line(std::array{from, to}, color, width);
}

void Sketch::polygon(std::span<const Vec2> points, look::Rgba fill) {
    marks.emplace_back(look::Shape{pathThrough(points).close(), {fill}});
}

void Sketch::words(std::string text, Vec2 at, const Type& type, double width) {
    marks.emplace_back(look::Words{std::move(text), Affine::translation(at), type.size, std::max(width, 1.0),
                                   type.align, type.color, type.isBold});
}

void Sketch::addTo(look::DisplayList& list, const Affine& placement, double opacity) {
    if (!marks.empty()) {
        list.sprites.push_back({look::Drawing::passing(std::exchange(marks, {})), placement, opacity});
    }
}

}  // namespace carom::stage
