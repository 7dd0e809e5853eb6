#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/stage/camera.h"
#include "core/stage/controls.h"
#include "core/stage/referee.h"

namespace carom::stage {

/// One level while it is on the stage: its take, and all that is seen and heard of it. It refers to its own parts, so
/// it stays where it is.
struct Performance {
    /// A rule's message.
    struct Banner {
        std::string text{};
        double until = 0;
    };

    /// As for a Take.
    Performance(const Scene& level, std::optional<double> until, bool isCalm);
    Performance(const Performance&) = delete;
    Performance& operator=(const Performance&) = delete;

    /// Runs the game on, and returns whether it is over. Its work is bounded.
    bool advance(double seconds, const look::View& view);
    /// Lets the effects die away after the end.
    void linger(double seconds);
    /// The time of the effects.
    double clock() const { return take.time() + sinceEnd; }
    void draw(look::DisplayList& list, const look::View& view, bool isAiming);

    const bool isReplay;
    /// Where the player took over. The run catches up with it unseen.
    const double start;
    Take take;
    const LevelParts parts;
    look::Scenery scenery;
    look::Soundtrack soundtrack;
    const Palette palette;
    Camera camera;
    PlayerControls controls;
    Referee referee{};
    /// The latest is last.
    std::vector<Banner> banners{};
    double sinceEnd = 0;

private:
    void runTo(double time);
};

}  // namespace carom::stage
