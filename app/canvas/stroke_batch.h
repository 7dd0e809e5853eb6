#pragma once

#include <vector>

#include <QColor>
#include <QLineF>
#include <QPolygonF>

#include "app/canvas/camera.h"
#include "core/geometry/piece.h"

class QPainter;

namespace carom {

/// Gathers pieces, cut to a region and mapped to pixels, to be stroked with one pen in a few calls.
class StrokeBatch {
public:
    /// `region` must reach further than the pen does beyond what is to be painted.
    StrokeBatch(const Camera& camera, const Box& region) : camera_(camera), region_(region) {}

    void add(const Piece& piece);
    /// A width of 0 gives hairlines, which are by far the fastest.
    void stroke(QPainter& painter, const QColor& color, double width) const;

private:
    void addSegment(Vec2 from, Vec2 to);
    void addArc(const Piece& arc);

    Camera camera_;
    Box region_;
    std::vector<QLineF> lines_;
    std::vector<QPolygonF> curves_;
    std::vector<QPointF> dots_;
};

}  // namespace carom
