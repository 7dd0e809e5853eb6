#pragma once

#include "app/exchange/drawn_groups.h"
#include "core/scene/groups.h"

/// What becomes of linked copies in a program that knows nothing of their link.
namespace carom {

/// Changes with anything that a copy holds, but for ids, layers and custom properties. It tells an untouched copy,
/// which holdTheSame cannot once arcs have been stretched.
std::string digestOf(const Scene& scene, const GroupTree& tree, Id copy);

/// Gives each copy the move that all its members have made, and them that move without its rounding. Then unlinks the
/// copies that differ from the others. `groups` are the scene's, each before those within it. `unmovedRules` are
/// its rules where they were exported.
void settleCopies(Imported& imported, const std::vector<DrawnGroup>& groups, const std::map<Id, Trace>& traces,
                  const ObjectList<Rule>& unmovedRules, const std::stop_token& stop);

}  // namespace carom
