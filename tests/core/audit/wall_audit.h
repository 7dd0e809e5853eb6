#pragma once

#include <map>

#include "tests/core/audit/room_survey.h"

namespace carom::test {

/// Looks for balls that overlap or cross walls of any kind.
///
/// Where the straight line between two samples of a ball crosses a wall, the ball may have gone round it. So the run is
/// repeated from a copy and the step halved, until the doubt is gone or the ball is caught in the wall.
class WallAudit {
public:
    explicit WallAudit(const RoomSurvey& survey) : survey_(survey) {}

    /// The first fault from one sample to the next, or nothing. `earlier` is the run as it was at `before`.
    std::string check(const Simulation& earlier, const Moment& before, const Moment& now,
                      const std::vector<Crush>& crushes);

private:
    struct Pair {
        Id ball = 0;
        std::size_t wall = 0;

        friend auto operator<=>(const Pair&, const Pair&) = default;
    };

    bool isInside(std::size_t wall, const Moment& moment, Vec2 point) const;
    void follow(const Simulation& earlier, const Moment& from, const Moment& to, std::vector<Pair> pairs, int depth);
    bool isInDoubt(Pair pair, const Moment& from, const Moment& to, int depth);
    void complain(Pair pair, const Moment& moment, const std::string& what);

    const RoomSurvey& survey_;
    /// The wall has crushed the ball, or may have been over it at its launch, and the two have not been seen apart.
    std::map<Pair, bool> excused_;
    std::string fault_;
};

}  // namespace carom::test
