#include "app/features/game/run_caption.h"

#include <cmath>
#include <utility>

#include <QPainter>

#include "app/features/game/game.h"
#include "core/stage/score_line.h"

namespace carom {
namespace {

constexpr double runCaptionGap = 3;
constexpr int runCaptionFlags = Qt::AlignHCenter | Qt::TextWordWrap;
constexpr QMarginsF runCaptionPadding(8, 2, 8, 2);

/// What a run would show before its first event.
GameState stateAtStart(const Scene& scene, const stage::LevelParts& parts) {
    GameState game{.ballsLeft = parts.ballsToLaunch, .counters = scene.counters};
    // The scene's own value comes first, and so wins.
    game.counters.push_back({std::string(Counter::multiplier), 1});
    game.score = stage::counterOf(game, Counter::score);
    return game;
}

/// Joins the items into lines of at most that width, and breaks none that fits on a line.
QString packedLines(const QStringList& items, const QString& separator, const QFont& font, double width) {
    const QFontMetricsF metrics(font);
    QStringList lines;
    for (const QString& item : items) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.back() + separator + item) < width) {
            lines.back() += separator + item;
        } else {
            lines << item;
        }
    }
    return lines.join('\n');
}

/// The words as they are set: low and wide, to take little from the level.
struct RunCaptionLayout {
    RunCaptionLayout(const RunCaption::Text& text, const QFont& font, const CanvasState& state)
        : plain(font), large(font) {
        large.setBold(true);
        large.setPointSizeF(QFontInfo(plain).pointSizeF() * 1.3);
        const QRectF room(0, 0, state.camera.size.width() - 4 * runCaptionPadding.left(), 0);
        figures = packedLines(text.figures, "      ", large, room.width());
        hints = packedLines(text.hints, "   ·   ", plain, room.width());
        const auto boxOf = [&](const QString& words, const QFont& type) {
            return words.isEmpty() ? QRectF() : QFontMetricsF(type).boundingRect(room, runCaptionFlags, words);
        };
        const QRectF top = boxOf(figures, large);
        const QRectF bottom = boxOf(hints, plain);
        figuresHeight = top.height();
        size = QSizeF(std::ceil(std::max(top.width(), bottom.width())) + 1, figuresHeight + bottom.height())
                   .grownBy(runCaptionPadding);
    }

    void addTo(const CanvasState& state, QPointF corner) const {
        state.labels.add(Labels::Rank::Board, {{corner, size}}, [*this, &state](QPainter& into, const QRectF& place) {
            const QRectF box = place.marginsRemoved(runCaptionPadding);
            into.setPen(QPen(state.theme.majorGrid, 1));
            into.setBrush(faded(state.theme.background, 0.9F));
            into.drawRoundedRect(place, 5, 5);
            into.setPen(state.theme.foreground);
            into.setFont(large);
            into.drawText(box, runCaptionFlags, figures);
            into.setFont(plain);
            into.drawText(box.adjusted(0, figuresHeight, 0, 0), runCaptionFlags, hints);
        });
    }

    QString figures;
    QString hints;
    QFont plain;
    QFont large;
    double figuresHeight = 0;
    QSizeF size;
};

}  // namespace

RunCaption::RunCaption(const Game& game, QString playKeys, QString watchKeys)
    : CanvasLayer(Depth::Tool), game_(game), playKeys_(std::move(playKeys)), watchKeys_(std::move(watchKeys)) {}

RunCaption::Text RunCaption::textOf(const Scene& scene, const stage::LevelParts& parts, const GameState& game) const {
    Text text;
    for (const stage::Figure& figure : stage::figuresOf(scene, parts, game)) {
        text.figures << QString::fromStdString(figure.text());
    }
    const bool goesOn = game.outcome == Outcome::Playing;
    for (const std::string& words :
         goesOn ? stage::troublesOf(scene, parts, game) : std::vector{stage::endingOf(game.outcome)}) {
        text.figures << QString::fromStdString(words);
    }
    if (game.outcome == Outcome::Stopped) {
        text.hints << QString::fromStdString(game.runaway.message);
        return text;
    }
    if (!text.figures.isEmpty() || parts.hasControls()) {
        text.hints << tr("%1 starts a game").arg(playKeys_);
    }
    if (!scene.inputs.empty() || game_.hasTake()) {
        text.hints << tr("%1 shows the recorded one").arg(watchKeys_);
    }
    if (game_.isOutdated()) {
        text.hints << tr("The level has changed: its recorded game may replay differently");
    }
    return text;
}

RunCaption::Text RunCaption::text(const CanvasState& state) const {
    const Scene& scene = state.document.scene();
    const GameState start = stateAtStart(scene, game_.parts());
    return textOf(scene, game_.parts(), state.isRunning() ? state.frame->game : start);
}

// Enough for what a run may add, so that the level need not move.
double RunCaption::footRoom(const CanvasState& state, const QFont& font) {
    // The view fits a new scene before the game hears of it.
    const Scene& scene = state.document.scene();
    const stage::LevelParts parts = stage::LevelParts::of(scene);
    Text shown = textOf(scene, parts, stateAtStart(scene, parts));
    for (QStringList* line : {&shown.figures, &shown.hints}) {
        *line = line->isEmpty() ? QStringList{"0"} : *line;
    }
    return RunCaptionLayout(shown, font, state).size.height() + 3 * runCaptionGap;
}

void RunCaption::draw(QPainter& painter, const CanvasState& state) {
    if (const Text shown = text(state); !shown.hints.isEmpty()) {
        const QSizeF view = state.camera.size;
        const RunCaptionLayout layout(shown, painter.font(), state);
        layout.addTo(state,
                     {(view.width() - layout.size.width()) / 2, view.height() - layout.size.height() - runCaptionGap});
    }
}

}  // namespace carom
