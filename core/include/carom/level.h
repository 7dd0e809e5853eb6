#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace carom::play {

/// Names a wall, ball, zone or launcher, as in the level's file. 0 means none.
using Id = std::int64_t;

/// In the level's units. y points down.
struct Vector {
    double x = 0;
    double y = 0;
};

/// Something that the designer placed.
struct Object {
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
    /// Each throws a std::runtime_error whose message names the file and the fault.
    static Level load(const std::filesystem::path& path);
    /// For a level from the game's own archive. Messages call it `name`.
    static Level parse(std::string_view bytes, const std::string& name = "level");

    /// Such as keys that this version does not know.
    const std::vector<std::string>& warnings() const;
    double frameRate() const;

    /// In order of id, without those on layers that are off.
    const std::vector<Object>& objects() const;
    /// Each gives null where there is none. The pointer lasts as long as any copy of the level.
    const Object* find(Id id) const;
    const Object* findNamed(std::string_view name) const;
    /// A line to draw a wall or zone by, within `tolerance` of its arcs. A closed one ends on its first point. Other
    /// objects have none. Throws std::invalid_argument unless `tolerance` is positive.
    std::vector<Vector> outline(Id id, double tolerance = 0.05) const;

private:
    friend class Game;
    struct Contents;

    explicit Level(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

}  // namespace carom::play
