#pragma once

#include <set>

#include "core/scene/scene.h"

namespace carom {

/// One ball sent off. The level's other balls, its moving walls and its rules act as ever, but no key is
/// pressed, and no launcher fires another ball unless a rule makes it.
struct Shot {
    /// A launcher, which fires one of its balls, or a ball, which is putted.
    Id source = 0;
    /// Degrees, from +x towards +y.
    double angle = 0;
    double speed = 0;
    double time = 0;

    friend bool operator==(const Shot&, const Shot&) = default;
};

/// Whether the object, or a group round it, is one of them.
bool isNamedAmong(const Scene& scene, const std::set<Id>& named, Id id);
bool anyRuleDoes(const Scene& scene, Action::Kind kind);
/// It fires only once a rule has enabled it, or told it to.
bool waitsForRule(const Launcher& launcher);

/// The launchers in play, then the balls that can be putted, and then the launchers that wait for a rule.
std::vector<Id> shotSources(const Scene& scene);
/// The zones and groups whose entry can win the game. 0 stands for all.
std::set<Id> namedCups(const Scene& scene);
/// The zones in which a shot can end, in order of id: goals, drains, and cups, where a ball's entry can win the game.
std::vector<const Zone*> shotZones(const Scene& scene);

/// The shot as an `expect` entry holds it, so far without a zone. That form is exact for a putt of any velocity.
Expectation entryOf(const Scene& scene, const Shot& shot);
/// A putt's angle and speed may be rounded.
Shot shotOf(const Expectation& entry);

/// Whether the entry's launcher or ball is in play.
bool hasSource(const Scene& scene, const Expectation& entry);
/// False where the entry's launcher could never fire it, or its ball cannot be putted so hard.
bool isWithinRanges(const Scene& scene, const Expectation& entry);
/// The inputs and launchers of sceneOfShot, given that scene for any other shot from the same source.
Scene scriptOf(const Scene& level, const Expectation& entry);
/// The level with that shot as all that is done to it. Nothing where the source is not in play.
std::optional<Scene> sceneOfShot(const Scene& scene, const Expectation& entry);

}  // namespace carom
