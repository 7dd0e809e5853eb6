#include "app/features/game/scoreboard.h"

#include <algorithm>
#include <cmath>

#include <QLocale>
#include <QPainter>

#include "app/features/game/game.h"
#include "app/features/game/referee.h"

namespace carom {
namespace {

/// The title and the help stay for at most this long.
constexpr double introSeconds = 12;

QString boardNumber(double value) {
    return QLocale().toString(value, 'g', 15);
}

/// What a run would show before its first event.
GameState stateAtStart(const Scene& scene, const LevelParts& parts) {
    GameState game{.ballsLeft = parts.ballsToLaunch, .counters = scene.counters};
    // The scene's own value comes first, and so wins.
    game.counters.push_back({std::string(Counter::multiplier), 1});
    game.score = counterOf(game, Counter::score);
    return game;
}

}  // namespace

Scoreboard::Scoreboard(const Game& game, QString startKeys)
    : CanvasLayer(Depth::Tool), game_(game), startKeys_(std::move(startKeys)) {}

std::vector<Scoreboard::Hint> Scoreboard::controlHints(const LevelParts& parts) const {
    const GameKeys& keys = game_.keys();
    std::vector<Hint> hints;
    std::set<Control> others = parts.others;
    const auto add = [&](bool wanted, const std::vector<Control>& controls, const QString& effect,
                         const QString& form = "%1") {
        if (!wanted || controls.empty()) {
            return;
        }
        QStringList names;
        for (const Control control : controls) {
            const GameKeys::Use use = GameKeys::useOf(control);
            names << (controls.size() == 1 ? keys.namesOf(use) : keys.nameOf(use));
            others.erase(control);
        }
        hints.push_back({controls, form.arg(names.join(' ')), effect});
    };
    const auto rest = [&](std::vector<Control> controls) {
        std::erase_if(controls, [&](Control control) { return !others.contains(control); });
        return controls;
    };
    add(true, {parts.flippers.begin(), parts.flippers.end()}, tr("flippers"));
    add(parts.paddles, {Control::Left, Control::Right}, tr("paddle"));
    add(parts.aims, {Control::Left, Control::Right}, tr("aim"), tr("Mouse or %1"));
    add(true, rest({Control::Left}), tr("left"));
    add(true, rest({Control::Right}), tr("right"));
    add(parts.plungers, {Control::Launch}, tr("plunger"),
        parts.firesAimed ? tr("Hold the button or %1") : tr("Hold %1"));
    add(parts.firesAimed && !parts.plungers, {Control::Launch}, tr("fire"), tr("Click or %1"));
    add(!parts.plungers && !parts.firesAimed && (parts.triggers || others.contains(Control::Launch)), {Control::Launch},
        tr("launch"));
    add(true, rest({Control::NudgeLeft, Control::NudgeRight}), tr("nudge"));
    add(true, rest({Control::Action}), tr("action"));
    return hints;
}

QStringList Scoreboard::hintsFor(const LevelParts& parts, bool inGame, bool hasFigures) const {
    QStringList hints;
    for (const Hint& hint : controlHints(parts)) {
        hints << hint.keys + "  " + hint.effect;
    }
    if (parts.putts || (inGame && parts.mayPutt && hints.isEmpty())) {
        hints << tr("Drag back from a resting ball to putt");
    }
    if (inGame) {
        hints << tr("%1  restart").arg(game_.keys().nameOf(GameKeys::Use::Restart)) << tr("Space  pause")
              << tr("Esc  edit");
    } else if (hasFigures || !hints.isEmpty()) {
        hints.prepend(tr("%1 starts a game").arg(startKeys_));
    }
    if (game_.isOutdated()) {
        hints << tr("The level has changed: its recorded game may replay differently");
    }
    return hints;
}

QStringList Scoreboard::figuresFor(const LevelParts& parts, const Scene& scene, const GameState& game) const {
    QStringList figures;
    if (parts.score) {
        figures << tr("Score %1").arg(boardNumber(game.score));
    }
    if (const double multiplier = counterOf(game, Counter::multiplier); multiplier != 1) {
        figures << tr("Multiplier ×%1").arg(boardNumber(multiplier));
    }
    int extras = 0;
    for (const LauncherReadiness& ready : game.readyLaunchers) {
        extras += ready.extras;
    }
    if (extras > 0) {
        figures << tr("Balls left %1 + %2 extra").arg(game.ballsLeft).arg(extras);
    } else if (parts.ballsToLaunch > 0) {
        figures << tr("Balls left %1").arg(game.ballsLeft);
    }
    const double putts = counterOf(game, Counter::putts);
    if (scene.game.par) {
        figures << tr("Putts %1, par %2").arg(boardNumber(putts)).arg(*scene.game.par);
    } else if (putts != 0 || parts.putts) {
        figures << tr("Putts %1").arg(boardNumber(putts));
    }
    for (const auto& [name, decides] : parts.tallies) {
        if (const double value = counterOf(game, name); decides || value != 0) {
            const QString word = QString::fromStdString(name);
            figures << word.left(1).toUpper() + word.mid(1) + ' ' + boardNumber(value);
        }
    }
    if (game_.isOn() && game_.roundBefore().levels > 0) {
        figures << total(scene);
    }
    return figures;
}

QString Scoreboard::total(const Scene& scene) const {
    const Game::Round round = game_.roundSoFar();
    if (!scene.game.par) {
        return tr("Total %1").arg(boardNumber(game_.parts().putts && round.score == 0 ? round.putts : round.score));
    }
    const QString over = boardNumber(std::abs(round.overPar));
    return round.overPar == 0  ? tr("Total %1, on par").arg(boardNumber(round.putts))
           : round.overPar > 0 ? tr("Total %1, %2 over par").arg(boardNumber(round.putts), over)
                               : tr("Total %1, %2 under par").arg(boardNumber(round.putts), over);
}

QStringList Scoreboard::troubles(const Scene& scene, const GameState& game) const {
    QStringList found;
    const auto isDisabled = [&](Control control) { return std::ranges::count(game.disabledControls, control) > 0; };
    QStringList disabled;
    for (const Hint& hint : controlHints(game_.parts())) {
        if (std::ranges::any_of(hint.controls, isDisabled)) {
            disabled << hint.effect;
        }
    }
    if (!disabled.isEmpty()) {
        const LevelParts& parts = game_.parts();
        const bool isTilt = (parts.others.contains(Control::NudgeLeft) || parts.others.contains(Control::NudgeRight)) &&
                            std::ranges::any_of(parts.flippers, isDisabled);
        found << (isTilt ? tr("Tilt! Disabled: %1") : tr("Disabled: %1")).arg(disabled.join(", "));
    }
    if (!game.blockedLaunchers.empty()) {
        const Launcher* blocked = scene.launchers.find(game.blockedLaunchers[0].launcher);
        const QString name = !blocked                ? QString()
                             : blocked->name.empty() ? QString::number(blocked->id)
                                                     : "“" + QString::fromStdString(blocked->name) + "”";
        found << tr("Launcher %1 is blocked by a ball").arg(name);
    }
    return found;
}

QString Scoreboard::ending(const GameState& game) const {
    switch (game.outcome) {
        case Outcome::Won:
            return tr("You won!");
        case Outcome::Lost:
            return tr("You lost");
        case Outcome::Stopped:
            return tr("Stopped by a loop of rules");
        default:
            return game_.hasRunOut() ? tr("Game over") : QString();
    }
}

Scoreboard::Text Scoreboard::text(const CanvasState& state) const {
    const Scene& scene = state.document.scene();
    const LevelParts& parts = game_.parts();
    const GameState start = stateAtStart(scene, parts);
    const GameState& game = state.isRunning() ? state.frame->game : start;
    Text text{figuresFor(parts, scene, game)};
    const QString end = ending(game);
    // In a game the banner tells the end.
    if (!state.inGame && !end.isEmpty()) {
        text.figures << end;
    }
    text.hints = hintsFor(parts, state.inGame, !text.figures.isEmpty());
    if (end.isEmpty()) {
        text.figures << troubles(scene, game);
    } else if (!state.inGame && game.outcome == Outcome::Stopped) {
        text.hints = QStringList{QString::fromStdString(game.runaway.message)};
    }
    return text;
}

Scoreboard::Text Scoreboard::banner(const CanvasState& state) const {
    if (!state.inGame || !state.isRunning()) {
        return {};
    }
    const Scene& scene = state.document.scene();
    const GameState& game = state.frame->game;
    const QString end = ending(game);
    if (end.isEmpty()) {
        const auto hasBegun = [&](const Input& input) { return !input.angle && input.time <= state.frame->time; };
        if (state.frame->time > introSeconds || std::ranges::any_of(game_.inputs(), hasBegun)) {
            return {};
        }
        Text intro{{QString::fromStdString(scene.game.title)}, {QString::fromStdString(scene.game.help)}};
        intro.figures.removeAll(QString());
        intro.hints.removeAll(QString());
        return intro;
    }
    Text text{{end}};
    if (game.outcome == Outcome::Stopped) {
        text.hints << QString::fromStdString(game.runaway.message);
    } else if (scene.game.par) {
        text.hints << tr("Putts %1, par %2").arg(boardNumber(counterOf(game, Counter::putts))).arg(*scene.game.par);
    } else if (game_.parts().score) {
        text.hints << tr("Score %1").arg(boardNumber(game.score));
    }
    if (game_.roundBefore().levels > 0) {
        if (game.outcome == Outcome::Won && scene.game.next.empty()) {
            text.hints << tr("The round is complete");
        }
        text.hints << total(scene);
    }
    if (game.outcome == Outcome::Won && !scene.game.next.empty()) {
        text.hints << tr("%1 goes on to the next level").arg(game_.keys().nameOf(GameKeys::Use::NextLevel));
    }
    text.hints << tr("%1 plays again").arg(game_.keys().nameOf(GameKeys::Use::Restart));
    return text;
}

namespace {

constexpr double scoreboardGap = 3;
constexpr int scoreboardFlags = Qt::AlignHCenter | Qt::TextWordWrap;
constexpr double bannerMargin = 10;
constexpr double narrowestBanner = 190;
constexpr double widestBanner = 460;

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

/// The words as they are set. At the foot they are low and wide, to take little from the level.
struct ScoreboardLayout {
    ScoreboardLayout(const Scoreboard::Text& text, const QFont& font, double width, bool isBanner = false)
        : plain(font), large(font), padding(isBanner ? QMarginsF(16, 10, 16, 12) : QMarginsF(8, 2, 8, 2)) {
        large.setBold(true);
        large.setPointSizeF(QFontInfo(plain).pointSizeF() * (isBanner ? 1.7 : 1.3));
        const QRectF room(0, 0, width - 2 * padding.left(), 0);
        figures = packedLines(text.figures, "      ", large, room.width());
        hints = packedLines(text.hints, "   ·   ", plain, isBanner ? 0 : room.width());
        const auto boxOf = [&](const QString& words, const QFont& type) {
            return words.isEmpty() ? QRectF() : QFontMetricsF(type).boundingRect(room, scoreboardFlags, words);
        };
        const QRectF top = boxOf(figures, large);
        const QRectF bottom = boxOf(hints, plain);
        figuresHeight = top.height() + (isBanner && !top.isEmpty() && !bottom.isEmpty() ? 4 : 0);
        size = QSizeF(std::ceil(std::max(top.width(), bottom.width())) + 1, figuresHeight + bottom.height())
                   .grownBy(padding);
    }

    void addTo(const CanvasState& state, QPointF corner) const {
        state.labels.add(Labels::Rank::Board, {{corner, size}}, [*this, &state](QPainter& into, const QRectF& place) {
            const QRectF box = place.marginsRemoved(padding);
            into.setPen(state.inGame ? QPen(state.theme.selection, 1.5) : QPen(state.theme.majorGrid, 1));
            into.setBrush(faded(state.theme.background, 0.9F));
            into.drawRoundedRect(place, 5, 5);
            into.setPen(state.theme.foreground);
            into.setFont(large);
            into.drawText(box, scoreboardFlags, figures);
            into.setFont(plain);
            into.drawText(box.adjusted(0, figuresHeight, 0, 0), scoreboardFlags, hints);
        });
    }

    QString figures;
    QString hints;
    QFont plain;
    QFont large;
    QMarginsF padding;
    double figuresHeight = 0;
    QSizeF size;
};

double footWidth(const CanvasState& state) {
    return state.camera.size.width() - 16;
}

}  // namespace

// Enough for a game too, so that starting one need not move the level.
double Scoreboard::footRoom(const CanvasState& state, const QFont& font) {
    // The view fits a new scene before the game hears of it.
    const Scene& scene = state.document.scene();
    const LevelParts parts = LevelParts::of(scene);
    Text shown{figuresFor(parts, scene, stateAtStart(scene, parts))};
    if (shown.figures.isEmpty()) {
        shown.figures << tr("Putts %1").arg(0);
    }
    double height = 0;
    for (const bool inGame : {false, true}) {
        shown.hints = hintsFor(parts, inGame, true);
        height = std::max(height, ScoreboardLayout(shown, font, footWidth(state)).size.height());
    }
    return height + 3 * scoreboardGap;
}

void Scoreboard::draw(QPainter& painter, const CanvasState& state) {
    const QSizeF view = state.camera.size;
    if (const Text shown = text(state); !shown.hints.isEmpty()) {
        const ScoreboardLayout layout(shown, painter.font(), footWidth(state));
        layout.addTo(state,
                     {(view.width() - layout.size.width()) / 2, view.height() - layout.size.height() - scoreboardGap});
    }
    const Text shown = banner(state);
    if (shown.figures.isEmpty() && shown.hints.isEmpty()) {
        return;
    }
    // The help keeps beside the level where there is room, since the game is already running.
    const bool isIntro = ending(state.frame->game).isEmpty();
    const double beside = state.index.bounds().isEmpty() ? 0 : state.camera.toPixel(state.index.bounds().low).x();
    const bool isBeside = isIntro && beside - 2 * bannerMargin >= narrowestBanner;
    const double room = isBeside ? std::min(beside, view.width()) : view.width();
    const double widest = isIntro && !isBeside ? 2 * widestBanner : widestBanner;
    const ScoreboardLayout layout(shown, painter.font(), std::min(room - 2 * bannerMargin, widest), true);
    layout.addTo(state, {(room - layout.size.width()) / 2,
                         isIntro ? bannerMargin : 0.4 * (view.height() - layout.size.height())});
}

}  // namespace carom
