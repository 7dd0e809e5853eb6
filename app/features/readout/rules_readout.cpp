#include "app/features/readout/rules_readout.h"

#include <array>
#include <set>
#include <span>

#include <QPainter>

#include "app/base/object_words.h"
#include "app/playback/firing_words.h"
#include "app/playback/playback.h"

namespace carom {

void drawReadoutPlate(QPainter& painter, const Theme& theme, const QRectF& place, const QColor& rim) {
    painter.setPen(QPen(rim, 1));
    painter.setBrush(faded(theme.background, 0.92F));
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void RulesReadout::setCountersVisible(bool visible) {
    countersVisible_ = visible;
    update();
}

RulesReadout::Block RulesReadout::outcomeOf(const Scene& scene, const GameState& game) {
    const QString ending = FiringWords::ending(game.outcome, game.endTime);
    if (game.outcome == Outcome::Stopped) {
        return {{ending, Line::Tone::Alarm},
                {tr("A loop of rules stopped the run, at the rule “%1”.")
                     .arg(ObjectWords::titleOf(scene, game.runaway.rule))}};
    }
    return game.outcome == Outcome::Playing ? Block() : Block{{ending, Line::Tone::Strong}};
}

RulesReadout::Block RulesReadout::firingOf(const Ruling& ruling) {
    return {{FiringWords::rule(ruling), Line::Tone::Strong},
            {FiringWords::cause(ruling)},
            ruling.heldBack ? Line{FiringWords::obstacle(ruling), Line::Tone::Alarm}
                            : Line{tr("fired"), Line::Tone::Quiet}};
}

RulesReadout::Block RulesReadout::countersOf(const Scene& scene, const CanvasState& state,
                                             std::size_t mostLines) const {
    const std::optional<Ruling> ruling = playback_.current<Ruling>();
    std::set<std::string_view> used;
    std::set<std::string_view> watched;
    for (const Counter& counter : scene.counters) {
        used.insert(counter.name);
    }
    for (const Rule& rule : scene.rules) {
        const bool isWatched = ruling ? ruling->rule == rule.id : state.document.selection().contains(rule.id);
        forEachCounterName(rule, [&](const std::string& name) { (isWatched ? watched : used).insert(name); });
    }
    Block block;
    for (const Counter& counter : state.frame->game.counters) {
        const bool isWatched = watched.contains(counter.name);
        if (isWatched || used.contains(counter.name) || (counter.name == Counter::score && counter.value != 0)) {
            block.push_back({QString::fromStdString(counter.name), isWatched ? Line::Tone::Strong : Line::Tone::Plain,
                             QString::number(counter.value + 0.0, 'g', 12)});
        }
    }
    if (block.size() > mostLines) {
        std::ranges::stable_sort(block, std::greater(), &Line::tone);
        const std::size_t hidden = block.size() - mostLines + 1;
        block.resize(mostLines - 1);
        block.push_back({tr("%1 more: select a rule to see its own").arg(hidden), Line::Tone::Quiet});
    }
    return block;
}

/// A rule has no place on the canvas where these could show.
RulesReadout::Block RulesReadout::notesOn(const CanvasState& state) const {
    const Scene& scene = state.document.scene();
    const Selection& selection = state.document.selection();
    Block block;
    if (state.isRunning() && scene.rules.find(selection.only()) &&
        std::ranges::binary_search(state.frame->game.disabled, selection.only())) {
        block.push_back({tr("The selected rule is disabled at this time.")});
    }
    std::vector<Id> rules;
    for (const Rule& rule : scene.rules) {
        if (playback_.breakpoints().contains(rule.id)) {
            rules.push_back(rule.id);
        }
    }
    constexpr std::size_t mostNamed = 3;
    if (rules.size() > mostNamed) {
        block.push_back({tr("Breakpoints on %1 rules").arg(rules.size()), Line::Tone::Quiet});
        rules.clear();
    }
    for (const Id rule : rules) {
        block.push_back({tr("Breakpoint: %1").arg(ObjectWords::titleOf(scene, rule)), Line::Tone::Quiet});
    }
    return block;
}

void RulesReadout::draw(QPainter& painter, const CanvasState& state) {
    const Scene& scene = playback_.timeline().sceneAt(state.isRunning() ? state.frame->time : 0);
    std::vector<Block> blocks;
    if (state.isRunning()) {
        const GameState& game = state.frame->game;
        if (game.outcome != Outcome::Playing) {
            blocks.push_back(outcomeOf(playback_.timeline().sceneAt(game.endTime), game));
        }
        if (countersVisible_ && (!scene.rules.empty() || !scene.counters.empty())) {
            const int lines = state.camera.size.height() / 2 / painter.fontMetrics().height();
            blocks.push_back(countersOf(scene, state, static_cast<std::size_t>(std::max(lines, 2))));
        }
    }
    if (const std::optional<Ruling> ruling = playback_.current<Ruling>()) {
        blocks.push_back(firingOf(*ruling));
    }
    blocks.push_back(notesOn(state));
    std::erase_if(blocks, [](const Block& block) { return block.empty(); });
    if (!blocks.empty()) {
        addCard(painter, state, blocks);
    }
}

void RulesReadout::addCard(const QPainter& painter, const CanvasState& state, const std::vector<Block>& blocks) {
    constexpr int padding = 7;
    constexpr int mostWrappedLines = 4;
    struct SetLine {
        Line line;
        QFont font;
        QRect box;
    };
    const int digit = painter.fontMetrics().horizontalAdvance('0');
    const int widest = std::min(36 * digit, state.camera.size.width() / 2);
    std::vector<SetLine> lines;
    std::vector<int> parts;
    QSize size(0, 0);
    for (const Block& block : blocks) {
        parts.push_back(size.height());
        size.rheight() += padding / 2;
        for (Line line : block) {
            QFont font = painter.font();
            font.setBold(line.tone >= Line::Tone::Strong);
            const QFontMetrics metrics(font);
            const bool wraps = line.value.isEmpty();
            // A number has room to grow, so that the card keeps still.
            const int number = wraps ? 0 : std::max(5 * digit, metrics.horizontalAdvance(line.value)) + 2 * digit;
            line.text = metrics.elidedText(line.text.simplified(), Qt::ElideRight,
                                           wraps ? mostWrappedLines * widest : widest - number);
            const QSize text = metrics.boundingRect(QRect(0, 0, widest, 0), Qt::TextWordWrap, line.text).size();
            lines.push_back({line, font, QRect(padding, size.height(), widest, text.height())});
            size = {std::max(size.width(), std::min(text.width() + number + 1, widest)), size.height() + text.height()};
        }
        size.rheight() += padding / 2;
    }
    const auto paint = [lines, parts, width = size.width(), theme = state.theme](QPainter& into, const QRectF& place) {
        const QColor faint = faded(theme.foreground, 0.3F);
        drawReadoutPlate(into, theme, place, faint);
        for (const int part : std::span(parts).subspan(1)) {
            into.fillRect(QRectF(place.left() + 1, place.top() + part, place.width() - 2, 1), faded(faint, 0.15F));
        }
        const std::array inks{faded(theme.foreground, 0.7F), theme.foreground, theme.foreground,
                              theme.legible(QColor(0xD9, 0x2D, 0x20))};
        for (const auto& [line, font, box] : lines) {
            const QRectF room(place.topLeft() + box.topLeft(), QSizeF(width, box.height()));
            into.setFont(font);
            into.setPen(inks.at(static_cast<std::size_t>(line.tone)));
            into.drawText(room, Qt::TextWordWrap, line.text);
            into.drawText(room, Qt::AlignRight, line.value);
        }
    };
    state.labels.add(Labels::Rank::Readout, {QRectF(QPointF(8, 22), size + QSize(2 * padding, 0))}, paint);
}

}  // namespace carom
