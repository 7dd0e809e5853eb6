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
        Artwork = 1U << 4U,
        Groups = 1U << 5U,
        Rules = 1U << 6U,
        Controls = 1U << 7U,
        Counters = 1U << 8U,
        AllBalls = 1U << 9U,
        Points = 1U << 10U,
        LastPutt = 1U << 11U
    };
    /// For a rule's `ball`, and an action's `at` and `on`.
    static constexpr unsigned ofBall = Balls | Launchers | Groups;
    static constexpr unsigned ofAt = Zones | Points | LastPutt;
    static constexpr unsigned ofOn = Walls | Zones;
    /// For art's `follows`, and its `shownWith` and `hiddenWith`.
    static constexpr unsigned ofFollows = Walls | Zones;
    static constexpr unsigned ofShownWith = Walls | Zones | Launchers | Rules;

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

/// Nothing for one that is not set, or is of an allowed kind. The fault's path is `key`.
std::optional<Fault> findSubjectFault(const Scene& scene, const Subject& subject, unsigned allowed, const char* key);

/// Makes a rule or art name the new ids in place of the old.
void relink(auto& object, const std::map<Id, Id>& newIds) {
    forEachSubject(object, [&](Subject& subject) {
        const auto found = newIds.find(subject.id);
        subject.id = found == newIds.end() ? subject.id : found->second;
    });
}
/// Removes each action that names an object which is gone, and each rule that so loses its event or its last action.
/// Art stays, and forgets it. Returns the rules that it changed or removed.
std::vector<Id> dropLostReferences(Scene& scene);
/// Gives the scene those of `counters` that its rules or texts name and it lacks.
void adoptCounters(Scene& scene, const std::vector<Counter>& counters);

}  // namespace carom
