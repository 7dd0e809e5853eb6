#pragma once

#include <vector>

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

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
    /// Slower to stroke, but a translucent pen leaves no beads at the joints, and dashes run on from piece to piece.
    QPainterPath path() const;

private:
    void addSegment(Vec2 from, Vec2 to);
    void addArc(const Piece& arc);

    Camera camera_;
    Box region_;
    std::vector<QLineF> lines_;
    std::vector<QPolygonF> curves_;
    std::vector<QPointF> dots_;
};

/// Draws smooth lines of one pixel straight into an image. For the very many short segments of a large level this is
/// several times faster than QPainter, which sets up each line anew.
class Hairlines {
public:
    /// `painter` must be drawing viewport pixels into a premultiplied 32-bit QImage.
    Hairlines(QPainter& painter, const Camera& camera);

    /// False, with nothing drawn, for a piece that is too long or too curved on screen.
    bool draw(const Piece& piece, QRgb color);

private:
    QRgb* pixels_;
    Vec2 size_;
    std::ptrdiff_t stride_;
    double scale_;
    Vec2 offset_;
};

}  // namespace carom
