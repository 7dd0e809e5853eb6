#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/geometry/affine.h"
#include "core/geometry/outline.h"
#include "core/scene/id.h"
#include "core/scene/sparse.h"

namespace carom {

/// A key of a JSON object, with its value as JSON text.
struct JsonMember {
    std::string key;
    std::string json;

    friend bool operator==(const JsonMember&, const JsonMember&) = default;
};

/// Keys that this version does not know, kept so that they survive a save.
using UnknownKeys = std::vector<JsonMember>;

/// What an object is made of: a named material, and values of its own that override it.
struct Surface {
    std::string material{};
    std::optional<double> bounce{};
    /// The share of the speed along the wall that is kept.
    std::optional<double> friction{};
    /// Walls only.
    std::optional<double> kick{};

    friend bool operator==(const Surface&, const Surface&) = default;
};

/// How a thing looks and sounds in a game. It changes no run. What is empty or unset is the material's, and else the
/// theme's. A paint is "#rrggbb", "#rrggbbaa", "none" or one of the theme's paletteWords.
struct Look {
    enum class Align { Center, Left, Right };

    std::string fill{};
    std::string outline{};
    std::optional<double> outlineWidth{};
    std::string glow{};
    std::optional<double> opacity{};
    /// A file, relative to the scene's. It is stretched over the shape.
    std::string picture{};
    /// It is fitted into the shape, and shows a counter's value in place of {name}.
    std::string text{};
    /// The text's paint.
    std::string ink{};
    Align align = Align::Center;
    /// Of the picture and the text, in degrees from the x axis.
    double angle = 0;
    /// For how many seconds a ball's trail lasts.
    std::optional<double> trail{};
    /// One of soundWords, "none" or a file.
    std::string sound{};
    /// It is neither seen nor lit up, though it is heard.
    bool hidden = false;
    UnknownKeys unknown{};

    friend bool operator==(const Look&, const Look&) = default;
};

/// What a rule or art names: an object, a word or a point, or none of them. A word is a control, a counter, or one of
/// the two below.
struct Subject {
    static constexpr std::string_view allBalls = "all";
    static constexpr std::string_view lastPutt = "lastPutt";

    Id id = 0;
    std::string word{};
    std::optional<Vec2> point{};

    bool isSet() const { return id != 0 || !word.empty() || point; }

    friend bool operator==(const Subject&, const Subject&) = default;
};

struct Group;

/// What walls, balls, zones, launchers, art, groups and rules have in common.
struct Object {
    Id id = 0;
    std::string name{};
    std::string layer{};
    /// A game's own data as JSON text, or empty.
    std::string properties{};
    UnknownKeys unknown{};
    Ref<Group> group{};

    friend bool operator==(const Object&, const Object&) = default;
};

/// It holds the objects and groups that name it, and plays no part in a run. Its layer is not used.
struct Group : Object {
    /// Groups with the same one are linked copies. Empty for a plain group.
    std::string prefab{};
    /// From the prefab's own coordinates to the scene's.
    Affine placement{};

    bool isCopy() const { return !prefab.empty(); }

    friend bool operator==(const Group&, const Group&) = default;
};

enum class Control { Left, Right, Launch, NudgeLeft, NudgeRight, Action };
inline constexpr auto controlNames =
    std::to_array<std::string_view>({"left", "right", "launch", "nudgeLeft", "nudgeRight", "action"});

/// A set of height levels. A ball meets only what is on its own.
struct Decks {
    static constexpr int count = 32;

    std::uint32_t bits = 1;

    static constexpr Decks only(int deck) { return {1U << static_cast<unsigned>(deck)}; }
    constexpr bool meets(Decks other) const { return (bits & other.bits) != 0; }

    friend bool operator==(const Decks&, const Decks&) = default;
};

struct Motion {
    enum class Kind { Spin, Shuttle, Flipper, Paddle };

    Kind kind = Kind::Spin;
    Vec2 pivot{};
    Vec2 offset{};
    /// Degrees.
    double angle = 0;
    /// Degrees/s for a spinner or flipper, else units/s.
    double speed = 0;
    /// `speed` when not set.
    std::optional<double> returnSpeed{};
    Control control = Control::Left;
    UnknownKeys unknown{};

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct PieceSurface : Surface {
    UnknownKeys unknown{};

    friend bool operator==(const PieceSurface&, const PieceSurface&) = default;
};

struct Wall : Object {
    Outline outline{};
    double thickness = 0;
    Surface surface{};
    /// Overrides for single pieces, by index.
    std::map<std::size_t, PieceSurface> pieces{};
    bool oneWay = false;
    /// The wall is gone after this many impacts.
    std::optional<int> hits{};
    double score = 0;
    std::optional<Motion> motion{};
    /// A conveyor's, in the direction drawn. That of a circle is clockwise.
    double surfaceSpeed = 0;
    Decks decks{};
    bool enabled = true;
    Sparse<Look> look{};

    friend bool operator==(const Wall&, const Wall&) = default;
};

struct Ball : Object {
    Vec2 position{};
    Vec2 velocity{};
    double radius = 0;
    double mass = 1;
    Surface surface{};
    int deck = 0;
    /// These three act after each impact.
    std::optional<double> minSpeed{};
    std::optional<double> maxSpeed{};
    /// Degrees from the x axis.
    double leastAngle = 0;
    /// The hardest putt.
    std::optional<double> puttSpeed{};
    Sparse<Look> look{};

    friend bool operator==(const Ball&, const Ball&) = default;
};

struct Zone : Object {
    enum class Kind { Goal, Drain, Field, Sensor };

    Kind kind = Kind::Goal;
    /// Always closed.
    Outline outline{};
    double score = 0;
    std::optional<Vec2> gravity{};
    std::optional<double> resistance{};
    /// A field's acceleration towards its centre.
    double pull = 0;
    /// A faster ball has not entered yet. A field has none.
    std::optional<double> captureSpeed{};
    std::optional<Motion> motion{};
    Decks decks{};
    bool enabled = true;
    Sparse<Look> look{};

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// A single number when both ends are equal.
struct Range {
    double low = 0;
    double high = 0;

    friend bool operator==(const Range&, const Range&) = default;
};

struct Launcher : Object {
    enum class Trigger { Timer, Control, Empty, Plunger, Rule };

    Vec2 position{};
    Range angle{};
    Range speed{};
    int count = 1;
    double interval = 0;
    /// It fires nothing before this time.
    double delay = 0;
    /// The pattern for launched balls. Its id, position and velocity are not used.
    Ball ball{};
    Trigger trigger = Trigger::Timer;
    /// The seconds in which a plunger is drawn all the way.
    double charge = 1;
    /// The player sets its angle.
    bool aim = false;
    std::optional<int> maxInPlay{};
    bool enabled = true;
    Sparse<Look> look{};

    bool isPlayers() const { return trigger == Trigger::Control || trigger == Trigger::Plunger; }

    friend bool operator==(const Launcher&, const Launcher&) = default;
};

/// A shape, a picture or a text that nothing collides with. It is painted in the order of the layers, then of the file.
struct Art : Object {
    Outline outline{};
    /// It lies over the walls and balls of its deck, and else under them.
    bool over = false;
    Decks decks{};
    /// A wall or a zone whose motion it shares.
    Subject follows{};
    /// It shows only while the first is enabled and unbroken, and the second is not. Each is a wall, a zone, a launcher
    /// or a rule.
    Subject shownWith{};
    Subject hiddenWith{};
    Sparse<Look> look{};

    friend bool operator==(const Art&, const Art&) = default;
};

using AnyObject = std::variant<Wall, Ball, Zone, Launcher, Art>;

inline Object& commonOf(AnyObject& object) {
    return std::visit([](Object& common) -> Object& { return common; }, object);
}

inline const Object& commonOf(const AnyObject& object) {
    return *std::visit([](const Object& common) { return &common; }, object);
}

/// The other kinds have a position.
template <class T>
inline constexpr bool hasOutline = requires(T object) {
    object.outline.nodes;
};

}  // namespace carom
