#pragma once

#include <optional>

#include "core/stage/level_parts.h"
#include "core/stage/take.h"

namespace carom::stage {

/// Says when a game that no rule wins or loses is over: it is out of balls, and no rule will bring one back.
class Referee {
public:
    /// Call it for each frame. Only running the rules tells what they will do, so it runs a copy ahead, a little in
    /// each call. In doubt, the game goes on.
    bool hasRunOut(const Take& take, const LevelParts& parts);

private:
    /// A run ahead, first with no keys and then with all of them.
    struct Trial {
        Simulation run;
        bool triesKeys = false;
        int seconds = 0;
    };

    /// False if a ball may come back in this second.
    static bool staysEmpty(Trial& trial);

    std::optional<Trial> trial_;
    double nextLook_ = 0;
};

}  // namespace carom::stage
