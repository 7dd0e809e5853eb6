#pragma once

#include <QCoreApplication>
#include <QImage>

#include "core/geometry/box.h"

namespace carom {

struct CanvasState;
struct HeatMap;

/// A heat map in colours: clear where no ball went, then from a faint blue through yellow to red.
class HeatPicture {
    Q_DECLARE_TR_FUNCTIONS(HeatPicture)

public:
    HeatPicture() = default;
    explicit HeatPicture(const HeatMap& map);

    /// The painter works in scene coordinates.
    void paint(QPainter& painter) const;
    /// Adds the scale of its colours to the state's labels, in the painter's font.
    void addLegend(const QPainter& painter, const CanvasState& state) const;

private:
    QImage image_;
    Box area_;
    /// What the hottest colour stands for.
    double fullSeconds_ = 0;
};

}  // namespace carom
