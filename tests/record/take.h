#pragma once

#include <string_view>

#include "tests/support/logged_run.h"

namespace carom::record {

inline constexpr double gameSeconds = 20;

/// A game being recorded. It is a value, so a player tries a move on a copy.
class Take {
public:
    /// The scene must outlive it.
    explicit Take(const Scene& scene) : scene_(&scene), run_(scene) {}

    const test::LoggedRun& run() const { return run_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    double time() const { return run_.time(); }
    bool isOver() const { return time() >= gameSeconds; }
    bool isAtRest() const;
    /// The impacts so far on walls whose name ends so.
    std::vector<Impact> impactsOn(std::string_view wallName) const;

    /// Plays on by whole milliseconds, which keeps the file readable, but not past the end of the game.
    void wait(double seconds);
    void hold(Control control, double seconds);
    /// The velocity is rounded to whole numbers.
    void putt(Id ball, double degrees, double speed);

private:
    void give(Input input);

    const Scene* scene_;
    test::LoggedRun run_;
    std::vector<Input> inputs_;
    std::vector<Impact> wallImpacts_;
};

}  // namespace carom::record
