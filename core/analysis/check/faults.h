#pragma once

#include <functional>

#include "core/analysis/check/survey.h"
#include "core/analysis/level_check.h"

namespace carom::check {

/// Empty where there is no obvious fix.
using Fix = std::function<void(Scene&)>;

struct Finding {
    Problem problem{};
    Fix fix{};
    /// Of a gap: the line that would shut it.
    Piece span{};
};

/// The faults of one kind.
struct Findings {
    static constexpr std::size_t mostListed = 1000;

    std::vector<Finding> listed{};
    std::size_t unlisted = 0;

    /// Calls makeFix() only for a problem that is listed.
    template <class MakeFix>
    void add(Problem problem, MakeFix makeFix, const Piece& span = {}) {
        if (listed.size() == mostListed) {
            ++unlisted;
            return;
        }
        Fix fix = makeFix();
        problem.hasFix = static_cast<bool>(fix);
        listed.push_back({problem, std::move(fix), span});
    }
};

void findGaps(const Survey& survey, Findings& findings);
void findBallsInWalls(const Survey& survey, Findings& findings);
void findBallsInBalls(const Survey& survey, Findings& findings);
void findDoubledWalls(const Survey& survey, Findings& findings);
void findNarrowSlots(const Survey& survey, Findings& findings);
/// Leaves out the ways through `gaps`, and gives those of them that lead out of the level their shot instead. It uses
/// the survey up.
void findLeaks(Survey survey, Findings& gaps, Findings& findings);

void findDeadRules(const Scene& scene, const Prospects& prospects, Findings& findings);
void findDeadActions(const Scene& scene, Findings& findings);
void findEndlessGame(const Scene& scene, const Prospects& prospects, Findings& findings);
void findSlipperyConveyors(const Scene& scene, const Prospects& prospects, Findings& findings);
/// Runs the level's own game, and then one in which keys are pressed and balls putted.
void findRunaway(const Scene& scene, const std::stop_token& stop, Findings& findings);

}  // namespace carom::check
