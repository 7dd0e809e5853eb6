#pragma once

#include "app/shell/main_window.h"

namespace carom {

/// One for each folder beside this file. The build writes the list: `NAME/NAME_feature.cpp` defines `addNameFeature`.
Features allFeatures();

}  // namespace carom
