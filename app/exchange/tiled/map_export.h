#pragma once

#include "app/exchange/tiled/map_model.h"
#include "core/scene/scene.h"

namespace carom::tiled {

/// A map of object layers. Its texts are fit for XML, and each property is a flag, a number, a text or a class.
Map mapOfScene(const Scene& scene);

}  // namespace carom::tiled
