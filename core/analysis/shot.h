#pragma once

#include "core/scene/scene.h"

namespace carom {

/// One ball sent off at time 0. The level's other balls and its moving walls act as ever, but no other launcher fires
/// and no key is pressed.
struct Shot {
    /// A launcher, which fires one of its balls, or a ball, which is putted.
    Id source = 0;
    /// Degrees, from +x towards +y.
    double angle = 0;
    double speed = 0;

    friend bool operator==(const Shot&, const Shot&) = default;
};

/// The launchers in play, then the balls.
std::vector<Id> shotSources(const Scene& scene);

/// The shot as an `expect` entry holds it, so far without a zone. That form is exact for a putt of any velocity.
Expectation entryOf(const Scene& scene, const Shot& shot);
/// A putt's angle and speed may be rounded.
Shot shotOf(const Expectation& entry);

/// Whether the entry's launcher or ball is in play.
bool hasSource(const Scene& scene, const Expectation& entry);
/// False where the entry's launcher could never fire it.
bool isWithinRanges(const Scene& scene, const Expectation& entry);
/// A scene of nothing but the putt or the launcher that sets the entry's shot off. Its source must be in `scene`.
Scene scriptOf(const Scene& scene, const Expectation& entry);
/// The level with that shot as all that is done to it. Nothing where the source is not in play.
std::optional<Scene> sceneOfShot(const Scene& scene, const Expectation& entry);

}  // namespace carom
