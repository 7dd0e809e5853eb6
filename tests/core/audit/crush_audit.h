#pragma once

#include "tests/core/audit/room_survey.h"

namespace carom::test {

/// Why a crush is false, or nothing for a true one: the ball is pinched between surfaces that leave it no way out,
/// directly or through balls that are pinched too. `moment` is that of the crush.
std::string faultOfCrush(const RoomSurvey& survey, Moment moment, const Crush& crush);

}  // namespace carom::test
