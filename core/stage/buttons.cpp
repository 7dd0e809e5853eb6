#include "core/stage/buttons.h"

#include <algorithm>
#include <initializer_list>

namespace carom::stage {

void drawSignButton(Sketch& sketch, const Palette& palette, const Button& button, bool isLit, bool isMuted) {
    const Vec2 center = button.box.center();
    sketch.disc(center, 19, palette.panel.mixed(palette.ink, isLit ? 0.18 : 0).faded(0.92), palette.ink.faded(0.16));
    const auto around = [&](std::initializer_list<Vec2> offsets) {
        std::vector<Vec2> points;
        for (const Vec2 offset : offsets) {
            points.push_back(center + offset);
        }
        return points;
    };
    const auto stroke = [&](std::initializer_list<Vec2> offsets, double width = 2) {
        sketch.line(around(offsets), palette.ink, width);
    };
    switch (button.command) {
        case Command::Pause:
            stroke({{-4, -6}, {-4, 6}}, 3.5);
            stroke({{4, -6}, {4, 6}}, 3.5);
            break;
        case Command::Mute:
            sketch.polygon(around({{-10, -3.5}, {-6, -3.5}, {0, -8}, {0, 8}, {-6, 3.5}, {-10, 3.5}}), palette.ink);
            if (isMuted) {
                stroke({{4, -3}, {10, 3}});
                stroke({{4, 3}, {10, -3}});
            } else {
                stroke({{3.5, -3}, {4.5, -1}, {4.5, 1}, {3.5, 3}}, 1.8);
                stroke({{6.5, -6.5}, {8.5, -3.5}, {9.2, 0}, {8.5, 3.5}, {6.5, 6.5}}, 1.8);
            }
            break;
        case Command::FullScreen:
            for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
                stroke({{3 * way.x, 7 * way.y}, 7 * way, {7 * way.x, 3 * way.y}});
            }
            break;
        case Command::Leave:
            stroke({{-6, -6}, {6, 6}}, 2.2);
            stroke({{-6, 6}, {6, -6}}, 2.2);
            break;
        default:
            sketch.polygon(around({{-5, -8}, {8, 0}, {-5, 8}}), palette.ink);
    }
}

void drawWordButton(Sketch& sketch, const Palette& palette, const Button& button, bool isLit, bool isFirst) {
    const look::Rgba fill = isFirst ? palette.accent : palette.panel.mixed(palette.ink, 0.1);
    sketch.panel(button.box, 11, fill.mixed(palette.ink, isLit ? 0.14 : 0));
    sketch.words(button.label, button.box.center(), {15, isFirst ? palette.onAccent : palette.ink, true},
                 button.box.size().x - 16);
}

}  // namespace carom::stage
