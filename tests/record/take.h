#pragma once

#include <string_view>

#include "tests/core/sim/example_games.h"
#include "tests/support/logged_run.h"

namespace carom::record {

/// A game being recorded. It is a value, so a player tries a move on a copy.
class Take {
public:
    /// The scene must outlive it.
    explicit Take(const Scene& scene) : scene_(&scene), run_(scene) {}

    const test::LoggedRun& run() const { return run_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    double time() const { return run_.time(); }
    bool isOver() const { return time() >= test::longestGameOf(*scene_) || run_.outcome() != Outcome::Playing; }
    bool isWon() const { return run_.outcome() == Outcome::Won; }
    bool isAtRest() const;
    /// The impacts so far on walls whose name ends so.
    std::vector<Impact> impactsOn(std::string_view wallName) const;

    /// Plays on by whole milliseconds, which keeps the file readable, but not past the end of the game.
    void wait(double seconds);
    /// Plays on, by half seconds, until every ball lies free and still.
    void settle();
    void hold(Control control, double seconds);
    void aim(Id launcher, double degrees);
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
