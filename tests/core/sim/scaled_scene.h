#pragma once

#include "core/scene/scene.h"

namespace carom::test {

/// The same level in another unit of length: each length, speed and acceleration times `factor`.
Scene scaledBy(double factor, Scene scene);

}  // namespace carom::test
