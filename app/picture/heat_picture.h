#pragma once

#include <QImage>

#include "core/geometry/box.h"

namespace carom {

struct HeatMap;

/// A heat map in colours: clear where no ball went, then from a faint blue through yellow to red.
class HeatPicture {
public:
    HeatPicture() = default;
    explicit HeatPicture(const HeatMap& map);

    /// The painter works in scene coordinates.
    void paint(QPainter& painter) const;

private:
    QImage image_;
    Box area_;
};

}  // namespace carom
