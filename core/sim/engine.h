#pragma once

#include "core/sim/body.h"
#include "core/sim/simulation.h"

namespace carom {

/// The state behind a Simulation, and the loop that takes its events in order.
class Engine {
public:
    explicit Engine(const Scene& scene);

    bool advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget);
    void changeScene(const Scene& scene);

    double time() const { return time_; }
    /// In order of id.
    const std::vector<Body>& bodies() const { return bodies_; }
    const Body* findBody(Id id) const;
    std::uint64_t eventCount() const { return eventCount_; }
    Simulation::Footprint footprint() const;

private:
    Surroundings surroundings() const { return {*level_, scene_->world.gravity, scene_->world.maxSpeed}; }
    Flight carriedOn(const Body& body, const Level& oldLevel) const;

    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const Level> level_;
    std::vector<Body> bodies_;
    double time_ = 0;
    std::uint64_t eventCount_ = 0;
};

}  // namespace carom
