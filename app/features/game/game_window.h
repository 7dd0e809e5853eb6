#pragma once

#include "app/document/game_files.h"
#include "app/features/game/stage_view.h"

namespace carom {

/// A game by itself, without the editor, from its first level on.
class GameWindow : public StageView {
public:
    explicit GameWindow(GameFiles game);

private:
    void goTo(std::size_t level, bool roundGoesOn);

    GameFiles game_;
    std::size_t level_ = 0;
};

}  // namespace carom
