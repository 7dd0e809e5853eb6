#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/canvas/canvas_layer.h"

namespace carom {

class Game;
struct LevelParts;

/// The score and the keys at the foot of the canvas, and a banner at a game's start and end.
class Scoreboard : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(Scoreboard)

public:
    /// A line in large letters above one in small.
    struct Text {
        QStringList figures{};
        QStringList hints{};
    };

    /// `startKeys` names the shortcut that starts a game.
    Scoreboard(const Game& game, QString startKeys);

    Text text(const CanvasState& state) const;
    /// The title and the help until the player begins, and how the game has ended.
    Text banner(const CanvasState& state) const;
    void draw(QPainter& painter, const CanvasState& state) override;
    double footRoom(const CanvasState& state, const QFont& font) override;

private:
    /// What some controls do in this level.
    struct Hint {
        std::vector<Control> controls{};
        QString keys{};
        QString effect{};
    };

    std::vector<Hint> controlHints(const LevelParts& parts) const;
    QStringList hintsFor(const LevelParts& parts, bool inGame, bool hasFigures) const;
    QStringList figuresFor(const LevelParts& parts, const Scene& scene, const GameState& game) const;
    QStringList troubles(const Scene& scene, const GameState& game) const;
    QString total(const Scene& scene) const;
    /// Empty while the game goes on.
    QString ending(const GameState& game) const;

    const Game& game_;
    QString startKeys_;
};

}  // namespace carom
