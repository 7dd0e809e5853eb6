#pragma once

#include <functional>

#include "core/analysis/check/prospects.h"

namespace carom::check {

/// Where a ball begins: its own place, its launcher's, or where a rule puts it.
struct Start {
    /// The ball or its launcher.
    Id id = 0;
    Vec2 position{};
    double radius = 0;
    bool isLauncher = false;
    Id rule = 0;
    /// A free ball comes to be about there, and nothing is known to fetch it back. Else only a shot shows a leak.
    bool isSure = true;
    /// A free ball comes to be at that very point.
    bool isExact = true;
};

/// A level as the balls on one deck meet it.
struct DeckView {
    const Scene& level;
    int deck = 0;
    /// The walls and zones of the deck that may be on, and the balls and launchers that start there. A zone that no
    /// rule can stop a ball in is a field, and any other but a goal or a drain is a sensor.
    Scene scene{};
    /// The decks on which balls start. They may well get anywhere there, unlike on a ramp.
    Decks homes{};
    /// Where rules put balls.
    std::vector<Start> arrivals{};
    /// Of the balls that come from other decks. Where none starts or comes, those of all.
    std::vector<double> visitorRadii{};
    /// The walls and zones that are on only at times.
    std::set<Id> switched{};
    /// Those of them that leave their place open, since the level has nothing that could make up for them.
    std::set<Id> opened{};
    /// The balls and walls that a rule rearranges as the game starts.
    std::set<Id> rearranged{};

    bool isHome() const { return homes.meets(Decks::only(deck)); }
    /// Whether a wall or a zone's border may let a ball through.
    bool isFickle(Id id) const;
};

/// Each deck that a ball may be on, and each that has walls which no ball meets.
void forEachDeck(const Scene& level, const Prospects& prospects, const std::function<void(const DeckView&)>& visit);

}  // namespace carom::check
