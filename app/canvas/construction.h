#pragma once

#include <vector>

#include <QCoreApplication>

#include "app/canvas/diagram.h"

namespace carom {

struct Construction;

/// Where the parts of a bounce's construction lie, in pixels. An arrow is one frame's travel at its velocity, magnified
/// about the impact so that it is legible at any speed and zoom. The incoming arrow alone sets the scale, so a gain in
/// speed shows as a longer outgoing one.
struct ConstructionFigure {
    Q_DECLARE_TR_FUNCTIONS(ConstructionFigure)

public:
    /// An outgoing arrow that would be more times as long as the incoming one is cut to this, and says so.
    static constexpr double greatestDrawnGain = 3;

    ConstructionFigure(const Camera& camera, const Construction& construction);

    /// The diagram's camera must be one of plain pixels.
    void draw(Diagram& diagram, const Construction& construction) const;
    /// Boxes that together hold the arrows, their projections and the wall.
    std::vector<QRectF> strokes() const;
    /// All of it, with room for its labels.
    QRectF bounds() const;

    /// The length of the incoming arrow.
    double reach = 0;
    double magnification = 1;
    /// The outgoing speed over the incoming, as seen from the surface.
    double gain = 1;
    Vec2 impact;
    double ballRadius = 0;
    /// Unit vectors; the tangent points the way that the ball travels.
    Vec2 normal;
    Vec2 tangent;
    /// Each velocity is the long side of a triangle whose other sides, its projections, meet at the corner.
    Vec2 incomingTail;
    Vec2 incomingCorner;
    Vec2 outgoingCorner;
    Vec2 outgoingTip;
    /// The ball's way through the frame is drawn where it is in the level, unless that is too small to see and meets no
    /// other wall.
    bool magnifiesFrame = false;
    Vec2 frameStart;
    Vec2 frameEnd;
    std::vector<Vec2> framePath;

private:
    Vec2 contact() const { return impact - ballRadius * normal; }
    Vec2 normalTip() const { return impact + 1.1 * reach * normal; }
    Vec2 wallPoint(double share) const { return contact() + 1.2 * share * reach * tangent; }
    /// Where the thing that was hit is to be seen.
    Box struck() const;
    void drawFrame(Diagram& diagram, const Construction& construction) const;
    void labelVelocities(Diagram& diagram, const Construction& construction) const;
};

/// Draws the construction of a bounce, in the camera's pixels and the painter's font, and returns its labels,
/// which keep off the `cards`.
std::vector<Diagram::Label> drawConstruction(QPainter& painter, const Camera& camera, const Theme& theme,
                                             const Construction& construction, const std::vector<QRectF>& cards = {});

}  // namespace carom
