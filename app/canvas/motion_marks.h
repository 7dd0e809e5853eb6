#pragma once

#include "core/scene/objects.h"

class QPainter;

namespace carom {

struct CanvasState;

/// A spinner's arrow covers the turn of this time.
inline constexpr double spinArrowSeconds = 0.25;

/// The turn that is drawn for a flipper or a spinner.
double shownTurn(const Motion& motion);

/// A moving wall's pivot or track, and the range that it sweeps when it is selected. Nothing for a still wall.
void drawMotion(QPainter& painter, const CanvasState& state, const Wall& wall);

}  // namespace carom
