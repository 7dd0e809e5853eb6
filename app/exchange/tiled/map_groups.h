#pragma once

#include "app/exchange/drawn_groups.h"
#include "app/exchange/tiled/map_model.h"

/// Tiled has no groups of objects, so each object names its group, and the map lists them.
namespace carom::tiled {

/// What an object of the map says of its group.
struct Membership {
    /// The group's id as exported, or 0.
    Id group = 0;
    std::optional<std::string> groupName{};
    /// The object's id in the map as exported, or 0, and now.
    int number = 0;
    int id = 0;
    /// From where it was exported.
    Vec2 shift{};
    /// No other object has taken its id in the scene.
    bool keepsId = true;
};

Membership membershipOf(const MapObject& object, const Properties& properties);
/// The value of the map's list. `idInMap` gives the numbers by which references name groups.
std::string groupListText(const Scene& scene, const std::function<Id(Id)>& idInMap);

class MapGroups {
public:
    /// Reads the map's list, and mends it where a group is in itself or in none that is listed.
    MapGroups(const Map& map, Imported& imported);

    /// Returns each object's place in drawn(), from 1. Copies of all of a group's objects make another group.
    std::vector<Id> assign(std::vector<Membership> members, double scale);
    std::vector<DrawnGroup>& drawn() { return drawn_; }
    /// From the number of each listed group that is still there to its id.
    std::map<Id, Id> idsOfNumbers() const;

private:
    /// Copies of all that `root` holds. The originals are the set whose root is 0.
    struct CopySet {
        Id root = 0;
        std::map<Id, Id> places{};
    };

    void readList(const std::string& text);
    void mendList();
    Id outerOf(Id group) const { return listed_.at(group).group.group; }
    /// The group itself, or the innermost around it, that is no linked copy and lies in none.
    Id outsideCopies(Id group) const;
    Id placeOf(Id group, CopySet& set);
    void placeObjectless(Id outer, CopySet& set);
    void findCopySets(const std::vector<Membership>& members, std::vector<Id>& places);
    void followNames(const std::vector<Membership>& members, std::vector<Id>& places);

    Imported& imported_;
    std::map<Id, DrawnGroup> listed_;
    std::map<Id, Id> numbers_;
    /// Those without objects, such as groups of rules, by the group around them. They go wherever that goes.
    std::map<Id, std::vector<Id>> objectless_;
    CopySet originals_;
    std::vector<DrawnGroup> drawn_;
};

}  // namespace carom::tiled
