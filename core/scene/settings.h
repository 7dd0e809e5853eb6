#pragma once

#include <cstdint>

#include "core/scene/fault_kind.h"
#include "core/scene/rules.h"

namespace carom {

struct World {
    Vec2 gravity{};
    double frameRate = 60;
    double maxSpeed = 100'000;
    bool ballsCollide = true;
    double resistance = 0;
    std::uint64_t seed = 0;
    /// Balls are meant to be able to leave the level, so the check reports no leak. It changes no run.
    bool open = false;
    UnknownKeys unknown{};

    friend bool operator==(const World&, const World&) = default;
};

struct Material {
    std::string name{};
    double bounce = 1;
    /// The share of the speed along the wall that is kept.
    double friction = 1;
    double kick = 0;
    /// "#rrggbb", or empty.
    std::string color{};
    Sparse<Look> look{};
    UnknownKeys unknown{};

    friend bool operator==(const Material&, const Material&) = default;
};

struct Layer {
    std::string name{};
    bool hidden = false;
    bool locked = false;
    /// Out of the simulation.
    bool off = false;
    UnknownKeys unknown{};

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// A picture to trace.
struct Background {
    /// Relative to the scene file.
    std::string image{};
    Vec2 position{};
    double scale = 1;
    double opacity = 1;
    UnknownKeys unknown{};

    friend bool operator==(const Background&, const Background&) = default;
};

/// One step of a recorded game: the aim of `launcher` where `angle` is set, else a putt where `ball` or `launcher` is,
/// else a key.
struct Input {
    double time = 0;
    Control control = Control::Left;
    bool down = false;
    Ref<Ball> ball{};
    /// A launched ball's id changes with the scene, so it goes by its launcher and its number among that one's shots.
    Ref<Launcher> launcher{};
    int shot = 0;
    Vec2 velocity{};
    std::optional<double> angle{};
    UnknownKeys unknown{};

    bool isKey() const { return ball == 0 && launcher == 0; }
    bool isPutt() const { return !isKey() && !angle; }

    friend bool operator==(const Input&, const Input&) = default;
};

/// A pin: a game that must keep winning where `wins` is set. Else a shot that must keep reaching its zone, from a
/// launcher where `launcher` is set, else a putt of `ball`.
struct Expectation {
    std::string name{};
    Ref<Ball> ball{};
    Vec2 velocity{};
    Ref<Launcher> launcher{};
    double angle = 0;
    double speed = 0;
    /// When the shot is made.
    double time = 0;
    Ref<Zone> zone{};
    bool wins = false;
    /// From the start of the run.
    double within = 10;
    std::vector<Input> inputs{};
    UnknownKeys unknown{};

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// A fault that the designer has marked as meant. Of those of its kind between its objects, it is the nearest to `at`.
struct MeantFault {
    FaultKind kind = FaultKind::Gap;
    Ref<Object> first{};
    Ref<Object> second{};
    Vec2 at{};
    UnknownKeys unknown{};

    friend bool operator==(const MeantFault&, const MeantFault&) = default;
};

/// What a player is told.
struct GameInfo {
    std::string title{};
    std::string help{};
    std::optional<int> par{};
    /// The following level's path, relative to the scene file.
    std::string next{};
    UnknownKeys unknown{};

    friend bool operator==(const GameInfo&, const GameInfo&) = default;
};

/// How a game is shown.
struct Staging {
    enum class Theme { Slate, Neon, Parlour, Garden, Paper, Candy };

    Theme theme = Theme::Slate;
    /// A paint and a file, as in a Look, for all that lies behind the level.
    std::string backdrop{};
    std::string picture{};
    /// Where it is set, the view follows the ball, and its shorter side spans this much. Else it fits the level.
    std::optional<double> follow{};
    UnknownKeys unknown{};

    friend bool operator==(const Staging&, const Staging&) = default;
};

/// All of a scene that is not an object with an id.
struct Settings {
    World world{};
    std::vector<Material> materials{};
    std::vector<Layer> layers{};
    std::optional<Background> background{};
    std::vector<Input> inputs{};
    std::vector<Expectation> expect{};
    std::vector<MeantFault> meant{};
    /// With their values at the start.
    std::vector<Counter> counters{};
    GameInfo game{};
    Staging stage{};
    UnknownKeys unknown{};

    // Defined once, since each source that copies a scene would else compile them for all the lists above.
    Settings();
    Settings(const Settings&);
    Settings(Settings&&) noexcept;
    Settings& operator=(const Settings&);
    Settings& operator=(Settings&&) noexcept;
    ~Settings();

    bool operator==(const Settings&) const;
};

}  // namespace carom
