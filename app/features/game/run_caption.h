#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/canvas/canvas_layer.h"
#include "core/stage/level_parts.h"

namespace carom {

class Game;

/// The stage's score line at the foot of the canvas, for the run that is being scrubbed, and the way to the stage.
class RunCaption : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(RunCaption)

public:
    /// A line in large letters above one in small.
    struct Text {
        QStringList figures{};
        QStringList hints{};
    };

    /// The keys name the shortcuts that start a game and show a recorded one.
    RunCaption(const Game& game, QString playKeys, QString watchKeys);

    Text text(const CanvasState& state) const;
    void draw(QPainter& painter, const CanvasState& state) override;
    double footRoom(const CanvasState& state, const QFont& font) override;

private:
    Text textOf(const Scene& scene, const stage::LevelParts& parts, const GameState& game) const;

    const Game& game_;
    QString playKeys_;
    QString watchKeys_;
};

}  // namespace carom
