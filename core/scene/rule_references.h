#pragma once

#include "core/scene/validation.h"

/// What a rule may name, and keeping that true through edits.
namespace carom {

/// A set of the kinds of Subject.
struct Subjects {
    enum Kind : unsigned {
        Walls = 1U << 0U,
        Balls = 1U << 1U,
        Zones = 1U << 2U,
        Launchers = 1U << 3U,
        Groups = 1U << 4U,
        Rules = 1U << 5U,
        Controls = 1U << 6U,
        Counters = 1U << 7U,
        AllBalls = 1U << 8U,
        Points = 1U << 9U,
        LastPutt = 1U << 10U
    };
    /// For a rule's `ball`, and an action's `at` and `on`.
    static constexpr unsigned ofBall = Balls | Launchers | Groups;
    static constexpr unsigned ofAt = Zones | Points | LastPutt;
    static constexpr unsigned ofOn = Walls | Zones;

    /// For a rule's `of`.
    static unsigned of(Rule::When when);
    /// For an action's `target`.
    static unsigned of(Action::Kind kind);
    /// The kinds that a subject is, or 0 where the scene has no such thing.
    static unsigned of(const Scene& scene, const Subject& subject);
};

bool hasBall(Rule::When when);
bool hasWallOrZone(Rule::When when);
std::optional<Control> controlNamed(std::string_view word);
/// The built-in ones, and then the scene's own.
std::vector<std::string> counterNames(const Scene& scene);

/// The path starts within the rule.
std::optional<Fault> findRuleFault(const Scene& scene, const Rule& rule);

/// Makes the rule name the new ids in place of the old.
void relinkRule(Rule& rule, const std::map<Id, Id>& newIds);
/// Removes each action that names an object which is gone, and each rule that so loses its event or its last action.
/// Returns the rules that it changed or removed.
std::vector<Id> dropLostReferences(Scene& scene);
/// Gives the scene those of `counters` that its rules name and it lacks.
void adoptCounters(Scene& scene, const std::vector<Counter>& counters);

}  // namespace carom
