#pragma once

#include <QPalette>

namespace carom {

/// The colours of the light and the dark theme.
QPalette fusionPalette(bool dark);

}  // namespace carom
