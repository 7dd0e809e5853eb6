#pragma once

#include "tests/core/audit/room_survey.h"

namespace carom::test {

/// Why a crush is false, or nothing for a true one: the ball is pinched between surfaces that leave it no way out,
/// directly or through balls that are pinched too, or only one through wedges that would squirt a ball too fast.
/// `moment` is that of the crush.
std::string faultOfCrush(const RoomSurvey& survey, Moment moment, const Crush& crush);

/// A surface that can only push a ball, along a unit normal. It is a wall, or else the ball `other`.
struct Push {
    std::size_t ball = 0;
    Surveyor::Point normal;
    std::optional<std::size_t> other{};
};

/// The least speed, as the root of the balls' squares, with which they all make way for `ram` at a speed of 1. It may
/// fall short of the true figure, and stops once it is above `enough`.
double leastSquirt(const Push& ram, std::span<const Push> others, std::size_t ballCount, double enough);

}  // namespace carom::test
