#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom::play {

/// Names a wall, ball, zone, launcher, group or rule, as in the level's file. 0 means none.
using Id = std::int64_t;

/// In the level's units. y points down.
struct Vector {
    double x = 0;
    double y = 0;
};

/// Something that the designer placed.
struct Object {
    /// A sensor is a Field, which Level::details tells apart.
    enum class Kind { Wall, Ball, Goal, Drain, Field, Launcher };

    Id id = 0;
    Kind kind = Kind::Wall;
    std::string name{};
    std::string layer{};
    /// The game's own data as JSON text, or empty.
    std::string properties{};
    /// That of its material as "#rrggbb", or empty.
    std::string color{};
    /// Where a ball starts, or a launcher stands.
    Vector position{};
    /// Of a wall.
    double thickness = 0;
};

/// A level as the editor saved it. It never changes, so copies are cheap and any thread may read one.
class Level {
public:
    /// A group or a rule.
    struct Entry {
        Id id = 0;
        std::string name{};
        /// The game's own data as JSON text, or empty.
        std::string properties{};
    };

    /// What else the designer has set, as far as it applies to the thing.
    struct Details {
        /// The innermost group that it is in, or 0.
        Id group = 0;
        /// Bit n is set for deck n. A ball has the deck that it starts on, and a launcher that of its balls.
        std::uint32_t decks = 0;
        /// How many break a wall, or 0.
        int hits = 0;
        bool isSensor = false;
        /// Of a ball, or a launcher's balls.
        double radius = 0;
        /// The hardest putt of those. With 0 they cannot be putted.
        std::optional<double> puttSpeed{};
        bool isPlunger = false;
        /// The player points it.
        bool aims = false;
        /// A launcher's range, in degrees from +x towards +y.
        double lowAngle = 0;
        double highAngle = 0;
    };

    /// Each throws a std::runtime_error whose message names the file and the fault.
    static Level load(const std::filesystem::path& path);
    /// For a level from the game's own archive. Messages call it `name`.
    static Level parse(std::string_view bytes, const std::string& name = "level");

    /// Such as keys that this version does not know.
    const std::vector<std::string>& warnings() const;
    double frameRate() const;
    /// Each is empty where the designer has given none.
    const std::string& title() const;
    const std::string& help() const;
    std::optional<int> par() const;
    /// The following level's path in UTF-8, relative to this one's file.
    const std::string& next() const;
    /// The names of the built-in ones, and then of the level's own.
    std::vector<std::string> counters() const;

    /// In order of id, without those on layers that are off.
    const std::vector<Object>& objects() const;
    /// Each gives null where there is none. The pointer lasts as long as any copy of the level.
    const Object* find(Id id) const;
    const Object* findNamed(std::string_view name) const;
    /// A line to draw a wall or zone by, within `tolerance` of its arcs. A closed one ends on its first point. Other
    /// objects have none. Throws std::invalid_argument unless `tolerance` is positive.
    std::vector<Vector> outline(Id id, double tolerance = 0.05) const;
    /// Of an object, a group or a rule. All are 0 for another id.
    Details details(Id id) const;

    /// Each is in order of id. Neither kind is among objects().
    const std::vector<Entry>& groups() const;
    const std::vector<Entry>& rules() const;
    /// Each gives the first with that name, or null.
    const Entry* findGroup(std::string_view name) const;
    const Entry* findRule(std::string_view name) const;
    /// The objects, groups and rules within a group, at any depth, in order of id.
    std::vector<Id> contents(Id group) const;

private:
    friend class Game;
    friend struct LevelAccess;
    struct Contents;

    explicit Level(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

}  // namespace carom::play
