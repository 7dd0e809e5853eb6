#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/sim/simulation.h"

namespace carom::look {

inline constexpr int sampleRate = 44'100;

/// One channel, from -1 to 1. Empty for what is not one of soundWords.
std::vector<float> synthesise(std::string_view word);

/// A sound to start now.
struct SoundCue {
    /// One of soundWords, or a file as the scene names it.
    std::string name{};
    /// From 0 to 1.
    double volume = 1;
    /// From -1, on the left, to 1.
    double pan = 0;

    friend bool operator==(const SoundCue&, const SoundCue&) = default;
};

/// Says which sounds a game's events make, and how loud.
class Soundtrack {
public:
    explicit Soundtrack(const Scene& scene);
    Soundtrack(Soundtrack&& other) noexcept;
    Soundtrack& operator=(Soundtrack&& other) noexcept;
    ~Soundtrack();

    /// Tell them in order of time. Flippers and putts are heard from RuleEvents and Waypoints.
    void hear(const Impact& impact);
    void hear(const GameEvent& event);
    /// Call it once, when the game has ended.
    void hear(Outcome outcome);
    /// Those since the last call. They are few, however many balls hit.
    std::vector<SoundCue> takeCues();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace carom::look
