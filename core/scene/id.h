#pragma once

#include <cstdint>

namespace carom {

/// Names a wall, ball, zone or launcher. Positive, and given out only once in a scene; 0 means none.
using Id = std::int64_t;

}  // namespace carom
