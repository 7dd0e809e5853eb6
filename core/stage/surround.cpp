#include "core/stage/surround.h"

#include <algorithm>
#include <cmath>

#include "core/text/message.h"

namespace carom::stage {
namespace {

constexpr double surroundGap = 6;
constexpr double barHeight = touchSize + 2 * surroundGap;
/// Wide enough for two buttons.
constexpr double narrowestSide = 2 * touchSize + 3 * surroundGap;
constexpr double narrowestBannerRoom = 180;
constexpr Vec2 padSize{88, 48};

std::string labelOfPad(Control control) {
    switch (control) {
        case Control::NudgeLeft:
            return translate("Stage", "‹ Nudge");
        case Control::NudgeRight:
            return translate("Stage", "Nudge ›");
        case Control::Launch:
            return translate("Stage", "Launch");
        default:
            return translate("Stage", "Action");
    }
}

/// They keep near the level, and leave the view's lower corners to the thumbs that work the flippers.
void placePads(Surround& surround, const std::vector<Control>& controls) {
    const auto count = static_cast<double>(controls.size());
    const double width = std::min(padSize.x, (surround.size.x - surroundGap) / std::max(count, 1.0) - surroundGap);
    double x = (surround.size.x - count * (width + surroundGap) + surroundGap) / 2;
    const double foot = surround.size.y - surroundGap - padSize.y;
    for (const Control control : controls) {
        Box box = boxAt({x, foot}, {width, padSize.y});
        x += width + surroundGap;
        if (surround.isBeside) {
            const bool isLeft = control == Control::NudgeLeft || control == Control::Action;
            const Control below = isLeft ? Control::Action : Control::Launch;
            const bool isRaised = control != below && std::ranges::count(controls, below) > 0;
            box = boxAt(
                {isLeft ? surround.level.low.x - 2 * surroundGap - padSize.x : surround.level.high.x + 2 * surroundGap,
                 foot - (isRaised ? padSize.y + surroundGap : 0)},
                padSize);
        }
        surround.pads.push_back({control, labelOfPad(control), box});
    }
}

void drawFigure(Sketch& sketch, const Palette& palette, const Figure& figure, const Box& box, bool isFirst) {
    const double height = box.size().y;
    const double width = box.size().x - 10;
    sketch.panel(box, 10, palette.panel.faded(0.92), palette.ink.faded(0.16));
    sketch.words(figure.label, {box.center().x, box.low.y + 0.27 * height},
                 {std::min(0.25 * height, 12.0), palette.faint}, width);
    sketch.words(figure.value, {box.center().x, box.low.y + 0.66 * height},
                 {0.42 * height, isFirst ? palette.accent : palette.ink, true}, width);
}

}  // namespace

Surround Surround::of(Vec2 viewSize, const Camera& camera, const LevelParts& parts) {
    Surround surround;
    surround.unit =
        std::max(std::min(std::max(viewSize.x, viewSize.y) / 1100, std::min(viewSize.x, viewSize.y) / 680), 1.0);
    const Vec2 size = surround.size = viewSize / surround.unit;
    const std::vector<Control> controls = parts.pads();
    const double foot = surroundGap + (controls.empty() ? 0 : padSize.y + surroundGap);
    const Box between{{surroundGap, barHeight}, size - Vec2{surroundGap, foot}};
    const Box beside{{narrowestSide, surroundGap}, size - Vec2{narrowestSide, surroundGap}};
    surround.isBeside =
        !camera.follows() && size.x > size.y && camera.scaleIn(beside.size()) > camera.scaleIn(between.size());
    surround.field = surround.isBeside ? beside : between;
    const Vec2 half = 0.5 * camera.scaleIn(surround.field.size()) * camera.bounds().size();
    surround.level =
        camera.follows() ? surround.field : Box{surround.field.center() - half, surround.field.center() + half};
    surround.cardRoom = surround.isBeside ? beside : Box{{12, barHeight}, size - Vec2{12, surroundGap}};
    const Box gutter{{surround.level.high.x + 2 * surroundGap, 2 * barHeight}, size - Vec2{surroundGap, 0}};
    surround.bannerRoom = surround.isBeside && gutter.size().x >= narrowestBannerRoom
                              ? gutter
                              : Box{{10, surround.level.low.y + 0.1 * surround.level.size().y}, size - Vec2{10, 0}};
    placePads(surround, controls);
    return surround;
}

std::vector<Button> Surround::placed(std::vector<Button> buttons, bool isPlaying) const {
    if (isPlaying && !isBeside && size.x < 520) {
        buttons.resize(std::min<std::size_t>(buttons.size(), 2));
    }
    const std::size_t inRow = isBeside && (size.x - level.high.x < 4 * touchSize + 12 || size.x < 860) ? 2 : 4;
    const std::size_t columns = std::min(inRow, buttons.size());
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const std::size_t row = i / inRow;
        buttons[i].box = boxAt({size.x - surroundGap - touchSize * static_cast<double>(columns - i % inRow),
                                surroundGap + touchSize * static_cast<double>(row)},
                               {touchSize, touchSize});
    }
    return buttons;
}

void Surround::drawFigures(Sketch& sketch, const Palette& palette, std::span<const Figure> figures,
                           std::span<const Button> buttons) const {
    if (figures.empty()) {
        return;
    }
    const auto count = static_cast<double>(figures.size());
    if (isBeside) {
        const double right = level.low.x - 2 * surroundGap;
        const double width = std::min(right - surroundGap, 150.0);
        double foot = size.y;
        for (const Pad& pad : pads) {
            foot = pad.box.low.x < right ? std::min(foot, pad.box.low.y) : foot;
        }
        const double step = std::min((foot - surroundGap) / count, size.y > 500 ? 68.0 : 54.0);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            const Vec2 corner{right - width, surroundGap + step * static_cast<double>(i)};
            drawFigure(sketch, palette, figures[i], boxAt(corner, {width, step - surroundGap}), i == 0);
        }
        return;
    }
    std::vector<double> widths;
    double wanted = 0;
    for (const Figure& figure : figures) {
        widths.push_back(std::max({widthOf(figure.label, {11}), widthOf(figure.value, {18.5, {}, true}), 40.0}) + 20);
        wanted += widths.back();
    }
    const double room = (buttons.empty() ? size.x : buttons.front().box.low.x) - surroundGap * (count + 1);
    const double share = std::clamp(room / wanted, 0.0, 1.0);
    double x = surroundGap;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        drawFigure(sketch, palette, figures[i], boxAt({x, surroundGap}, {share * widths[i], touchSize}), i == 0);
        x += share * widths[i] + surroundGap;
    }
}

void Surround::drawPad(Sketch& sketch, const Palette& palette, const Pad& pad, const std::string& key, bool isHeld) {
    const double width = pad.box.size().x - 10;
    const look::Rgba ink = isHeld ? palette.onAccent : palette.ink;
    sketch.panel(pad.box, 14, isHeld ? palette.accent : palette.panel.faded(0.92),
                 pad.control == Control::Launch ? palette.accent : palette.ink.faded(0.25), 1.5);
    sketch.words(pad.label, pad.box.center() - Vec2{0, key.empty() ? 0.0 : 8.0}, {13, ink, true}, width);
    if (!key.empty()) {
        sketch.words(key, pad.box.center() + Vec2{0, 10}, {11, ink.faded(0.7)}, width);
    }
}

void Surround::drawBanner(Sketch& sketch, const Palette& palette, const std::string& text, double& top) const {
    const Type type{std::min(size.x, size.y) < 480 ? 16.0 : 21.0, palette.ink, true};
    const double room = std::min(bannerRoom.size().x - 36, 520.0);
    const std::vector<std::string> lines = wrapped(text, type, room, 3);
    double width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, widthOf(line, type));
    }
    const double step = 1.3 * type.size;
    const Box box = boxAt({bannerRoom.center().x - width / 2 - 18, top},
                          {width + 36, step * static_cast<double>(lines.size()) + 16});
    sketch.panel(box, 16, palette.panel.faded(0.86), palette.accent, 1.5);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        sketch.words(lines[i], {box.center().x, top + 8 + step * (static_cast<double>(i) + 0.5)}, type, width + 16);
    }
    top = box.high.y + surroundGap;
}

}  // namespace carom::stage
