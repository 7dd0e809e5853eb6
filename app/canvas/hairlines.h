#pragma once

#include <QImage>
#include <QTransform>

#include "app/canvas/camera.h"
#include "core/geometry/piece.h"

class QPainter;

namespace carom {

/// Draws smooth lines of one pixel straight into an image. For the very many short segments of a large level this is
/// several times faster than QPainter, which sets up each line anew.
class Hairlines {
public:
    /// `painter` must be drawing viewport pixels into a premultiplied 32-bit QImage.
    Hairlines(QPainter& painter, const Camera& camera);

    /// False, with nothing drawn, for a piece that is too long or too curved on screen.
    bool draw(const Piece& piece, QRgb color);

private:
    void cover(int x, int y, QRgb color, double share);

    QRgb* pixels_;
    int width_;
    int height_;
    std::ptrdiff_t stride_;
    double scale_;
    Vec2 offset_;
};

}  // namespace carom
