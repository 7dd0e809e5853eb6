#pragma once

#include "core/sim/table.h"

namespace carom {

/// Finds when each ball's centre next crosses the border of a zone, and applies the zones that it is in.
class ZoneWatch {
public:
    ZoneWatch() = default;
    explicit ZoneWatch(const Scene& scene);

    /// Makes room for the table's balls. After that, different balls may be predicted on different threads.
    void resize(std::size_t balls) { visits_.resize(regions_ ? balls : 0); }
    /// Takes over which zones a ball was in before an edit, so that it does not enter them again.
    void carryOn(BallIndex ball, const ZoneWatch& old, BallIndex oldBall);
    /// Enters and leaves zones for a ball at this place: scores, removes it, or sets its gravity and resistance.
    /// Returns whether those two changed.
    bool locate(Table& table, BallIndex ball, Vec2 center);

    /// For a new flight, or one that is `time` into the run when the zones change.
    void predict(const Body& body, BallIndex ball, double time);
    double timeOf(BallIndex ball) const { return visits_.empty() ? infinity : visits_[ball].time; }
    void carryOut(Table& table, BallIndex ball);
    std::size_t byteSize() const { return visits_.capacity() * sizeof(Visit); }

private:
    struct Region {
        Zone zone;
        Box bounds;
        std::vector<Collider> border;
    };
    struct Visit {
        std::vector<Id> inside;
        /// The next crossing, as a time and as the parameter of the flight's path.
        double time = infinity;
        double at = 0;
    };

    void findCrossing(const Flight& flight, Visit& visit, double after) const;

    /// Null without zones.
    std::shared_ptr<const std::vector<Region>> regions_;
    std::vector<Visit> visits_;
};

}  // namespace carom
