#pragma once

#include <string>

#include "tests/core/audit/random_room.h"

namespace carom::test {

/// Runs a room and describes its first escape, overlap, false crush, energy gain, hang, squashed pile or ball frozen in
/// the air, and where there are rules any bit that depends on the steps. Empty for none.
std::string firstFault(const Room& room);

}  // namespace carom::test
