#pragma once

#include <string>

#include "tests/core/audit/random_room.h"

namespace carom::test {

/// Runs a room and describes its first escape, overlap, false crush, energy gain, hang, squashed pile or ball frozen in
/// the air. Empty for none.
std::string firstFault(const Room& room);

}  // namespace carom::test
