#include "app/features/game/scoreboard.h"

#include <QLocale>
#include <QPainter>

#include "app/features/game/game.h"

namespace carom {

Scoreboard::Scoreboard(const Game& game, QString startKeys)
    : CanvasLayer(Depth::Tool), game_(game), startKeys_(std::move(startKeys)) {}

Scoreboard::Parts Scoreboard::Parts::of(const Scene& scene) {
    Parts parts;
    for (const Wall& wall : scene.walls) {
        if ((wall.score != 0 || wall.motion) && scene.isSimulated(wall)) {
            parts.score = parts.score || wall.score != 0;
            if (wall.motion && wall.motion->kind == Motion::Kind::Flipper) {
                (wall.motion->control == Control::Launch ? parts.launchKey : parts.flippers) = true;
            }
            parts.paddles = parts.paddles || (wall.motion && wall.motion->kind == Motion::Kind::Paddle);
        }
    }
    for (const Zone& zone : scene.zones) {
        parts.score = parts.score || (zone.score != 0 && scene.isSimulated(zone));
    }
    for (const Launcher& launcher : scene.launchers) {
        if (scene.isSimulated(launcher)) {
            parts.launchKey = parts.launchKey || launcher.trigger == Launcher::Trigger::Control;
            parts.ballsToLaunch += launcher.count;
        }
    }
    return parts;
}

QStringList Scoreboard::hintsFor(const Parts& parts, bool inGame, bool hasFigures) const {
    QStringList hints;
    if (parts.flippers || parts.paddles) {
        hints << (parts.flippers ? tr("← →  flippers") : tr("← →  paddle"));
    }
    if (parts.launchKey) {
        hints << tr("↑ or ↓  launch");
    }
    if (inGame && hints.isEmpty()) {
        hints << tr("Drag back from a resting ball to putt");
    }
    if (inGame) {
        hints << tr("Space pauses, Esc ends the game");
    } else if (hasFigures || !hints.isEmpty()) {
        hints.prepend(tr("%1 starts a game").arg(startKeys_));
    }
    if (game_.isOutdated()) {
        hints << tr("The level has changed: its recorded game may replay differently");
    }
    return hints;
}

Scoreboard::Text Scoreboard::text(const CanvasState& state) {
    const Scene& scene = state.document.scene();
    const Parts& parts = parts_ ? *parts_ : parts_.emplace(Parts::of(scene));
    const bool running = state.isRunning();
    const double now = running ? state.frame->time : 0;
    const qint64 ballsLeft = running ? state.frame->game.ballsLeft : parts.ballsToLaunch;
    const auto putts =
        std::ranges::count_if(game_.inputs(), [&](const Input& input) { return input.isPutt() && input.time <= now; });
    Text text;
    if (parts.score) {
        text.figures << tr("Score %1").arg(QLocale().toString(running ? state.frame->game.score : 0.0, 'g', 15));
    }
    if (parts.ballsToLaunch > 0) {
        text.figures << tr("Balls left %1").arg(ballsLeft);
    }
    if (putts > 0) {
        text.figures << tr("Putts %1").arg(putts);
    }
    if (state.inGame && running && ballsLeft == 0 && state.frame->balls.empty()) {
        text.figures << tr("Game over");
        text.hints << tr("Esc, then %1, starts a new game").arg(startKeys_);
        return text;
    }
    text.hints = hintsFor(parts, state.inGame, !text.figures.isEmpty());
    if (running && !state.frame->game.blockedLaunchers.empty()) {
        const Launcher* blocked = scene.launchers.find(state.frame->game.blockedLaunchers[0].launcher);
        const QString name = !blocked                ? QString()
                             : blocked->name.empty() ? QString::number(blocked->id)
                                                     : "“" + QString::fromStdString(blocked->name) + "”";
        text.figures << tr("Launcher %1 is blocked by a ball").arg(name);
    }
    return text;
}

namespace {

constexpr QMarginsF scoreboardPadding(8, 2, 8, 2);
constexpr double scoreboardGap = 3;
constexpr int scoreboardFlags = Qt::AlignHCenter | Qt::TextWordWrap;

/// The words as they are set: low and wide, to take little from the level.
struct ScoreboardLayout {
    ScoreboardLayout(const Scoreboard::Text& text, const QFont& font, int viewWidth)
        : figures(text.figures.join("      ")), hints(text.hints.join("   ·   ")), plain(font), large(font) {
        large.setBold(true);
        large.setPointSizeF(QFontInfo(plain).pointSizeF() * 1.3);
        const QRectF room(0, 0, viewWidth - 4 * scoreboardPadding.left(), 0);
        const QRectF top =
            figures.isEmpty() ? QRectF() : QFontMetricsF(large).boundingRect(room, scoreboardFlags, figures);
        const QRectF bottom = QFontMetricsF(plain).boundingRect(room, scoreboardFlags, hints);
        figuresHeight = top.height();
        size = QSizeF(std::ceil(std::max(top.width(), bottom.width())) + 1, top.height() + bottom.height())
                   .grownBy(scoreboardPadding);
    }

    QString figures;
    QString hints;
    QFont plain;
    QFont large;
    double figuresHeight = 0;
    QSizeF size;
};

}  // namespace

// Enough for a game too, so that starting one need not move the level.
double Scoreboard::footRoom(const CanvasState& state, const QFont& font) {
    // The view fits a new scene before outdate() is called.
    const Parts& parts = parts_.emplace(Parts::of(state.document.scene()));
    Text shown = text(state);
    if (shown.figures.isEmpty()) {
        shown.figures << tr("Putts %1").arg(0);
    }
    double height = 0;
    for (const bool inGame : {false, true}) {
        shown.hints = hintsFor(parts, inGame, true);
        height = std::max(height, ScoreboardLayout(shown, font, state.camera.size.width()).size.height());
    }
    return height + 3 * scoreboardGap;
}

void Scoreboard::draw(QPainter& painter, const CanvasState& state) {
    const Text shown = text(state);
    if (shown.hints.isEmpty()) {
        return;
    }
    const QSizeF view = state.camera.size;
    const ScoreboardLayout layout(shown, painter.font(), state.camera.size.width());
    const QPointF corner((view.width() - layout.size.width()) / 2,
                         view.height() - layout.size.height() - scoreboardGap);
    state.labels.add(Labels::Rank::Board, {{corner, layout.size}},
                     [layout, &state](QPainter& into, const QRectF& place) {
                         const QRectF box = place.marginsRemoved(scoreboardPadding);
                         into.setPen(state.inGame ? QPen(state.theme.selection, 1.5) : QPen(state.theme.majorGrid, 1));
                         into.setBrush(faded(state.theme.background, 0.85F));
                         into.drawRoundedRect(place, 5, 5);
                         into.setPen(state.theme.foreground);
                         into.setFont(layout.large);
                         into.drawText(box, scoreboardFlags, layout.figures);
                         into.setFont(layout.plain);
                         into.drawText(box.adjusted(0, layout.figuresHeight, 0, 0), scoreboardFlags, layout.hints);
                     });
}

}  // namespace carom
