#pragma once

#include "core/geometry/affine.h"
#include "core/scene/objects.h"

namespace carom {

/// Where a moving wall is: `placement` maps its outline in the scene to there.
struct WallPose {
    Id wall = 0;
    Affine placement{};

    friend bool operator==(const WallPose&, const WallPose&) = default;
};

struct BrokenWall {
    Id wall = 0;
    double time = 0;

    friend bool operator==(const BrokenWall&, const BrokenWall&) = default;
};

/// How a ball left play.
struct Fate {
    Id ball = 0;
    Id zone = 0;
    /// Goal or Drain.
    Zone::Kind kind = Zone::Kind::Goal;
    double time = 0;

    friend bool operator==(const Fate&, const Fate&) = default;
};

/// A moving wall left a ball no room, and passed over it.
struct Crush {
    Id ball = 0;
    Id wall = 0;
    double time = 0;
    Vec2 position{};

    friend bool operator==(const Crush&, const Crush&) = default;
};

/// A launcher that cannot fire, since a ball stays in its mouth.
struct BlockedLauncher {
    Id launcher = 0;
    Id ball = 0;

    friend bool operator==(const BlockedLauncher&, const BlockedLauncher&) = default;
};

/// All that a run shows at one instant, apart from its balls.
struct GameState {
    double score = 0;
    /// How many the launchers still hold.
    std::int64_t ballsLeft = 0;
    /// In order of id.
    std::vector<WallPose> movingWalls{};
    /// In order of time.
    std::vector<BrokenWall> brokenWalls{};
    /// In order of id.
    std::vector<BlockedLauncher> blockedLaunchers{};

    friend bool operator==(const GameState&, const GameState&) = default;
};

}  // namespace carom
