#include "core/stage/card_layout.h"

#include <algorithm>
#include <cmath>

namespace carom::stage {
namespace {

constexpr double cardMargin = 20;
constexpr double cardButtonGap = 8;

/// Sets a card's parts one under the other.
class CardSetter {
public:
    CardSetter(const Palette& palette, double width, double scale, std::size_t mostLines)
        : palette_(palette), width_(width), scale_(scale), mostLines_(mostLines) {}

    CardLayout set(const Card& card) {
        y_ = cardMargin * scale_;
        addText(card.title, {26, palette_.ink, true}, 2);
        for (const std::string& paragraph : card.paragraphs) {
            addText(paragraph, {15, palette_.faint}, mostLines_);
        }
        addHints(card.hints);
        addTable(card.table);
        addText(card.result, {20, palette_.accent, true}, 1);
        addText(card.praise, {15, card.result.empty() ? palette_.accent : palette_.ink, true}, 2);
        y_ += 4 * scale_;
        addButtons(card.buttons);
        addText(card.footnote, {12, palette_.faint}, 1);
        layout_.box = {{}, {width_, y_ + 8 * scale_}};
        return layout_;
    }

private:
    double inner() const { return width_ - 2 * cardMargin; }

    void addText(const std::string& text, Type type, std::size_t mostLines) {
        type.size *= scale_;
        const auto lines = mostLines == 1 ? std::vector{text} : wrapped(text, type, inner(), mostLines);
        if (text.empty() || lines.empty()) {
            return;
        }
        for (const std::string& line : lines) {
            layout_.words.words(line, {width_ / 2, y_ + 0.68 * type.size}, type, inner());
            y_ += 1.36 * type.size;
        }
        y_ += 10 * scale_;
    }

    void addHints(const std::vector<Hint>& hints) {
        const Type means{13 * scale_, palette_.ink, true};
        const Type effect{15 * scale_, palette_.ink, false, Look::Align::Left};
        double left = 0;
        double right = 0;
        for (const Hint& hint : hints) {
            left = std::max(left, widthOf(hint.means, means) + 20);
            right = std::max(right, widthOf(hint.effect, effect) + 12);
        }
        const double share = std::min(inner() / std::max(left + right, 1.0), 1.0);
        const double x = (width_ - share * (left + right)) / 2;
        for (const Hint& hint : hints) {
            const Box cap = boxAt({x, y_}, {share * left, 26 * scale_});
            layout_.words.panel(cap, 7, palette_.ink.faded(0.07), palette_.ink.faded(0.22));
            layout_.words.words(hint.means, cap.center(), means, cap.size().x - 10);
            layout_.words.words(hint.effect, {cap.high.x + 12, cap.center().y}, effect, share * right);
            y_ += 31 * scale_;
        }
        y_ += hints.empty() ? 0 : 7 * scale_;
    }

    void addTable(const std::vector<std::vector<std::string>>& rows) {
        if (rows.empty()) {
            return;
        }
        // The names and the sums are wider than the rest.
        const std::size_t columns = rows[0].size();
        const double wide = columns > 5 ? 1.8 : 1;
        const double cell = std::min(inner() / (static_cast<double>(columns) + 2 * (wide - 1)), 84.0);
        const double all = cell * (static_cast<double>(columns) + 2 * (wide - 1));
        const double height = 25 * scale_;
        const Vec2 corner{(width_ - all) / 2, y_};
        layout_.words.panel(boxAt(corner, {all, height * static_cast<double>(rows.size())}), 7,
                            palette_.ink.faded(0.06), palette_.ink.faded(0.2));
        layout_.words.line(corner + Vec2{0, height}, corner + Vec2{all, height}, palette_.ink.faded(0.2), 1);
        for (const std::vector<std::string>& row : rows) {
            const bool isResult = &row == &rows.back();
            double x = corner.x;
            for (std::size_t i = 0; i < columns; ++i) {
                const double width = i == 0 || i + 1 == columns ? wide * cell : cell;
                const look::Rgba ink = !isResult ? palette_.faint : i + 2 == columns ? palette_.accent : palette_.ink;
                layout_.words.words(row[i], {x + width / 2, y_ + height / 2}, {13 * scale_, ink, isResult && i > 0},
                                    width - 5);
                x += width;
            }
            y_ += height;
        }
        y_ += 12 * scale_;
    }

    /// In one row, or else the first above the others.
    void addButtons(const std::vector<Button>& buttons) {
        const auto addRow = [this](std::span<const Button> row) {
            const auto wantedBy = [](const Button& button) { return widthOf(button.label, {15, {}, true}) + 30; };
            double wanted = 0;
            for (const Button& button : row) {
                wanted += wantedBy(button);
            }
            const double room = inner() - cardButtonGap * static_cast<double>(row.size() - 1);
            double x = cardMargin;
            for (Button button : row) {
                button.box = boxAt({x, y_}, {room * wantedBy(button) / wanted, touchSize + 2});
                x = button.box.high.x + cardButtonGap;
                layout_.buttons.push_back(button);
            }
            y_ += touchSize + 2 + cardButtonGap;
        };
        const std::span all(buttons);
        if (buttons.size() > 2 && inner() < 370) {
            addRow(all.first(1));
            addRow(all.subspan(1));
        } else if (!buttons.empty()) {
            addRow(all);
        }
        y_ += 4 * scale_;
    }

    const Palette& palette_;
    double width_;
    double scale_;
    std::size_t mostLines_;
    double y_ = 0;
    CardLayout layout_;
};

}  // namespace

CardLayout CardLayout::of(const Card& card, const Palette& palette, const Box& room) {
    constexpr int tries = 16;
    CardLayout layout;
    // It widens, then shrinks, and at last cuts the help short.
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double width = std::max(std::min(room.size().x, attempt == 0 ? 440.0 : 600.0), 160.0);
        const double scale = 1 - 0.05 * std::clamp(attempt - 1, 0, 5);
        const auto mostLines = static_cast<std::size_t>(attempt < 7 ? 24 : 2 * (tries - attempt) - 1);
        layout = CardSetter(palette, width, scale, mostLines).set(card);
        if (layout.box.size().y <= room.size().y) {
            break;
        }
    }
    // Where even that is too tall, the buttons stay in view.
    const Vec2 size = layout.box.size();
    const Vec2 corner{std::round(room.center().x - size.x / 2),
                      std::round(std::min(room.center().y - size.y / 2, room.high.y - size.y))};
    layout.box = boxAt(corner, size);
    for (Button& button : layout.buttons) {
        button.box = boxAt(corner + button.box.low, button.box.size());
    }
    return layout;
}

}  // namespace carom::stage
