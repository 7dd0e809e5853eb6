#pragma once

#include "app/base/worker.h"
#include "core/sim/simulation.h"

namespace carom {

class Game;
class Playback;

/// 0 for one that the game does not have.
double counterOf(const GameState& game, std::string_view name);

/// Says when a game that no rule wins or loses is over: it is out of balls, and no rule will bring one back.
class Referee : public QObject {
    Q_OBJECT

public:
    Referee(Game& game, const Playback& playback, QObject* parent = nullptr);

    bool isLookingAhead() const { return worker_.isBusy(); }

private:
    void followFrame();

    Game& game_;
    const Playback& playback_;
    /// When it last looked ahead, since the balls ran out.
    std::optional<double> lookedAt_;
    Worker worker_;
};

}  // namespace carom
