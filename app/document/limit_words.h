#pragma once

#include <QString>

#include "core/scene/capacity.h"

namespace carom {

/// Names the limit that a level of this load would be past. Empty where it fits.
QString limitRefusal(const Load& load);

}  // namespace carom
