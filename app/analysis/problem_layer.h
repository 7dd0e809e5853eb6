#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

class ProblemsPanel;
class ProblemWatch;

/// Rings each fault while the Problems panel is open.
class ProblemLayer : public CanvasLayer {
public:
    ProblemLayer(const ProblemWatch& watch, const ProblemsPanel& panel)
        : CanvasLayer(Depth::Annotations), watch_(watch), panel_(panel) {}

    void draw(QPainter& painter, const CanvasState& state) override;

private:
    const ProblemWatch& watch_;
    const ProblemsPanel& panel_;
};

}  // namespace carom
