#pragma once

#include <optional>

#include <QCoreApplication>
#include <QStringList>

#include "app/canvas/canvas_layer.h"

namespace carom {

class Game;
struct Scene;

/// The score, the balls left and the keys, at the foot of the canvas.
class Scoreboard : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(Scoreboard)

public:
    struct Text {
        QStringList figures;
        QStringList hints;
    };

    /// `startKeys` names the shortcut that starts a game.
    Scoreboard(const Game& game, QString startKeys);

    /// Call it when the level has changed.
    void outdate() { parts_.reset(); }
    Text text(const CanvasState& state);
    void draw(QPainter& painter, const CanvasState& state) override;
    double footRoom(const CanvasState& state, const QFont& font) override;

private:
    /// What a level has to play with.
    struct Parts {
        static Parts of(const Scene& scene);

        bool score = false;
        bool flippers = false;
        bool paddles = false;
        bool launchKey = false;
        qint64 ballsToLaunch = 0;
    };

    QStringList hintsFor(const Parts& parts, bool inGame, bool hasFigures) const;

    const Game& game_;
    QString startKeys_;
    std::optional<Parts> parts_;
};

}  // namespace carom
