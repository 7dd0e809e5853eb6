#pragma once

#include "core/sim/contacts/island.h"
#include "core/sim/events.h"

namespace carom {

/// Applies the law to contacts that close at one instant. Those that share a ball are solved together, so that the
/// result does not depend on their order: it finds the impulses that would just stop them all, and gives each back
/// again by its bounce. Friction then acts along all at once. For a lone contact that is the law itself.
class SimultaneousImpact {
public:
    struct Blow {
        std::uint32_t contact = 0;
        /// The rebound would be too small to be a hop, so there is none.
        bool settles = false;
    };

    /// Changes the island's velocities, and appends the impacts.
    void strike(const WallSet& wallSet, Island& island, std::span<const Blow> blows, double time, double maxSpeed,
                std::vector<Impact>& impacts);

private:
    void gather(const Island& island, std::span<const Blow> blows);
    void compress();
    void restitute(const WallSet& wallSet, const Island& island, std::span<const Blow> blows);
    void rub(const WallSet& wallSet, const Island& island, std::span<const Blow> blows);

    ContactSolver solver_;
    /// For each ball of the island, how many blows it has, and its particle.
    std::vector<std::uint32_t> blowCounts_;
    std::vector<std::uint32_t> particleOf_;
    /// For each particle.
    std::vector<std::uint32_t> balls_;
    std::vector<Vec2> before_;
    std::vector<Vec2> stopped_;
    std::vector<double> rubbed_;
};

}  // namespace carom
