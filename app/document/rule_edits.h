#pragma once

#include "app/document/selection.h"
#include "core/scene/scene.h"

/// What becomes of rules when the things that they name are edited.
namespace carom {

/// In the file's order: the rules that are selected, or name something that is, or a group around it.
std::vector<Id> rulesAbout(const Scene& scene, const Selection& selection);

/// Within that group, the rule would switch itself off too.
bool disablesGroup(const Rule& rule, Id group);

/// Drops what names a deleted thing, and the rules of a group whose objects have all been deleted since `before`. A
/// rule of a wall that has become a zone follows it. Returns the rules that lost something or went.
std::vector<Id> mendRules(const Scene& before, Scene& scene);
/// Moves into a new group the rules beside it that name only what it holds.
void takeRulesAlong(Scene& scene, Id group);
/// Has the rules that name `whole` name its parts one by one, where they are few and the rule keeps its meaning.
/// False where no rule changes.
bool spreadRules(Scene& scene, Id whole, const std::vector<Id>& parts);
/// Has rules and art name `kept` in place of the others, without the repeats that this makes.
void mergeRules(Scene& scene, const std::vector<Id>& absorbed, Id kept);
void moveRuleBehind(Scene& scene, Id rule, Id other);

std::vector<Id> rulesOfCounter(const Scene& scene, const std::string& name);
/// Also where a text or a message shows it. `to` must not be taken.
void renameCounter(Scene& scene, const std::string& from, const std::string& to);
/// With the actions that change it. A rule that tests it or waits for it goes too, since it would fire at other times.
void removeCounter(Scene& scene, const std::string& name);

}  // namespace carom
