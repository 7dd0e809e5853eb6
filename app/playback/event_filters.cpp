#include "app/playback/event_filters.h"

#include <set>

#include "core/scene/groups.h"

namespace carom {

EventFilter<Impact> impactsInvolving(const Selection& selection) {
    return [selection](const Impact& impact) {
        return selection.contains(impact.ball) || selection.contains(impact.other);
    };
}

EventFilter<Ruling> rulingsInvolving(const Scene& scene, const Selection& selection) {
    // An action on a group reaches what it holds.
    std::set<Id> around;
    for (auto id = selection.begin(); !scene.rules.empty() && id != selection.end(); ++id) {
        Id group = groupOf(scene, *id);
        while (group != 0 && around.insert(group).second) {
            group = groupOf(scene, group);
        }
    }
    const auto actsOnSelection = [&](const Action& action) {
        return selection.contains(action.target.id) || around.contains(action.target.id) ||
               selection.contains(action.at.id) || selection.contains(action.on.id);
    };
    std::set<Id> acting;
    for (const Rule& rule : scene.rules) {
        if (std::ranges::any_of(rule.actions, actsOnSelection)) {
            acting.insert(rule.id);
        }
    }
    return [selection, acting](const Ruling& ruling) {
        return selection.contains(ruling.rule) || acting.contains(ruling.rule) || selection.contains(ruling.ball) ||
               selection.contains(ruling.cause.object);
    };
}

}  // namespace carom
