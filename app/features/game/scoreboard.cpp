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

QStringList Scoreboard::keyHints(const Parts& parts, bool inGame) {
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
    text.hints = keyHints(parts, state.inGame);
    if (state.inGame) {
        text.hints << tr("Space pauses, Esc ends the game");
    } else if (!text.figures.isEmpty() || !text.hints.isEmpty()) {
        text.hints.prepend(tr("%1 starts a game").arg(startKeys_));
    }
    if (running && !state.frame->game.blockedLaunchers.empty()) {
        const Launcher* blocked = scene.launchers.find(state.frame->game.blockedLaunchers[0].launcher);
        const QString name = !blocked                ? QString()
                             : blocked->name.empty() ? QString::number(blocked->id)
                                                     : "“" + QString::fromStdString(blocked->name) + "”";
        text.figures << tr("Launcher %1 is blocked by a ball").arg(name);
    }
    if (game_.isOutdated()) {
        text.hints << tr("The level has changed: its recorded game may replay differently");
    }
    return text;
}

// Low and wide, to lie in the margin that a fitted level leaves.
void Scoreboard::draw(QPainter& painter, const CanvasState& state) {
    constexpr double padding = 8;
    const Text shown = text(state);
    if (shown.hints.isEmpty()) {
        return;
    }
    const QFont plain = painter.font();
    QFont large = plain;
    large.setBold(true);
    large.setPointSizeF(QFontInfo(plain).pointSizeF() * 1.3);
    const QString figures = shown.figures.join("      ");
    const QString hints = shown.hints.join("   ·   ");
    const QSizeF view = state.camera.size;
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRectF room(0, 0, view.width() - 4 * padding, 0);
    const QSizeF top =
        figures.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(large).boundingRect(room, flags, figures).size();
    const QSizeF bottom = QFontMetricsF(plain).boundingRect(room, flags, hints).size();
    const QSizeF size(std::ceil(std::max(top.width(), bottom.width())) + 1, top.height() + bottom.height());
    const QRectF box({(view.width() - size.width()) / 2, view.height() - size.height() - 3}, size);

    painter.setPen(state.inGame ? QPen(state.theme.selection, 1.5) : QPen(state.theme.majorGrid, 1));
    painter.setBrush(faded(state.theme.background, 0.85F));
    painter.drawRoundedRect(box.adjusted(-padding, -2, padding, 2), 5, 5);
    painter.setPen(state.theme.foreground);
    painter.setFont(large);
    painter.drawText(box, flags, figures);
    painter.setFont(plain);
    painter.drawText(box.adjusted(0, top.height(), 0, 0), flags, hints);
}

}  // namespace carom
