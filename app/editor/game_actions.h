#pragma once

#include <QObject>

namespace carom {

class Game;
struct EditorParts;

/// The game mode: its commands, its hold on the canvas, and the scoreboard.
class GameActions : public QObject {
    Q_OBJECT

public:
    GameActions(const EditorParts& parts, QObject* parent);

private:
    void addCommands(const EditorParts& parts);
    void addTakeCommands(const EditorParts& parts);
    void connectCanvas(const EditorParts& parts);

    Game* game_;
};

}  // namespace carom
